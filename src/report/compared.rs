//! Boards, or one board's house rules, side by side.

use serde::Serialize;

use super::advice::Voice;
use super::analysed::{Analysed, AnalysisReply};
use super::diagnostics::Worded;
use crate::model::Faults;

pub struct Compared {
    pub source: String,
    /// The house rule in force, when variants are compared.
    pub variant: Option<&'static str>,
    pub result: Result<Analysed, Faults>,
}

impl Compared {
    pub const AS_IT_IS: &str = "as it is";

    /// One board's rows. Programs count on six lines of variants, so the one for bumping is a field of the first.
    pub fn replies(rows: &[Self], voice: &dyn Voice) -> Vec<Row> {
        let is_bumping = |row: &&Self| row.variant.is_some_and(|variant| variant.starts_with("bump"));
        let mut lines: Vec<Row> = rows.iter().filter(|row| !is_bumping(row)).map(|row| row.reply(voice)).collect();
        if let Some(first) = lines.first_mut() {
            first.bumping = rows.iter().find(is_bumping).map(|row| row.reply(voice).into());
        }
        lines
    }

    fn reply(&self, voice: &dyn Voice) -> Row {
        Row {
            source: self.source.clone(),
            variant: self.variant,
            ok: self.result.is_ok(),
            figures: self.result.as_ref().ok().map(|analysed| analysed.reply(voice)),
            diagnostics: self.result.as_ref().err().map(|faults| Worded::all(faults, voice)),
            bumping: None,
        }
    }
}

#[derive(Serialize)]
pub struct Row {
    source: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    variant: Option<&'static str>,
    ok: bool,
    #[serde(flatten)]
    figures: Option<AnalysisReply>,
    /// Why there are no figures.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    diagnostics: Option<Vec<Worded>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bumping: Option<Box<Row>>,
}
