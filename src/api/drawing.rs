//! Everything that ends as a picture.

use super::assets::as_printed;
use super::binding::{Printed, Sheets, bound};
use super::{BoardFile, fonts, saving};
use crate::analysis::{self, Solo, Timing};
use crate::check;
use crate::draw::{self, Assets, Drawing, Print, Stationery};
use crate::export::{Format, export};
use crate::model::{Board, Code, Diagnostic, Faults, Group, Step};
#[cfg(feature = "studio")]
use crate::model::{Jump, Special};
use crate::scene::{Attachment, Page, Scene};
use crate::words::Catalogue;

pub fn sheets(file: &BoardFile, print: &Print, assets: &Assets) -> Result<Sheets, Faults> {
    let game = file.game()?;
    let group = file.group(&Group::default());
    let mut warnings = check::warnings(&game);
    Solo::new(&game).map_err(|fault| file.explain(fault))?;
    let is_timed = group.budget.is_some() && !print.blank;
    if let Some(timing) =
        is_timed.then(|| analysis::timing_of(game.board(), group)).flatten().filter(Timing::is_too_long)
    {
        warnings.push(Diagnostic { code: Code::LongGame, ..timing.too_long(Step::Optimize) });
    }
    let assets = &as_printed(assets, game.board(), print);
    let board = &crate::words::with_printed_sums(game.board());
    let mut sheets = drawn(board, print, assets).map_err(|faults| file.explain(faults))?;
    warnings.append(&mut sheets.warnings);
    warnings.extend(fonts::warnings(&assets.fonts, &sheets.pages));
    Ok(Sheets { warnings: file.explain(warnings), source: file.board.clone(), ..sheets })
}

fn drawn(board: &Board, print: &Print, assets: &Assets) -> Result<Sheets, Faults> {
    let Drawing { mut pages, side, sun_step, on_cards, warnings, .. } = draw::board(board, print, assets)?;
    let stationery = Stationery::new(board, print.upright(), assets)?;
    pages.extend(stationery.question_cards(&on_cards)?);
    let has_answers = print.answers && !print.blank;
    let no_answers = has_answers.then(|| super::lessons::no_answers(board)).flatten();
    Ok(Sheets {
        pages,
        answers: if has_answers { stationery.answers()? } else { Vec::new() },
        board: board.clone(),
        assets: assets.clone(),
        side,
        sun_step,
        source: board.clone(),
        warnings: warnings.into_iter().chain(no_answers).collect(),
    })
}

/// One board from start to finish.
pub fn render(file: &BoardFile, print: &Print, format: Format, assets: &Assets) -> Result<Printed, Faults> {
    bind(file, vec![sheets(file, print, assets)?], print, format)
}

/// Puts boards one after another, with the sheets that go with them.
pub fn bind(first: &BoardFile, boards: Vec<Sheets>, print: &Print, format: Format) -> Result<Printed, Faults> {
    let side = boards.first().map_or(0.0, |sheets| sheets.side);
    let sources = Vec::from_iter(boards.iter().map(|sheets| (&sheets.source, &sheets.assets.pictures)));
    let attached = saving::attachments(&sources, print, format);
    let (mut pages, token_mm) = bound(boards, print, format)?;
    if print.large_print {
        draw::thicken(&mut pages);
    }
    Ok(Printed { pages: pages.len(), files: files(&first.board, pages, format, attached)?, side, token_mm })
}

pub(super) fn files(
    board: &Board,
    pages: Vec<Page>,
    format: Format,
    attachments: Vec<Attachment>,
) -> Result<Vec<Vec<u8>>, Diagnostic> {
    let language = Catalogue::of(&board.language).code().into();
    export(Scene { title: crate::words::title(board), language, pages, attachments }, format)
}

/// The page as SVG, even for a board that is wrong, so that it can be mended by eye. What lies off the board
/// is left out.
#[cfg(feature = "studio")]
pub fn preview(file: &BoardFile, print: &Print, assets: &Assets) -> Result<(Drawing, String), Faults> {
    let grid = file.board.grid;
    let mut board = crate::words::with_printed_sums(&file.board).keeping(|special| grid.has(special.square()));
    board
        .jumps
        .retain(|&jump| jump.to <= grid.squares && jump.length() > 0 && jump == Jump::between(jump.from, jump.to));
    board.actions.retain(|&square, &mut action| Special::Action(square, action).end() <= Some(grid.squares));
    board.labels.retain(|&square, _| grid.has(square));
    let drawing = draw::shown(&board, print, &as_printed(assets, &board, print), draw::Showing::Joined);
    let mut drawing = drawing.map_err(|faults| file.explain(faults))?;
    if print.large_print {
        draw::thicken(&mut drawing.pages);
    }
    let svg = files(&board, drawing.pages.clone(), Format::Svg, Vec::new())?.concat();
    Ok((drawing, String::from_utf8_lossy(&svg).into_owned()))
}
