//! One way to shorten a board.

use std::fmt;
use std::sync::Arc;

use super::error::within;
use super::{Board, Error, Print};
use crate::api::{self, Stickers};
use crate::draw::Assets;
use crate::export::Format;
use crate::optimize;
use crate::report::Shortened;
use crate::spec::values;

/// One way to make a board suit. It displays as what to do, such as "cover the snake on 87, and let any roll win".
#[derive(Clone)]
pub struct Shortening {
    pub(super) all: Arc<Shortened>,
    pub(super) index: usize,
}

impl Shortening {
    /// The squares whose jump or action is to be covered with a sticker.
    pub fn covered(&self) -> Vec<usize> {
        self.option().cover.iter().map(|special| special.square()).collect()
    }

    /// The board with these changes made.
    pub fn board(&self) -> Board {
        Board::made(self.option().board.clone(), Vec::new())
    }

    /// The stickers, for a board whose squares are this wide. One file for a PDF, and otherwise one for each page.
    ///
    /// # Errors
    /// If a size is out of range, or the stickers do not fit the paper.
    pub fn stickers(&self, square_mm: f64, format: Format, print: &Print) -> Result<Vec<Vec<u8>>, Error> {
        let square_mm = Some(within("square_mm", square_mm, values::square_mm)?);
        let wanted = Stickers {
            option: self.index,
            square_mm,
            is_mirrored: Stickers::runs_from_the_right(&self.all.board),
            ..Stickers::default()
        };
        let assets =
            Assets { pictures: api::carried_pictures(&self.all.board).unwrap_or_default(), ..Assets::default() };
        Ok(api::stickers(&self.all, &wanted, &print.checked()?, format, &assets).map_err(Error)?.files)
    }

    fn option(&self) -> &optimize::Shortening {
        &self.all.found.options[self.index]
    }
}

impl fmt::Debug for Shortening {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.option().fmt(out)
    }
}

impl fmt::Display for Shortening {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.all.changes(self.option()).fmt(out)
    }
}
