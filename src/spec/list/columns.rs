//! What each of a table's columns is for.

use super::cells::Row;
use super::roles::{self, Role, heading};
use crate::model::{Code, Diagnostic, Keyword, Label, Value, message};

/// For some roles, a column's number from 1, its heading, or "none".
#[derive(Debug, Clone, Default)]
pub struct ColumnChoices(pub(super) Vec<(Role, String)>);

impl ColumnChoices {
    const NONE: &str = "none";

    /// From what was typed for the word, the answer, the picture and the group. An empty one is guessed.
    #[cfg(feature = "studio")]
    pub fn new(typed: [&str; 4]) -> Self {
        let given = Role::ALL.iter().zip(typed).filter(|(_, column)| !column.is_empty());
        let spelled = |column: &str| if column.eq_ignore_ascii_case(Self::NONE) { Self::NONE } else { column }.into();
        Self(given.map(|(&role, column)| (role, spelled(column))).collect())
    }

    pub(super) fn want_a_table(&self) -> bool {
        self.0.iter().any(|(_, column)| column != Self::NONE)
    }

    pub(super) fn name_a_heading(&self) -> bool {
        self.0.iter().any(|(_, column)| column != Self::NONE && column.trim().parse::<usize>().is_err())
    }
}

/// Each column's role. What was chosen comes first, then what the headings say, and then the columns' order.
pub fn roles(
    headings: Option<&Row>,
    rows: &[Row],
    choices: &ColumnChoices,
    hidden: &[usize],
) -> Result<(Vec<Option<Role>>, Option<Diagnostic>), Diagnostic> {
    let last_filled = |row: &Row| row.cells.iter().rposition(|cell| !cell.is_empty());
    let chosen_width = |row: &Row| {
        if choices.0.is_empty() { last_filled(row) } else { row.cells.len().checked_sub(2).max(last_filled(row)) }
    };
    let width = headings.into_iter().chain(rows).filter_map(chosen_width).max().map_or(1, |last| last + 1);
    let head = |column: usize| headings.map_or("", |row| row.cell(column));
    let mut columns: Vec<Vec<&str>> = vec![Vec::new(); width];
    for (column, cell) in rows.iter().flat_map(|row| row.cells.iter().enumerate()).filter(|(_, cell)| !cell.is_empty())
    {
        columns[column].push(cell);
    }
    let mut roles = vec![None; width];
    for (role, choice) in choices.0.iter().filter(|(_, choice)| choice != ColumnChoices::NONE) {
        let by_number = choice.trim().parse::<usize>().ok().filter(|number| (1..=width).contains(number));
        let by_heading = || (0..width).find(|&column| head(column).to_lowercase() == choice.trim().to_lowercase());
        let column =
            by_number.map(|number| number - 1).or_else(by_heading).ok_or_else(|| no_such(choice, headings, width))?;
        if let Some(other) = roles[column].replace(*role) {
            let message = message!("fault-list-column-twice", column = column + 1, role = *role, other);
            return Err(Diagnostic::new(Code::BadValue, message));
        }
    }
    let is_chosen = |role: Role| choices.0.iter().any(|(chosen, _)| *chosen == role);
    let give = |roles: &mut Vec<Option<Role>>, role: Role, suits: &dyn Fn(usize) -> bool| {
        let is_open = !is_chosen(role) && !roles.contains(&Some(role));
        let is_free =
            |column: usize| roles[column].is_none() && !hidden.contains(&column) && !columns[column].is_empty();
        if let Some(column) = (0..width).find(|&column| is_open && is_free(column) && suits(column)) {
            roles[column] = Some(role);
        }
    };
    let holds_pictures =
        |column: usize| columns[column].iter().all(|cell| Label::is_picture(cell) || is_no_picture(cell));
    // A lone column is the words or their pictures, whatever it is called.
    for &role in Role::ALL.iter().filter(|role| width > 1 || matches!(role, Role::Word | Role::Picture)) {
        let may_be =
            |column: usize| role != Role::Picture || columns[column].iter().any(|cell| Label::is_picture(cell));
        give(&mut roles, role, &|column| heading(head(column)) == Some(Some(role)) && may_be(column));
    }
    let filled: Vec<usize> = (0..width).filter(|&column| !columns[column].is_empty()).collect();
    let numbering = filled.first().copied().filter(|&first| filled.len() > 1 && counts_up(&columns[first]));
    let is_aside = |column| Some(column) == numbering || roles::is_aside(head(column));
    let was_told = is_chosen(Role::Word) || roles.contains(&Some(Role::Word));
    give(&mut roles, Role::Word, &|column| !is_aside(column));
    if !roles.contains(&Some(Role::Picture)) {
        give(&mut roles, Role::Word, &|_| true);
    }
    give(&mut roles, Role::Picture, &|column| {
        holds_pictures(column) && columns[column].iter().any(|cell| Label::is_picture(cell))
    });
    give(&mut roles, Role::Answer, &|column| {
        !is_aside(column) && !columns[column].iter().all(|cell| is_no_picture(cell))
    });

    let place = |role| roles.iter().position(|given| *given == Some(role));
    let doubt = match (place(Role::Word), place(Role::Answer), numbering) {
        _ if was_told => None,
        (Some(word), Some(answer), _) if holds_pictures(word) => {
            Some(message!("fault-list-captions", pictures = word + 1, words = answer + 1))
        }
        (Some(_), None, Some(column)) if !roles::is_aside(head(column)) && filled.len() == 2 => {
            Some(message!("fault-list-numbers", column = column + 1))
        }
        _ => None,
    };
    Ok((roles, doubt.zip(rows.first()).map(|(message, row)| row.doubt(message))))
}

/// What people put in a column of pictures where there is none.
pub fn is_no_picture(cell: &str) -> bool {
    ["-", "–", "n/a", "none"].contains(&cell.to_lowercase().as_str())
}

fn counts_up(cells: &[&str]) -> bool {
    let numbers: Option<Vec<u32>> = cells.iter().map(|cell| cell.trim_end_matches(['.', ')']).parse().ok()).collect();
    cells.len() > 1
        && numbers.is_some_and(|numbers| numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1])))
}

fn no_such(choice: &str, headings: Option<&Row>, width: usize) -> Diagnostic {
    let known = Value::all_of(headings.into_iter().flat_map(Row::filled).take(12).map(Value::typed));
    let message = message!(
        "fault-list-no-column",
        column = Value::typed(choice),
        width,
        has_headings = headings.is_some(),
        known
    );
    Diagnostic::new(Code::BadValue, message)
}
