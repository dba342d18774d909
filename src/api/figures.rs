//! Checking, analysing, simulating and comparing.

use super::BoardFile;
use crate::analysis::{self, Analysis, Lengths, Timing};
use crate::check::Game;
use crate::model::{Advice, Board, Bump, Diagnostic, Faults, Finish, Group, Progress, RollAgain, Rule, SettledGroup};
use crate::report::{Analysed, Compared, Simulated, csv};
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

/// The tables that `analyze` can save as CSV.
#[derive(Debug, Clone, Copy)]
pub enum Exports {
    Lengths,
    Matrix,
}

pub fn exports(file: &BoardFile, analysed: &Analysed, table: Exports) -> Result<Vec<u8>, Faults> {
    with_analysis(file, |analysis| match table {
        Exports::Matrix => Ok(csv::matrix(analysis.matrix())),
        Exports::Lengths if !analysed.figures.is_plain_race => {
            Ok(csv::lengths(&analysed.figures.lengths, analysed.figures.sample.is_some()))
        }
        Exports::Lengths => {
            let turns_to_last = analysis.turns_to_last(analysed.figures.timing.group.players, csv::MOST_ROWS)?;
            Ok(csv::lengths(&Lengths { turns_to_last, ..analysed.figures.lengths.clone() }, false))
        }
    })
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

/// The board as it is, and with each of the common house rules.
pub fn variants(file: &BoardFile, source: &str, group: Group) -> Vec<Compared> {
    let variants = [
        (Compared::AS_IT_IS, None),
        ("finish: exact", Some(Rule::Finish(Finish::Exact))),
        ("finish: bounce", Some(Rule::Finish(Finish::Bounce))),
        ("finish: any", Some(Rule::Finish(Finish::Any))),
        ("roll_again: highest", Some(Rule::RollAgain(RollAgain::Highest))),
        ("dice_count: 2", Some(Rule::DiceCount(2))),
        match file.board.rules.bump {
            Bump::Never => ("bump: start", Some(Rule::Bump(Bump::Start))),
            Bump::Start => ("bump: never", Some(Rule::Bump(Bump::Never))),
        },
    ];
    let compared = |(variant, rule): (&'static str, Option<Rule>)| {
        let game = check::check(&rule.map_or_else(|| file.board.clone(), |rule| file.board.with_rule(rule)));
        let result =
            game.and_then(|game| analyze_game(&game, file.group(&group))).map_err(|faults| file.explain(faults));
        Compared { source: source.into(), variant: Some(variant), result }
    };
    variants.into_iter().map(compared).collect()
}
