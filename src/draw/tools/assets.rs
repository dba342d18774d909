//! The fonts and pictures that a drawing is given.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::model::{Code, Diagnostic, Place, Step, Value, message};
use crate::scene::{Fonts, MissingGlyph, Picture};

/// What a board needs beyond its own file.
#[derive(Debug, Clone, Default)]
pub struct Assets {
    pub fonts: Fonts,
    /// By the path that the board gives.
    pub pictures: BTreeMap<String, Arc<Picture>>,
}

/// `place` is a label, or the key that holds the text.
pub fn missing_glyph(MissingGlyph(letter): MissingGlyph, place: Place) -> Diagnostic {
    let codes = Vec::from_iter(letter.chars().take(4).map(|c| format!("U+{:04X}", u32::from(c)))).join(" ");
    let (part, square) = match place {
        Place::Label(square) => ("label", Some(square)),
        Place::Key(key) => (key, None),
        _ => ("board", None),
    };
    let letter = Value::typed(&letter);
    let message = message!("fault-missing-glyph", letter, codes, part, square = square.unwrap_or_default());
    let steps = [Step::Font, Step::Plain(message!("advice-another-character"))];
    Diagnostic::new(Code::MissingGlyph, message).steps(steps).at(place).on(square)
}
