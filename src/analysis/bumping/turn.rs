//! Moves probability through one turn of the joint chain, with no matrix.
//!
//! A spread has a row for each rest of the mover, and in it a number for each way that the others can stand. A roll
//! adds a multiple of one row to another. A bump moves numbers within the row that was landed on.

use std::ops::Range;

use crate::check::{Moves, Next};

/// Rolls again are followed until their share of the whole is this small.
const NEGLIGIBLE: f64 = 1e-18;
/// Smaller chances are raised to this. Arithmetic stays quick, and what is possible stays above zero.
const TINIEST: f64 = 1e-200;

/// Plays turns for one number of tokens.
pub struct Turns<'a> {
    moves: &'a Moves,
    others: u32,
    /// The length of a row.
    row: usize,
    /// A row for each point within a turn: the mean times that the mover rolls from there.
    rolling: Vec<f64>,
    /// The part of that whose rolls again have yet to be followed. Empty if there are none.
    pending: Vec<f64>,
    moved: Vec<f64>,
    /// How the others stand, in the games in which the last turn took the mover home.
    pub left_behind: Vec<f64>,
}

pub fn add(sum: &mut [f64], weight: f64, more: &[f64]) {
    sum.iter_mut().zip(more).for_each(|(sum, more)| *sum += weight * more);
}

impl<'a> Turns<'a> {
    pub fn new(moves: &'a Moves, tokens: usize) -> Self {
        let others = tokens as u32 - 1;
        let row = moves.rests.len().pow(others);
        let rolls_again = moves.turns.iter().flat_map(|spot| &spot.next).any(|(next, _)| matches!(next, Next::Roll(_)));
        Self {
            moves,
            others,
            row,
            rolling: vec![0.0; moves.turns.len() * row],
            pending: vec![0.0; if rolls_again { moves.turns.len() * row } else { 0 }],
            moved: vec![0.0; moves.rests.len() * row],
            left_behind: vec![0.0; row],
        }
    }

    /// Plays a turn, and passes the die on. Gives the multiplications, and stops short once they are over `most`.
    pub fn play(&mut self, spread: &mut [f64], most: u64) -> u64 {
        let (Moves { rests, turns, .. }, row) = (self.moves, self.row);
        [&mut self.rolling, &mut self.moved, &mut self.left_behind].into_iter().for_each(|sums| sums.fill(0.0));
        for (rest, chances) in rests.iter().zip(spread.chunks(row)) {
            match rest.next[0].0 {
                Next::Roll(to) => self.rolling[to * row..][..row].copy_from_slice(chances),
                Next::Rest(to) => self.moved[to * row..][..row].copy_from_slice(chances),
                Next::Home => {}
            }
        }
        let mut rows = 4 * rests.len() as u64;
        if !self.pending.is_empty() {
            rows += self.roll_again(NEGLIGIBLE * spread.iter().sum::<f64>(), most / row as u64);
        }
        for (spot, chances) in turns.iter().zip(self.rolling.chunks(row)) {
            for &(next, chance) in &spot.next {
                match next {
                    Next::Rest(to) => add(&mut self.moved[to * row..][..row], chance, chances),
                    Next::Home => add(&mut self.left_behind, chance, chances),
                    Next::Roll(_) => {}
                }
            }
            rows += spot.next.len() as u64;
        }
        for (rest, chances) in rests.iter().zip(self.moved.chunks_mut(row)) {
            bump(chances, &rest.bumps, rests.len(), self.others);
        }
        for (others, movers) in spread.chunks_mut(rests.len()).enumerate() {
            for (chance, &moved) in movers.iter_mut().zip(self.moved[others..].iter().step_by(row)) {
                *chance = if moved > 0.0 && moved < TINIEST { TINIEST } else { moved };
            }
        }
        // A short row costs more than its numbers.
        rows * (row as u64 + 4)
    }

    /// Adds to `rolling` the rolls that follow others within the turn. Gives the rows that it went through.
    fn roll_again(&mut self, negligible: f64, most_rows: u64) -> u64 {
        let (Moves { rests, turns, .. }, row) = (self.moves, self.row);
        std::mem::swap(&mut self.rolling, &mut self.pending);
        let mut is_due = vec![true; turns.len()];
        let mut chances = vec![0.0; row];
        let mut rows = 0;
        let mut is_first_sweep = true;
        // One sweep follows every roll that leads forward. Those that lead back wait for the next.
        while is_due.contains(&true) && rows <= most_rows {
            for (index, spot) in turns.iter().enumerate() {
                if !std::mem::take(&mut is_due[index]) {
                    continue;
                }
                let pending = &mut self.pending[index * row..][..row];
                chances.copy_from_slice(pending);
                pending.fill(0.0);
                rows += 3;
                if !is_first_sweep && chances.iter().sum::<f64>() <= negligible {
                    continue;
                }
                bump(&mut chances, &spot.bumps, rests.len(), self.others);
                add(&mut self.rolling[index * row..][..row], 1.0, &chances);
                for &(next, chance) in &spot.next {
                    let Next::Roll(to) = next else { continue };
                    add(&mut self.pending[to * row..][..row], chance, &chances);
                    is_due[to] = true;
                    rows += 1;
                }
            }
            is_first_sweep = false;
        }
        rows
    }
}

/// Sends whichever of the others is on one of these rests to rest 0, the start.
fn bump(chances: &mut [f64], bumped: &Range<usize>, rests: usize, others: u32) {
    for worth in (0..others).map(|digit| rests.pow(digit)) {
        for block in chances.chunks_mut(worth * rests) {
            for from in bumped.clone().map(|rest| rest * worth) {
                (0..worth).for_each(|place| block[place] += std::mem::take(&mut block[from + place]));
            }
        }
    }
}
