//! How a board is to be printed. No board file holds any of this.

use std::sync::LazyLock;

use kurbo::Size;
use serde_json::Value as Json;

use super::paper::{Margin, Orientation, Paper, Sheet};
use super::poster::Poster;
use crate::model::limits;
use crate::spec::settings::{Reading, Setting, Settings, setting};

#[derive(Debug, Clone, Copy)]
pub struct Print {
    pub paper: Paper,
    pub orientation: Orientation,
    pub poster: Poster,
    pub margin: Margin,
    /// The least side of a square.
    pub square_mm: Option<f64>,
    /// The width of a token's foot.
    pub token_mm: Option<f64>,
    pub large_print: bool,
    /// The numbered path alone.
    pub blank: bool,
    pub kit: bool,
    /// The kit, with a spinner and tokens for each board of a set.
    pub kit_each: bool,
    pub answers: bool,
    /// Whether a PDF goes without its board file.
    pub no_source: bool,
}

impl Print {
    pub fn on(paper: Paper) -> Self {
        Self {
            paper,
            orientation: Orientation::Auto,
            poster: Poster::ONE_SHEET,
            margin: Margin::default(),
            square_mm: None,
            token_mm: None,
            large_print: false,
            blank: false,
            kit: false,
            kit_each: false,
            answers: false,
            no_source: false,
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

    #[rustfmt::skip]
    fn settings() -> Vec<Setting<Self>> {
        let poster = Reading::other(("2x2", Json::Null), Poster::read, |_| None);
        let margin = Reading::other(("MM", Json::Null), Margin::read, |_| None);
        vec![
            setting!(paper, Printing, Reading::choice(),
                "The size of paper; unless it is given, that goes by the locale"),
            setting!(orientation, Printing, Reading::choice(),
                "Which way the paper lies; auto gives the biggest squares"),
            setting!(poster, Printing, poster,
                "Spread the board over this many sheets, across and down"),
            setting!(square_mm, Printing, Reading::millimetres(limits::SQUARE_MM).optional(),
                "The least size of a square; the smallest poster that gives it is used").only_on(&["design", "render"]),
            setting!(token_mm, Printing, Reading::millimetres(limits::TOKEN_MM).optional(),
                "The width of a token's foot; unless it is given, a token fits a square"),
            setting!(margin, Printing, margin,
                "The clear edge on all four sides; unless it is given, 15 on the short edges and 8 on the long"),
            setting!(large_print, Printing, Reading::switch(),
                "Make every word at least 18 pt, and the lines thicker"),
            setting!(kit, Printing, Reading::switch(),
                "Add the full rules, a spinner, a fold-up die, stand-up tokens, and a tally sheet for any labels"),
            setting!(kit_each, Printing, Reading::switch(),
                "Add the kit, with a spinner and tokens for each board of a set"),
            setting!(answers, Class, Reading::switch(),
                "Add a page with every square's answer"),
            setting!(blank, Printing, Reading::switch(),
                "Draw the numbered path alone, for a child to draw on").only_on(&["render"]),
            setting!(no_source, Printing, Reading::switch(),
                "Leave the board file out of the PDF, which then cannot be opened as a board"),
        ]
    }
}

impl Settings for Print {
    fn table() -> &'static [Setting<Self>] {
        static TABLE: LazyLock<Vec<Setting<Print>>> = LazyLock::new(Print::settings);
        &TABLE
    }

    fn usual() -> Self {
        Self::on(Paper::A4)
    }
}
