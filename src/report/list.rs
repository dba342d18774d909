//! How a teacher's list was read.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::model::{Label, Message, Value, message};
use crate::spec::List;

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Listed {
    /// The different labels.
    pub items: usize,
    /// How many of them have an answer, given or worked out.
    pub answers: usize,
    pub pictures: usize,
    pub headings: Vec<String>,
    /// This and the next are counted from 1.
    pub unused_columns: Vec<usize>,
    pub skipped_rows: Vec<usize>,
    /// Those that a column of the list names.
    pub groups: Vec<String>,
    /// All of this in one line.
    #[serde(skip)]
    pub line: Message,
}

/// The first list that was given, and all of them if there were several.
#[derive(Debug, Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lists {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    list: Option<Listed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    lists: Option<Vec<Listed>>,
}

impl FromIterator<Listed> for Lists {
    fn from_iter<T: IntoIterator<Item = Listed>>(lists: T) -> Self {
        let lists = Vec::from_iter(lists);
        Self { list: lists.first().cloned(), lists: (lists.len() > 1).then_some(lists) }
    }
}

impl Listed {
    pub fn of(list: &List) -> Self {
        let labels = BTreeSet::from_iter(list.labels());
        let count = |test: fn(&Label) -> bool| labels.iter().filter(|label| test(label)).count();
        let answers = count(|label| label.answer.is_some() || label.result().is_some());
        let pictures = count(|label| label.picture.is_some());
        let words = count(|label| !label.text.is_empty());
        let headings = Vec::from_iter(list.headings.iter().flatten().filter(|heading| !heading.is_empty()).cloned());
        let lessons = list.lessons().unwrap_or_default();
        let dealt: usize = lessons.iter().map(|lesson| lesson.pack.items().len()).sum();
        let groups = Vec::from_iter(lessons.into_iter().filter_map(|lesson| lesson.group));
        let (unused_columns, skipped_rows) = (list.unused_columns(), list.skipped_rows.clone());

        let counted = |(id, count): (&'static str, usize)| (count > 0).then(|| message!(id, count));
        let noun = if 2 * count(Label::is_question) > words { "advice-list-questions" } else { "advice-list-words" };
        let found = [(noun, words), ("advice-list-pictures", pictures), ("advice-list-answers", answers)];
        let mut what = Value::all_of(found.into_iter().filter_map(counted));
        let used = list
            .headings
            .iter()
            .flatten()
            .zip(&list.roles)
            .filter(|(heading, role)| role.is_some() && !heading.is_empty());
        let used = Vec::from_iter(used.map(|(heading, _)| Value::typed(heading)));
        if !used.is_empty() {
            what = message!("advice-list-under", what, headings = Value::all_of(used)).into();
        }
        let unused =
            |id, numbers: &[usize]| Some(counted((id, numbers.len()))?.with("numbers", Value::ranges(numbers)));
        let names = Value::all_of(groups.iter().map(|name| Value::typed(name)));
        let remarks = [
            counted(("advice-list-groups", groups.len())).map(|message| message.with("names", names)),
            counted(("advice-list-repeats", if dealt == 0 { 0 } else { list.labels().count().saturating_sub(dealt) })),
            unused("advice-list-unused-columns", &unused_columns),
            unused("advice-list-unused-rows", &skipped_rows),
        ];
        let what =
            remarks.into_iter().flatten().fold(what, |first, then| message!("advice-list-then", first, then).into());
        let line = if labels.is_empty() { message!("fault-list-empty") } else { message!("advice-list-read", what) };
        Self { items: labels.len(), answers, pictures, headings, unused_columns, skipped_rows, groups, line }
    }
}
