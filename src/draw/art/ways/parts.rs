//! What several ways up and down are made of.

use kurbo::{Affine, BezPath, Point};

use crate::draw::art::clipart::{Art, Clipart};
use crate::draw::art::room::HALO;
use crate::draw::art::stance::Stance;
use crate::draw::tools::pen::Pen;
use crate::scene::geometry::{Spine, closed, curve, curve_on, polygon, polyline, spaced};

/// The pictures in this folder have 40 units to a square, face right, and have the jump's end at their origin.
const UNIT: f64 = 0.025;
pub const EDGE: f64 = 0.024;
pub const CLEAR: f64 = HALO + EDGE / 2.0;

/// On a short jump a picture shrinks, to leave room for the way itself.
pub fn size(spine: &Spine) -> f64 {
    (spine.length() / 1.25).clamp(0.7, 1.0)
}

/// 1 if the jump leads to the right, and otherwise −1.
pub fn facing(spine: &Spine) -> f64 {
    if spine.at(spine.length()).x < spine.at(0.0).x { -1.0 } else { 1.0 }
}

/// A picture that stands upright at one end of a jump, and looks the way that the jump leads.
pub struct Standing {
    picture: Clipart,
    frame: Affine,
}

impl Standing {
    pub fn new(file: &'static str, &Stance { spine, variety, .. }: &Stance, at: Point) -> Self {
        let unit = UNIT * size(spine);
        let frame = Affine::translate(at.to_vec2()) * Affine::scale_non_uniform(facing(spine) * unit, unit);
        Self { picture: Clipart::new(&Art::BuiltIn(file), variety as u64), frame }
    }

    pub fn halo(&self, pen: &mut Pen) {
        self.picture.halo(&mut pen.within(self.frame), CLEAR / UNIT);
    }

    pub fn draw(&self, pen: &mut Pen) {
        self.picture.draw(&mut pen.within(self.frame));
    }
}

/// The strip between two edges, each given as its offset from the spine at any distance along it.
pub fn strip(spine: &Spine, [from, to]: [f64; 2], one: impl Fn(f64) -> f64, other: impl Fn(f64) -> f64) -> BezPath {
    let along = spaced(from, to, 0.09);
    let mut strip = curve(along.clone().map(|at| spine.beside(at, one(at))));
    curve_on(&mut strip, &along.rev().map(|at| spine.beside(at, other(at))).collect::<Vec<_>>());
    closed(strip)
}

/// A band that ends in an arrowhead, a little past the end of the spine.
pub fn arrow(spine: &Spine, from: f64, half: f64) -> BezPath {
    let neck = spine.length() - 0.14;
    let side = |offset: f64| spaced(from, neck, 0.15).map(move |distance| spine.beside(distance, offset));
    let mut arrow = curve(side(half));
    let barb = (half + 0.07).max(0.135);
    for corner in [spine.beside(neck, barb), spine.at(spine.length() + 0.07), spine.beside(neck, -barb)] {
        arrow.line_to(corner);
    }
    curve_on(&mut arrow, &side(-half).rev().collect::<Vec<_>>());
    closed(arrow)
}

/// Open marks that point the way, between two distances. There are none if those leave no room.
pub fn chevrons(spine: &Spine, [from, to]: [f64; 2], gap: f64, half: f64) -> BezPath {
    let chevron = |at: f64| polyline([spine.beside(at - half, half), spine.at(at), spine.beside(at - half, -half)]);
    places(from, to, gap).flat_map(chevron).collect()
}

/// Solid marks that point the way. As with the signs, what is black leads back.
pub fn darts(spine: &Spine, [from, to]: [f64; 2], gap: f64, half: f64) -> BezPath {
    let dart = |at: f64| {
        polygon([
            spine.at(at + half),
            spine.beside(at - half, half),
            spine.at(at - half / 2.0),
            spine.beside(at - half, -half),
        ])
    };
    places(from, to, gap).flat_map(dart).collect()
}

/// Distances exactly `gap` apart, in the middle of a stretch.
pub fn places(from: f64, to: f64, gap: f64) -> impl Iterator<Item = f64> {
    let count = ((to - from) / gap + 1.0).floor().max(0.0);
    let first = f64::midpoint(from, to) - (count - 1.0) * gap / 2.0;
    (0..count as usize).map(move |index| first + index as f64 * gap)
}
