//! Which font draws a piece of text.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::region::Region;
use super::{Font, Style, bundled};

/// The fonts to try for a piece of text. The default is the bundled ones alone.
#[derive(Debug, Clone, Default)]
pub struct Fonts {
    /// Tried before the bundled fonts.
    pub chosen: Vec<Font>,
    /// Tried after them.
    pub fallbacks: Vec<Font>,
    pub colours_emoji: bool,
    /// Whose forms of Chinese characters are wanted.
    region: Option<Region>,
    /// Letters that are set in bold wherever they come, in lower case.
    highlights: Vec<String>,
}

impl Fonts {
    /// These fonts, set for a text in a language such as `ja`. Of a collection, that is the face which suits it.
    pub fn suited_to(&self, language: &str, text: &str) -> Self {
        let region = Region::of(language, text);
        let suited = |fonts: &[Font]| {
            fonts
                .iter()
                .map(|font| region.and_then(|region| region.face(font)).unwrap_or_else(|| font.clone()))
                .collect()
        };
        Self { chosen: suited(&self.chosen), fallbacks: suited(&self.fallbacks), region, ..self.clone() }
    }

    /// Whether a font's name says that it is made for the text that these fonts are suited to.
    #[cfg(feature = "cli")]
    pub fn is_local(&self, name: &str) -> bool {
        self.region.is_some_and(|region| region.is_in(name))
    }

    pub(in crate::scene) fn language(&self) -> Option<&'static str> {
        self.region.map(Region::language)
    }

    /// For the program's own words, which look the same whatever is chosen, as far as the bundled fonts go.
    pub fn bundled_first(&self) -> Self {
        Self { chosen: Vec::new(), fallbacks: [self.chosen.as_slice(), &self.fallbacks].concat(), ..self.clone() }
    }

    /// These fonts, with some letters in bold: "sh", or several sets such as "sh, ch".
    pub fn highlighting(&self, letters: &str) -> Self {
        let sets = letters.split(|c: char| c.is_whitespace() || ",،、".contains(c)).filter(|set| !set.is_empty());
        Self {
            highlights: sets.map(|set| set.chars().flat_map(char::to_lowercase).collect()).collect(),
            ..self.clone()
        }
    }

    /// Where the highlighted letters are in some text, in either case.
    pub fn highlights_in(&self, text: &str) -> Vec<Range<usize>> {
        let found_at = |start: usize, set: &str| {
            let mut rest = set;
            for (offset, letter) in text[start..].char_indices() {
                rest = rest.strip_prefix(&letter.to_lowercase().to_string())?;
                if rest.is_empty() {
                    return Some(start..start + offset + letter.len_utf8());
                }
            }
            None
        };
        self.highlights
            .iter()
            .flat_map(|set| text.char_indices().filter_map(move |(start, _)| found_at(start, set)))
            .collect()
    }

    /// The first font that can draw all of some text, in the weight nearest to this style.
    pub fn covering(&self, text: &str, style: Style) -> Option<&Font> {
        // U+FE0F asks for the picture form of a symbol that is also a letter.
        let as_picture = bundled::emoji().filter(|_| text.contains('\u{fe0f}'));
        let mut fonts = as_picture.into_iter().chain(&self.chosen).chain(bundled::all()).chain(&self.fallbacks);
        let first = fonts.find(|font| font.covers(text))?;
        if first.0.style == style {
            return Some(first);
        }
        let sibling =
            || fonts.find(|font| font.0.style == style && font.family() == first.family() && font.covers(text));
        first.0.bold.as_ref().or_else(sibling).or(Some(first))
    }

    /// The characters of some text that no font has.
    pub fn lacking<'a>(&'a self, text: &'a str) -> impl Iterator<Item = char> {
        text.chars().filter(|letter| {
            !letter.is_whitespace() && self.covering(letter.encode_utf8(&mut [0; 4]), Style::Regular).is_none()
        })
    }

    /// Some text, less the letters that no font has.
    pub(in crate::scene) fn drawable(&self, text: &str, style: Style) -> String {
        text.graphemes(true).filter(|letter| self.covering(letter, style).is_some()).collect()
    }
}
