//! How a board is to be printed.

use kurbo::Size;

use super::paper::{Margin, Orientation, Paper, Sheet};
use super::poster::Poster;

#[derive(Debug, Clone, Copy)]
pub struct Print {
    pub paper: Paper,
    pub orientation: Orientation,
    pub poster: Poster,
    pub margin: Margin,
    /// The numbered path alone.
    pub blank: bool,
    pub kit: bool,
    /// The kit, with a spinner and tokens for each board of a set.
    pub kit_each: bool,
    pub answers: bool,
    /// Every word is at least 18 points, and the lines are thicker.
    pub large_print: bool,
    /// The least side of a square. The smallest poster that gives it is used.
    pub square_mm: Option<f64>,
}

impl Print {
    pub fn on(paper: Paper) -> Self {
        let margin = Margin::default();
        Self {
            paper,
            orientation: Orientation::Auto,
            poster: Poster::ONE_SHEET,
            margin,
            blank: false,
            kit: false,
            kit_each: false,
            answers: false,
            large_print: false,
            square_mm: None,
        }
    }

    /// The sheet for every page but the board's own.
    pub fn upright(&self) -> Sheet {
        self.sheet(self.paper.upright())
    }

    /// Each way that the board's sheets may lie.
    pub fn sheets(&self) -> impl DoubleEndedIterator<Item = Sheet> {
        self.paper.sizes(self.orientation).into_iter().map(|size| self.sheet(size))
    }

    fn sheet(&self, size: Size) -> Sheet {
        Sheet { large_print: self.large_print, ..self.margin.on(size) }
    }
}
