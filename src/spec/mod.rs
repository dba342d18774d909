//! Text to `Board` and back, with positions for diagnostics. The only place that knows YAML.

mod actions;
mod built_in;
mod cost;
mod decode;
mod jumps;
mod keys;
mod known;
mod label;
mod list;
mod listing;
mod mend;
mod read;
mod rewrite;
mod schema;
mod seats;
pub mod settings;
mod source;
mod squares;
mod syntax;
mod text;
mod tree;
pub mod values;
mod world;
mod write;

pub use actions::action_in;
pub use built_in::{BOARDS, BuiltIn, TEMPLATES};
pub use keys::ALIASES;
pub use known::{is_adders, is_from_a_shop};
pub use list::{Choices, ColumnChoices, Each, Entry, List, Role, list_text, picture_list, read_list, tables};
pub use read::{Reading, read, read_group, read_rules};
pub use rewrite::rewrite;
pub use schema::schema;
pub use source::Source;
pub use write::{must_escape, to_json, to_yaml};

/// The latest version of the board file that this release reads.
const FORMAT: usize = 3;

#[cfg(test)]
mod tests;
