//! Checking, analysing, simulating and comparing.

use super::Opened;
use crate::analysis::{self, Analysis, Lengths, Timing};
use crate::check::Game;
use crate::model::{Diagnostic, Faults, Finish, Group, Party, Progress, RollAgain, RuleChanges};
use crate::report::{Analysed, Compared, Simulated, csv};
use crate::{check, optimize};

/// Runs a job on a board's solved chain, and points any fault at its line.
pub(super) fn with_analysis<T>(
    opened: &Opened,
    job: impl FnOnce(&Analysis) -> Result<T, Diagnostic>,
) -> Result<T, Faults> {
    let game = opened.game()?;
    Analysis::new(&game).and_then(|analysis| job(&analysis)).map_err(|fault| opened.explain(fault))
}

/// How long a sound board's games last, and any warnings. One that runs too long for its group is a fault.
pub fn check(opened: &Opened, group: Group) -> Result<(Timing, Vec<Diagnostic>), Faults> {
    let (timing, mut warnings) =
        with_analysis(opened, |analysis| Ok((analysis.timing(opened.party(group))?, analysis.game.warnings())))?;
    let Some(advice) = advice(opened, group, &timing) else { return Ok((timing, opened.explain(warnings))) };
    let mut fault = timing.too_long(advice);
    // The file's group is not to blame for what the flags asked.
    fault.places.retain(|_| group == Group::default());
    warnings.insert(0, fault);
    Err(opened.explain(warnings))
}

fn advice(opened: &Opened, group: Group, timing: &Timing) -> Option<String> {
    let Group { age, players, minutes, seconds_per_roll, play_on } = group.or(opened.board.group);
    let flags = [
        age.map(|age| format!(" --age {age}")),
        players.map(|players| format!(" --players {players}")),
        minutes.map(|minutes| format!(" --minutes {minutes}")),
        seconds_per_roll.map(|seconds| format!(" --seconds-per-roll {seconds}")),
        play_on.filter(|&play_on| play_on).map(|_| " --play-on".into()),
    ];
    timing.is_too_long().then(|| {
        optimize::quick_fix(&opened.board, timing.party, &opened.name, &flags.into_iter().flatten().collect::<String>())
    })
}

pub fn analyze(opened: &Opened, group: Group, fraction: bool) -> Result<Analysed, Faults> {
    let mut analysed = with_analysis(opened, |analysis| analysed(analysis, opened.party(group), fraction))?;
    analysed.advice = advice(opened, group, &analysed.figures.timing);
    analysed.warnings = opened.explain(analysed.warnings);
    Ok(analysed)
}

fn analysed(analysis: &Analysis, party: Party, fraction: bool) -> Result<Analysed, Diagnostic> {
    let (game, figures) = (analysis.game, analysis.figures(party)?);
    let exact_mean = fraction.then(|| analysis::exact_mean(game));
    Ok(Analysed {
        board: game.board().clone(),
        figures,
        warnings: game.warnings(),
        advice: None,
        exact_mean,
        evaluations: None,
    })
}

pub(super) fn analyze_game(game: &Game, party: Party) -> Result<Analysed, Faults> {
    Ok(analysed(&Analysis::new(game)?, party, false)?)
}

/// The tables that `analyze` can save as CSV.
#[derive(Debug, Clone, Copy)]
pub enum Exports {
    Lengths,
    Matrix,
}

pub fn exports(opened: &Opened, analysed: &Analysed, table: Exports) -> Result<Vec<u8>, Faults> {
    with_analysis(opened, |analysis| match table {
        Exports::Matrix => Ok(csv::matrix(analysis.matrix())),
        Exports::Lengths => {
            let turns_to_last = analysis.turns_to_last(analysed.figures.timing.party.players, csv::MOST_ROWS)?;
            Ok(csv::lengths(&Lengths { turns_to_last, ..analysed.figures.lengths.clone() }))
        }
    })
}

pub fn simulate(
    opened: &Opened,
    group: Group,
    games: u64,
    seed: u64,
    trace: bool,
    progress: &Progress,
) -> Result<Simulated, Faults> {
    let party = opened.party(group);
    with_analysis(opened, |analysis| {
        let exact = analysis.figures(party)?;
        let (observed, story) = analysis::simulate(analysis.game, party.players, games, seed, progress);
        let fit = observed.lengths.solo_turns.fit(&exact.lengths.solo_turns);
        Ok(Simulated { board: opened.board.clone(), exact, observed, fit, seed, trace: trace.then_some(story) })
    })
}

/// The board as it is, and with each of the common house rules.
pub fn variants(opened: &Opened, source: &str, group: Group) -> Vec<Compared> {
    let finish = |finish| RuleChanges { finish: Some(finish), ..RuleChanges::default() };
    let variants = [
        ("as it is", RuleChanges::default()),
        ("finish: exact", finish(Finish::Exact)),
        ("finish: bounce", finish(Finish::Bounce)),
        ("finish: any", finish(Finish::Any)),
        ("roll_again: highest", RuleChanges { roll_again: Some(RollAgain::Highest), ..RuleChanges::default() }),
        ("dice_count: 2", RuleChanges { dice_count: Some(2), ..RuleChanges::default() }),
    ];
    let compared = |(variant, changes): (&'static str, RuleChanges)| {
        let game = check::check(&opened.board.with_rules(opened.board.rules.changed(&changes)));
        let result =
            game.and_then(|game| analyze_game(&game, opened.party(group))).map_err(|faults| opened.explain(faults));
        Compared { source: source.into(), variant: Some(variant), result }
    };
    variants.into_iter().map(compared).collect()
}
