//! The picture that belongs to a square: an action's sign, or else the star on the finish.

use kurbo::{Point, Vec2};

use super::company::{Company, has_small_numbers};
use super::field::Field;
use super::track::Track;
use super::{matching, numbers};
use crate::draw::art::{Disc, actions, icons};
use crate::draw::tools::pen::Pen;
use crate::model::{Action, Board, Movement, Square};
use crate::scene::geometry::{length, spaced};

/// A sign is a rule, so it keeps this radius, and a label gives way to it.
const SIGN: f64 = 0.24;
/// Only the end of a jump, which is a rule too, can make it smaller.
const BESIDE_AN_END: f64 = 0.17;

pub struct Badge {
    square: Square,
    action: Option<Action>,
    pub room: Disc,
    least: f64,
}

impl Badge {
    /// Each where it would like to be.
    pub fn all(board: &Board, track: &Track) -> Vec<Self> {
        let is_small = has_small_numbers(board);
        let is_matching = board.rules.movement == Movement::Match;
        let badge = |(square, action): (Square, Option<Action>)| {
            let has_label = action.is_some() && board.labels.contains_key(&square);
            let (at, radius) = match (track.is_trail(), has_label) {
                _ if is_matching && action.is_none() => {
                    let (middle, scale) = matching::finish(track);
                    (middle.into(), scale * matching::STAR)
                }
                (_, true) if is_matching => ((-0.14, 0.15), SIGN),
                (true, _) if is_matching => ((0.0, 0.18), 0.26),
                (false, true) => ((0.2, -0.19), SIGN),
                (false, false) if is_small => ((0.0, 0.13), 0.31),
                (false, false) => ((0.0, 0.18), 0.27),
                (true, true) => ((0.0, -0.19), SIGN),
                (true, false) if is_small => ((0.0, 0.0), 0.34),
                (true, false) => ((0.0, 0.18), 0.26),
            };
            let least = if Company::of(board, track, square).jumps.is_empty() { SIGN } else { BESIDE_AN_END };
            let centre = track.square(square).center() + Vec2::from(at);
            Self { square, action, room: Disc { centre, radius }, least: least.min(radius) }
        };
        let signs = board.all_actions().map(|(square, action)| (square, Some(action)));
        signs.chain([(board.last(), None)]).map(badge).collect()
    }

    /// Moves to the roomiest spot. The star among a matching game's shapes stays where it is.
    pub fn settle(&mut self, track: &Track, numbers: &Field, room: &mut Field) {
        let wanted = self.room;
        if wanted.radius > matching::STAR {
            let area = track.square(self.square).inset(-self.least - 0.04);
            let spots = spaced(area.y0, area.y1, 0.03)
                .flat_map(|y| spaced(area.x0, area.x1, 0.03).map(move |x| Point::new(x, y)));
            let on_number = |spot: Point| (self.least + numbers::HALO - numbers.at(spot)).max(0.0);
            let merit = |&spot: &Point| {
                room.at(spot).min(wanted.radius) - 0.15 * length(spot - wanted.centre) - 4.0 * on_number(spot)
            };
            let is_inside = |spot: &Point| !track.is_trail() || length(*spot - area.center()) < 0.5 - self.least;
            let spots = spots.filter(is_inside).chain([wanted.centre]);
            let centre = spots.max_by(|a, b| merit(a).total_cmp(&merit(b))).unwrap_or(wanted.centre);
            self.room = Disc { centre, radius: (room.at(centre) - 0.01).clamp(self.least, wanted.radius) };
        }
        room.block_disc(self.room);
    }

    pub fn draw(&self, pen: &mut Pen, board: &Board, track: &Track) {
        let pen = &mut pen.at(self.room.centre, self.room.radius);
        let ways = [track.way_on(self.square), track.way_back(self.square)];
        match self.action {
            Some(action) => pen.group("sign", |pen| actions::sign(pen, board, self.square, action, ways)),
            None => icons::star(pen),
        }
    }
}
