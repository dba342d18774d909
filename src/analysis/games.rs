//! Plays a whole table's games, roll by roll. It shares only the definition of a move with the solvers.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use super::dice;
use super::meter::{Meter, spend};
use super::observed::Observed;
use crate::model::{
    After, Bump, Code, Course, Diagnostic, Move, Movement, Place, Rule, SettledGroup, Square, Step, Throw, Turn,
    limits, message, threads,
};

/// Where tokens bump, a game of more rolls and missed turns than this is taken never to end.
const LONGEST_GAME: u64 = 4_000_000;
const LONGEST_STORY: usize = 200_000;
/// Games are played in waves of about this many rolls at most, and the meter is read between them.
const WAVE: u64 = 8_000_000;
/// Each batch of a wave has its own random numbers, so threads cannot change the result.
const BATCHES: u64 = 8;
/// A roll takes as long as this many multiplications.
pub const WORK_OF_A_ROLL: u64 = 48;

/// One step in the story of a game.
#[derive(Debug, Clone)]
pub struct Played<Dice = Vec<usize>> {
    pub round: u64,
    pub seat: usize,
    pub from: Square,
    /// The faces and what they did, or `None` if the token had no move. A shape is its number, from 1.
    pub roll: Option<(Dice, Throw, Move)>,
    /// The seat whose token it sent back to the start.
    pub bumped: Option<usize>,
    /// The steps that the rival has now taken, if the roll was the rival's.
    pub rival: Option<usize>,
}

pub struct Table<'a> {
    pub course: &'a Course,
    /// Where each seat's token begins.
    pub starts: Vec<Square>,
    /// Whether play goes on after the first is home.
    pub plays_on: bool,
    is_team: bool,
}

impl<'a> Table<'a> {
    pub fn new(course: &'a Course, group: SettledGroup) -> Self {
        let starts = group.head_starts.0[..group.players].iter().map(|&square| square.max(course.rules.start));
        Self { course, starts: starts.collect(), plays_on: group.play_on, is_team: course.rules.together }
    }

    /// One token, with no rival and no head start.
    pub fn alone(course: &'a Course) -> Self {
        Self { course, starts: vec![course.rules.start], plays_on: true, is_team: false }
    }

    pub fn playing_on(&self) -> Self {
        Self { plays_on: true, starts: self.starts.clone(), ..*self }
    }

    pub fn has_rival(&self) -> bool {
        self.is_team && self.course.rules.rival_steps > 0
    }

    pub fn has_head_starts(&self) -> bool {
        self.starts.iter().any(|&square| square != self.course.rules.start)
    }

    pub fn tokens_meet(&self) -> bool {
        self.course.rules.tokens_meet(self.starts.len())
    }

    pub fn is_plain_race(&self) -> bool {
        !(self.is_team || self.has_head_starts() || self.tokens_meet())
    }

    /// Plays a game into `seen`, and gives its rolls and missed turns. `hear` is told of each.
    fn game(
        &self,
        random: &mut Random,
        seen: &mut Observed,
        hear: impl FnMut(Played<usize>),
    ) -> Result<u64, Diagnostic> {
        if self.is_team { Ok(self.team_game(random, seen, hear)) } else { self.race(random, seen, hear) }
    }

    fn roll(&self, turn: Turn, outcome: usize) -> (usize, Throw, Move) {
        let rules = &self.course.rules;
        // One die to count with is by far the commonest case, and needs no division.
        let throw = match (rules.dice_count, rules.movement) {
            (1, Movement::Count) => rules.throw(&rules.die.faces[outcome..=outcome]),
            _ => dice::throw(self.course, turn.at, outcome),
        };
        (outcome, throw, self.course.roll(turn, throw))
    }

    fn team_game(&self, random: &mut Random, seen: &mut Observed, mut hear: impl FnMut(Played<usize>)) -> u64 {
        let (rules, players) = (&self.course.rules, self.starts.len() as u64);
        let own_faces = rules.die.faces.len();
        let all_faces = own_faces + if self.has_rival() { rules.rival_faces } else { 0 };
        let (mut at, mut rivals_steps, mut turns, mut rolls) = (rules.start, 0, 0, 0);
        while at != self.course.last && (rivals_steps < rules.rival_steps || !self.has_rival()) {
            let outcome = random.random_range(0..all_faces as u32) as usize;
            let roll = (outcome < own_faces).then(|| self.roll(Turn::from(at), outcome));
            rivals_steps += usize::from(roll.is_none());
            let (round, seat) = (turns / players + 1, (turns % players) as usize);
            hear(Played { round, seat, from: at, roll, bumped: None, rival: roll.is_none().then_some(rivals_steps) });
            at = roll.map_or(at, |(.., played)| played.to);
            turns += roll.map_or(1, |(.., played)| played.after.turns() as u64);
            rolls += 1;
        }
        seen.record_team(turns, at == self.course.last);
        rolls
    }

