//! Exact figures for a checked game, and simulated games to set beside them.

mod curve;
mod fraction;
mod leader;
mod length;
mod observed;
mod reduction;
mod simulate;
mod solo;
mod stepper;
mod sum;
mod verdict;

use std::sync::Arc;

use serde::Serialize;
use statrs::distribution::DiscreteCDF;

use crate::check::Game;
use crate::model::{Diagnostic, Move, Party, Square, Throw};
use curve::Curve;
pub use fraction::exact_mean;
pub use length::{Length, Summary, TIE, power};
pub use observed::{Fit, Histogram, Observed};
pub use simulate::{Played, simulate};
pub use solo::Solo;
use solo::States;
use stepper::Stepper;
pub use sum::power as sum_of;
pub use verdict::{Minutes, Timing};

/// Something for each of the five ways to measure a game.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Lengths<T> {
    pub solo_turns: T,
    pub rounds_to_win: T,
    pub turns_to_win: T,
    pub rounds_to_last: T,
    pub turns_to_last: T,
}

impl<T> Lengths<T> {
    pub const NAMES: [&str; 5] = ["solo_turns", "rounds_to_win", "turns_to_win", "rounds_to_last", "turns_to_last"];

    pub fn each(&self) -> [&T; 5] {
        [&self.solo_turns, &self.rounds_to_win, &self.turns_to_win, &self.rounds_to_last, &self.turns_to_last]
    }

    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Lengths<U> {
        let [solo_turns, rounds_to_win, turns_to_win, rounds_to_last, turns_to_last] = self.each().map(change);
        Lengths { solo_turns, rounds_to_win, turns_to_win, rounds_to_last, turns_to_last }
    }
}

/// A game's chain, solved for one player. Every figure for a group follows from it.
pub struct Analysis<'a> {
    pub game: &'a Game,
    pub solo: Solo<'a>,
    curve: Arc<Curve>,
}

/// Everything that `analyze` reports.
#[derive(Debug, Clone)]
pub struct Figures {
    pub lengths: Lengths<Length>,
    pub summaries: Lengths<Summary>,
    pub win_chance_by_seat: Vec<f64>,
    /// In the order of the board's jumps.
    pub uses: Vec<f64>,
    /// For each square, the times that one token is on it in a game.
    pub visits: Vec<f64>,
    /// The game as the group plays it.
    pub timing: Timing,
    pub minutes_to_win: Minutes,
    pub minutes_to_last: Minutes,
    pub halfway: Option<Halfway>,
    /// The rolls of one of the shortest games.
    pub shortest: Vec<(Throw, Move)>,
}

#[derive(Debug, Clone, Copy, Serialize)]
pub struct Halfway {
    /// Half the rounds of a typical game.
    pub round: u64,
    /// The chance that a player who is then alone in front does not win.
    pub leader_loses: f64,
    pub method: &'static str,
}

/// Where a token is between turns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rest {
    pub square: Square,
    pub misses_next: bool,
}

impl<'a> Analysis<'a> {
    pub fn new(game: &'a Game) -> Result<Self, Diagnostic> {
        let solo = Solo::new(game)?;
        let min = game.shortest().iter().map(|leg| leg.turns as u64).sum();
        let curve = Arc::new(Curve::new(&solo, &mut Stepper::new(&solo.states), min)?);
        Ok(Self { game, solo, curve })
    }

    pub fn solo_turns(&self) -> Length {
        Length::rounds_to_win(&self.curve, 1)
    }

    pub fn rounds_to_win(&self, players: usize) -> Length {
        Length::rounds_to_win(&self.curve, players)
    }

    /// All players' turns until the last is home, known at least as far as `wanted`.
    pub fn turns_to_last(&self, players: usize, wanted: u64) -> Result<Length, Diagnostic> {
        Length::turns_to_last(&self.curve, players, wanted)
    }

