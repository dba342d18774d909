//! Who plays, and how much time they have.

use serde::{Deserialize, Serialize};

use super::{AGE_GUIDES, AgeGuide, Code, Diagnostic, Faults, Step, english, limits};

/// Whom a board is for, as far as anyone has said.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Group {
    pub age: Option<usize>,
    pub players: Option<usize>,
    pub minutes: Option<f64>,
    pub seconds_per_roll: Option<f64>,
    /// Added each time that a token comes to rest on a label.
    pub seconds_per_task: Option<f64>,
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
            seconds_per_task: self.seconds_per_task.or(defaults.seconds_per_task),
            play_on: self.play_on.or(defaults.play_on),
        }
    }

    /// A file says nothing of tasks that take no time, so that an older Rungs opens it.
    pub fn as_saved(self) -> Self {
        Self { seconds_per_task: self.seconds_per_task.filter(|&seconds| seconds > 0.0), ..self }
    }

    pub fn age_guide(self) -> Option<AgeGuide> {
        AGE_GUIDES.into_iter().rfind(|guide| Some(guide.age) <= self.age)
    }

    /// A fault for each value that is outside the limits.
    pub fn faults(self) -> Faults {
        let whole = |number: Option<usize>| number.map(|number| number as f64);
        let values = [
            ("The age", whole(self.age), limits::YOUNGEST as f64, limits::OLDEST as f64),
            ("The number of players", whole(self.players), 1.0, limits::PLAYERS as f64),
            ("The number of minutes", self.minutes, limits::LEAST_TIME, limits::TIME),
            ("The time for a roll", self.seconds_per_roll, limits::LEAST_TIME, limits::TIME),
            ("The time for a task", self.seconds_per_task, 0.0, limits::TIME),
        ];
        let fault = |(subject, value, least, most): (&str, Option<f64>, f64, f64)| {
            let value = value.filter(|value| !(least..=most).contains(value))?;
            let code = if value > most { Code::TooLarge } else { Code::BadValue };
            let help = format!("Choose a number from {least} to {}.", english::thousands(most as u64));
            Some(Diagnostic::worded(code, format!("{subject} cannot be {value}."), help))
        };
        values.into_iter().filter_map(fault).collect()
    }

    /// Settles every open question from the guide to the group's age.
    pub fn settled(self) -> SettledGroup {
        let guide = self.age_guide();
        SettledGroup {
            age: self.age,
            players: self.players.unwrap_or(2),
            budget: self.minutes.or(guide.map(|guide| guide.minutes)),
            seconds_per_roll: self.seconds_per_roll.or(guide.map(|guide| guide.seconds_per_roll)).unwrap_or(10.0),
            seconds_per_task: self.seconds_per_task.unwrap_or(0.0),
            tasks_per_roll: 0.0,
            play_on: self.play_on.unwrap_or(false),
        }
    }
}

/// A group with nothing left to default.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct SettledGroup {
    pub age: Option<usize>,
    pub players: usize,
    /// The minutes within which nine games in ten should end.
    pub budget: Option<f64>,
    pub seconds_per_roll: f64,
    pub seconds_per_task: f64,
    /// The share of rolls that end on a label. It is 0 until a board says otherwise.
    pub tasks_per_roll: f64,
    /// Whether play goes on until everyone is home.
    pub play_on: bool,
}

impl SettledGroup {
    /// "age 3 with 4 players".
    pub fn describe(&self) -> String {
        let players = english::count(self.players, "player");
        self.age.map_or(players.clone(), |age| format!("age {age} with {players}"))
    }

    /// The budget, for a job that cannot do without one.
    pub fn needed_budget(&self) -> Result<f64, Diagnostic> {
        let unknown = || Diagnostic::worded(Code::BadValue, "Nothing says how long a game may take.", Step::TimeLimit);
        self.budget.ok_or_else(unknown)
    }

    /// The mean seconds that a roll takes, with any task that it leads to.
    pub fn pace(&self) -> f64 {
        self.seconds_per_roll + self.tasks_per_roll * self.seconds_per_task
    }

    /// "10 seconds a roll and 5 a task".
    pub fn describe_pace(&self) -> String {
        let has_tasks = self.seconds_per_task * self.tasks_per_roll > 0.0;
        let tasks = if has_tasks { format!(" and {} a task", self.seconds_per_task) } else { String::new() };
        format!("{} seconds a roll{tasks}", self.seconds_per_roll)
    }

    pub fn minutes_per_turn(&self, rolls_per_turn: f64) -> f64 {
        rolls_per_turn * self.pace() / 60.0
    }

    /// The most turns, all players' together, that fit in the budget.
    pub fn turns_allowed(&self, rolls_per_turn: f64) -> Option<u64> {
        // A game that ends on the very minute is in time, whatever the rounding.
        Some((self.budget? / self.minutes_per_turn(rolls_per_turn) * (1.0 + 1e-12)) as u64)
    }
}
