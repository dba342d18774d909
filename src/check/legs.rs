//! Everything that can happen next from each square, with exact odds.
//!
//! A *leg* is the shortest stretch of play after which the earlier rolls no longer matter: one roll, or up to three
//! when the rules count rolls in a row. So legs form a Markov chain.

use std::collections::BTreeMap;

use crate::model::{After, Board, Course, Move, Square, Throw, Turn};

/// Where a leg starts or ends. Each square is the stop of its own number. There are further stops only where a
/// `roll again` square ends a run of rolls within a turn that may yet be cancelled, and so must remember its beginning.
pub type Stop = usize;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Leg {
    pub from: Stop,
    pub to: Stop,
    /// The turns it uses up: none if the player rolls again, and more than one if some are missed.
    pub turns: usize,
    /// Its odds, out of `Legs::all_ways`.
    pub ways: u128,
    pub chance: f64,
}

#[derive(Debug, Clone)]
pub struct Legs {
    pub course: Course,
    pub all_ways: u128,
    throws: Vec<(Throw, u64)>,
    stops: Vec<Turn>,
    by_stop: Vec<Vec<Leg>>,
}

impl Legs {
    pub fn new(board: &Board) -> Self {
        let longest = if board.rules.counts_runs() { Turn::LONGEST_RUN as u32 } else { 1 };
        let mut legs = Self {
            course: Course::new(board),
            all_ways: u128::from(board.rules.outcomes()).pow(longest),
            throws: board.rules.throws(),
            stops: (0..=board.last()).map(Turn::from).collect(),
            by_stop: Vec::new(),
        };
        let mut further_stops = BTreeMap::new();
        while legs.by_stop.len() < legs.stops.len() {
            let from = legs.by_stop.len();
            let mut gathered = Vec::with_capacity(legs.throws.len());
            for (next, turns, ways) in legs.ends_from(from, |_| true) {
                let to = match next == Turn::from(next.at) {
                    true => next.at,
                    false => *further_stops.entry(next).or_insert_with(|| {
                        legs.stops.push(next);
                        legs.stops.len() - 1
                    }),
                };
                gathered.push(Leg { from, to, turns, ways, chance: legs.chance(ways) });
            }
            legs.by_stop.push(gathered);
        }
        legs
    }

    /// The legs from a stop, with only the odds of the ways that land on none of the `barred` squares.
    pub fn avoiding(&self, barred: &[bool], from: Stop) -> Vec<Leg> {
        let leg = |(next, turns, ways)| {
            let whole = self.from(from).iter().find(|leg| self.stops[leg.to] == next && leg.turns == turns)?;
            Some(Leg { ways, chance: self.chance(ways), ..*whole })
        };
        let allowed = |played: Move| played.landed.is_none_or(|on| !barred[on]);
        self.ends_from(from, allowed).into_iter().filter_map(leg).collect()
    }

    /// Where play can stand after a leg, with the turns used up and the odds, from the lowest throw up.
    fn ends_from(&self, from: Stop, allowed: impl Fn(Move) -> bool) -> Vec<(Turn, usize, u128)> {
        let mut ends: Vec<(Turn, usize, u128)> = Vec::with_capacity(self.throws.len());
        if from == self.course.last {
            return ends;
        }
        // The places in `ends`, in an order that can be searched.
        let mut sorted: Vec<usize> = Vec::with_capacity(self.throws.len());
        self.each_allowed_roll(from, allowed, |ways, played| {
            let next = played.next_turn();
            let turns = played.after.turns();
            if !next.is_in_a_run() {
                match sorted.binary_search_by_key(&(next, turns), |&place| (ends[place].0, ends[place].1)) {
                    Ok(known) => ends[sorted[known]].2 += ways,
                    Err(gap) => {
                        sorted.insert(gap, ends.len());
                        ends.push((next, turns, ways));
                    }
                }
            }
        });
        ends
    }

    /// Where play stands at each stop.
    pub fn stops(&self) -> &[Turn] {
        &self.stops
    }

    pub fn square(&self, stop: Stop) -> Square {
        self.stops[stop].at
    }

    pub fn from(&self, stop: Stop) -> &[Leg] {
        &self.by_stop[stop]
    }

    pub fn chance(&self, ways: u128) -> f64 {
        // Converting 128 bits is slow, and seldom needed.
        let float = |number: u128| u64::try_from(number).map_or_else(|_| number as f64, |small| small as f64);
        float(ways) / float(self.all_ways)
    }

    /// Visits every roll that can be part of a leg from a stop, with its odds out of `all_ways`.
    pub fn each_roll(&self, from: Stop, visit: impl FnMut(u128, Move)) {
        self.each_allowed_roll(from, |_| true, visit);
    }

    fn each_allowed_roll(&self, from: Stop, allowed: impl Fn(Move) -> bool, mut visit: impl FnMut(u128, Move)) {
        let outcomes = u128::from(self.course.rules.outcomes());
        let mut waiting = BTreeMap::new();
        let mut next = Some((self.stops[from], self.all_ways));
        while let Some((turn, ways)) = next {
            let each = ways / outcomes;
            for &(throw, times) in &self.throws {
                let played = self.course.roll(turn, throw);
                if !allowed(played) {
                    continue;
                }
                let ways = each * u128::from(times);
                visit(ways, played);
                if played.next_turn().is_in_a_run() {
                    *waiting.entry(played.next_turn()).or_insert(0) += ways;
                }
            }
            next = waiting.pop_first();
        }
    }

    /// The fewest rolls that make up a leg.
    pub fn rolls_of(&self, leg: Leg) -> Vec<(Throw, Move)> {
        let mut waiting = BTreeMap::from([(self.stops[leg.from], Vec::new())]);
        while let Some((turn, so_far)) = waiting.pop_first() {
            for &(throw, _) in &self.throws {
                let played = self.course.roll(turn, throw);
                let rolls = || [so_far.as_slice(), &[(throw, played)]].concat();
                match played.after {
                    After::RollAgain(turn) if turn.is_in_a_run() => drop(waiting.entry(turn).or_insert_with(rolls)),
                    after if played.next_turn() == self.stops[leg.to] && after.turns() == leg.turns => return rolls(),
                    _ => {}
                }
            }
        }
        Vec::new()
    }
}
