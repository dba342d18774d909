//! Everything that can happen next from each square, with exact odds.
//!
//! A *leg* is the shortest stretch of play after which the past no longer matters: one roll, or a whole
//! turn when the rules count rolls in a row. So legs form a Markov chain on the squares alone.

use std::collections::BTreeMap;

use crate::model::{After, Board, Course, Move, Square, Throw, Turn};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Leg {
    pub from: Square,
    pub to: Square,
    /// The turns it uses up: none if the player rolls again, two if the next is missed.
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
    by_square: Vec<Vec<Leg>>,
}

impl Legs {
    pub fn new(board: &Board) -> Self {
        let longest = if board.rules.counts_streaks() { 3 } else { 1 };
        let all_ways = u128::from(board.rules.outcomes()).pow(longest);
        let mut legs =
            Self { course: Course::new(board), all_ways, throws: board.rules.throws(), by_square: Vec::new() };
        let mut tally = vec![[0u128; 3]; board.last() + 1];
        legs.by_square = (0..board.last()).map(|from| legs.gather(from, &mut tally)).collect();
        legs
    }

    /// `tally` is all zeros before and after.
    fn gather(&self, from: Square, tally: &mut [[u128; 3]]) -> Vec<Leg> {
        let mut legs = Vec::with_capacity(self.throws.len());
        self.each_roll(from, |ways, played| {
            if ends_leg(played) {
                let (to, turns) = (played.to, played.after.turns());
                if tally[to][turns] == 0 {
                    legs.push(Leg { from, to, turns, ways: 0, chance: 0.0 });
                }
                tally[to][turns] += ways;
            }
        });
        for leg in &mut legs {
            leg.ways = std::mem::take(&mut tally[leg.to][leg.turns]);
            leg.chance = self.chance(leg.ways);
        }
        legs
    }

    pub fn from(&self, square: Square) -> &[Leg] {
        self.by_square.get(square).map_or(&[], Vec::as_slice)
    }

    pub fn chance(&self, ways: u128) -> f64 {
        // Converting 128 bits is slow, and seldom needed.
        let float = |number: u128| u64::try_from(number).map_or_else(|_| number as f64, |small| small as f64);
        float(ways) / float(self.all_ways)
    }

    /// Visits every roll that can be part of a leg from a square, with its odds out of `all_ways`.
    pub fn each_roll(&self, from: Square, mut visit: impl FnMut(u128, Move)) {
        let outcomes = u128::from(self.course.rules.outcomes());
        let mut waiting = BTreeMap::new();
        let mut next = Some((Turn::from(from), self.all_ways));
        while let Some((turn, ways)) = next {
            let each = ways / outcomes;
            for &(throw, times) in &self.throws {
                let (played, ways) = (self.course.roll(turn, throw), each * u128::from(times));
                visit(ways, played);
                if let (After::RollAgain(turn), false) = (played.after, ends_leg(played)) {
                    *waiting.entry(turn).or_insert(0) += ways;
                }
            }
            next = waiting.pop_first();
        }
    }

    /// The fewest rolls that make up a leg.
    pub fn rolls_of(&self, leg: Leg) -> Vec<(Throw, Move)> {
        let mut waiting = BTreeMap::from([(Turn::from(leg.from), Vec::new())]);
        while let Some((turn, so_far)) = waiting.pop_first() {
            for &(throw, _) in &self.throws {
                let played = self.course.roll(turn, throw);
                let rolls = || [so_far.as_slice(), &[(throw, played)]].concat();
                match played.after {
                    After::RollAgain(turn) if !ends_leg(played) => drop(waiting.entry(turn).or_insert_with(rolls)),
                    after if (played.to, after.turns()) == (leg.to, leg.turns) => return rolls(),
                    _ => {}
                }
            }
        }
        Vec::new()
    }
}

fn ends_leg(played: Move) -> bool {
    !matches!(played.after, After::RollAgain(turn) if !turn.is_fresh())
}
