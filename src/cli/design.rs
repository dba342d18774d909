//! `design`: new boards, as pages to print and files to edit.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::args::Design;
use super::failure::{Done, Failure};
use super::files::{self, Content, Output, Writer};
use super::terminal::Terminal;
use super::{assets, text};
use crate::api::{self, BoardFile, Sheets};
use crate::draw::Assets;
use crate::model::{Board, Diagnostic, Grid, Language, Progress, Value, english, threads};
use crate::optimize::DesignOptions;
use crate::report::{AnalysisReply, Lists, describe};
use crate::spec;

const HOW_TO_EDIT: &str =
    "# Each ladder or snake is `start: end`. The title is set by a line such as `name: Garden Path`.
# After a change, `rungs render` this file to print it again. `rungs new blank` explains every setting.
";

#[derive(Serialize)]
struct Reply {
    #[serde(flatten)]
    first: AnalysisReply,
    /// With tokens, the width of their feet.
    #[serde(skip_serializing_if = "Option::is_none")]
    token_mm: Option<f64>,
    #[serde(flatten)]
    lists: Lists,
    /// All of them, if there are several.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    boards: Option<Vec<AnalysisReply>>,
}

pub fn run(args: &Design, terminal: &Terminal) -> Done {
    let print = args.print.print();
    let format = files::drawing_format(args.output.as_deref())?;
    let options = options(args)?;
    let lesson = args.lesson.read(options.looks.language.as_ref().unwrap_or(&Language::English), terminal)?;
    let portraits = args.portraits.read()?;
    let writer =
        Writer::new(terminal, lesson.paths.iter().chain(&args.print.font).cloned().chain(args.portraits.paths()));
    if let Some(path) = &args.output {
        if path.extension().is_none() {
            let message = "`design` writes a drawing and a board file, so it needs a name for them.";
            return Err(Failure::usage(message, "Give one that ends in .pdf, .svg or .png."));
        }
        writer.check(path, Content::Drawing)?;
    }
    let voice = &terminal.voice("design");
    let bare = Board::bare(Grid::with_default_columns(1));
    let mut dressed = options.looks.on(Board { name: options.name.clone(), group: options.group.clone(), ..bare });
    portraits.add_to(&mut dressed)?;
    let fonts = assets::fonts(
        &args.print.font,
        &dressed.language,
        &(api::text_of_lessons(&lesson.each) + &api::text_of(&dressed)),
    )?;
    let blame = Failure::of("design");
    let design = |progress: &Progress| api::design_for(&lesson.each, &options, &print, &fonts, progress);
    let mut designed = terminal.watching("Designing", design).map_err(&blame)?;
    designed.iter_mut().for_each(|analysed| lesson.add_pictures(&mut analysed.board));
    designed.iter_mut().try_for_each(|analysed| portraits.add_to(&mut analysed.board))?;
    let boards: Vec<BoardFile> = designed.iter().map(|analysed| BoardFile::made(analysed.board.clone())).collect();
    let mut assets = Assets { fonts, ..Assets::default() };
    for file in &boards {
        assets.pictures.extend(api::carried_pictures(&file.board).map_err(Failure::of("design"))?);
    }
    let sheets = threads::map(&boards, |file| api::sheets(file, &print, &assets));
    let sheets: Vec<_> = sheets.into_iter().collect::<Result<_, _>>().map_err(&blame)?;
    let warnings = warnings_of_set(&designed[0].warnings, &sheets);
    let printed = api::bind(&boards[0], sheets, &print, format).map_err(&blame)?;

    let outputs_at = |drawing: &Path| {
        let yaml = drawing.with_extension("yaml");
        let board = |(number, file): (usize, &BoardFile)| {
            let language = files::language_in(&yaml, &file.board.language, Path::new(""));
            Output::board(
                &if boards.len() == 1 { yaml.clone() } else { files::numbered(&yaml, number) },
                format!("{HOW_TO_EDIT}{}", spec::to_yaml(&Board { language, ..file.board.clone() })),
            )
        };
        Output::pages(drawing, &printed.files).into_iter().chain((1..).zip(&boards).map(board)).collect::<Vec<_>>()
    };
    let outputs = match &args.output {
        Some(path) => writer.write(outputs_at(path))?,
        None => {
            let unnamed = options.group.youngest().map_or("board".into(), |age| format!("board-age-{age}"));
            let first = PathBuf::from(args.name.as_deref().map_or(unnamed, english::file_name) + ".pdf");
            let names = [first.clone()].into_iter().chain((2..).map(|number| files::numbered(&first, number)));
            writer.write_first_free(names.map(|name| outputs_at(&name)))?
        }
    };

    designed[0].warnings = [lesson.warnings.as_slice(), &warnings].concat();
    let first = &designed[0];
    terminal.warn("design", &warnings);
    let (drawings, yamls) = outputs.split_at(printed.files.len());
    let all = || (boards.len() > 1).then(|| designed.iter().map(|board| board.reply(voice)).collect());
    let about = match boards.len() {
        1 => format!("{}\n{}", describe::board_and_rules(&first.board), describe::jumps(&first.board)),
        count => {
            format!(
                "{count} different boards, and each suits. The first: {}\n",
                describe::board_and_rules(&first.board)
            )
        }
    };
    let next = format!(
        "Print {} ({}).\nTo make changes, edit {} and use `rungs render`. For another, add --seed {}.\n",
        files::names(drawings),
        text::pages(&printed, &print),
        files::names(yamls),
        args.search.seed.wrapping_add(1)
    );
    writer.result(
        &outputs,
        || {
            files::wrote(
                &outputs,
                Reply { first: first.reply(voice), token_mm: printed.token_mm, lists: lesson.lists(), boards: all() },
            )
        },
        || {
            format!(
                "{}{}{}\n{about}\n{next}{}",
                lesson.words(),
                first.headline(voice),
                first.caveat(),
                for_two_year_olds(&options)
            )
        },
    )
}

