//! What rules and tips are put together from.

use crate::model::Board;
use crate::words::{Value, Words};

/// A heading, and what is said under it.
pub type Headed = (String, String);

/// A message that has a heading.
pub fn passage<'a>(words: &Words, id: &str, values: impl IntoIterator<Item = (&'a str, Value<'a>)>) -> Headed {
    (words.say(&format!("{id}.heading")), words.say_with(id, values))
}

/// A passage, with any further sentences.
pub fn followed_by((heading, text): Headed, more: impl IntoIterator<Item = String>) -> Headed {
    (heading, more.into_iter().fold(text, |text, sentence| format!("{text} {sentence}")))
}

/// Whether the game is about who gets home first.
pub fn until(board: &Board) -> (&'static str, Value<'static>) {
    let is_for_everyone = board.rules.together || board.group.play_on == Some(true);
    ("until", if is_for_everyone { "everyone" } else { "winner" }.into())
}

pub fn yes_or_no(is_so: bool) -> Value<'static> {
    if is_so { "yes" } else { "no" }.into()
}

/// Characters of Unicode's private area stand for people's own words while a sentence is made, as its numerals may
/// be changed and theirs must not be.
const FIRST_BLANK: u32 = 0xe000;

pub fn blank(index: usize) -> Value<'static> {
    String::from_iter(char::from_u32(FIRST_BLANK + index as u32)).into()
}

pub fn filled(sentence: &str, own_words: &[String]) -> String {
    let own = |letter: char| own_words.get(u32::from(letter).checked_sub(FIRST_BLANK)? as usize);
    sentence.chars().map(|letter| own(letter).cloned().unwrap_or_else(|| letter.into())).collect()
}
