//! `render`: boards that exist, as pages to print.

use std::collections::BTreeSet;

use serde::Serialize;

use super::args::Render;
use super::failure::{Done, Failure};
use super::files::{self, Content, Output, Writer};
use super::input::Input;
use super::lesson::Lessons;
use super::terminal::Terminal;
use super::{assets, input, text};
use crate::api::{self, Dealt, PrintedPages};
use crate::draw::Assets;
use crate::model::{Code, message};
use crate::report::{Checked, Lists};

#[derive(Serialize)]
struct Reply {
    #[serde(flatten)]
    checked: Checked,
    #[serde(flatten)]
    pages: PrintedPages,
    #[serde(flatten)]
    lists: Lists,
}

pub fn run(args: &Render, terminal: &Terminal) -> Done {
    let print = args.print.print();
    let format = files::drawing_format(args.output.as_deref())?;
    let looks = args.print.looks()?;
    let opened = args.boards.iter().map(|board| input::open_set(board, &args.rules.changes(), &looks));
    let set = opened.collect::<Result<Vec<_>, _>>()?.concat();
    let lesson = args.lesson.read(&set[0].file.board.language, terminal)?;
    let mut inputs = dealt(set, &lesson, args.seed)?;
    if let Some(name) = &args.name {
        api::rename(inputs.iter_mut().map(|input| &mut input.file.board), name);
    }
    for Input { file, .. } in &mut inputs {
        file.board.group = terminal.given.group.or(&file.board.group);
    }
    let portraits = args.portraits.read()?;
    inputs.iter_mut().try_for_each(|input| portraits.add_to(&mut input.file.board))?;
    let first = &inputs[0];
    let path = args.output.clone().unwrap_or_else(|| first.stem.with_added_extension("pdf"));
    let also_read = lesson.paths.iter().chain(&args.print.font).cloned().chain(args.portraits.paths());
    let writer = Writer::new(terminal, inputs.iter().flat_map(Input::paths).chain(also_read));
    // A PDF that is printed again gives its name to a new one, and replaces none.
    let is_reprint = args.output.is_none() && writer.is_input(&path);
    let path_to_check = if is_reprint { files::numbered(&path, 2) } else { path.clone() };
    writer.check(&path_to_check, Content::Drawing)?;

    let mut sheets = Vec::new();
    for input in &inputs {
        let pictures =
            if print.blank { assets::pictures_to_carry(input, &print) } else { assets::pictures(input, Some(&print))? };
        let fonts = assets::fonts(&args.print.font, &input.file.board.language, &api::text_of(&input.file.board))?;
        let assets = Assets { pictures, fonts };
        sheets.push(api::sheets(&input.file, &print, &assets).map_err(Failure::of(&input.source))?);
    }
    let mut warnings: Vec<_> =
        inputs.iter().zip(&sheets).map(|(input, sheets)| input.numbered(sheets.warnings.clone())).collect();
    // The dealt labels are in no file, so no other command could mend the board with them on it.
    for warning in
        warnings.iter_mut().flatten().filter(|warning| !lesson.each.is_empty() && warning.code == Code::LongGame)
    {
        warning.help = message!("advice-design-for-tasks").into();
    }
    // One list gives every board the same warnings. Those of labels that read like moves count as the same.
    let mut told = BTreeSet::new();
    for (input, each) in inputs.iter().zip(&mut warnings).filter(|_| !lesson.each.is_empty()) {
        each.retain(|warning| {
            told.insert((warning.code != Code::LabelNotPlayed).then(|| (&input.source, warning.message.to_string())))
        });
    }
    let printed = api::bind(&first.file, sheets, &print, format).map_err(Failure::of(&first.source))?;
    let outputs = match is_reprint {
        true => writer
            .write_first_free((2..).map(|number| Output::pages(&files::numbered(&path, number), &printed.files)))?,
        false => writer.write(Output::pages(&path, &printed.files))?,
    };
    inputs.iter().zip(&warnings).for_each(|(input, warnings)| terminal.warn(&input.source, warnings));
    writer.result(
        &outputs,
        || {
            let warnings = [lesson.warnings.clone(), warnings.concat()].concat();
            let checked = Checked::new(&first.source, &warnings, &terminal.voice(&first.source));
            files::wrote(&outputs, Reply { checked, pages: printed.reply(), lists: lesson.lists() })
        },
        || format!("{}Wrote {} ({}).\n", lesson.words(), files::names(&outputs), text::pages(&printed, &print)),
    )
}

/// A set with the lessons' labels in place of its own, and as many boards as it takes to use them all.
fn dealt(set: Vec<Input>, lessons: &Lessons, seed: u64) -> Result<Vec<Input>, Failure> {
    if lessons.each.is_empty() {
        return Ok(set);
    }
    // While their faults can still be shown on their lines.
    set.iter().try_for_each(|input| input.file.game().map(drop).map_err(Failure::of(&input.source)))?;
    let old = Vec::from_iter(set.iter().map(|input| input.file.board.clone()));
    let Dealt { mut boards, warnings } = api::deal(&old, &lessons.each, seed).map_err(Failure::of(&set[0].source))?;
    boards.iter_mut().for_each(|(_, board)| lessons.add_pictures(board));
    let mut inputs = Vec::from_iter(boards.into_iter().map(|(place, board)| set[place].with_board(board)));
    inputs[0].file.warnings = set[0].file.explain(warnings);
    Ok(inputs)
}
