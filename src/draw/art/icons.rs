//! Small pictures. Each fits a circle of radius 1 about the origin, unless it says otherwise.

use kurbo::{Point, Rect};

use super::motifs;
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::scene::geometry::{arc, circle, closed, curve, curve_on, frame, heading, polyline, rounded, sin, spaced};
use crate::scene::{BLACK, Style};

/// The smiling star that marks the finish.
pub fn star(pen: &mut Pen) {
    pen.halo(&motifs::star(), 0.14);
    pen.tinted(&motifs::star(), Tint::Goal, 0.1);
    pen.dot((-0.17, -0.08), 0.068);
    pen.dot((0.17, -0.08), 0.068);
    pen.line(&arc((0.0, 0.04), 0.24, 30.0, 150.0), 0.07);
}

/// A chequered flag, 1.2 tall, whose pole stands on the origin.
pub fn flag(pen: &mut Pen) {
    let cloth = |across: f64, down: f64| {
        Point::new(0.78 * across, -1.05 + 0.5 * down + 0.05 * sin(across * std::f64::consts::TAU))
    };
    let patch = |area: Rect| {
        let mut path = curve(spaced(area.x0, area.x1, 0.08).map(|across| cloth(across, area.y0)));
        curve_on(&mut path, &spaced(area.x1, area.x0, 0.08).map(|across| cloth(across, area.y1)).collect::<Vec<_>>());
        closed(path)
    };
    let dark = (0..12).map(|index| (f64::from(index / 3), f64::from(index % 3))).step_by(2);
    pen.fill(
        &dark.flat_map(|(x, y)| patch(Rect::new(x / 4.0, y / 3.0, (x + 1.0) / 4.0, (y + 1.0) / 3.0))).collect(),
        BLACK,
    );
    pen.line(&patch(Rect::new(0.0, 0.0, 1.0, 1.0)), 0.022);
    pen.line(&polyline([(0.0, 0.0), (0.0, -1.12)]), 0.04);
    pen.outlined(&circle((0.0, -1.15), 0.045), 0.022);
}

/// A face of a die, within a square from −1 to 1: spots that can be counted, or else the number.
pub fn face(pen: &mut Pen, number: usize) {
    // An Arabic zero is a dot, and would be counted as one spot.
    if number == 0 && pen.words().number(0) == "٠" {
        return;
    }
    if !(1..=9).contains(&number) {
        return pen.write(&pen.words().number(number), (0.0, 0.36), 1.0, Style::Bold, 0.5);
    }
    let pairs = [(0.5, -0.5), (0.5, 0.5), (0.5, 0.0), (0.0, 0.5)];
    for &(x, y) in &pairs[..number / 2] {
        pen.dot((x, y), 0.18);
        pen.dot((-x, -y), 0.18);
    }
    if number % 2 == 1 {
        pen.dot(Point::ZERO, 0.18);
    }
}

pub fn die(pen: &mut Pen, number: usize) {
    let tilt = if (1..=9).contains(&number) { -12.0 } else { 0.0 };
    let mut pen = pen.within(frame(Point::ZERO, 0.66 * heading(tilt)));
    pen.outlined(&rounded(Rect::new(-1.0, -1.0, 1.0, 1.0), 0.35), 0.11);
    face(&mut pen, number);
}
