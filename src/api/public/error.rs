//! Faults, in words for a programmer to pass on.

use std::fmt;

use crate::model::{self, Diagnostic, Faults, Keyword};
use crate::report::Voice;
use crate::report::advice::InFile;
use crate::spec::values::Refusal;

/// What is wrong with a board or a wish. It displays each fault on a line, with its fix.
#[derive(Debug, Clone)]
pub struct Error(pub(super) Faults);

impl Error {
    /// The code of each fault, such as `trap` or `wrong-way`.
    pub fn codes(&self) -> Vec<&'static str> {
        self.0.iter().filter(|fault| fault.is_error()).map(|fault| fault.code.word()).collect()
    }

    pub(super) fn unless(faults: Faults) -> Result<(), Self> {
        if faults.is_empty() { Ok(()) } else { Err(Self(faults)) }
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
    format!("{place}{} {}", fault.message, InFile.help(fault)).trim_end().into()
}

/// A number that a program gave, read as if it had been typed for this key.
pub(super) fn within<T>(
    key: &'static str,
    number: impl ToString,
    read: impl Fn(&str) -> Result<T, Refusal>,
) -> Result<T, Error> {
    read(&number.to_string()).map_err(|refusal| Error(refusal.about(model::Value::Key(key)).into()))
}
