//! The shapes of a matching game, and the sun that a team races. Each fits a circle of radius 1 about the origin.

use kurbo::{Affine, BezPath, Point, Rect};

use super::motifs;
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::scene::Colour;
use crate::scene::geometry::{arc, arc_on, circle, closed, frame, heading, polygon, polyline, rounded};

/// No shape is another one turned round, and none is a star, which marks the finish.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Circle,
    Square,
    Triangle,
    Heart,
    Cross,
    Moon,
}

const EDGE: f64 = 0.085;
pub const SUNSHINE: Colour = Colour::hex(0xffd84d);
const RAYS: Colour = Colour::hex(0xf9a03f);

impl Shape {
    const ALL: [Self; 6] = [Self::Circle, Self::Square, Self::Triangle, Self::Heart, Self::Cross, Self::Moon];

    /// What a square or a die's face shows, counting from 1, in a game with this many shapes.
    pub fn of(number: usize, shapes: usize) -> Self {
        Self::ALL[number.saturating_sub(1) % shapes.clamp(1, Self::ALL.len())]
    }

    /// Colours that a toddler can name. None is the sun's.
    pub fn colour(self) -> Colour {
        Colour::hex(match self {
            Self::Circle => 0xef5b50,
            Self::Square => 0x4fa3e8,
            Self::Triangle => 0x62c462,
            Self::Heart => 0xf9a1cb,
            Self::Cross => 0xf9963b,
            Self::Moon => 0xa583dc,
        })
    }

    pub fn outline(self) -> BezPath {
        match self {
            Self::Circle => circle(Point::ZERO, 0.82),
            Self::Square => rounded(Rect::new(-0.7, -0.7, 0.7, 0.7), 0.07),
            Self::Triangle => polygon([(0.0, -0.92), (0.82, 0.56), (-0.82, 0.56)]),
            Self::Heart => Affine::translate((0.0, -0.03)) * Affine::scale(1.03) * motifs::heart(),
            Self::Cross => polygon([0.0, 90.0, 180.0, 270.0].into_iter().flat_map(|turn| {
                [(0.3, -0.3), (0.88, -0.3), (0.88, 0.3)].map(|at| frame(Point::ZERO, heading(turn)) * Point::from(at))
            })),
            Self::Moon => {
                let mut path = arc((0.1, 0.0), 0.88, 50.0, 310.0);
                arc_on(&mut path, Point::new(0.62, 0.0), 0.676, 274.0, 86.0);
                frame(Point::ZERO, heading(-20.0)) * closed(path)
            }
        }
    }

    /// In black and white it is left to be coloured in.
    pub fn draw(self, pen: &mut Pen) {
        pen.tinted(&self.outline(), Tint::Own(self.colour()), EDGE);
    }
}

/// The rival. Its rays and its face tell it from the circle.
pub fn sun(pen: &mut Pen) {
    rays_and_smile(pen);
    pen.dot((-0.21, -0.12), 0.07);
    pen.dot((0.21, -0.12), 0.07);
}

/// The sun at the end of its way.
pub fn sleeping_sun(pen: &mut Pen) {
    rays_and_smile(pen);
    pen.line(&arc((-0.23, -0.17), 0.13, 20.0, 160.0), 0.055);
    pen.line(&arc((0.23, -0.17), 0.13, 20.0, 160.0), 0.055);
}

fn rays_and_smile(pen: &mut Pen) {
    let ray = |index: i32| {
        let at = |turn: f64, reach: f64| (reach * heading(36.0 * f64::from(index) + turn - 90.0)).to_point();
        let mut path = polyline([at(-16.0, 0.6)]);
        path.quad_to(at(-8.0, 0.85), at(0.0, 0.97));
        path.quad_to(at(8.0, 0.85), at(16.0, 0.6));
        closed(path)
    };
    pen.tinted(&(0..10).flat_map(ray).collect(), Tint::Own(RAYS), 0.05);
    pen.tinted(&circle(Point::ZERO, 0.63), Tint::Own(SUNSHINE), 0.06);
    pen.line(&arc((0.0, 0.04), 0.3, 30.0, 150.0), 0.06);
}
