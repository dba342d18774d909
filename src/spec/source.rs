//! A file's text, and where in it each part of the board was written.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use crate::model::{Diagnostic, Place, Position};

/// A stretch of the text, in bytes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub length: usize,
}

impl Span {
    pub fn end(self) -> usize {
        self.start + self.length
    }

    /// From the start of this to the end of `later`.
    pub fn through(self, later: Self) -> Self {
        Self { start: self.start, length: later.end().saturating_sub(self.start).max(self.length) }
    }
}

#[derive(Debug, Default)]
pub struct Source {
    /// What the parser was given.
    text: String,
    /// What was typed, if it had to be mended. It has the same lines.
    typed: Option<String>,
    pub(super) places: BTreeMap<Place, Span>,
    /// A file may be one huge line with many faults, which then share one copy of it.
    lines: Mutex<BTreeMap<usize, Arc<str>>>,
}

impl Source {
    pub(super) fn new(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub(super) fn mended(text: String, typed: &str) -> Self {
        Self { typed: (text != typed).then(|| typed.into()), ..Self::new(text) }
    }

    pub(super) fn typed(&self) -> &str {
        self.typed.as_ref().unwrap_or(&self.text)
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    fn position(&self, span: Span) -> Position {
        let start = self.text.floor_char_boundary(span.start.min(self.text.trim_end().len()));
        let (before, after) = self.text.split_at(start);
        let line_start = before.rfind('\n').map_or(0, |end| end + 1);
        let rest = after.split('\n').next().unwrap_or_default();
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        let mut lines = self.lines.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let typed = lines.entry(line).or_insert_with(|| self.typed().split('\n').nth(line - 1).unwrap_or("").into());
        let lead = &before[line_start..];
        let marked = &rest[..rest.floor_char_boundary(span.length)];
        let (lead, marked) = match typed.strip_prefix(lead).is_some_and(|rest| rest.starts_with(marked)) {
            true => (lead, marked),
            // Mending has moved it, or else changed it, and then the whole line is marked.
            false => match typed.match_indices(marked).nth(lead.matches(marked).count()) {
                Some((at, _)) => (&typed[..at], marked),
                None => typed.split_at(typed.len() - typed.trim_start().len()),
            },
        };
        Position { line, column: lead.chars().count() + 1, width: marked.chars().count().max(1), text: typed.clone() }
    }

    /// Makes a diagnostic point at a stretch of the text.
    pub(super) fn point(&self, mut diagnostic: Diagnostic, span: Span) -> Diagnostic {
        diagnostic.positions.push(self.position(span));
        diagnostic
    }

    /// Makes a diagnostic point at wherever its places were written.
    pub fn locate(&self, mut diagnostic: Diagnostic) -> Diagnostic {
        if diagnostic.positions.is_empty() {
            let spans = diagnostic.places.iter().filter_map(|place| self.places.get(place));
            diagnostic.positions = spans.map(|&span| self.position(span)).collect();
        }
        diagnostic
    }

    /// Stops pointing at settings whose value no longer comes from the file.
    pub fn forget(&mut self, overridden: impl Fn(&str) -> bool) {
        self.places.retain(|place, _| !matches!(place, Place::Key(key) if overridden(key)));
    }
}
