//! A world's sky and ground, under everything else. In black and white they are only lines, to be coloured in.

use std::f64::consts::TAU;

use kurbo::{BezPath, Point, Rect};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use super::bare_paper::BarePaper;
use super::layout::PageLayout;
use crate::draw::art::weather;
use crate::draw::tools::palette::{Tint, blend};
use crate::draw::tools::pen::Pen;
use crate::model::{Ground, Sky, World};
use crate::scene::geometry::{arc_on, closed, curve, length, rounded, sin, spaced};

// In millimetres on A4.
const CORNER: f64 = 6.0;
const EDGE: f64 = 0.7;
const RIDGE: f64 = 0.35;
const BETWEEN_DETAILS: f64 = 11.0;

const TRIES_FOR_DETAILS: usize = 500;
const MOST_DETAILS: usize = 36;

pub struct Landscape {
    ground: Ground,
    sky: Sky,
    frame: Rect,
    scale: f64,
    /// The top of each stretch of ground, from the horizon forwards.
    ridges: Vec<Ridge>,
    seed: u64,
}

struct Ridge {
    level: f64,
    height: f64,
    wavelength: f64,
    phase: f64,
}

impl Ridge {
    fn at(&self, x: f64) -> f64 {
        let angle = TAU * x / self.wavelength + self.phase;
        self.level + self.height * (0.75 * sin(angle) + 0.25 * sin(2.3 * angle + self.phase))
    }
}

impl Landscape {
    /// `None` for a plain page. The horizon lies below `sky_down_to`.
    pub fn new(world: &World, layout: &PageLayout, sky_down_to: f64, seed: u64) -> Option<Self> {
        let &PageLayout { place, header, scale, .. } = layout;
        let high = (header.y1 - 0.3 * header.height()).max(sky_down_to);
        let low = f64::min(place.y1 - 0.2 * place.height(), layout.start().y0 - 6.0 * scale).max(high);
        let (horizon, count, height, wavelength) = match world.ground {
            Ground::None => return None,
            Ground::Hills => (high, 3, 4.5, 170.0),
            Ground::Drifts => (high, 4, 3.2, 95.0),
            Ground::Seabed => (low, 2, 3.0, 75.0),
            Ground::Craters => (low, 1, 4.0, 190.0),
        };
        let mut random = Random::seed_from_u64(seed);
        let lowest = place.y1 - (CORNER + height) * scale;
        let ridge = |index: i32| Ridge {
            level: (horizon + (place.y1 - horizon) * f64::from(index) / f64::from(count)).min(lowest),
            height: height * scale,
            wavelength: wavelength * scale * (0.85 + 0.3 * random.random::<f64>()),
            phase: TAU * random.random::<f64>(),
        };
        let ridges = (0..count).map(ridge).collect();
        Some(Self {
            ground: world.ground,
            sky: world.sky,
            frame: place.inset(-EDGE * scale / 2.0),
            scale,
            ridges,
            seed,
        })
    }

    /// The level that a picture's feet must be below, in a world where nothing floats.
    pub fn foothold(&self) -> Option<f64> {
        matches!(self.ground, Ground::Hills | Ground::Drifts).then(|| self.ridges[0].level + self.ridges[0].height)
    }

    pub fn draw(&self, pen: &mut Pen) {
        let Self { frame, scale, .. } = *self;
        let radius = CORNER * scale;
        pen.wash(&rounded(frame, radius), Tint::Sky);
        for (index, ridge) in self.ridges.iter().enumerate() {
            let top = curve(spaced(frame.x0, frame.x1, 9.0 * scale).map(|x| (x, ridge.at(x))));
            let mut land: BezPath = top.clone();
            arc_on(&mut land, Point::new(frame.x1 - radius, frame.y1 - radius), radius, 0.0, 90.0);
            arc_on(&mut land, Point::new(frame.x0 + radius, frame.y1 - radius), radius, 90.0, 180.0);
            let nearness = if self.ridges.len() == 1 { 1.0 } else { index as f64 / (self.ridges.len() - 1) as f64 };
            let colour = blend(pen.colour_of(Tint::Horizon), pen.colour_of(Tint::Ground), nearness);
            pen.wash(&closed(land), Tint::Own(colour));
            pen.line(&top, RIDGE * scale);
        }
        pen.line(&rounded(frame, radius), EDGE * scale);
    }

    /// Scatters clouds, tufts and their like over the paper that is still bare.
    pub fn draw_details(&self, pen: &mut Pen, paper: &BarePaper) {
        let mut random = Random::seed_from_u64(self.seed);
        let mut placed: Vec<(Point, f64)> = Vec::new();
        for _ in 0..TRIES_FOR_DETAILS {
            let [across, down, size] = [(); 3].map(|()| random.random::<f64>());
            let at =
                Point::new(self.frame.x0 + across * self.frame.width(), self.frame.y0 + down * self.frame.height());
            let Some((detail, radius)) = self.detail_at(at) else { continue };
            let radius = radius * self.scale * (0.65 + 0.35 * size);
            let is_apart =
                |&(other, reach): &(Point, f64)| length(other - at) > radius + reach + BETWEEN_DETAILS * self.scale;
            let is_clear = paper.room_round(at) > radius + self.scale
                && self.ridges.iter().all(|ridge| (ridge.at(at.x) - at.y).abs() > 0.8 * radius + self.scale);
            if is_clear && placed.len() < MOST_DETAILS && placed.iter().all(is_apart) {
                detail(&mut pen.at(at, radius), RIDGE * self.scale / radius);
                placed.push((at, radius));
            }
        }
    }

    /// With its largest radius.
    fn detail_at(&self, at: Point) -> Option<(weather::Detail, f64)> {
        let is_in_sky = at.y < self.ridges[0].at(at.x);
        Some(match (is_in_sky, self.sky, self.ground) {
            (true, Sky::Clear, _) => return None,
            (true, Sky::Clouds, _) => (weather::cloud, 7.5),
            (true, Sky::Bubbles, _) => (weather::bubble, 2.0),
            (true, Sky::Stars, _) => (weather::twinkle, 2.4),
            (true, Sky::Snow, _) | (false, _, Ground::Drifts) => (weather::snowflake, 2.2),
            (false, _, Ground::Seabed) => (weather::pebbles, 3.0),
            (false, _, Ground::Craters) => (weather::crater, 5.0),
            (false, ..) => (weather::tuft, 2.6),
        })
    }
}
