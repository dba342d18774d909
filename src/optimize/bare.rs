//! The rolls from each square of a board with no jumps: what no candidate can change.

use crate::model::{Board, Chains, Course, Jump, Square, Turn};

pub struct Bare {
    pub last: Square,
    pub start: Square,
    pub misses: Vec<Square>,
    pub follows: bool,
    /// Every throw from square 0, then from square 1, and so on.
    pub rolls: Vec<Roll>,
}

#[derive(Debug, Clone, Copy)]
pub struct Roll {
    pub from: Square,
    /// `None` if the token stays put.
    pub landed: Option<Square>,
    pub again: bool,
    pub chance: f64,
}

impl Bare {
    pub fn new(board: &Board) -> Self {
        let (course, rules) = (Course::new(&board.with_jumps([])), &board.rules);
        let throws = rules.throws();
        let roll = |from, &(throw, ways): &(_, u64)| {
            let landed = course.roll(Turn::from(from), throw).landed;
            Roll { from, landed, again: throw.again, chance: ways as f64 / rules.outcomes() as f64 }
        };
        Self {
            last: course.last,
            start: rules.start,
            misses: board.miss_a_turn.iter().copied().collect(),
            follows: rules.chains == Some(Chains::Follow),
            rolls: (0..course.last).flat_map(|from| throws.iter().map(move |throw| roll(from, throw))).collect(),
        }
    }

    /// The chance that a throw earns another.
    pub fn chance_again(&self) -> f64 {
        self.rolls.iter().filter(|roll| roll.from == 0 && roll.again).map(|roll| roll.chance).sum()
    }

    /// Where a token that takes this jump comes to rest. `None` if it never does.
    pub fn end_of(&self, jump: Jump, jumps: &[Jump]) -> Option<Square> {
        let next = |square: &Square| jumps.iter().find(|other| other.from == *square).map(|other| other.to);
        match self.follows {
            true => std::iter::successors(Some(jump.to), next).take(jumps.len()).find(|square| next(square).is_none()),
            false => Some(jump.to),
        }
    }
}
