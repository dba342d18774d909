//! The shape of a group's game, and what it is like to play, by following the tokens turn by turn.

use super::percentiles::Percentiles;
use super::turns::Turns;
use crate::analysis::{Round, power, still_playing_on, still_racing};
use crate::model::{Course, SettledGroup};

/// A group's game is followed until it is this unlikely to be still going.
const UNLIKELY: f64 = 2e-3;
/// Or only this, where its mean is not wanted.
const PAST_THE_LONG_GAMES: f64 = 0.05;
const MOST_TURNS: usize = 100_000;

pub struct LengthScreen {
    group: SettledGroup,
    unlikely: f64,
    turns: Turns,
    /// For the last course, the chance that one player needs more than t turns.
    still: Vec<f64>,
    /// The multiplications so far in adding players' games together.
    sums: f64,
}

impl LengthScreen {
    pub fn new(course: &Course, group: SettledGroup) -> Self {
        Self { group, unlikely: UNLIKELY, turns: Turns::new(course), still: Vec::new(), sums: 0.0 }
    }

    /// One that stops sooner. Its percentiles are the same, and its mean is rough.
    pub fn without_mean(self) -> Self {
        Self { unlikely: PAST_THE_LONG_GAMES, ..self }
    }

    /// The multiplications so far.
    pub fn products(&self) -> f64 {
        self.turns.products + self.sums
    }

    /// `solo_mean` is one player's mean turns on the same course.
    pub fn percentiles(&mut self, course: &Course, solo_mean: f64) -> Percentiles {
        let players = self.group.players as u64;
        let plays_on = self.group.play_on && players > 1;
        self.turns.begin(course, |_| false);
        self.still.clear();
        self.still.push(1.0);
        let mut left = 1.0;
        while if plays_on { left > 1e-5 } else { power(left, players) > self.unlikely } && self.still.len() < MOST_TURNS
        {
            left -= self.turns.play().home;
            self.still.push(left.max(0.0));
        }
        if plays_on { self.until_all_are_home(solo_mean) } else { self.until_one_is_home(solo_mean) }
    }

    fn until_all_are_home(&mut self, solo_mean: f64) -> Percentiles {
        let players = self.group.players as f64;
        // Two standard deviations past the mean, if one game varies no more than a geometric one.
        let length = (solo_mean * (players + 2.0 * players.sqrt())) as usize + 2;
        let longer = still_playing_on(&self.still, self.group.players, length);
        self.sums += length as f64 * length.min(2048) as f64 * f64::from(self.group.players.ilog2());
        Percentiles::new(|turns| longer[turns as usize], length as u64 - 1, solo_mean * players)
    }

    fn until_one_is_home(&self, solo_mean: f64) -> Percentiles {
        let players = self.group.players as u64;
        let still = &self.still;
        let stepped = still.len() - 1;
        let longer = |turns| still_racing(|turn| still[stepped.min(turn as usize)], players, turns);
        let turns_in_round = |pair: &[f64]| {
            let seat = |(sum, last): (f64, f64), _| (sum * pair[1] + last * pair[0], last * pair[0]);
            (1..players).fold((pair[0], pair[0]), seat).0
        };
        let kept = (still[stepped] / still[stepped - 1]).min(0.9999);
        let tail = power(still[stepped], players) / (1.0 - kept);
        let mean = if players > 1 { still.windows(2).map(turns_in_round).sum::<f64>() + tail } else { solo_mean };
        Percentiles::new(longer, stepped as u64 * players, mean)
    }

    /// For the course whose percentiles were found last. It errs a little on the high side, or by any amount while
    /// that leaves it no more than `harmless`.
    pub fn no_climb(&mut self, course: &Course, harmless: f64) -> f64 {
        let players = self.group.players;
        self.turns.begin(course, |landed| course.climbs_from(landed));
        let mut chance = 0.0;
        let mut before = 1.0;
        let mut open = 1.0;
        for pair in self.still.windows(2) {
            let turn = self.turns.play();
            let after = before - turn.home - turn.lost;
            let round = Round { still: [pair[0], pair[1]], still_unclimbed: before, home_unclimbed: turn.home };
            chance += round.won_without_climbing(players);
            (before, open) = (after, after * power(pair[1], players as u64 - 1));
            if open < UNLIKELY || chance + open <= harmless {
                break;
            }
        }
        chance + open
    }
}
