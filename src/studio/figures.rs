//! A board's figures and its verdict, which follow every change.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use statrs::distribution::DiscreteCDF;

use super::advice::{Fix, Shown};
use super::boards;
use super::message::{Call, Refused, Reply};
use crate::analysis::{Mood, Timing, Verdict};
use crate::api;
use crate::model::{Group, Step, english};
use crate::report::SharedFigures;

const POINTS_ON_THE_CURVE: u64 = 160;

#[derive(Deserialize)]
struct Asked {
    board: Value,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FiguresReply {
    #[serde(flatten)]
    figures: SharedFigures,
    /// The mean times that one token is on each square, from the start, even if it is carried on at once.
    visits: Vec<f64>,
    diagnostics: Vec<Shown>,
    mood: Mood,
    /// The verdict: its `heading`, and then its `reason`.
    sentence: String,
    heading: String,
    reason: String,
    fixes: Vec<Fix>,
    /// Rounded as in the verdict.
    typical_minutes: f64,
    long_minutes: f64,
    /// And as English numerals, to a tenth of a minute.
    typical: String,
    long: String,
    is_too_close: bool,
    different_labels: usize,
    /// Minutes, each with the chance that a game lasts longer.
    curve: Vec<[f64; 2]>,
}

/// Finer still where rounding would put it on the wrong side of the aim.
pub fn long_in_tenths(timing: &Timing) -> String {
    let long = timing.minutes.p90;
    let misleads = |verdict: &Verdict| (english::rounded_minutes(long) <= verdict.budget_minutes) != verdict.suits;
    match timing.verdict.filter(misleads) {
        Some(_) => ((long * 100.0).round() / 100.0).to_string(),
        None => english::minutes(long),
    }
}

pub fn reply(call: &Call) -> Result<Reply, Refused> {
    let analysed = api::analyze(&boards::read(&call.parse::<Asked>()?.board)?, Group::default(), false, call.progress)?;
    let timing = &analysed.figures.timing;
    let longest = timing.turns.inverse_cdf(0.99);
    let point = |turns: u64| [turns as f64 * timing.minutes_per_turn(), timing.turns.sf(turns)];
    let steps = analysed.advice.iter().flat_map(|advice| [&Step::Optimize].into_iter().chain(&advice.steps));
    Ok(Reply::json(&FiguresReply {
        figures: analysed.shared_figures(),
        visits: analysed.figures.visits.clone(),
        diagnostics: call.voice.diagnostics(&analysed.warnings),
        mood: timing.mood(),
        sentence: call.voice.say(&timing.sentence()),
        heading: call.voice.say(&timing.heading()),
        reason: call.voice.say(&timing.reasons()),
        fixes: steps.filter_map(|step| call.voice.fix(step)).collect(),
        typical_minutes: timing.shown_typical(),
        long_minutes: timing.shown_long(),
        typical: english::minutes(timing.minutes.median),
        long: long_in_tenths(timing),
        is_too_close: timing.is_too_close(),
        different_labels: analysed.board.labels.values().collect::<BTreeSet<_>>().len(),
        curve: (0..=longest).step_by(longest.div_ceil(POINTS_ON_THE_CURVE) as usize).map(point).collect(),
    }))
}
