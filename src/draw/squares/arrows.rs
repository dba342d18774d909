//! The arrows that show the way along a grid.

use kurbo::{Point, Vec2};

use super::field::Field;
use super::track::{Track, UP};
use crate::draw::art::Disc;
use crate::draw::tools::pen::Pen;
use crate::model::{PathKind, ROW_GAP, Square};
use crate::scene::geometry::{arc_on, heading, polyline, spaced, unit};

pub struct Arrow {
    points: Vec<Point>,
    width: f64,
    head: f64,
}

impl Arrow {
    pub fn draw(&self, pen: &mut Pen) {
        pen.arrow(&self.points, self.width, self.head);
    }

    pub fn discs(&self) -> impl Iterator<Item = Disc> {
        let (before, tip) = (self.points[self.points.len() - 2], self.points[self.points.len() - 1]);
        let barbs = Disc { centre: tip - 0.7 * self.head * unit(tip - before), radius: self.head + 0.02 };
        self.points.iter().map(|&centre| Disc { centre, radius: self.width }).chain([barbs])
    }

    fn is_clear(&self, room: &Field) -> bool {
        self.discs().all(|disc| room.at(disc.centre) > disc.radius + 0.035)
    }

    fn taking(self, room: &mut Field) -> Self {
        self.discs().for_each(|disc| room.block_disc(disc));
        self
    }
}

/// The middle of the side through which a turn leaves its square.
fn gate(track: &Track, square: Square) -> Point {
    track.square(square).center() + UP / 2.0
}

/// The room that a turn's arrow would like.
pub fn turn_room(track: &Track, square: Square) -> Disc {
    Disc { centre: gate(track, square) + Vec2::new(0.27, 0.0), radius: 0.13 }
}

/// A U where a zigzag turns up into the next row, or a straight arrow if there is no room for one. There is always
/// one, even if it must lie over a jump.
pub fn turn(track: &Track, square: Square, vital: &Field, room: &mut Field) -> Arrow {
    let gate = gate(track, square);
    let outwards = if track.path.row(square).is_multiple_of(2) { 1.0 } else { -1.0 };
    let bend = spaced(90.0, -90.0, 30.0).map(|angle| Vec2::new(-0.04, 0.0) + 0.16 * heading(angle));
    let u: Vec<Vec2> = [Vec2::new(-0.13, 0.16)]
        .into_iter()
        .chain(bend)
        .chain([Vec2::new(-0.11, -0.16), Vec2::new(-0.18, -0.16)])
        .collect();
    // A U points along the next row, so there must be one.
    let goes_on = square + 1 < track.last() && !track.turns_at(square + 1);
    let turns = [1.0, 0.75].into_iter().flat_map(|size| [0.24, 0.28, 0.19, 0.1].map(|x| (size, x))).filter(|_| goes_on);
    let turns = turns.map(|(size, x)| Arrow {
        points: u.iter().map(|at| gate + Vec2::new(x + outwards * size * at.x, size * at.y)).collect(),
        width: 0.04,
        head: 0.082,
    });
    let straight = |middle: Point, size: f64| Arrow {
        points: [-0.12, 0.0, 0.12].map(|along| middle + size * along * UP).to_vec(),
        width: 0.04 * size,
        head: 0.082 * size,
    };
    let spots = [0.0, -0.1, 0.08, 0.16]
        .into_iter()
        .flat_map(|y| [0.28, 0.2, 0.1, 0.34, 0.0, -0.15, -0.3].map(|x| gate + Vec2::new(x, y)));
    let straights = [1.0, 0.75].into_iter().flat_map(|size| spots.clone().map(move |spot| straight(spot, size)));
    let arrow = turns.chain(straights.clone()).find(|arrow| arrow.is_clear(room));
    let arrow = arrow.or_else(|| straights.clone().find(|arrow| arrow.is_clear(vital)));
    arrow.unwrap_or_else(|| straight(gate + Vec2::new(0.36, 0.0), 0.7)).taking(room)
}

/// An arrow across the line between two squares of a row, if there is room. `is_low` puts it below the labels.
pub fn along_row(track: &Track, square: Square, is_low: bool, room: &mut Field) -> Option<Arrow> {
    let way = track.onward(square).filter(|_| !track.turns_at(square))?;
    let gate = track.square(square).center() + way / 2.0;
    // Between two numbers, an arrow reads as part of a sum.
    let heights: &[f64] = if is_low { &[0.36, 0.28, 0.17, 0.0] } else { &[0.17, 0.25, 0.09, 0.33, 0.02] };
    let spots = [0.0, -0.2, 0.2].into_iter().flat_map(|x| heights.iter().map(move |&y| Vec2::new(x, y)));
    let spots = spots.chain((is_low || track.last() <= 40).then_some(Vec2::new(-0.2, -0.28)));
    // Wholly inside the last square, it would point off the board.
    let spots = spots.filter(|spot| square + 1 < track.last() || spot.dot(way) <= 0.0);
    let arrow = |spot: Vec2| Arrow {
        points: [-0.09, 0.0, 0.1].map(|along| gate + spot + along * way).to_vec(),
        width: 0.028,
        head: 0.06,
    };
    spots.map(arrow).find(|arrow| arrow.is_clear(room)).map(|arrow| arrow.taking(room))
}

/// The way from the end of a row back to the start of the next, where all rows run one way.
pub struct Return {
    from: Point,
    to: Point,
}

impl Return {
    pub fn all(track: &Track) -> Vec<Self> {
        let ends = (1..track.last()).filter(|&square| track.path.kind == PathKind::Rows && track.turns_at(square));
        let lane = |square| gate(track, square).y - ROW_GAP / 2.0;
        let at = |square, y| Point::new(track.square(square).center().x + 0.27, y);
        ends.map(|square| Self { from: at(square, lane(square)), to: at(square + 1, lane(square)) }).collect()
    }

    /// Where it leaves one square and enters the other.
    pub fn doors(&self) -> [Disc; 2] {
        [Disc { centre: self.from - 0.16 * UP, radius: 0.06 }, Disc { centre: self.to + 0.19 * UP, radius: 0.1 }]
    }

    pub fn draw(&self, pen: &mut Pen) {
        const BEND: f64 = 0.1;
        let Self { from, to } = *self;
        let mut line = polyline([from - 0.2 * UP]);
        if from.x > to.x {
            arc_on(&mut line, from + Vec2::new(-BEND, BEND), BEND, 0.0, -90.0);
            arc_on(&mut line, to + Vec2::new(BEND, -BEND), BEND, 90.0, 180.0);
        }
        line.line_to(to + 0.26 * UP);
        pen.dashed(&line, 0.022, 0.05);
        pen.arrow(&[to + 0.15 * UP, to + 0.27 * UP], 0.034, 0.07);
        let chevron = |x: f64| polyline([(x + 0.055, from.y - 0.055), (x, from.y), (x + 0.055, from.y + 0.055)]);
        let chevrons = (1..(from.x - to.x + 0.5) as usize + 1).map(|column| to.x + column as f64 - 0.6);
        pen.line(&chevrons.flat_map(chevron).collect(), 0.03);
    }
}
