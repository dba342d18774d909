//! The fewest stickers and house rules that make a printed board suit, or else a nearer finish.
//!
//! Each part has an allowance of work, and gives the best that it has found when that runs out.

mod fewest;
mod stopwatch;

use std::collections::BTreeSet;

use super::allowance::{Allowance, watched};
use crate::analysis::{Analysis, Timing};
use crate::check::Game;
use crate::model::{Board, Diagnostic, Effect, Finish, Progress, SettledGroup, Special, Square, limits, threads};
use fewest::WORK_FOR_EACH_FINISH;
pub use stopwatch::Shortening;
use stopwatch::Stopwatch;

/// In multiplications, of which a processor does about a billion a second.
const WORK_TO_WEIGH: u64 = 300_000_000;
const WORK_TO_COVER_GREEDILY: u64 = 1_000_000_000;
const WORK_FOR_A_NEARER_FINISH: u64 = 1_500_000_000;
/// For the board as it is, and again for all the options together, where tokens bump.
const WORK_TO_CONFIRM: u64 = 1_500_000_000;

/// Solving the board once without each of more special squares would take longer than the search.
const MOST_WEIGHED: usize = 60;

#[derive(Debug, Clone)]
pub struct Shortenings {
    /// Those that keep the whole board, then the farthest nearer finish.
    pub options: Vec<Shortening>,
    /// Whether it is proved that no fewer changes, or none at all, would keep the whole board.
    #[cfg_attr(not(feature = "studio"), expect(dead_code))]
    pub proven: bool,
}

/// How long a board's games last as it is, and the ways to make it suit.
pub fn shorten(game: &Game, group: SettledGroup, progress: &Progress) -> Result<(Timing, Shortenings), Diagnostic> {
    let board = game.board();
    let to_confirm = if board.rules.tokens_meet(group.players) { WORK_TO_CONFIRM } else { 0 };
    progress.expect(
        2 * to_confirm + WORK_TO_WEIGH + 3 * WORK_FOR_EACH_FINISH + WORK_TO_COVER_GREEDILY + WORK_FOR_A_NEARER_FINISH,
    );
    let before = as_it_is(game, group, Allowance::new(to_confirm, progress), progress)?;
    if before.suits() {
        let board = board.clone();
        let timing = before.clone();
        let unchanged = Shortening { cover: Vec::new(), finish: None, finish_at: None, board, timing };
        return Ok((before, Shortenings { options: vec![unchanged], proven: true }));
    }
    let stopwatch = Stopwatch::new(board, group, Allowance::new(to_confirm, progress));
    let specials = by_harm(&stopwatch, progress);
    let whole = fewest::fewest_changes(&stopwatch, &specials, progress);
    // Being bumped can be a stroke of luck, so what is too slow without bumping is not proved too slow with it.
    let is_one_change = |option: &Shortening| option.cover.len() + usize::from(option.finish.is_some()) == 1;
    let proven = whole.as_ref().is_some_and(|options| to_confirm == 0 || options.iter().any(is_one_change));
    let greedy = Allowance::new(WORK_TO_COVER_GREEDILY, progress);
    let mut options = whole.unwrap_or_else(|| Vec::from_iter(greedily(&stopwatch, &specials, &greedy)));
    drop(greedy);
    options.extend(nearer_finish(&stopwatch, &Allowance::new(WORK_FOR_A_NEARER_FINISH, progress)));
    Ok((before, Shortenings { options, proven }))
}

/// Where bumping takes more than the allowance to time in full, a few games must do.
fn as_it_is(game: &Game, group: SettledGroup, allowance: Allowance, progress: &Progress) -> Result<Timing, Diagnostic> {
    const FEW_GAMES: u64 = 200;
    if game.board().rules.tokens_meet(group.players) {
        let timing = Analysis::metered(game, &|work| allowance.spend(work)).and_then(|solved| solved.timing(group));
        if !allowance.is_spent() {
            return timing;
        }
    }
    watched(game, progress, |solved| match game.board().rules.tokens_meet(group.players) {
        true => Ok(solved.roughly(group, FEW_GAMES)?.0),
        false => solved.timing(group),
    })
}

