//! The library's whole public surface. Everything here is a promise, so there is little of it.

mod analysis;
mod board;
mod builder;
mod error;
mod group;
mod job;
mod lesson;
mod looks;
mod print;
mod rule;
mod seat;
mod shortening;
mod simulation;
mod wishes;

pub use analysis::Analysis;
pub use board::Board;
pub use builder::BoardBuilder;
pub use error::Error;
pub use group::Group;
pub use job::Job;
pub use lesson::Lesson;
pub use looks::Looks;
pub use print::Print;
pub use rule::Rule;
pub use seat::Seat;
pub use shortening::Shortening;
pub use simulation::Simulation;
pub use wishes::{Design, Goal, Search};
