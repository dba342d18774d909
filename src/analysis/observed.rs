//! What happened in simulated games, and how well it agrees with the exact figures.

use std::collections::BTreeMap;

use serde::Serialize;
use statrs::distribution::{ChiSquared, ContinuousCDF, DiscreteCDF, Normal};

use super::curve::Curve;
use super::length::{Length, Summary};
use super::lengths::Lengths;

/// How many games had each length.
#[derive(Debug, Clone, Default)]
pub struct Histogram {
    short: Vec<u64>,
    long: BTreeMap<u64, u64>,
}

/// A 95% confidence interval.
pub type Interval = [f64; 2];

#[derive(Debug, Clone, Copy, Serialize)]
pub struct Fit {
    pub chi_squared: f64,
    pub degrees_of_freedom: usize,
    pub p_value: f64,
}

fn z_95() -> f64 {
    Normal::standard().inverse_cdf(0.975)
}

/// Wilson's interval for a share of some games, which stays between 0 and 1 however few they are.
pub fn share_interval(share: f64, games: u64) -> Interval {
    let pull = z_95() * z_95() / games as f64;
    let margin = (pull * ((share * (1.0 - share)).max(0.0) + pull / 4.0)).sqrt();
    [-margin, margin].map(|side| ((share + pull / 2.0 + side) / (1.0 + pull)).clamp(0.0, 1.0))
}

impl Length {
    /// As it came out in some games.
    pub(super) fn seen(seen: &Histogram) -> Self {
        Self::of(Curve::tabled(seen.shares(), 0.0, 1.0))
    }
}

impl Histogram {
    #[inline]
    fn add(&mut self, length: u64, games: u64) {
        match self.short.get_mut(usize::try_from(length).unwrap_or(usize::MAX)) {
            Some(count) => *count += games,
            None => self.add_new(length, games),
        }
    }

    #[cold]
    fn add_new(&mut self, length: u64, games: u64) {
        if length < 1 << 19 {
            self.short.resize(length as usize, 0);
            self.short.push(games);
        } else {
            *self.long.entry(length).or_default() += games;
        }
    }

    /// Each length that was seen, rising, with its number of games.
    pub fn iter(&self) -> impl Iterator<Item = (u64, u64)> {
        let long = self.long.iter().map(|(&length, &games)| (length, games));
        (0..).zip(self.short.iter().copied()).filter(|&(_, games)| games > 0).chain(long)
    }

    pub fn games(&self) -> u64 {
        self.iter().map(|(_, games)| games).sum()
    }

    /// The share of the games that had each length, from 0.
    fn shares(&self) -> Vec<f64> {
        let all = self.games() as f64;
        let mut shares = vec![0.0];
        for (length, games) in self.iter() {
            shares.resize(length as usize, 0.0);
            shares.push(games as f64 / all);
        }
        shares
    }

    pub fn summary(&self) -> Summary {
        let all = self.games();
        let total =
            |of: &dyn Fn(f64) -> f64| self.iter().map(|(length, games)| of(length as f64) * games as f64).sum::<f64>();
        let mean = total(&|length| length) / all as f64;
        let variance = total(&|length| (length - mean) * (length - mean)) / all.saturating_sub(1).max(1) as f64;
        let [min, median, p90, p99] = [0, 50, 90, 99].map(|percent| {
            let mut so_far = 0;
            let enough = |&(_, games): &(u64, u64)| {
                so_far += games;
                100 * so_far >= percent * all
            };
            self.iter().find(enough).map_or(0, |(length, _)| length)
        });
        let mode = self.iter().min_by_key(|&(_, games)| std::cmp::Reverse(games)).map_or(0, |(length, _)| length);
        Summary { mean, sd: variance.sqrt(), min, mode, median, p90, p99 }
    }

    pub fn mean_interval(&self) -> Interval {
        let Summary { mean, sd, .. } = self.summary();
        let margin = z_95() * sd / (self.games() as f64).sqrt();
        [mean - margin, mean + margin]
    }