/// Roughly the squares that a token loses here.
fn setback(special: Special, board: &Board) -> f64 {
    let roll = board.rules.highest_roll() as f64 / 2.0;
    match special.effect() {
        Effect::Carry(to) => special.square() as f64 - to as f64,
        Effect::ToStart => special.square() as f64,
        Effect::Miss(turns) => roll * f64::from(turns),
        Effect::RollAgain | Effect::Nothing => -roll,
    }
}

/// The board's special squares, from the one best covered to the one best left.
fn by_harm(stopwatch: &Stopwatch, progress: &Progress) -> Vec<Special> {
    let board = stopwatch.board;
    let specials = Vec::from_iter(stopwatch.board.specials());
    let length_without = |&special: &Special| {
        let allowance = Allowance::new(WORK_TO_WEIGH / specials.len() as u64, progress);
        let option = stopwatch.covering(board.rules.finish, &[special], &allowance);
        (!allowance.is_spent()).then(|| option.map_or(f64::MAX, |option| option.length()))
    };
    let weighed = (specials.len() <= MOST_WEIGHED).then(|| threads::map(&specials, length_without));
    let weighed: Option<Vec<f64>> = weighed.and_then(|lengths| lengths.into_iter().collect());
    let lengths = weighed.unwrap_or_else(|| specials.iter().map(|&special| -setback(special, board)).collect());
    let mut ranked = Vec::from_iter(lengths.into_iter().zip(specials));
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    ranked.into_iter().map(|(_, special)| special).collect()
}

/// Covers the most harmful squares until the board suits. It may use more stickers than it needs.
fn greedily(stopwatch: &Stopwatch, by_harm: &[Special], allowance: &Allowance) -> Option<Shortening> {
    let harmful = Vec::from_iter(by_harm.iter().copied().filter(|&special| setback(special, stopwatch.board) > 0.0));
    let suits =
        |count: usize| stopwatch.confirmed(stopwatch.covering(Finish::Any, &harmful[..count], allowance)?, allowance);
    let mut best = suits(harmful.len())?;
    let mut fewest = 0;
    while fewest < best.cover.len() && !allowance.is_spent() {
        let count = fewest.midpoint(best.cover.len());
        match suits(count) {
            Some(option) => best = option,
            None => fewest = count + 1,
        }
    }
    Some(best)
}

/// The board raced to a square, where reaching or passing it wins, if that suits.
pub(super) fn race_to(last: Square, board: &Board, group: SettledGroup) -> Option<Shortening> {
    let progress = Progress::default();
    let stopwatch = Stopwatch::new(board, group, Allowance::new(WORK_TO_CONFIRM, &progress));
    stopwatch.racing_to(last, &Allowance::new(WORK_FOR_A_NEARER_FINISH, &progress))
}

/// The farthest square to race to that suits. Small boards are the quickest to solve, so it starts with those.
fn nearer_finish(stopwatch: &Stopwatch, allowance: &Allowance) -> Option<Shortening> {
    let mut best = None;
    let mut tried = BTreeSet::new();
    let (mut low, mut high) = (limits::LEAST_SQUARES, stopwatch.board.last());
    while low < high && !allowance.is_spent() {
        let last = if best.is_some() { low.midpoint(high).min(2 * low) } else { low };
        tried.insert(last);
        match stopwatch.racing_to(last, allowance) {
            Some(option) => (best, low) = (Some(option), last + 1),
            None => high = last,
        }
    }
    // A farther finish can be quicker, as at the top of a ladder.
    let farther =
        (low..stopwatch.board.last()).filter(|last| !tried.contains(last)).take_while(|_| !allowance.is_spent());
    farther.filter_map(|last| stopwatch.racing_to(last, allowance)).last().or(best)
}
