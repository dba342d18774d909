//! A ladder.

use kurbo::BezPath;

use super::room::HALO;
use super::stance::Stance;
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::scene::geometry::{closed, curve, curve_on, polyline, spaced};

/// From the middle to each rail, and to the outside of it.
const HALF: f64 = 0.088;
pub const REACH: f64 = HALF + 0.038;

pub fn draw(pen: &mut Pen, &Stance { spine, .. }: &Stance) {
    let along = spaced(0.0, spine.length(), 0.4);
    let [left, mut right] =
        [HALF, -HALF].map(|side| along.clone().map(|distance| spine.beside(distance, side)).collect::<Vec<_>>());
    right.reverse();
    let mut outline = BezPath::new();
    curve_on(&mut outline, &left);
    curve_on(&mut outline, &right);
    pen.halo(&closed(outline), REACH - HALF + HALO);
    let rung = |distance| polyline([spine.beside(distance, HALF), spine.beside(distance, -HALF)]);
    pen.line(&spaced(0.11, spine.length() - 0.11, 0.175).flat_map(rung).collect(), 0.028);
    pen.tube(&curve(left).into_iter().chain(curve(right)).collect(), 0.058, 0.018, Tint::Up);
}
