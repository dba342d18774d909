//! Small pictures. Each fits a circle of radius 1 about the origin, unless it says otherwise.

use kurbo::{BezPath, Point, Rect};

use super::{Figure, slide, snake, top_frame};
use crate::draw::pen::Pen;
use crate::scene::geometry::{
    Spine, arc, circle, closed, curve, curve_on, frame, heading, polygon, polyline, rounded, sin, spaced,
};
use crate::scene::{BLACK, Style};

pub fn star_shape() -> BezPath {
    polygon(
        (0..10).map(|corner| {
            (heading(36.0 * f64::from(corner) - 90.0) * if corner % 2 == 0 { 1.0 } else { 0.53 }).to_point()
        }),
    )
}

pub fn heart() -> BezPath {
    let mut path = polyline([(0.0, 0.9)]);
    path.curve_to((-1.7, -0.3), (-0.6, -1.3), (0.0, -0.45));
    path.curve_to((0.6, -1.3), (1.7, -0.3), (0.0, 0.9));
    closed(path)
}

/// The smiling star that marks the finish.
pub fn star(pen: &mut Pen) {
    pen.halo(&star_shape(), 0.14);
    pen.outlined(&star_shape(), 0.1);
    pen.dot((-0.17, -0.08), 0.068);
    pen.dot((0.17, -0.08), 0.068);
    pen.line(&arc((0.0, 0.04), 0.24, 30.0, 150.0), 0.07);
}

/// The mark for missing a turn.
pub fn hourglass(pen: &mut Pen) {
    let side = |x: f64| {
        [(0.5, -0.8), (0.42, -0.38), (0.08, 0.0), (0.42, 0.38), (0.5, 0.8)].map(|(out, y)| Point::new(out * x, y * x))
    };
    let mut glass = curve(side(1.0));
    curve_on(&mut glass, &side(-1.0));
    pen.halo(&rounded(Rect::new(-0.62, -0.85, 0.62, 0.85), 0.1), 0.14);
    pen.outlined(&closed(glass), 0.09);
    pen.fill(&polygon([(-0.3, -0.38), (0.3, -0.38), (0.0, -0.05)]), BLACK);
    pen.fill(&polygon([(-0.42, 0.78), (0.0, 0.4), (0.42, 0.78)]), BLACK);
    pen.line(&[-0.82, 0.82].into_iter().flat_map(|y| polyline([(-0.6, y), (0.6, y)])).collect(), 0.17);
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
    if !(1..=9).contains(&number) {
        return pen.write(&number.to_string(), (0.0, 0.36), 1.0, Style::Bold, 0.5);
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

/// A little ladder, snake or slide, for the rules.
pub fn figure(pen: &mut Pen, figure: Figure) {
    let (at, start, rest): (_, &[Point], &[(f64, f64)]) = match figure {
        Figure::Ladder => ((0.0, 0.0), &[], &[(-0.2, 0.4), (0.2, -0.4)]),
        Figure::Snake => (
            (0.33, -0.22),
            &snake::NECK,
            &[(0.24, 0.14), (0.2, 0.42), (-0.12, 0.38), (-0.3, 0.1), (-0.5, 0.4), (-0.7, 0.3)],
        ),
        Figure::Slide => ((-0.35, -0.08), &slide::LIP, &[(0.1, 0.22), (0.3, 0.27), (0.6, 0.28)]),
    };
    let top = top_frame(at.into(), 1.0, 0.0);
    let controls: Vec<Point> =
        start.iter().map(|&point| top * point).chain(rest.iter().map(|&point| point.into())).collect();
    figure.draw(&mut pen.at(Point::ZERO, 2.1), &Spine::new(&controls, 16), top, 0, true);
}
