//! Who plays, and how much time they have.

use serde::{Deserialize, Serialize};

use super::{Finish, words};

/// Whom a board is for, as far as anyone has said.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Group {
    pub age: Option<usize>,
    pub players: Option<usize>,
    pub minutes: Option<f64>,
    pub seconds_per_roll: Option<f64>,
    pub play_on: Option<bool>,
}

impl Group {
    /// These wishes, with the gaps filled from `defaults`.
    pub fn or(self, defaults: Self) -> Self {
        Self {
            age: self.age.or(defaults.age),
            players: self.players.or(defaults.players),
            minutes: self.minutes.or(defaults.minutes),
            seconds_per_roll: self.seconds_per_roll.or(defaults.seconds_per_roll),
            play_on: self.play_on.or(defaults.play_on),
        }
    }

    /// Settles every open question from the guide to the group's age.
    pub fn settle(self, guide: Option<&AgeGuide>) -> Party {
        Party {
            age: self.age,
            players: self.players.unwrap_or(2),
            budget: self.minutes.or(guide.map(|guide| guide.minutes)),
            seconds_per_roll: self.seconds_per_roll.or(guide.map(|guide| guide.seconds_per_roll)).unwrap_or(10.0),
            play_on: self.play_on.unwrap_or(false),
        }
    }
}

/// A row of the age table: rules of thumb, not research results.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct AgeGuide {
    pub age: usize,
    pub minutes: f64,
    pub seconds_per_roll: f64,
    pub most_squares: usize,
    pub die: usize,
    pub finish: Finish,
}

/// A group with nothing left to default.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Party {
    pub age: Option<usize>,
    pub players: usize,
    /// The minutes within which nine games in ten should end.
    pub budget: Option<f64>,
    pub seconds_per_roll: f64,
    /// Whether play goes on until everyone is home.
    pub play_on: bool,
}

impl Party {
    /// "age 3 with 4 players".
    pub fn describe(&self) -> String {
        let players = words::count(self.players, "player");
        self.age.map_or(players.clone(), |age| format!("age {age} with {players}"))
    }

    pub fn minutes_per_turn(&self, rolls_per_turn: f64) -> f64 {
        rolls_per_turn * self.seconds_per_roll / 60.0
    }

    /// The most turns, all players' together, that fit in the budget.
    pub fn turns_allowed(&self, rolls_per_turn: f64) -> Option<u64> {
        // A game that ends on the very minute is in time, whatever the rounding.
        Some((self.budget? / self.minutes_per_turn(rolls_per_turn) * (1.0 + 1e-12)) as u64)
    }
}
