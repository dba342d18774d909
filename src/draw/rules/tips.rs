//! What helps the grown-up: how long games last, and tips for the first ones.

use super::dice::has_rival;
use super::passage::{Headed, followed_by, passage, until};
use crate::analysis::Timing;
use crate::model::{Board, Kind, Movement};
use crate::words::Words;

/// A sentence on how long games last.
pub fn game_length(board: &Board, timing: &Timing) -> String {
    let words = Words::of(board);
    let values = [
        ("players", timing.group.players.into()),
        ("typical", timing.shown_typical().into()),
        ("long", timing.shown_long().into()),
        ("until", if timing.group.play_on && !board.rules.together { "everyone" } else { "winner" }.into()),
    ];
    let length = passage(&words, "rule-length", values);
    followed_by(length, timing.simulated_games.map(|_| words.say("length-is-simulated"))).1
}

pub fn tips(board: &Board) -> Vec<Headed> {
    let words = Words::of(board);
    let is_counted = board.rules.movement == Movement::Count;
    let is_race_of_luck = !board.rules.together && !crate::spec::is_adders(board);
    let tips = [
        (true, if is_counted { "tip-count" } else { "match-tip" }),
        (board.grid.columns < board.last(), "tip-path"),
        (is_race_of_luck && is_counted, "tip-finish"),
        (is_race_of_luck && board.jumps_of(Kind::Snake).next().is_some(), "tip-luck"),
        (board.rules.together, "team-tip"),
        (has_rival(&board.rules), "team-tip-sun"),
    ];
    tips.into_iter().filter(|&(applies, _)| applies).map(|(_, id)| passage(&words, id, [until(board)])).collect()
}
