//! Simulated games beside the exact figures.

use serde::Serialize;

use super::analysed::Intervals;
use super::json::BoardJson;
use crate::analysis::{Figures, Fit, Histogram, Lengths, Observed, Played, Summary};
use crate::model::{Board, Square};

#[derive(Debug, Clone)]
pub struct Simulated {
    pub board: Board,
    /// But for the group's, if it has a `sample`.
    pub exact: Figures,
    pub observed: Observed,
    pub seed: u64,
    /// The first game, if it is to be told.
    pub trace: Option<Vec<Played>>,
}

impl Simulated {
    /// Whether the games test the figures of the whole table, and not those of one player.
    pub fn tests_the_table(&self) -> bool {
        !self.exact.is_plain_race && self.exact.sample.is_none()
    }

    pub fn fit(&self) -> Fit {
        let (seen, exact) = (&self.observed.lengths, &self.exact.lengths);
        match self.tests_the_table() {
            true => seen.turns_to_win.fit(&exact.turns_to_win),
            false => seen.solo_turns.fit(&exact.solo_turns),
        }
    }

    pub fn reply(&self) -> SimulationReply {
        let Self { observed, exact, .. } = self;
        let is_solved = exact.sample.is_none();
        let lengths = exact.summaries.map(|&summary| is_solved.then_some(summary));
        SimulationReply {
            board: (&self.board).into(),
            players: exact.timing.group.players,
            games: observed.games(),
            seed: self.seed,
            lengths: observed.lengths.map(Histogram::summary),
            win_chance_by_seat: observed.win_chance_by_seat(),
            team: exact.team.map(|_| TeamSeen { win_chance: observed.win_chance_by_seat()[0] }),
            fit: self.fit(),
            intervals: Intervals::of(observed),
            exact: Exact {
                lengths: Lengths { solo_turns: Some(exact.summaries.solo_turns), ..lengths },
                win_chance_by_seat: is_solved.then(|| exact.win_chance_by_seat.clone()),
            },
            trace: self.trace.as_ref().map(|trace| trace.iter().map(TracedRoll::of).collect()),
        }
    }
}

#[derive(Serialize)]
pub struct SimulationReply {
    board: BoardJson,
    players: usize,
    games: u64,
    seed: u64,
    #[serde(flatten)]
    lengths: Lengths<Summary>,
    win_chance_by_seat: Vec<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    team: Option<TeamSeen>,
    fit: Fit,
    intervals: Intervals,
    exact: Exact,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    trace: Option<Vec<TracedRoll>>,
}

#[derive(Serialize)]
struct TeamSeen {
    win_chance: f64,
}

/// Null wherever the group's game cannot be solved.
#[derive(Serialize)]
struct Exact {
    #[serde(flatten)]
    lengths: Lengths<Option<Summary>>,
    win_chance_by_seat: Option<Vec<f64>>,
}

#[derive(Serialize)]
struct TracedRoll {
    round: u64,
    player: usize,
    from: Square,
    dice: Option<Vec<usize>>,
    landed: Option<Square>,
    to: Square,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bumps: Option<usize>,
    /// The steps that the rival has now taken, if the roll was the rival's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rival: Option<usize>,
}

impl TracedRoll {
    fn of(step: &Played) -> Self {
        let roll = step.roll.as_ref();
        Self {
            round: step.round,
            player: step.seat + 1,
            from: step.from,
            dice: roll.map(|(faces, ..)| faces.clone()),
            landed: roll.and_then(|(.., played)| played.landed),
            to: roll.map_or(step.from, |(.., played)| played.to),
            bumps: step.bumped.map(|seat| seat + 1),
            rival: step.rival,
        }
    }
}
