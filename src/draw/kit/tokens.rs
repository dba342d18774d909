//! Big tokens that fold into little tents.

use kurbo::{Affine, Point, Rect};

use crate::draw::art::Clipart;
use crate::draw::tools::pen::Pen;
use crate::draw::worlds;
use crate::model::Board;
use crate::scene::geometry::{polyline, rectangle};
use crate::scene::{BLACK, Style, TextLine};

pub const PER_SHEET: usize = 8;
/// One for each of the most players there can be.
const ANIMALS: &str = "🐸🐱🐶🐰🦊🐻🐷🦁🐵🐭🐮🐯🐨🐼🐔🐧🦉🐢🐙🦋🐞🐝🐌🐳🐘🦒🦓🦔🐑🐴🦆🦀🐠🐬🦕🦄🐊🐪🦜🦘";

pub fn draw(pen: &mut Pen, area: Rect, board: &Board, first: usize) {
    let area = super::directions(pen, area, &pen.words().say("kit-tokens"));
    let width = ((area.width() - 12.0) / 4.0).min(42.0);
    let face = ((area.height() - 6.0) / 2.0 / 2.9).min(width);
    for (index, animal) in ANIMALS.chars().skip(first).take(PER_SHEET).enumerate() {
        let across = ((index % 4) as f64 - 1.5) * (width + 4.0);
        let ridge =
            Point::new(area.center().x + across, area.y0 + 1.45 * face + (index / 4) as f64 * (2.9 * face + 6.0));
        let mut pen = pen.at(ridge, 1.0);
        pen.line(&rectangle(Rect::from_center_size(Point::ZERO, (width, 2.9 * face))), 0.5);
        pen.dashed(
            &[-face, 0.0, face].into_iter().flat_map(|y| polyline([(-width / 2.0, y), (width / 2.0, y)])).collect(),
            0.3,
            1.5,
        );
        let file = worlds::of(board.theme).cast.as_ref().and_then(|cast| cast.tokens.get(first + index));
        for turn in [1.0, -1.0] {
            let mut side = pen.at(Point::ZERO, turn).with(worlds::palette(board));
            let mut side = side.at((0.0, face / 2.0), 0.82 * face);
            match file {
                Some(file) => {
                    let picture = Clipart::new(file, worlds::seed(board));
                    picture.draw(&mut side.within(centred(picture.bounds)));
                }
                None => {
                    let picture = TextLine::plain(&animal.to_string(), Style::Regular);
                    side.within(centred(picture.ink)).fill(&picture.outline(), BLACK);
                }
            }
        }
    }
}

/// Fits a box into a unit square about the origin.
fn centred(area: Rect) -> Affine {
    Affine::scale(area.size().max_side().recip()) * Affine::translate(-area.center().to_vec2())
}
