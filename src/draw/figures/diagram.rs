//! A board stripped to numbers and arrows, for pictures of figures.

use kurbo::{ParamCurveNearest, Point, Rect, Vec2};

use crate::draw::squares::track::{Track, ink};
use crate::draw::squares::walls;
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::model::{Board, Path, PathKind};
use crate::scene::geometry::{frame, polygon, polyline, unit};
use crate::scene::{BLACK, Style, Text, TextLine};

/// The track, with its corner and the side of a square, at the top of an area.
pub fn fit(board: &Board, area: Rect) -> (Track, Point, f64) {
    let track = Track { path: Path::new(PathKind::Zigzag, board.grid), start: None };
    let side = (area.width() / track.area().width()).min(area.height() / track.area().height());
    let origin = Point::new(area.center().x - side * track.area().width() / 2.0, area.y0);
    (track, origin, side)
}

/// The pen's unit is a square's side.
pub fn draw(pen: &mut Pen, board: &Board, track: &Track) {
    walls::draw(&mut pen.at(Point::ZERO, 1.0).for_art(), track, &|_| Tint::Plain);
    let mut arrows = Vec::new();
    for special in board.specials().filter(|special| special.effect().moves_the_token()) {
        let end = special.end().unwrap_or(1);
        let [from, to] = [special.square(), end].map(|square| track.square(square).center() + Vec2::new(0.1, 0.15));
        let way = unit(to - from);
        let shaft = polyline([from, to - 0.15 * way]);
        if end > special.square() {
            pen.dashed(&shaft, 0.04, 0.09)
        } else {
            pen.line(&shaft, 0.04)
        }
        pen.fill(&(frame(to, 0.24 * way) * polygon([(0.0, 0.0), (-1.0, 0.45), (-1.0, -0.45)])), BLACK);
        pen.dot(from, 0.07);
        arrows.push(kurbo::Line::new(from, to));
    }
    for square in 1..=board.last() {
        let origin = track.square(square).origin() + Vec2::new(0.1, 0.35);
        let number =
            Text { line: TextLine::plain(&square.to_string(), Style::Regular), origin, size: 0.28, colour: BLACK };
        let centre = ink(&number).center();
        let reach = ink(&number).width() / 2.0 + 0.05;
        if arrows.iter().any(|arrow| arrow.nearest(centre, 1e-3).distance_sq < reach * reach) {
            pen.halo(&number.outline(), 0.04);
        }
        pen.put(number);
    }
}
