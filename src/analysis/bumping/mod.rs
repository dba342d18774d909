//! A group whose tokens bump. Players are not independent, so the chain of all their places is solved where it is
//! small, and games are played where it is not.

mod chain;
mod turn;

use statrs::statistics::Distribution;

use super::games::{Table, WORK_OF_A_ROLL, endless};
use super::joint::Joint;
use super::meter::{Meter, spend};
use super::observed::{Histogram, Observed, share_interval};
use crate::check::Moves;
use crate::model::{Diagnostic, limits};

/// The most numbers in a row for each of a token's spots, which bounds the memory at about 300 MB.
const MOST_NUMBERS: usize = 12_000_000;
/// The most multiplications in one turn.
const DEAREST_TURN: usize = 20_000_000;
/// Games are played until each mean's 95% interval reaches no farther than this share from it.
const PRECISION: f64 = 0.005;
/// With fewer, the 99th percentile would rest on too few games.
const FEWEST_GAMES: u64 = 10_000;
/// Past this many rolls the intervals stay as wide as they are, unless the verdict is still in doubt.
const ENOUGH_ROLLS: u64 = 20_000_000;
const MOST_ROLLS: u64 = 1_000_000_000;

/// `allowed` is the turns that the group has time for.
pub fn joint(table: &Table, allowed: Option<u64>, meter: Meter) -> Result<Joint, Diagnostic> {
    let players = table.starts.len();
    let solved = match solvable(table) {
        Some(moves) if !moves.every_game_ends(players) => return Err(endless(players, "proved")),
        Some(moves) => chain::solve(&moves, players, meter)?,
        None => None,
    };
    let joint = match solved {
        Some(solved) => solved,
        None => sample(table, allowed, meter)?.into(),
    };
    within_limit(joint.turns_to_last.mean().unwrap_or_default() / players as f64, players)?;
    Ok(joint)
}

fn solvable(table: &Table) -> Option<Moves> {
    let (course, starts) = (table.course, &table.starts);
    let (_, most_squares) = limits::SOLVED_WITH_BUMPING.into_iter().find(|&(count, _)| count == starts.len())?;
    // The chain takes it that a token is alone on its square, anywhere but at the start.
    let is_shared = |(seat, square)| square != &course.rules.start && starts[..seat].contains(square);
    (course.last <= most_squares && !starts.iter().enumerate().any(is_shared)).then_some(())?;
    let moves = Moves::new(course, starts, MOST_NUMBERS / course.last)?;
    let row = moves.rests.len().pow(starts.len() as u32 - 1);
    let rolls: usize = moves.turns.iter().map(|spot| spot.next.len()).sum();
    let numbers = 2 * moves.rests.len() + moves.turns.len();
    (numbers <= MOST_NUMBERS / row && rolls <= DEAREST_TURN / row).then_some(moves)
}

fn within_limit(turns_each: f64, players: usize) -> Result<(), Diagnostic> {
    if turns_each <= limits::MEAN_TURNS { Ok(()) } else { Err(endless(players, "slow")) }
}

/// The games that it would take to know a mean well enough.
fn games_needed(seen: &Histogram) -> u64 {
    let [low, high] = seen.mean_interval();
    let too_wide = (high - low) / (high + low) / PRECISION;
    if too_wide <= 1.0 { 0 } else { (seen.games() as f64 * too_wide * too_wide * 1.02) as u64 + 1 }
}

/// Enough games to stand in for the exact figures. They are the same games every time.
fn sample(table: &Table, allowed: Option<u64>, meter: Meter) -> Result<Observed, Diagnostic> {
    let players = table.starts.len();
    let mut all_rolls = 0;
    table.playing_on().waves(Observed::new(players), 0, |seen, rolls| {
        if seen.games() == 0 {
            return Ok(FEWEST_GAMES);
        }
        all_rolls += rolls;
        spend(meter, rolls * WORK_OF_A_ROLL)?;
        // So far over the limit, no more games are needed to tell.
        within_limit(seen.lengths.turns_to_last.summary().mean / players as f64 / 3.0, players)?;
        let turns = if table.plays_on { &seen.lengths.turns_to_last } else { &seen.lengths.turns_to_win };
        let is_in_doubt = allowed.is_some_and(|allowed| {
            let in_time: u64 = turns.iter().filter(|&(length, _)| length <= allowed).map(|(_, games)| games).sum();
            let [least, most] = share_interval(in_time as f64 / seen.games() as f64, seen.games());
            (least..=most).contains(&0.9)
        });
        let needed = seen.lengths.each().into_iter().skip(1).map(games_needed).fold(FEWEST_GAMES, u64::max);
        Ok(if all_rolls < if is_in_doubt { MOST_ROLLS } else { ENOUGH_ROLLS } { needed } else { 0 })
    })
}

/// A few games, for a search to screen with.
pub fn roughly(table: &Table, games: u64, meter: Meter) -> Result<Observed, Diagnostic> {
    table.waves(Observed::new(table.starts.len()), 0, |_, rolls| spend(meter, rolls * WORK_OF_A_ROLL).map(|()| games))
}
