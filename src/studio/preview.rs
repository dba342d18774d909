//! The drawing on the screen.

use std::collections::BTreeMap;

use serde_json::json;

use super::message::{Answer, Reply, parse};
use super::settings::One;
use super::{Studio, advice, boards, fonts};
use crate::api::{self, BoardFile};
use crate::draw::{Assets, Drawing, Poster, Print};
use crate::model::{Code, Diagnostic};

/// The screen shows a poster as one sheet, but it is judged at its full size.
fn warnings(drawing: &Drawing, file: &BoardFile, print: &Print, assets: &Assets) -> Vec<Diagnostic> {
    let on_one_sheet = drawing.warnings.clone();
    if print.poster == Poster::ONE_SHEET || on_one_sheet.is_empty() {
        return on_one_sheet;
    }
    let Ok(poster) = api::sheets(file, print, assets) else { return on_one_sheet };
    let mut warnings = poster.warnings;
    warnings.retain(|warning| matches!(warning.code, Code::SmallSquares | Code::SmallLabels | Code::QuestionCards));
    if !drawing.on_cards.is_empty() && warnings.iter().all(|warning| warning.code != Code::QuestionCards) {
        let message = "The words on the squares are too small to show here.";
        warnings.push(Diagnostic::worded(Code::SmallLabels, message, "They will be on the poster."));
    }
    warnings
}

/// The page as it will be printed, and where each square lies on it.
pub fn draw(studio: &Studio, body: &[u8]) -> Result<Reply, Answer> {
    let One { board, settings } = parse(body)?;
    let file = boards::read(&board)?;
    fonts::insist([&file.board])?;
    let print = settings.print(studio)?;
    let assets = settings.assets(studio, &file.board)?;
    let (drawing, svg) = api::preview(&file, &print, &assets)?;
    let pair = |point: kurbo::Point| [point.x, point.y];
    let ends = drawing.ends.iter().map(|(jump, tips)| (format!("{},{}", jump.from, jump.to), tips.map(pair)));
    let drawn = json!({
        "svg": svg,
        "title": crate::words::title(&file.board),
        "size": drawing.pages.first().map(|page| [page.size.width, page.size.height]),
        "side": drawing.side,
        "corners": drawing.corners.iter().copied().map(pair).collect::<Vec<_>>(),
        "ends": ends.collect::<BTreeMap<_, _>>(),
        "diagnostics": advice::list(&warnings(&drawing, &file, &print, &assets)),
    });
    Ok(drawn.into())
}
