//! Diagnostics, in one front end's words.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::advice::Voice;
use crate::model::{Code, Diagnostic, Place, Square, Value};

/// What `check` says of a board.
#[cfg(feature = "cli")]
#[derive(Serialize)]
pub struct Checked {
    source: String,
    ok: bool,
    diagnostics: Vec<Worded>,
}

#[cfg(feature = "cli")]
impl Checked {
    pub fn new(source: &str, diagnostics: &[Diagnostic], voice: &dyn Voice) -> Self {
        let ok = !diagnostics.iter().any(Diagnostic::is_error);
        Self { source: source.into(), ok, diagnostics: Worded::all(diagnostics, voice) }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Worded {
    code: Code,
    #[cfg_attr(test, ts(type = "'error' | 'warning'"))]
    severity: &'static str,
    /// Which message it is, and what was put into it.
    id: String,
    #[cfg_attr(test, ts(type = "Record<string, unknown>"))]
    values: BTreeMap<&'static str, Value>,
    message: String,
    help: String,
    line: Option<usize>,
    column: Option<usize>,
    squares: Vec<Square>,
    /// What is to blame, the chief culprit first: settings by their keys, and whatever is on a square by its number.
    keys: Vec<String>,
}

impl Worded {
    pub fn new(diagnostic: &Diagnostic, voice: &dyn Voice) -> Self {
        let position = diagnostic.positions.first();
        Self {
            code: diagnostic.code,
            severity: diagnostic.severity(),
            id: diagnostic.message.id.to_string(),
            values: diagnostic.message.values.iter().cloned().collect(),
            message: voice.speaker().say(&diagnostic.message),
            help: voice.help(diagnostic),
            line: position.map(|at| at.line),
            column: position.map(|at| at.column),
            squares: diagnostic.squares.clone(),
            keys: diagnostic.culprits().into_iter().map(key_of).collect(),
        }
    }

    pub fn all(diagnostics: &[Diagnostic], voice: &dyn Voice) -> Vec<Self> {
        diagnostics.iter().map(|diagnostic| Self::new(diagnostic, voice)).collect()
    }
}

impl Diagnostic {
    /// Its places, and then any other setting that its message names.
    pub fn culprits(&self) -> Vec<Place> {
        let named = self.message.values.iter().filter_map(|(_, value)| match *value {
            Value::Key(key) => Some(Place::Key(key)),
            _ => None,
        });
        let mut seen = BTreeSet::new();
        self.places.iter().copied().chain(named).filter(|&place| seen.insert(place)).collect()
    }
}

fn key_of(place: Place) -> String {
    match place {
        Place::Key(key) => key.into(),
        Place::Jump(jump) | Place::Repeat(jump) => jump.from.to_string(),
        Place::Action(square) | Place::Label(square) => square.to_string(),
    }
}
