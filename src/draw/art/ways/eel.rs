//! A moray eel: spotted, with a fin down its back and round its tail.

use kurbo::{Affine, BezPath};

use crate::draw::art::clipart::{Art, Clipart};
use crate::draw::art::room::HALO;
use crate::draw::art::snake;
use crate::draw::art::stance::Stance;
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::scene::geometry::{circle, closed, curve_on, ease, polyline, spaced};
use crate::scene::{BLACK, Colour};

const FIN: f64 = 0.062;
const FIN_TINT: Tint = Tint::Own(Colour::hex(0xfbe877));
/// Fits the file's head where a snake's would be.
const HEAD: Affine = Affine::new([0.044, 0.0, 0.0, 0.044, 0.015, -0.01]);

pub fn draw(pen: &mut Pen, &Stance { spine, top, variety, .. }: &Stance) {
    let length = spine.length();
    // The back is on the side away from the face.
    let back = top.determinant().signum();
    let girth = |distance| snake::girth(distance, length);
    let crest = |distance: f64| back * (girth(distance) + FIN * ease(distance / 0.3));
    let keel = |distance: f64| -back * (girth(distance) + FIN * ease((distance - length + 0.55) / 0.4));
    let along = spaced(0.0, length, 0.1);
    let mut fin = BezPath::new();
    curve_on(&mut fin, &along.clone().map(|distance| spine.beside(distance, crest(distance))).collect::<Vec<_>>());
    let [crest_end, keel_end] = [crest(length), keel(length)];
    fin.curve_to(
        spine.beside(length + 0.1, crest_end),
        spine.beside(length + 0.1, keel_end),
        spine.beside(length, keel_end),
    );
    curve_on(&mut fin, &along.rev().map(|distance| spine.beside(distance, keel(distance))).collect::<Vec<_>>());
    let fin = closed(fin);
    let head = Clipart::new(&Art::BuiltIn(include_str!("eel.svg")), variety as u64);

    pen.halo(&fin, HALO + 0.012);
    head.halo(&mut pen.within(top * HEAD), 1.0);
    pen.tinted(&fin, FIN_TINT, 0.02);
    let ray = |distance: f64, edge: f64| polyline([spine.at(distance - 0.04), spine.beside(distance, edge)]);
    pen.line(
        &spaced(0.3, length, 0.1).flat_map(|at| [ray(at, crest(at)), ray(at, keel(at))]).flatten().collect(),
        0.012,
    );
    pen.tinted(&snake::body(spine), Tint::Down, 0.027);
    let spot = |(index, distance): (usize, f64)| {
        let (across, size) = [(0.35, 0.34), (-0.4, 0.22), (0.15, 0.18), (-0.3, 0.36)][(index + variety) % 4];
        circle(spine.beside(distance, across * girth(distance)), size * girth(distance))
    };
    pen.fill(&spaced(0.3, length - 0.15, 0.11).enumerate().flat_map(spot).collect(), BLACK);
    head.draw(&mut pen.within(top * HEAD));
}
