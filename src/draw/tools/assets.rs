//! The fonts and pictures that a drawing is given.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::model::{Code, Diagnostic, Step, english};
use crate::scene::{Fonts, MissingGlyph, Picture};

/// What a board needs beyond its own file.
#[derive(Debug, Clone, Default)]
pub struct Assets {
    pub fonts: Fonts,
    /// By the path that the board gives.
    pub pictures: BTreeMap<String, Arc<Picture>>,
}

pub fn missing_glyph(MissingGlyph(letter): MissingGlyph, subject: &str) -> Diagnostic {
    let codes = english::joined(letter.chars().take(4).map(|c| format!("U+{:04X}", u32::from(c))), " ");
    let message = format!("No font has the character {} ({codes}) in {subject}.", english::quoted(&letter));
    Diagnostic::worded(Code::MissingGlyph, message, vec![Step::Font, Step::plain("use another character")])
}
