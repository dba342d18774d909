//! Ways to shorten a board that is already printed.

use serde_json::{Value, json};

use super::{BOLD, DIM};
use crate::analysis::Timing;
use crate::model::{Board, Finish, Kind, words};
use crate::optimize::{Cure, Cures};

pub struct Shortened {
    pub board: Board,
    pub before: Timing,
    pub cures: Cures,
}

impl Shortened {
    pub fn json(&self) -> Value {
        let option = |cure: &Cure| {
            json!({
                "cover": cure.cover.iter().map(|jump| jump.from).collect::<Vec<_>>(),
                "rules": cure.finish.map_or(json!({}), |finish| json!({"finish": finish})),
                "finish_at": cure.finish_at,
                "minutes": cure.timing.minutes,
            })
        };
        json!({
            "options": self.cures.options.iter().map(option).collect::<Vec<_>>(),
            "before": self.before.minutes,
            "proven": self.cures.proven,
        })
    }

    pub fn words(&self) -> String {
        let mut text = format!("{BOLD}{}{BOLD:#}\n", self.before.sentence());
        if self.before.suits() {
            return text + "Nothing needs to change.\n";
        }
        text += "\n";
        for (number, cure) in (1..).zip(&self.cures.options) {
            let (before, after) = (words::duration(self.before.minutes.p90), words::minutes(cure.timing.minutes.p90));
            text += &format!(
                "  {number}. {}: the long games drop from {before} to {after}.\n",
                words::capitalised(&self.changes(cure))
            );
        }
        let keeps_board = self.cures.options.iter().any(|cure| cure.finish_at.is_none());
        let proof = match (self.cures.proven, keeps_board) {
            (true, true) => "No fewer changes would do for the whole board.",
            (true, false) => "No stickers or finishing rule could make the whole board short enough.",
            (false, _) => "There were too many ways to try them all, so a better set of stickers may exist.",
        };
        let seconds = self.before.party.seconds_per_roll;
        text + &format!(
            "\n{proof}\n{DIM}A long game is 1 in 10. Minutes are estimates, at {seconds} seconds a roll.{DIM:#}\n"
        )
    }

    fn changes(&self, cure: &Cure) -> String {
        if let Some(square) = cure.finish_at {
            let covered = self.board.jump_from(square).map(|jump| self.board.theme.noun(jump.kind));
            let cover = covered.map_or(String::new(), |noun| format!(" (cover its {noun})"));
            let is_passed = self.board.jumps.iter().any(|jump| jump.from < square && jump.to > square);
            let how = if is_passed { ", even by ladder," } else { "" };
            return format!("race to {square}{cover}, where the first to reach or pass it{how} wins");
        }
        let covered = [Kind::Snake, Kind::Ladder].into_iter().filter_map(|kind| {
            let starts: Vec<usize> = cure.cover.iter().filter(|jump| jump.kind == kind).map(|jump| jump.from).collect();
            let plural = if starts.len() > 1 { "s" } else { "" };
            (!starts.is_empty())
                .then(|| format!("the {}{plural} on {}", self.board.theme.noun(kind), words::all_of(starts)))
        });
        let stickers = Some(words::all_of(covered))
            .filter(|covered| !covered.is_empty())
            .map(|covered| format!("cover {covered}"));
        let rule = cure.finish.map(|finish| match finish {
            Finish::Any => "let any roll win",
            Finish::Exact => "stay put on a roll that is too big",
            Finish::Bounce => "bounce back on a roll that is too big",
        });
        words::joined(stickers.into_iter().chain(rule.map(String::from)), ", and ")
    }
}
