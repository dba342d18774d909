//! Every printed sentence, by language. The sentences are in `languages`, one Fluent file for each.

mod catalogue;
mod emoji;
mod outline;
mod own;
#[cfg(feature = "studio")]
mod patterns;
mod speaker;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use catalogue::Catalogue;
pub use emoji::EmojiNames;
use fluent_bundle::FluentArgs;
pub use fluent_bundle::FluentValue as Value;
pub use own::{faults, lacking, lacking_among};
pub use speaker::Speaker;
#[cfg(feature = "studio")]
pub use speaker::Where;

use crate::model::{Board, Digits, Keyword, Language};

/// The values that every message of a board may use.
const ALWAYS_GIVEN: [&str; 7] = ["theme", "up", "down", "path", "start", "first", "last"];

/// A catalogue, as one board speaks it.
#[derive(Clone)]
pub struct Words {
    catalogue: Catalogue,
    /// The numerals for 0 to 9, where they are not the Latin ones.
    numerals: Option<[char; 10]>,
    decimal_mark: String,
    given: Vec<(&'static str, Given)>,
}

/// Fluent's own values cannot be shared between threads.
#[derive(Clone)]
enum Given {
    Word(Arc<str>),
    Number(usize),
}

/// The board's own name, or else its world's title in its language, or else the game's usual one.
pub fn title(board: &Board) -> String {
    board.name.clone().unwrap_or_else(|| {
        let words = Words::of(board);
        // A user's own catalogue has the last word.
        let is_overruled = board.language.own_text().is_some() && words.catalogue.has("title");
        let title = board.world().title.in_language(words.catalogue.code()).filter(|_| !is_overruled);
        title.map_or_else(|| words.say("title"), String::from)
    })
}

/// Each character that a board's catalogue may print, once. English needs none beyond the bundled fonts.
pub fn letters(board: &Board) -> String {
    if board.language == Language::English {
        return String::new();
    }
    let words = Words::of(board);
    let mut messages = outline::printed(&words.catalogue);
    messages.retain(|id, _| !id.starts_with("language-"));
    let texts = messages.into_values().map(|parts| parts.text).chain([words.numerals("0.123456789"), title(board)]);
    BTreeSet::from_iter(texts.collect::<String>().chars()).into_iter().collect()
}

/// The board with its sums, and other labels that are only figures, in the numerals that it is printed in.
pub fn with_printed_sums(board: &Board) -> Board {
    let words = Words::of(board);
    let mut board = board.clone();
    if words.numerals.is_some() {
        for label in board.labels.values_mut() {
            label.answer = label.answer.take().or_else(|| label.result());
            // A keycap emoji is built on a Latin digit.
            let is_figures =
                |text: &&mut String| !text.contains(|letter: char| letter.is_alphabetic() || letter == '\u{20e3}');
            for text in [&mut label.text].into_iter().chain(&mut label.answer).filter(is_figures) {
                *text = text.chars().map(|letter| words.numeral(letter)).collect();
            }
        }
    }
    board
}

impl Catalogue {
    /// For sentences that are about no board.
    pub fn words(&self) -> Words {
        Words::new(self.clone(), Digits::Latin, Vec::new())
    }
}

impl Words {
    pub fn of(board: &Board) -> Self {
        let values = [
            Given::Word(board.theme.name().into()),
            Given::Word(board.world().up.word().into()),
            Given::Word(board.world().down.word().into()),
            Given::Word(board.path.word().into()),
            Given::Word(if board.rules.start == 0 { "off" } else { "on" }.into()),
            Given::Number(board.number_of(1)),
            Given::Number(board.number_of(board.last())),
        ];
        Self::new(Catalogue::of(&board.language), board.digits, ALWAYS_GIVEN.into_iter().zip(values).collect())
    }

    fn new(catalogue: Catalogue, digits: Digits, given: Vec<(&'static str, Given)>) -> Self {
        let native = catalogue.fact("language-digits").filter(|_| digits == Digits::Native);
        let numerals = native.and_then(|numerals| Vec::from_iter(numerals.chars()).try_into().ok());
        // The Arabic mark goes only with Arabic-Indic numerals.
        let decimal_mark = catalogue.fact("language-decimal-mark").filter(|mark| mark.is_ascii() || numerals.is_some());
        Self { catalogue, numerals, decimal_mark: decimal_mark.unwrap_or_else(|| ".".into()), given }
    }

    pub fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }

    /// The message with an id such as `rule-finish`, or `rule-finish.heading` for an attribute of it.
    pub fn say(&self, id: &str) -> String {
        self.say_with(id, [])
    }

    pub fn say_with<'a>(&self, id: &str, values: impl IntoIterator<Item = (&'a str, Value<'a>)>) -> String {
        let given = self.given.iter().map(|&(name, ref value)| match value {
            Given::Word(word) => (name, word.to_string().into()),
            Given::Number(number) => (name, (*number).into()),
        });
        let values: FluentArgs = given.chain(values).collect();
        let text = self.catalogue.format(id, &values).or_else(|| Catalogue::english().format(id, &values));
        // A test fails here, where a user would only see the id.
        assert!(text.is_some() || !cfg!(test), "English lacks `{id}`, or a value for it");
        self.numerals(text.as_deref().unwrap_or(id))
    }

    pub fn number(&self, number: usize) -> String {
        self.numerals(&number.to_string())
    }

    /// A text with its numerals and decimal points as the board prints them.
    pub fn numerals(&self, text: &str) -> String {
        let mut printed = String::new();
        for (at, letter) in text.char_indices() {
            let is_digit = |letter: char| letter.is_ascii_digit();
            if letter == '.' && text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit) {
                printed += &self.decimal_mark;
            } else {
                printed.push(self.numeral(letter));
            }
        }
        printed
    }

    fn numeral(&self, letter: char) -> char {
        letter.to_digit(10).zip(self.numerals).map_or(letter, |(digit, numerals)| numerals[digit as usize])
    }

    /// "a, b and c".
    pub fn all_of<'a>(&self, items: impl IntoIterator<Item = impl Into<Value<'a>>>) -> String {
        self.series(items, "list-and")
    }

    /// "a, b or c".
    pub fn one_of<'a>(&self, items: impl IntoIterator<Item = impl Into<Value<'a>>>) -> String {
        self.series(items, "list-or")
    }

    /// "a, b, c".
    pub fn list<'a>(&self, items: impl IntoIterator<Item = impl Into<Value<'a>>>) -> String {
        self.series(items, "list-more")
    }

    fn series<'a>(&self, items: impl IntoIterator<Item = impl Into<Value<'a>>>, last_joint: &str) -> String {
        let mut items = items.into_iter().map(Into::into).peekable();
        let mut some = match items.next() {
            Some(Value::String(text)) => text.into_owned(),
            Some(Value::Number(number)) => self.numerals(&number.as_string()),
            _ => String::new(),
        };
        while let Some(one) = items.next() {
            let joint = if items.peek().is_some() { "list-more" } else { last_joint };
            some = self.say_with(joint, [("some", some.into()), ("one", one)]);
        }
        some
    }
}

#[cfg(test)]
mod tests;
