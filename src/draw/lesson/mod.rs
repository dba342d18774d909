//! The pages that go with a board's labels: cards for those that do not fit, the answers, and a tally sheet.

mod answers;
mod question_cards;
mod table;
mod tally;
mod tasks;

pub use super::kit::Stationery;
