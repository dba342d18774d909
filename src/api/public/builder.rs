//! A board written in code. It goes through the reader, so it is held to just what a file is.

use serde_json::json;

use super::{Board, Error, Rule};
use crate::model::{Diagnostic, english};

/// A board that is being written, and may still be wrong. [`Board::builder`] starts one.
#[derive(Debug, Clone)]
#[must_use]
pub struct BoardBuilder {
    settings: Entries,
    ladders: Entries,
    snakes: Entries,
    actions: Entries,
    labels: Entries,
    rules: Entries,
    typed_rules: Vec<Rule>,
}

/// A map in JSON that keeps a key that is given twice, so that the reader can tell of it.
#[derive(Debug, Clone, Default)]
struct Entries(Vec<String>);

impl Entries {
    fn add(&mut self, key: impl ToString, value: impl std::fmt::Display) {
        self.0.push(format!("{}: {value}", json!(key.to_string())));
    }

    fn text(&self) -> String {
        format!("{{{}}}", english::joined(&self.0, ", "))
    }
}

impl Board {
    /// Starts a board with this many squares, and nothing on them.
    pub fn builder(squares: usize) -> BoardBuilder {
        let [mut settings, ladders, snakes, actions, labels, rules] = <[Entries; 6]>::default();
        settings.add("squares", squares);
        BoardBuilder { settings, ladders, snakes, actions, labels, rules, typed_rules: Vec::new() }
    }
}

impl BoardBuilder {
    /// The title on the page.
    pub fn name(mut self, name: &str) -> Self {
        self.settings.add("name", json!(name));
        self
    }

    /// The squares in a row.
    pub fn columns(mut self, count: usize) -> Self {
        self.settings.add("columns", count);
        self
    }

    /// Adds a ladder.
    pub fn ladder(mut self, foot: usize, top: usize) -> Self {
        self.ladders.add(foot, top);
        self
    }

    /// Adds a snake. A tail on 0 sends a token back to the start.
    pub fn snake(mut self, head: usize, tail: usize) -> Self {
        self.snakes.add(head, tail);
        self
    }

    /// What a square does, in a board file's words: `forward 4`, `miss 2`, `roll again` and so on.
    pub fn action(mut self, square: usize, action: &str) -> Self {
        self.actions.add(square, json!(action));
        self
    }

    /// Words or an emoji to print in a square.
    pub fn label(mut self, square: usize, text: &str) -> Self {
        self.labels.add(square, json!(text));
        self
    }

    /// A house rule, in a board file's words: `rule("finish", "any")`, or `rule("die", "1, 1, 2")`.
    pub fn rule(mut self, key: &str, value: &str) -> Self {
        self.rules.add(key, json!(value));
        self
    }

    /// House rules, which take the place of any that are given in words.
    pub fn rules(mut self, rules: impl IntoIterator<Item = Rule>) -> Self {
        self.typed_rules.extend(rules);
        self
    }

    /// Checks the board.
    ///
    /// # Errors
    /// Every fault in it, each with a fix.
    pub fn build(self) -> Result<Board, Error> {
        let Self { mut settings, ladders, snakes, actions, labels, rules, typed_rules } = self;
        let parts =
            [("ladders", ladders), ("snakes", snakes), ("actions", actions), ("labels", labels), ("rules", rules)];
        parts.iter().for_each(|(key, entries)| settings.add(key, entries.text()));
        // The caller has never seen this text, so its lines would mean nothing.
        let without_line = |fault| Diagnostic { positions: Vec::new(), ..fault };
        let read = crate::api::open(settings.text().as_bytes(), &Rule::checked(typed_rules)?);
        let read = read.map_err(Error).and_then(Board::checked);
        let Board(file) = read.map_err(|Error(faults)| Error(faults.into_iter().map(without_line).collect()))?;
        Ok(Board::made(file.board, file.warnings.into_iter().map(without_line).collect()))
    }
}
