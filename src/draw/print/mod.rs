//! The paper that a drawing is printed on.

pub mod paper;
pub mod poster;
