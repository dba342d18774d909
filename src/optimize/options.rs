//! What a search is asked for, and what it gives back.

use std::ops::RangeInclusive;

use crate::model::{Board, Jump, SettledGroup, Square};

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
pub struct SearchOptions {
    pub goal: Goal,
    pub group: SettledGroup,
    /// Kept jumps included. The board's own counts by default.
    pub ladders: Option<usize>,
    pub snakes: Option<usize>,
    pub climb: Option<RangeInclusive<usize>>,
    pub drop: Option<RangeInclusive<usize>>,
    /// The starts of the jumps that stay.
    pub keep: Vec<Square>,
    /// A layout with which the new one is to share at most half of its jumps.
    pub unlike: Vec<Jump>,
    /// Whether any valid board will do, however it looks.
    pub free: bool,
    /// The chance for which a rival's steps will be chosen afterwards. Without one, they stay as they are.
    pub wins: Option<f64>,
    pub effort: f64,
    pub seed: u64,
}

impl SearchOptions {
    pub fn new(goal: Goal, group: SettledGroup) -> Self {
        Self {
            goal,
            group,
            ladders: None,
            snakes: None,
            climb: None,
            drop: None,
            keep: Vec::new(),
            unlike: Vec::new(),
            free: false,
            wins: None,
            effort: 1.0,
            seed: 1,
        }
    }

    /// The board with only the jumps that stay.
    pub(super) fn kept_of(&self, board: &Board) -> Board {
        board.with_jumps(board.jumps.iter().copied().filter(|jump| self.keep.contains(&jump.from)))
    }
}

#[derive(Debug, Clone)]
pub struct Found {
    pub board: Board,
    /// The candidates that were weighed.
    pub evaluations: u64,
}
