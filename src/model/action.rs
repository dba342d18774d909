//! What an action square tells a player to do.

use std::fmt;

use super::{Message, Square, message};

/// What a square tells a player to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Action {
    /// Go on that many squares.
    Forward(usize),
    /// Go back that many.
    Back(usize),
    /// Go to that square.
    GoTo(Square),
    /// Begin again.
    BackToStart,
    /// Miss that many turns.
    Miss(usize),
    /// Have another roll.
    RollAgain,
}

impl Action {
    /// "“back 2”".
    pub(crate) fn mention(self) -> Message {
        let (action, amount) = match self {
            Self::Forward(squares) => ("forward", squares),
            Self::Back(squares) => ("back", squares),
            Self::GoTo(square) => ("go-to", square),
            Self::BackToStart => ("back-to-start", 0),
            Self::Miss(turns) => ("miss", turns),
            Self::RollAgain => ("roll-again", 0),
        };
        message!("fault-action", action, amount)
    }

    /// The same action as it stands on a square, where a move that ends on 0 is one back to the start.
    pub(crate) fn on(self, square: Square) -> Self {
        if self == Self::Back(square) || self == Self::GoTo(0) { Self::BackToStart } else { self }
    }
}

/// As a board file has it.
impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Forward(squares) => write!(out, "forward {squares}"),
            Self::Back(squares) => write!(out, "back {squares}"),
            Self::GoTo(square) => write!(out, "go to {square}"),
            Self::BackToStart => out.write_str("back to start"),
            Self::Miss(turns) => write!(out, "miss {turns}"),
            Self::RollAgain => out.write_str("roll again"),
        }
    }
}
