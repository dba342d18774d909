//! A dinosaur's long neck, to climb from its back to its head.

use kurbo::Vec2;

use super::parts::{CLEAR, EDGE, Standing, chevrons, facing, size, strip};
use crate::draw::art::stance::Stance;
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::scene::Colour;
use crate::scene::geometry::ease;

/// As in its pictures.
const SKIN: Tint = Tint::Own(Colour::hex(0xa5d8f5));

pub fn draw(pen: &mut Pen, stance: &Stance) {
    let spine = stance.spine;
    let size = size(spine);
    let [shoulders, skull] = [0.06, spine.length() - 0.03];
    let body = Standing::new(include_str!("neck-body.svg"), stance, spine.at(shoulders));
    let head = Standing::new(
        include_str!("neck-head.svg"),
        stance,
        spine.at(skull) - Vec2::new(0.05 * size * facing(spine), 0.0),
    );
    let half = |at: f64| size * (0.06 + 0.022 * ease(1.0 - at / spine.length()));
    let neck = |from, to, less: f64| strip(spine, [from, to], |at| half(at) - less, |at| less - half(at));
    let whole = neck(shoulders, skull, 0.0);

    pen.halo(&whole, CLEAR);
    body.halo(pen);
    head.halo(pen);
    pen.tinted(&whole, SKIN, EDGE);
    body.draw(pen);
    // No line may cross the neck where it leaves the body.
    pen.fill(&neck(shoulders + 0.05 * size, shoulders + 0.3 * size, pen.width(EDGE) / 2.0), pen.colour_of(SKIN));
    pen.line(&chevrons(spine, [0.34 * size, skull - 0.22 * size], 0.17, 0.036 * size), 0.02);
    head.draw(pen);
}
