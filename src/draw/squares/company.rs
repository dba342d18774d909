//! What has to share a square.

use kurbo::Vec2;

use super::track::Track;
use crate::model::{Board, Movement, Square};

pub struct Company {
    /// A label, a sign or the star.
    pub has_picture: bool,
    /// Both a sign and a label, or a photo: either needs most of the square.
    pub is_crowded: bool,
    pub is_last: bool,
    /// The way to the other end of each jump that starts or ends here.
    pub jumps: Vec<Vec2>,
}

impl Company {
    pub fn of(board: &Board, track: &Track, square: Square) -> Self {
        let ends = board.jumps.iter().flat_map(|jump| [(jump.from, jump.to), (jump.to, jump.from)]);
        let is_last = square == board.last();
        Self {
            has_picture: is_last || board.actions.contains_key(&square) || board.labels.contains_key(&square),
            is_crowded: board
                .labels
                .get(&square)
                .is_some_and(|label| !is_last && (label.image().is_some() || board.actions.contains_key(&square))),
            is_last,
            jumps: ends.filter(|&(end, _)| end == square).map(|(_, other)| track.path.way(square, other)).collect(),
        }
    }

    pub fn is_alone(&self) -> bool {
        !self.has_picture && self.jumps.is_empty()
    }

    pub fn jump_above(&self) -> bool {
        self.jumps.iter().any(|way| way.y <= 0.0)
    }

    pub fn jump_below(&self) -> bool {
        self.jumps.iter().any(|way| way.y > 0.0)
    }
}

/// Whether the numbers make way: for a lesson's words, or for shapes to match.
pub fn has_small_numbers(board: &Board) -> bool {
    board.is_wordy() || board.rules.movement == Movement::Match
}
