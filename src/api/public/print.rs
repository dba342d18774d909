//! How a board is printed.

use serde_json::{Map, Value};

use super::Error;
use crate::draw::{self, Orientation, Paper};
use crate::spec::settings::Settings;

/// What to print, and on what. Each choice is the flag of `rungs render` with the same name.
///
/// ```
/// use rungs::{Board, Format, Paper, Print};
///
/// let poster = Print::on(Paper::A4).poster(2, 1);
/// let pages = Board::built_in("counting").unwrap().print(Format::Svg, &poster)?;
/// assert_eq!(pages.len(), 2);
/// # Ok::<(), rungs::Error>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Print {
    paper: Paper,
    /// As a form would give them, so that they are held to the same limits.
    choices: Map<String, Value>,
}

impl Print {
    /// The board alone, on one sheet.
    pub fn on(paper: Paper) -> Self {
        Self { paper, choices: Map::new() }
    }

    /// Which way the paper lies.
    pub fn orientation(self, orientation: Orientation) -> Self {
        self.with("orientation", orientation)
    }

    /// Spreads the board over this many sheets.
    pub fn poster(self, across: usize, down: usize) -> Self {
        self.with("poster", format_args!("{across}x{down}"))
    }

    /// The least size of a square. The smallest poster that gives it is used.
    pub fn square_mm(self, side: f64) -> Self {
        self.with("square_mm", side)
    }

    /// The width of a token's foot.
    pub fn token_mm(self, width: f64) -> Self {
        self.with("token_mm", width)
    }

    /// The clear edge on all four sides.
    pub fn margin_mm(self, width: f64) -> Self {
        self.with("margin", width)
    }

    /// Makes every word at least 18 pt, and the lines thicker.
    pub fn large_print(self) -> Self {
        self.with("large_print", true)
    }

    /// Adds the full rules, a spinner, a die and tokens.
    pub fn kit(self) -> Self {
        self.with("kit", true)
    }

    /// Adds a page with every square's answer.
    pub fn answers(self) -> Self {
        self.with("answers", true)
    }

    /// Draws the numbered path alone.
    pub fn blank(self) -> Self {
        self.with("blank", true)
    }

    /// Leaves the board file out of a PDF, which then cannot be opened as a board.
    pub fn no_source(self) -> Self {
        self.with("no_source", true)
    }

    fn with(mut self, key: &str, value: impl ToString) -> Self {
        self.choices.insert(key.into(), value.to_string().into());
        self
    }

    pub(super) fn checked(&self) -> Result<draw::Print, Error> {
        draw::Print::on(self.paper).filled_from(&self.choices).map_err(|fault| Error(fault.into()))
    }
}
