//! Replies as JSON text.

use serde::Serialize;

use crate::model::Board;
use crate::spec;

/// A board file, as JSON.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "any"))]
pub struct BoardJson(pub serde_json::Value);

impl From<&Board> for BoardJson {
    fn from(board: &Board) -> Self {
        Self(spec::to_json(board))
    }
}

pub fn json_text(reply: &impl Serialize) -> String {
    let text = serde_json::to_string(reply).expect("every key of a reply is text");
    // A map keeps one of two fields with the same name, which flattened structs could bring together.
    debug_assert_eq!(serde_json::to_value(reply).unwrap_or_default().to_string(), text, "a field is written twice");
    text
}

/// JSON on one line, with nothing in it that a terminal would obey or YAML would change.
pub fn json_line(reply: &impl Serialize) -> String {
    let mut line = String::new();
    for letter in json_text(reply).chars() {
        match spec::must_escape(letter) {
            true => line += &format!("\\u{:04x}", u32::from(letter)),
            false => line.push(letter),
        }
    }
    line + "\n"
}
