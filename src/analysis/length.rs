//! The length of a game, as a statrs distribution. Players are independent, so with S(t) the chance that
//! one of k players is still going after t turns:
//!
//! - P(rounds to win > r) = S(r)^k
//! - P(turns to win > r k + j) = S(r + 1)^j S(r)^(k − j)
//! - P(rounds to last > r) = 1 − (1 − S(r))^k
//! - turns to last is the sum of k solo games.
//!
//! Outside a plain race none of that holds, and each length has a curve of its own.

use std::sync::Arc;

use serde::Serialize;
use statrs::distribution::{Discrete, DiscreteCDF};
use statrs::statistics::{Distribution, Max, Min, Mode};

use super::curve::Curve;
use super::meter::Meter;
use super::sum;
use crate::model::Diagnostic;

/// Probabilities this close count as equal.
pub const TIE: f64 = 1e-12;

#[derive(Debug, Clone)]
pub struct Length {
    curve: Arc<Curve>,
    players: u64,
    counts: Counts,
}

#[derive(Debug, Clone)]
enum Counts {
    RoundsToWin,
    TurnsToWin,
    RoundsToLast,
    /// P(length = t) and P(length ≤ t), as far as they were asked for. Past that, `cdf` is a lower bound.
    TurnsToLast(Arc<[(f64, f64)]>),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Summary {
    pub mean: f64,
    pub sd: f64,
    pub min: u64,
    pub mode: u64,
    pub median: u64,
    pub p90: u64,
    pub p99: u64,
}

/// The same on every platform, unlike `powi`.
pub fn power(base: f64, exponent: u64) -> f64 {
    (0..u64::BITS - exponent.leading_zeros())
        .rev()
        .fold(1.0, |result, bit| result * result * if exponent >> bit & 1 == 1 { base } else { 1.0 })
}

/// The chance that nobody is home after so many turns round the table, given one player's after each of their own.
pub fn still_racing(still: impl Fn(u64) -> f64, players: u64, turns: u64) -> f64 {
    let (rounds, ahead) = (turns / players, turns % players);
    power(still(rounds + 1), ahead) * power(still(rounds), players - ahead)
}

fn entry<T>(table: &[T], length: u64) -> Option<&T> {
    table.get(usize::try_from(length).ok()?)
}

impl Length {
    fn new(curve: &Arc<Curve>, players: usize, counts: Counts) -> Self {
        let counts = if players == 1 { Counts::RoundsToWin } else { counts };
        Self { curve: curve.clone(), players: players as u64, counts }
    }

    /// The length that a curve describes by itself.
    pub(super) fn of(curve: Curve) -> Self {
        Self::new(&Arc::new(curve), 1, Counts::RoundsToWin)
    }

    pub(super) fn rounds_to_win(curve: &Arc<Curve>, players: usize) -> Self {
        Self::new(curve, players, Counts::RoundsToWin)
    }

    pub(super) fn turns_to_win(curve: &Arc<Curve>, players: usize) -> Self {
        Self::new(curve, players, Counts::TurnsToWin)
    }

    pub(super) fn rounds_to_last(curve: &Arc<Curve>, players: usize) -> Self {
        Self::new(curve, players, Counts::RoundsToLast)
    }

    /// Known at least as far as its 99th percentile, and as `wanted` turns.
    pub(super) fn turns_to_last(
        curve: &Arc<Curve>,
        players: usize,
        wanted: u64,
        meter: Meter,
    ) -> Result<Self, Diagnostic> {
        let chances = if players == 1 { Vec::new() } else { sum::chances(curve, players, wanted, meter)? };
        let running = chances.into_iter().scan(0.0, |so_far: &mut f64, chance| {
            *so_far += chance;
            Some((chance, so_far.min(1.0)))
        });
        Ok(Self::new(curve, players, Counts::TurnsToLast(running.collect())))
    }

