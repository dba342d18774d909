//! A teacher's list or sums, and dealing them over a board that exists.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::advice::Shown;
use super::boards;
use super::message::{Call, Refused, Reply, typed};
use crate::api::{self, Dealt, List};
use crate::model::{Code, Diagnostic, Faults, Label, Pack, Sums, english};
use crate::report::BoardJson;
use crate::spec::values;

/// Each is text, just as it was typed.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Lesson {
    words: String,
    /// The names of those that were given with the words.
    pictures: Vec<String>,
    sums: String,
    up_to: String,
}

impl Lesson {
    /// Sums take the place of a list.
    pub fn read(&self) -> Result<Option<List>, Faults> {
        if let Some(operation) = typed("sums", &self.sums, values::keyword)? {
            let up_to = typed("up_to", &self.up_to, |text| values::whole_in(text, Sums::UP_TO))?;
            let pack = Pack::Sums(Sums { operation, up_to: up_to.unwrap_or(Sums::USUAL_UP_TO) });
            return Ok(Some(List { pack, warnings: Vec::new() }));
        }
        let mut labels = Vec::new();
        let mut warnings = Vec::new();
        if !self.words.trim().is_empty() {
            let list = api::read_list(self.words.as_bytes())?;
            labels = list.pack.items().to_vec();
            warnings = list.warnings;
        }
        for name in labels.iter_mut().filter_map(Label::image_mut) {
            *name = self.picture_for(name)?.into();
        }
        let is_spare = |name: &&String| labels.iter().all(|label| label.image() != Some(name));
        let spare: Vec<String> = self.pictures.iter().filter(is_spare).cloned().collect();
        if !spare.is_empty() {
            let captioned = api::picture_list(&spare)?;
            labels.extend_from_slice(captioned.pack.items());
            warnings.extend(captioned.warnings);
        }
        Ok(Pack::list(labels).map(|pack| List { pack, warnings }))
    }

    /// A browser tells a file's name, and not the folder that a table may give with it.
    fn picture_for(&self, path: &str) -> Result<&str, Diagnostic> {
        let wanted = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let exact = self.pictures.iter().find(|name| *name == wanted);
        let found = exact.or_else(|| self.pictures.iter().find(|name| name.to_lowercase() == wanted.to_lowercase()));
        found.map(String::as_str).ok_or_else(|| {
            let message = format!("The list names the picture {}, which has not been added.", english::quoted(wanted));
            Diagnostic::worded(Code::BadPicture, message, "Add it along with the list, or take it off the list.")
        })
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListReply {
    text: String,
}

/// A list's file as text, whatever its encoding, for the page to show and to let be changed.
pub fn text(call: &Call) -> Result<Reply, Refused> {
    Ok(Reply::json(&ListReply { text: api::list_text(call.body)? }))
}

#[derive(Deserialize)]
struct Asked {
    board: Value,
    seed: Option<u64>,
    #[serde(flatten)]
    lesson: Lesson,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DealReply {
    boards: Vec<BoardJson>,
    diagnostics: Vec<Shown>,
}

pub fn deal(call: &Call) -> Result<Reply, Refused> {
    let asked: Asked = call.parse()?;
    let file = boards::read(&asked.board)?;
    file.game()?;
    let list = asked.lesson.read()?.ok_or_else(|| {
        Diagnostic::worded(Code::BadValue, "The list is empty.", "Type some words, add pictures, or choose sums.")
    })?;
    let Dealt { boards, warnings } = api::deal(&file, &list.pack, asked.seed.unwrap_or(1))?;
    let boards = boards.iter().map(boards::editable).collect();
    Ok(Reply::json(&DealReply { boards, diagnostics: call.voice.diagnostics(&[list.warnings, warnings].concat()) }))
}
