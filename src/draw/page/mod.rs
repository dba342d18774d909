//! A board's whole page: title, board, start, picture rules, small print, and the world that they lie in.

mod bare_paper;
mod board;
mod header;
mod landscape;
pub mod layout;
pub mod lettering;
pub mod overleaf;
mod scenery;
pub mod sharing;
mod start;
mod sunset;
mod whole;

pub use whole::{Drawn, draw};
