//! A board's exact figures.

use serde::Serialize;

use super::advice::Voice;
use super::diagnostics::Worded;
use super::json::BoardJson;
use crate::analysis::practice::Practice;
use crate::analysis::{Figures, Halfway, Histogram, Lengths, Minutes, Observed, Summary, Team, Verdict};
use crate::model::{Action, Advice, Board, Diagnostic, Jump, Square};

#[derive(Debug, Clone)]
pub struct Analysed {
    pub board: Board,
    pub figures: Figures,
    pub practice: Option<Practice>,
    pub warnings: Vec<Diagnostic>,
    /// What to try, if it runs too long, or was designed and leaves time over.
    pub advice: Option<Advice>,
    pub exact_mean: Option<String>,
    /// The candidates weighed, if it came from a search.
    pub evaluations: Option<u64>,
}

impl Analysed {
    /// Each action, with its square and the mean times that one player sets it off.
    pub fn actions(&self) -> impl Iterator<Item = (Square, Action, f64)> {
        let uses = &self.figures.uses[self.board.jumps.len()..];
        self.board.all_actions().zip(uses).map(|((square, action), &uses)| (square, action, uses))
    }

    pub fn reply(&self, voice: &dyn Voice) -> AnalysisReply {
        AnalysisReply {
            figures: self.shared_figures(),
            visits: self.figures.rests[1..].to_vec(),
            diagnostics: Worded::all(&self.warnings, voice),
        }
    }

    pub fn shared_figures(&self) -> SharedFigures {
        let Self { board, figures, .. } = self;
        let timing = &figures.timing;
        let jumps = board.jumps.iter().zip(&figures.uses).map(|(&jump, &uses)| JumpUses { jump, uses });
        let actions =
            self.actions().map(|(square, action, uses)| ActionUses { square, action: action.to_string(), uses });
        let rolls = figures.shortest.iter().map(|(throw, played)| Roll { roll: throw.total, to: played.to });
        let intervals = |sample| {
            let mut of_games = Intervals::of(sample);
            of_games.means.solo_turns = None;
            SampleIntervals { of_games, chance_within_budget: timing.chance_interval() }
        };
        SharedFigures {
            board: board.into(),
            players: timing.group.players,
            method: timing.method(),
            games: figures.sample.as_ref().map(Observed::games),
            intervals: figures.sample.as_ref().map(intervals),
            lengths: figures.summaries.clone(),
            win_chance_by_seat: figures.win_chance_by_seat.clone(),
            team: figures.team,
            jumps: jumps.collect(),
            actions: actions.collect(),
            climbs_per_player: figures.play.climbs,
            slides_per_player: figures.play.slides,
            no_climb: figures.play.no_climb,
            halfway: figures.play.halfway,
            shortest_game: rolls.collect(),
            minutes: timing.minutes,
            minutes_to_win: figures.minutes_to_win,
            minutes_to_last: figures.minutes_to_last,
            verdict: timing.verdict,
            games_in_budget: timing.games_in_budget(),
            practice: self.practice.clone(),
            exact_mean: self.exact_mean.clone(),
            evaluations: self.evaluations,
        }
    }
}

/// What `analyze` prints as JSON.
#[derive(Serialize)]
pub struct AnalysisReply {
    #[serde(flatten)]
    figures: SharedFigures,
    /// The mean times that one token comes to rest on each square, from square 1.
    visits: Vec<f64>,
    diagnostics: Vec<Worded>,
}

/// The figures that mean the same on the command line and in the studio.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SharedFigures {
    board: BoardJson,
    players: usize,
    method: &'static str,
    /// How many were played, if the group's figures are simulated.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    games: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    intervals: Option<SampleIntervals>,
    #[serde(flatten)]
    lengths: Lengths<Summary>,
    win_chance_by_seat: Vec<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    team: Option<Team>,
    jumps: Vec<JumpUses>,
    actions: Vec<ActionUses>,
    climbs_per_player: f64,
    slides_per_player: f64,
    no_climb: Option<f64>,
    halfway: Option<Halfway>,
    shortest_game: Vec<Roll>,
    minutes: Minutes,
    minutes_to_win: Minutes,
    minutes_to_last: Minutes,
    verdict: Option<Verdict>,
    games_in_budget: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    practice: Option<Practice>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    exact_mean: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    evaluations: Option<u64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct JumpUses {
    #[serde(flatten)]
    jump: Jump,
    uses: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ActionUses {
    square: Square,
    action: String,
    uses: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Roll {
    roll: usize,
    to: Square,
}

/// The 95% intervals of simulated games' mean lengths, and of the seats' chances.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Intervals {
    #[serde(flatten)]
    means: Lengths<Option<[f64; 2]>>,
    win_chance_by_seat: Vec<[f64; 2]>,
}

impl Intervals {
    pub(super) fn of(observed: &Observed) -> Self {
        let means = observed.lengths.map(|seen| Some(Histogram::mean_interval(seen)));
        Self { means, win_chance_by_seat: observed.win_intervals() }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SampleIntervals {
    #[serde(flatten)]
    of_games: Intervals,
    chance_within_budget: Option<[f64; 2]>,
}
