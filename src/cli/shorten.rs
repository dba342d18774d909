//! `shorten`: the ways to shorten a printed board, and one of them as stickers or as a board file.

use std::path::Path;

use serde::Serialize;

use super::args::Shorten;
use super::failure::{Done, Failure};
use super::files::{self, Content, Output, Writer};
use super::input::Input;
use super::terminal::Terminal;
use super::{assets, input};
use crate::api::{self, PrintedPages, Stickers};
use crate::draw::Assets;
use crate::export::Format;
use crate::model::{Board, Keyword, english};
use crate::report::ShorteningsReply;
use crate::words::Catalogue;

#[derive(Serialize)]
struct Reply {
    #[serde(flatten)]
    ways: ShorteningsReply,
    #[serde(flatten)]
    stickers: Option<PrintedPages>,
}

pub fn run(args: &Shorten, terminal: &Terminal) -> Done {
    let looks = args.print.looks()?;
    let input = input::open_in_looks(&args.play.board, &args.play.rules.changes(), &looks)?;
    let board = &input.file.board;
    let group = args.play.group.group();
    let played = Board { group: group.or(&board.group), ..board.clone() };
    let blame = Failure::of(&input.source);
    let writer = Writer::new(terminal, input.paths().chain(args.print.font.iter().cloned()));
    let path = args.output.as_deref();
    let format = path.map(|path| format_of_stickers(args, path)).transpose()?.flatten();
    let content = if format.is_some() { Content::Drawing } else { Content::Board };
    path.iter().try_for_each(|path| writer.check(path, content))?;
    let fonts = format.map(|_| assets::fonts(&args.print.font, &board.language, &api::text_of(&played))).transpose()?;

    let shortened = terminal
        .watching("Searching", |progress| api::shorten(&input.file, group.clone(), progress))
        .map_err(&blame)?;
    let option = shortened.option(args.option - 1).map_err(Failure::of("--option"))?;
    let is_mirrored = runs_from_the_right(&input, looks.language.is_some());
    let wanted = Stickers { option: args.option - 1, square_mm: args.square_mm, group: group.clone(), is_mirrored };
    let print = |(format, fonts)| {
        let print = args.print.print();
        let pictures = assets::pictures_to_carry(&input, &print);
        api::stickers(&shortened, &wanted, &print, format, &Assets { fonts, pictures })
    };
    let printed = format.zip(fonts).map(print).transpose().map_err(&blame)?;
    let outputs = writer.write(match (path, &printed) {
        (Some(path), Some(printed)) => Output::pages(path, &printed.files),
        (Some(path), None) => vec![files::changed_board(&input, &option.board, group, path)],
        (None, _) => Vec::new(),
    })?;
    terminal.warn(&input.source, &input.file.warnings);

    let names = files::names(&outputs);
    let next = match &printed {
        Some(_) if shortened.before.suits() => {
            format!("No stickers are needed. Wrote a card that says so to {names}.\n")
        }
        Some(_) if !wanted.are_needed(&shortened) => {
            format!("Option {} needs no stickers. Wrote a card with its rules to {names}.\n", args.option)
        }
        Some(printed) => format!(
            "Wrote the stickers for option {} to {names} ({}). They fit squares of {:.0} mm{}.\n",
            args.option,
            english::count(printed.pages, "page"),
            printed.side,
            if args.square_mm.is_some() { "" } else { ": measure yours, and give --square-mm if they differ" }
        ),
        None if path.is_some() && args.option == 1 => format!("Wrote the first option to {names}.\n"),
        None if path.is_some() => format!("Wrote option {} to {names}.\n", args.option),
        None if shortened.before.suits() => String::new(),
        None => "To print the stickers, add -o stickers.pdf.\n".into(),
    };
    let reply = Reply { ways: shortened.reply(), stickers: printed.map(|printed| printed.reply()) };
    writer.result(&outputs, || files::wrote(&outputs, reply), || shortened.words() + &next)
}

/// The board that is owned is in its file's language, whichever one the stickers are asked for in.
fn runs_from_the_right(input: &Input, has_other_language: bool) -> bool {
    let as_written = has_other_language.then(|| api::open(&input.bytes, &[]).ok()).flatten();
    Catalogue::of(&as_written.as_ref().unwrap_or(&input.file).board.language).is_right_to_left()
}

/// `None` if the name asks for a board file. One that says nothing gets stickers only if they were given a size.
fn format_of_stickers(args: &Shorten, path: &Path) -> Result<Option<Format>, Failure> {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_drawing = Format::from_word(&ending).is_some() || (args.square_mm.is_some() && !files::is_board(path));
    is_drawing.then(|| files::format_of(path, Format::ALL)).transpose()
}
