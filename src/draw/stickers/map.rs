//! The board in small, with the square of each sticker picked out.

use kurbo::{Affine, Point, Rect, Vec2};

use super::change::Change;
use super::sticker::Sticker;
use crate::draw::art::icons;
use crate::draw::kit::Stationery;
use crate::draw::squares::track::Track;
use crate::draw::squares::{stones, walls};
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::model::Square;
use crate::scene::geometry::{rectangle, rounded};
use crate::scene::{Align, BLACK, Colour, Style, Text, WHITE, reflection};

/// In millimetres.
const LARGEST_SQUARE: f64 = 15.0;
const SMALLEST_NUMBERED: f64 = 4.5;
const SMALLEST_MARK: f64 = 6.0;

/// Tells how far down it reaches.
pub fn draw(pen: &mut Pen, area: Rect, sheet: &Stationery, change: &Change, stickers: &[Sticker]) -> f64 {
    let board = change.before.0;
    let heading = pen.speech().paragraph(&pen.words().say("stickers-map"), Style::Bold);
    let top = area.y0 + 1.7 * sheet.at_least(4.8);
    pen.paragraph(&heading, Rect { y1: top - 1.5, ..area }, sheet.at_least(4.8), Align::Start);
    let track = Track { path: board.path(), start: None };
    let whole = track.area();
    let room = Rect { y0: top, ..area }.inset(-2.0);
    let largest = if sheet.is_large_print() { 2.0 * LARGEST_SQUARE } else { LARGEST_SQUARE };
    let side = (room.width() / whole.width()).min(room.height() / whole.height()).min(largest);
    let mut pen = pen.at(room.origin() - side * whole.origin().to_vec2(), side);

    // A page that runs from the right is mirrored when it is finished, but the map must stay as the board is.
    let is_turned = change.is_mirrored != pen.speech().is_right_to_left;
    let turn = if is_turned { reflection(whole.center().x) } else { Affine::IDENTITY };
    let centre_of = |square| turn * track.square(square).center();

    let last = change.after.0.last();
    if track.is_trail() {
        stones::draw(&mut pen.within(turn), &track, &|_| Tint::Plain);
    } else {
        (last + 1..=board.last())
            .for_each(|square| pen.within(turn).fill(&rectangle(track.square(square)), Colour::grey(228)));
        walls::draw(&mut pen.within(turn), &track, &|square| {
            if square % 2 == 0 && square < last { Tint::Road } else { Tint::Plain }
        });
    }
    // Marks that are larger than their squares would hide each other if there were many.
    let mark = if stickers.len() <= 12 { (SMALLEST_MARK / side).max(1.0) } else { 1.0 };
    let number = |pen: &mut Pen, square: Square, size: f64, style, colour| {
        let line = pen.speech().line(&pen.words().number(board.number_of(square)), style);
        let size = size.min(0.86 * mark / line.width);
        let origin: Point = centre_of(square) - size * line.ink.center().to_vec2();
        pen.put(Text { line, origin, size, colour });
    };
    let is_marked = |square| stickers.iter().any(|sticker| sticker.square == square);
    for square in (1..=board.last()).filter(|&square| side >= SMALLEST_NUMBERED && !is_marked(square)) {
        number(
            &mut pen,
            square,
            0.4f64.max(sheet.at_least(0.0) / side).min(0.5),
            Style::Regular,
            if square > last { Colour::grey(130) } else { BLACK },
        );
    }
    for sticker in stickers {
        let centre = centre_of(sticker.square);
        let rounding = if track.is_trail() { 0.5 } else { 0.16 };
        pen.fill(&rounded(Rect::from_center_size(centre, (mark, mark)), rounding * mark), BLACK);
        number(&mut pen, sticker.square, 0.53 * mark, Style::Bold, WHITE);
        if sticker.is_finish() {
            icons::star(&mut pen.at(centre + mark * Vec2::new(0.45, -0.5), 0.33 * mark));
        }
    }
    room.y0 + side * whole.height()
}
