//! The rules, in words and in pictures.

pub mod cards;
pub mod wording;
