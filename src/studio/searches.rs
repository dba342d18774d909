//! The requests that take a while.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::advice::{Fix, OnPage, Shown};
use super::lessons::Lessons;
use super::message::{Call, Refused, Reply, Search, typed};
use super::wishes::Wishes;
use super::{boards, fonts};
use crate::api;
use crate::model::{Board, Diagnostic, Faults, Group, Language, Progress, Square};
use crate::optimize::{self, Goal, SearchOptions};
use crate::report::{BoardJson, Lists};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Asked {
    board: Value,
    keep: Vec<Square>,
    seed: Option<u64>,
    /// Whether the jumps must end up elsewhere, even if they lie well already.
    shuffle: bool,
    /// A percentage, as it was typed.
    wins: String,
}

/// Every search's result has these fields, and one that fails has no others.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Found {
    /// Null if the search failed.
    board: Option<BoardJson>,
    diagnostics: Vec<Shown>,
}

impl Found {
    pub fn new(board: &Board, warnings: &[Diagnostic], voice: OnPage) -> Self {
        Self { board: Some(boards::editable(board)), diagnostics: voice.diagnostics(warnings) }
    }
}

pub fn later<R: Serialize>(
    voice: OnPage,
    search: impl FnOnce(&Progress) -> Result<R, Faults> + Send + 'static,
) -> Reply {
    Reply::Later(Search(Box::new(move |progress| {
        let result = match search(progress) {
            Ok(reply) => serde_json::to_value(reply),
            Err(faults) => serde_json::to_value(Found { board: None, diagnostics: voice.diagnostics(&faults) }),
        };
        result.unwrap_or_default()
    })))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DesignReply {
    #[serde(flatten)]
    first: Found,
    boards: Vec<BoardJson>,
    #[serde(flatten)]
    lists: Lists,
    /// For one longer game.
    fixes: Vec<Fix>,
}

pub fn design(call @ &Call { studio, voice, .. }: &Call) -> Result<Reply, Refused> {
    let wishes: Wishes = call.parse()?;
    let options = wishes.options()?;
    let Lessons { each: lessons, lists, warnings: doubts } =
        wishes.lesson.lessons(options.looks.language.as_ref().unwrap_or(&Language::English))?;
    fonts::insist_for(&lessons)?;
    let print = wishes.print.print(studio)?;
    let fonts = studio.sent_fonts.added_to(&studio.fonts);
    Ok(later(voice, move |progress| {
        let designed = api::design_for(&lessons, &options, &print, &fonts, progress)?;
        let first = &designed[0];
        let steps = first.advice.iter().flat_map(|advice| &advice.steps);
        Ok(DesignReply {
            first: Found::new(&first.board, &[doubts.as_slice(), &first.warnings].concat(), voice),
            boards: designed.iter().map(|each| boards::editable(&each.board)).collect(),
            lists,
            fixes: steps.filter_map(|step| voice.longer_game(step)).collect(),
        })
    }))
}

pub fn fit(call @ &Call { voice, .. }: &Call) -> Result<Reply, Refused> {
    let asked: Asked = call.parse()?;
    let file = boards::read(&asked.board)?;
    let group = file.group(&Group::default());
    group.needed_budget()?;
    // On an empty board there is nothing to move, so it gets about as many jumps as a designed one.
    let count = file.board.jumps.is_empty().then(|| (file.board.last() / 12).clamp(1, 12));
    let options = SearchOptions {
        ladders: count,
        snakes: count,
        keep: asked.keep,
        unlike: if asked.shuffle { file.board.jumps.clone() } else { Vec::new() },
        seed: asked.seed.unwrap_or(1),
        ..SearchOptions::new(Goal::Fit, group)
    };
    Ok(later(voice, move |progress| {
        api::optimize(&file, &options, progress).map(|best| Found::new(&best.board, &best.warnings, voice))
    }))
}

/// The board with the rival's steps, or else the head start, that come nearest to a chance of winning.
pub fn wins(call: &Call) -> Result<Reply, Refused> {
    let asked: Asked = call.parse()?;
    let file = boards::read(&asked.board)?;
    let (file, missed) = match typed("wins", &asked.wins, optimize::read_wins)? {
        Some(share) => file.for_chance(&Group::default(), share, call.progress)?,
        None => (file, None),
    };
    Ok(Reply::json(&Found::new(&file.board, missed.as_slice(), call.voice)))
}
