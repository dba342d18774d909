//! Rockets and cable cars. Each sets off from the square that is landed on, and its course leads to the square reached.

use kurbo::{BezPath, Vec2};

use super::parts::{CLEAR, EDGE, Standing, arrow, chevrons, places, size};
use crate::draw::art::clipart::{Art, Clipart};
use crate::draw::art::stance::Stance;
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::scene::geometry::{circle, frame, polyline, unit};

pub fn rocket(pen: &mut Pen, &Stance { spine, variety, .. }: &Stance) {
    const HALF: f64 = 0.05;
    let size = size(spine);
    let course = arrow(spine, 0.4 * size, HALF);
    pen.halo(&course, CLEAR);
    pen.tinted(&course, Tint::Up, EDGE);
    pen.line(&chevrons(spine, [0.5 * size, spine.length() - 0.14], 0.15, HALF), 0.018);

    let along = unit(spine.at(0.6 * size) - spine.at(0.0));
    let rocket = Clipart::new(&Art::BuiltIn(include_str!("rocket.svg")), variety as u64);
    let mut pen = pen.within(frame(spine.at(0.26 * size), 0.034 * size * along));
    rocket.halo(&mut pen, 1.2);
    rocket.draw(&mut pen);
}

pub fn cable_car(pen: &mut Pen, stance: &Stance) {
    const ARM: f64 = 0.085;
    let spine = stance.spine;
    let hook = 0.16 * size(spine);
    let car = Standing::new(include_str!("lift-car.svg"), stance, spine.at(0.06) + Vec2::new(0.0, hook / 2.0));
    let cable = arrow(spine, 0.0, 0.026);
    let pulleys = || places(0.55, spine.length() - 0.4, 0.5);
    let arms: BezPath = pulleys().flat_map(|at| polyline([spine.beside(at, ARM), spine.beside(at, -ARM)])).collect();
    pen.halo(&cable, CLEAR);
    pen.rub_out(&arms, CLEAR + 0.03);
    car.halo(pen);
    pen.line(&arms, 0.035);
    pen.tinted(&cable, Tint::Up, EDGE);
    let wheels = pulleys().flat_map(|at| [ARM, -ARM].map(|side| circle(spine.beside(at, side), 0.032))).flatten();
    pen.tinted(&wheels.collect(), Tint::Goal, 0.018);
    car.draw(pen);
}
