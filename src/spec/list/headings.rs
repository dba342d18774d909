//! Where a list begins: below any title, and perhaps with a row of headings.

use super::cells::{Parting, Row, most};
use super::roles::{Role, heading};
use crate::model::{Diagnostic, Label, Value, message};

/// A title and some notes may stand above the headings.
const MOST_ROWS_ABOVE: usize = 6;

#[derive(Default)]
pub struct Top {
    /// How many rows are left out.
    pub titles: usize,
    /// Whether the next row is headings.
    pub has_headings: bool,
    pub doubt: Option<Diagnostic>,
}

/// Whether a row is headings.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Odds {
    No,
    Unlikely,
    Likely,
    Sure,
}

pub fn top(rows: &[Row], parting: Parting, has_headings: Option<bool>) -> Top {
    if has_headings == Some(false) || rows.is_empty() {
        return Top::default();
    }
    let places = (0..rows.len() - 1).take(MOST_ROWS_ABOVE + 1);
    let best = places.rev().map(|place| (odds_at(rows, place, parting), place)).max_by_key(|(odds, _)| *odds);
    let (odds, place) = best.unwrap_or((Odds::No, 0));
    let is_note = |row: &&Row| !row.is_split() && row.text.starts_with("# ");
    let notes = Some(rows.iter().take_while(is_note).count()).filter(|&notes| 2 * notes < rows.len());
    let titles = notes.unwrap_or(0).max(usize::from(is_title(rows)));
    match (odds, has_headings) {
        (Odds::No, Some(_)) => {
            let titles = rows.iter().position(Row::is_split).filter(|_| most(rows, Row::is_split)).unwrap_or(0);
            Top { titles, has_headings: true, doubt: None }
        }
        (Odds::Sure, _) | (_, Some(_)) => Top { titles: place, has_headings: true, doubt: None },
        (Odds::Likely, _) => Top { titles: place, has_headings: true, doubt: Some(left_out(&rows[place])) },
        _ if titles > 0 => Top { titles, has_headings: false, doubt: Some(left_out(&rows[0])) },
        (Odds::Unlikely, _) => Top { doubt: Some(doubt(&rows[place], "fault-list-no-headings")), ..Top::default() },
        (Odds::No, _) => Top::default(),
    }
}

/// A warning that a row was taken for a title or headings.
pub fn left_out(row: &Row) -> Diagnostic {
    doubt(row, "fault-list-headings")
}

fn doubt(row: &Row, id: &'static str) -> Diagnostic {
    row.doubt(message!(id, row = Value::all_of(row.filled().take(3).map(Value::typed))))
}

fn odds_at(rows: &[Row], place: usize, parting: Parting) -> Odds {
    let (above, row, below) = (&rows[..place], &rows[place], &rows[place + 1..]);
    let width = row.filled().count();
    // Lists of opposites have "front" and "back".
    let known = row.filled().filter(|cell| heading(cell).is_some() && *cell != "front").count();
    let is_short = row.filled().all(|cell| cell.split(' ').count() < 4 && !Label::text(cell).is_question());
    let is_capitalised = !row.filled().any(|cell| cell.starts_with(char::is_lowercase));
    let columns = || (0..row.cells.len()).filter(|&column| !row.cell(column).is_empty());
    let stands_out = |column| row.cell(column).starts_with(char::is_alphabetic) && stands_out(row, below, column);
    let names = |role| row.filled().any(|cell| heading(cell) == Some(Some(role)));
    let is_first = match above {
        [title] if width == 1 => is_title(rows) || title.cell(0).contains(' '),
        _ => above.iter().all(|title| title.filled().count() < width.min(2)),
    };
    let is_set_apart =
        (is_capitalised && columns().any(stands_out)) || above.last().is_some_and(|last| last.line + 1 < row.line);
    let is_below_narrower = above.iter().all(|title| title.filled().count() < width);
    match known {
        _ if parting == Parting::Commas && width > 1 && known < width.min(3) && !(width == 2 && is_capitalised) => {
            Odds::No
        }
        // A worksheet's "Name:" and "Date:" stand above its headings.
        _ if width > 1 && row.filled().all(|cell| cell.ends_with(':') && heading(cell) == Some(None)) => Odds::No,
        // "answer" beside "réponse" is a word and its translation.
        2 if width == 2 && !is_capitalised && row.filled().next().map(heading) == row.filled().last().map(heading) => {
            if place == 0 {
                Odds::Unlikely
            } else {
                Odds::No
            }
        }
        2.. if place == 0 || (is_below_narrower && (is_capitalised || known == width)) => Odds::Sure,
        2.. if is_set_apart && (is_capitalised || known == width) => Odds::Likely,
        _ if !is_first || !is_short => Odds::No,
        0 if width == 1 || parting != Parting::Columns => Odds::No,
        0 if is_capitalised && columns().any(stands_out) => Odds::Likely,
        // Nothing but its meaning tells "Country" over "France" from "Spain" over "France".
        0 if row.filled().all(|cell| cell.starts_with(char::is_uppercase)) || columns().all(stands_out) => {
            Odds::Unlikely
        }
        0 => Odds::No,
        _ if width == 1 && (most(below, Row::is_split) || below.len() < 2) => Odds::No,
        _ if is_capitalised && columns().any(stands_out) && (width > 1 || names(Role::Word)) => Odds::Sure,
        _ if width == 1 && !names(Role::Word) && !stands_out(0) => Odds::No,
        _ if is_capitalised || (names(Role::Word) && row.cell(0) != "front") => Odds::Likely,
        _ => Odds::Unlikely,
    }
}

/// Whether a cell begins unlike nearly all those below it: with a capital over small letters, or a letter over figures.
fn stands_out(row: &Row, below: &[Row], column: usize) -> bool {
    let kind =
        |row: &Row| row.cell(column).chars().next().map(|c| (c.is_uppercase(), c.is_lowercase(), c.is_alphabetic()));
    let filled = || below.iter().filter_map(kind);
    4 * filled().filter(|&other| Some(other) == kind(row)).count() < filled().count()
}

/// Whether the first row looks like a title, though it may yet be a label.
fn is_title(rows: &[Row]) -> bool {
    let [row, below @ ..] = rows else { return false };
    let words = |row: &Row| row.filled().flat_map(str::split_whitespace).count();
    let is_marked = |row: &Row| row.cell(0).ends_with(':') || row.text.starts_with("## ");
    let is_apart = || below[0].line > row.line + 1 && below.windows(2).all(|pair| pair[1].line == pair[0].line + 1);
    let is_longest = below.iter().all(|other| other.is_split() || words(other) < words(row));
    let is_over_cells = words(row) > 1 && below.iter().all(Row::is_split) && !Label::text(row.cell(0)).is_sum();
    below.len() > 1
        && !row.is_split()
        && ((is_marked(row) && !below.iter().any(is_marked)) || is_over_cells || (is_longest && is_apart()))
}
