//! From a teacher's list to labels on boards.

use std::sync::Arc;

use super::BoardFile;
use crate::draw::{self, Assets, Print};
use crate::export::picture_as_png;
use crate::model::{Board, Code, Diagnostic, Faults, Pack, english};
use crate::optimize::{self, DesignOptions};
use crate::scene::{Fonts, Picture};
pub use crate::spec::{List, list_text, picture_list, read_list};

/// A board with a pack dealt over it, as many times as it takes to use the whole pack.
pub struct Dealt {
    pub boards: Vec<Board>,
    pub warnings: Vec<Diagnostic>,
}

/// Replaces a board's labels.
pub fn deal(file: &BoardFile, pack: &Pack, seed: u64) -> Result<Dealt, Faults> {
    let boards = optimize::deal_over(pack, &file.board, seed)?;
    let warnings = optimize::remark_on_dealing(pack, &Vec::from_iter(&boards)).into_iter().collect();
    Ok(Dealt { boards, warnings })
}

/// The options, less the sizes of board on which their pack could not be read across a table.
pub fn sized_for_print(options: DesignOptions, print: &Print, fonts: &Fonts) -> DesignOptions {
    let Some(pack) = &options.pack else { return options };
    let assets = Assets { fonts: fonts.clone(), ..Assets::default() };
    let cramped = draw::cramped(&options.sizes(), &pack.samples(), print, &assets);
    options.avoiding(cramped)
}

/// A warning for a board whose page of answers would have none on it.
pub(super) fn no_answers(board: &Board) -> Option<Diagnostic> {
    let message = match board.labels.is_empty() {
        true => "The board has no labels, so there is no page of answers.",
        false => "No label has an answer, so the page of answers only lists the squares.",
    };
    let help = "Deal sums, or a table with the headings word and answer.";
    let has_one = board.labels.values().any(|label| label.answer.is_some() || label.result().is_some());
    (!has_one).then(|| Diagnostic::worded(Code::NoAnswers, message, help))
}

/// All of a pack's words, for which fonts are needed.
pub fn text_of_pack(pack: &Pack) -> String {
    english::joined(pack.items().iter().flat_map(|label| label.writing()), " ")
}

/// One of a pack's pictures, small enough for a board file to carry along with the others.
pub fn picture_to_carry(pack: &Pack, name: &str, file: &[u8]) -> Result<Arc<[u8]>, Diagnostic> {
    /// Even in colour and uncompressed, these stay within what a board file may hold.
    const PIXELS: usize = 9_000_000;
    const MOST_ON_A_BOARD: usize = 100;
    let count = pack.items().iter().filter(|label| label.image().is_some()).count().clamp(1, MOST_ON_A_BOARD);
    let longest_side = ((PIXELS / count).isqrt() as u32).min(Picture::LONGEST_SIDE);
    let shrunk = picture_as_png(super::picture_within(name, None, file, longest_side)?.in_colour());
    Ok(if shrunk.len() < file.len() { shrunk.into() } else { file.into() })
}
