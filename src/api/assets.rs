//! The pictures and fonts that a board is drawn with.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::draw::{Assets, Print};
use crate::model::{Board, Code, Diagnostic, Label, Message, Place, Square, Value, english, limits, message};
use crate::scene::{Font, Picture};
use crate::words::Catalogue;

pub type Pictures = BTreeMap<String, Arc<Picture>>;

/// The board's own words and the letters of its language, for which fonts are needed.
pub fn text_of(board: &Board) -> String {
    let labels = board.labels.values().flat_map(Label::writing);
    let own = labels.chain(board.name.as_deref()).chain(board.instructions.as_deref());
    english::joined(own, " ") + &crate::words::letters(board)
}

/// The assets, with the face of each font that suits the board's language.
pub(super) fn suited(assets: &Assets, board: &Board) -> Assets {
    if assets.fonts.chosen.is_empty() && assets.fonts.fallbacks.is_empty() {
        return assets.clone();
    }
    let fonts = assets.fonts.suited_to(Catalogue::of(&board.language).code(), &text_of(board));
    Assets { fonts, ..assets.clone() }
}

/// Each picture that the board names, with the first square that shows it.
pub fn picture_paths(board: &Board) -> BTreeMap<&str, Square> {
    board.labels.iter().rev().filter_map(|(&square, label)| Some((label.image()?, square))).collect()
}

/// The most pixels along a picture's longer side that are worth keeping: for this print, or else for any.
pub fn picture_pixels(board: &Board, print: Option<&Print>) -> u32 {
    const DOTS_PER_MM: f64 = 300.0 / 25.4;
    const SHARE_OF_SQUARE: f64 = 0.8;
    let share_of_limit = (limits::PICTURE_PIXELS / picture_paths(board).len().max(1)).isqrt() as u32;
    let printed = print.map_or(u32::MAX, |print| {
        let squares = board.path().area.size();
        let pages = print.sheets().map(|sheet| print.poster.whole(sheet).size());
        let sides = pages.map(|page| f64::min(page.width / squares.width, page.height / squares.height));
        (sides.fold(0.0, f64::max) * SHARE_OF_SQUARE * DOTS_PER_MM).ceil() as u32
    });
    printed.min(share_of_limit).min(Picture::LONGEST_SIDE)
}

/// The assets, with no picture larger than it will be printed.
pub(super) fn as_printed(assets: &Assets, board: &Board, print: &Print) -> Assets {
    let longest_side = picture_pixels(board, Some(print));
    let pictures = assets.pictures.iter().map(|(name, picture)| (name.clone(), picture.within(longest_side)));
    Assets { pictures: pictures.collect(), ..suited(assets, board) }
}

/// The pictures that the board both names and carries inside it.
pub fn carried_pictures(board: &Board) -> Result<Pictures, Diagnostic> {
    let longest_side = picture_pixels(board, None);
    let carried =
        picture_paths(board).into_iter().filter_map(|(name, square)| Some((name, square, board.pictures.get(name)?)));
    carried
        .map(|(name, square, file)| Ok((name.to_owned(), picture_within(name, Some(square), file, longest_side)?)))
        .collect()
}

/// An empty name is that of a file which has just been chosen.
fn about_file(id: impl Into<Cow<'static, str>>, name: &str) -> Message {
    message!(id, name = Value::typed(name), is_named = !name.is_empty())
}

pub fn picture(name: &str, square: Option<Square>, bytes: &[u8]) -> Result<Arc<Picture>, Diagnostic> {
    picture_within(name, square, bytes, Picture::LONGEST_SIDE)
}

pub fn picture_within(
    name: &str,
    square: Option<Square>,
    bytes: &[u8],
    longest_side: u32,
) -> Result<Arc<Picture>, Diagnostic> {
    let picture = match bytes.len() > limits::ASSET_BYTES {
        true => Err(Diagnostic::new(Code::TooLarge, about_file("fault-picture-over-limit", name))),
        false => Picture::decode(bytes, longest_side)
            .map_err(|why| Diagnostic::new(Code::BadPicture, about_file(format!("fault-picture-{why}"), name))),
    };
    picture
        .map(Arc::new)
        .map_err(|fault| square.into_iter().fold(fault, |fault, square| fault.at(Place::Label(square)).on([square])))
}

pub fn font(name: &str, bytes: Vec<u8>) -> Result<Font, Diagnostic> {
    if bytes.len() > limits::ASSET_BYTES {
        return Err(Diagnostic::new(Code::TooLarge, about_file("fault-font-over-limit", name)));
    }
    let id = if Font::is_colour_file(&bytes) { "fault-font-only-colour" } else { "fault-font-damaged" };
    Font::new(Arc::new(bytes), 0).ok_or_else(|| Diagnostic::new(Code::BadFont, about_file(id, name)))
}
