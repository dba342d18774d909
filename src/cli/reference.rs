//! The commands that hand out what is built in: boards, languages, licences, the schema and the manual.

use clap::CommandFactory;
use serde::Serialize;

use super::args::{Cli, New};
use super::failure::{Done, Failure};
use super::files::{self, Output, Writer};
use super::terminal::Terminal;
use super::text;
use crate::model::english;
use crate::report::BoardJson;
use crate::scene::Fonts;
use crate::spec::{self, BuiltIn};
use crate::words::Catalogue;

pub fn list(terminal: &Terminal) -> Done {
    #[derive(Serialize)]
    struct Entry {
        name: &'static str,
        about: &'static str,
    }
    #[derive(Serialize)]
    struct Reply {
        boards: Vec<Entry>,
        templates: Vec<Entry>,
    }
    let entries =
        |shelf: &[BuiltIn]| shelf.iter().map(|item| Entry { name: item.name, about: item.about() }).collect::<Vec<_>>();
    let table = |heading: &str, shelf: &[BuiltIn]| {
        let rows = [["name", heading]].into_iter().chain(shelf.iter().map(|item| [item.name, item.about()]));
        text::table(&rows.map(|row| row.map(String::from).to_vec()).collect::<Vec<_>>(), |_| true)
    };
    terminal.result(
        || Reply { boards: entries(spec::BOARDS), templates: entries(spec::TEMPLATES) },
        || {
            let (boards, templates) = (table("board", spec::BOARDS), table("template", spec::TEMPLATES));
            format!(
                "Print a board with `rungs render NAME`:\n{boards}\n\
                 Start your own with `rungs new NAME -o my.yaml`:\n{templates}"
            )
        },
    )
}

pub fn new(args: &New, terminal: &Terminal) -> Done {
    #[derive(Serialize)]
    struct Reply {
        board: BoardJson,
    }
    let starter = BuiltIn::find(spec::TEMPLATES, &args.template)
        .or_else(|| BuiltIn::find(spec::BOARDS, &args.template))
        .ok_or_else(|| {
            let names = english::one_of(spec::TEMPLATES.iter().map(|template| template.name));
            Failure::usage(
                format!("There is no template called {}.", english::quoted(&args.template)),
                format!("Choose {names}."),
            )
        })?;
    let board = spec::read(starter.text.as_bytes()).board.as_ref().map(spec::to_json).unwrap_or_default();
    let file =
        |path| Output::board(path, if files::is_json(path) { format!("{board:#}\n") } else { starter.text.into() });
    let writer = Writer::new(terminal, []);
    let path = args.output.as_deref().filter(|path| *path != "-");
    let outputs = writer.write(Vec::from_iter(path.map(file)))?;
    let name = files::names(&outputs);
    writer.result(
        &outputs,
        || files::wrote(&outputs, Reply { board: BoardJson(board) }),
        || {
            if outputs.is_empty() {
                starter.text.into()
            } else {
                let word = text::shell_word(&name);
                format!("Wrote {name}. Edit it, then try `rungs analyze {word}` and `rungs render {word}`.\n")
            }
        },
    )
}

pub fn languages(typed: Option<&str>, terminal: &Terminal) -> Done {
    #[derive(Serialize)]
    struct Entry {
        code: &'static str,
        name: String,
    }
    #[derive(Serialize)]
    struct All {
        languages: Vec<Entry>,
    }
    #[derive(Serialize)]
    struct One {
        code: &'static str,
        catalogue: &'static str,
    }
    let all = Catalogue::built_in();
    let Some(typed) = typed else {
        let listed = || all.iter().map(|each| Entry { code: each.code(), name: each.name() }).collect::<Vec<_>>();
        let lines: String = all.iter().map(|each| format!("{}  {}\n", each.code(), each.name())).collect();
        let note = "All but English are machine-made, and not yet read by native speakers.\n\
                    Choose one with --language. To make your own, translate what `rungs languages en` prints.\n";
        return terminal.result(|| All { languages: listed() }, || format!("{lines}\n{note}"));
    };
    let catalogue = Catalogue::find(typed).ok_or_else(|| {
        let help = format!("Choose {}.", english::one_of(all.iter().map(Catalogue::code)));
        Failure::usage(format!("There is no catalogue for {}.", english::quoted(typed)), help)
    })?;
    let text = catalogue.printed_source();
    terminal.result(|| One { code: catalogue.code(), catalogue: text }, || text.into())
}

pub fn licences(terminal: &Terminal) -> Done {
    #[derive(Serialize)]
    struct Entry {
        font: &'static str,
        licence: &'static str,
    }
    #[derive(Serialize)]
    struct Reply {
        fonts: Vec<Entry>,
    }
    terminal.result(
        || Reply { fonts: Fonts::LICENCES.map(|(font, licence)| Entry { font, licence }).into() },
        || Fonts::LICENCES.map(|(font, licence)| format!("==== {font} ====\n\n{licence}")).join("\n"),
    )
}

pub fn schema(terminal: &Terminal) -> Done {
    terminal.result(spec::schema, || format!("{:#}\n", spec::schema()))
}

pub fn completions(shell: clap_complete::Shell, terminal: &Terminal) -> Done {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "rungs", &mut script);
    terminal.bytes(&script)
}

/// One page, with a section for each command.
pub fn man(terminal: &Terminal) -> Done {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let mut page = Vec::new();
    let top = clap_mangen::Man::new(program.clone());
    let mut write = || {
        top.render_title(&mut page)?;
        top.render_name_section(&mut page)?;
        top.render_synopsis_section(&mut page)?;
        for command in program.get_subcommands() {
            let help =
                command.clone().term_width(100).render_help().to_string().replace('\\', "\\e").replace("\n.", "\n\\&.");
            page.extend(format!(".SH \"RUNGS {}\"\n.nf\n{help}.fi\n", command.get_name().to_uppercase()).bytes());
        }
        page.extend(b".SH \"EXIT STATUS\"\n0 when done; 1 when the board is wrong or the goal cannot be met; ");
        page.extend(b"2 when the command line is wrong or a file cannot be read or written.\n");
        top.render_version_section(&mut page)
    };
    write().expect("memory takes any write");
    terminal.bytes(&page)
}
