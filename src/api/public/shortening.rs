//! One way to shorten a board.

use std::fmt;

use super::Board;
use crate::api::BoardFile;
use crate::optimize;
use crate::report::Shortened;

/// One way to make a board suit. It displays as what to do, such as "cover the snake on 87, and let any roll win".
#[derive(Debug, Clone)]
pub struct Shortening {
    option: optimize::Shortening,
    changes: String,
}

impl Shortening {
    pub(super) fn new(shortened: &Shortened, option: &optimize::Shortening) -> Self {
        Self { option: option.clone(), changes: shortened.changes(option).to_string() }
    }

    /// The squares whose jump or action is to be covered with a sticker.
    pub fn covered(&self) -> Vec<usize> {
        self.option.cover.iter().map(|special| special.square()).collect()
    }

    /// The board with these changes made.
    pub fn board(&self) -> Board {
        Board(BoardFile::made(self.option.board.clone()))
    }
}

impl fmt::Display for Shortening {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.changes)
    }
}
