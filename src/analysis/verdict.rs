//! Turns to minutes, and whether they fit a group's budget.

use serde::Serialize;
use statrs::distribution::DiscreteCDF;

use super::{Length, share_interval};
use crate::model::{Advice, Code, Diagnostic, Place, SettledGroup, english};

/// An estimate: exact turns times a guess at how long a roll takes.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Minutes {
    pub seconds_per_roll: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds_per_task: Option<f64>,
    pub rolls_per_turn: f64,
    pub median: f64,
    pub p90: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Verdict {
    pub budget_minutes: f64,
    pub chance_within_budget: f64,
    /// Whether nine games in ten end in time. Where the chance is simulated, its whole interval must say so.
    pub suits: bool,
}

/// How long a group's game lasts.
#[derive(Debug, Clone)]
pub struct Timing {
    pub group: SettledGroup,
    /// All players' turns until the game is over.
    pub turns: Length,
    pub minutes: Minutes,
    pub verdict: Option<Verdict>,
    /// How many games the turns come from, if they are not exact.
    pub simulated_games: Option<u64>,
}

impl Timing {
    pub(super) fn new(group: SettledGroup, turns: Length, rolls_per_turn: f64, simulated_games: Option<u64>) -> Self {
        let [median, p90] = [0.5, 0.9].map(|share| turns.inverse_cdf(share));
        let in_minutes = |turns: u64| turns as f64 * rolls_per_turn * group.pace() / 60.0;
        let minutes = Minutes {
            seconds_per_roll: group.seconds_per_roll,
            seconds_per_task: Some(group.seconds_per_task).filter(|&seconds| seconds > 0.0),
            rolls_per_turn,
            median: in_minutes(median),
            p90: in_minutes(p90),
        };
        let verdict = group.budget.zip(group.turns_allowed(rolls_per_turn)).map(|(budget_minutes, allowed)| Verdict {
            budget_minutes,
            chance_within_budget: turns.cdf(allowed),
            suits: simulated_games.map_or(p90 <= allowed, |games| share_interval(turns.cdf(allowed), games)[0] >= 0.9),
        });
        Self { group, turns, minutes, verdict, simulated_games }
    }

    /// `exact` or `simulated`.
    pub fn method(&self) -> &'static str {
        if self.simulated_games.is_some() { "simulated" } else { "exact" }
    }

    /// The 95% interval of a simulated chance of ending in time.
    pub fn chance_interval(&self) -> Option<[f64; 2]> {
        Some(share_interval(self.verdict?.chance_within_budget, self.simulated_games?))
    }

    /// Whether simulated games came out so near the budget that they do not show on which side the truth lies.
    pub fn is_too_close(&self) -> bool {
        self.is_too_long() && self.chance_interval().is_some_and(|[_, most]| most >= 0.9)
    }

    pub fn minutes_per_turn(&self) -> f64 {
        self.group.minutes_per_turn(self.minutes.rolls_per_turn)
    }

    /// How many typical games fit in the budget.
    pub fn games_in_budget(&self) -> Option<u64> {
        // A game that ends on the very minute is in time, whatever the rounding.
        Some((self.group.budget? / self.minutes.median * (1.0 + 1e-12)) as u64)
    }

    pub fn suits(&self) -> bool {
        self.verdict.is_some_and(|verdict| verdict.suits)
    }

    pub fn is_too_long(&self) -> bool {
        self.verdict.is_some_and(|verdict| !verdict.suits)
    }

    /// The minutes within which nine games in ten end, as they are shown everywhere.
    pub fn long_minutes(&self) -> String {
        let long = self.minutes.p90;
        // Rounding must not put the figure on the wrong side of the aim.
        let misleads = |verdict: &Verdict| (english::rounded_minutes(long) <= verdict.budget_minutes) != verdict.suits;
        match self.verdict.filter(misleads) {
            Some(_) => ((long * 100.0).round() / 100.0).to_string(),
            None => english::minutes(long),
        }
    }

    /// The verdict, in a sentence that needs no statistics.
    pub fn sentence(&self) -> String {
        let games = self.simulated_games.map(english::thousands);
        self.finding() + &games.map_or(String::new(), |games| format!(" That comes from {games} simulated games."))
    }

    fn finding(&self) -> String {
        let whom = self.group.describe();
        let until = if self.group.play_on { " until everyone is home" } else { "" };
        let typical = format!("a typical game takes about {}{until}", english::duration(self.minutes.median));
        let long = self.long_minutes();
        let Some(Verdict { budget_minutes: aim, suits, .. }) = self.verdict else {
            return format!("For {whom}, {typical}, and 9 in 10 end within {long}.");
        };
        match suits {
            true => format!("Suits {whom}: {typical}, and 9 in 10 end within {long} (aim: {aim})."),
            false if self.is_too_close() => {
                format!("Too close to call for {whom}: {typical}, and 1 in 10 takes about {long} or more (aim: {aim}).")
            }
            false => format!("Too long for {whom}: {typical}, and 1 in 10 takes over {long} (aim: {aim})."),
        }
    }

    pub fn too_long(&self, help: impl Into<Advice>) -> Diagnostic {
        Diagnostic::worded(Code::TooLong, self.sentence(), help).at(Place::Key("minutes")).at(Place::Key("age"))
    }
}
