//! The little things in a sky and on a ground. Each fits a circle of radius 1 about the origin.

use kurbo::{Point, Vec2};

use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::scene::geometry::{arc, arc_on, circle, closed, curve, ellipse, frame, heading, polyline};

/// Draws one, with lines of a width.
pub type Detail = fn(&mut Pen, f64);

pub fn cloud(pen: &mut Pen, line: f64) {
    let mut outline = arc((-0.68, 0.12), 0.28, 90.0, 275.0);
    arc_on(&mut outline, Point::new(-0.24, -0.14), 0.42, 183.0, 340.0);
    arc_on(&mut outline, Point::new(0.34, -0.06), 0.29, 232.0, 352.0);
    arc_on(&mut outline, Point::new(0.7, 0.15), 0.25, 256.0, 450.0);
    pen.outlined(&closed(outline), line);
}

pub fn bubble(pen: &mut Pen, line: f64) {
    pen.outlined(&circle(Point::ZERO, 0.9), line);
    pen.line(&arc(Point::ZERO, 0.5, 200.0, 260.0), line);
}

pub fn twinkle(pen: &mut Pen, line: f64) {
    let mut outline = polyline([(1.0, 0.0)]);
    for degrees in [90.0, 180.0, 270.0, 360.0] {
        outline.quad_to((0.22 * heading(degrees - 45.0)).to_point(), heading(degrees).to_point());
    }
    pen.tinted(&closed(outline), Tint::Goal, line);
}

pub fn snowflake(pen: &mut Pen, line: f64) {
    let arm = [polyline([(0.0, 0.0), (1.0, 0.0)]), polyline([(0.82, -0.24), (0.56, 0.0), (0.82, 0.24)])];
    let turned =
        |sixth: i32| arm.clone().map(|part| frame(Point::ZERO, heading(60.0 * f64::from(sixth) + 30.0)) * part);
    pen.line(&(0..6).flat_map(turned).flatten().collect(), line);
}

pub fn tuft(pen: &mut Pen, line: f64) {
    let blade = |lean: f64| {
        let root = Point::new(0.3 * lean, 0.6);
        curve([root, root + Vec2::new(0.15 * lean, -0.55), root + Vec2::new(0.55 * lean, 0.35 * lean.abs() - 1.3)])
    };
    pen.line(&[-1.0, 0.0, 1.0].into_iter().flat_map(blade).collect(), line);
}

pub fn pebbles(pen: &mut Pen, line: f64) {
    pen.tinted(&ellipse((-0.35, 0.0), 0.6, 0.38), Tint::Stone, line);
    pen.outlined(&ellipse((0.6, 0.2), 0.34, 0.22), line);
}

pub fn crater(pen: &mut Pen, line: f64) {
    pen.tinted(&ellipse(Point::ZERO, 0.95, 0.36), Tint::Stone, line);
    pen.line(&curve([(-0.68, 0.1), (0.0, -0.1), (0.68, 0.1)]), line);
}
