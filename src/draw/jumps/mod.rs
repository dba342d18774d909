//! The way that each jump takes across the board.

mod awkwardness;
pub mod dodge;
pub mod layers;
pub mod route;
