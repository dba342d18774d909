//! A `Board` to a checked `Game`, or diagnostics. The solvers take only a `Game`.

mod game;
mod graph;
mod layout;
mod legs;
mod meeting;
mod replaced;
mod rules;
mod traps;
mod warnings;
mod ways;

use crate::model::{Board, Faults};
#[cfg(feature = "cli")]
use crate::model::{Course, Rules};
pub use game::{Game, faults_on_sight, playable};
pub use legs::{Leg, Stop};
#[cfg(feature = "cli")]
pub use meeting::Rest;
pub use meeting::{Moves, Next};
pub use warnings::warnings;
pub use ways::head_starts;

/// Proves that the finish can be reached from wherever a token can get to, or explains why not.
pub fn check(board: &Board) -> Result<Game, Faults> {
    let faults = faults_on_sight(board);
    if !faults.is_empty() {
        return Err(faults);
    }
    Game::prove(board).map_err(|graph| traps::explain(board, &graph).into())
}

/// The course for a game without dice, in which only `chains` and the squares that move a token count.
#[cfg(feature = "cli")]
pub fn without_dice(board: &Board) -> Result<Course, Faults> {
    let faults = layout::faults(board);
    let mut plain = board.keeping(|special| special.effect().moves_the_token());
    plain.rules = Rules { chains: board.rules.chains, ..Rules::default() };
    if faults.is_empty() { Ok(Course::new(&plain)) } else { Err(faults) }
}
