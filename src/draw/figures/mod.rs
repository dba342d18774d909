//! Pictures of a board's figures.

pub mod animation;
mod diagram;
mod plots;
pub mod report;
