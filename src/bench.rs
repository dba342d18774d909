//! One function for each thing that `benches/` measures. They leave the timing to the caller.

use std::hint::black_box;
use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::analysis::{self, Analysis};
use crate::model::{Board, Diagnostic, Faults, Progress, SettledGroup};
use crate::optimize::{self, Goal, MeanScreen, SearchOptions};
use crate::report::Voice;
use crate::report::advice::InFile;
use crate::{check, spec};

/// A job made ready to be run again and again. It gives a result to check, or the reason that there is none.
pub type Job = Box<dyn FnMut() -> Result<Value, String>>;

/// What to measure. `board` is the text of a board file, whose `group` says who plays.
#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "snake_case")]
pub enum Request {
    Figures { board: String },
    Fraction { board: String },
    Simulate { board: String, games: u64 },
    Sweep { board: String, times: usize },
    Optimize { board: String, wish: Flags },
}

/// The flags of `optimize`.
#[derive(Deserialize)]
pub struct Flags {
    goal: Option<String>,
    target_mean: Option<f64>,
    ladders: Option<usize>,
    snakes: Option<usize>,
    climb: Option<RangeInclusive<usize>>,
    drop: Option<RangeInclusive<usize>>,
    free: Option<bool>,
    effort: Option<f64>,
    seed: u64,
}

pub fn prepare(request: Request) -> Result<Job, String> {
    match request {
        Request::Figures { board } => on_board(&board, figures),
        Request::Fraction { board } => {
            on_board(&board, |board, _| Ok(json!(analysis::exact_mean(&check::check(board)?))))
        }
        Request::Simulate { board, games } => on_board(&board, move |board, group| simulate(board, group, games)),
        Request::Sweep { board, times } => Ok(sweep(read(&board)?, times)),
        Request::Optimize { board, wish } => on_board(&board, move |board, group| place(board, group, &wish)),
    }
}

fn explain(faults: Faults) -> String {
    faults.iter().map(|fault| format!("{} {}", fault.message, InFile.help(fault))).collect()
}

fn read(text: &str) -> Result<Board, String> {
    let reading = spec::read(text.as_bytes());
    let is_whole = !reading.diagnostics.iter().any(Diagnostic::is_error);
    reading.board.filter(|_| is_whole).ok_or_else(|| explain(reading.diagnostics))
}

fn on_board(text: &str, job: impl Fn(&Board, SettledGroup) -> Result<Value, Faults> + 'static) -> Result<Job, String> {
    let board = read(text)?;
    let group = board.group.settled();
    Ok(Box::new(move || job(black_box(&board), group).map_err(explain)))
}

fn figures(board: &Board, group: SettledGroup) -> Result<Value, Faults> {
    let game = check::check(board)?;
    let figures = black_box(Analysis::new(&game)?.figures(group)?);
    Ok(json!(figures.summaries.solo_turns.mean))
}

fn simulate(board: &Board, group: SettledGroup, games: u64) -> Result<Value, Faults> {
    let (observed, _) = analysis::simulate(&check::check(board)?, group, games, 1, &Progress::default())?;
    Ok(json!(observed.lengths.solo_turns.summary().mean))
}

/// One candidate is too quick to time alone. As in a search, each differs from the board in one jump, and is new.
fn sweep(board: Board, times: usize) -> Job {
    let mut screen = MeanScreen::new(&board);
    let mut jumps = board.jumps.clone();
    Box::new(move || {
        let mean = screen.settle(&board.jumps);
        for time in 0..times {
            let slot = time % jumps.len();
            jumps[slot].to += 1;
            black_box(screen.mean(black_box(&jumps)));
            jumps[slot].to -= 1;
        }
        Ok(json!(mean))
    })
}

fn place(board: &Board, group: SettledGroup, flags: &Flags) -> Result<Value, Faults> {
    let goal = match (flags.target_mean, flags.goal.as_deref()) {
        (Some(target), _) => Goal::Target(target),
        (None, Some("fit")) => Goal::Fit,
        (None, Some("shortest")) => Goal::Shortest,
        (None, _) => Goal::Mean,
    };
    let wish = SearchOptions {
        ladders: flags.ladders,
        snakes: flags.snakes,
        climb: flags.climb.clone(),
        drop: flags.drop.clone(),
        free: flags.free.unwrap_or(false),
        effort: flags.effort.unwrap_or(1.0),
        seed: flags.seed,
        ..SearchOptions::new(goal, group)
    };
    let game = check::check(&optimize::optimize(board, &wish, &Progress::default())?.board)?;
    Ok(json!({"mean": Analysis::new(&game)?.solo.mean()}))
}
