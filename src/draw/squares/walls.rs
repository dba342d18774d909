//! A grid as one road: a thick wall along each side of it, and between its squares a chevron that points the way.

use kurbo::{BezPath, Point, Rect, Vec2};

use super::field::Field;
use super::track::{CORNER, Track, UP, WALL};
use crate::draw::art::Disc;
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::model::{PathKind, Square};
use crate::scene::WHITE;
use crate::scene::geometry::{arc_on, closed, line_on, polyline, spaced};

const DIVIDER: f64 = 0.022;
/// How far a chevron's ends lie behind the side of a square, and its point beyond it.
const CHEVRON: f64 = 0.065;
/// The road's end is rounder than its bends.
const END_CORNER: f64 = 0.48;
/// The way out through each side of a square, clockwise from the right.
const SIDES: [Vec2; 4] = [Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0), Vec2::new(-1.0, 0.0), UP];

/// One square's part of the road.
#[derive(Default)]
struct Tile {
    /// It reaches a little into the next square, whose floor is laid over it.
    floor: BezPath,
    walls: BezPath,
    /// The chevron through which it is entered.
    divider: Option<[Point; 3]>,
    /// The middle of each round corner's curve, and its radius.
    corners: Vec<Disc>,
}

/// Lays white paper under the road, where there is a ground to hide.
pub fn clear(pen: &mut Pen, track: &Track) {
    pen.fill(&tiles(track).flat_map(|(_, tile)| tile.floor).collect(), WHITE);
}

pub fn draw(pen: &mut Pen, track: &Track, tint_of: &dyn Fn(Square) -> Tint) {
    let mut walls = BezPath::new();
    let mut dividers = BezPath::new();
    let mut lies_on_colour = false;
    for (square, tile) in tiles(track) {
        let colour = pen.colour_of(tint_of(square));
        if colour != WHITE || lies_on_colour {
            pen.fill(&tile.floor, colour);
        }
        lies_on_colour = colour != WHITE;
        walls.extend(tile.walls);
        dividers.extend(tile.divider.into_iter().flat_map(polyline));
    }
    pen.group("chevrons", |pen| pen.line(&dividers, DIVIDER));
    pen.line(&walls, WALL);
}

/// Notes the walls and the chevrons.
pub fn block(track: &Track, room: &mut Field) {
    for square in 1..=track.last() {
        let area = track.paving(square);
        for way in track.walls_of(square) {
            let [from, to] = side(area, way);
            room.block(Rect::from_points(from, to).inset(WALL / 2.0), 0.0);
        }
        let Tile { divider, corners, .. } = tile(track, square);
        for Disc { centre, radius } in corners {
            let outwards = centre - area.center();
            let corner = centre + radius * Vec2::new(outwards.x.signum(), outwards.y.signum());
            room.block_disc(Disc { centre: corner, radius: 0.56 * radius });
        }
        for (end, point) in divider.into_iter().flat_map(|[one, point, other]| [(one, point), (other, point)]) {
            spaced(0.0, 0.6, 0.3)
                .for_each(|share| room.block_disc(Disc { centre: point.lerp(end, share), radius: 0.012 }));
        }
    }
}

/// From the start's, if the road has one.
fn tiles(track: &Track) -> impl Iterator<Item = (Square, Tile)> {
    let start = track.start.map(|start| (0, start_tile(track, start.pad)));
    start.into_iter().chain((1..=track.last()).map(|square| (square, tile(track, square))))
}

/// The ends of a side, going clockwise.
fn side(area: Rect, way: Vec2) -> [Point; 2] {
    [way - way.turn_90(), way + way.turn_90()]
        .map(|corner| area.center() + Vec2::new(corner.x * area.width(), corner.y * area.height()) / 2.0)
}

