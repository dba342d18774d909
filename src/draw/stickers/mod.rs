//! A page to cut out, which shortens a board that is already printed: stickers, a map of them and a card of rules.

mod card;
mod change;
mod frieze;
mod map;
mod sticker;

use kurbo::{Point, Rect, Size};

use crate::draw::kit::{Form, Stationery};
use crate::draw::tools::pen::Pen;
use crate::draw::worlds;
use crate::draw::{Assets, Sheet};
use crate::model::{Code, Diagnostic, Place, message};
use crate::scene::Page;
pub use change::Change;
use sticker::Sticker;

/// Room for scissors, in millimetres.
const GAP: f64 = 5.0;
/// The least height that the map and the card can be read at, and the most that they are given.
const GUIDE: [f64; 2] = [62.0, 125.0];

/// One page, unless the stickers are too many or too large for one. `side` is that of a square, in millimetres.
pub fn pages(change: &Change, side: f64, paper: Sheet, assets: &Assets) -> Result<Vec<Page>, Diagnostic> {
    let board = change.before.0;
    let sheet = &Stationery::new(board, paper, assets)?;
    worlds::check(board, assets)?;
    let friends = worlds::friends(board, assets);
    let stickers = Sticker::all(change, &friends.tokens);
    let mut left = stickers.as_slice();
    let form = &first_form(sheet, change, side);
    let area = sheet.body(form);
    // In large print the map and the card each need a sheet.
    let is_alone = sheet.is_large_print() && !stickers.is_empty();
    let mut pages = vec![sheet.page(form, |pen| {
        if is_alone {
            lay_out(pen, area, sheet, side, &mut left);
            return;
        }
        let bottom = lay_out(pen, Rect { y1: area.y1 - GUIDE[0] - GAP, ..area }, sheet, side, &mut left);
        let top = if bottom > area.y0 { bottom + 2.0 * GAP } else { bottom }.min(area.y1 - GUIDE[0]);
        let most = if sheet.is_large_print() { area.y1 } else { area.y1.min(top + GUIDE[1]) };
        let bottom = guide(pen, Rect { y0: top, y1: most, ..area }, sheet, change, &stickers);
        pen.group("frieze", |pen| frieze::draw(pen, Rect { y0: bottom + 2.0 * GAP, ..area }, board, &friends));
    })];
    let form = &sheet.form("stickers.heading", "").with_ruler();
    let area = sheet.body(form);
    while !left.is_empty() {
        let count = left.len();
        pages.push(sheet.page(form, |pen| _ = lay_out(pen, area, sheet, side, &mut left)));
        if left.len() == count {
            let message = message!("fault-sticker-too-wide", side);
            return Err(Diagnostic::new(Code::NoRoom, message).at(Place::Key("square_mm")));
        }
    }
    if is_alone {
        pages.push(sheet.page(form, |pen| _ = pen.group("map", |pen| map::draw(pen, area, sheet, change, &stickers))));
        pages.push(sheet.page(form, |pen| _ = guide(pen, area, sheet, change, &[])));
    }
    Ok(pages)
}

fn first_form(sheet: &Stationery, change: &Change, side: f64) -> Form {
    let words = &sheet.speech.words;
    if change.has_stickers() {
        let directions = words.say_with("stickers", [("side", ((side * 10.0).round() / 10.0).into())]);
        return sheet.form("stickers.heading", &directions).with_ruler();
    }
    match change.is_needless() {
        true => sheet.form("stickers-card", &words.say("stickers-needless")),
        false => sheet.form("stickers.heading", &words.say("stickers-none")),
    }
}

/// Draws as many stickers as fit, takes them from `left`, and tells how far down they reach.
fn lay_out(pen: &mut Pen, area: Rect, sheet: &Stationery, side: f64, left: &mut &[Sticker]) -> f64 {
    let pitch = side + GAP;
    let [across, down] = [area.width(), area.height()].map(|room| ((room + GAP) / pitch) as usize);
    let (these, rest) = left.split_at(left.len().min(across * down));
    *left = rest;
    if these.is_empty() {
        return area.y0;
    }
    let rows = these.len().div_ceil(across);
    for (row, stickers) in these.chunks(these.len().div_ceil(rows)).enumerate() {
        let first = area.center().x - (pitch * stickers.len() as f64 - GAP) / 2.0;
        for (column, sticker) in stickers.iter().enumerate() {
            let corner = Point::new(first + pitch * column as f64, area.y0 + pitch * row as f64);
            pen.group("sticker", |pen| sticker.draw(&mut pen.at(corner, side), sheet.board));
        }
    }
    area.y0 + pitch * rows as f64 - GAP
}

/// The map beside the card, or the card alone where nothing is to be stuck on. Tells how far down they reach.
fn guide(pen: &mut Pen, area: Rect, sheet: &Stationery, change: &Change, stickers: &[Sticker]) -> f64 {
    let widest_card = if sheet.is_large_print() { area.width() } else { 125.0 };
    let map_width = if stickers.is_empty() { 0.0 } else { (area.width() / 2.0 - GAP).min(1.2 * area.height()) };
    let map_room = if stickers.is_empty() { 0.0 } else { map_width + 1.5 * GAP };
    let card = Size::new((area.width() - map_room).min(widest_card), area.height());
    let left = area.center().x - (map_room + card.width) / 2.0;
    let map = Rect { x0: left, x1: left + map_width, ..area };
    let map_end = (!stickers.is_empty()).then(|| pen.group("map", |pen| map::draw(pen, map, sheet, change, stickers)));
    let card = Rect::from_origin_size((left + map_room, area.y0), card);
    pen.group("card", |pen| card::draw(pen, card, sheet, change)).max(map_end.unwrap_or_default())
}

#[cfg(test)]
mod tests;
