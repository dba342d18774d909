//! The pictures and fonts that a board is drawn with.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::draw::{Assets, Print};
use crate::model::{Board, Code, Diagnostic, Label, Message, Place, Value, english, limits, message};
#[cfg(feature = "studio")]
use crate::scene::Font;
use crate::scene::Picture;
use crate::words::Catalogue;

pub type Pictures = BTreeMap<String, Arc<Picture>>;

/// The board's own words and the letters of its language, for which fonts are needed.
pub fn text_of(board: &Board) -> String {
    let labels = board.labels.values().flat_map(Label::writing);
    let names = board.group.seats.iter().filter_map(|seat| seat.name.as_deref());
    let own = labels
        .chain(names)
        .chain([&board.name, &board.instructions, &board.note].into_iter().flat_map(Option::as_deref));
    let title = board.world().title.in_language(Catalogue::of(&board.language).code());
    english::joined(own.chain(title), " ") + &crate::words::letters(board)
}

/// The assets, with the face of each font that suits the board's language, and its emoji in the board's ink.
pub(super) fn suited(assets: &Assets, board: &Board) -> Assets {
    let mut assets = assets.clone();
    if !assets.fonts.chosen.is_empty() || !assets.fonts.fallbacks.is_empty() {
        assets.fonts = assets.fonts.suited_to(Catalogue::of(&board.language).code(), &text_of(board));
    }
    assets.fonts.colours_emoji = board.colour;
    assets
}

/// Each picture that the board names, with the place that shows it largest, or else first.
pub fn picture_paths(board: &Board) -> BTreeMap<&str, Place> {
    let on_square = |(&square, label)| Some((Label::image(label)?, Place::Label(square)));
    let labels = board.labels.iter().rev().chain(board.labels.get_key_value(&board.last())).filter_map(on_square);
    let seats = board.group.seats.iter().filter_map(|seat| Some((seat.picture.as_deref()?, Place::Key("seats"))));
    let world = board.theme.pictures().iter().map(|name| (name.as_str(), Place::Key("world")));
    labels.chain(seats).chain(world).collect()
}

/// Every mention of a picture, to be changed.
pub fn picture_names_mut(board: &mut Board) -> impl Iterator<Item = &mut String> {
    let seats = board.group.seats.iter_mut().filter_map(|seat| seat.picture.as_mut());
    board.labels.values_mut().filter_map(Label::image_mut).chain(seats).chain(board.theme.pictures_mut())
}

/// The most pixels along the longer side of the picture in a place that are worth keeping: for this print, or else
/// for any.
pub fn picture_pixels(board: &Board, print: Option<&Print>) -> impl Fn(Place) -> u32 + use<> {
    const DOTS_PER_MM: f64 = 300.0 / 25.4;
    const SHARE_OF_SQUARE: f64 = 0.9;
    let share_of_limit = (limits::PICTURE_PIXELS / picture_paths(board).len().max(1)).isqrt() as u32;
    let on_a_square = print.map_or(u32::MAX, |print| {
        let squares = board.path().area.size();
        let pages = print.sheets().map(|sheet| print.poster.whole(sheet).size());
        let sides = pages.map(|page| f64::min(page.width / squares.width, page.height / squares.height));
        (sides.fold(print.square_mm.unwrap_or_default(), f64::max) * SHARE_OF_SQUARE * DOTS_PER_MM).ceil() as u32
    });
    let goal = board.last();
    move |place| match place {
        Place::Label(square) if square != goal => on_a_square.min(share_of_limit).min(Picture::LONGEST_SIDE),
        _ => Picture::LONGEST_SIDE,
    }
}

/// The assets, with no picture larger than it will be printed.
pub(super) fn as_printed(assets: &Assets, board: &Board, print: &Print) -> Assets {
    let pixels = picture_pixels(board, Some(print));
    let mut assets = suited(assets, board);
    for (name, place) in picture_paths(board) {
        assets.pictures.entry(name.into()).and_modify(|picture| *picture = picture.within(pixels(place)));
    }
    assets
}

/// The pictures that the board both names and carries inside it.
pub fn carried_pictures(board: &Board) -> Result<Pictures, Diagnostic> {
    let pixels = picture_pixels(board, None);
    let carried =
        picture_paths(board).into_iter().filter_map(|(name, place)| Some((name, place, board.pictures.get(name)?)));
    carried
        .map(|(name, place, file)| Ok((name.into(), picture_within(name, Some(place), file, pixels(place))?)))
        .collect()
}

/// An empty name is that of a file which has just been chosen.
fn about_file(id: &'static str, name: &str) -> Message {
    message!(id, name = Value::typed(name), is_named = !name.is_empty())
}

pub fn picture_within(
    name: &str,
    place: Option<Place>,
    bytes: &[u8],
    longest_side: u32,
) -> Result<Arc<Picture>, Diagnostic> {
    let picture = match bytes.len() > limits::ASSET_BYTES {
        true => Err(Diagnostic::new(Code::TooLarge, about_file("fault-picture-over-limit", name))),
        false => {
            Picture::decode(bytes, longest_side).map_err(|id| Diagnostic::new(Code::BadPicture, about_file(id, name)))
        }
    };
    picture.map(Arc::new).map_err(|fault| match place {
        Some(Place::Label(square)) => fault.at(Place::Label(square)).on([square]),
        _ => place.into_iter().fold(fault, Diagnostic::at),
    })
}

#[cfg(feature = "studio")]
pub fn font(name: &str, bytes: Vec<u8>) -> Result<Font, Diagnostic> {
    if bytes.len() > limits::ASSET_BYTES {
        return Err(Diagnostic::new(Code::TooLarge, about_file("fault-font-over-limit", name)));
    }
    let id = if Font::is_colour_file(&bytes) { "fault-font-only-colour" } else { "fault-font-damaged" };
    Font::new(Arc::new(bytes), 0).ok_or_else(|| Diagnostic::new(Code::BadFont, about_file(id, name)))
}
