//! A group whose tokens bump. Players are not independent, so the chain of all their places is solved where it is
//! small, and games are played where it is not.

mod chain;
mod games;
mod turn;

use statrs::statistics::Distribution;

use super::{Length, Meter, Observed};
use crate::check::{Game, Moves};
use crate::model::{Bump, Code, Diagnostic, Place, Rule, Step, limits, message};
pub use games::{play, roughly, tell};

/// The most numbers in a row for each of a token's spots, which bounds the memory at about 300 MB.
const MOST_NUMBERS: usize = 12_000_000;
/// The most multiplications in one turn.
const DEAREST_TURN: usize = 20_000_000;

/// The figures that depend on the whole table.
pub struct Together {
    pub rounds_to_win: Length,
    pub turns_to_win: Length,
    pub rounds_to_last: Length,
    pub turns_to_last: Length,
    pub win_chance_by_seat: Vec<f64>,
    /// The games that they come from, if they are not exact.
    pub sample: Option<Observed>,
}

pub fn together(game: &Game, players: usize, meter: Meter) -> Result<Together, Diagnostic> {
    let solved = match solvable(game, players) {
        Some(moves) if !moves.every_game_ends(players) => {
            return Err(endless(players, "proved"));
        }
        Some(moves) => chain::solve(&moves, players, meter)?,
        None => None,
    };
    let together = match solved {
        Some(solved) => solved,
        None => games::sample(game.course(), players, meter)?.into(),
    };
    within_limit(together.turns_to_last.mean().unwrap_or_default() / players as f64, players)?;
    Ok(together)
}

fn solvable(game: &Game, players: usize) -> Option<Moves> {
    let (_, most_squares) = limits::SOLVED_WITH_BUMPING.into_iter().find(|&(count, _)| count == players)?;
    (game.board().last() <= most_squares).then_some(())?;
    let moves = Moves::new(game.course(), MOST_NUMBERS / game.board().last())?;
    let row = moves.rests.len().pow(players as u32 - 1);
    let rolls: usize = moves.turns.iter().map(|spot| spot.next.len()).sum();
    let numbers = 2 * moves.rests.len() + moves.turns.len();
    (numbers <= MOST_NUMBERS / row && rolls <= DEAREST_TURN / row).then_some(moves)
}

impl From<Observed> for Together {
    fn from(sample: Observed) -> Self {
        let lengths = sample.lengths.map(Length::seen);
        Self {
            rounds_to_win: lengths.rounds_to_win,
            turns_to_win: lengths.turns_to_win,
            rounds_to_last: lengths.rounds_to_last,
            turns_to_last: lengths.turns_to_last,
            win_chance_by_seat: sample.win_chance_by_seat(),
            sample: Some(sample),
        }
    }
}

fn within_limit(turns_each: f64, players: usize) -> Result<(), Diagnostic> {
    if turns_each <= limits::MEAN_TURNS { Ok(()) } else { Err(endless(players, "slow")) }
}

fn endless(players: usize, why: &str) -> Diagnostic {
    let fault = Diagnostic::new(Code::Endless, message!("fault-endless-bumping", players, why));
    fault.steps([Step::Rule(Rule::Bump(Bump::Never))]).at(Place::Key("bump"))
}
