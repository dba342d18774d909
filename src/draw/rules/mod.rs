//! The rules, in words and in pictures.

pub mod cards;
pub mod dice;
mod passage;
pub mod seats;
pub mod tasks;
pub mod tips;
pub mod wording;

pub use passage::{Headed, until, yes_or_no};
