//! A board from nothing: one that suits, meets the aims of play, and fills the time with squares.

mod actions;
mod dealing;
mod making;
mod options;
mod plans;
mod remarks;
mod sets;

pub use dealing::remark_on_dealing;
pub use making::design;
#[cfg(test)]
pub use making::design_with;
pub use options::DesignOptions;
pub use remarks::{few_rounds, quick_fix, time_over};
pub use sets::{Share, deal_over, name_group};
