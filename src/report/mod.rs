//! One result for each job, as data, as JSON and as CSV. Each front end adds its own words.

mod adders;
pub mod advice;
mod analysed;
mod compared;
pub mod csv;
pub mod describe;
mod diagnostics;
mod json;
mod list;
mod shortened;
mod simulated;

pub use adders::Judged;
pub use advice::Voice;
pub use analysed::{Analysed, AnalysisReply, SharedFigures};
pub use compared::Compared;
pub use diagnostics::{Checked, Worded};
pub use json::{BoardJson, json_line, json_text};
pub use list::{Listed, Lists};
pub use shortened::{Shortened, ShorteningsReply};
pub use simulated::Simulated;
