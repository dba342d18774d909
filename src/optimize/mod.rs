//! Searches for boards: placing jumps afresh, designing from nothing, and shortening a printed board.

mod advice;
mod aims;
mod allowance;
mod anneal;
mod bound;
mod clash;
mod design;
mod homing;
mod judge;
mod looks;
mod options;
mod place;
mod placement;
mod pool;
mod runs;
mod screens;
mod search;
mod shorten;
mod timed;
mod wins;
mod work;

pub use aims::missed_aims;
pub use allowance::watched;
pub use design::{
    DesignOptions, MOST_PRACTICE, Share, deal_over, design, entitle, few_rounds, little_practice, quick_fix,
    remark_on_dealing, time_over,
};
pub use options::{Found, Goal, SearchOptions};
pub use place::optimize;
#[cfg(feature = "bench")]
pub use screens::MeanScreen;
pub use shorten::{Shortening, Shortenings, shorten};
pub use wins::{for_chance, missed_chance, read_wins};

#[cfg(test)]
mod tests;
