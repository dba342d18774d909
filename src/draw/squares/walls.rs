//! The squares of a grid.

use kurbo::{BezPath, Point, Rect, Vec2};

use super::field::Field;
use super::track::{CORNER, Track, WALL};
use crate::draw::art::Disc;
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::model::Square;
use crate::scene::geometry::{arc_on, closed, frame, line_on, polyline};

const DIVIDER: f64 = 0.016;

/// A thick wall on every side that the path does not cross, and a thin line on every side that it does.
pub fn draw(pen: &mut Pen, track: &Track, tint_of: &dyn Fn(Square) -> Tint) {
    let mut walls = BezPath::new();
    let mut dividers = BezPath::new();
    for square in 1..=track.last() {
        let centre = track.square(square).center();
        let sides = track.walls_of(square);
        let is_wall = |way: Vec2| sides.clone().any(|side| side == way);
        let rounding = |way: Vec2| if is_wall(way) && is_wall(way.turn_90()) { CORNER } else { 0.0 };
        let mut floor = BezPath::new();
        for (quarter, way) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)].map(Vec2::from).into_iter().enumerate()
        {
            let radius = rounding(way);
            let mut side = polyline([(0.5, rounding(-way.turn_90()) - 0.5)]);
            let pivot = Point::new(0.5 - radius, 0.5 - radius);
            if radius > 0.0 {
                arc_on(&mut side, pivot, radius, 0.0, 90.0);
                arc_on(
                    &mut floor,
                    frame(centre, way) * pivot,
                    radius,
                    90.0 * quarter as f64,
                    90.0 * (quarter + 1) as f64,
                );
            } else {
                side.line_to(pivot);
                line_on(&mut floor, frame(centre, way) * pivot);
            }
            if is_wall(way) {
                walls.extend(frame(centre, way) * side);
            } else if track.way_back(square).dot(way) > 0.5 || track.turns_at(square) {
                dividers.extend(frame(centre, way) * side);
            }
        }
        pen.wash(&closed(floor), tint_of(square));
    }
    pen.line(&dividers, DIVIDER);
    pen.line(&walls, WALL);
}

/// Notes the walls, and the arrow that comes in from the start.
pub fn block(track: &Track, room: &mut Field) {
    for square in 1..=track.last() {
        let centre = track.square(square).center();
        let walls = track.walls_of(square);
        for way in walls.clone() {
            let corner = centre + (way + way.turn_90()) / 2.0;
            room.block(Rect::from_points(corner, corner - way.turn_90()).inset(WALL / 2.0), 0.0);
            if walls.clone().any(|other| other == way.turn_90()) {
                room.block_disc(Disc { centre: corner, radius: 0.6 * CORNER });
            }
        }
    }
    if let Some(door) = track.start.map(|start| start.door) {
        let centre = track.square(1).center() + 0.45 * door + Vec2::new(0.0, -0.17 * door.x);
        room.block_disc(Disc { centre, radius: 0.17 });
    }
}
