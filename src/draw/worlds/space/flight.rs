//! Rockets and comets. Each sets off from the square that is landed on, and its course leads to the square reached.
//! As with the signs, a white arrow goes on and a black one goes back.

use kurbo::{BezPath, Point};

use crate::draw::art::{Clipart, Figure, Gait, HALO, Stance};
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::scene::geometry::{Spine, circle, closed, curve, curve_on, frame, polygon, polyline, spaced, unit};
use crate::scene::{BLACK, Colour};

pub const ROCKET: Figure = Figure { gait: Gait::Flying, reach: 0.09, draw: rocket };
pub const COMET: Figure = Figure { gait: Gait::Flying, reach: 0.08, draw: comet };

/// On a short jump a figure shrinks, to leave room for its course.
fn size(spine: &Spine) -> f64 {
    (spine.length() / 1.25).clamp(0.6, 1.0)
}

fn rocket(pen: &mut Pen, &Stance { spine, variety, .. }: &Stance) {
    const HALF: f64 = 0.05;
    let length = spine.length();
    let size = size(spine);
    let neck = length - 0.14;
    let side = |offset: f64| spaced(0.4 * size, neck, 0.15).map(move |distance| spine.beside(distance, offset));
    let mut course = curve(side(HALF));
    [spine.beside(neck, 0.135), spine.at(length + 0.07), spine.beside(neck, -0.135)]
        .into_iter()
        .for_each(|corner| course.line_to(corner));
    curve_on(&mut course, &side(-HALF).rev().collect::<Vec<_>>());
    let course = closed(course);
    pen.halo(&course, HALO + 0.012);
    pen.tinted(&course, Tint::Up, 0.024);
    let chevron = |at: f64| polyline([spine.beside(at - 0.05, HALF), spine.at(at), spine.beside(at - 0.05, -HALF)]);
    pen.line(&spaced(0.5 * size, neck, 0.15).flat_map(chevron).collect(), 0.018);

    let middle = 0.26 * size;
    let along = unit(spine.at(0.6 * size) - spine.at(0.0));
    let rocket = Clipart::new(include_str!("rocket.svg"), variety as u64);
    let mut pen = pen.within(frame(spine.at(middle), 0.034 * size * along));
    rocket.halo(&mut pen, 1.2);
    rocket.draw(&mut pen);
}

fn comet(pen: &mut Pen, &Stance { spine, variety, .. }: &Stance) {
    let length = spine.length();
    let size = size(spine);
    let rock_at = 0.34 * size;
    let beads: BezPath =
        spaced(rock_at + 0.14, length - 0.2, 0.125).flat_map(|distance| circle(spine.at(distance), 0.036)).collect();
    let dart = polygon([(0.07, 0.0), (-0.18, 0.125), (-0.11, 0.0), (-0.18, -0.125)]);
    let dart = frame(spine.at(length), spine.direction(length - 0.1)) * dart;
    pen.rub_out(&curve(spaced(rock_at, length, 0.15).map(|distance| spine.at(distance))), 0.036 + HALO);
    pen.halo(&dart, HALO);
    pen.fill(&beads, BLACK);
    pen.fill(&dart, BLACK);

    let behind = frame(spine.at(rock_at), 0.2 * size * unit(spine.at(0.0) - spine.at(rock_at)));
    pen.halo(&(behind * flames(1.0)), HALO + 0.012);
    pen.tinted(&(behind * flames(1.0)), Tint::Own(Colour::hex(0xfbe877)), 0.022);
    pen.tinted(&(behind * flames(0.7)), Tint::Down, 0.016);
    let rock = Clipart::new(include_str!("comet.svg"), variety as u64);
    let mut pen = pen.at(spine.at(rock_at), 0.027 * size);
    pen.halo(&circle(Point::ZERO, 7.0), 0.5);
    rock.draw(&mut pen);
}

/// Three tongues that stream along the x axis, from a rock of radius 1 at the origin.
fn flames(size: f64) -> BezPath {
    let at = |x: f64, y: f64| Point::new(size * x, size * y);
    let mut path = polyline([at(0.0, -1.02)]);
    path.quad_to(at(0.9, -1.12), at(1.75, -0.72));
    path.quad_to(at(1.45, -0.62), at(1.3, -0.42));
    path.quad_to(at(1.9, -0.35), at(2.3, 0.0));
    path.quad_to(at(1.9, 0.35), at(1.3, 0.42));
    path.quad_to(at(1.45, 0.62), at(1.75, 0.72));
    path.quad_to(at(0.9, 1.12), at(0.0, 1.02));
    closed(path)
}
