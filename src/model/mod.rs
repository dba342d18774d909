//! The words of the game, and the one definition of a move.

mod action;
mod advice;
mod ages;
mod board;
mod course;
mod diagnostic;
mod dice;
pub mod english;
mod grid;
mod group;
mod jump;
mod keyword;
mod label;
mod language;
pub mod limits;
mod looks;
mod message;
mod pack;
mod path;
mod progress;
mod rules;
mod seat;
mod special;
pub mod threads;
mod trail;
mod turn;

pub use action::Action;
pub use advice::{Advice, Step};
pub use ages::{AGE_GUIDES, AgeGuide};
pub use board::Board;
pub use course::{Arrival, Count, Course};
pub use diagnostic::{Code, Diagnostic, Faults, Place, Position};
pub use dice::{Die, Throw};
pub use grid::{Cell, Grid};
pub use group::{Group, SettledGroup};
pub use jump::{Jump, Kind};
pub use keyword::Keyword;
pub(crate) use keyword::keywords;
pub use label::{Illustration, Label};
pub use language::{Digits, Language};
pub use looks::{Looks, Numbers, Theme};
pub(crate) use message::message;
pub use message::{Message, Value};
pub use pack::{Operation, Pack, Sum, Sums};
pub use path::{Path, PathKind, ROW_GAP};
pub use progress::{Progress, Watcher};
pub use rules::{Bump, Chains, Finish, Movement, RollAgain, Rule, Rules, ThirdInARow};
pub use seat::{Crop, Seat};
pub use special::{Effect, Special};
pub use turn::{After, Move, Then, Turn};

/// A square's number. 0 is off the board, before square 1.
pub type Square = usize;
