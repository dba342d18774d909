//! Ways to shorten a board that is already printed.

#[cfg(feature = "cli")]
use serde::Serialize;

use super::advice::plainly;
#[cfg(feature = "cli")]
use crate::analysis::Minutes;
use crate::analysis::Timing;
use crate::model::{Board, Code, Diagnostic, Kind, Message, Rule, Special, Step, Value, message};
#[cfg(feature = "cli")]
use crate::model::{Finish, Square};
use crate::optimize::{Shortening, Shortenings};

pub struct Shortened {
    pub board: Board,
    pub before: Timing,
    pub found: Shortenings,
}

#[cfg(feature = "cli")]
#[derive(Serialize)]
pub struct ShorteningsReply {
    options: Vec<Way>,
    before: Minutes,
    method: &'static str,
    proven: bool,
}

#[cfg(feature = "cli")]
#[derive(Serialize)]
struct Way {
    cover: Vec<Square>,
    rules: ChangedRules,
    finish_at: Option<Square>,
    minutes: Minutes,
    method: &'static str,
}

#[cfg(feature = "cli")]
#[derive(Serialize)]
struct ChangedRules {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    finish: Option<Finish>,
}

impl Shortened {
    /// One of the ways, from 0.
    pub fn option(&self, index: usize) -> Result<&Shortening, Diagnostic> {
        let count = self.found.options.len();
        let unknown = message!("fault-no-such-option", option = index.saturating_add(1), count);
        self.found.options.get(index).ok_or_else(|| Diagnostic::new(Code::BadValue, unknown))
    }

    #[cfg(feature = "cli")]
    pub fn reply(&self) -> ShorteningsReply {
        let way = |option: &Shortening| Way {
            cover: option.cover.iter().map(|special| special.square()).collect(),
            rules: ChangedRules { finish: option.finish },
            finish_at: option.finish_at,
            minutes: option.timing.minutes,
            method: option.timing.method(),
        };
        ShorteningsReply {
            options: self.found.options.iter().map(way).collect(),
            before: self.before.minutes,
            method: self.before.method(),
            proven: self.found.proven,
        }
    }

    /// What is known about whether fewer changes would do, and whether any of the minutes are simulated.
    #[cfg(feature = "cli")]
    pub fn proof(&self) -> String {
        let mut timings = self.found.options.iter().map(|option| &option.timing).chain([&self.before]);
        let is_simulated = timings.any(|timing| timing.simulated_games.is_some());
        format!("{}{}", self.fewest(), if is_simulated { " These minutes rest on simulated games." } else { "" })
    }

    #[cfg(feature = "cli")]
    fn fewest(&self) -> &'static str {
        let keeps_board = self.found.options.iter().any(|option| option.finish_at.is_none());
        match (self.found.proven, keeps_board) {
            (true, true) => "No fewer changes would do for the whole board.",
            (true, false) => "No stickers or finishing rule could make the whole board short enough.",
            (false, _) if self.board.rules.tokens_meet(self.before.group.players) => {
                "Only the likeliest ways were tried with bumping, so a better set of stickers may exist."
            }
            (false, _) => "There were too many ways to try them all, so a better set of stickers may exist.",
        }
    }

    /// What to do, and what comes of it.
    #[cfg(feature = "studio")]
    pub fn sentence(&self, option: &Shortening) -> Message {
        let (before, after) = (self.before.shown_long(), option.timing.shown_long());
        message!("advice-shortening", changes = self.changes(option), before, after)
    }

    /// "cover the snake on 87, and let any roll win".
    pub fn changes(&self, option: &Shortening) -> Message {
        let board = &self.board;
        if let Some(square) = option.finish_at {
            let is_passed = board.jumps.iter().any(|jump| jump.from < square && jump.to > square);
            let race = message!("advice-race-to", square, is_passed, way = board.theme.way(Kind::Ladder));
            return race.with("is_covered", board.special_on(square).is_some());
        }
        let jumps = [Kind::Snake, Kind::Ladder].into_iter().filter_map(|kind| {
            let is_of_kind = |special: &&Special| matches!(special, Special::Jump(jump) if jump.kind == kind);
            let starts = Vec::from_iter(option.cover.iter().filter(is_of_kind).map(|special| special.square()));
            let (way, count) = (board.theme.way(kind), starts.len());
            (count > 0).then(|| message!("advice-jumps-on", way, count, squares = Value::all_of(starts)))
        });
        let actions = option.cover.iter().filter(|special| matches!(special, Special::Action(..)));
        let actions = actions.map(|&action| message!("advice-action-on", action = board.mention(action)));
        let covered = Vec::from_iter(jumps.chain(actions));
        let stickers = (!covered.is_empty()).then(|| message!("advice-cover", covered = Value::all_of(covered)));
        let rule = option.finish.map(|finish| plainly(&Step::Rule(Rule::Finish(finish))));
        let both =
            stickers.into_iter().chain(rule).reduce(|stickers, rule| message!("advice-cover-and", stickers, rule));
        both.unwrap_or_else(|| message!("advice-change-nothing"))
    }
}
