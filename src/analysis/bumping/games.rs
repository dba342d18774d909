//! Plays games in which tokens bump, roll by roll. It shares only the definition of a move with the chain.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use super::{endless, within_limit};
use crate::analysis::simulate::LONGEST_STORY;
use crate::analysis::{Histogram, Meter, Observed, Played, spend};
use crate::model::{After, Course, Diagnostic, Progress, Rules, Square, Throw, Turn, limits, threads};

/// A game of more rolls and missed turns than this is taken never to end.
const LONGEST_GAME: u64 = 4_000_000;
/// Games are played until each mean's 95% interval reaches no farther than this share from it.
const PRECISION: f64 = 0.005;
/// With fewer, the 99th percentile would rest on too few games.
const FEWEST_GAMES: u64 = 10_000;
/// Past this many rolls, the intervals stay as wide as they are.
const MOST_ROLLS: u64 = 1_000_000_000;
/// Games are played in waves of about this many rolls at most, and the meter is read between them.
const WAVE: u64 = 8_000_000;
/// Each batch of a wave has its own random numbers, so threads cannot change the result.
const BATCHES: u64 = 8;
/// A roll takes as long as this many multiplications.
const WORK_OF_A_ROLL: u64 = 48;

struct Table<'a> {
    course: &'a Course,
    players: usize,
    /// Whether play goes on after the first is home.
    plays_on: bool,
    /// For each way that the dice can fall, unless there are very many.
    throws: Vec<Throw>,
}

fn faces(rules: &Rules, outcome: usize) -> impl Iterator<Item = usize> {
    let faces = &rules.die.faces;
    (0..rules.dice_count as u32).map(move |die| faces[outcome / faces.len().pow(die) % faces.len()])
}

fn throw(rules: &Rules, outcome: usize) -> Throw {
    let mut shown = [0; limits::DICE];
    shown.iter_mut().zip(faces(rules, outcome)).for_each(|(shown, face)| *shown = face);
    rules.throw(&shown[..rules.dice_count])
}

impl<'a> Table<'a> {
    fn new(course: &'a Course, players: usize, plays_on: bool) -> Self {
        let listed = (0..course.rules.outcomes().min(1 << 14) as usize).map(|outcome| throw(&course.rules, outcome));
        Self { course, players, plays_on, throws: listed.collect() }
    }

    /// Sets the round in which each seat gets home, and gives the rolls and missed turns. `story` hears of each.
    fn game(&self, random: &mut Random, homes: &mut [u64], mut story: Option<&mut Vec<Played>>) -> Option<u64> {
        let course = self.course;
        let rules = &self.course.rules;
        let outcomes = rules.outcomes() as u32;
        let mut squares: [Square; limits::PLAYERS] = [rules.start; limits::PLAYERS];
        let mut owed = [0; limits::PLAYERS];
        // Who last came to rest on each square. They may have gone since.
        let mut comers = [0u8; limits::SQUARES + 1];
        let mut playing = self.players;
        let mut steps = 0;
        homes.fill(u64::MAX);
        for round in 1.. {
            for (seat, home) in homes.iter_mut().enumerate().filter(|(_, home)| **home == u64::MAX) {
                let mut turn = Some(Turn::from(squares[seat]));
                while let Some(now) = turn.take() {
                    steps += 1;
                    (steps <= LONGEST_GAME).then_some(())?;
                    let story = story.as_mut().filter(|story| story.len() < LONGEST_STORY);
                    if owed[seat] > 0 {
                        owed[seat] -= 1;
                        let missed = Played { round, seat, from: now.at, roll: None, bumped: None };
                        story.into_iter().for_each(|story| story.push(missed.clone()));
                        break;
                    }
                    let outcome = random.random_range(0..outcomes) as usize;
                    let thrown = self.throws.get(outcome).copied().unwrap_or_else(|| throw(rules, outcome));
                    let played = course.roll(now, thrown);
                    let met = course.bumps_on(played).map(|square| usize::from(comers[square]));
                    let bumped = met.filter(|&other| other != seat && squares[other] == played.to);
                    if let Some(other) = bumped {
                        (squares[other], owed[other]) = (rules.start, 0);
                    }
                    (squares[seat], comers[played.to]) = (played.to, seat as u8);
                    if let Some(story) = story {
                        let roll = Some((faces(rules, outcome).collect(), thrown, played));
                        story.push(Played { round, seat, from: now.at, roll, bumped });
                    }
                    match played.after {
                        After::RollAgain(next) => turn = Some(next),
                        After::TurnEnds { missed } => owed[seat] = missed,
                        After::Home => (*home, playing) = (round, playing - 1),
                    }
                }
            }
            if playing == 0 || (playing < self.players && !self.plays_on) {
                homes.iter_mut().for_each(|home| *home = (*home).min(round + 1));
                break;
            }
        }
        Some(steps)
    }