    pub fn summary(&self) -> Summary {
        let (mean, variance) = self.moments();
        let [median, p90, p99] = [0.5, 0.9, 0.99].map(|share| self.inverse_cdf(share));
        Summary { mean, sd: variance.sqrt(), min: self.least(), mode: self.mode(), median, p90, p99 }
    }

    fn least(&self) -> u64 {
        self.when_all_take(self.curve.min)
    }

    /// The length of a game in which every player needs the same number of turns.
    fn when_all_take(&self, turns: u64) -> u64 {
        match self.counts {
            Counts::RoundsToWin | Counts::RoundsToLast => turns,
            Counts::TurnsToWin => (turns - 1) * self.players + 1,
            Counts::TurnsToLast(_) => turns * self.players,
        }
    }

    /// The length at which the curve's formula takes over.
    fn stepped(&self) -> u64 {
        self.curve.stepped() * if matches!(self.counts, Counts::TurnsToWin) { self.players } else { 1 }
    }

    fn moments(&self) -> (f64, f64) {
        let curve = &self.curve;
        let players = self.players as f64;
        if self.players == 1 || matches!(self.counts, Counts::TurnsToLast(_)) {
            return (curve.mean * players, curve.variance * players);
        }
        // Measured from the least length, as X: E[X] = Σ P(X > x), and E[X²] = Σ (2x + 1) P(X > x).
        let (least, (mut first, mut second)) = (self.least(), (0.0, 0.0));
        let end = self.stepped().max(least);
        for length in least..end {
            let longer = self.sf(length);
            first += longer;
            second += (2 * (length - least) + 1) as f64 * longer;
            // The first of several players is home long before the curve of one runs out.
            if longer * self.players as f64 * (curve.rest.1 + (end * end) as f64) < 1e-13 * first
                && !matches!(self.counts, Counts::RoundsToLast)
            {
                break;
            }
        }
        // Each piece of the tail starts with a chance, which shrinks by λ^rate every `stride` lengths.
        let mut add_tail = |from: u64, chance: f64, rate: u64, stride: u64| {
            let (kept, lost) = (curve.kept(rate), curve.lost(rate));
            first += chance / lost;
            second += chance / lost * ((2 * (from - least) + 1) as f64 + 2.0 * stride as f64 * kept / lost);
        };
        match self.counts {
            Counts::TurnsToWin => {
                (end..end + self.players).for_each(|from| add_tail(from, self.sf(from), self.players, self.players))
            }
            Counts::RoundsToLast => {
                // 1 − (1 − S)^k = k S − C(k, 2) S² + …, and the sums over k S are known exactly.
                let still = curve.still_playing(end);
                let mut term = players * still;
                for order in 2..=self.players {
                    term *= -still * (self.players - order + 1) as f64 / order as f64;
                    add_tail(end, term, order, 1);
                }
                first += players * still * curve.rest.0;
                second += players * still * (curve.rest.1 + 2.0 * (end - least) as f64 * curve.rest.0);
            }
            _ => add_tail(end, self.sf(end), self.players, 1),
        }
        (least as f64 + first, (second - first * first).max(0.0))
    }

