//! Text to `Board` and back, with positions for diagnostics. The only place that knows YAML.

mod built_in;
mod decode;
mod jumps;
mod keys;
mod list;
mod read;
mod source;
mod stanza;
mod syntax;
mod tidy;
mod tree;
pub mod values;
mod write;

pub use built_in::{BOARDS, BuiltIn, SCHEMA, TEMPLATES, age_guide, age_guides, party};
pub use list::word_list;
pub use read::{Reading, read};
pub use source::Source;
pub use write::{must_escape, to_json, to_yaml};

/// The version of the board file that this release reads and writes.
const FORMAT: usize = 1;

#[cfg(test)]
mod tests;
