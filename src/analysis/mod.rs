//! Exact figures for a checked game, and simulated games to set beside them.

mod bumping;
mod climbing;
mod curve;
mod fraction;
mod leader;
mod length;
mod meter;
mod observed;
pub mod practice;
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
pub use crate::check::Rest;
use crate::model::{Board, Diagnostic, Kind, Move, SettledGroup, Throw};
use bumping::Together;
pub use climbing::Round;
use curve::Curve;
pub use fraction::exact_mean;
pub use length::{Length, Summary, TIE, power};
use meter::spend;
pub use meter::{Meter, UNMETERED};
pub use observed::{Fit, Histogram, Observed, share_interval};
pub use simulate::{Played, simulate};
pub use solo::Solo;
use solo::States;
use stepper::Stepper;
pub use sum::{sum_of, work_of_sum};
pub use verdict::{FEWEST_ROUNDS, Minutes, Mood, Timing, Verdict, duration};

/// Something for each of the five ways to measure a game.
#[derive(Debug, Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lengths<T> {
    pub solo_turns: T,
    pub rounds_to_win: T,
    pub turns_to_win: T,
    pub rounds_to_last: T,
    pub turns_to_last: T,
}

impl<T> Lengths<T> {
    pub const NAMES: [&str; 5] = ["solo_turns", "rounds_to_win", "turns_to_win", "rounds_to_last", "turns_to_last"];

    /// The same in plain words.
    pub const TITLES: [&str; 5] = [
        "Turns for one player",
        "Rounds to a winner",
        "All turns to a winner",
        "Rounds until all home",
        "All turns until all home",
    ];

    pub fn each(&self) -> [&T; 5] {
        [&self.solo_turns, &self.rounds_to_win, &self.turns_to_win, &self.rounds_to_last, &self.turns_to_last]
    }

    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Lengths<U> {
        let [solo_turns, rounds_to_win, turns_to_win, rounds_to_last, turns_to_last] = self.each().map(change);
        Lengths { solo_turns, rounds_to_win, turns_to_win, rounds_to_last, turns_to_last }
    }
}

/// A game's chain, solved for one player. Every figure for a group follows from it, unless their tokens bump.
pub struct Analysis<'a> {
    pub game: &'a Game,
    pub solo: Solo<'a>,
    curve: Arc<Curve>,
    meter: Meter<'a>,
}

/// Everything that `analyze` reports.
#[derive(Debug, Clone)]
pub struct Figures {
    pub lengths: Lengths<Length>,
    pub summaries: Lengths<Summary>,
    pub win_chance_by_seat: Vec<f64>,
    /// The simulated games that the group's figures come from, if those are not exact. One player's always are.
    pub sample: Option<Observed>,
    /// In the order of the board's jumps, and then of its actions.
    pub uses: Vec<f64>,
    /// For each square, the times that one token is on it in a game.
    pub visits: Vec<f64>,
    /// The same, but for the times that it is carried on at once.
    pub rests: Vec<f64>,
    pub play: Play,
    /// The game as the group plays it.
    pub timing: Timing,
    pub minutes_to_win: Minutes,
    pub minutes_to_last: Minutes,
    /// The rolls of one of the shortest games.
    pub shortest: Vec<(Throw, Move)>,
}

/// What a game is like to play.
#[derive(Debug, Clone, Copy)]
pub struct Play {
    /// The ladders and the snakes that one player takes on the way home, on average.
    pub climbs: f64,
    pub slides: f64,
    /// The chance that the last player in turn has taken no ladder when the game is won.
    pub no_climb: Option<f64>,
    pub halfway: Option<Halfway>,
}

#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Halfway {
    /// Half the rounds of a typical game.
    pub round: u64,
    /// The chance that a player who is then alone in front does not win.
    pub leader_loses: f64,
    pub method: &'static str,
}

impl<'a> Analysis<'a> {
    pub fn new(game: &'a Game) -> Result<Self, Diagnostic> {
        Self::metered(game, UNMETERED)
    }

