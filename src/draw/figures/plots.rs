//! Axes, bars and curves.

use kurbo::{BezPath, Point, Rect};

use crate::draw::tools::pen::Pen;
use crate::model::english;
use crate::scene::geometry::{polyline, rectangle};
use crate::scene::{Colour, Style};

pub const FAINT: Colour = Colour::grey(225);
pub const SHADE: Colour = Colour::grey(200);
const TYPE: f64 = 2.9;

/// A plot whose axes start at zero.
pub struct Plot {
    pub area: Rect,
    most: Point,
}

/// A round step that cuts `most` into about `parts`.
pub fn step(most: f64, parts: f64) -> f64 {
    let rough = most / parts;
    let decade = libm::pow(10.0, libm::log10(rough).floor());
    decade * [1.0, 2.0, 5.0, 10.0].into_iter().find(|&times| times * decade >= rough).unwrap_or(10.0)
}

pub fn ticks(most: f64, step: f64) -> impl Iterator<Item = f64> {
    (0..=(most / step + 1e-9) as u32).map(move |index| f64::from(index) * step)
}

/// A number with no trailing zeros, and none of a float's noise.
pub fn tidy(number: f64) -> String {
    if number >= 1000.0 {
        english::thousands(number.round() as u64)
    } else {
        ((number * 1e6).round() / 1e6).to_string()
    }
}

impl Plot {
    /// Draws the heading and the grid for whole numbers along the bottom and chances up the side.
    pub fn new(pen: &mut Pen, room: Rect, heading: &str, along: &str, most: Point) -> Self {
        let plot = Self { area: Rect::new(room.x0 + 11.0, room.y0 + 10.0, room.x1 - 3.0, room.y1 - 9.5), most };
        pen.write(heading, (room.x0, room.y0 + 3.5), 3.9, Style::Bold, 0.0);
        for y in ticks(most.y, step(most.y, 5.0)) {
            pen.coloured_line(&polyline([plot.at(0.0, y), plot.at(most.x, y)]), 0.3, FAINT);
            pen.write(
                &format!("{}%", tidy(100.0 * y)),
                (plot.area.x0 - 1.5, plot.at(0.0, y).y + 1.0),
                TYPE,
                Style::Regular,
                1.0,
            );
        }
        for x in ticks(most.x, step(most.x, plot.area.width() / 10.0).max(1.0)) {
            let at = plot.at(x, 0.0);
            pen.line(&polyline([at, Point::new(at.x, at.y + 1.0)]), 0.3);
            pen.write(&tidy(x), (at.x, at.y + 4.2), TYPE, Style::Regular, 0.5);
        }
        pen.write(along, (plot.area.center().x, room.y1 - 1.0), TYPE, Style::Regular, 0.5);
        plot
    }

    pub fn at(&self, x: f64, y: f64) -> Point {
        let share = |value: f64, most: f64| (value / most).clamp(0.0, 1.0);
        Point::new(
            self.area.x0 + self.area.width() * share(x, self.most.x),
            self.area.y1 - self.area.height() * share(y, self.most.y),
        )
    }

    /// Each bar is (left, right, height).
    pub fn bars(&self, pen: &mut Pen, bars: impl Iterator<Item = (f64, f64, f64)>) {
        let bar = |(left, right, height): (f64, f64, f64)| {
            let area = Rect::from_points(self.at(left, 0.0), self.at(right, height));
            rectangle(area.inflate(-0.08 * area.width(), 0.0))
        };
        pen.fill(&bars.flat_map(bar).collect(), SHADE);
    }

    /// Draws a curve, and the axis under it.
    pub fn curve(&self, pen: &mut Pen, points: &[(f64, f64)]) {
        pen.line(&polyline([self.at(0.0, 0.0), self.at(self.most.x, 0.0)]), 0.3);
        pen.line(&self.path(points), 0.55);
    }

    pub fn path(&self, points: &[(f64, f64)]) -> BezPath {
        polyline(points.iter().map(|&(x, y)| self.at(x, y)))
    }
}
