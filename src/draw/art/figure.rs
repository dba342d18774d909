//! The picture of a jump.

use kurbo::{Affine, Point};

use super::stance::Stance;
use super::ways::{bubbles, chutes, comet, dragon, eel, lifts, neck, rainbow, sunflower};
use super::{ladder, slide, snake};
use crate::draw::tools::pen::Pen;
use crate::model::{Down, Up};
use crate::scene::geometry::{Spine, frame, heading};

/// How a figure lies on the board, which is all that finding it a route needs to know.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gait {
    /// All but straight.
    Stiff,
    /// In a gentle curve, from something big on its first square.
    Flying,
    /// From side to side, with its head upright.
    Wriggling,
    /// Downhill all the way, from a platform.
    Sliding,
}

#[derive(Debug, Clone, Copy)]
pub struct Figure {
    pub gait: Gait,
    /// Half its width. What wriggles is this much wider than a snake.
    pub reach: f64,
    /// The radius of a picture that stands upright at its start, and of one at its end. 0 where there is none.
    pub standing: [f64; 2],
    pub draw: fn(&mut Pen, &Stance),
}

impl Figure {
    pub fn up(kind: Up) -> Self {
        let (gait, reach, standing, draw): (_, _, _, fn(&mut Pen, &Stance)) = match kind {
            Up::Ladder => (Gait::Stiff, ladder::REACH, [0.0; 2], ladder::draw),
            Up::Bubbles => (Gait::Flying, 0.135, [0.0; 2], bubbles::draw),
            Up::Rocket => (Gait::Flying, 0.09, [0.0; 2], lifts::rocket),
            Up::Neck => (Gait::Flying, 0.11, [0.26, 0.18], neck::draw),
            Up::Sunflower => (Gait::Flying, 0.15, [0.17, 0.19], sunflower::draw),
            Up::Rainbow => (Gait::Flying, 0.135, [0.22, 0.0], rainbow::draw),
            Up::CableCar => (Gait::Flying, 0.1, [0.22, 0.0], lifts::cable_car),
        };
        Self { gait, reach, standing, draw }
    }

    pub fn down(kind: Down) -> Self {
        let (gait, reach, standing, draw): (_, _, _, fn(&mut Pen, &Stance)) = match kind {
            Down::Snake => (Gait::Wriggling, 0.02, [0.0; 2], snake::draw),
            Down::Slide => (Gait::Sliding, slide::REACH, [0.0; 2], slide::draw),
            Down::Eel => (Gait::Wriggling, 0.045, [0.0; 2], eel::draw),
            Down::Comet => (Gait::Flying, 0.13, [0.24, 0.0], comet::draw),
            Down::Mudslide => (Gait::Flying, 0.12, [0.25, 0.2], chutes::mudslide),
            Down::Stream => (Gait::Flying, 0.12, [0.25, 0.2], chutes::stream),
            Down::Dragon => (Gait::Wriggling, 0.05, [0.0; 2], dragon::draw),
            Down::Sledge => (Gait::Flying, 0.12, [0.25, 0.2], chutes::sledge),
        };
        Self { gait, reach, standing, draw }
    }

    pub fn is_straight(self) -> bool {
        matches!(self.gait, Gait::Stiff | Gait::Flying)
    }

    /// Half its width at a distance along a spine of this length.
    pub fn reach_at(self, distance: f64, length: f64) -> f64 {
        self.reach + if self.gait == Gait::Wriggling { snake::girth(distance, length) } else { 0.0 }
    }

    /// A little one, for the rules.
    pub fn miniature(self, pen: &mut Pen, rises: bool) {
        let (at, start, rest): (_, &[Point], &[(f64, f64)]) = match self.gait {
            Gait::Stiff => ((0.0, 0.0), &[], &[(-0.2, 0.4), (0.2, -0.4)]),
            Gait::Flying if rises => ((0.0, 0.0), &[], &[(-0.42, 0.3), (0.5, -0.36)]),
            Gait::Flying => ((0.0, 0.0), &[], &[(-0.42, -0.32), (0.52, 0.34)]),
            Gait::Wriggling => (
                (0.33, -0.22),
                &snake::NECK,
                &[(0.24, 0.14), (0.2, 0.42), (-0.12, 0.38), (-0.3, 0.1), (-0.5, 0.4), (-0.7, 0.3)],
            ),
            Gait::Sliding => ((-0.35, -0.08), &slide::LIP, &[(0.1, 0.22), (0.3, 0.27), (0.6, 0.28)]),
        };
        let top = top_frame(at.into(), 1.0, 0.0);
        let controls: Vec<Point> =
            start.iter().map(|&point| top * point).chain(rest.iter().map(|&point| point.into())).collect();
        let stance = Stance { spine: &Spine::new(&controls, 16), top, variety: 0, is_tongue_out: true };
        (self.draw)(&mut pen.at(Point::ZERO, 2.1), &stance);
    }
}

/// The frame of a head or a slide's top, which are drawn facing right.
pub fn top_frame(at: Point, facing: f64, tilt: f64) -> Affine {
    frame(at, (1.0, 0.0).into()) * Affine::scale_non_uniform(facing, 1.0) * frame(Point::ZERO, heading(-tilt))
}
