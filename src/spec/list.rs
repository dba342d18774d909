//! A list of labels, as a teacher types it, pastes it or saves it from a spreadsheet.

mod columns;
mod rows;
mod shape;

use super::decode::decode;
use super::source::{Source, Span};
use super::values;
use crate::model::{Code, Diagnostic, Faults, Label, Pack, english, limits};
use shape::{Doubt, Item};

const PICTURE_ENDINGS: [&str; 4] = ["png", "jpg", "jpeg", "webp"];

#[derive(Debug)]
pub struct List {
    pub pack: Pack,
    pub warnings: Vec<Diagnostic>,
}

/// Reads lines, words with commas between them, or a table.
pub fn read_list(bytes: &[u8]) -> Result<List, Faults> {
    let (text, guessed_encoding) = decode(bytes).map_err(advise_for_a_list)?;
    let source = Source::new(text);
    let at_line = |diagnostic, line: usize| {
        let start = source.text().split_inclusive('\n').take(line).map(str::len).sum();
        source.point(diagnostic, Span { start, length: source.text().len() - start })
    };
    let (items, doubts) = shape::items(source.text());
    for Item { label, line } in &items {
        if let Some(refusal) =
            label.writing().find_map(|text| values::short_enough(text, limits::LABEL_CHARACTERS).err())
        {
            return Err(at_line(refusal.about("This label"), *line).into());
        }
    }
    let pack = Pack::list(items.into_iter().map(|item| item.label).collect()).ok_or_else(|| {
        Diagnostic::worded(Code::BadValue, "This list of labels is empty.", "Write one word or emoji on each line.")
    })?;
    let warning = |Doubt { line, taken, other, cure }| {
        let message = format!("This could mean two things. It was read as {taken}, and not as {other}.");
        at_line(Diagnostic::worded(Code::TwoReadings, message, cure), line)
    };
    Ok(List { pack, warnings: guessed_encoding.into_iter().chain(doubts.into_iter().map(warning)).collect() })
}

/// A list's file as text, whatever its encoding.
pub fn list_text(bytes: &[u8]) -> Result<String, Faults> {
    Ok(decode(bytes).map_err(advise_for_a_list)?.0)
}

fn advise_for_a_list(mut faults: Faults) -> Faults {
    for fault in faults.iter_mut().filter(|fault| fault.code == Code::Syntax && fault.positions.is_empty()) {
        fault.help = "Save the list as plain text or CSV, or copy it and paste it into a text file.".into();
    }
    faults
}

/// The pictures among a folder's files, each with its file's name as its caption.
pub fn picture_list(files: &[String]) -> Result<List, Faults> {
    let caption = |path: &str| {
        let name = path.rsplit('/').next()?;
        let (stem, ending) = name.rsplit_once('.').filter(|_| !name.starts_with('.'))?;
        PICTURE_ENDINGS.contains(&ending.to_lowercase().as_str()).then(|| stem.replace('_', " ").trim().to_owned())
    };
    let mut files: Vec<&str> = files.iter().map(String::as_str).collect();
    files.sort_unstable();
    let mut labels: Vec<Label> =
        files.iter().filter_map(|&path| Some(Label { text: caption(path)?, ..Label::of_image(path) })).collect();
    // Numbers such as 01 and 02 only keep the files in order.
    if labels.iter().any(|label| label.text.starts_with('0'))
        && let Some(bare) = labels.iter().map(|label| after_number(&label.text)).collect::<Option<Vec<_>>>()
    {
        labels.iter_mut().zip(bare).for_each(|(label, text)| label.text = text);
    }
    let help = "Save the pictures as PNG, JPEG or WebP.";
    let pack = Pack::list(labels).ok_or_else(|| {
        Diagnostic::worded(Code::BadPicture, "This folder has no pictures that can be printed.", help)
    })?;
    let left_out: Vec<_> =
        files.iter().filter(|path| columns::is_picture_file(path) && caption(path).is_none()).collect();
    let left_out: Vec<_> =
        left_out.iter().filter_map(|path| path.rsplit('/').next()).filter(|name| !name.starts_with('.')).collect();
    let warning = left_out.first().map(|first| {
        let message = format!(
            "{} had to be left out, such as {}.",
            english::count(left_out.len(), "picture"),
            english::quoted(first)
        );
        Diagnostic::worded(Code::UnusedWords, message, help)
    });
    Ok(List { pack, warnings: warning.into_iter().collect() })
}

fn after_number(caption: &str) -> Option<String> {
    let rest = caption.trim_start_matches(|c: char| c.is_ascii_digit());
    let word = rest.trim_start_matches([' ', '-', '.']);
    (rest.len() < caption.len() && word.starts_with(char::is_alphabetic)).then(|| word.into())
}

#[cfg(test)]
mod tests;
