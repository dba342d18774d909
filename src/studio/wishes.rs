//! What the page's forms ask of a design.

use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::boards;
use super::lessons;
use super::message::typed;
use super::settings::Settings;
use crate::model::{Code, Diagnostic, Faults, Kind, Looks, Place, Rule, limits, message};
use crate::optimize::{self, DesignOptions};
use crate::report;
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
    pub lesson: lessons::Form,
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
    wins: String,
    practice: String,
}

fn how_many(key: &'static str, text: &str) -> Result<Option<usize>, Diagnostic> {
    typed(key, text, |text| values::whole_in(text, 0..=limits::SQUARES))
}

/// The squares that a jump may span. Either end may be left open.
fn lengths(kind: Kind, least: &str, most: &str) -> Result<Option<RangeInclusive<usize>>, Diagnostic> {
    let keys = if kind == Kind::Ladder { ["least_climb", "most_climb"] } else { ["least_drop", "most_drop"] };
    match (how_many(keys[0], least)?, how_many(keys[1], most)?) {
        (None, None) => Ok(None),
        (Some(least), Some(most)) if least > most => {
            Err(Diagnostic::new(Code::BadValue, message!("fault-lengths-reversed", kind, least, most))
                .at(Place::Key(keys[0])))
        }
        (least, most) => Ok(Some(least.unwrap_or(1)..=most.unwrap_or(limits::SQUARES))),
    }
}

impl Wishes {
    pub fn options(&self) -> Result<DesignOptions, Faults> {
        let mut group = spec::read_group(report::json_line(&self.group).as_bytes())?;
        group.settled().needed_budget()?;
        let rules = self.rules.as_ref().map(|rules| spec::read_rules(report::json_line(rules).as_bytes()));
        let mut rules = rules.transpose()?.unwrap_or_default();
        let wins = typed("wins", &self.wins, optimize::read_wins)?;
        if wins.is_some() {
            // The page sends those of the last board, and whatever is given would be kept.
            group.seats.iter_mut().for_each(|seat| seat.head_start = 0);
            rules.retain(|rule| !matches!(rule, Rule::RivalSteps(_)));
        }
        // The looks are read where a file has them, on a board.
        let mut bare = self.looks.clone();
        bare.insert("squares".into(), limits::LEAST_SQUARES.into());
        let dressed = boards::read(&bare.into())?.board;
        let count = typed("count", &self.count, |text| values::whole_in(text, 1..=limits::BOARDS))?;
        Ok(DesignOptions {
            group,
            rules,
            wins,
            practice: typed("practice", &self.practice, |text| values::whole_in(text, 1..=optimize::MOST_PRACTICE))?,
            name: typed("name", &self.name, values::title)?,
            looks: Looks {
                theme: self.looks.contains_key("theme").then(|| dressed.theme.clone()),
                path: self.looks.contains_key("path").then_some(dressed.path),
                ..Looks::of(&dressed)
            },
            count: count.unwrap_or(1),
            squares: typed("squares", &self.squares, values::squares)?,
            ladders: how_many("ladders", &self.ladders)?,
            snakes: how_many("snakes", &self.snakes)?,
            actions: how_many("actions", &self.actions)?.unwrap_or(0),
            climb: lengths(Kind::Ladder, &self.least_climb, &self.most_climb)?,
            drop: lengths(Kind::Snake, &self.least_drop, &self.most_drop)?,
            seed: self.seed.unwrap_or(1),
            ..DesignOptions::default()
        })
    }
}
