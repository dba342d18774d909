//! Faults, in words for a programmer to pass on.

use std::fmt;

use crate::model::{self, Diagnostic, Faults, Keyword};
use crate::report::Voice;
use crate::report::advice::InFile;

/// What is wrong with a board or a wish. It displays each fault on a line, with its fix.
#[derive(Debug, Clone)]
pub struct Error(pub(super) Faults);

impl Error {
    /// The code of each fault, such as `trap` or `wrong-way`.
    pub fn codes(&self) -> Vec<&'static str> {
        self.0.iter().filter(|fault| fault.is_error()).map(|fault| fault.code.word()).collect()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&model::english::joined(self.0.iter().map(in_words), "\n"))
    }
}

impl std::error::Error for Error {}

pub(super) fn in_words(fault: &Diagnostic) -> String {
    let place = fault.positions.first().map_or(String::new(), |at| format!("line {}: ", at.line));
    format!("{place}{} {}", fault.message, InFile.help(fault))
}
