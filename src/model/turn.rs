//! A turn in progress, and what one roll does to it.

use super::Square;

/// Turns sort in the order in which a run of rolls again can reach them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Turn {
    /// Throws in a row that earned another roll, when the rules count them.
    pub(super) run: u8,
    /// Where the token goes if the turn is cancelled. Under rules that cancel none, it is `at`.
    pub began: Square,
    pub at: Square,
}

impl Turn {
    /// Where the rules count throws in a row that earn another, this many end the turn.
    pub const LONGEST_RUN: usize = 3;

    pub fn from(square: Square) -> Self {
        Self { at: square, began: square, run: 0 }
    }

    pub fn is_in_a_run(self) -> bool {
        self.run > 0
    }
}

/// What follows for a token that has come to rest.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Then {
    Nothing,
    Miss(u8),
    RollAgain,
    Home,
}

impl Then {
    /// The turns that a roll uses up: none if the player rolls again, and more than one if some are missed.
    pub fn turns(self, earned_another: bool) -> usize {
        match self {
            Self::Nothing => usize::from(!earned_another),
            Self::Miss(turns) => 1 + usize::from(turns),
            Self::RollAgain => 0,
            Self::Home => 1,
        }
    }
}

/// What one roll did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    /// Where the counting ended, before any jump or action. `None` if the roll was not moved.
    pub landed: Option<Square>,
    pub to: Square,
    pub after: After,
}

impl Move {
    /// Where play stands for this token's next roll.
    pub fn next_turn(self) -> Turn {
        match self.after {
            After::RollAgain(turn) => turn,
            _ => Turn::from(self.to),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum After {
    RollAgain(Turn),
    /// The turn ends, and this many more are lost.
    TurnEnds {
        missed: usize,
    },
    Home,
}

impl After {
    /// The turns that this uses up.
    pub fn turns(self) -> usize {
        match self {
            Self::RollAgain(_) => 0,
            Self::TurnEnds { missed } => 1 + missed,
            Self::Home => 1,
        }
    }
}
