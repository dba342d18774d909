//! A number for every point of the board, for finding room on it.

use kurbo::{Point, Rect};

use crate::draw::art::Disc;
use crate::scene::geometry::{length, spaced};

/// Samples along a square's side.
const FINENESS: f64 = 20.0;
/// A clearance is not measured beyond this.
const FAR: f64 = 0.36;

#[derive(Clone)]
pub struct Field {
    across: usize,
    down: usize,
    samples: Vec<f32>,
}

/// A point, as the sample above it and to its left, and how far it lies towards the next ones.
#[derive(Clone, Copy)]
pub struct Spot {
    index: usize,
    right: f32,
    below: f32,
}

impl Field {
    /// The area's corner is the origin.
    fn new(area: Rect, value: f64) -> Self {
        let [across, down] = [area.x1, area.y1].map(|side| (side * FINENESS).ceil() as usize + 2);
        Self { across, down, samples: vec![value as f32; across * down] }
    }

    /// A field of costs, which add up.
    pub fn of_costs(area: Rect) -> Self {
        Self::new(area, 0.0)
    }

    /// A field of distances to the nearest thing, negative inside it.
    pub fn of_clearance(area: Rect) -> Self {
        Self::new(area, FAR)
    }

    #[inline(always)]
    pub fn at(&self, point: Point) -> f64 {
        self.read(self.spot(point))
    }

    /// It serves for every field of the same area.
    #[inline(always)]
    pub fn spot(&self, point: Point) -> Spot {
        let x = (point.x * FINENESS).clamp(0.0, (self.across - 2) as f64);
        let y = (point.y * FINENESS).clamp(0.0, (self.down - 2) as f64);
        let (column, row) = (x as u32, y as u32);
        let (right, below) = ((x - f64::from(column)) as f32, (y - f64::from(row)) as f32);
        Spot { index: row as usize * self.across + column as usize, right, below }
    }

    #[inline(always)]
    pub fn read(&self, Spot { index, right, below }: Spot) -> f64 {
        let along = |index: usize| self.samples[index] + right * (self.samples[index + 1] - self.samples[index]);
        let upper = along(index);
        f64::from(upper + below * (along(index + self.across) - upper))
    }

    fn change(&mut self, area: Rect, mut new: impl FnMut(f32, Point) -> f32) {
        let range = |from: f64, to: f64, count: usize| {
            (from * FINENESS).ceil() as usize..((to * FINENESS + 1.0) as usize).min(count)
        };
        for row in range(area.y0, area.y1, self.down) {
            for column in range(area.x0, area.x1, self.across) {
                let sample = &mut self.samples[row * self.across + column];
                *sample = new(*sample, Point::new(column as f64 / FINENESS, row as f64 / FINENESS));
            }
        }
    }

    /// Notes that a box with round corners is taken.
    pub fn block(&mut self, area: Rect, corner: f64) {
        let centre = area.center();
        let half = area.size().to_vec2() / 2.0;
        self.change(area.inset(FAR), |nearest, point| {
            let (x, y) = ((point.x - centre.x).abs() - half.x + corner, (point.y - centre.y).abs() - half.y + corner);
            nearest.min((length((x.max(0.0), y.max(0.0)).into()) + x.max(y).min(0.0) - corner) as f32)
        });
    }

    /// The clearance from all that either field holds.
    pub fn and(&self, other: &Self) -> Self {
        Self { samples: self.samples.iter().zip(&other.samples).map(|(a, b)| a.min(*b)).collect(), ..*self }
    }

    pub fn block_disc(&mut self, Disc { centre, radius }: Disc) {
        self.block(Rect::from_center_size(centre, (2.0 * radius, 2.0 * radius)), radius);
    }

    /// Notes that a disc's edge is taken, for this far on both sides.
    pub fn block_ring(&mut self, Disc { centre, radius }: Disc, reach: f64) {
        self.change(Rect::from_points(centre, centre).inset(radius + FAR), |nearest, point| {
            nearest.min(((length(point - centre) - radius).abs() - reach) as f32)
        });
    }

    /// Adds a cost that falls from `peak` in the middle of a disc to nothing at its edge.
    pub fn heap(&mut self, Disc { centre, radius }: Disc, peak: f64) {
        self.change(Rect::from_center_size(centre, (2.0 * radius, 2.0 * radius)), |cost, point| {
            let left = (1.0 - (point - centre).hypot2() / (radius * radius)).max(0.0);
            cost + (peak * left * left) as f32
        });
    }

    /// The least clearance anywhere in a box. It stops looking once that is below `enough`.
    pub fn least_in(&self, area: Rect, enough: f64) -> f64 {
        let mut least = FAR;
        for y in spaced(area.y0, area.y1, 0.06) {
            least = spaced(area.x0, area.x1, 0.06).map(|x| self.at(Point::new(x, y))).fold(least, f64::min);
            if least < enough {
                break;
            }
        }
        least
    }
}
