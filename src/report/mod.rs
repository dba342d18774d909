//! One result for each job, told in words, in JSON or in CSV.

mod adders;
mod analysed;
mod compared;
pub mod csv;
mod describe;
pub mod diagnostics;
mod shortened;
mod simulated;
mod table;

use anstyle::Style;
use serde_json::Value;

pub use adders::{Judged, picture as adders_picture, step_in_words};
pub use analysed::Analysed;
pub use compared::{Compared, comparison};
pub use describe::{board_and_rules, jumps};
pub use shortened::Shortened;
pub use simulated::Simulated;
pub use table::table;

/// Stripped again wherever the output is not a terminal.
const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();

/// JSON on one line, with nothing in it that a terminal would obey or YAML would change.
pub fn json_line(value: &Value) -> String {
    let escaped = |letter: char| match crate::spec::must_escape(letter) {
        true => format!("\\u{:04x}", u32::from(letter)),
        false => letter.into(),
    };
    value.to_string().chars().map(escaped).chain(["\n".into()]).collect()
}

/// The fields of several objects, in order, as one.
pub fn merged(objects: impl IntoIterator<Item = Value>) -> Value {
    let fields = |object| if let Value::Object(fields) = object { fields } else { serde_json::Map::new() };
    Value::Object(objects.into_iter().flat_map(fields).collect())
}
