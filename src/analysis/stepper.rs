//! Moves probability through the chain a whole turn at a time.

use super::reduction::{Reduction, Rows, dot};
use super::solo::States;
use crate::check::Leg;
use crate::model::Effect;

/// A number for each situation between turns: a chance of being there, or a value of being there.
#[derive(Debug, Clone)]
pub struct Spread {
    /// For each state, with a turn to play.
    pub ready: Vec<f64>,
    /// For each of the stepper's `waits`.
    pub waiting: Vec<f64>,
}

/// A token that must sit out some turns before it rolls from a state.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Wait {
    pub state: usize,
    pub turns: usize,
}

impl Spread {
    pub fn iter(&self) -> impl Iterator<Item = f64> {
        self.ready.iter().chain(&self.waiting).copied()
    }

    pub fn total(&self) -> f64 {
        self.iter().sum()
    }
}

/// Legs in both directions, so that either way of stepping only gathers.
struct Links {
    out: Rows,
    into: Rows,
}

impl Links {
    fn new(out: Rows, states: usize) -> Self {
        let mut into = vec![Vec::new(); states];
        for (from, row) in out.iter().enumerate() {
            row.iter().for_each(|&(to, chance)| into[to].push((from, chance)));
        }
        Self { out, into: into.into_iter().collect() }
    }
}

pub struct Stepper {
    /// Plays out any number of rolls again within the turn.
    rolls_again: Option<Reduction>,
    ends: Links,
    /// From states to waits.
    misses: Links,
    /// In rising order, so that each follows the one that it turns into.
    waits: Vec<Wait>,
    home: Vec<(usize, f64)>,
    scratch: Vec<f64>,
}

impl Stepper {
    pub fn new(states: &States) -> Self {
        Self::by_legs(states, &states.legs().collect::<Vec<_>>())
    }

    /// With some of each state's legs, or of their odds, left out. A token that would take those is lost.
    pub fn by_legs(states: &States, legs: &[&[Leg]]) -> Self {
        Self::scaled(states, legs, 1.0)
    }

    /// Where only a share of all rolls are the token's. After any other it is lost.
    pub fn sharing_the_die(states: &States, share: f64) -> Self {
        Self::scaled(states, &states.legs().collect::<Vec<_>>(), share)
    }

    fn scaled(states: &States, legs: &[&[Leg]], share: f64) -> Self {
        let moves = |turns: usize| -> Rows {
            let entry = |leg: &Leg| Some((states.of(leg.to).filter(|_| leg.turns == turns)?, share * leg.chance));
            legs.iter().map(|legs| legs.iter().filter_map(entry)).collect()
        };
        let all = states.game.legs();
        let again = moves(0);
        let ways_again = |legs: &[Leg]| legs.iter().filter(|leg| leg.turns == 0).map(|leg| leg.ways).sum::<u128>();
        let stops: Vec<f64> =
            legs.iter().map(|legs| (1.0 - share) + share * all.chance(all.all_ways - ways_again(legs))).collect();
        let gets_home =
            |legs: &&[Leg]| legs.iter().filter(|leg| leg.to == all.course.last).map(|leg| share * leg.chance).sum();
        let home: Vec<f64> = legs.iter().map(gets_home).collect();
        let waits_on = |(state, &stop): (usize, &usize)| {
            let is_square = stop <= states.game.course().last;
            let most = match states.game.course().effect(states.square(state)) {
                Effect::Miss(turns) if is_square => usize::from(turns),
                _ => 0,
            };
            (1..=most).map(move |turns| Wait { state, turns })
        };
        let waits: Vec<Wait> = states.game.stops().iter().enumerate().flat_map(waits_on).collect();
        let miss = |leg: &Leg| {
            let wait = Wait { state: states.of(leg.to)?, turns: leg.turns.checked_sub(1)? };
            Some((waits.binary_search(&wait).ok()?, share * leg.chance))
        };
        Self {
            rolls_again: (again.size() > 0).then(|| Reduction::new(&again, &stops)),
            ends: Links::new(moves(1), states.count()),
            misses: Links::new(legs.iter().map(|legs| legs.iter().filter_map(miss)).collect(), waits.len()),
            waits,
            home: home.into_iter().enumerate().filter(|&(_, chance)| chance > 0.0).collect(),
            scratch: vec![0.0; states.count()],
        }
    }

    /// The multiplications in one turn.
    pub fn cost(&self) -> usize {
        self.rolls_again.as_ref().map_or(0, Reduction::size) + self.ends.out.size() + 2 * self.scratch.len()
    }

    /// What each number of a spread stands for. A token that is ready waits no turns.
    pub fn situations(&self) -> impl Iterator<Item = Wait> {
        (0..self.scratch.len()).map(|state| Wait { state, turns: 0 }).chain(self.waits.iter().copied())
    }

    pub fn filled(&self, value: f64) -> Spread {
        Spread { ready: vec![value; self.scratch.len()], waiting: vec![value; self.waits.len()] }
    }

    pub fn certainly_on(&self, state: usize) -> Spread {
        let mut spread = self.filled(0.0);
        spread.ready[state] = 1.0;
        spread
    }

    /// Plays a turn: v ← v P. Gives the chance of getting home on it.
    pub fn forward(&mut self, spread: &mut Spread) -> f64 {
        let rolling = &mut self.scratch;
        std::mem::swap(rolling, &mut spread.ready);
        if let Some(again) = &self.rolls_again {
            again.visits(rolling);
        }
        for (ready, into) in spread.ready.iter_mut().zip(self.ends.into.iter()) {
            *ready = flushed(dot(into, rolling));
        }
        for (index, (wait, into)) in self.waits.iter().zip(self.misses.into.iter()).enumerate() {
            let sat_out = std::mem::replace(&mut spread.waiting[index], dot(into, rolling));
            *(if wait.turns == 1 { &mut spread.ready[wait.state] } else { &mut spread.waiting[index - 1] }) += sat_out;
        }
        dot(&self.home, rolling)
    }

    /// For the turn that was last played forward, the mean times that the token rolled from each state.
    pub fn rolls(&self) -> &[f64] {
        &self.scratch
    }

    /// Takes values back by a turn, with home worth nothing: u ← P u.
    pub fn backward(&mut self, values: &mut Spread) {
        let before = &mut self.scratch;
        for (value, out) in before.iter_mut().zip(self.ends.out.iter()) {
            *value = flushed(dot(out, &values.ready));
        }
        if !values.waiting.is_empty() {
            for (value, out) in before.iter_mut().zip(self.misses.out.iter()) {
                *value += dot(out, &values.waiting);
            }
            for (index, wait) in self.waits.iter().enumerate().rev() {
                values.waiting[index] =
                    if wait.turns == 1 { values.ready[wait.state] } else { values.waiting[index - 1] };
            }
        }
        if let Some(again) = &self.rolls_again {
            again.totals(before);
        }
        std::mem::swap(before, &mut values.ready);
    }
}

/// Arithmetic on the tiniest floats is many times slower, and they no longer matter.
fn flushed(chance: f64) -> f64 {
    if chance < 1e-250 { 0.0 } else { chance }
}
