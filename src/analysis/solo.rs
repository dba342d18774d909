//! One player's averages, from linear solves on the chain of legs.

use super::reduction::{Reduction, Rows};
use crate::check::{Game, Leg, Stop};
use crate::model::{Code, Diagnostic, Effect, Kind, Place, Square, limits, message};

/// The stops that a token can roll from, numbered from 0 in the game's order.
pub struct States<'a> {
    pub game: &'a Game,
    /// The one in which the token begins.
    pub start: usize,
    numbers: Vec<Option<usize>>,
}

impl<'a> States<'a> {
    pub fn new(game: &'a Game) -> Self {
        let mut numbers = vec![None; game.legs().stops().len()];
        game.stops().iter().enumerate().for_each(|(state, &stop)| numbers[stop] = Some(state));
        Self { game, start: numbers[game.start()].unwrap_or(0), numbers }
    }

    pub fn count(&self) -> usize {
        self.game.stops().len()
    }

    /// `None` for the last square.
    pub fn of(&self, stop: Stop) -> Option<usize> {
        self.numbers[stop]
    }

    pub fn square(&self, state: usize) -> Square {
        self.game.legs().square(self.game.stops()[state])
    }

    /// The legs from each state in turn.
    pub fn legs(&self) -> impl Iterator<Item = &'a [Leg]> + use<'a> {
        let game = self.game;
        game.stops().iter().map(|&stop| game.legs().from(stop))
    }

    /// The chance of going from state to state.
    fn moves(&self) -> Rows {
        let entry = |leg: &Leg| Some((self.of(leg.to)?, leg.chance));
        self.legs().map(|legs| legs.iter().filter_map(entry)).collect()
    }

    /// For each state, the average of something over its legs.
    pub fn average(&self, worth: impl Fn(&Leg) -> f64) -> Vec<f64> {
        self.legs().map(|legs| legs.iter().map(|leg| leg.chance * worth(leg)).sum()).collect()
    }
}

pub struct Solo<'a> {
    pub states: States<'a>,
    /// The mean and variance of the turns still needed from each state.
    pub means: Vec<f64>,
    pub variances: Vec<f64>,
    pub rolls_per_turn: f64,
    /// The mean times that each of the board's jumps, and then each action, is set off in a game.
    pub uses: Vec<f64>,
    /// The mean times that a token lands or comes to rest on each square.
    pub visits: Vec<f64>,
    /// The mean times that a token that has moved comes to rest on each square.
    pub rests: Vec<f64>,
    /// The multiplications that solving it took.
    pub work: u64,
}

impl<'a> Solo<'a> {
    pub fn new(game: &'a Game) -> Result<Self, Diagnostic> {
        let states = States::new(game);
        let exits = states.average(|leg| f64::from(states.of(leg.to).is_none()));
        let chain = Reduction::new(&states.moves(), &exits);

        // m(s) = Σ p (turns + m(s′))
        let mut means = states.average(|leg| leg.turns as f64);
        chain.totals(&mut means);
        let mean = means[states.start];
        if mean.is_nan() || mean > limits::MEAN_TURNS {
            return Err(endless(mean));
        }
        // v(s) = Σ p ((turns + m(s′) − m(s))² + v(s′))
        let mean_from = |stop| states.of(stop).map_or(0.0, |state| means[state]);
        let mut variances = states.average(|leg| (leg.turns as f64 + mean_from(leg.to) - mean_from(leg.from)).powi(2));
        chain.totals(&mut variances);

        let mut departures = vec![0.0; states.count()];
        departures[states.start] = 1.0;
        chain.visits(&mut departures);
        let course = game.course();
        let legs = game.legs();
        let mut rolls = 0.0;
        let mut landings = vec![0.0; course.last + 1];
        for (&stop, departures) in game.stops().iter().zip(departures) {
            legs.each_roll(stop, |ways, played| {
                let times = departures * legs.chance(ways);
                rolls += times;
                played.landed.into_iter().for_each(|on| landings[on] += times);
            });
        }
        let mut set_off = vec![0.0; course.last + 1];
        let mut visits = landings.clone();
        let mut rests = vec![0.0; course.last + 1];
        for (landed, times) in landings.into_iter().enumerate() {
            rests[course.arrival(landed).rest] += times;
            for square in course.set_off(landed) {
                set_off[square] += times;
                match course.effect(square) {
                    Effect::Carry(to) => visits[to] += times,
                    Effect::ToStart => visits[course.rules.start] += times,
                    _ => {}
                }
            }
        }
        let one_roll_a_turn = states.legs().flatten().all(|leg| leg.turns == 1) && !course.rules.counts_runs();
        Ok(Self {
            rolls_per_turn: if one_roll_a_turn { 1.0 } else { rolls / mean },
            uses: course.special_squares().map(|square| set_off[square]).collect(),
            states,
            means,
            variances,
            visits,
            rests,
            work: chain.work + 6 * chain.size() as u64,
        })
    }

    /// The mean times that a player takes a ladder, or a snake.
    pub fn uses_of(&self, kind: Kind) -> f64 {
        let jumps = self.states.game.board().jumps.iter().zip(&self.uses);
        jumps.filter(|(jump, _)| jump.kind == kind).fold(0.0, |sum, (_, uses)| sum + uses)
    }

    pub fn mean(&self) -> f64 {
        self.means[self.states.start]
    }

    pub fn variance(&self) -> f64 {
        self.variances[self.states.start]
    }
}

fn endless(mean: f64) -> Diagnostic {
    // So vast a number is shown with an exponent, and needs only its first digits.
    let turns = if mean < 1e15 { mean.round() } else { format!("{:.3e}", mean.min(1e300)).parse().unwrap_or(mean) };
    let message = message!("fault-endless", turns, limit = limits::MEAN_TURNS);
    Diagnostic::new(Code::Endless, message).at(Place::Key("snakes"))
}