    /// Plays more games, and gives their rolls.
    fn wave(&self, seen: &mut Observed, games: u64, seed: u64) -> Result<u64, Diagnostic> {
        let key = Random::seed_from_u64(seed).random::<u64>().wrapping_add(seen.games() * BATCHES);
        let play_batch = |batch: u64| {
            let mut random = Random::seed_from_u64(key.wrapping_add(batch));
            let mut observed = Observed::new(self.players);
            let mut homes = vec![0; self.players];
            let mut rolls = 0;
            for _ in (batch..games).step_by(BATCHES as usize) {
                rolls += self.game(&mut random, &mut homes, None)?;
                observed.record(&homes);
            }
            Some((observed, rolls))
        };
        let mut all_rolls = 0;
        for batch in threads::map(0..BATCHES, play_batch) {
            let (observed, rolls) = batch.ok_or_else(|| never_ended(self.players))?;
            seen.include(&observed);
            all_rolls += rolls;
        }
        Ok(all_rolls)
    }

    /// Plays waves of games for as long as `wanted`, which hears what was seen and the last wave's rolls, asks for more.
    fn waves(
        &self,
        mut seen: Observed,
        seed: u64,
        mut wanted: impl FnMut(&Observed, u64) -> Result<u64, Diagnostic>,
    ) -> Result<Observed, Diagnostic> {
        let mut room = BATCHES;
        let mut rolls = 0;
        loop {
            let games = wanted(&seen, rolls)?.saturating_sub(seen.games()).min(room);
            if games == 0 {
                return Ok(seen);
            }
            rolls = self.wave(&mut seen, games, seed)?;
            room = (WAVE * games / rolls).clamp(BATCHES, 16 * room).min(WAVE);
        }
    }
}

fn never_ended(players: usize) -> Diagnostic {
    endless(players, "seen")
}

/// The games that it would take to know a mean well enough.
fn games_needed(seen: &Histogram) -> u64 {
    let [low, high] = seen.mean_interval();
    let too_wide = (high - low) / (high + low) / PRECISION;
    if too_wide <= 1.0 { 0 } else { (seen.games() as f64 * too_wide * too_wide * 1.02) as u64 + BATCHES }
}

/// Enough games to stand in for the exact figures. They are the same games every time.
pub fn sample(course: &Course, players: usize, meter: Meter) -> Result<Observed, Diagnostic> {
    let mut all_rolls = 0;
    Table::new(course, players, true).waves(Observed::new(players), 0, |seen, rolls| {
        if seen.games() == 0 {
            return Ok(FEWEST_GAMES);
        }
        all_rolls += rolls;
        spend(meter, rolls * WORK_OF_A_ROLL)?;
        // So far over the limit, no more games are needed to tell.
        within_limit(seen.lengths.turns_to_last.summary().mean / players as f64 / 3.0, players)?;
        let needed = seen.lengths.each().into_iter().skip(1).map(games_needed).fold(FEWEST_GAMES, u64::max);
        Ok(if all_rolls < MOST_ROLLS { needed } else { 0 })
    })
}

/// All players' turns in a few games, for a search to screen with.
pub fn roughly(
    course: &Course,
    players: usize,
    plays_on: bool,
    games: u64,
    meter: Meter,
) -> Result<Histogram, Diagnostic> {
    let wanted = |_: &Observed, rolls: u64| spend(meter, rolls * WORK_OF_A_ROLL).map(|()| games);
    let lengths = Table::new(course, players, plays_on).waves(Observed::new(players), 0, wanted)?.lengths;
    Ok(if plays_on { lengths.turns_to_last } else { lengths.turns_to_win })
}

/// One game, and its story.
pub fn tell(course: &Course, players: usize, seed: u64) -> Result<(Observed, Vec<Played>), Diagnostic> {
    let mut seen = Observed::new(players);
    let mut homes = vec![0; players];
    let mut story = Vec::new();
    let game = Table::new(course, players, true).game(&mut Random::seed_from_u64(seed), &mut homes, Some(&mut story));
    game.ok_or_else(|| never_ended(players))?;
    seen.record(&homes);
    Ok((seen, story))
}

/// Plays on from the games that were seen, until there are this many.
pub fn play(
    course: &Course,
    seen: Observed,
    games: u64,
    seed: u64,
    progress: &Progress,
) -> Result<Observed, Diagnostic> {
    let mut told = 0;
    Table::new(course, seen.players(), true).waves(seen, seed, |seen, _| {
        progress.advance(seen.games() - std::mem::replace(&mut told, seen.games()));
        Ok(if progress.is_cancelled() { 0 } else { games })
    })
}
