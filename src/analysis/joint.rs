//! The figures of a group whose game is not a plain race: a team, head starts, or tokens that bump.

use serde::Serialize;
use statrs::distribution::DiscreteCDF;
use statrs::statistics::Min;

use super::curve::Curve;
use super::length::Length;
use super::observed::Observed;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Team {
    /// The chance that the token gets home before the rival has taken its steps.
    pub win_chance: f64,
    /// The chance that whichever side lost was within two moves of winning.
    pub close_finish: f64,
}

/// What a turn holds on average, where a rival makes that differ from one token's.
#[derive(Clone, Copy)]
pub struct Pace {
    pub rolls_per_turn: f64,
    pub tasks_per_roll: f64,
}

pub struct Joint {
    pub rounds_to_win: Length,
    pub turns_to_win: Length,
    pub rounds_to_last: Length,
    pub turns_to_last: Length,
    pub win_chance_by_seat: Vec<f64>,
    pub team: Option<Team>,
    pub pace: Option<Pace>,
    /// The games that they come from, if they are not exact.
    pub sample: Option<Observed>,
}

impl Joint {
    /// Each pair is the rounds and the turns.
    pub fn new(to_win: (Length, Length), to_last: (Length, Length), win_chance_by_seat: Vec<f64>) -> Self {
        let ((rounds_to_win, turns_to_win), (rounds_to_last, turns_to_last)) = (to_win, to_last);
        let (team, pace, sample) = (None, None, None);
        Self { rounds_to_win, turns_to_win, rounds_to_last, turns_to_last, win_chance_by_seat, team, pace, sample }
    }

    /// A team's game ends for everybody at once.
    pub fn of_team(turns: Length, players: usize, team: Team) -> Self {
        let to_end = (rounds_of(&turns, players), turns);
        Self { team: Some(team), ..Self::new(to_end.clone(), to_end, vec![team.win_chance; players]) }
    }
}

/// The rounds that are begun in so many turns.
pub fn rounds_of(turns: &Length, players: usize) -> Length {
    let players = players as u64;
    Length::of(Curve::following(turns.min().div_ceil(players), |rounds| turns.sf(rounds * players)))
}

impl From<Observed> for Joint {
    fn from(sample: Observed) -> Self {
        let seen = sample.lengths.map(Length::seen);
        let (to_win, to_last) = ((seen.rounds_to_win, seen.turns_to_win), (seen.rounds_to_last, seen.turns_to_last));
        Self { sample: Some(sample.clone()), ..Self::new(to_win, to_last, sample.win_chance_by_seat()) }
    }
}
