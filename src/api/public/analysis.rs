//! A board's figures.

use std::fmt;

use crate::report::advice::InFile;
use crate::report::{self, Analysed};

/// How long a board's games last for a group. It displays as the verdict, in one sentence.
#[derive(Debug, Clone)]
pub struct Analysis(pub(super) Analysed);

impl Analysis {
    /// The turns that one player needs on average, exactly.
    pub fn mean_turns(&self) -> f64 {
        self.0.figures.summaries.solo_turns.mean
    }

    /// An estimate of the minutes within which half of the group's games end.
    pub fn typical_minutes(&self) -> f64 {
        self.0.figures.timing.minutes.median
    }

    /// An estimate of the minutes within which nine in ten end.
    pub fn long_minutes(&self) -> f64 {
        self.0.figures.timing.minutes.p90
    }

    /// Whether nine games in ten end in time. `None` if the group has no time limit.
    pub fn suits(&self) -> Option<bool> {
        self.0.figures.timing.verdict.map(|verdict| verdict.suits)
    }

    /// Each seat's chance of winning. In a team, each has the team's.
    pub fn win_chance_by_seat(&self) -> &[f64] {
        &self.0.figures.win_chance_by_seat
    }

    /// The chance that a team gets home before the sun sets. `None` in a race.
    pub fn team_win_chance(&self) -> Option<f64> {
        self.0.figures.team.map(|team| team.win_chance)
    }

    /// The mean tasks that each seat does, repeats included. It is empty for a board with no labels.
    pub fn practice_by_seat(&self) -> &[f64] {
        self.0.practice.as_ref().map_or(&[], |practice| &practice.by_seat)
    }

    /// Whether the group's figures come from simulated games, as they do where many tokens bump on a big board.
    pub fn is_simulated(&self) -> bool {
        self.0.figures.sample.is_some()
    }

    /// Every figure, as `rungs analyze --json` prints it.
    pub fn to_json(&self) -> String {
        report::json_line(&self.0.reply(&InFile))
    }
}

impl fmt::Display for Analysis {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0.figures.timing.sentence().to_string())
    }
}
