//! A board from nothing: one that suits, meets the aims of play, and fills the time with squares.

mod actions;
mod dealing;
mod die;
mod making;
mod options;
mod plans;
mod remarks;
mod sets;
mod whole;

pub use dealing::remark_on_dealing;
#[cfg(test)]
pub use making::design_with;
pub use options::{DesignOptions, MOST_PRACTICE};
pub use remarks::{few_rounds, little_practice, quick_fix, time_over};
pub use sets::{Share, deal_over, entitle};
pub use whole::design;
