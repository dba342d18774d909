//! What a square shows for a player to read, name or work out.

use unicode_segmentation::UnicodeSegmentation;

use super::{Square, arithmetic};

/// Those of the files that can be printed.
pub const PICTURE_ENDINGS: [&str; 8] = ["png", "jpg", "jpeg", "jfif", "jpe", "webp", "gif", "svg"];

/// It has words, a picture or both.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Label {
    /// Under a picture, its caption.
    pub text: String,
    pub picture: Option<Illustration>,
    /// Printed only on the answer page.
    pub answer: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Illustration {
    /// The name of one of the board's own pictures, or else a path from the board file's folder.
    Image(String),
    Emoji(String),
}

/// The list that a board's labels were dealt from.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Listing {
    /// The group that it was for.
    pub name: Option<String>,
    /// A square with each of its items, in the list's order.
    pub order: Vec<Square>,
}

impl Label {
    pub fn text(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn of_image(name: impl Into<String>) -> Self {
        Self { picture: Some(Illustration::Image(name.into())), ..Self::default() }
    }

    /// "🐸 frog" and "frog 🐸" are a picture with a caption. In "I see a 🐸" the picture is part of the sentence.
    pub fn captioned(text: &str) -> Self {
        let leading: usize = text.graphemes(true).take_while(|letter| is_emoji(letter)).map(str::len).sum();
        let trailing: usize = text.graphemes(true).rev().take_while(|letter| is_emoji(letter)).map(str::len).sum();
        let (emoji, caption) = match leading {
            0 => (&text[text.len() - trailing..], text[..text.len() - trailing].trim()),
            _ => (&text[..leading], text[leading..].trim()),
        };
        let is_caption = caption.contains(char::is_alphabetic)
            && !caption.graphemes(true).any(is_emoji)
            && (leading > 0 || !caption.contains(' '));
        match is_caption && !emoji.is_empty() {
            true => Self { picture: Some(Illustration::Emoji(emoji.into())), ..Self::text(caption) },
            false => Self::text(text),
        }
    }

    /// What a list's cell stands for: a picture's file, or words.
    pub fn in_a_cell(cell: &str) -> Self {
        if is_picture_file(cell) { Self::of_image(cell) } else { Self::captioned(cell) }
    }

    pub fn image(&self) -> Option<&str> {
        if let Some(Illustration::Image(name)) = &self.picture { Some(name) } else { None }
    }

    pub fn image_mut(&mut self) -> Option<&mut String> {
        if let Some(Illustration::Image(name)) = &mut self.picture { Some(name) } else { None }
    }

    pub fn emoji(&self) -> Option<&str> {
        if let Some(Illustration::Emoji(emoji)) = &self.picture { Some(emoji) } else { None }
    }

    /// Everything in it that needs a font.
    pub fn writing(&self) -> impl Iterator<Item = &str> {
        [self.text.as_str()].into_iter().chain(self.emoji()).chain(self.answer.as_deref())
    }

    /// Such as "12 + 7 =" or "3 × _ = 12".
    pub fn is_sum(&self) -> bool {
        arithmetic::is_sum(&self.text)
    }

    /// Whether it takes some thought, and not only reading.
    pub fn is_question(&self) -> bool {
        self.is_sum() || self.text.contains(['?', '？', '؟']) || self.text.split_whitespace().count() > 3
    }

    /// A question in words, which unlike a sum may run over several lines.
    pub fn is_sentence(&self) -> bool {
        self.is_question() && !self.is_sum()
    }

    /// What a sum comes to, or what belongs in its blank.
    pub fn result(&self) -> Option<String> {
        arithmetic::solve(&self.text)
    }

    /// Whether a list's cell is a picture and no more.
    pub fn is_picture(cell: &str) -> bool {
        is_picture_file(cell) || Self::is_all_emoji(cell)
    }

    /// Whether some text is nothing but emoji.
    pub fn is_all_emoji(text: &str) -> bool {
        !text.is_empty() && text.graphemes(true).all(|letter| letter == " " || is_emoji(letter))
    }
}

/// Kinds that cannot be printed are known too, so that they get a message and are not printed as words.
fn is_picture_file(cell: &str) -> bool {
    let ending = cell.rsplit_once('.').map(|(_, ending)| ending.to_lowercase()).unwrap_or_default();
    PICTURE_ENDINGS.iter().chain(&["bmp", "heic", "tif", "tiff", "avif"]).any(|known| *known == ending)
}

fn is_emoji(letter: &str) -> bool {
    let is_pictograph = |c: char| matches!(c, '\u{231a}'..='\u{23ff}' | '\u{2600}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}');
    // U+FE0F asks for the picture form of a symbol that is also a letter.
    letter.starts_with(is_pictograph) || letter.contains('\u{fe0f}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_emoji_beside_a_word_is_its_picture() {
        let cases = [
            ("🐸 frog", Some("🐸"), "frog"),
            ("frog 🐸", Some("🐸"), "frog"),
            ("👩‍🚒fire fighter", Some("👩‍🚒"), "fire fighter"),
            ("I see a 🐸", None, "I see a 🐸"),
            ("🍎🍎 + 3", None, "🍎🍎 + 3"),
            ("🐸 or 🐟", None, "🐸 or 🐟"),
            ("🐸", None, "🐸"),
        ];
        for (typed, emoji, text) in cases {
            let label = Label::captioned(typed);
            assert_eq!((label.emoji(), label.text.as_str()), (emoji, text));
        }
    }
}