    pub fn metered(game: &'a Game, meter: Meter<'a>) -> Result<Self, Diagnostic> {
        let solo = Solo::new(game)?;
        spend(meter, solo.work)?;
        let min = game.shortest().iter().map(|leg| leg.turns as u64).sum();
        let curve = Arc::new(Curve::new(&solo, &mut Stepper::new(&solo.states), min, meter)?);
        Ok(Self { game, solo, curve, meter })
    }

    pub fn solo_turns(&self) -> Length {
        Length::rounds_to_win(&self.curve, 1)
    }

    /// All players' turns until the last is home, known at least as far as `wanted`, where tokens do not bump.
    pub fn turns_to_last(&self, players: usize, wanted: u64) -> Result<Length, Diagnostic> {
        Length::turns_to_last(&self.curve, players, wanted, self.meter)
    }

    fn tokens_meet(&self, players: usize) -> bool {
        self.game.board().rules.tokens_meet(players)
    }

    /// `None` where the players are independent.
    fn together(&self, players: usize) -> Result<Option<Together>, Diagnostic> {
        self.tokens_meet(players).then(|| bumping::together(self.game, players, self.meter)).transpose()
    }

    pub fn timing(&self, group: SettledGroup) -> Result<Timing, Diagnostic> {
        self.timing_from(self.together(group.players)?.as_ref(), group)
    }

    /// A quick guess at the timing of a group that bumps, from a few games. It is for searches to screen with.
    pub fn rough_timing(&self, group: SettledGroup, games: u64) -> Result<Timing, Diagnostic> {
        let seen = bumping::roughly(self.game.course(), group.players, group.play_on, games, self.meter)?;
        Ok(Timing::new(self.paced(group), Length::seen(&seen), self.solo.rolls_per_turn, Some(games)))
    }

    /// The group, with whatever this board does to its pace.
    fn paced(&self, group: SettledGroup) -> SettledGroup {
        SettledGroup { tasks_per_roll: practice::tasks_per_roll(&self.solo), ..group }
    }

    fn timing_from(&self, together: Option<&Together>, group: SettledGroup) -> Result<Timing, Diagnostic> {
        let group = self.paced(group);
        let rolls_per_turn = self.solo.rolls_per_turn;
        let turns = match (together, group.play_on) {
            (Some(together), true) => together.turns_to_last.clone(),
            (Some(together), false) => together.turns_to_win.clone(),
            (None, true) => self.turns_to_last(group.players, group.turns_allowed(rolls_per_turn).unwrap_or(0))?,
            (None, false) => Length::turns_to_win(&self.curve, group.players),
        };
        let games = together.and_then(|together| together.sample.as_ref()).map(Observed::games);
        Ok(Timing::new(group, turns, rolls_per_turn, games))
    }

    pub fn play(&self, players: usize) -> Play {
        let (climbs, slides) = (self.solo.uses_of(Kind::Ladder), self.solo.uses_of(Kind::Snake));
        if self.tokens_meet(players) {
            return Play { climbs, slides, no_climb: None, halfway: None };
        }
        let states = &self.solo.states;
        let round = Length::rounds_to_win(&self.curve, players).inverse_cdf(0.5) / 2;
        let leader_loses = leader::leader_loses(&mut Stepper::new(states), &self.curve, players, round);
        Play {
            climbs,
            slides,
            no_climb: climbing::no_climb(states, &self.curve, players),
            halfway: leader_loses.map(|leader_loses| Halfway { round, leader_loses, method: "exact" }),
        }
    }

