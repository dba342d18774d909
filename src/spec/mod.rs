//! Text to `Board` and back, with positions for diagnostics.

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
#[cfg(feature = "cli")]
mod rewrite;
#[cfg(feature = "cli")]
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
#[cfg(feature = "cli")]
pub use built_in::TEMPLATES;
pub use built_in::{BOARDS, BuiltIn};
#[cfg(feature = "cli")]
pub use keys::ALIASES;
pub use known::{is_adders, is_from_a_shop};
#[cfg(feature = "cli")]
pub use list::picture_list;
pub use list::{Choices, read_list};
#[cfg(feature = "studio")]
pub use list::{ColumnChoices, Each, Entry, List, Role, list_text, tables};
pub use read::{Reading, read};
#[cfg(feature = "studio")]
pub use read::{read_group, read_rules};
#[cfg(feature = "cli")]
pub use rewrite::rewrite;
#[cfg(feature = "cli")]
pub use schema::schema;
pub use source::Source;
pub use write::{must_escape, to_json, to_yaml};

/// The latest version of the board file that this release reads.
const FORMAT: usize = 3;

#[cfg(test)]
mod tests;
