//! A dragon, with spikes down its back and a point on its tail.

use kurbo::{Affine, BezPath};

use super::parts::{CLEAR, darts, places};
use crate::draw::art::clipart::{Art, Clipart};
use crate::draw::art::snake;
use crate::draw::art::stance::Stance;
use crate::draw::tools::palette::{SHADES, Tint};
use crate::draw::tools::pen::Pen;
use crate::scene::Colour;
use crate::scene::geometry::{circle, closed, polygon, polyline};

/// As in its picture.
const SCALES: Tint = Tint::Own(Colour::hex(0xf6b04e));
/// Dragons that touch differ in these.
const SPIKES: [u32; SHADES] = [0xb9a7e6, 0x6cc7a4, 0xee9bbd, 0xa5d8f5];
/// Fits the file's head where a snake's would be.
const HEAD: Affine = Affine::new([0.035, 0.0, 0.0, 0.035, -0.02, 0.02]);

pub fn draw(pen: &mut Pen, &Stance { spine, top, variety, .. }: &Stance) {
    let length = spine.length();
    // The back is on the side away from the face.
    let back = top.determinant().signum();
    let on_skin = |at: f64, across: f64, out: f64| spine.beside(at, back * (across * snake::girth(at, length) + out));
    let spike =
        |at: f64| polygon([on_skin(at - 0.06, 0.8, 0.0), on_skin(at + 0.03, 1.0, 0.07), on_skin(at + 0.06, 0.8, 0.0)]);
    let mut spikes: BezPath = places(0.26, length - 0.22, 0.14).flat_map(spike).collect();
    spikes.extend(darts(spine, [length - 0.02; 2], 1.0, 0.085));
    let scale = |at: f64| {
        if variety % 2 == 1 {
            return circle(spine.at(at), 0.35 * snake::girth(at, length));
        }
        let mut scale = polyline([on_skin(at, -0.55, 0.0)]);
        scale.quad_to(on_skin(at + 0.09, 0.0, 0.0), on_skin(at, 0.55, 0.0));
        scale
    };
    let body = snake::body(spine);
    let head = Clipart::new(&Art::BuiltIn(include_str!("dragon-head.svg")), variety as u64);
    let shoulder = (0.3 * length).min(0.5);
    let at = |along: f64, out: f64| {
        spine.at(shoulder) + along * spine.direction(shoulder) + back * out * spine.direction(shoulder).turn_90()
    };
    let mut wing = polyline([at(-0.04, 0.0), at(-0.06, 0.2)]);
    wing.quad_to(at(0.1, 0.25), at(0.22, 0.2));
    wing.quad_to(at(0.12, 0.17), at(0.17, 0.11));
    wing.quad_to(at(0.08, 0.1), at(0.1, 0.02));
    let wing = closed(wing);

    [&spikes, &body, &wing].into_iter().for_each(|part| pen.halo(part, CLEAR));
    head.halo(&mut pen.within(top * HEAD), 1.2);
    let tint = Tint::Own(Colour::hex(SPIKES[pen.shade()]));
    pen.tinted(&spikes, tint, 0.02);
    pen.tinted(&body, SCALES, 0.027);
    pen.line(&places(0.3, length - 0.3, 0.13).flat_map(scale).collect(), 0.016);
    pen.tinted(&wing, tint, 0.022);
    pen.line(&polyline([at(0.17, 0.11), at(-0.06, 0.2), at(0.1, 0.02)]), 0.014);
    head.draw(&mut pen.within(top * HEAD));
}
