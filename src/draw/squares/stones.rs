//! The stepping stones of a trail, and the road under them.

use kurbo::{Affine, BezPath, Point};

use super::field::Field;
use super::track::Track;
use crate::draw::art::Disc;
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::model::Square;
use crate::scene::BLACK;
use crate::scene::geometry::{blob, curve, frame, heading, length, polygon, sin};

pub const RADIUS: f64 = 0.5;
const RIM: f64 = 0.033;
/// How much of a stone's side shows below it.
const THICKNESS: f64 = 0.06;
const ROAD: f64 = 0.44;

pub fn draw(pen: &mut Pen, track: &Track, tint_of: &dyn Fn(Square) -> Tint) {
    let first = track.square(0).center();
    let road = track.path.road.iter().skip_while(|&&point| length(point - first) > 0.3);
    pen.tube(&curve(road.step_by(2).copied()), ROAD, 0.02, Tint::Road);
    for (square, centre) in track.stones() {
        let stone = Affine::translate(centre.to_vec2()) * pebble(square);
        pen.tinted(&(Affine::translate((0.0, THICKNESS)) * &stone), Tint::Stone, 0.024);
        pen.tinted(&stone, tint_of(square), RIM);
    }
}

/// No two are quite alike.
fn pebble(square: Square) -> BezPath {
    const CORNERS: usize = 10;
    /// A blob lies this much inside the points that pull it.
    const PULL: f64 = 1.068;
    let corner = |index: usize| {
        let degrees = 360.0 * index as f64 / CORNERS as f64;
        let wobble = 0.024 * sin(3.0 * degrees.to_radians() + 2.4 * square as f64);
        (PULL * RADIUS * (1.0 + wobble) * heading(degrees)).into()
    };
    blob(&(0..CORNERS).map(corner).collect::<Vec<_>>())
}

/// The middle of the road between each stone and the next, and the way that it runs there.
pub fn gaps(track: &Track) -> impl Iterator<Item = Affine> {
    track.stones().filter_map(|(square, centre)| {
        let way = track.onward(square)?;
        let chord = centre.midpoint(track.path.centre(square + 1));
        let road = track.path.road.iter().min_by(|a, b| length(**a - chord).total_cmp(&length(**b - chord)))?;
        Some(frame(chord + way.turn_90() * (*road - chord).dot(way.turn_90()), way))
    })
}

/// An arrowhead that points right. It is notched, as a plain triangle points three ways.
pub fn dart() -> BezPath {
    polygon([(0.08, 0.0), (-0.07, 0.115), (-0.03, 0.0), (-0.07, -0.115)])
}

/// A dart in every gap.
pub fn draw_darts(pen: &mut Pen, track: &Track, jumps: &Field) {
    let dart = dart();
    for gap in gaps(track) {
        if jumps.at(gap * Point::ZERO) < 0.12 {
            pen.halo(&(gap * &dart), 0.025);
        }
        pen.fill(&(gap * &dart), BLACK);
    }
}

/// Notes the rims and the road.
pub fn block(track: &Track, room: &mut Field) {
    track.stones().for_each(|(_, centre)| room.block_ring(Disc { centre, radius: RADIUS + 0.025 }, 0.045));
    gaps(track).for_each(|gap| room.block_disc(Disc { centre: gap * Point::ZERO, radius: 0.2 }));
}
