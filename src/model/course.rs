//! The one definition of a move. The solver, the simulator and the optimizer all play through it.

use super::{Board, Chains, Finish, Jump, Rules, Square, ThirdInARow, Throw};

/// A board made ready for play. Its jumps must lie on the board and not loop.
#[derive(Debug, Clone)]
pub struct Course {
    pub last: Square,
    pub rules: Rules,
    /// Where the jump from each square leads; the square itself if there is none.
    leads_to: Vec<Square>,
    misses: Vec<bool>,
}

/// A turn in progress. Turns sort in the order in which play can reach them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Turn {
    /// Roll-again throws so far, when the rules count them.
    streak: u8,
    pub at: Square,
    began: Square,
}

impl Turn {
    pub fn from(square: Square) -> Self {
        Self { at: square, began: square, streak: 0 }
    }

    /// Whether the next roll is played just as a turn's first would be.
    pub fn is_fresh(self) -> bool {
        self.streak == 0
    }
}

/// What one roll did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    /// Where the counting ended, before any jump. `None` if the roll was not moved.
    pub landed: Option<Square>,
    pub to: Square,
    pub after: After,
}

impl Move {
    /// Where play stands for this token's next roll.
    pub fn next_turn(self) -> Turn {
        match self.after {
            After::RollAgain(turn) => turn,
            _ => Turn::from(self.to),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum After {
    RollAgain(Turn),
    TurnEnds,
    /// The turn ends and the next is lost.
    MissesNext,
    Home,
}

impl After {
    /// The turns that this uses up.
    pub fn turns(self) -> usize {
        match self {
            Self::RollAgain(_) => 0,
            Self::TurnEnds | Self::Home => 1,
            Self::MissesNext => 2,
        }
    }
}

impl Course {
    pub fn new(board: &Board) -> Self {
        let last = board.last();
        let mut leads_to: Vec<Square> = (0..=last).collect();
        for jump in &board.jumps {
            leads_to[jump.from] = jump.to;
        }
        let misses = (0..=last).map(|square| board.miss_a_turn.contains(&square)).collect();
        Self { last, rules: board.rules.clone(), leads_to, misses }
    }

    /// Plays one roll of a turn.
    pub fn roll(&self, turn: Turn, throw: Throw) -> Move {
        if throw.again && turn.streak == 2 {
            let to = match self.rules.third_in_a_row {
                ThirdInARow::Cancel => turn.began,
                ThirdInARow::Restart => self.rules.start,
                ThirdInARow::Stop | ThirdInARow::Play => turn.at,
            };
            return Move { landed: None, to, after: After::TurnEnds };
        }
        let landed = self.count_out(turn.at, throw.total);
        let to = landed.map_or(turn.at, |square| self.rest(square));
        let after = if to == self.last {
            After::Home
        } else if landed.is_some() && self.misses[to] {
            After::MissesNext
        } else if !throw.again {
            After::TurnEnds
        } else if self.rules.counts_streaks() {
            After::RollAgain(Turn { at: to, streak: turn.streak + 1, ..turn })
        } else {
            After::RollAgain(Turn::from(to))
        };
        Move { landed, to, after }
    }

    /// Where counting out a roll ends, if the token moves at all.
    fn count_out(&self, from: Square, roll: usize) -> Option<Square> {
        let enter_on = &self.rules.enter_on;
        if roll == 0 || (from == 0 && !enter_on.is_empty() && !enter_on.contains(&roll)) {
            return None;
        }
        let reach = from + roll;
        match self.rules.finish {
            _ if reach <= self.last => Some(reach),
            Finish::Exact => None,
            Finish::Bounce => Some(2 * self.last - reach),
            Finish::Any => Some(self.last),
        }
    }

    /// Where a token that lands on a square comes to rest.
    pub fn rest(&self, landed: Square) -> Square {
        self.jumps_from(landed).last().map_or(landed, |jump| jump.to)
    }

    /// The jumps taken, in order, by a token that lands on a square.
    pub fn jumps_from(&self, landed: Square) -> impl Iterator<Item = Jump> {
        let jump_at = |square: Square| {
            let to = self.leads_to[square];
            (to != square).then(|| Jump::between(square, to))
        };
        let follows = self.rules.chains == Some(Chains::Follow);
        std::iter::successors(jump_at(landed), move |jump| jump_at(jump.to).filter(|_| follows))
    }

    pub fn misses_a_turn(&self, square: Square) -> bool {
        self.misses[square]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Grid;

    fn play(finish: Finish, jumps: &[(Square, Square)], from: Square, total: usize) -> Move {
        let mut board = Board::bare(Grid::with_default_columns(40));
        board.rules.finish = finish;
        let board = board.with_jumps(jumps.iter().map(|&(from, to)| Jump::between(from, to)));
        Course::new(&board).roll(Turn::from(from), Throw { total, again: false })
    }

    #[test]
    fn a_bounce_counts_back_and_can_meet_a_snake() {
        assert_eq!(play(Finish::Bounce, &[], 38, 5).to, 37);
        assert_eq!(play(Finish::Bounce, &[(37, 12)], 38, 5).to, 12);
    }

    #[test]
    fn a_ladder_to_the_finish_wins_that_turn() {
        assert_eq!(play(Finish::Exact, &[(31, 40)], 29, 2).after, After::Home);
    }

    #[test]
    fn staying_put_triggers_nothing() {
        assert_eq!(play(Finish::Exact, &[(38, 2)], 38, 5).to, 38);
        assert_eq!(play(Finish::Bounce, &[(38, 2)], 38, 4).to, 2);
    }
}
