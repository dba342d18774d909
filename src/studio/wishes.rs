//! What the page's forms ask of a design.

use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::boards;
use super::lessons::Lesson;
use super::message::typed;
use super::settings::Settings;
use crate::model::{Code, Diagnostic, Faults, Looks, limits};
use crate::optimize::DesignOptions;
use crate::report::{self, merged};
use crate::spec::{self, values};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Wishes {
    /// This and the next two are as in a board file.
    group: Value,
    rules: Option<Value>,
    looks: Map<String, Value>,
    seed: Option<u64>,
    /// The squares must be large enough for a lesson's labels, on this paper.
    pub print: Settings,
    #[serde(flatten)]
    lesson: Lesson,
    /// This and the rest are text, just as it was typed.
    name: String,
    count: String,
    squares: String,
    ladders: String,
    snakes: String,
    actions: String,
    least_climb: String,
    most_climb: String,
    least_drop: String,
    most_drop: String,
}

fn how_many(name: &str, text: &str) -> Result<Option<usize>, Diagnostic> {
    typed(name, text, |text| values::whole_in(text, 0..=limits::SQUARES))
}

/// The squares that a jump may span. Either end may be left open.
fn lengths(subject: &str, least: &str, most: &str) -> Result<Option<RangeInclusive<usize>>, Diagnostic> {
    let name = format!("What {subject}");
    match (how_many(&name, least)?, how_many(&name, most)?) {
        (None, None) => Ok(None),
        (Some(least), Some(most)) if least > most => {
            let message = format!("{name} cannot be at least {least} squares and at most {most}.");
            Err(Diagnostic::worded(Code::BadValue, message, "Put the smaller number first."))
        }
        (least, most) => Ok(Some(least.unwrap_or(1)..=most.unwrap_or(limits::SQUARES))),
    }
}

impl Wishes {
    /// With any warnings about the list.
    pub fn options(&self) -> Result<(DesignOptions, Vec<Diagnostic>), Faults> {
        let group = spec::read_group(report::json_line(&self.group).as_bytes())?;
        group.settled().needed_budget()?;
        let rules = self.rules.as_ref().map(|rules| spec::read_rules(report::json_line(rules).as_bytes()));
        // The looks are read where a file has them, on a board.
        let dressed = boards::read(&merged([json!(self.looks), json!({"squares": limits::LEAST_SQUARES})]))?.board;
        let count = typed("“Different boards”", &self.count, |text| values::whole_in(text, 1..=limits::BOARDS))?;
        let (pack, warnings) = self.lesson.read()?.map(|list| (list.pack, list.warnings)).unzip();
        let options = DesignOptions {
            group,
            rules: rules.transpose()?.unwrap_or_default(),
            name: typed("The title", &self.name, values::title)?,
            looks: Looks {
                theme: self.looks.contains_key("theme").then_some(dressed.theme),
                path: self.looks.contains_key("path").then_some(dressed.path),
                colour: Some(dressed.colour),
                numbers: Some(dressed.numbers),
                count_by: Some(dressed.count_by),
                language: Some(dressed.language),
                digits: Some(dressed.digits),
            },
            pack,
            count: count.unwrap_or(1),
            squares: typed("“Squares on each”", &self.squares, values::squares)?,
            ladders: how_many("“Ladders”", &self.ladders)?,
            snakes: how_many("“Snakes”", &self.snakes)?,
            actions: how_many("“Action squares”", &self.actions)?.unwrap_or(0),
            climb: lengths("a ladder gains", &self.least_climb, &self.most_climb)?,
            drop: lengths("a snake loses", &self.least_drop, &self.most_drop)?,
            seed: self.seed.unwrap_or(1),
            ..DesignOptions::default()
        };
        Ok((options, warnings.unwrap_or_default()))
    }
}
