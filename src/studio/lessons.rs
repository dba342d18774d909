//! A teacher's list or sums: how the list reads as a table, and dealing it over boards that exist.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::advice::Shown;
use super::boards;
use super::message::{Call, Refused, Reply, typed};
use crate::api::{self, Dealt};
use crate::model::{Code, Diagnostic, Faults, Label, Language, Lesson, Operation, Sums, Value, message};
use crate::report::{BoardJson, Listed, Lists};
use crate::spec::{self, Choices, ColumnChoices, Each, Entry, List, Role, values};
use crate::words::Catalogue;

/// Text is just as it was typed. Whatever is empty is guessed.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Form {
    words: String,
    /// The names of those that were given with the words.
    pictures: Vec<String>,
    label_each: String,
    headings: String,
    word_column: String,
    answer_column: String,
    picture_column: String,
    group_column: String,
    find_pictures: bool,
    sums: String,
    up_to: String,
    tables: String,
}

/// What a form asks to be dealt.
#[derive(Default)]
pub struct Lessons {
    pub each: Vec<Lesson>,
    pub lists: Lists,
    pub warnings: Vec<Diagnostic>,
}

impl Form {
    /// Sums take the place of a list.
    pub fn lessons(&self, language: &Language) -> Result<Lessons, Faults> {
        if let Some(operation) = typed("sums", &self.sums, values::keyword::<Operation>)? {
            let up_to = typed("up_to", &self.up_to, |text| values::whole_in(text, Sums::UP_TO))?;
            // The field keeps its text while it is hidden.
            let tables = typed("tables", if operation.has_tables() { &self.tables } else { "" }, spec::tables)?;
            return Ok(Lessons { each: vec![Sums::new(operation, up_to, tables).into()], ..Lessons::default() });
        }
        if self.words.trim().is_empty() && self.pictures.is_empty() {
            return Ok(Lessons::default());
        }
        let list = self.list(language)?;
        Ok(Lessons {
            each: self.checked(&list)?,
            lists: Lists::from_iter([Listed::of(&list)]),
            warnings: list.warnings,
        })
    }

    /// The words, and then a row for each picture that they do not name.
    fn list(&self, language: &Language) -> Result<List, Faults> {
        let columns = [&self.word_column, &self.answer_column, &self.picture_column, &self.group_column];
        let choices = Choices {
            each: typed("label_each", &self.label_each, values::keyword)?,
            headings: typed("headings", &self.headings, values::yes_or_no)?,
            columns: ColumnChoices::new(columns.map(String::as_str)),
        };
        let mut list = spec::read_list(self.words.as_bytes(), &choices)?;
        for name in list.entries.iter_mut().filter_map(|entry| entry.label.as_mut()?.image_mut()) {
            *name = self.picture_for(name).unwrap_or(name).into();
        }
        let cells = list.entries.iter().flat_map(Entry::cells).filter(|cell| Label::is_picture(cell));
        let named: BTreeSet<&str> = cells.filter_map(|cell| self.picture_for(cell)).collect();
        list.add_pictures(&Vec::from_iter(self.pictures.iter().filter(|name| !named.contains(name.as_str())).cloned()));
        if self.find_pictures {
            let without = api::find_pictures(list.wanting_pictures(), language);
            list.warnings.extend(without);
        }
        Ok(list)
    }

    fn checked(&self, list: &List) -> Result<Vec<Lesson>, Diagnostic> {
        match list.labels().filter_map(Label::image).find(|name| self.picture_for(name).is_none()) {
            Some(name) => Err(Diagnostic::new(
                Code::BadPicture,
                message!("fault-list-picture-missing", name = Value::typed(name)),
            )),
            None => list.lessons(),
        }
    }

    /// A browser tells a file's name, and not the folder that a table may give with it.
    fn picture_for(&self, path: &str) -> Option<&str> {
        let wanted = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let exact = self.pictures.iter().find(|name| *name == wanted);
        exact
            .or_else(|| self.pictures.iter().find(|name| name.to_lowercase() == wanted.to_lowercase()))
            .map(String::as_str)
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListReply {
    text: String,
    diagnostics: Vec<Shown>,
}

/// A list's file as text, whatever its encoding or its spreadsheet, for the page to show and to let be changed.
pub fn text(call: &Call) -> Result<Reply, Refused> {
    let (text, warnings) = spec::list_text(call.body)?;
    Ok(Reply::json(&ListReply { text, diagnostics: call.voice.diagnostics(&warnings) }))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableReply {
    label_each: Each,
    headings: Option<Vec<String>>,
    /// For each column. Null where it is not used.
    roles: Vec<Option<Role>>,
    rows: Vec<TableRow>,
    list: Listed,
    /// The same in one line.
    sentence: String,
    /// An error among them keeps the list from being dealt.
    diagnostics: Vec<Shown>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableRow {
    cells: Vec<String>,
    /// This and the next two are what its square will show.
    text: String,
    emoji: Option<String>,
    image: Option<String>,
    /// Given, or worked out.
    answer: Option<String>,
}

#[derive(Deserialize)]
struct TableAsked {
    /// That of the board, in which pictures are found.
    #[serde(default)]
    language: String,
    #[serde(flatten)]
    form: Form,
}

pub fn table(call: &Call) -> Result<Reply, Refused> {
    let TableAsked { language, form } = call.parse()?;
    let list = form.list(&Catalogue::in_locale(&language).language())?;
    let faults = Vec::from_iter(form.checked(&list).err().into_iter().chain(list.warnings.iter().cloned()));
    let row = |entry: &Entry| {
        let label = entry.label.clone().unwrap_or_default();
        let [emoji, image] = [label.emoji(), label.image()].map(|picture| picture.map(String::from));
        let answer = label.answer.clone().or_else(|| label.result());
        TableRow { cells: entry.cells().into(), text: label.text, emoji, image, answer }
    };
    let listed = Listed::of(&list);
    Ok(Reply::json(&TableReply {
        rows: list.entries.iter().map(row).collect(),
        label_each: list.each,
        headings: list.headings,
        roles: list.roles,
        sentence: call.voice.say(&listed.line),
        list: listed,
        diagnostics: call.voice.diagnostics(&faults),
    }))
}

#[derive(Deserialize)]
struct Asked {
    #[serde(default)]
    board: Json,
    /// A whole set, in place of one board.
    #[serde(default)]
    boards: Vec<Json>,
    seed: Option<u64>,
    #[serde(flatten)]
    form: Form,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DealReply {
    boards: Vec<BoardJson>,
    /// For each board, the place among those sent of the one that it was made from.
    sources: Vec<usize>,
    #[serde(flatten)]
    lists: Lists,
    diagnostics: Vec<Shown>,
}

pub fn deal(call: &Call) -> Result<Reply, Refused> {
    let Asked { board, boards, seed, form } = call.parse()?;
    let sent = if boards.is_empty() { vec![board] } else { boards };
    let mut set = Vec::new();
    for board in &sent {
        let file = boards::read(board)?;
        file.game()?;
        set.push(file.board);
    }
    let Lessons { each, lists, warnings: doubts } = form.lessons(&set[0].language)?;
    if each.is_empty() {
        return Err(Diagnostic::new(Code::BadValue, message!("fault-list-empty")).into());
    }
    let Dealt { boards, warnings } = api::deal(&set, &each, seed.unwrap_or(1))?;
    let (sources, boards) = boards.iter().map(|(source, board)| (*source, boards::editable(board))).unzip();
    Ok(Reply::json(&DealReply {
        boards,
        sources,
        lists,
        diagnostics: call.voice.diagnostics(&[doubts, warnings].concat()),
    }))
}
