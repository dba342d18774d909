//! Checking, analysing and simulating.

use super::BoardFile;
use crate::analysis::{self, Analysis, Timing};
use crate::check::Game;
use crate::model::{Advice, Board, Diagnostic, Faults, Group, Progress, SettledGroup};
use crate::report::{Analysed, Simulated};
use crate::{check, optimize};

/// Runs a job on a board's solved chain, and points any fault at its line.
pub(super) fn with_analysis<T>(
    file: &BoardFile,
    job: impl FnOnce(&Analysis) -> Result<T, Diagnostic>,
) -> Result<T, Faults> {
    watched(file, &Progress::default(), job)
}

fn watched<T>(
    file: &BoardFile,
    progress: &Progress,
    job: impl FnOnce(&Analysis) -> Result<T, Diagnostic>,
) -> Result<T, Faults> {
    optimize::watched(&file.game()?, progress, job).map_err(|fault| file.explain(fault))
}

/// How long a sound board's games last, and any warnings. One that runs too long for its group is a fault.
pub fn check(file: &BoardFile, group: Group) -> Result<(Timing, Vec<Diagnostic>), Faults> {
    let (timing, mut warnings) =
        // All the figures are worked out, so that a board that passes here has them in `analyze` too.
        with_analysis(file, |analysis| Ok((analysis.figures(file.group(&group))?.timing, check::warnings(analysis.game))))?;
    let Some(advice) = advice(file, &group, &timing) else { return Ok((timing, file.explain(warnings))) };
    let mut fault = timing.too_long(advice);
    // The file's group is not to blame for what the flags asked.
    fault.places.retain(|_| group == Group::default());
    warnings.insert(0, fault);
    Err(file.explain(warnings))
}

fn advice(file: &BoardFile, group: &Group, timing: &Timing) -> Option<Advice> {
    timing.is_too_long().then(|| optimize::quick_fix(&file.board, group.or(&file.board.group), &file.changes, timing))
}

pub fn analyze(file: &BoardFile, group: Group, fraction: bool, progress: &Progress) -> Result<Analysed, Faults> {
    let mut analysed = watched(file, progress, |analysis| analysed(analysis, file.group(&group), fraction))?;
    analysed.board = with_seats(file, &group);
    analysed.advice = advice(file, &group, &analysed.figures.timing);
    analysed.warnings = file.explain(analysed.warnings);
    Ok(analysed)
}

/// The file's board, with whoever has been named or given a head start.
fn with_seats(file: &BoardFile, group: &Group) -> Board {
    let is_seated = !group.seats.is_empty() || group.head_start.is_some();
    let group = if is_seated { group.or(&file.board.group).as_saved() } else { file.board.group.clone() };
    Board { group, ..file.board.clone() }
}

fn analysed(analysis: &Analysis, group: SettledGroup, fraction: bool) -> Result<Analysed, Diagnostic> {
    let game = analysis.game;
    let figures = analysis.figures(group)?;
    let exact_mean = fraction.then(|| analysis::exact_mean(game));
    Ok(Analysed {
        board: game.board().clone(),
        figures,
        practice: analysis.practice(group)?,
        warnings: check::warnings(game),
        advice: None,
        exact_mean,
        evaluations: None,
    })
}

pub(super) fn analyze_game(game: &Game, group: SettledGroup) -> Result<Analysed, Faults> {
    Ok(analysed(&Analysis::new(game)?, group, false)?)
}

pub fn simulate(
    file: &BoardFile,
    group: Group,
    games: u64,
    seed: u64,
    trace: bool,
    progress: &Progress,
) -> Result<Simulated, Faults> {
    let board = with_seats(file, &group);
    let group = file.group(&group);
    watched(file, progress, |analysis| {
        let exact = analysis.figures(group)?;
        let (observed, story) = analysis::simulate(analysis.game, group, games, seed, progress)?;
        Ok(Simulated { board: board.clone(), exact, observed, seed, trace: trace.then_some(story) })
    })
}
