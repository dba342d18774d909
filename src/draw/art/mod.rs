//! The pictures. Lengths are fractions of a square's side, and y runs down.

pub mod actions;
mod clipart;
mod figure;
pub mod icons;
mod ladder;
pub mod motifs;
mod rider;
mod room;
pub mod shapes;
pub mod slide;
pub mod snake;
mod stance;
mod svg_file;
mod ways;
pub mod weather;

pub use clipart::{Art, Clipart};
pub use figure::{Figure, Gait, top_frame};
pub use room::Disc;
pub use stance::Stance;
