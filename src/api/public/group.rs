//! Who plays.

use super::Error;
use crate::model;
use crate::spec::settings::Settings;

/// Who plays, and for how long. The default is two players and no time limit.
#[derive(Debug, Clone, Copy, Default)]
pub struct Group {
    age: Option<usize>,
    players: Option<usize>,
    minutes: Option<f64>,
    seconds_per_roll: Option<f64>,
    seconds_per_task: Option<f64>,
    repeats: Option<usize>,
    play_on: Option<bool>,
}

impl Group {
    /// The youngest player's age, from 2. It sets a time limit and a pace, by rule of thumb.
    #[must_use]
    pub fn age(self, years: usize) -> Self {
        Self { age: Some(years), ..self }
    }

    /// How many play, from 1 to 40.
    #[must_use]
    pub fn players(self, count: usize) -> Self {
        Self { players: Some(count), ..self }
    }

    /// The time within which nine games in ten should end.
    #[must_use]
    pub fn minutes(self, minutes: f64) -> Self {
        Self { minutes: Some(minutes), ..self }
    }

    /// How long a roll and its move take, in place of the estimate for the age.
    #[must_use]
    pub fn seconds_per_roll(self, seconds: f64) -> Self {
        Self { seconds_per_roll: Some(seconds), ..self }
    }

    /// How long a label takes to read or to answer.
    #[must_use]
    pub fn seconds_per_task(self, seconds: f64) -> Self {
        Self { seconds_per_task: Some(seconds), ..self }
    }

    /// How many times a label is said at each landing, from 1 to 10.
    #[must_use]
    pub fn repeats(self, times: usize) -> Self {
        Self { repeats: Some(times), ..self }
    }

    /// The game lasts until everyone is home, and not only the winner.
    #[must_use]
    pub fn play_on(self) -> Self {
        Self { play_on: Some(true), ..self }
    }

    /// Holds the values to the same limits as a file's.
    pub(super) fn checked(self) -> Result<model::Group, Error> {
        let Self { age, players, minutes, seconds_per_roll, seconds_per_task, repeats, play_on } = self;
        let group = model::Group {
            age,
            players,
            minutes,
            seconds_per_roll,
            seconds_per_task,
            repeats,
            play_on,
            ..model::Group::default()
        };
        Error::unless(group.faults()).map(|()| group)
    }
}