fn tile(track: &Track, square: Square) -> Tile {
    let area = track.paving(square);
    let is_wall = |way: Vec2| track.walls_of(square).any(|wall| wall == way);
    let radius = if square == track.last() { END_CORNER } else { CORNER };
    // Of the corner that a side ends in.
    let rounding = |way: Vec2| if is_wall(way) && is_wall(way.turn_90()) { radius } else { 0.0 };
    let mut tile = Tile::default();
    for (way, degrees) in SIDES.into_iter().zip([0.0, 90.0, 180.0, 270.0]) {
        let [from, to] = side(area, way);
        if !is_wall(way) {
            tile.add_gate(track, square, way, [from, to]);
            continue;
        }
        let along = way.turn_90();
        let mut wall = polyline([from + rounding(-along) * along]);
        if rounding(way) > 0.0 {
            let centre = to - radius * (way + along);
            tile.corners.push(Disc { centre, radius });
            arc_on(&mut wall, centre, radius, degrees, degrees + 90.0);
            arc_on(&mut tile.floor, centre, radius, degrees, degrees + 90.0);
        } else {
            wall.line_to(to);
            line_on(&mut tile.floor, to);
        }
        tile.walls.extend(wall);
    }
    Tile { floor: closed(tile.floor), ..tile }
}

impl Tile {
    /// A side that the road runs through. Between two rows, each square has half of the way.
    fn add_gate(&mut self, track: &Track, square: Square, way: Vec2, [from, to]: [Point; 2]) {
        let is_upright = way.x == 0.0;
        let reach = if is_upright { track.path.row_gap / 2.0 } else { 0.0 };
        let is_entry = track.backward(square) == Some(way);
        let neighbour = if is_entry { square - 1 } else { square + 1 };
        let ends_a_row = track.path.kind == PathKind::Rows && track.turns_at(square.min(neighbour));
        let depth = CHEVRON * if is_upright { 1.0 } else { track.path.breadth.min(2.6) };
        // Just after a bend there is no wall for a chevron's ends to lie back along.
        let behind = match is_upright {
            true => reach.min(CHEVRON),
            false if !is_entry || ends_a_row || track.backward(neighbour) == Some(-UP) => 0.0,
            false => CHEVRON,
        };
        let (ends, point) =
            if is_entry { (reach + behind, reach - 1.6 * depth + 0.6 * behind) } else { (reach, reach + 1.6 * depth) };
        let chevron = [from + ends * way, from.midpoint(to) + point * way, to + ends * way];
        chevron.into_iter().chain([to]).for_each(|corner| line_on(&mut self.floor, corner));
        if ends_a_row {
            self.walls.extend(polyline(chevron));
        } else if reach > 0.0 {
            self.walls.extend([from, to].into_iter().flat_map(|end| polyline([end, end + reach * way])));
        }
        self.divider = is_entry.then_some(chevron).or(self.divider);
    }
}

/// The road sets off from a pad under square 1.
fn start_tile(track: &Track, pad: Rect) -> Tile {
    let first = track.paving(1);
    let gate = first.y1 + track.path.row_gap / 2.0;
    let radius = (pad.height() / 2.0).min(END_CORNER);
    let mut walls = polyline([(first.x1, gate)]);
    if pad.x1 - radius > first.x1 {
        walls.line_to((first.x1, pad.y0));
        arc_on(&mut walls, Point::new(pad.x1 - radius, pad.y0 + radius), radius, -90.0, 0.0);
    }
    let right = if pad.x1 - radius > first.x1 { pad.x1 } else { first.x1 };
    arc_on(&mut walls, Point::new(right - radius, pad.y1 - radius), radius, 0.0, 90.0);
    arc_on(&mut walls, Point::new(pad.x0 + radius, pad.y1 - radius), radius, 90.0, 180.0);
    walls.line_to((first.x0, gate));
    let mut floor = walls.clone();
    floor.line_to((first.center().x, gate - 1.6 * CHEVRON));
    Tile { floor: closed(floor), walls, ..Tile::default() }
}
