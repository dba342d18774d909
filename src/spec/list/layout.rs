//! What makes one label, in a list with no headings.

use std::collections::BTreeSet;

use super::cells::{Parting, Row, first_with_commas, listed, most};
use super::roles::{are_colours, names_a_group};
use crate::model::{Diagnostic, Label, keywords, message};

keywords! {
    /// A `Line` is kept whole, and a `Row` may have an answer and a picture beside its word.
    Each { Line = "line", Row = "row", Cell = "cell", Word = "word" }
}

impl Each {
    /// A row for each label.
    pub(super) fn rows(self, rows: Vec<Row>) -> Vec<Row> {
        let apart = |row: &Row| -> Vec<Row> {
            let parts: Vec<&str> = match self {
                Self::Word => row.filled().flat_map(str::split_whitespace).collect(),
                _ => row.filled().collect(),
            };
            parts
                .into_iter()
                .map(|part| Row { cells: vec![part.into()], line: row.line, text: row.text.clone() })
                .collect()
        };
        if self == Self::Row { rows } else { rows.iter().flat_map(apart).collect() }
    }
}

/// Any titles, and then rows of a word and its group, if the groups' names stand over their words. `lines` are the same
/// rows, kept whole.
pub fn in_groups(rows: &[Row], parting: Parting, lines: &[Row]) -> Option<(Vec<Row>, Vec<Row>)> {
    const MOST_TITLES: usize = 3;
    (0..=MOST_TITLES).find_map(|titles| {
        let (above, below) = lines.split_at_checked(titles)?;
        let first = below.first()?.line;
        let table = &rows[rows.partition_point(|row| row.line < first)..];
        let words = by_group(table, parting).or_else(|| under_groups(below))?;
        // One "Pop group" among other words is only a word.
        let are_several = words.iter().any(|row| row.cell(1) != words[0].cell(1));
        (titles == 0 || are_several).then(|| (above.to_vec(), words))
    })
}

/// Lines of words that follow their group's name, below it or after a colon, as rows of a word and its group.
fn under_groups(lines: &[Row]) -> Option<Vec<Row>> {
    let mut group = None;
    let mut rows = Vec::new();
    let mut wants_words = false;
    for line in lines {
        let whole = line.cell(0);
        let (before, after) = whole.split_once(':').unwrap_or((whole, ""));
        let is_heading = names_a_group(before) && !before.contains([',', ';']);
        if line.text.contains('\t') || (is_heading && wants_words) {
            return None;
        }
        group = is_heading.then_some(before).or(group);
        let group = group?;
        let rest = if is_heading { after.trim() } else { whole };
        let parts = listed(rest);
        let earlier = rows.len();
        rows.extend(
            parts
                .iter()
                .flat_map(Row::filled)
                .map(|word| Row { cells: vec![word.into(), group.into()], ..line.clone() }),
        );
        wants_words = is_heading && rows.len() == earlier;
    }
    (!wants_words && !rows.is_empty()).then_some(rows)
}

/// A table with a column for each group, likewise.
fn by_group(rows: &[Row], parting: Parting) -> Option<Vec<Row>> {
    let (headings, rows) = rows.split_first()?;
    // More colours below them would make it a list of colours.
    let names = Vec::from_iter(headings.filled());
    let are_by_colour = parting == Parting::Columns
        && are_colours(&names)
        && names.iter().all(|name| name.starts_with(char::is_uppercase))
        && BTreeSet::from_iter(&names).len() == names.len()
        && !rows.is_empty()
        && !rows.iter().flat_map(Row::filled).any(|cell| are_colours(&[cell]));
    let is_group = |heading: &str| names_a_group(heading) || (are_by_colour && !heading.is_empty());
    let is_named = |row: &Row| {
        row.cells.iter().enumerate().all(|(column, cell)| cell.is_empty() || is_group(headings.cell(column)))
    };
    if !headings.is_split() || !is_named(headings) || !rows.iter().all(is_named) {
        return None;
    }
    let words = headings.cells.iter().enumerate().flat_map(|(column, group)| {
        let filled = rows.iter().filter(move |row| !row.cell(column).is_empty());
        filled.map(move |row| Row {
            cells: vec![row.cell(column).into(), group.clone()],
            line: row.line,
            text: row.text.clone(),
        })
    });
    Some(words.collect())
}