/// The two ways of playing that suit the youngest best, unless they have been chosen or refused.
fn for_two_year_olds(options: &DesignOptions) -> String {
    let ways = [
        ("move", "With --move match, a child hops to the next shape and need not count.\n"),
        ("together", "With --together, everyone moves one token and nobody loses alone.\n"),
    ];
    let is_news = |key| options.group.youngest() == Some(2) && options.rules.iter().all(|rule| rule.key() != key);
    ways.into_iter().filter(|&(key, _)| is_news(key)).map(|(_, offer)| offer).collect()
}

fn options(args: &Design) -> Result<DesignOptions, Failure> {
    Ok(DesignOptions {
        group: args.portraits.seated(&args.group.group())?,
        rules: args.rules.changes(),
        squares: args.squares,
        columns: args.columns,
        ladders: args.search.ladders,
        snakes: args.search.snakes,
        climb: args.search.climb.clone(),
        drop: args.search.drop.clone(),
        actions: args.actions,
        name: args.name.clone(),
        looks: args.print.looks()?,
        wins: args.wins,
        practice: args.practice,
        count: args.count,
        seed: args.search.seed,
        ..DesignOptions::default()
    })
}

/// All that there is to say of the first board, and then each new kind of warning that a later one has.
fn warnings_of_set(of_design: &[Diagnostic], sheets: &[Sheets]) -> Vec<Diagnostic> {
    let mut warnings = of_design.to_vec();
    // A group's warnings are wrapped in its name.
    let is_told = |warning: &Diagnostic| {
        let wrapped = Value::from(warning.message.clone());
        of_design.iter().any(|told| told.message == warning.message || told.message.value("fault") == Some(&wrapped))
    };
    warnings.extend(sheets[0].warnings.iter().filter(|warning| !is_told(warning)).cloned());
    for (number, later) in (1..).zip(sheets).skip(1) {
        let is_news = |warning: &&Diagnostic| warnings.iter().all(|shown| shown.code != warning.code);
        let news: Vec<&Diagnostic> = later.warnings.iter().filter(is_news).collect();
        warnings.extend(news.into_iter().map(|warning| api::of_board(number, warning)));
    }
    warnings
}
