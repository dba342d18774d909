//! The board in small, with the square of each sticker picked out.

use kurbo::{Point, Rect, Vec2};

use super::{Change, Sticker, put};
use crate::draw::art::icons;
use crate::draw::squares::track::Track;
use crate::draw::squares::{stones, walls};
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::model::Square;
use crate::scene::geometry::{rectangle, rounded};
use crate::scene::{BLACK, Colour, Style, Text, WHITE};

/// In millimetres.
const HEADING: f64 = 8.0;
const LARGEST_SQUARE: f64 = 15.0;
const SMALLEST_NUMBERED: f64 = 4.5;
const SMALLEST_MARK: f64 = 6.0;

/// Tells how far down it reaches.
pub fn draw(pen: &mut Pen, area: Rect, change: &Change, stickers: &[Sticker]) -> f64 {
    let board = change.before.0;
    let heading = pen.words().say("stickers-map");
    put(pen, &heading, Style::Bold, Rect { y1: area.y0 + HEADING - 1.5, ..area }, 4.8);
    let track = Track { path: board.path(), start: None };
    let whole = track.area();
    let room = Rect { y0: area.y0 + HEADING, ..area }.inset(-2.0);
    let side = (room.width() / whole.width()).min(room.height() / whole.height()).min(LARGEST_SQUARE);
    let mut pen = pen.at(room.origin() - side * whole.origin().to_vec2(), side);

    let last = change.after.0.last();
    if track.is_trail() {
        stones::draw(&mut pen, &track, &|_| Tint::Plain);
    } else {
        (last + 1..=board.last()).for_each(|square| pen.fill(&rectangle(track.square(square)), Colour::grey(228)));
        walls::draw(&mut pen, &track, &|square| {
            if square % 2 == 0 && square < last { Tint::Road } else { Tint::Plain }
        });
    }
    let number = |pen: &mut Pen, square: Square, size: f64, style, colour| {
        let line = pen.speech().line(&pen.words().number(board.number_of(square)), style);
        let size = size.min(1.6 * size / line.width);
        let origin: Point = track.square(square).center() - size * line.ink.center().to_vec2();
        pen.put(Text { line, origin, size, colour });
    };
    let is_marked = |square| stickers.iter().any(|sticker| sticker.square == square);
    for square in (1..=board.last()).filter(|&square| side >= SMALLEST_NUMBERED && !is_marked(square)) {
        number(&mut pen, square, 0.4, Style::Regular, if square > last { Colour::grey(130) } else { BLACK });
    }
    // Marks that are larger than their squares would hide each other if there were many.
    let mark = if stickers.len() <= 12 { (SMALLEST_MARK / side).max(1.0) } else { 1.0 };
    for sticker in stickers {
        let centre = track.square(sticker.square).center();
        let rounding = if track.is_trail() { 0.5 } else { 0.16 };
        pen.fill(&rounded(Rect::from_center_size(centre, (mark, mark)), rounding * mark), BLACK);
        number(&mut pen, sticker.square, 0.53 * mark, Style::Bold, WHITE);
        if sticker.is_finish() {
            icons::star(&mut pen.at(centre + mark * Vec2::new(0.45, -0.5), 0.33 * mark));
        }
    }
    room.y0 + side * whole.height()
}
