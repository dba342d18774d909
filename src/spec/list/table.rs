//! A list as it was read: a row for each label, a role for each column, and whatever was left out.

use std::collections::BTreeSet;

use super::cells::Row;
use super::columns::is_no_picture;
use super::layout::Each;
use super::roles::Role;
use crate::model::{Code, Diagnostic, Illustration, Label, Lesson, Pack, Value, arithmetic, limits, message};
use crate::spec::keys;

#[derive(Debug, Clone)]
pub struct List {
    #[cfg_attr(not(feature = "studio"), expect(dead_code))]
    pub each: Each,
    pub headings: Option<Vec<String>>,
    /// For each column. `None` where it is not used.
    pub roles: Vec<Option<Role>>,
    pub entries: Vec<Entry>,
    /// The lines that gave no label and are not the headings, from 1.
    pub skipped_rows: Vec<usize>,
    pub warnings: Vec<Diagnostic>,
}

#[derive(Debug, Clone)]
pub struct Entry {
    pub(super) row: Row,
    /// `None` for a row with neither a word nor a picture.
    pub label: Option<Label>,
}

impl Entry {
    #[cfg(feature = "studio")]
    pub fn cells(&self) -> &[String] {
        &self.row.cells
    }
}

impl Default for List {
    fn default() -> Self {
        let (entries, skipped_rows, warnings) = Default::default();
        Self { each: Each::Line, headings: None, roles: vec![Some(Role::Word)], entries, skipped_rows, warnings }
    }
}

impl List {
    /// Makes a label of each row. Unless lines are `kept_whole`, `4 x 3 = 12` is a question with its answer.
    pub(super) fn filled(mut self, rows: Vec<Row>, kept_whole: bool) -> Self {
        let columns = Columns::of(&self.roles);
        for row in rows {
            // A long table repeats its headings on each page.
            if row.is_split() && Some(&row.cells) == self.headings.as_ref() {
                self.skipped_rows.push(row.line);
            } else {
                self.entries.push(Entry { label: columns.label(&row, kept_whole), row });
            }
        }
        let wordless: Vec<&Row> =
            self.entries.iter().filter(|entry| entry.label.is_none()).map(|entry| &entry.row).collect();
        self.skipped_rows.extend(wordless.iter().map(|row| row.line));
        self.skipped_rows.sort_unstable();
        let no_word = wordless.first().map(|first| {
            let message = message!("fault-list-no-word", count = wordless.len(), row = Value::typed(&first.text));
            first.blame(Diagnostic::new(Code::UnusedWords, message))
        });
        let warnings = [no_word, self.unsolved_sums(), self.wrong_sum(), self.in_no_group()];
        self.warnings.extend(warnings.into_iter().flatten());
        self
    }

    #[cfg(feature = "studio")]
    pub fn labels(&self) -> impl Iterator<Item = &Label> {
        self.entries.iter().filter_map(|entry| entry.label.as_ref())
    }

    /// The labels with no picture, but for those whose cell says that they are to have none.
    pub fn wanting_pictures(&mut self) -> impl Iterator<Item = &mut Label> {
        let columns = Columns::of(&self.roles);
        let open = self.entries.iter_mut().filter(move |entry| columns.cell(&entry.row, Role::Picture).is_none());
        open.filter_map(|entry| entry.label.as_mut()).filter(|label| label.picture.is_none())
    }

    /// Those that hold something and have no role, from 1.
    #[cfg(feature = "studio")]
    pub fn unused_columns(&self) -> Vec<usize> {
        let filled =
            self.entries.iter().flat_map(|entry| (1..).zip(entry.cells()).filter(|(_, cell)| !cell.is_empty()));
        let filled = BTreeSet::from_iter(filled.map(|(column, _)| column));
        filled.into_iter().filter(|column| self.roles[column - 1].is_none()).collect()
    }

    /// One for each group, in the order in which they first come, or else one for everybody.
    pub fn lessons(&self) -> Result<Vec<Lesson>, Diagnostic> {
        let is_too_long = |text: &&str| text.chars().count() > limits::LABEL_CHARACTERS;
        for Entry { row, label } in &self.entries {
            if let Some(text) = label.iter().flat_map(Label::writing).find(is_too_long) {
                let message =
                    message!("fault-list-long-label", text = Value::typed(text), most = limits::LABEL_CHARACTERS);
                return Err(row.blame(Diagnostic::new(Code::TooLarge, message)));
            }
        }
        let groups = self.groups();
        let mut seen = BTreeSet::new();
        let mut names: Vec<Option<&str>> =
            groups.iter().flatten().filter(|name| seen.insert(folded(name))).map(|name| Some(*name)).collect();
        if names.len() > limits::GROUPS {
            return Err(Diagnostic::new(
                Code::TooLarge,
                message!("fault-list-many-groups", count = names.len(), most = limits::GROUPS),
            ));
        } else if names.is_empty() {
            names.push(None);
        }
        let lesson = |name: Option<&str>| {
            let is_theirs = |group: &Option<&str>| group.is_none() || group.map(folded) == name.map(folded);
            let labels = self.entries.iter().zip(&groups).filter(|(_, group)| is_theirs(group));
            let pack = Pack::list(labels.filter_map(|(entry, _)| entry.label.clone()).collect())?;
            Some(Lesson { group: name.map(|name| self.name_of_group(name)), pack })
        };
        let lessons: Vec<Lesson> = names.into_iter().filter_map(lesson).collect();
        if lessons.is_empty() {
            Err(Diagnostic::new(Code::BadValue, message!("fault-list-empty")))
        } else {
            Ok(lessons)
        }
    }

