//! The pictures. Lengths are fractions of a square's side, and y runs down.

pub mod icons;
pub mod ladder;
mod rider;
pub mod slide;
pub mod snake;

use kurbo::{Affine, Point};

use super::pen::Pen;
use crate::model::{Kind, Theme};
use crate::scene::geometry::{Spine, frame, heading};

/// The clear paper round a jump, which shows what passes over what.
const HALO: f64 = 0.032;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Figure {
    Ladder,
    Snake,
    Slide,
}

impl Figure {
    pub fn of(kind: Kind, theme: Theme) -> Self {
        match (kind, theme) {
            (Kind::Ladder, _) => Self::Ladder,
            (Kind::Snake, Theme::Snakes) => Self::Snake,
            (Kind::Snake, Theme::Slides) => Self::Slide,
        }
    }

    /// Half its width at a distance along a spine of this length.
    pub fn reach(self, distance: f64, length: f64) -> f64 {
        match self {
            Self::Ladder => ladder::REACH,
            Self::Snake => snake::girth(distance, length) + 0.02,
            Self::Slide => slide::REACH,
        }
    }

    /// `variety` picks a snake's pattern or a slide's rider.
    pub fn draw(self, pen: &mut Pen, spine: &Spine, top: Affine, variety: usize, has_room: bool) {
        match self {
            Self::Ladder => ladder::draw(pen, spine),
            Self::Snake => snake::draw(pen, spine, top, variety, has_room),
            Self::Slide => slide::draw(pen, spine, top, variety),
        }
    }
}

/// The frame of a snake's head or a slide's top, which are drawn facing right.
pub fn top_frame(at: Point, facing: f64, tilt: f64) -> Affine {
    frame(at, (1.0, 0.0).into()) * Affine::scale_non_uniform(facing, 1.0) * frame(Point::ZERO, heading(-tilt))
}

/// Some room that a picture takes up.
#[derive(Debug, Clone, Copy)]
pub struct Disc {
    pub centre: Point,
    pub radius: f64,
}

pub const fn disc(x: f64, y: f64, radius: f64) -> Disc {
    Disc { centre: Point::new(x, y), radius }
}
