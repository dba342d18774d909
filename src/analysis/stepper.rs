//! Moves probability through the chain a whole turn at a time.

use super::reduction::{Reduction, Rows, dot};
use super::solo::States;
use crate::check::Leg;

/// A number for each situation between turns: a chance of being there, or a value of being there.
#[derive(Debug, Clone)]
pub struct Spread {
    /// For each state, with a turn to play.
    pub ready: Vec<f64>,
    /// For each state, with a turn to miss. Empty on a board where none can be missed.
    pub waiting: Vec<f64>,
}

impl Spread {
    /// Each state and its number, with the turns it must first sit out.
    pub fn iter(&self) -> impl Iterator<Item = (usize, f64, f64)> {
        let part = |values, wait| <[f64]>::iter(values).enumerate().map(move |(state, &value)| (state, value, wait));
        part(&self.ready, 0.0).chain(part(&self.waiting, 1.0))
    }

    pub fn total(&self) -> f64 {
        self.ready.iter().chain(&self.waiting).sum()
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
    misses: Links,
    home: Vec<(usize, f64)>,
    scratch: Vec<f64>,
}

impl Stepper {
    pub fn new(states: &States) -> Self {
        let again = states.moves(|leg| leg.turns == 0);
        let stops = states.average(|leg| f64::from(leg.turns > 0));
        let home = states.average(|leg| f64::from(states.of(leg.to).is_none()));
        let links = |turns| Links::new(states.moves(|leg: &Leg| leg.turns == turns), states.count());
        Self {
            rolls_again: (again.size() > 0).then(|| Reduction::new(&again, &stops)),
            ends: links(1),
            misses: links(2),
            home: home.into_iter().enumerate().filter(|&(_, chance)| chance > 0.0).collect(),
            scratch: vec![0.0; states.count()],
        }
    }

    /// The multiplications in one turn.
    pub fn cost(&self) -> usize {
        self.rolls_again.as_ref().map_or(0, Reduction::size) + self.ends.out.size() + 2 * self.scratch.len()
    }

    pub fn filled(&self, value: f64) -> Spread {
        let waiting = if self.misses.out.size() > 0 { self.scratch.len() } else { 0 };
        Spread { ready: vec![value; self.scratch.len()], waiting: vec![value; waiting] }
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
        for ((ready, waiting), into) in spread.ready.iter_mut().zip(&mut spread.waiting).zip(self.misses.into.iter()) {
            *ready += std::mem::replace(waiting, dot(into, rolling));
        }
        dot(&self.home, rolling)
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
            values.waiting.copy_from_slice(&values.ready);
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
