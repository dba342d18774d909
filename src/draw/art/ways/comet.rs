//! A comet. As with a snake, its head is on the square that is landed on, and its tail leads down.

use kurbo::{BezPath, Vec2};

use super::parts::{CLEAR, EDGE, Standing, darts, places, size, strip};
use crate::draw::art::motifs;
use crate::draw::art::stance::Stance;
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::scene::BLACK;
use crate::scene::geometry::{closed, frame, heading, polygon, polyline, spaced};

pub fn draw(pen: &mut Pen, stance: &Stance) {
    let spine = stance.spine;
    let size = size(spine);
    let [head, tip] = [0.13 * size, spine.length() - 0.1];
    let half = |at: f64| {
        let left = ((tip - at) / (tip - head)).clamp(0.0, 1.0);
        0.03 + left * (0.06 + 0.08 * size * left)
    };
    // Each edge is a row of flames, which lick away from the head.
    let flames = Vec::from_iter(spaced(head, tip, 0.27));
    let mut tail = polyline([spine.beside(head, half(head))]);
    for pair in flames.windows(2) {
        let [middle, to] = [f64::midpoint(pair[0], pair[1]), pair[1]];
        tail.quad_to(spine.beside(middle, half(middle)), spine.beside(to + 0.04, 1.25 * half(to)));
        tail.line_to(spine.beside(to, 0.75 * half(to)));
    }
    for pair in flames.windows(2).rev() {
        let [from, middle, to] = [pair[0], f64::midpoint(pair[0], pair[1]), pair[1]];
        tail.line_to(spine.beside(to, -0.75 * half(to)));
        tail.line_to(spine.beside(to + 0.04, -1.25 * half(to)));
        tail.quad_to(spine.beside(middle, -half(middle)), spine.beside(from, -0.75 * half(from)));
    }
    let tail = closed(tail);
    let ray = |corner: i32| if corner % 2 == 0 { 0.235 } else { 0.185 } * size * heading(15.0 * f64::from(corner));
    let glow = polygon((0..24).map(|corner| spine.at(head) + ray(corner)));
    let dart = darts(spine, [tip + 0.05; 2], 1.0, 0.115);

    [&tail, &glow, &dart].into_iter().for_each(|part| pen.halo(part, CLEAR));
    pen.tinted(&glow, Tint::Down, EDGE);
    pen.tinted(&tail, Tint::Down, EDGE);
    let core_end = head + 0.8 * (tip - head);
    let core = |at: f64| 0.62 * half(at) * ((core_end - at) / 0.45).min(1.0);
    pen.tinted(&strip(spine, [head, core_end], core, |at| -core(at)), Tint::Goal, 0.014);
    let spark = |at: f64| frame(spine.at(at), Vec2::new(0.7 * core(at), 0.0)) * motifs::star();
    pen.fill(&places(head + 0.3, core_end - 0.35, 0.24).flat_map(spark).collect::<BezPath>(), BLACK);
    pen.fill(&dart, BLACK);
    Standing::new(include_str!("comet.svg"), stance, spine.at(head)).draw(pen);
}