    pub fn figures(&self, group: SettledGroup) -> Result<Figures, Diagnostic> {
        let players = group.players;
        let together = self.together(players)?;
        let timed = |play_on| {
            let budget = group.budget.filter(|_| play_on == group.play_on);
            self.timing_from(together.as_ref(), SettledGroup { play_on, budget, ..group })
        };
        let (to_win, to_last) = (timed(false)?, timed(true)?);
        let Together { rounds_to_win, turns_to_win, rounds_to_last, turns_to_last, win_chance_by_seat, sample } =
            together.unwrap_or_else(|| Together {
                rounds_to_win: Length::rounds_to_win(&self.curve, players),
                turns_to_win: to_win.turns.clone(),
                rounds_to_last: Length::rounds_to_last(&self.curve, players),
                turns_to_last: to_last.turns.clone(),
                win_chance_by_seat: if players == 1 { vec![1.0] } else { to_win.turns.chance_by_seat() },
                sample: None,
            });
        let solo_turns = self.solo_turns();
        let lengths = Lengths { solo_turns, rounds_to_win, turns_to_win, rounds_to_last, turns_to_last };
        Ok(Figures {
            summaries: lengths.map(Length::summary),
            win_chance_by_seat,
            sample,
            lengths,
            uses: self.solo.uses.clone(),
            visits: self.solo.visits.clone(),
            minutes_to_win: to_win.minutes,
            minutes_to_last: to_last.minutes,
            timing: if group.play_on { to_last } else { to_win },
            rests: self.solo.rests.clone(),
            play: self.play(players),
            shortest: self.game.shortest().into_iter().flat_map(|leg| self.game.legs().rolls_of(leg)).collect(),
        })
    }

    /// The chance of being on each square, from 0 to the last, before the first turn and after each.
    pub fn whereabouts(&self) -> impl Iterator<Item = Vec<f64>> {
        let mut stepper = Stepper::new(&self.solo.states);
        let mut spread = stepper.certainly_on(States::START);
        let mut home = 0.0;
        std::iter::repeat_with(move || {
            let mut chances = vec![0.0; self.game.board().last()];
            for (wait, chance) in stepper.situations().zip(spread.iter()) {
                chances[self.solo.states.square(wait.state)] += chance;
            }
            chances.push(home);
            home += stepper.forward(&mut spread);
            chances
        })
    }

    /// The one-turn transition matrix, over every situation that a token can be in between turns.
    pub fn matrix(&self) -> (Vec<Rest>, Vec<Vec<f64>>) {
        let states = &self.solo.states;
        let home = Rest { square: self.game.board().last(), turns_to_miss: 0 };
        let mut stepper = Stepper::new(states);
        // Each rest before home, with its place in a spread.
        let situations = stepper.situations().enumerate();
        let mut rests: Vec<(Rest, usize)> = situations
            .filter(|(_, wait)| self.game.stops()[wait.state] < home.square)
            .map(|(place, wait)| (Rest { square: states.square(wait.state), turns_to_miss: wait.turns }, place))
            .collect();
        rests.sort_unstable();
        let row = |&(_, place): &(Rest, usize)| {
            let mut spread = stepper.filled(0.0);
            spread.ready.iter_mut().chain(&mut spread.waiting).skip(place).take(1).for_each(|chance| *chance = 1.0);
            let gets_home = stepper.forward(&mut spread);
            let chances: Vec<f64> = spread.iter().collect();
            rests.iter().map(|&(_, place)| chances[place]).chain([gets_home]).collect()
        };
        let stays_home = rests.iter().map(|_| 0.0).chain([1.0]).collect();
        let rows = rests.iter().map(row).chain([stays_home]).collect();
        (rests.iter().map(|&(rest, _)| rest).chain([home]).collect(), rows)
    }
}

/// How long a board's game lasts, or `None` if it cannot be played.
pub fn timing_of(board: &Board, group: SettledGroup) -> Option<Timing> {
    with_meter(board, UNMETERED, |analysis| analysis.timing(group))
}

/// Something from a board's analysis, or `None` if the board cannot be played or the meter runs out.
pub fn with_meter<T>(board: &Board, meter: Meter, job: impl FnOnce(&Analysis) -> Result<T, Diagnostic>) -> Option<T> {
    spend(meter, meter::work_to_set_up(board)).ok()?;
    job(&Analysis::metered(&crate::check::playable(board)?, meter).ok()?).ok()
}

#[cfg(test)]
mod tests;