    fn race(
        &self,
        random: &mut Random,
        seen: &mut Observed,
        mut hear: impl FnMut(Played<usize>),
    ) -> Result<u64, Diagnostic> {
        let (rules, players) = (&self.course.rules, self.starts.len());
        let outcomes = rules.outcomes() as u32;
        let squares = &mut [0; limits::PLAYERS][..players];
        squares.copy_from_slice(&self.starts);
        // Few rolls meet a token, and this tells which without a look at every seat.
        let mut tokens_on = [0u8; limits::SQUARES + 1];
        squares.iter().for_each(|&square| tokens_on[square] += 1);
        let mut owed = [0; limits::PLAYERS];
        // The round in which each seat gets home.
        let homes = &mut [u64::MAX; limits::PLAYERS][..players];
        let (mut playing, mut steps) = (players, 0);
        for round in 1.. {
            for (seat, home) in homes.iter_mut().enumerate().filter(|(_, home)| **home == u64::MAX) {
                let mut turn = Some(Turn::from(squares[seat]));
                while let Some(now) = turn.take() {
                    steps += 1;
                    if steps > LONGEST_GAME && self.tokens_meet() {
                        return Err(endless(players, "seen"));
                    }
                    let missed = Played { round, seat, from: now.at, roll: None, bumped: None, rival: None };
                    if owed[seat] > 0 {
                        owed[seat] -= 1;
                        hear(missed);
                        break;
                    }
                    let roll @ (.., played) = self.roll(now, random.random_range(0..outcomes) as usize);
                    let mut bumped = None;
                    tokens_on[now.at] -= 1;
                    squares[seat] = rules.start;
                    while let Some(square) = self.course.bumps_on(played).filter(|&square| tokens_on[square] > 0) {
                        let Some(other) = squares.iter().position(|&at| at == square) else { break };
                        (squares[other], owed[other], bumped) = (rules.start, 0, Some(other));
                        tokens_on[square] -= 1;
                        tokens_on[rules.start] += 1;
                    }
                    squares[seat] = played.to;
                    tokens_on[played.to] += 1;
                    hear(Played { roll: Some(roll), bumped, ..missed });
                    match played.after {
                        After::RollAgain(next) => turn = Some(next),
                        After::TurnEnds { missed } => owed[seat] = missed,
                        After::Home => (*home, playing) = (round, playing - 1),
                    }
                }
            }
            if playing == 0 || (playing < players && !self.plays_on) {
                homes.iter_mut().for_each(|home| *home = (*home).min(round + 1));
                break;
            }
        }
        seen.record(homes);
        Ok(steps)
    }

    /// One game, and its story.
    pub fn tell(&self, seed: u64) -> Result<(Observed, Vec<Played>), Diagnostic> {
        let (mut seen, mut story) = (Observed::new(self.starts.len()), Vec::new());
        self.game(&mut Random::seed_from_u64(seed), &mut seen, |Played { round, seat, from, roll, bumped, rival }| {
            let shown = |(outcome, throw, played)| (dice::faces(&self.course.rules, outcome).collect(), throw, played);
            story.extend((story.len() < LONGEST_STORY).then(|| Played {
                round,
                seat,
                from,
                roll: roll.map(shown),
                bumped,
                rival,
            }));
        })?;
        Ok((seen, story))
    }

    /// The mean times that each seat comes to rest on some squares before the game is over, in seeded games.
    pub fn landings_on(&self, counts: impl Fn(Square) -> bool, meter: Meter) -> Result<Vec<f64>, Diagnostic> {
        const GAMES: u64 = 40_000;
        let counts = Vec::from_iter((0..=self.course.last).map(counts));
        let (mut random, mut seen) = (Random::seed_from_u64(0), Observed::new(self.starts.len()));
        let (mut landings, mut all_rolls) = (vec![0.0; self.starts.len()], 0);
        while seen.games() < GAMES && all_rolls < WAVE {
            let mut is_over = false;
            let rolls = self.game(&mut random, &mut seen, |step| {
                let Some((.., played)) = step.roll.filter(|_| !is_over) else { return };
                landings[step.seat] += f64::from(played.landed.is_some() && counts[played.to]);
                is_over = played.after == After::Home && !self.plays_on;
            })?;
            spend(meter, rolls * WORK_OF_A_ROLL)?;
            all_rolls += rolls;
        }
        Ok(landings.into_iter().map(|times| times / seen.games() as f64).collect())
    }

    /// Plays more games, and gives their rolls.
    fn wave(&self, seen: &mut Observed, games: u64, seed: u64) -> Result<u64, Diagnostic> {
        let key = Random::seed_from_u64(seed).random::<u64>().wrapping_add(seen.games() * BATCHES);
        let play_batch = |batch: u64| {
            let mut random = Random::seed_from_u64(key.wrapping_add(batch));
            let mut observed = Observed::new(self.starts.len());
            let mut rolls = 0;
            for _ in (batch..games).step_by(BATCHES as usize) {
                rolls += self.game(&mut random, &mut observed, |_| {})?;
            }
            Ok::<_, Diagnostic>((observed, rolls))
        };
        let mut all_rolls = 0;
        for batch in threads::map(0..BATCHES, play_batch) {
            let (observed, rolls) = batch?;
            seen.include(&observed);
            all_rolls += rolls;
        }
        Ok(all_rolls)
    }

    /// Plays waves of games for as long as `wanted`, which hears what was seen and the last wave's rolls, asks for
    /// more.
    pub fn waves(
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

/// `why` is `proved`, `seen` or `slow`.
pub fn endless(players: usize, why: &str) -> Diagnostic {
    let fault = Diagnostic::new(Code::Endless, message!("fault-endless-bumping", players, why));
    fault.steps([Step::Rule(Rule::Bump(Bump::Never))]).at(Place::Key("bump"))
}
