//! A rainbow, which rises from a cloud.

use super::parts::{CLEAR, EDGE, Standing, arrow, size, strip};
use crate::draw::art::stance::Stance;
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::scene::Colour;
use crate::scene::geometry::{curve, polyline, spaced};

const BANDS: [u32; 4] = [0xf7a6b4, 0xfbe877, 0xa9e0c4, 0xa5d8f5];

pub fn draw(pen: &mut Pen, stance: &Stance) {
    let spine = stance.spine;
    let half = 0.11 * size(spine);
    let cloud = Standing::new(include_str!("rainbow-foot.svg"), stance, spine.at(0.06));
    let whole = arrow(spine, 0.08, half);
    pen.halo(&whole, CLEAR);
    cloud.halo(pen);
    pen.fill(&whole, pen.colour_of(Tint::Own(Colour::hex(0xd9d4ee))));
    // Red is on top, as in the sky.
    let over = if spine.direction(spine.length() / 2.0).x < 0.0 { half } else { -half };
    for (index, colour) in (0..).zip(BANDS) {
        let edge = |index: i32| move |_: f64| over * (1.0 - f64::from(index) / 2.0);
        let band = strip(spine, [0.08, spine.length() - 0.14], edge(index), edge(index + 1));
        pen.wash(&band, Tint::Own(Colour::hex(colour)));
        // In colour the bands need no lines, and a little rainbow has room for only one.
        if !pen.is_in_colour() && index > 0 && (index == 2 || half * pen.millimetres() > 1.6) {
            pen.line(
                &curve(spaced(0.08, spine.length() - 0.14, 0.09).map(|at| spine.beside(at, edge(index)(at)))),
                0.012,
            );
        }
    }
    pen.line(&polyline([half, -half].map(|side| spine.beside(spine.length() - 0.14, side))), 0.012);
    pen.line(&whole, EDGE);
    cloud.draw(pen);
}
