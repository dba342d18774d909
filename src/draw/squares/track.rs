//! A board's path, as drawing asks about it. Its unit is a square's side, measured from the board's top left.

use kurbo::{Point, Rect, Vec2};

use crate::model::{Path, PathKind, Square};
use crate::scene::Text;
use crate::scene::geometry::unit;

pub const WALL: f64 = 0.04;
pub const CORNER: f64 = 0.36;
pub const UP: Vec2 = Vec2::new(0.0, -1.0);

#[derive(Clone)]
pub struct Track {
    pub path: Path,
    /// Where tokens wait, if they start off the board.
    pub start: Option<Start>,
}

#[derive(Clone, Copy)]
pub struct Start {
    /// The way there from square 1.
    pub door: Vec2,
    /// The room in it for the end of a snake.
    pub area: Rect,
    /// All of it.
    pub pad: Rect,
}

impl Track {
    pub fn area(&self) -> Rect {
        self.path.area
    }

    pub fn last(&self) -> Square {
        self.path.last()
    }

    pub fn is_trail(&self) -> bool {
        self.path.kind == PathKind::Trail
    }

    /// On a trail, the box round a stone. Square 0 is wherever tokens begin.
    pub fn square(&self, square: Square) -> Rect {
        match (square, self.start) {
            (0, Some(start)) => start.area,
            _ => self.path.square(square.max(1)),
        }
    }

    /// A square's part of the road, which is taller than the square where the road has been broadened.
    pub fn paving(&self, square: Square) -> Rect {
        self.square(square).inflate(0.0, (self.path.breadth - 1.0) / 2.0)
    }

    /// A part of a square, given as if the square's corner were the origin.
    pub fn part(&self, square: Square, part: Rect) -> Rect {
        part + self.square(square).origin().to_vec2()
    }

    /// The stones of a trail, from the start's if it has one.
    pub fn stones(&self) -> impl Iterator<Item = (Square, Point)> {
        let squares = usize::from(self.start.is_none())..=self.last();
        squares.filter(|_| self.is_trail()).map(|square| (square, self.path.centre(square)))
    }

    /// The room that a short top row leaves empty.
    pub fn gap(&self) -> Option<Rect> {
        let last = self.square(self.last());
        let runs_right = self.path.kind == PathKind::Rows || self.path.row(self.last()).is_multiple_of(2);
        let gap = if runs_right {
            Rect { x0: last.x1, x1: self.area().x1, ..last }
        } else {
            Rect { x0: 0.0, x1: last.x0, ..last }
        };
        (!self.is_trail() && gap.width() > 0.5).then_some(gap)
    }

    /// Whether a square of a grid is the last of a row that is not the top one.
    pub fn turns_at(&self, square: Square) -> bool {
        !self.is_trail() && square < self.last() && self.path.row(square + 1) > self.path.row(square)
    }

    /// The way out of a square towards the next. Where all rows run one way, a row is left at its end.
    pub fn onward(&self, square: Square) -> Option<Vec2> {
        (square < self.last()).then(|| match self.path.kind {
            PathKind::Rows => Vec2::new(1.0, 0.0),
            PathKind::Zigzag if self.turns_at(square) => UP,
            PathKind::Zigzag => Vec2::new(self.path.way(square, square + 1).x.signum(), 0.0),
            PathKind::Trail => unit(self.path.way(square, square + 1)),
        })
    }

    pub fn backward(&self, square: Square) -> Option<Vec2> {
        if square == 1 { self.start.map(|start| start.door) } else { self.onward(square - 1).map(|way| -way) }
    }

    /// The way that a sign for going on points. On the last square, there is none to follow.
    pub fn way_on(&self, square: Square) -> Vec2 {
        self.onward(square).unwrap_or(Vec2::new(1.0, 0.0))
    }

    pub fn way_back(&self, square: Square) -> Vec2 {
        self.backward(square).unwrap_or(Vec2::new(-1.0, 0.0))
    }

    /// Each side of a grid's square that the path does not cross, as the way out through it.
    pub fn walls_of(&self, square: Square) -> impl Iterator<Item = Vec2> + Clone + use<> {
        let gates = [self.backward(square), self.onward(square)];
        let is_gate = move |way: Vec2| gates.iter().flatten().any(|gate| gate.dot(way) > 0.5);
        [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)].into_iter().map(Vec2::from).filter(move |&way| !is_gate(way))
    }
}

/// A box round the ink of some text.
pub fn ink(text: &Text) -> Rect {
    text.transform().transform_rect_bbox(text.line.ink)
}
