//! Ways to shorten a board that is already printed.

use serde_json::{Value, json};

use super::advice::plainly;
use crate::analysis::Timing;
use crate::model::{Board, Code, Diagnostic, Kind, Rule, Special, Step, english};
use crate::optimize::{Shortening, Shortenings};

pub struct Shortened {
    pub board: Board,
    pub before: Timing,
    pub found: Shortenings,
}

impl Shortened {
    /// One of the ways, from 0.
    pub fn option(&self, index: usize) -> Result<&Shortening, Diagnostic> {
        let count = self.found.options.len();
        self.found.options.get(index).ok_or_else(|| {
            let message = format!("There is no option {}.", index.saturating_add(1));
            Diagnostic::worded(Code::BadValue, message, format!("Choose {}.", english::one_of(1..=count)))
        })
    }
    pub fn json(&self) -> Value {
        let option = |option: &Shortening| {
            json!({
                "cover": option.cover.iter().map(|special| special.square()).collect::<Vec<_>>(),
                "rules": option.finish.map_or(json!({}), |finish| json!({"finish": finish})),
                "finish_at": option.finish_at,
                "minutes": option.timing.minutes,
                "method": option.timing.method(),
            })
        };
        json!({
            "options": self.found.options.iter().map(option).collect::<Vec<_>>(),
            "before": self.before.minutes,
            "method": self.before.method(),
            "proven": self.found.proven,
        })
    }

    /// What is known about whether fewer changes would do, and whether any of the minutes are simulated.
    pub fn proof(&self) -> String {
        let mut timings = self.found.options.iter().map(|option| &option.timing).chain([&self.before]);
        let is_simulated = timings.any(|timing| timing.simulated_games.is_some());
        format!("{}{}", self.fewest(), if is_simulated { " These minutes rest on simulated games." } else { "" })
    }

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

    /// "cover the snake on 87, and let any roll win".
    pub fn changes(&self, option: &Shortening) -> String {
        if let Some(square) = option.finish_at {
            let covered = self.board.special_on(square).map(|special| self.board.noun(special));
            let cover = covered.map_or(String::new(), |noun| format!(" (cover its {noun})"));
            let is_passed = self.board.jumps.iter().any(|jump| jump.from < square && jump.to > square);
            let how =
                if is_passed { format!(", even by {},", self.board.theme.noun(Kind::Ladder)) } else { String::new() };
            return format!("race to {square}{cover}, where the first to reach or pass it{how} wins");
        }
        let covered = [Kind::Snake, Kind::Ladder].into_iter().filter_map(|kind| {
            let is_of_kind = |special: &&Special| matches!(special, Special::Jump(jump) if jump.kind == kind);
            let starts: Vec<usize> = option.cover.iter().filter(is_of_kind).map(|special| special.square()).collect();
            let plural = if starts.len() > 1 { "s" } else { "" };
            (!starts.is_empty())
                .then(|| format!("the {}{plural} on {}", self.board.theme.noun(kind), english::all_of(starts)))
        });
        let actions = option.cover.iter().filter(|special| matches!(special, Special::Action(..)));
        let actions = actions.map(|&action| format!("the {}", self.board.describe(action)));
        let stickers = Some(english::all_of(covered.chain(actions)))
            .filter(|covered| !covered.is_empty())
            .map(|covered| format!("cover {covered}"));
        let rule = option.finish.map(|finish| plainly(&Step::Rule(Rule::Finish(finish))).to_string());
        english::joined(stickers.into_iter().chain(rule), ", and ")
    }
}
