//! How a board is drawn.

use super::Error;
use crate::model::{self, Digits, Numbers, PathKind, Theme};
use crate::spec::settings::Settings;
use crate::spec::values;

/// Changes to how a board is drawn. No figure depends on them, and whatever is not set stays as it is.
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct Looks {
    changes: model::Looks,
    /// As it was given, until it is checked.
    language: Option<String>,
}

impl Looks {
    /// The world that the board is set in.
    pub fn theme(self, theme: Theme) -> Self {
        Self { changes: model::Looks { theme: Some(theme.into()), ..self.changes }, ..self }
    }

    /// The way that the squares run.
    pub fn path(self, path: PathKind) -> Self {
        Self { changes: model::Looks { path: Some(path), ..self.changes }, ..self }
    }

    /// Whether the drawing is filled in colour, or left to be coloured in.
    pub fn colour(self, is_coloured: bool) -> Self {
        Self { changes: model::Looks { colour: Some(is_coloured), ..self.changes }, ..self }
    }

    /// Which squares show their numbers.
    pub fn numbers(self, numbers: Numbers) -> Self {
        Self { changes: model::Looks { numbers: Some(numbers), ..self.changes }, ..self }
    }

    /// Numbers the squares in steps, such as 5, 10, 15.
    pub fn count_by(self, step: usize) -> Self {
        Self { changes: model::Looks { count_by: Some(step), ..self.changes }, ..self }
    }

    /// Prints the title and the rules in a built-in language, by its code, such as `es`. The translations are
    /// machine-made.
    pub fn language(self, code: &str) -> Self {
        Self { language: Some(code.to_owned()), ..self }
    }

    /// Whether numerals are the language's own, where it has them, or 0 to 9.
    pub fn native_digits(self, are_native: bool) -> Self {
        let digits = if are_native { Digits::Native } else { Digits::Latin };
        Self { changes: model::Looks { digits: Some(digits), ..self.changes }, ..self }
    }

    /// A sentence to print with the rules.
    pub fn note(self, sentence: &str) -> Self {
        Self { changes: model::Looks { note: Some(Some(sentence.into())), ..self.changes }, ..self }
    }

    /// Letters to set in bold in every label, such as `sh`.
    pub fn highlight(self, letters: &str) -> Self {
        Self { changes: model::Looks { highlight: Some(Some(letters.into())), ..self.changes }, ..self }
    }

    /// Holds the values to the same limits as a file's.
    pub(super) fn checked(&self) -> Result<model::Looks, Error> {
        if let Some(fault) = self.changes.faults().pop() {
            return Err(Error(fault.into()));
        }
        let language = self.language.as_deref().map(values::built_in_language).transpose();
        let language = language.map_err(|refusal| Error(refusal.about(model::Value::Key("language")).into()))?;
        Ok(model::Looks { language, ..self.changes.clone() })
    }
}