/// The likeliest reading, and a warning if there is a plausible other.
pub fn guess(rows: &[Row], parting: Parting) -> (Each, Option<Diagnostic>) {
    let doubt =
        |taken: Each, other: Each, row: &Row| (taken, Some(row.doubt(message!("fault-list-each", taken, other))));
    let Some(example) = rows.iter().find(|row| row.is_split()) else {
        return match first_with_commas(rows).filter(|_| parting == Parting::None) {
            Some(row) => doubt(Each::Line, Each::Cell, row),
            None if is_spaced_out(rows) => doubt(Each::Line, Each::Word, &rows[0]),
            None => (Each::Line, None),
        };
    };
    let width = |row: &Row| row.filled().count();
    let is_pairs = most(rows, |row| width(row) <= 2);
    let is_even = rows.iter().all(|row| row.cells.len() == example.cells.len());
    let asks = |place| most(rows, |row| row.filled().nth(place).is_some_and(|cell| Label::text(cell).is_question()));
    let shows = |place| rows.iter().any(|row| row.filled().nth(place).is_some_and(Label::is_picture));
    let is_plainly_a_table = (asks(0) && !asks(1)) || ((shows(1) || shows(2)) && !shows(0));
    match parting {
        Parting::Joint if rows.iter().all(|row| row.text.contains('=') && !row.text.contains(char::is_numeric)) => {
            (Each::Row, None)
        }
        Parting::Joint => doubt(Each::Row, Each::Line, example),
        _ if is_plainly_a_table && (rows.len() > 1 || width(example) < 4) => (Each::Row, None),
        _ if rows.len() == 1 && !is_pairs => (Each::Cell, None),
        Parting::Commas if rows.iter().all(|row| width(row) <= 2) => doubt(Each::Row, Each::Cell, example),
        Parting::Commas if is_even && !is_grid_of_words(rows) => doubt(Each::Cell, Each::Row, example),
        Parting::Commas => (Each::Cell, None),
        _ if is_pairs || !is_grid_of_words(rows) => (Each::Row, None),
        _ if is_even => doubt(Each::Row, Each::Cell, example),
        _ => doubt(Each::Cell, Each::Row, example),
    }
}

/// Whether the cells are all short and different, as a table's levels, notes and numbers are not.
fn is_grid_of_words(rows: &[Row]) -> bool {
    let mut seen = BTreeSet::new();
    let has_figures = |cell: &str| cell.contains(char::is_numeric);
    let first = rows[0].filled().next().is_some_and(has_figures);
    let mut cells = rows.iter().flat_map(Row::filled);
    cells.all(|cell| seen.insert(cell) && cell.split(' ').count() < 3 && has_figures(cell) == first)
}

/// Whether the lines may be words with only spaces between them. Phrases have capitals and stops, or repeat a word.
fn is_spaced_out(rows: &[Row]) -> bool {
    let words = |row: &Row| row.cell(0).split_whitespace().count();
    let mut seen = BTreeSet::new();
    let is_plain = |word: &str| {
        word.chars().all(|c| c.is_alphanumeric() || "'’-".contains(c)) && word.contains(char::is_alphabetic)
    };
    let is_one_case = |row: &Row| {
        let is_capitalised = |word: &str| word.starts_with(char::is_uppercase);
        !is_capitalised(row.cell(0)) || row.cell(0).split_whitespace().all(is_capitalised)
    };
    most(rows, |row| words(row) > 2)
        && rows.iter().all(is_one_case)
        && rows.iter().flat_map(|row| row.cell(0).split_whitespace()).all(|word| is_plain(word) && seen.insert(word))
}
