//! Boards, kits and plots to a `Scene`.

mod art;
mod drawing;
#[cfg(feature = "cli")]
mod figures;
mod jumps;
pub mod kit;
mod labels;
mod lesson;
mod page;
mod print;
mod rules;
mod sizing;
mod squares;
pub mod stickers;
mod tools;
pub mod worlds;

pub use drawing::{Drawing, board, smallest_side};
#[cfg(feature = "studio")]
pub use drawing::{Showing, shown};
#[cfg(feature = "cli")]
pub use figures::{animation, report};
pub use lesson::Stationery;
pub use print::large::thicken;
pub use print::options::Print;
#[cfg(feature = "cli")]
pub use print::paper::Margin;
pub use print::paper::{Orientation, Paper, Sheet};
pub use print::poster::Poster;
pub use rules::wording::game_length;
pub use sizing::cramped;
pub use tools::assets::Assets;

#[cfg(test)]
mod tests;
