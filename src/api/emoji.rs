//! A picture for each word that names one.

use crate::model::{Code, Diagnostic, Illustration, Label, Language, Value, message};
use crate::words::{Catalogue, EmojiNames};

/// More would bury the warning's point.
const MOST_LISTED: usize = 30;

/// Gives each label that has no picture the emoji that it names. The warning says which words got none.
pub fn find_pictures<'a>(labels: impl IntoIterator<Item = &'a mut Label>, language: &Language) -> Option<Diagnostic> {
    let names = EmojiNames::in_language(&Catalogue::of(language));
    let is_bare_word = |label: &&mut Label| label.picture.is_none() && label.text.contains(char::is_alphabetic);
    let mut without = Vec::new();
    for label in labels.into_iter().filter(is_bare_word) {
        label.picture = names.picture_of(&label.text).map(|emoji| Illustration::Emoji(emoji.into()));
        let word = Value::typed(&label.text);
        if label.picture.is_none() && !without.contains(&word) {
            without.push(word);
        }
    }
    let count = without.len();
    let more = (count > MOST_LISTED).then(|| message!("fault-more-words", count = count - MOST_LISTED).into());
    let words = Value::all_of(without.into_iter().take(MOST_LISTED).chain(more));
    (count > 0).then(|| Diagnostic::new(Code::NoPictures, message!("fault-no-pictures", count, words)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_emoji_that_can_be_found_can_be_drawn_both_ways() {
        let names = EmojiNames::in_language(Catalogue::english());
        let all =
            std::collections::BTreeSet::from_iter(('a'..='z').flat_map(|letter| names.search(&letter.to_string())));
        let fonts = crate::scene::Fonts::default();
        let lacks =
            |emoji: &&str| fonts.lacking(emoji).next().is_some() || crate::scene::emoji::layers(emoji).is_none();
        assert!(all.len() > 1400);
        assert_eq!(Vec::from_iter(all.iter().map(|&(emoji, _)| emoji).filter(lacks)), [""; 0]);
    }

    #[test]
    fn a_picture_that_was_given_stays_and_words_with_none_are_named() {
        let mut labels = ["dog", "🐱 dog", "idea of it", "3 + 4"].map(Label::captioned);
        let warning = find_pictures(&mut labels, &Language::English).unwrap();
        assert_eq!(labels.each_ref().map(Label::emoji), [Some("🐕"), Some("🐱"), None, None]);
        assert_eq!(warning.message.to_string(), "No picture was found for 1 word: `idea of it`.");
    }
}
