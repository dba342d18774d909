//! Games that were played out.

use crate::report::{self, Simulated};

/// What came of simulated games. Its figures differ from the exact ones by luck.
#[derive(Debug, Clone)]
pub struct Simulation(pub(super) Simulated);

impl Simulation {
    /// How many were played.
    pub fn games(&self) -> u64 {
        self.0.observed.games()
    }

    /// The turns that one player needed on average.
    pub fn mean_turns(&self) -> f64 {
        self.0.observed.lengths.solo_turns.summary().mean
    }

    /// The 95% interval of that mean.
    pub fn mean_turns_interval(&self) -> [f64; 2] {
        self.0.observed.lengths.solo_turns.mean_interval()
    }

    /// The share of the games that each seat won.
    pub fn win_share_by_seat(&self) -> Vec<f64> {
        self.0.observed.win_chance_by_seat()
    }

    /// Every figure, as `rungs simulate --json` prints it.
    pub fn to_json(&self) -> String {
        report::json_line(&self.0.reply())
    }
}
