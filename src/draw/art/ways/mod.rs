//! The ways up and down that worlds have in place of ladders and snakes.

pub mod bubbles;
pub mod chutes;
pub mod comet;
pub mod dragon;
pub mod eel;
pub mod lifts;
pub mod neck;
mod parts;
pub mod rainbow;
pub mod sunflower;
