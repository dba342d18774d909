//! Diagnostics as JSON.

use serde_json::{Value, json};

use super::advice::Voice;
use crate::model::Diagnostic;

/// What `check` says of a board.
pub fn json(source: &str, diagnostics: &[Diagnostic], voice: &dyn Voice) -> Value {
    let ok = !diagnostics.iter().any(Diagnostic::is_error);
    json!({"source": source, "ok": ok, "diagnostics": list(diagnostics, voice)})
}

pub fn list(diagnostics: &[Diagnostic], voice: &dyn Voice) -> Value {
    let one = |diagnostic: &Diagnostic| {
        let position = diagnostic.positions.first();
        json!({
            "code": diagnostic.code,
            "severity": diagnostic.severity(),
            "id": diagnostic.message.id,
            "values": json!(diagnostic.message)["values"],
            "message": voice.speaker().say(&diagnostic.message),
            "help": voice.help(diagnostic),
            "line": position.map(|at| at.line),
            "column": position.map(|at| at.column),
            "squares": diagnostic.squares,
        })
    };
    diagnostics.iter().map(one).collect()
}
