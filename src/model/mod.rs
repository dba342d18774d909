//! The words of the game, and the one definition of a move.

mod action;
mod advice;
mod ages;
pub mod arithmetic;
mod board;
mod chosen_world;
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
mod theme;
pub mod threads;
mod trail;
mod turn;
mod world;

pub use action::Action;
pub use advice::{Advice, Step};
#[cfg(feature = "studio")]
pub use ages::AGE_GUIDES;
pub use ages::AgeGuide;
pub use board::Board;
pub use chosen_world::ChosenWorld;
pub use course::{Arrival, Count, Course};
pub use diagnostic::{Code, Diagnostic, Faults, Place, Position};
pub use dice::{Die, Throw};
#[cfg(feature = "cli")]
pub use grid::Cell;
pub use grid::Grid;
pub use group::{Group, SettledGroup};
pub use jump::{Jump, Kind};
pub use keyword::Keyword;
pub(crate) use keyword::keywords;
#[cfg(feature = "studio")]
pub use label::PICTURE_ENDINGS;
pub use label::{Illustration, Label, Listing};
pub use language::{Digits, Language};
pub use looks::{Looks, Numbers};
pub(crate) use message::message;
pub use message::{Message, Value};
pub use pack::{Lesson, Operation, Pack, Sum, Sums};
pub use path::{Path, PathKind, ROW_GAP};
pub use progress::{Progress, Watcher};
pub use rules::{Bump, Chains, Finish, Movement, RollAgain, Rule, Rules, ThirdInARow};
pub use seat::{Crop, Seat};
pub use special::{Effect, Special};
pub use theme::Theme;
pub use turn::{After, Move, Then, Turn};
pub use world::{Down, Ground, Paint, Sky, Up, World};

/// A square's number. 0 is off the board, before square 1.
pub type Square = usize;
