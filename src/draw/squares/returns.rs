//! Where all rows run one way, a lane leads from the end of each back to the start of the next.

use kurbo::{BezPath, Point, Vec2};

use super::stones::dart;
use super::track::Track;
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::model::{PathKind, ROW_GAP, Square};
use crate::scene::BLACK;
use crate::scene::geometry::{arc_on, frame, polyline};

const WIDTH: f64 = 0.12;
/// From the side of a square to the middle of the lane.
const OUT: f64 = ROW_GAP - 0.04;
const BEND: f64 = 0.14;

/// They pass under the squares, so they are drawn first.
pub fn draw(pen: &mut Pen, track: &Track) {
    let ends = (1..track.last()).filter(|&square| track.path.kind == PathKind::Rows && track.turns_at(square));
    let (lanes, darts): (Vec<BezPath>, Vec<BezPath>) = ends.map(|square| lane(track, square)).unzip();
    pen.tube(&lanes.into_iter().flatten().collect(), WIDTH, 0.018, Tint::Road);
    pen.fill(&darts.into_iter().flatten().collect(), BLACK);
}

/// Its middle line, and the darts along it.
fn lane(track: &Track, square: Square) -> (BezPath, BezPath) {
    let [from, to] = [square, square + 1].map(|square| track.square(square).center());
    let (right, level, left) = (from.x + 0.5 + OUT, from.midpoint(to).y, to.x - 0.5 - OUT);
    let mut line = polyline([from]);
    arc_on(&mut line, Point::new(right - BEND, from.y - BEND), BEND, 90.0, 0.0);
    arc_on(&mut line, Point::new(right - BEND, level + BEND), BEND, 0.0, -90.0);
    arc_on(&mut line, Point::new(left + BEND, level - BEND), BEND, 90.0, 180.0);
    arc_on(&mut line, Point::new(left + BEND, to.y + BEND), BEND, 180.0, 270.0);
    line.line_to(to);
    let at_column = |column: usize| frame(Point::new(to.x + column as f64, level), Vec2::new(-0.7, 0.0)) * dart();
    (line, (0..=(from.x - to.x).round() as usize).flat_map(at_column).collect())
}
