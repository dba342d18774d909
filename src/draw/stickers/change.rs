//! What shortening does to a board.

use crate::analysis::Timing;
use crate::model::{Board, Square};

/// A board and its timing, as it is and as it will be played.
pub struct Change<'a> {
    pub before: (&'a Board, &'a Timing),
    pub after: (&'a Board, &'a Timing),
    /// Whether the board that is owned runs from the right, whatever language the stickers are in.
    pub is_mirrored: bool,
}

impl Change<'_> {
    /// The squares that stop doing anything. A nearer finish needs none: its flag hides whatever was there.
    pub(super) fn covered(&self) -> Vec<Square> {
        let (before, after) = (self.before.0, self.after.0);
        let squares = 1..after.last();
        squares.filter(|&square| before.special_on(square).is_some() && after.special_on(square).is_none()).collect()
    }

    pub(super) fn new_finish(&self) -> Option<Square> {
        Some(self.after.0.last()).filter(|&last| last != self.before.0.last())
    }

    pub fn has_stickers(&self) -> bool {
        self.new_finish().is_some() || !self.covered().is_empty()
    }

    pub(super) fn is_needless(&self) -> bool {
        self.before.1.suits()
    }
}