    /// Pearson's test, on up to 100 bins that each expect at least five games.
    pub fn fit(&self, exact: &Length) -> Fit {
        let all = self.games() as f64;
        let least = (5.0 / all).max(0.01);
        let mut seen = self.iter().peekable();
        let mut below = 0.0;
        let mut chi_squared = 0.0;
        let mut bins = 0;
        while below < 1.0 {
            let end = exact.inverse_cdf((below + least).min(1.0));
            let (end, within) = if exact.sf(end) < least { (u64::MAX, 1.0) } else { (end, exact.cdf(end)) };
            let games: u64 =
                std::iter::from_fn(|| seen.next_if(|&(length, _)| length <= end)).map(|(_, games)| games).sum();
            let expected = (within - below) * all;
            chi_squared += (games as f64 - expected).powi(2) / expected;
            (below, bins) = (within, bins + 1);
        }
        let p_value = ChiSquared::new((bins - 1) as f64).map_or(1.0, |test| test.sf(chi_squared));
        Fit { chi_squared, degrees_of_freedom: bins - 1, p_value }
    }
}

#[derive(Debug, Clone)]
pub struct Observed {
    /// `solo_turns` counts every player of every game, or where it is not a plain race, games that are played alone.
    pub lengths: Lengths<Histogram>,
    wins: Vec<u64>,
    games: u64,
}

impl Observed {
    pub(super) fn new(players: usize) -> Self {
        Self { lengths: Lengths::default(), wins: vec![0; players], games: 0 }
    }

    /// Counts a game, given the turns that each seat needed.
    pub(super) fn record(&mut self, turns: &[u64]) {
        let mut first = u64::MAX;
        let mut winner = 0;
        let mut last = 0;
        let mut all = 0;
        for (seat, &turns) in turns.iter().enumerate() {
            self.lengths.solo_turns.add(turns, 1);
            winner = if turns < first { seat } else { winner };
            (first, last, all) = (first.min(turns), last.max(turns), all + turns);
        }
        self.wins[winner] += 1;
        self.games += 1;
        self.lengths.rounds_to_win.add(first, 1);
        self.lengths.turns_to_win.add((first - 1) * turns.len() as u64 + winner as u64 + 1, 1);
        self.lengths.rounds_to_last.add(last, 1);
        self.lengths.turns_to_last.add(all, 1);
    }

    pub(super) fn record_team(&mut self, turns: u64, is_won: bool) {
        let rounds = turns.div_ceil(self.wins.len() as u64);
        self.wins.iter_mut().for_each(|wins| *wins += u64::from(is_won));
        self.games += 1;
        self.lengths.rounds_to_win.add(rounds, 1);
        self.lengths.turns_to_win.add(turns, 1);
        self.lengths.rounds_to_last.add(rounds, 1);
        self.lengths.turns_to_last.add(turns, 1);
    }

    pub(super) fn merged(mut self, other: Self) -> Self {
        self.include(&other);
        self
    }

    pub(super) fn include(&mut self, other: &Self) {
        let Lengths { solo_turns, rounds_to_win, turns_to_win, rounds_to_last, turns_to_last } = &mut self.lengths;
        let own = [solo_turns, rounds_to_win, turns_to_win, rounds_to_last, turns_to_last];
        for (own, other) in own.into_iter().zip(other.lengths.each()) {
            other.iter().for_each(|(length, games)| own.add(length, games));
        }
        self.wins.iter_mut().zip(&other.wins).for_each(|(own, other)| *own += other);
        self.games += other.games;
    }

    pub fn games(&self) -> u64 {
        self.games
    }

    pub fn win_chance_by_seat(&self) -> Vec<f64> {
        self.wins.iter().map(|&wins| wins as f64 / self.games() as f64).collect()
    }

    pub fn win_intervals(&self) -> Vec<Interval> {
        self.win_chance_by_seat().into_iter().map(|share| share_interval(share, self.games())).collect()
    }
}
