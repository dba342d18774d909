//! A name on each square where a player begins ahead of the rest.

use std::collections::BTreeMap;

use kurbo::{Point, Rect, Vec2};

use super::company::Company;
use super::field::Field;
use super::track::Track;
use crate::draw::rules::wording;
use crate::draw::tools::assets::{Assets, missing_glyph};
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::model::{Board, Diagnostic, Place, Square};
use crate::scene::geometry::rounded;
use crate::scene::{BLACK, Style, Text, TextLine};

const TYPE: f64 = 0.23;
const WIDEST: f64 = 0.92;

pub struct NameTag {
    pub square: Square,
    text: Text,
    plate: Rect,
}

impl NameTag {
    /// Those who begin on one square share a tag.
    pub fn all(board: &Board, track: &Track, assets: &Assets) -> Result<Vec<Self>, Diagnostic> {
        let mut names = BTreeMap::<Square, Vec<String>>::new();
        for (seat, name) in board.group.seats.iter().zip(wording::seat_names(board)) {
            let square = Some(seat.head_start).filter(|&square| board.grid.has(square));
            square.into_iter().for_each(|square| names.entry(square).or_default().push(name.clone()));
        }
        let tag = |(square, names): (Square, Vec<String>)| {
            let line = TextLine::new(&names.join(" + ").replace('\n', " "), &assets.fonts, Style::Bold)
                .map_err(|letter| missing_glyph(letter, Place::Key("seats")))?;
            Ok(Self::new(board, track, square, line))
        };
        names.into_iter().map(tag).collect()
    }

    /// Across the lower edge, or on a stone across whichever edge no jump comes to.
    fn new(board: &Board, track: &Track, square: Square, line: TextLine) -> Self {
        let down = match track.is_trail() {
            true if Company::of(board, track, square).jump_below() => -0.55,
            true => 0.5,
            false => 0.4,
        };
        let centre: Point = track.square(square).center() + Vec2::new(0.0, down);
        let size = TYPE.min(WIDEST / line.width.max(1e-9));
        let plate =
            Rect::from_center_size(centre, (size * line.ink.width() + 0.17, size * line.ink.height().max(0.8) + 0.09));
        let origin = centre - size * line.ink.center().to_vec2();
        Self { square, text: Text { line, origin, size, colour: BLACK }, plate }
    }

    pub fn block(&self, field: &mut Field) {
        field.block(self.plate, 0.1);
    }

    pub fn draw(self, pen: &mut Pen) {
        pen.tinted(&rounded(self.plate, self.plate.size().min_side() / 2.0), Tint::Goal, 0.028);
        pen.put(self.text);
    }
}
