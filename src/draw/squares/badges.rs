//! The picture that belongs to a square: an action's sign, or else the star on the finish.

use kurbo::{Point, Vec2};

use super::field::Field;
use super::numbers;
use super::track::Track;
use crate::draw::art::{Disc, actions, icons};
use crate::draw::tools::pen::Pen;
use crate::model::{Action, Board, Square};
use crate::scene::geometry::{length, spaced};

const SMALLEST: f64 = 0.13;

pub struct Badge {
    square: Square,
    action: Option<Action>,
    pub room: Disc,
}

impl Badge {
    /// Each where it would like to be.
    pub fn all(board: &Board, track: &Track) -> Vec<Self> {
        let badge = |(square, action): (Square, Option<Action>)| {
            let has_label = action.is_some() && board.labels.contains_key(&square);
            let (at, radius) = match (track.is_trail(), has_label) {
                (false, true) => ((0.73, 0.25), 0.19),
                (false, false) => ((0.52, 0.65), if action.is_some() { 0.3 } else { 0.27 }),
                (true, true) => ((0.79, 0.36), 0.14),
                (true, false) => ((0.5, 0.645), 0.28),
            };
            Self { square, action, room: Disc { centre: track.square(square).origin() + Vec2::from(at), radius } }
        };
        let signs = board.all_actions().map(|(square, action)| (square, Some(action)));
        signs.chain([(board.last(), None)]).map(badge).collect()
    }

    /// Moves to the roomiest spot, and shrinks if it must.
    pub fn settle(&mut self, track: &Track, numbers: &Field, room: &mut Field) {
        let area = track.square(self.square).inset(-0.2);
        let wanted = self.room;
        let spots =
            spaced(area.y0, area.y1, 0.03).flat_map(|y| spaced(area.x0, area.x1, 0.03).map(move |x| Point::new(x, y)));
        let spots = spots.filter(|&spot| numbers.at(spot) > SMALLEST + numbers::HALO + 0.03);
        let merit = |spot: &Point| room.at(*spot).min(wanted.radius) - 0.15 * length(*spot - wanted.centre);
        let centre = spots.max_by(|a, b| merit(a).total_cmp(&merit(b))).unwrap_or(wanted.centre);
        self.room = Disc { centre, radius: (room.at(centre) - 0.01).clamp(SMALLEST, wanted.radius) };
        room.block_disc(self.room);
    }

    pub fn draw(&self, pen: &mut Pen, board: &Board, track: &Track) {
        let pen = &mut pen.at(self.room.centre, self.room.radius);
        match self.action {
            Some(action) => {
                actions::sign(pen, board, self.square, action, [track.way_on(self.square), track.way_back(self.square)])
            }
            None => icons::star(pen),
        }
    }
}
