//! One result for each job, as data, as JSON and as CSV. Each front end adds its own words.

#[cfg(feature = "cli")]
mod adders;
pub mod advice;
mod analysed;
#[cfg(feature = "cli")]
mod compared;
#[cfg(feature = "cli")]
pub mod csv;
#[cfg(feature = "cli")]
pub mod describe;
mod diagnostics;
mod json;
#[cfg(feature = "studio")]
mod list;
mod shortened;
mod simulated;

#[cfg(feature = "cli")]
pub use adders::Judged;
pub use advice::Voice;
pub use analysed::Analysed;
#[cfg(feature = "cli")]
pub use analysed::AnalysisReply;
#[cfg(feature = "studio")]
pub use analysed::SharedFigures;
#[cfg(feature = "cli")]
pub use compared::Compared;
#[cfg(feature = "cli")]
pub use diagnostics::Checked;
#[cfg(feature = "studio")]
pub use diagnostics::Worded;
pub use json::json_line;
#[cfg(feature = "studio")]
pub use json::{BoardJson, json_text};
#[cfg(feature = "studio")]
pub use list::{Listed, Lists};
pub use shortened::Shortened;
#[cfg(feature = "cli")]
pub use shortened::ShorteningsReply;
pub use simulated::Simulated;
