//! A page to cut out, which shortens a board that is already printed: stickers, a map of them and a card of rules.

mod card;
mod frieze;
mod map;
mod sticker;

use kurbo::{Point, Rect, Size};

use crate::analysis::Timing;
use crate::draw::tools::pen::Pen;
use crate::draw::tools::speech::Speech;
use crate::draw::{Assets, Sheet, kit, worlds};
use crate::model::{Board, Code, Diagnostic, Place, Square};
use crate::scene::{Align, Page, Style};
use sticker::Sticker;

/// Room for scissors, in millimetres.
const GAP: f64 = 5.0;
/// The least height that the map and the card can be read at, and the most that they are given.
const GUIDE: [f64; 2] = [62.0, 125.0];

/// A board and its timing, as it is and as it will be played.
pub struct Change<'a> {
    pub before: (&'a Board, &'a Timing),
    pub after: (&'a Board, &'a Timing),
}

impl Change<'_> {
    /// The squares that stop doing anything. A nearer finish needs none: its flag hides whatever was there.
    fn covered(&self) -> Vec<Square> {
        let (before, after) = (self.before.0, self.after.0);
        let squares = 1..after.last();
        squares.filter(|&square| before.special_on(square).is_some() && after.special_on(square).is_none()).collect()
    }

    fn new_finish(&self) -> Option<Square> {
        Some(self.after.0.last()).filter(|&last| last != self.before.0.last())
    }

    fn is_needless(&self) -> bool {
        self.before.1.suits()
    }
}

/// One page, unless the stickers are too many or too large for one. `side` is that of a square, in millimetres.
pub fn pages(change: &Change, side: f64, paper: Sheet, assets: &Assets) -> Result<Vec<Page>, Diagnostic> {
    let board = change.before.0;
    let speech = &Speech::new(board, assets)?;
    let heading = speech.words.say("stickers.heading");
    let stickers = Sticker::all(change);
    let mut left = stickers.as_slice();
    let mut pages = vec![kit::sheet(paper, speech, &heading, |pen, area| {
        let pen = &mut pen.on_page().with(worlds::palette(board));
        let area = directions(pen, area, change, side, !stickers.is_empty());
        let bottom = lay_out(pen, Rect { y1: area.y1 - GUIDE[0] - GAP, ..area }, board, side, &mut left);
        let top = if bottom > area.y0 { bottom + 2.0 * GAP } else { bottom }.min(area.y1 - GUIDE[0]);
        let bottom = guide(pen, Rect { y0: top, y1: area.y1.min(top + GUIDE[1]), ..area }, change, &stickers);
        pen.group("frieze", |pen| frieze::draw(pen, Rect { y0: bottom + 2.0 * GAP, ..area }, board));
    })];
    while !left.is_empty() {
        let count = left.len();
        pages.push(kit::sheet(paper, speech, &heading, |pen, area| {
            lay_out(&mut pen.on_page().with(worlds::palette(board)), area, board, side, &mut left);
        }));
        if left.len() == count {
            let message = format!("A sticker {side} mm wide does not fit on this paper.");
            let help = "Check the width of a square, or use larger paper or a smaller margin.";
            return Err(Diagnostic::worded(Code::NoRoom, message, help).at(Place::Key("square_mm")));
        }
    }
    Ok(pages)
}

/// Gives the room that is left under them.
fn directions(pen: &mut Pen, area: Rect, change: &Change, side: f64, has_stickers: bool) -> Rect {
    let words = pen.words();
    let text = match has_stickers {
        true => words.say_with("stickers", [("side", ((side * 10.0).round() / 10.0).into())]),
        false if change.is_needless() => words.say("stickers-needless"),
        false => words.say("stickers-none"),
    };
    let height = put(pen, &text, Style::Regular, Rect { y1: area.y0 + 18.0, ..area }, 4.2);
    Rect { y0: area.y0 + height + GAP, ..area }
}

/// Sets text at the top of an area, as large as fits up to `size`, and gives its height.
fn put(pen: &mut Pen, text: &str, style: Style, area: Rect, size: f64) -> f64 {
    let paragraph = pen.speech().paragraph(text, style);
    pen.paragraph(&paragraph, area, size, Align::Start)
}

/// Draws as many stickers as fit, takes them from `left`, and tells how far down they reach.
fn lay_out(pen: &mut Pen, area: Rect, board: &Board, side: f64, left: &mut &[Sticker]) -> f64 {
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
            pen.group("sticker", |pen| sticker.draw(&mut pen.at(corner, side), board));
        }
    }
    area.y0 + pitch * rows as f64 - GAP
}

/// The map beside the card, or the card alone where nothing is to be stuck on. Tells how far down they reach.
fn guide(pen: &mut Pen, area: Rect, change: &Change, stickers: &[Sticker]) -> f64 {
    const WIDEST_CARD: f64 = 125.0;
    let map_width = if stickers.is_empty() { 0.0 } else { (area.width() / 2.0 - GAP).min(1.2 * area.height()) };
    let map_room = if stickers.is_empty() { 0.0 } else { map_width + 1.5 * GAP };
    let card = Size::new((area.width() - map_room).min(WIDEST_CARD), area.height());
    let left = area.center().x - (map_room + card.width) / 2.0;
    let map = Rect { x0: left, x1: left + map_width, ..area };
    let map_end = (!stickers.is_empty()).then(|| pen.group("map", |pen| map::draw(pen, map, change, stickers)));
    let card = Rect::from_origin_size((left + map_room, area.y0), card);
    pen.group("card", |pen| card::draw(pen, card, change)).max(map_end.unwrap_or_default())
}

#[cfg(test)]
mod tests;
