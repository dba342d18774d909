//! Words and pictures, fitted into what the jumps leave of a square.

mod content;
mod fitting;
pub mod free_room;
mod placing;
mod shortfall;
pub mod type_sizes;

pub use content::{Content, Setting};
pub use placing::{Framed, Labels, largest_type, type_size_alone};
pub use shortfall::Shortfall;
pub use type_sizes::SMALLEST_TYPE;

#[cfg(test)]
mod tests;
