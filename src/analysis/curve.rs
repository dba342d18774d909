//! The chance that one player is still playing after each turn.
//!
//! The chain is stepped until the tail is geometric, or too small to matter. From there on the curve is a
//! formula, so a rare, deep trap costs no more time than an ordinary board.

use super::meter::{Meter, spend, too_drawn_out};
use super::solo::Solo;
use super::stepper::Stepper;
use crate::model::Diagnostic;

/// The multiplications after which a curve that has not settled is given up.
const MOST_WORK: u64 = 12_000_000_000;
const MOST_TURNS: usize = 4_000_000;

#[derive(Debug)]
pub struct Curve {
    /// S(t) = P(T > t), from t = 0.
    still: Vec<f64>,
    /// P(T = t), from t = 0.
    ends: Vec<f64>,
    /// ln λ, where S(t + 1) = λ S(t) past the stepped turns.
    decay: f64,
    /// E[R] and E[R²], exactly, for the turns R that are left to a player who is past the stepped turns.
    pub rest: (f64, f64),
    pub mean: f64,
    pub variance: f64,
    pub min: u64,
    /// The longest game, if there is one.
    pub max: Option<u64>,
}

impl Curve {
    pub fn new(solo: &Solo, stepper: &mut Stepper, min: u64, meter: Meter) -> Result<Self, Diagnostic> {
        let mut spread = stepper.certainly_on(solo.states.start);
        let mut still = vec![1.0];
        let mut ends = vec![0.0];
        let mut rest = (1.0, 1.0);
        let mut hazard = 1.0;
        for turn in 1.. {
            let home = stepper.forward(&mut spread);
            let before = still[turn - 1];
            let left = spread.total();
            // Adding up what is left is accurate late on, and taking away what ended is exact early on.
            still.push(if left > 0.5 { before - home } else { left });
            ends.push(home);
            if left == 0.0 {
                (rest, hazard) = ((1.0, 1.0), 1.0);
                break;
            }
            if turn % 8 != 0 {
                continue;
            }
            spend(meter, 8 * (2 * stepper.cost() as u64 + 20))?;
            rest = stepper.situations().zip(spread.iter()).fold((0.0, 0.0), |(first, second), (wait, chance)| {
                let state = wait.state;
                let share = chance / left;
                let mean = solo.means[state] + wait.turns as f64;
                (first + share * mean, second + share * (solo.variances[state] + mean * mean))
            });
            hazard = (1.0 / rest.0).min(1.0);
            // A geometric tail with hazard h has E[R] = 1/h and E[R²] = (2 − h)/h².
            let off = (home / before / hazard - 1.0).abs().max((rest.1 * hazard * hazard / (2.0 - hazard) - 1.0).abs());
            if left < 1e-13 || (off < 1e-10 && off * left < 1e-13) {
                break;
            }
            if turn > MOST_TURNS || turn as u64 * stepper.cost() as u64 > MOST_WORK {
                return Err(too_drawn_out());
            }
        }
        let max = (still.last() == Some(&0.0)).then_some(still.len() as u64 - 1);
        let (mean, variance) = (solo.mean(), solo.variance());
        let mut curve = Self { still, ends, decay: libm::log1p(-hazard), rest, mean, variance, min, max };
        // The series for the last of 40 players needs a small tail to start from.
        while curve.still_playing(curve.stepped()) > 0.02 {
            let next = curve.stepped() + 1;
            let still = curve.still_playing(next);
            let ends = curve.ends(next);
            curve.still.push(still);
            curve.ends.push(ends);
        }
        Ok(curve)
    }

    /// Any length, from the chance of each value, the chance `left` of a greater one, and the share of what is left
    /// that ends at each step from there.
    pub fn tabled(ends: Vec<f64>, left: f64, hazard: f64) -> Self {
        let last = ends.len() - 1;
        let min = ends.iter().position(|&chance| chance > 0.0).unwrap_or(last + 1);
        let mut still = vec![1.0; ends.len()];
        let mut longer = left;
        for length in (min..=last).rev() {
            still[length] = longer.min(1.0);
            longer += ends[length];
        }
        let rest = (1.0 / hazard, (2.0 - hazard) / (hazard * hazard));
        let total =
            |of: &dyn Fn(f64) -> f64| (0..).zip(&ends).map(|(t, chance)| chance * of(f64::from(t))).sum::<f64>();
        let mean = total(&|length| length) + left * (last as f64 + rest.0);
        let off = last as f64 - mean;
        let variance =
            total(&|length| (length - mean) * (length - mean)) + left * (off * off + 2.0 * off * rest.0 + rest.1);
        let max = ends.iter().rposition(|&chance| chance > 0.0).filter(|_| left == 0.0).map(|length| length as u64);
        Self { still, ends, decay: libm::log1p(-hazard), rest, mean, variance, min: min as u64, max }
    }

    /// Any length, from its least value and the chance that it is greater than each.
    pub fn following(min: u64, still: impl Fn(u64) -> f64) -> Self {
        let (mut ends, mut left, mut hazard) = (vec![0.0], 1.0, 1.0);
        while (left > 1e-16 && ends.len() < MOST_TURNS) || ends.len() as u64 <= min {
            let after = still(ends.len() as u64).min(left);
            ends.push(left - after);
            hazard = if after < left { 1.0 - after / left } else { hazard };
            left = after;
        }
        Self { min, ..Self::tabled(ends, left, hazard) }
    }

    /// The last turn before the formula takes over.
    pub fn stepped(&self) -> u64 {
        self.still.len() as u64 - 1
    }

    /// P(T > turn).
    pub fn still_playing(&self, turn: u64) -> f64 {
        let stepped = self.stepped();
        if turn <= stepped {
            self.still[turn as usize]
        } else {
            self.still[stepped as usize] * self.kept(turn - stepped)
        }
    }

    /// P(T = turn).
    pub fn ends(&self, turn: u64) -> f64 {
        if turn <= self.stepped() { self.ends[turn as usize] } else { self.still_playing(turn - 1) * self.lost(1) }
    }

    /// λ^turns, for at least one turn.
    pub fn kept(&self, turns: u64) -> f64 {
        libm::exp(self.decay * turns as f64)
    }

    /// 1 − λ^turns, accurate when λ is near 1.
    pub fn lost(&self, turns: u64) -> f64 {
        -libm::expm1(self.decay * turns as f64)
    }
}
