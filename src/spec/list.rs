//! A list of labels, as a teacher types or pastes it.

use super::decode::decode;
use super::source::{Source, Span};
use super::values;
use crate::model::{Code, Diagnostic, Faults, limits};

/// Reads one label from each line, or a single line of three or more with commas between. Also gives any warning.
pub fn word_list(bytes: &[u8]) -> Result<(Vec<String>, Option<Diagnostic>), Faults> {
    let (text, warning) = decode(bytes)?;
    let source = Source::new(text);
    let (text, commas) = (source.text(), [',', ';', '\t', '，', '、']);
    let is_one_row = text.trim().lines().count() == 1 && text.matches(commas).count() > 1;
    let ends_label = |letter: char| letter == '\n' || (is_one_row && commas.contains(&letter));
    let (mut words, mut start) = (Vec::new(), 0);
    for part in text.split_inclusive(ends_label) {
        let word = part.trim_matches(|c: char| c.is_whitespace() || ends_label(c) || "\u{feff}\u{200b}".contains(c));
        if let Err(refusal) = values::short_enough(word, limits::LABEL_CHARACTERS) {
            return Err(source.point(refusal.about("This label"), Span { start, length: part.len() }).into());
        }
        words.extend((!word.is_empty()).then(|| word.replace('\u{a0}', " ")));
        start += part.len();
    }
    if words.is_empty() {
        let help = "Write one word or emoji on each line.";
        return Err(Diagnostic::new(Code::BadValue, "This list of labels is empty.", help).into());
    }
    Ok((without_marks(&words).unwrap_or(words), warning))
}

/// The words alone, if every one has a bullet or its own number in the list before it.
fn without_marks(words: &[String]) -> Option<Vec<String>> {
    let bare = |(number, word): (usize, &String)| {
        let (mark, rest) = word.split_once(char::is_whitespace)?;
        let is_mark = ["•", "-", "*"].contains(&mark) || mark.strip_suffix(['.', ')']) == Some(&number.to_string());
        is_mark.then(|| rest.trim_start().to_owned())
    };
    (1..).zip(words).map(bare).collect()
}
