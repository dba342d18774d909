//! The sizes at which type can be read.

/// A printer's point, in millimetres.
pub const POINT: f64 = 25.4 / 72.0;
/// A label in smaller type gets a warning. The hair over 9 points survives rounding in a PDF.
pub const SMALL_TYPE: f64 = 9.01 * POINT;
/// Smaller type, in millimetres, cannot be read.
pub const SMALLEST_TYPE: f64 = 1.9;
