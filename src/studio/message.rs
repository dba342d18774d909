//! What the page asks, and what it gets back.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Studio;
use super::advice::{OnPage, Shown};
use crate::model::{self, Diagnostic, Faults, Place, Progress, Watcher};
use crate::report;
use crate::spec::values::Refusal;

pub struct Request<'a> {
    pub path: &'a str,
    /// `None` to fetch something.
    pub body: Option<&'a [u8]>,
}

pub enum Reply {
    Now(Answer),
    /// The request is sound, and its answer takes a while. The caller chooses where to work it out.
    Later(Search),
}

pub struct Answer {
    /// As in HTTP.
    pub status: u16,
    pub media_type: &'static str,
    /// Set for a file to save.
    pub file_name: Option<String>,
    pub bytes: Vec<u8>,
}

pub struct Search(pub(super) Box<dyn FnOnce(&Progress) -> Value + Send>);

impl Search {
    /// If the watcher cancels it, the result means nothing.
    pub fn run(self, watcher: Watcher) -> Value {
        self.0(&Progress::new(watcher))
    }
}

impl Answer {
    pub fn new(media_type: &'static str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { status: 200, media_type, file_name: None, bytes: bytes.into() }
    }

    pub fn json(reply: &impl Serialize) -> Self {
        Self::new("application/json", report::json_text(reply))
    }

    pub fn words(status: u16, sentence: &str) -> Self {
        Self { status, ..Self::new("text/plain; charset=utf-8", format!("{sentence}\n")) }
    }
}

impl Reply {
    pub(super) fn json(reply: &impl Serialize) -> Self {
        Self::Now(Answer::json(reply))
    }
}

/// What a route is given.
pub(super) struct Call<'a> {
    pub studio: &'a Studio,
    pub body: &'a [u8],
    /// It speaks the language that the request named.
    pub voice: OnPage,
    pub progress: &'a Progress<'a>,
}

impl Call<'_> {
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Refused> {
        serde_json::from_slice(self.body).map_err(|error| {
            let status = if error.is_data() { 422 } else { 400 };
            Answer::words(status, &format!("That request cannot be read: {error}.")).into()
        })
    }
}

/// Why a route did not do its job.
pub(super) enum Refused {
    /// They are yet to be put into words.
    Faults(Faults),
    Answer(Answer),
}

/// It has the fields of `check`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct FaultsReply {
    source: &'static str,
    ok: bool,
    diagnostics: Vec<Shown>,
}

impl FaultsReply {
    pub fn new(faults: &[Diagnostic], voice: OnPage) -> Self {
        Self { source: "studio", ok: false, diagnostics: voice.diagnostics(faults) }
    }
}

impl Refused {
    /// HTTP's "Unprocessable Content".
    pub fn with(reply: &impl Serialize) -> Answer {
        Answer { status: 422, ..Answer::json(reply) }
    }

    pub fn answer(self, voice: OnPage) -> Answer {
        match self {
            Self::Faults(faults) => Self::with(&FaultsReply::new(&faults, voice)),
            Self::Answer(answer) => answer,
        }
    }
}

impl From<Faults> for Refused {
    fn from(faults: Faults) -> Self {
        Self::Faults(faults)
    }
}

impl From<Diagnostic> for Refused {
    fn from(fault: Diagnostic) -> Self {
        Self::Faults(fault.into())
    }
}

impl From<Answer> for Refused {
    fn from(answer: Answer) -> Self {
        Self::Answer(answer)
    }
}

/// A field that may be left empty. The message `setting-KEY` names it.
pub(super) fn typed<T>(
    key: &'static str,
    text: &str,
    read: impl Fn(&str) -> Result<T, Refusal>,
) -> Result<Option<T>, Diagnostic> {
    let blame = |refusal: Refusal| refusal.about(model::Value::Key(key)).at(Place::Key(key));
    (!text.trim().is_empty()).then(|| read(text).map_err(blame)).transpose()
}
