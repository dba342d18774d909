//! Text to rows of cells, by whatever parts them.

use std::collections::BTreeSet;

use super::roles::heading;
use crate::model::{Code, Diagnostic, Label, Message, Position, arithmetic};
use crate::spec::text::is_blank;

/// Between a word and its meaning, as people type them.
const JOINTS: [&str; 9] = [" = ", " - ", " – ", " — ", " → ", " -> ", ": ", "：", "="];
/// A separator that no text has, so that each row is one cell.
const WHOLE_LINES: u8 = 0x1f;

#[derive(Debug, Clone, Default)]
pub struct Row {
    /// Counted from 1.
    pub line: usize,
    /// Some may be empty, but not all.
    pub cells: Vec<String>,
    /// As it was written.
    pub text: std::sync::Arc<str>,
}

/// What stands between a row's cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Parting {
    None,
    /// A tab, or a comma or semicolon as a program writes it.
    Columns,
    /// A comma or semicolon with a space after it, as a person types it.
    Commas,
    /// A dash, a colon or an equals sign.
    Joint,
}

impl Row {
    pub fn whole(line: usize, text: &str) -> Self {
        Self { line, cells: vec![tidied(text)], text: text.trim_matches(is_blank).into() }
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn is_split(&self) -> bool {
        self.filled().nth(1).is_some()
    }

    /// Makes a diagnostic point at this row.
    pub fn blame(&self, mut diagnostic: Diagnostic) -> Diagnostic {
        let text = self.text.lines().next().unwrap_or_default();
        diagnostic.positions.push(Position {
            line: self.line,
            column: 1,
            width: text.chars().count(),
            text: text.into(),
        });
        diagnostic
    }

    /// This row could be read in another way. The message's help says how to get it.
    pub fn doubt(&self, message: Message) -> Diagnostic {
        self.blame(Diagnostic::new(Code::TwoReadings, message))
    }
}

pub fn most(rows: &[Row], test: impl Fn(&Row) -> bool) -> bool {
    2 * rows.iter().filter(|row| test(row)).count() > rows.len()
}

pub fn lines(text: &str) -> Vec<Row> {
    parted(text, WHOLE_LINES)
}

/// If a person has `insisted` that the lines have parts, a separator on any line will do.
pub fn rows(text: &str, declared: Option<u8>, insisted: bool) -> (Vec<Row>, Parting) {
    let by_tabs = parted(text, declared.unwrap_or(b'\t'));
    let is_parted = |row: &Row| row.cells.len() > 1;
    let has_tabs = by_tabs.iter().any(Row::is_split);
    if declared.is_some() || (has_tabs && most(&by_tabs, is_parted)) || by_tabs.iter().all(is_parted) {
        return (by_tabs, Parting::Columns);
    }
    let text = &one_card_to_a_line(text);
    let tables = [';', ','].map(|mark| punctuated(text, mark, false));
    let is_headings = |row: &Row| row.is_split() && row.filled().all(|cell| heading(cell).is_some());
    let is_usual = |rows: &[Row]| match rows {
        [row] => row.filled().count() > 2 || has_picture(row),
        _ => most(rows, is_parted) || rows.iter().any(has_picture) || rows.iter().take(3).any(is_headings),
    };
    let usual = |kind| tables.iter().find(|(rows, parting)| *parting == kind && is_usual(rows)).cloned();
    let at_all = || {
        [';', ','].map(|mark| punctuated(text, mark, true)).into_iter().find(|(rows, _)| rows.iter().any(Row::is_split))
    };
    // A stray tab does not undo a spreadsheet's commas.
    let found = usual(Parting::Columns).or(has_tabs.then_some((by_tabs, Parting::Columns)));
    let found = found.or_else(|| jointed(text, insisted)).or_else(|| usual(Parting::Commas));
    found.or_else(|| insisted.then(at_all)?).unwrap_or_else(|| (lines(text), Parting::None))
}

/// Parted at its semicolons or else its commas, unless they belong to a sentence or a number.
pub fn listed(text: &str) -> Vec<Row> {
    punctuated(text, if text.contains(';') { ';' } else { ',' }, false).0
}

/// The first row that has a comma or a semicolon which may be more than punctuation.
pub fn first_with_commas(rows: &[Row]) -> Option<&Row> {
    let may_part = |row: &Row, mark| punctuated(&row.text, mark, false).0.iter().any(Row::is_split);
    rows.iter().find(|row| {
        row.text.contains([',', ';', '，', '、', '،'])
            && (may_part(row, ',') || may_part(row, ';') || has_decimal_comma(row))
    })
}

fn has_decimal_comma(row: &Row) -> bool {
    row.text.split_once(',').is_some_and(|(whole, part)| whole.parse::<u32>().is_ok() && part.len() < 3)
}

fn has_picture(row: &Row) -> bool {
    row.filled().skip(1).any(Label::is_picture)
}

/// Quizlet writes a whole set on one line: `gato,cat;sol,sun;`.
fn one_card_to_a_line(text: &str) -> String {
    let cards: Vec<&str> = text.trim().split_terminator(';').collect();
    let is_card =
        |card: &&str| !card.contains('\n') && card.matches(',').count() == 1 && card.contains(char::is_alphabetic);
    if cards.len() > 1 && cards.iter().all(is_card) { cards.join("\n") } else { text.into() }
}

/// Rows parted by a comma or a semicolon. Unless `insisted`, a sentence or a number keeps its own.
fn punctuated(text: &str, mark: char, insisted: bool) -> (Vec<Row>, Parting) {
    let is_typed = |row: &Row| row.text.split(mark).skip(1).all(|after| after.is_empty() || after.starts_with(' '));
    let kind = |rows: &[Row]| {
        if rows.iter().filter(|row| row.is_split()).all(is_typed) { Parting::Commas } else { Parting::Columns }
    };
    let mut rows = parted(text, mark as u8);
    // In a spreadsheet's file, the commas of other scripts are only text.
    if mark == ',' && kind(&rows) == Parting::Commas {
        rows = parted(&text.replace(['，', '、', '،'], ", "), b',');
    }
    let is_punctuation = |row: &Row| if is_typed(row) { is_sentence(row) } else { mark == ',' && is_number(row) };
    let is_table = rows.iter().any(|row| row.is_split() && !is_typed(row) && !is_number(row));
    let written: Vec<&str> = text.lines().collect();
    for row in rows.iter_mut().filter(|row| row.is_split() && !insisted && is_punctuation(row)) {
        if !is_table || is_typed(row) {
            *row = Row::whole(
                row.line,
                written.get(row.line - 1).filter(|_| !row.text.contains('\n')).unwrap_or(&&*row.text),
            );
        }
    }
    let parting = kind(&rows);
    (rows, parting)
}

fn is_sentence(row: &Row) -> bool {
    let ends_sentence = |text: &str| {
        text.trim_end_matches(['"', '”', '’', ')']).ends_with(['.', '?', '!', '…', '。', '？', '！', '؟', '।'])
    };
    let cells: Vec<&str> = row.filled().collect();
    let Some((last, earlier)) = cells.split_last() else { return false };
    let is_list_with_a_stop = last.ends_with('.') && cells.len() > 2 && !cells.iter().any(|cell| cell.contains(' '));
    let is_wordy = cells[0].contains(' ') && cells.iter().any(|cell| cell.split(' ').count() > 3);
    !earlier.iter().any(|cell| ends_sentence(cell) || arithmetic::is_sum(cell))
        && (ends_sentence(last) || is_wordy)
        && !is_list_with_a_stop
}

/// Whether every comma could be inside a number, as in `2,5` and `1,000 + 200`. In `3 + 4,7` it parts an answer.
fn is_number(row: &Row) -> bool {
    let is_inside = |pair: &[String]| {
        let digits = pair[1].bytes().take_while(u8::is_ascii_digit).count();
        let may_be_decimal = digits > 0 && (digits < pair[1].len() || !arithmetic::is_sum(row.cell(0)));
        pair[0].ends_with(|c: char| c.is_ascii_digit()) && (digits == 3 || may_be_decimal)
    };
    row.cells.windows(2).all(is_inside)
}

/// Rows such as `gato - cat`, if most lines are like that.
fn jointed(text: &str, insisted: bool) -> Option<(Vec<Row>, Parting)> {
    let lines = lines(text);
    JOINTS.iter().find_map(|joint| {
        let pair = |row: &Row| {
            let sides = row.cell(0).split_once(joint).filter(|_| !arithmetic::is_sum(row.cell(0)));
            let sides = sides.map(|(word, meaning)| vec![tidied(word), tidied(meaning)]);
            let says_something = |side: &String| side.contains(char::is_alphanumeric) || Label::is_picture(side);
            Row {
                cells: sides.filter(|sides| sides.iter().all(says_something)).unwrap_or(row.cells.clone()),
                ..row.clone()
            }
        };
        let rows: Vec<Row> = lines.iter().map(pair).collect();
        // `Spell: cat` and `Spell: dog` are not two meanings of one word.
        let words = BTreeSet::from_iter(rows.iter().filter(|row| row.is_split()).map(|row| row.cell(0))).len();
        ((words > 1 && 2 * words > rows.len()) || words == rows.len() || (insisted && words > 0))
            .then_some((rows, Parting::Joint))
    })
}

fn parted(text: &str, separator: u8) -> Vec<Row> {
    // Quotes that no spreadsheet would write, as in `"Stop," she said`, are part of the words.
    let mut rows = as_csv(text, separator, true).or_else(|| as_csv(text, separator, false)).unwrap_or_default();
    rows.retain(|row| row.filled().next().is_some());
    rows
}

fn as_csv(text: &str, separator: u8, quoting: bool) -> Option<Vec<Row>> {
    let mut builder = csv::ReaderBuilder::new();
    let mut reader =
        builder.has_headers(false).flexible(true).delimiter(separator).quoting(quoting).from_reader(text.as_bytes());
    let mut rows = Vec::new();
    let mut record = csv::StringRecord::new();
    let (mut start, mut line) = (0, 1);
    while reader.read_record(&mut record).ok()? {
        let end = reader.position().byte() as usize;
        let stretch = text.get(start..end)?;
        let written = stretch.trim_start_matches(['\n', '\u{feff}']);
        if quoting && !is_well_quoted(written, &record) {
            return None;
        }
        let breaks = |text: &str| text.matches('\n').count();
        let cells = record
            .iter()
            .map(|cell| if quoting && written.starts_with("\"\"\"") { spaced(cell) } else { tidied(cell) });
        rows.push(Row { cells: cells.collect(), ..Row::whole(line + breaks(stretch) - breaks(written), written) });
        (start, line) = (end, line + breaks(stretch));
    }
    Some(rows)
}

fn is_well_quoted(mut written: &str, record: &csv::StringRecord) -> bool {
    record.iter().all(|cell| {
        let expected =
            if written.starts_with('"') { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.into() };
        written.strip_prefix(&expected).map(|rest| written = rest.get(1..).unwrap_or_default()).is_some()
    })
}

/// Without the quotes that were typed round it.
fn tidied(cell: &str) -> String {
    let cell = cell.trim_matches(is_blank);
    let quoted = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).filter(|inside| !inside.contains('"'));
    spaced(quoted.unwrap_or(cell))
}

fn spaced(cell: &str) -> String {
    cell.trim_matches(is_blank).replace(['\u{a0}', '\t'], " ")
}
