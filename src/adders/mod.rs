//! Adders and Ladders, the game of skill from *Winning Ways* (Berlekamp, Conway and Guy).
//!
//! Two players share the tokens. A move takes any one token 1 to 4 squares on, never past the last square,
//! and then along any jump, or wherever an action square sends it. Whoever brings the last token home wins.

mod contest;
mod values;

use serde::Serialize;

use crate::check;
use crate::model::{Board, Code, Course, Diagnostic, Faults, Square, Throw, Turn, keywords, limits, message};
pub use contest::{Contest, Ending, Level};
pub use values::{LONGEST_STEP, Value};

keywords! {
    /// With best play, for the player whose move it is.
    Outcome { Win = "win", Loss = "loss", Draw = "draw" }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct TokenMove {
    pub from: Square,
    pub steps: usize,
    /// Where the token comes to rest.
    pub to: Square,
}

/// A solved board. Solving costs the same for any number of tokens.
pub struct Adders {
    pub board: Board,
    pub course: Course,
    values: Vec<Value>,
}

impl Adders {
    pub fn solve(board: &Board) -> Result<Self, Faults> {
        let mut adders = Self { board: board.clone(), course: check::without_dice(board)?, values: Vec::new() };
        let ends: Vec<Vec<Square>> =
            (0..=board.last()).map(|from| adders.steps(from).map(|step| step.to).collect()).collect();
        adders.values = values::of(&ends);
        Ok(adders)
    }

    pub fn step(&self, from: Square, steps: usize) -> Option<TokenMove> {
        let allowed = (1..=LONGEST_STEP).contains(&steps);
        let played = allowed.then(|| self.course.roll(Turn::from(from), Throw { total: steps, again: false }))?;
        played.landed.map(|_| TokenMove { from, steps, to: played.to })
    }

    fn steps(&self, from: Square) -> impl Iterator<Item = TokenMove> {
        (1..=LONGEST_STEP).filter_map(move |steps| self.step(from, steps))
    }

    /// Every legal move, with the tokens after it.
    pub fn moves(&self, tokens: &[Square]) -> Vec<(TokenMove, Vec<Square>)> {
        let distinct = tokens.iter().enumerate().filter(|&(index, square)| !tokens[..index].contains(square));
        let with =
            |index: usize, step: TokenMove| (step, [&tokens[..index], &[step.to], &tokens[index + 1..]].concat());
        distinct.flat_map(|(index, &from)| self.steps(from).map(move |step| with(index, step))).collect()
    }

    /// Whether a token can be on this square between moves.
    pub fn can_rest(&self, square: Square) -> bool {
        let rests_here = |landed| self.course.arrival(landed).rest == square;
        rests_here(square) || self.course.special_squares().any(rests_here)
    }

    pub fn check_tokens(&self, tokens: &[Square]) -> Result<(), Diagnostic> {
        let last = self.board.last();
        if tokens.len() > limits::TOKENS {
            let message = message!("fault-many-tokens", count = tokens.len(), limit = limits::TOKENS);
            return Err(Diagnostic::new(Code::TooLarge, message));
        }
        for &square in tokens {
            if square > last {
                return Err(Diagnostic::new(Code::OffBoard, message!("fault-token-off-board", square, last)));
            }
            if let Some(special) = self.board.special_on(square).filter(|_| !self.can_rest(square)) {
                let (special, rest) = (self.board.mention(special), self.course.arrival(square).rest);
                let message = message!("fault-token-cannot-rest", square, special, rest);
                return Err(Diagnostic::new(Code::BadValue, message).on([square]));
            }
        }
        Ok(())
    }

    /// Each square on which a token can rest, with its value.
    pub fn table(&self) -> Vec<(Square, &Value)> {
        self.values.iter().enumerate().filter(|&(square, _)| self.can_rest(square)).collect()
    }

    /// The share of those squares whose value is infinite. The higher it is, the more games are drawn.
    pub fn infinite_share(&self) -> f64 {
        let table = self.table();
        table.iter().filter(|(_, value)| matches!(value, Value::Infinite(_))).count() as f64 / table.len() as f64
    }

    pub fn outcome(&self, tokens: &[Square]) -> Outcome {
        let mut sum = 0;
        let mut infinite = Vec::new();
        for &square in tokens {
            match &self.values[square] {
                Value::Finite { value, .. } => sum ^= value,
                Value::Infinite(reach) => infinite.push(reach),
            }
        }
        match infinite.as_slice() {
            [] if sum == 0 => Outcome::Loss,
            [] => Outcome::Win,
            [reach] if reach.contains(&sum) => Outcome::Win,
            _ => Outcome::Draw,
        }
    }

    /// A win that gets nearer with every move, a move that keeps a draw, or the most stubborn defence.
    pub fn best_move(&self, tokens: &[Square]) -> Option<TokenMove> {
        let merit = |(step, after): &(TokenMove, Vec<Square>)| {
            let distance: i64 = after.iter().map(|&square| self.values[square].order() as i64).sum();
            match self.outcome(after) {
                Outcome::Loss => (2, -distance),
                Outcome::Draw => (1, step.to as i64 - step.from as i64),
                Outcome::Win => (0, distance),
            }
        };
        self.moves(tokens).into_iter().rev().max_by_key(merit).map(|(step, _)| step)
    }
}

#[cfg(test)]
mod tests;
