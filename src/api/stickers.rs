//! The page that shortens a board which is already printed.

use super::binding::Printed;
use super::drawing;
use crate::draw::kit::{self, Pieces};
use crate::draw::stickers::Change;
use crate::draw::{self, Assets, Poster, Print, Stationery};
use crate::export::Format;
use crate::model::{Board, Diagnostic, Faults, Group};
use crate::report::Shortened;

/// Which stickers to print, and how large.
#[derive(Debug, Clone, Default)]
pub struct Stickers {
    /// Which way to shorten the board, from 0.
    pub option: usize,
    /// The side of a square on the board that is owned. Without it, stickers fit the poster if there is one.
    pub square_mm: Option<f64>,
    /// Whom the kit is for, besides what the board says.
    pub group: Group,
    /// Whether the board that is owned runs from the right.
    pub is_mirrored: bool,
}

impl Stickers {
    /// A guess at a board from a shop.
    pub const USUAL_SQUARE_MM: f64 = 35.0;

    /// A shop's board does not, whatever language it has been given here.
    pub fn runs_from_the_right(board: &Board) -> bool {
        crate::words::Catalogue::of(&board.language).is_right_to_left() && !crate::spec::is_from_a_shop(board)
    }

    /// False if only a rule changes, or nothing at all.
    #[cfg(feature = "cli")]
    pub fn are_needed(&self, shortened: &Shortened) -> bool {
        change(shortened, self).is_ok_and(|change| change.has_stickers())
    }
}

fn change<'a>(shortened: &'a Shortened, wanted: &Stickers) -> Result<Change<'a>, Diagnostic> {
    let option = shortened.option(wanted.option)?;
    let (before, after) = ((&shortened.board, &shortened.before), (&option.board, &option.timing));
    Ok(Change { before, after, is_mirrored: wanted.is_mirrored })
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
    let played = Board { group: wanted.group.or(&board.group), ..option.board.clone() };
    let change = Change { after: (&played, &option.timing), ..change(shortened, wanted)? };
    let paper = print.sheets().next().unwrap_or_else(|| print.upright());
    let mut pages = draw::stickers::pages(&change, side, paper, assets)?;
    let token_mm = (print.kit || print.kit_each).then(|| print.token_mm.unwrap_or_else(|| kit::foot_for(side)));
    if let Some(foot) = token_mm {
        let sheet = Stationery::new(&played, print.upright(), assets)?;
        pages.extend(sheet.rules(&draw::game_length(&played, &option.timing)));
        pages.extend(sheet.pieces(Pieces::all(foot))?);
    }
    if print.large_print {
        draw::thicken(&mut pages);
    }
    let attached = super::saving::attachments(&[(board, &assets.pictures)], print, format);
    Ok(Printed { pages: pages.len(), files: drawing::files(board, pages, format, attached)?, side, token_mm })
}
