//! Turns to minutes, and whether they fit a group's budget.

use serde::Serialize;
use statrs::distribution::DiscreteCDF;

use super::length::Length;
use super::observed::share_interval;
use crate::model::{Advice, Code, Diagnostic, Message, Place, SettledGroup, keywords, message};

/// With fewer, nobody gets many turns.
pub const FEWEST_ROUNDS: u64 = 4;

keywords! {
    /// The verdict in a word. A `Brief` game ends in time, but is over before anyone has had many turns.
    Mood { Suits = "suits", Brief = "brief", TooClose = "too-close", TooLong = "too-long", NoAim = "no-aim" }
}

/// An estimate: exact turns times a guess at how long a roll takes.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Minutes {
    pub seconds_per_roll: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds_per_task: Option<f64>,
    pub rolls_per_turn: f64,
    pub median: f64,
    pub p90: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
    /// The chance that everybody wins, if they play together.
    pub team_wins: Option<f64>,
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
        Self { group, turns, minutes, verdict, simulated_games, team_wins: None }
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

    #[cfg(feature = "studio")]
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

    /// The rounds of a typical game.
    pub fn rounds(&self) -> u64 {
        self.turns.inverse_cdf(0.5).div_ceil(self.group.players as u64)
    }

    /// Whether a typical game is over too soon. In a team every turn is everybody's, so a second round is enough.
    pub fn is_brief(&self) -> bool {
        match self.team_wins {
            Some(_) => self.turns.inverse_cdf(0.5) < FEWEST_ROUNDS.max(self.group.players as u64 + 1),
            None => self.rounds() < FEWEST_ROUNDS,
        }
    }

    pub fn mood(&self) -> Mood {
        match self.verdict {
            None => Mood::NoAim,
            Some(_) if self.is_too_close() => Mood::TooClose,
            Some(_) if self.is_too_long() => Mood::TooLong,
            Some(_) if self.is_brief() => Mood::Brief,
            Some(_) => Mood::Suits,
        }
    }

    /// The minutes of a long game, which is one in ten, as they are shown everywhere. They are whole, since they are
    /// an estimate, and never on the wrong side of the budget.
    pub fn shown_long(&self) -> f64 {
        let long = self.minutes.p90;
        let within = (long * (1.0 - 1e-12)).ceil();
        match self.verdict {
            Some(verdict) if verdict.suits => within.min(verdict.budget_minutes),
            Some(verdict) if !self.is_too_close() => long.round().max(verdict.budget_minutes.floor() + 1.0),
            _ => within,
        }
    }

    /// The minutes of a typical game, as they are shown everywhere.
    pub fn shown_typical(&self) -> f64 {
        self.minutes.median.round().max(1.0).min(self.shown_long())
    }

    /// "age 3 with 4 players".
    pub fn whom(&self) -> Message {
        let players = message!("verdict-players", count = self.group.players);
        self.group.age.map_or(players.clone(), |age| message!("verdict-age-with", age, players))
    }

    /// The verdict's first words, which a page sets in bold.
    pub fn heading(&self) -> Message {
        message!("verdict-heading", mood = self.mood(), whom = self.whom())
    }

    /// The rest of the verdict.
    pub fn reasons(&self) -> Message {
        let length = message!(
            if self.is_too_long() { "verdict-runs-over" } else { "verdict-ends-within" },
            typical = duration(self.shown_typical()),
            long = duration(self.shown_long()),
            play_on = self.group.play_on && self.team_wins.is_none()
        );
        let aim = self.group.budget.map(|aim| match self.games_in_budget().filter(|_| self.suits()) {
            Some(games @ 2..) => message!("verdict-games-fit", games, aim = duration(aim)),
            _ => message!("verdict-aim", aim = duration(aim)),
        });
        let others = [
            aim,
            (self.mood() == Mood::Brief).then(|| message!("verdict-few-turns", turns = self.rounds())),
            self.team_wins.map(|chance| match chance {
                1.0.. => message!("verdict-team-always-wins"),
                _ => message!("verdict-team-wins", share = Message::percent(chance)),
            }),
            self.simulated_games.map(|games| message!("verdict-simulated", games)),
        ];
        others.into_iter().flatten().fold(length, followed_by)
    }

    /// The whole verdict, in words that need no statistics.
    pub fn sentence(&self) -> Message {
        followed_by(self.heading(), self.reasons())
    }

    pub fn too_long(&self, help: impl Into<Advice>) -> Diagnostic {
        Diagnostic::new(Code::TooLong, self.sentence()).advised(help).at(Place::Key("minutes")).at(Place::Key("age"))
    }
}

/// "7 minutes".
pub fn duration(minutes: f64) -> Message {
    message!("verdict-minutes", minutes)
}

pub fn followed_by(first: Message, next: Message) -> Message {
    message!("verdict-followed-by", first, next)
}
