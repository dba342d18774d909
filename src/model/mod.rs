//! The words of the game, and the one definition of a move.

mod board;
mod course;
mod diagnostic;
mod dice;
mod grid;
mod group;
mod keyword;
pub mod limits;
mod progress;
mod rules;
pub mod words;

pub use board::{Board, Jump, Kind, Label, Theme};
pub use course::{After, Course, Move, Turn};
pub use diagnostic::{Code, Diagnostic, Faults, Place, Position};
pub use dice::{Die, Throw};
pub use grid::{Cell, Grid};
pub use group::{AgeGuide, Group, Party};
pub use keyword::Keyword;
pub(crate) use keyword::keywords;
pub use progress::Progress;
pub use rules::{Chains, Finish, RollAgain, RuleChanges, Rules, ThirdInARow};

/// A square's number. 0 is off the board, before square 1.
pub type Square = usize;
