//! The page that shortens a board which is already printed.

use super::drawing::{self, Printed};
use crate::draw::stickers::Change;
use crate::draw::{self, Assets, Poster, Print};
use crate::export::Format;
use crate::model::{Board, Faults};
use crate::report::Shortened;

/// Which stickers to print, and how large.
#[derive(Debug, Clone, Copy, Default)]
pub struct Stickers {
    /// Which way to shorten the board, from 0.
    pub option: usize,
    /// The side of a square on the board that is owned. Without it, stickers fit the poster if there is one.
    pub square_mm: Option<f64>,
}

impl Stickers {
    /// A guess at a board from a shop.
    pub const USUAL_SQUARE_MM: f64 = 35.0;
}

/// The stickers, and then the kit for the shortened board if that is wanted.
pub fn stickers(
    shortened: &Shortened,
    wanted: &Stickers,
    print: &Print,
    format: Format,
    assets: &Assets,
) -> Result<Printed, Faults> {
    let board = &shortened.board;
    let option = shortened.option(wanted.option)?;
    let assets = &super::assets::as_printed(assets, board, print);
    let side = match wanted.square_mm {
        Some(side) => side,
        None if print.poster == Poster::ONE_SHEET => Stickers::USUAL_SQUARE_MM,
        None => draw::board(&Board { labels: Default::default(), ..board.clone() }, print, assets)?.side,
    };
    let change = Change { before: (board, &shortened.before), after: (&option.board, &option.timing) };
    let paper = print.sheets().next().unwrap_or_else(|| print.upright());
    let mut pages = draw::stickers::pages(&change, side, paper, assets)?;
    if print.kit || print.kit_each {
        let length = draw::game_length(&option.board, &option.timing);
        pages.extend(draw::kit::pages(&option.board, &length, option.timing.group.players, print.upright(), assets)?);
    }
    let attached = super::saving::attachments(&[(board, &assets.pictures)], print, format);
    Ok(Printed { pages: pages.len(), files: drawing::files(board, pages, format, attached)?, side })
}
