//! The five ways to measure a game.

use serde::Serialize;

/// Something for each of the five ways to measure a game.
#[derive(Debug, Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lengths<T> {
    pub solo_turns: T,
    pub rounds_to_win: T,
    pub turns_to_win: T,
    pub rounds_to_last: T,
    pub turns_to_last: T,
}

impl<T> Lengths<T> {
    #[cfg(feature = "cli")]
    pub const NAMES: [&str; 5] = ["solo_turns", "rounds_to_win", "turns_to_win", "rounds_to_last", "turns_to_last"];

    /// The same in plain words.
    #[cfg(feature = "cli")]
    pub const TITLES: [&str; 5] = [
        "Turns for one player",
        "Rounds to a winner",
        "All turns to a winner",
        "Rounds until all home",
        "All turns until all home",
    ];

    pub fn each(&self) -> [&T; 5] {
        [&self.solo_turns, &self.rounds_to_win, &self.turns_to_win, &self.rounds_to_last, &self.turns_to_last]
    }

    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Lengths<U> {
        let [solo_turns, rounds_to_win, turns_to_win, rounds_to_last, turns_to_last] = self.each().map(change);
        Lengths { solo_turns, rounds_to_win, turns_to_win, rounds_to_last, turns_to_last }
    }
}