    /// For `turns_to_win`: each seat's chance of making the winning move.
    pub(super) fn chance_by_seat(&self) -> Vec<f64> {
        let mut seats = vec![0.0; self.players as usize];
        for round in self.curve.min..=self.curve.stepped() + 1 {
            let repeats = if round > self.curve.stepped() { 1.0 / self.curve.lost(self.players) } else { 1.0 };
            for (before, seat) in seats.iter_mut().enumerate() {
                *seat += repeats * self.pmf((round - 1) * self.players + before as u64 + 1);
            }
            if self.sf(round * self.players) < 1e-17 {
                break;
            }
        }
        seats
    }
}

impl Discrete<u64, f64> for Length {
    fn pmf(&self, length: u64) -> f64 {
        let curve = &self.curve;
        let players = self.players;
        // a^k − b^k = (a − b) Σ a^i b^(k−1−i), which loses no digits.
        let gap =
            |a: f64, b: f64| (1..players).fold((1.0, 1.0), |(sum, b_power), _| (sum * a + b_power * b, b_power * b)).0;
        match &self.counts {
            _ if length < self.least() => 0.0,
            Counts::RoundsToWin => {
                curve.ends(length) * gap(curve.still_playing(length - 1), curve.still_playing(length))
            }
            Counts::RoundsToLast => {
                curve.ends(length) * gap(1.0 - curve.still_playing(length), 1.0 - curve.still_playing(length - 1))
            }
            Counts::TurnsToWin => {
                let (round, before) = ((length - 1) / players + 1, (length - 1) % players);
                curve.ends(round)
                    * power(curve.still_playing(round), before)
                    * power(curve.still_playing(round - 1), players - 1 - before)
            }
            Counts::TurnsToLast(table) => entry(table, length).map_or(0.0, |&(chance, _)| chance),
        }
    }

    fn ln_pmf(&self, length: u64) -> f64 {
        libm::log(self.pmf(length))
    }
}

impl DiscreteCDF<u64, f64> for Length {
    fn cdf(&self, length: u64) -> f64 {
        match &self.counts {
            _ if length < self.least() => 0.0,
            Counts::RoundsToLast => power(1.0 - self.curve.still_playing(length), self.players),
            Counts::TurnsToLast(table) => entry(table, length).or(table.last()).map_or(0.0, |&(_, so_far)| so_far),
            _ => 1.0 - self.sf(length),
        }
    }

    fn sf(&self, length: u64) -> f64 {
        let curve = &self.curve;
        let players = self.players;
        match self.counts {
            Counts::RoundsToWin => power(curve.still_playing(length), players),
            Counts::TurnsToWin => still_racing(|turn| curve.still_playing(turn), players, length),
            Counts::RoundsToLast => -libm::expm1(players as f64 * libm::log1p(-curve.still_playing(length))),
            Counts::TurnsToLast(_) => 1.0 - self.cdf(length),
        }
    }

    /// The least length that this share of games stay within. Unlike the default, it always returns.
    fn inverse_cdf(&self, share: f64) -> u64 {
        let enough = |length| self.cdf(length) >= share - TIE;
        let farthest = match &self.counts {
            Counts::TurnsToLast(table) => table.len() as u64 - 1,
            _ => 1 << 60,
        };
        let (mut low, mut high) = (self.least(), self.least());
        while !enough(high) && high < farthest {
            (low, high) = (high + 1, (2 * high).min(farthest));
        }
        while low < high {
            let middle = low.midpoint(high);
            (low, high) = if enough(middle) { (low, middle) } else { (middle + 1, high) };
        }
        low
    }
}

impl Min<u64> for Length {
    fn min(&self) -> u64 {
        self.least()
    }
}

impl Max<u64> for Length {
    fn max(&self) -> u64 {
        self.curve.max.map_or(u64::MAX, |turns| self.when_all_take(turns))
    }
}

impl Mode<u64> for Length {
    fn mode(&self) -> u64 {
        let end = match &self.counts {
            Counts::TurnsToLast(table) => table.len() as u64,
            _ => self.stepped() + self.players,
        };
        let mut chances = Vec::new();
        let mut best = 0.0;
        let mut left = 1.0;
        for length in self.least()..=end {
            let chance = self.pmf(length);
            chances.push(chance);
            (best, left) = (f64::max(best, chance), left - chance);
            if left < best - 1e-9 {
                break;
            }
        }
        self.least() + chances.iter().position(|&chance| chance >= best - TIE).unwrap_or(0) as u64
    }
}

impl Distribution<f64> for Length {
    fn mean(&self) -> Option<f64> {
        Some(self.moments().0)
    }

    fn variance(&self) -> Option<f64> {
        Some(self.moments().1)
    }
}
