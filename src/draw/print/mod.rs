//! The paper that a drawing is printed on.

pub mod large;
pub mod options;
pub mod paper;
pub mod poster;
