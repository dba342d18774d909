//! A tall sunflower, whose leaves are the steps from its pot to its face.

use kurbo::{BezPath, Vec2};

use super::parts::{CLEAR, Standing, places, size};
use crate::draw::art::stance::Stance;
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::scene::Colour;
use crate::scene::geometry::{closed, curve, frame, polyline, spaced, unit};

const STALK: Tint = Tint::Own(Colour::hex(0x6cc7a4));
const LEAF: Tint = Tint::Own(Colour::hex(0xc8e68e));

pub fn draw(pen: &mut Pen, stance: &Stance) {
    let spine = stance.spine;
    let top = spine.length() - 0.06;
    let pot = Standing::new(include_str!("sunflower-pot.svg"), stance, spine.at(0.02));
    let flower = Standing::new(include_str!("sunflower-head.svg"), stance, spine.at(top));
    let stalk = curve(spaced(0.02, top, 0.15).map(|at| spine.at(at)));
    let mut leaf = polyline([(0.0, 0.0)]);
    leaf.curve_to((0.25, 0.5), (0.7, 0.3), (1.0, 0.0));
    leaf.curve_to((0.7, -0.3), (0.25, -0.5), (0.0, 0.0));
    let leaf = closed(leaf);
    let sprout = |(index, at): (usize, f64)| {
        let side = if (index + stance.variety).is_multiple_of(2) { 1.0 } else { -1.0 };
        let way: Vec2 = unit(0.85 * spine.direction(at) + side * spine.direction(at).turn_90());
        frame(spine.at(at), 0.2 * size(spine) * way) * &leaf
    };
    let leaves: BezPath = places(0.16, top - 0.28 * size(spine), 0.15).enumerate().flat_map(sprout).collect();

    pen.rub_out(&stalk, CLEAR + 0.025);
    pen.halo(&leaves, CLEAR);
    pot.halo(pen);
    flower.halo(pen);
    pen.tinted(&leaves, LEAF, 0.02);
    pen.tube(&stalk, 0.052, 0.02, STALK);
    pot.draw(pen);
    flower.draw(pen);
}