    /// Each entry's group. Where each is named once, as in merged cells, it holds for the rows below too.
    fn groups(&self) -> Vec<Option<&str>> {
        let columns = Columns::of(&self.roles);
        let mut groups: Vec<Option<&str>> =
            self.entries.iter().map(|entry| columns.cell(&entry.row, Role::Group)).collect();
        let mut seen = BTreeSet::new();
        if groups.first().is_some_and(Option::is_some) && groups.iter().flatten().all(|name| seen.insert(*name)) {
            (1..groups.len()).for_each(|place| groups[place] = groups[place].or(groups[place - 1]));
        }
        groups
    }

    /// Under the heading Group, a 1 or an A is "Group 1" or "Group A".
    fn name_of_group(&self, cell: &str) -> String {
        let heading =
            Columns::of(&self.roles).0[Role::Group as usize].and_then(|column| self.headings.as_ref()?.get(column));
        let is_bare = !cell.contains(char::is_alphabetic) || (cell.len() == 1 && cell.is_ascii());
        let name = heading.filter(|_| is_bare).map_or(cell.into(), |heading| format!("{heading} {cell}"));
        name.trim().chars().take(limits::GROUP_CHARACTERS).collect()
    }

    fn in_no_group(&self) -> Option<Diagnostic> {
        let groups = self.groups();
        let (entry, _) =
            self.entries.iter().zip(&groups).find(|(entry, group)| entry.label.is_some() && group.is_none())?;
        let message = message!("fault-list-no-group", row = Value::typed(entry.row.filled().next()?));
        groups.iter().any(Option::is_some).then(|| entry.row.doubt(message))
    }

    fn unsolved_sums(&self) -> Option<Diagnostic> {
        let is_unsolved = |label: &&Label| label.is_sum() && label.answer.is_none() && label.result().is_none();
        let unsolved =
            self.entries.iter().filter_map(|entry| Some((&entry.row, entry.label.as_ref().filter(is_unsolved)?)));
        let (rows, labels): (Vec<&Row>, Vec<&Label>) = unsolved.unzip();
        let sums = Value::all_of(labels.iter().take(10).map(|label| Value::typed(&label.text)));
        Some(
            rows.first()?
                .blame(Diagnostic::new(Code::UnsolvedSums, message!("fault-list-unsolved", count = rows.len(), sums))),
        )
    }

    /// It may be a slip, or one of a list of sums to call true or false.
    fn wrong_sum(&self) -> Option<Diagnostic> {
        self.entries.iter().find_map(|Entry { row, label }| {
            let Label { text, answer, .. } = label.as_ref()?;
            let answer = answer.as_ref().filter(|answer| text.ends_with('=') && arithmetic::is_wrong(text, answer))?;
            Some(row.doubt(message!("fault-list-wrong-sum", sum = Value::typed(&format!("{text} {answer}")))))
        })
    }
}

/// "Red", "red" and "Red." are one group.
fn folded(name: &str) -> String {
    keys::narrow(name).trim_end_matches('.').to_lowercase()
}

/// The column that has each role.
#[derive(Clone, Copy)]
struct Columns([Option<usize>; 4]);

impl Columns {
    fn of(roles: &[Option<Role>]) -> Self {
        let column = |role| roles.iter().position(|given| *given == Some(role));
        Self([Role::Word, Role::Answer, Role::Picture, Role::Group].map(column))
    }

    fn cell(self, row: &Row, role: Role) -> Option<&str> {
        Some(row.cell(self.0[role as usize]?)).filter(|cell| !cell.is_empty())
    }

    fn label(self, row: &Row, kept_whole: bool) -> Option<Label> {
        let [mut word, mut answer, picture] =
            [Role::Word, Role::Answer, Role::Picture].map(|role| self.cell(row, role));
        let mut picture = picture.filter(|cell| !is_no_picture(cell));
        if let Some((question, result)) =
            word.filter(|_| answer.is_none() && !kept_whole).and_then(arithmetic::with_its_answer)
        {
            (word, answer) = (Some(question), Some(result));
        }
        // One column may have a picture in one row and an answer in the next.
        if picture.is_none()
            && word.is_some_and(|word| !Label::text(word).is_question() && Label::in_a_cell(word).picture.is_none())
        {
            picture = answer.take_if(|cell| Label::is_picture(cell));
        }
        let label = match picture {
            Some(cell) if Label::is_all_emoji(cell) => {
                Label { picture: Some(Illustration::Emoji(cell.into())), ..Label::text(word.unwrap_or_default()) }
            }
            Some(file) => Label { text: word.unwrap_or_default().into(), ..Label::of_image(file) },
            None => Label::in_a_cell(word?),
        };
        Some(Label { answer: answer.map(String::from), ..label })
    }
}
