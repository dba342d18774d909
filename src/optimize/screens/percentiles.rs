//! A game's length in all players' turns.

use statrs::distribution::DiscreteCDF;
use statrs::statistics::Distribution;

use crate::analysis::{Length, TIE};

/// They are interpolated, so that a search feels small gains. Rounded up, they are the true ones.
#[derive(Debug, Clone, Copy)]
pub struct Percentiles {
    pub p10: f64,
    pub median: f64,
    pub p90: f64,
    pub mean: f64,
}

impl Percentiles {
    /// `longer(t)` is the chance of more than t turns, which is under a tenth by `end`.
    pub(super) fn new(longer: impl Fn(u64) -> f64, end: u64, mean: f64) -> Self {
        let [p10, median, p90] = [0.9, 0.5, 0.1].map(|left: f64| {
            let (mut low, mut high) = (0, end);
            while high - low > 1 {
                let middle = u64::midpoint(low, high);
                (low, high) = if longer(middle) <= left + TIE { (low, middle) } else { (middle, high) };
            }
            let (before, after) = (longer(low), longer(high));
            low as f64 + ((before - left) / (before - after).max(TIE)).clamp(1e-6, 1.0)
        });
        Self { p10, median, p90, mean }
    }

    pub fn times(self, times: f64) -> Self {
        Self { p10: times * self.p10, median: times * self.median, p90: times * self.p90, mean: times * self.mean }
    }

    pub fn exact(turns: &Length) -> Self {
        Self::new(|length| turns.sf(length), turns.inverse_cdf(0.95), turns.mean().unwrap_or(f64::MAX))
    }
}
