//! A list of labels, as a teacher types it, pastes it or saves it from a spreadsheet.
//!
//! Every list becomes a table with a row for each label. Each cell of it is used, or else its row or its column is
//! reported. Three things are guessed, and `Choices` can settle each: what makes one label, whether there are
//! headings, and what each column is for.

mod cells;
mod columns;
mod file;
#[cfg(feature = "studio")]
mod folder;
mod headings;
mod layout;
mod markup;
mod roles;
mod table;

#[cfg(feature = "studio")]
use super::values::{self, Refusal};
use crate::model::Faults;
#[cfg(feature = "studio")]
use crate::model::Sums;
use cells::Row;
pub use columns::ColumnChoices;
pub use file::list_text;
#[cfg(feature = "cli")]
pub use folder::picture_list;
pub use layout::Each;
pub use roles::Role;
#[cfg(feature = "studio")]
pub use table::Entry;
pub use table::List;

/// A person's corrections to the reading. Whatever is left out is guessed.
#[derive(Debug, Clone, Default)]
pub struct Choices {
    pub each: Option<Each>,
    pub headings: Option<bool>,
    pub columns: ColumnChoices,
}

/// Reads lines, words with commas between them, a table, or a spreadsheet's first sheet.
pub fn read_list(bytes: &[u8], choices: &Choices) -> Result<List, Faults> {
    let (text, mut warnings) = list_text(bytes)?;
    let wanted = choices.each.or(choices.columns.want_a_table().then_some(Each::Row));
    let plain = markup::plain(&text, wanted == Some(Each::Line), choices.headings == Some(false));
    let (mut rows, parting) = match wanted {
        Some(Each::Line) => (cells::lines(&plain.text), cells::Parting::None),
        _ => cells::rows(&plain.text, plain.separator, wanted.is_some()),
    };
    let has_headings = choices.headings.or(choices.columns.name_a_heading().then_some(true)).or(plain.has_headings);
    let in_groups = || layout::in_groups(&rows, parting, &cells::lines(&plain.text));
    if let Some((titles, rows)) = (has_headings != Some(false) && wanted.is_none()).then(in_groups).flatten() {
        let roles = vec![Some(Role::Word), Some(Role::Group)];
        warnings.extend(titles.first().map(headings::left_out));
        let skipped_rows = plain.skipped_rows.into_iter().chain(titles.iter().map(|title| title.line)).collect();
        return Ok(List { each: Each::Row, roles, skipped_rows, warnings, ..List::default() }.filled(rows, false));
    }
    let top = headings::top(&rows, parting, has_headings);
    let mut skipped_rows = plain.skipped_rows;
    skipped_rows.extend(rows.drain(..top.titles).map(|title| title.line));
    let mut headings = top.has_headings.then(|| rows.remove(0));
    warnings.extend(plain.doubt.filter(|_| wanted.is_none()).into_iter().chain(top.doubt));

    let is_a_table = headings.as_ref().is_some_and(Row::is_split) || plain.separator.is_some();
    let (each, doubt) = match wanted.or(is_a_table.then_some(Each::Row)) {
        Some(each) => (each, None),
        None => layout::guess(&rows, parting),
    };
    warnings.extend(doubt);
    if each != Each::Row {
        skipped_rows.extend(headings.take_if(|row| row.is_split()).map(|row| row.line));
    }
    let rows = each.rows(rows);
    let (roles, doubt) = columns::roles(headings.as_ref(), &rows, &choices.columns, &plain.hidden_columns)?;
    warnings.extend(doubt);
    let list =
        List { each, headings: headings.map(|row| row.cells), roles, entries: Vec::new(), skipped_rows, warnings };
    Ok(list.filled(rows, choices.each == Some(Each::Line)))
}

/// Times tables, as in `2,5,10` or `2 to 5`.
#[cfg(feature = "studio")]
pub fn tables(typed: &str) -> Result<Vec<usize>, Refusal> {
    values::wholes(typed)?.into_iter().map(|table| values::whole_in(&table.to_string(), Sums::TABLES)).collect()
}

#[cfg(test)]
mod tests;
