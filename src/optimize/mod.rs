//! Searches for boards: placing jumps afresh, designing from nothing, and shortening a printed board.

mod advice;
mod anneal;
mod bare;
mod bound;
mod clash;
mod design;
mod homing;
mod judge;
mod looks;
mod pace;
mod placement;
mod pool;
mod runs;
mod search;
mod shorten;
mod sweep;
mod wear;

use std::ops::RangeInclusive;

use crate::check;
use crate::model::{Board, Faults, Party, Progress, Square};
pub use advice::quick_fix;
pub use design::{Brief, design, remarks, unused_words};
use search::Search;
pub use shorten::{Cure, Cures, shorten};
#[cfg(feature = "bench")]
pub use sweep::Sweep;

/// What makes one board better than another.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Goal {
    /// Suits the group, fills its time, and looks good.
    Fit,
    /// The least 90th percentile of the group's game, then the least mean.
    Shortest,
    /// The least mean for one player.
    Mean,
    /// One player's mean nearest this.
    Target(f64),
}

#[derive(Debug, Clone)]
pub struct Wish {
    pub goal: Goal,
    pub party: Party,
    /// Kept jumps included. The board's own counts by default.
    pub ladders: Option<usize>,
    pub snakes: Option<usize>,
    pub climb: Option<RangeInclusive<usize>>,
    pub drop: Option<RangeInclusive<usize>>,
    /// The starts of the jumps that stay.
    pub keep: Vec<Square>,
    /// Whether any valid board will do, however it looks.
    pub free: bool,
    pub effort: f64,
    pub seed: u64,
}

impl Wish {
    pub fn new(goal: Goal, party: Party) -> Self {
        Self {
            goal,
            party,
            ladders: None,
            snakes: None,
            climb: None,
            drop: None,
            keep: Vec::new(),
            free: false,
            effort: 1.0,
            seed: 1,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Found {
    pub board: Board,
    /// The candidates that were weighed.
    pub evaluations: u64,
}

/// Places a board's jumps afresh, and changes nothing else.
pub fn optimize(board: &Board, wish: &Wish, progress: &Progress) -> Result<Found, Faults> {
    let kept = board.with_jumps(board.jumps.iter().copied().filter(|jump| wish.keep.contains(&jump.from)));
    let faults = check::faults_on_sight(&kept);
    if !faults.is_empty() {
        return Err(faults);
    }
    let mut search = Search::new(board, wish)?;
    let work = search.usual_work() * wish.effort;
    wear::wait_for_turn(&mut search, work);
    let outcome = search.run(work, std::slice::from_ref(&board.jumps), progress);
    match outcome.best {
        Some(board) => Ok(Found { board, evaluations: outcome.evaluations }),
        None => Err(advice::why_not(&search, &outcome).into()),
    }
}

#[cfg(test)]
mod tests;
