//! Words and pictures, fitted into what the jumps leave of a square.

mod content;
mod fitting;
mod free_room;
mod placing;
mod shortfall;
mod sizing;

pub use content::{Content, Setting};
pub use placing::{Labels, in_frame};
pub use shortfall::Shortfall;
pub use sizing::cramped;

/// A printer's point, in millimetres.
const POINT: f64 = 25.4 / 72.0;
/// A label in smaller type gets a warning. The hair over 9 points survives rounding in a PDF.
const SMALL_TYPE: f64 = 9.01 * POINT;
/// Smaller type, in millimetres, cannot be read.
pub const SMALLEST_TYPE: f64 = 1.9;

#[cfg(test)]
mod tests;
