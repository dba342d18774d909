//! A design from first to last: the repeats, the die, the layout, and then the rival or the head start.

use super::making::design_with;
use super::options::DesignOptions;
use super::plans::typical_rolls;
use crate::analysis::{UNMETERED, with_meter};
use crate::model::{Board, Code, Diagnostic, Faults, Place, Progress, limits, message};
use crate::optimize::options::Found;
use crate::optimize::{allowance, timed, wins};

/// An estimate of the practice is seldom too low by more than this factor.
const HOPE: f64 = 1.1;
/// The most mixes of repeats and dice that are designed for.
const MOST_WAYS: usize = 8;

/// Makes `options.count` boards, each of which suits the group. No two share over half of their jumps.
pub fn design(options: &DesignOptions, progress: &Progress) -> Result<Vec<Found>, Faults> {
    if options.wins.is_some() && !options.all_rules().together {
        wins::someone_to_beat(&options.group)?;
    }
    match options.practice {
        Some(_) if options.pack.is_none() => {
            Err(Diagnostic::new(Code::BadValue, message!("fault-nothing-to-practise"))
                .at(Place::Key("practice"))
                .into())
        }
        Some(tasks) => practising(options, tasks as f64, progress),
        None => in_time(&options.clone().filling_the_time(progress), progress),
    }
}

/// The mean tasks of the seat that does fewest.
pub fn least_practice(board: &Board) -> f64 {
    let practice = with_meter(board, UNMETERED, |analysis| analysis.practice(board.group.settled())).flatten();
    practice.and_then(|practice| practice.by_seat.into_iter().reduce(f64::min)).unwrap_or(0.0)
}

/// With the fewest repeats, and then the largest die, that give every seat so many tasks. Failing that, the most.
fn practising(options: &DesignOptions, tasks: f64, progress: &Progress) -> Result<Vec<Found>, Faults> {
    let repeats = options.group.repeats.map_or(1..=limits::REPEATS, |given| given..=given);
    let ways = repeats.flat_map(|repeats| {
        let options = options.with_group(|group| group.repeats = Some(repeats));
        let estimated = move |options: DesignOptions| {
            (typical_rolls(&options.for_search()) * repeats as f64 / options.group.number_of_players() as f64, options)
        };
        [vec![options.clone()], options.with_smaller_dice()].concat().into_iter().map(estimated)
    });
    let ways = Vec::from_iter(ways);
    let hoped_for = ways.iter().map(|way| way.0).fold(0.0, f64::max).min(tasks);
    let mut best: Option<(f64, Vec<Found>)> = None;
    let mut refusal = None;
    for (_, way) in ways.iter().filter(|(estimate, _)| estimate * HOPE >= hoped_for).take(MOST_WAYS) {
        match in_time(way, &progress.errand()) {
            Ok(boards) => {
                let least = boards.iter().map(|found| least_practice(&found.board)).fold(f64::MAX, f64::min);
                if least >= tasks {
                    return Ok(boards);
                }
                best = best.filter(|(most, _)| *most >= least).or(Some((least, boards)));
            }
            Err(faults) => refusal = refusal.or(Some(faults)),
        }
    }
    match (best, refusal) {
        (Some((_, boards)), _) => Ok(boards),
        // So many repeats leave no time for a game, but fewer may.
        (None, Some(_)) if hoped_for >= 2.0 && !progress.is_cancelled() => {
            practising(options, hoped_for / 2.0, progress)
        }
        (None, refusal) => Err(refusal.unwrap_or_else(|| allowance::cancelled().into())),
    }
}

fn in_time(options: &DesignOptions, progress: &Progress) -> Result<Vec<Found>, Faults> {
    let group = options.group_with_tasks().settled();
    let mut boards = if timed::is_blind_to(&options.all_rules(), group) {
        let search = |minutes, progress: &Progress| {
            design_with(&options.with_group(|group| group.minutes = Some(minutes)), 1.0, progress)
        };
        timed::fitted(group, &search, progress)?
    } else {
        design_with(options, 1.0, progress)?
    };
    for Found { board, .. } in &mut boards {
        board.group.minutes = options.group.minutes;
        if let Some(wins) = options.open_chance() {
            *board = wins::for_chance(board, wins, progress)?;
        }
    }
    Ok(boards)
}
