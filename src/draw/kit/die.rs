//! A die to cut out and fold: a cube if the faces share its six sides evenly, or else a log that rolls.

use kurbo::{BezPath, Point, Rect, Vec2};

use super::colours;
use super::stationery::Stationery;
use crate::draw::rules::dice::{self, Face};
use crate::draw::tools::pen::Pen;
use crate::scene::Page;
use crate::scene::geometry::{frame, heading, polyline, rectangle};

/// With more a log is too round to stop, and the spinner must do.
const MOST_SIDES: usize = 20;

impl Stationery<'_> {
    pub(super) fn die(&self) -> Option<Page> {
        let faces = Some(dice::faces(&self.board.rules)).filter(|faces| log_sides(faces) <= MOST_SIDES)?;
        let dice = self.board.rules.dice_count;
        let steps = [("kit-die", true), ("kit-die-log", !is_cube(&faces)), ("kit-die-times", dice > 1)];
        let steps = steps.into_iter().filter(|&(_, applies)| applies);
        let how = Vec::from_iter(steps.map(|(id, _)| self.speech.words.say_with(id, [("dice", dice.into())])));
        let form = self.form("kit-die.heading", &how.join(" ")).with_ruler();
        Some(self.page(&form, |pen| pen.group("die", |pen| draw(pen, self.body(&form), &faces))))
    }
}

fn is_cube(faces: &[Face]) -> bool {
    6usize.is_multiple_of(faces.len())
}

/// A log with an odd number of sides would have an edge on top, so then each face appears twice.
fn log_sides(faces: &[Face]) -> usize {
    faces.len() * (1 + faces.len() % 2)
}

fn draw(pen: &mut Pen, area: Rect, faces: &[Face]) {
    let is_cube = is_cube(faces);
    let sides = if is_cube { 4 } else { log_sides(faces) };
    let (long, cap) =
        if is_cube { (1.0, 1.0) } else { (0.6 * sides as f64, 1.0 / libm::tan(std::f64::consts::PI / sides as f64)) };
    let reach = (cap - 1.0).max(0.0) / 2.0 + 0.3;
    let unit = (area.width() / (long + 2.0 * cap + 0.6)).min(area.height() / (sides as f64 + 2.0 * reach)).min(45.0);
    let mut pen = pen.at(area.center() - unit * Vec2::new(long, sides as f64) / 2.0, unit);
    // As on any cube from a shop, 1 lies opposite 6, and 2 opposite 5.
    let order: Vec<usize> = if is_cube { vec![0, 1, 5, 4, 2, 3] } else { (0..sides).collect() };
    let mut faces = order.into_iter().map(|index| faces[index % faces.len()]);
    let mut show_next = |pen: &mut Pen, side: Rect| {
        let Some(face) = faces.next() else { return };
        pen.wash(&rectangle(side), colours::behind(face));
        face.draw(&mut pen.at(side.center(), 0.45));
    };
    let mut net = Net::default();

    let hinge = (sides / 2 - 1) as f64;
    net.cuts.extend(polyline([(0.0, 0.0), (long, 0.0)]));
    net.tab(Point::new(long, sides as f64), Point::new(0.0, sides as f64), 0.25);
    for side in 0..sides {
        let y = side as f64;
        net.folds.extend((side > 0).then(|| polyline([(0.0, y), (long, y)])).into_iter().flatten());
        show_next(&mut pen, Rect::new(0.0, y, long, y + 1.0));
        for (from, to) in [((0.0, y + 1.0), (0.0, y)), ((long, y), (long, y + 1.0))] {
            match (y == hinge, is_cube) {
                (true, _) => net.cap(from.into(), to.into(), sides),
                (false, false) => net.cuts.extend(polyline([from, to])),
                (false, true) => net.tab(from.into(), to.into(), 0.25),
            }
        }
    }
    for x in [-1.0, 1.0].into_iter().filter(|_| is_cube) {
        show_next(&mut pen, Rect::new(x, hinge, x + 1.0, hinge + 1.0));
    }
    pen.line(&net.cuts, 0.5 / unit);
    pen.dashed(&net.folds, 0.3 / unit, 1.5 / unit);
}

/// Edges are given clockwise round the body, so whatever hangs on one lies to its left.
#[derive(Default)]
struct Net {
    cuts: BezPath,
    folds: BezPath,
}

impl Net {
    fn tab(&mut self, from: Point, to: Point, depth: f64) {
        let inset = depth / crate::scene::geometry::length(to - from);
        self.folds.extend(polyline([from, to]));
        self.cuts.extend(
            frame(from, to - from) * polyline([(0.0, 0.0), (inset, -inset), (1.0 - inset, -inset), (1.0, 0.0)]),
        );
    }

    /// A regular polygon that closes one end.
    fn cap(&mut self, from: Point, to: Point, sides: usize) {
        let corners = (1..sides).scan(Point::new(1.0, 0.0), |corner, turns| {
            *corner += heading(-360.0 * turns as f64 / sides as f64);
            Some(*corner)
        });
        self.folds.extend(polyline([from, to]));
        self.cuts.extend(frame(from, to - from) * polyline([Point::new(1.0, 0.0)].into_iter().chain(corners)));
    }
}
