//! Homes in on a target mean. Small moves of jumps nearly add up, and what is left over is nearly all in their pairs.
//! So weighing some hundred moves and their pairs foretells millions of sets of four, and only the nearest are weighed.

use super::anneal::{Annealer, Change, Heat};
use super::options::Goal;
use super::work::Work;
use crate::model::{Jump, Progress};

/// A mean this near its target is right to six decimals, which ends the search.
pub const NEAR_ENOUGH: f64 = 5e-7;
/// The share of a run that goes on cooling, before it homes in.
const COOLING: f64 = 0.1;
/// The squares by which a small move may slide a jump along the path, and change its length.
const SLIDE: isize = 12;
const STRETCH: isize = 2;
/// In each round.
const MOST_MOVES: usize = 120;
const MOST_SETS: usize = 1_500;

/// What moves add to the mean, alone and in pairs.
struct Gains {
    /// `None` moves nothing, so that a set may have fewer than four.
    moves: Vec<Option<Change>>,
    alone: Vec<f64>,
    /// For each move and each earlier one, what the pair adds beyond that. It is infinite if they cannot go together.
    together: Vec<Vec<f64>>,
}

impl Annealer<'_> {
    /// As `cool`, but for a target mean most of the work goes on homing in.
    pub fn run(&mut self, jumps: Vec<Jump>, heat: Heat, work: Work, progress: &Progress) -> (f64, Vec<Jump>) {
        let Goal::Target(target) = self.search.options.goal else { return self.cool(jumps, heat, work, progress) };
        let (guide, jumps) = self.cool(jumps, heat, work * COOLING, progress);
        self.home_in(jumps.clone(), target, work * (1.0 - COOLING), progress);
        (guide, jumps)
    }

    fn home_in(&mut self, mut jumps: Vec<Jump>, target: f64, work: Work, progress: &Progress) {
        let began = self.judge.work();
        let goes_on = |annealer: &Self| {
            let is_near = annealer.podium.best().is_some_and(|(error, _)| *error < NEAR_ENOUGH);
            !is_near && !annealer.judge.work().has_used(work, began) && !progress.is_cancelled()
        };
        let mut trial = jumps.clone();
        // Those of the layouts that it has been to. Going back to one would only repeat its round.
        let mut errors = Vec::new();
        while goes_on(self) {
            self.lay_out(&jumps);
            let base = self.judge.score(&jumps, f64::INFINITY).mean;
            errors.push((base - target).abs());
            let gains = self.gains(&jumps, base);
            let mut best = (f64::INFINITY, Vec::new());
            for set in gains.nearest_sets(target - base) {
                if !goes_on(self) {
                    return;
                }
                self.judge.changes += 1.0;
                let changes = Vec::from_iter(set.into_iter().filter_map(|index| gains.moves[index]));
                let rank = self.weigh(&jumps, &changes, &mut trial, f64::INFINITY).rank;
                // Moving on, even to a worse layout, gives the next round new moves.
                if rank < best.0 && errors.iter().all(|error| (rank - error).abs() > 1e-11) {
                    best = (rank, changes);
                }
            }
            if best.1.is_empty() {
                return;
            }
            best.1.into_iter().for_each(|(index, jump)| jumps[index] = jump);
        }
    }

    fn small_moves(&self, jumps: &[Jump]) -> Vec<Change> {
        let placement = &self.search.placement;
        let shifts =
            || (-SLIDE..=SLIDE).flat_map(|slide| (-STRETCH..=STRETCH).map(move |stretch| (slide, slide + stretch)));
        let moves_of = |(index, &old): (usize, &Jump)| {
            let shifted = move |(from, to)| {
                Some(Jump { from: old.from.checked_add_signed(from)?, to: old.to.checked_add_signed(to)?, ..old })
            };
            shifts().filter_map(shifted).filter(move |&new| new != old).map(move |new| (index, new))
        };
        let is_allowed = |&(index, new): &Change| {
            let mut others = jumps.iter().enumerate().filter(|&(other, _)| other != index);
            placement.of(new.kind).has(new) && !others.any(|(_, &other)| placement.clash(new, other))
        };
        jumps.iter().enumerate().skip(self.search.kept.jumps.len()).flat_map(moves_of).filter(is_allowed).collect()
    }

    /// For the small moves that change the mean least.
    fn gains(&mut self, jumps: &[Jump], base: f64) -> Gains {
        let placement = &self.search.placement;
        let small_moves = self.small_moves(jumps);
        let mut trial = jumps.to_vec();
        let mut gain_of = |changes: &[Change]| {
            self.judge.changes += 1.0;
            self.weigh(jumps, changes, &mut trial, f64::INFINITY).mean - base
        };
        let mut gentlest = Vec::from_iter(small_moves.into_iter().map(|change| (Some(change), gain_of(&[change]))));
        gentlest.extend([(None, 0.0); 3]);
        gentlest.sort_by(|a, b| a.1.abs().total_cmp(&b.1.abs()));
        gentlest.truncate(MOST_MOVES);
        let mut beyond =
            |(one, its_gain): (Option<Change>, f64), (other, other_gain): (Option<Change>, f64)| match one.zip(other) {
                None => 0.0,
                Some((one, other)) if one.0 == other.0 || placement.clash(one.1, other.1) => f64::INFINITY,
                Some((one, other)) => gain_of(&[one, other]) - its_gain - other_gain,
            };
        let with_earlier = |(index, &one)| gentlest[..index].iter().map(|&other| beyond(one, other)).collect();
        let together = gentlest.iter().enumerate().map(with_earlier).collect();
        let (moves, alone) = gentlest.into_iter().unzip();
        Gains { moves, alone, together }
    }
}

impl Gains {
    /// The sets of four moves that are foretold to add most nearly what is wanted, nearest first.
    fn nearest_sets(&self, wanted: f64) -> Vec<[usize; 4]> {
        // With some moves chosen, each earlier one adds what it does alone and with each of those.
        let with = |gains: &[f64], chosen: usize| -> Vec<f64> {
            gains.iter().zip(&self.together[chosen]).map(|(gain, more)| gain + more).collect()
        };
        let keep_nearest = |sets: &mut Vec<(f64, [usize; 4])>| {
            sets.sort_by(|a, b| a.0.total_cmp(&b.0));
            sets.truncate(MOST_SETS);
        };
        let mut sets = Vec::new();
        let mut bar = f64::INFINITY;
        for (first, first_gain) in self.alone.iter().enumerate() {
            let after_first = with(&self.alone, first);
            for (second, second_gain) in after_first.iter().enumerate().filter(|(_, gain)| gain.is_finite()) {
                let after_second = with(&after_first, second);
                for (third, third_gain) in after_second.iter().enumerate().filter(|(_, gain)| gain.is_finite()) {
                    let left = wanted - first_gain - second_gain - third_gain;
                    let fourths = after_second.iter().zip(&self.together[third]);
                    let misses = fourths.map(|(gain, more)| (gain + more - left).abs());
                    // Few are near, and a count compiles to vector instructions.
                    if misses.clone().filter(|&miss| miss < bar).count() > 0 {
                        let near = misses.enumerate().filter(|&(_, miss)| miss < bar);
                        sets.extend(near.map(|(fourth, miss)| (miss, [first, second, third, fourth])));
                    }
                }
                if sets.len() > 2 * MOST_SETS {
                    keep_nearest(&mut sets);
                    bar = sets[MOST_SETS - 1].0;
                }
            }
        }
        keep_nearest(&mut sets);
        sets.into_iter().map(|(_, set)| set).collect()
    }
}