    pub fn timing(&self, party: Party) -> Result<Timing, Diagnostic> {
        let rolls_per_turn = self.solo.rolls_per_turn;
        let turns = match party.play_on {
            true => self.turns_to_last(party.players, party.turns_allowed(rolls_per_turn).unwrap_or(0))?,
            false => Length::turns_to_win(&self.curve, party.players),
        };
        Ok(Timing::new(party, turns, rolls_per_turn))
    }

    pub fn figures(&self, party: Party) -> Result<Figures, Diagnostic> {
        let players = party.players;
        let timed = |play_on| {
            self.timing(Party { play_on, budget: party.budget.filter(|_| play_on == party.play_on), ..party })
        };
        let (to_win, to_last) = (timed(false)?, timed(true)?);
        let lengths = Lengths {
            solo_turns: self.solo_turns(),
            rounds_to_win: self.rounds_to_win(players),
            turns_to_win: to_win.turns.clone(),
            rounds_to_last: Length::rounds_to_last(&self.curve, players),
            turns_to_last: to_last.turns.clone(),
        };
        let round = lengths.rounds_to_win.inverse_cdf(0.5) / 2;
        let leader_loses = leader::leader_loses(&mut Stepper::new(&self.solo.states), &self.curve, players, round);
        Ok(Figures {
            summaries: lengths.map(Length::summary),
            win_chance_by_seat: if players == 1 { vec![1.0] } else { lengths.turns_to_win.chance_by_seat() },
            lengths,
            uses: self.solo.uses.clone(),
            visits: self.solo.visits.clone(),
            minutes_to_win: to_win.minutes,
            minutes_to_last: to_last.minutes,
            timing: if party.play_on { to_last } else { to_win },
            halfway: leader_loses.map(|leader_loses| Halfway { round, leader_loses, method: "exact" }),
            shortest: self.game.shortest().into_iter().flat_map(|leg| self.game.legs().rolls_of(leg)).collect(),
        })
    }

    /// The chance of being on each square, from 0 to the last, before the first turn and after each.
    pub fn whereabouts(&self) -> impl Iterator<Item = Vec<f64>> {
        let mut stepper = Stepper::new(&self.solo.states);
        let (mut spread, mut home) = (stepper.certainly_on(States::START), 0.0);
        std::iter::repeat_with(move || {
            let mut chances = vec![0.0; self.game.board().last()];
            spread.iter().for_each(|(state, chance, _)| chances[self.game.squares()[state]] += chance);
            chances.push(home);
            home += stepper.forward(&mut spread);
            chances
        })
    }

    /// The one-turn transition matrix, over every situation that a token can be in between turns.
    pub fn matrix(&self) -> (Vec<Rest>, Vec<Vec<f64>>) {
        let (states, course) = (&self.solo.states, self.game.course());
        let mut stepper = Stepper::new(states);
        let can_wait = !stepper.filled(0.0).waiting.is_empty();
        let rests = self.game.squares().iter().chain([&course.last]).flat_map(|&square| {
            let kinds: &[bool] = if can_wait && course.misses_a_turn(square) { &[false, true] } else { &[false] };
            kinds.iter().map(move |&misses_next| Rest { square, misses_next })
        });
        let rests: Vec<Rest> = rests.collect();
        let row = |from: &Rest| {
            let (mut spread, mut home) = (stepper.filled(0.0), 1.0);
            if let Some(state) = states.of(from.square) {
                *(if from.misses_next { &mut spread.waiting[state] } else { &mut spread.ready[state] }) = 1.0;
                home = stepper.forward(&mut spread);
            }
            let chance = |to: &Rest| match states.of(to.square) {
                Some(state) if to.misses_next => spread.waiting[state],
                Some(state) => spread.ready[state],
                None => home,
            };
            rests.iter().map(chance).collect()
        };
        let rows = rests.iter().map(row).collect();
        (rests, rows)
    }
}

/// How long a board's game lasts, or `None` if it cannot be played.
pub fn timing_of(board: &crate::model::Board, party: Party) -> Option<Timing> {
    Analysis::new(&crate::check::playable(board)?).ok()?.timing(party).ok()
}

#[cfg(test)]
mod tests;
