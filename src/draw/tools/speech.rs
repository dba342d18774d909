//! A board's language on paper: its sentences, the fonts for them, and the way that its pages run.
//!
//! Every page is laid out from the left. For a language that runs from the right, it is mirrored once it is finished.

use std::sync::LazyLock;

use kurbo::{Affine, Size};

use super::assets::{Assets, missing_glyph};
use crate::model::{Board, Code, Diagnostic, Language, Place, Value, message};
use crate::scene::{Fonts, Item, MissingGlyph, Page, Paragraph, Style, TextLine, reflection};
use crate::words::{self, Catalogue, Words};

pub struct Speech {
    pub words: Words,
    fonts: Fonts,
    pub is_right_to_left: bool,
}

impl Speech {
    pub fn new(board: &Board, assets: &Assets) -> Result<Self, Diagnostic> {
        if matches!(board.language, Language::Beside { text: None, .. }) {
            let message = message!("fault-catalogue-not-supplied", name = Value::typed(board.language.name()));
            return Err(Diagnostic::new(Code::BadCatalogue, message).at(Place::Key("language")));
        }
        let fonts = assets.fonts.bundled_first();
        if let Some(letter) = fonts.lacking(&words::letters(board)).next() {
            return Err(missing_glyph(MissingGlyph(letter.into()), Place::Key("language")));
        }
        let names = board.group.seats.iter().filter_map(|seat| Some(("seats", seat.name.as_ref()?)));
        for (key, text) in names.chain(board.note.iter().map(|note| ("note", note))) {
            Paragraph::new(text, &fonts, Style::Regular).map_err(|letter| missing_glyph(letter, Place::Key(key)))?;
        }
        let words = Words::of(board);
        Ok(Self { is_right_to_left: words.catalogue().is_right_to_left(), words, fonts })
    }

    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Speech> = LazyLock::new(|| Speech {
            words: Catalogue::english().words(),
            fonts: Fonts::default(),
            is_right_to_left: false,
        });
        &ENGLISH
    }

    /// Some of the catalogue's words, on one line however it wrote them.
    pub fn line(&self, text: &str, style: Style) -> TextLine {
        TextLine::leniently(&text.replace('\n', " "), &self.fonts, style)
    }

    pub fn paragraph(&self, text: &str, style: Style) -> Paragraph {
        Paragraph::leniently(text, &self.fonts, style)
    }

    pub fn numeral(&self, number: usize) -> TextLine {
        self.line(&self.words.number(number), Style::Bold)
    }

    pub fn finished(&self, size: Size, items: Vec<Item>) -> Page {
        let mut page = Page { size, items };
        if self.is_right_to_left {
            page.mirror();
        }
        page
    }

    /// What finishing a page does to a drawing, if its middle is at `x`.
    pub fn turn_about(&self, x: f64) -> Affine {
        if self.is_right_to_left { reflection(x) } else { Affine::IDENTITY }
    }
}

#[cfg(test)]
mod tests;
