//! Plays many games. A plain race is played from a table of moves, which is several times quicker.

use std::collections::BTreeMap;

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use super::dice;
use super::games::{Played, Table};
use super::observed::Observed;
use crate::check::Game;
use crate::model::{After, Course, Diagnostic, Progress, SettledGroup, Turn, threads};

/// Tokens in one batch. A batch has its own random numbers, so threads cannot change the result.
const BATCH: u64 = 1 << 14;
/// Tokens played side by side, so that the processor need not wait for each table look-up.
const LANES: usize = 8;

/// Each share of the batches is played by one thread.
const SHARES: u64 = 64;
/// The low bits of a table's entry, which hold the turns used up by as many as two throws.
const TURN_BITS: u32 = 5;
const TURN_MASK: u32 = (1 << TURN_BITS) - 1;

/// Plays games until every player is home, or a team's is over. Also gives the story of the first.
pub fn simulate(
    game: &Game,
    group: SettledGroup,
    games: u64,
    seed: u64,
    progress: &Progress,
) -> Result<(Observed, Vec<Played>), Diagnostic> {
    let table = Table::new(game.course(), group).playing_on();
    let (mut observed, story) = play(&table, games, seed, progress)?;
    if !table.is_plain_race() {
        let (alone, _) = play(&Table::alone(game.course()), games, seed, &progress.errand())?;
        observed.lengths.solo_turns = alone.lengths.solo_turns;
    }
    Ok((observed, story))
}

fn play(table: &Table, games: u64, seed: u64, progress: &Progress) -> Result<(Observed, Vec<Played>), Diagnostic> {
    let players = table.starts.len();
    if games == 0 {
        return Ok((Observed::new(players), Vec::new()));
    }
    progress.expect(games);
    let (first, story) = table.tell(seed)?;
    let Some(moves) = table.is_plain_race().then(|| Moves::new(table.course)).flatten() else {
        let mut told = 0;
        let wanted = |seen: &Observed, _| {
            progress.advance(seen.games() - std::mem::replace(&mut told, seen.games()));
            Ok(if progress.is_cancelled() { 0 } else { games })
        };
        return Ok((table.waves(first, seed, wanted)?, story));
    };
    let per_batch = BATCH / players as u64;
    let key = Random::seed_from_u64(seed).next_u64();
    let play_batch = |mut observed: Observed, batch: u64| {
        let games = per_batch.min(games - 1 - batch * per_batch);
        let mut turns = vec![0; games as usize * players];
        moves.play(&mut Random::seed_from_u64(key.wrapping_add(batch)), &mut turns);
        turns.chunks(players).for_each(|game| observed.record(game));
        progress.advance(games);
        observed
    };
    let batches = (games - 1).div_ceil(per_batch);
    let play_share = |share: u64| {
        let own = (share..batches).step_by(SHARES as usize).take_while(|_| !progress.is_cancelled());
        own.fold(Observed::new(players), play_batch)
    };
    Ok((threads::map(0..SHARES.min(batches), play_share).into_iter().fold(first, Observed::merged), story))
}

/// Every move, or every two in a row, looked up by the state of the turn and the way the dice fell.
struct Moves {
    /// The start of the next state's row, above `TURN_BITS` for the turns used up. Row 0 is home, and stays there.
    moves: Vec<u32>,
    outcomes: u64,
    /// How many look-ups one random number serves, with a bias under 2^−32.
    steps_per_draw: u32,
}

impl Moves {
    /// `None` if it would be too big to be worth it.
    fn new(course: &Course) -> Option<Self> {
        const LARGEST: usize = 1 << 22;
        let rules = &course.rules;
        let outcomes = usize::try_from(rules.outcomes()).ok().filter(|&outcomes| outcomes < LARGEST / 64)?;
        let mut states = vec![Turn::from(rules.start)];
        let mut rows = BTreeMap::from([(states[0], 1)]);
        let mut moves = vec![0; outcomes];
        while let Some(&turn) = states.get(moves.len() / outcomes - 1) {
            for played in (0..outcomes).map(|outcome| course.roll(turn, dice::throw(course, turn.at, outcome))) {
                let row = match played.after {
                    After::Home => 0,
                    _ => *rows.entry(played.next_turn()).or_insert_with_key(|&turn| {
                        states.push(turn);
                        states.len()
                    }),
                };
                moves.push(((row * outcomes) << TURN_BITS | played.after.turns()) as u32);
            }
            if states.len().saturating_mul(outcomes) > LARGEST {
                return None;
            }
        }
        // Two throws to a look-up halve the work, so long as the table stays in the nearest cache.
        let throws_per_step = if moves.len().saturating_mul(outcomes) <= 1 << 13 { 2 } else { 1 };
        if throws_per_step == 2 {
            let pairs = moves.iter().flat_map(|&first| {
                let seconds = moves[(first >> TURN_BITS) as usize..][..outcomes].iter();
                let turns = move |second: u32| (first & TURN_MASK) + (second & TURN_MASK);
                seconds.map(move |&second| ((second >> TURN_BITS) * outcomes as u32) << TURN_BITS | turns(second))
            });
            moves = pairs.collect();
        }
        let outcomes = outcomes.pow(throws_per_step);
        // A mask then keeps every index in bounds, at less cost than a check.
        moves.resize(moves.len().next_power_of_two(), 0);
        let steps_per_draw = (32 / outcomes.next_power_of_two().ilog2().max(1)).min(8);
        Some(Self { moves, outcomes: outcomes as u64, steps_per_draw })
    }

    /// Plays a token for each entry. Entries are claimed as tokens start, so short games get no advantage.
    fn play(&self, random: &mut Random, results: &mut [u64]) {
        let start = self.outcomes;
        let mask = self.moves.len() - 1;
        let moves = &self.moves[..=mask];
        let mut entries: [usize; LANES] = std::array::from_fn(|lane| lane);
        let mut rows = [start; LANES];
        let mut turns = [0u64; LANES];
        let (mut started, mut finished) = (LANES, 0);
        while finished < results.len() {
            let mut draws: [u64; LANES] = std::array::from_fn(|_| random.next_u64());
            for _ in 0..self.steps_per_draw {
                for lane in 0..LANES {
                    // The high half of the product is this throw, and the low half is left for the next.
                    let product = u128::from(draws[lane]) * u128::from(self.outcomes);
                    let played = u64::from(moves[(rows[lane] + (product >> 64) as u64) as usize & mask]);
                    (draws[lane], rows[lane]) = (product as u64, played >> TURN_BITS);
                    turns[lane] += played & u64::from(TURN_MASK);
                }
            }
            let mut home = (0..LANES).fold(0u32, |home, lane| home | u32::from(rows[lane] == 0) << lane);
            while home != 0 {
                let lane = home.trailing_zeros() as usize % LANES;
                if let Some(result) = results.get_mut(entries[lane]) {
                    *result = turns[lane];
                    finished += 1;
                }
                (entries[lane], rows[lane], turns[lane]) = (started, start, 0);
                (started, home) = (started + 1, home & (home - 1));
            }
        }
    }
}
