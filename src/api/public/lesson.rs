//! What is dealt over a board's squares.

use super::Error;
use super::error::within;
use crate::api;
use crate::model::{self, Diagnostic, Language, Operation, Sums};
use crate::spec::{self, Choices, values};

/// Words or sums, for [`Design::lesson`](super::Design::lesson) or [`Board::with_lesson`](super::Board::with_lesson).
///
/// ```
/// use rungs::{Board, Lesson};
///
/// let lesson = Lesson::list("cat\ndog\nsun").find_pictures();
/// let boards = Board::built_in("age-3").unwrap().with_lesson(&lesson, 1)?;
/// assert!(boards[0].labels().iter().any(|&(_, word)| word == "sun"));
/// # Ok::<(), rungs::Error>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Lesson {
    source: Source,
    finds_pictures: bool,
}

#[derive(Debug, Clone)]
enum Source {
    List(Vec<u8>),
    Sums(Operation, usize),
}

impl Lesson {
    /// A teacher's list as its file has it: plain text, a table or a spreadsheet.
    pub fn list(file: impl AsRef<[u8]>) -> Self {
        Self { source: Source::List(file.as_ref().into()), finds_pictures: false }
    }

    /// Sums as far as a largest total, or a largest factor.
    pub fn sums(operation: Operation, up_to: usize) -> Self {
        Self { source: Source::Sums(operation, up_to), finds_pictures: false }
    }

    /// Gives each word the emoji that it names, in the board's language.
    pub fn find_pictures(self) -> Self {
        Self { finds_pictures: true, ..self }
    }

    /// One for each group that the list has, and any warnings about how it was read.
    pub(super) fn read(&self, language: &Language) -> Result<(Vec<model::Lesson>, Vec<Diagnostic>), Error> {
        match self.source {
            Source::Sums(operation, up_to) => {
                let up_to = within("up_to", up_to, |typed| values::whole_in(typed, Sums::UP_TO))?;
                Ok((vec![Sums::new(operation, Some(up_to), None).into()], Vec::new()))
            }
            Source::List(ref file) => {
                let mut list = spec::read_list(file, &Choices::default()).map_err(Error)?;
                let without = self.finds_pictures.then(|| api::find_pictures(list.wanting_pictures(), language));
                list.warnings.extend(without.flatten());
                Ok((list.lessons().map_err(|fault| Error(fault.into()))?, list.warnings))
            }
        }
    }
}
