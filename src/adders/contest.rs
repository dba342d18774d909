//! A game in progress between a person and the computer.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use super::{Adders, LONGEST_STEP, TokenMove};
use crate::model::{Message, Square, Value, keywords, message};

keywords! {
    /// How well the computer plays.
    Level { Easy = "easy", Perfect = "perfect" }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// The player who just moved has won.
    AllHome,
    /// The same position has come up three times with the same player to move.
    Repeated,
}

#[derive(Clone)]
pub struct Contest<'a> {
    pub adders: &'a Adders,
    /// Rising.
    pub tokens: Vec<Square>,
    level: Level,
    random: Random,
    second_to_move: bool,
    seen: BTreeMap<(bool, Vec<Square>), usize>,
}

impl<'a> Contest<'a> {
    pub fn new(adders: &'a Adders, tokens: &[Square], level: Level, seed: u64) -> Self {
        let random = Random::seed_from_u64(seed);
        let mut contest =
            Self { adders, tokens: tokens.to_vec(), level, random, second_to_move: false, seen: BTreeMap::new() };
        contest.remember();
        contest
    }

    fn remember(&mut self) {
        self.tokens.sort_unstable();
        *self.seen.entry((self.second_to_move, self.tokens.clone())).or_default() += 1;
    }

    pub fn ending(&self) -> Option<Ending> {
        if self.tokens.iter().all(|&square| square == self.adders.board.last()) {
            return Some(Ending::AllHome);
        }
        (self.seen.get(&(self.second_to_move, self.tokens.clone())) >= Some(&3)).then_some(Ending::Repeated)
    }

    /// Makes a move, or says why it is not allowed and changes nothing.
    pub fn play(&mut self, from: Square, steps: usize) -> Result<TokenMove, Message> {
        let last = self.adders.board.last();
        let Some(token) = self.tokens.iter().position(|&square| square == from && square != last) else {
            let mut squares: Vec<Square> = self.tokens.iter().copied().filter(|&square| square != last).collect();
            squares.dedup();
            return Err(message!("fault-no-token-there", from, squares = Value::one_of(squares)));
        };
        let step = self.adders.step(from, steps).ok_or_else(|| match steps {
            1..=LONGEST_STEP => message!("fault-step-past-finish", last, most = last - from),
            _ => message!("fault-step-too-long", most = LONGEST_STEP),
        })?;
        (self.tokens[token], self.second_to_move) = (step.to, !self.second_to_move);
        self.remember();
        Ok(step)
    }

    /// Makes the computer's move. At the easy level, two moves in three are made at random.
    pub fn answer(&mut self) -> Option<TokenMove> {
        let moves = self.adders.moves(&self.tokens);
        let careless = self.level == Level::Easy && !moves.is_empty() && self.random.random_ratio(2, 3);
        let step = match careless {
            true => moves[self.random.random_range(0..moves.len() as u32) as usize].0,
            false => self.adders.best_move(&self.tokens)?,
        };
        self.play(step.from, step.steps).ok()
    }
}
