//! Proves that no way of settling the undecided jumps can make a board suit.
//!
//! Imagine a player who may choose, at every landing, whether an undecided jump is covered. No fixed set
//! of stickers gets a token home by turn t more often than that player's best play for t, and a group's game
//! only gets shorter as each player's does. So if even that is too slow, every such set is.

use super::bare::{Bare, Roll};
use crate::analysis::{power, sum_of};
use crate::model::{Board, Course, Jump, Party, Square};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sticker {
    Off,
    On,
    Undecided,
}

pub struct Bound {
    bare: Bare,
    party: Party,
    /// No bound is known when the rules count rolls in a row.
    applies: bool,
    misses: Vec<bool>,
    chance_again: f64,
    /// The most that any roll's chance of ending on a miss-a-turn square can be.
    chance_miss: f64,
    /// Roughly the nanoseconds spent.
    pub work: f64,
}

impl Bound {
    pub fn new(board: &Board, party: Party) -> Self {
        let (bare, course) = (Bare::new(board), Course::new(board));
        let may_miss =
            |on: Square| course.misses_a_turn(on) || course.jumps_from(on).any(|jump| course.misses_a_turn(jump.to));
        let chance_miss = bare.rolls.chunk_by(|a, b| a.from == b.from).map(|rolls| {
            rolls.iter().filter(|roll| roll.landed.is_some_and(may_miss)).map(|roll| roll.chance).sum::<f64>()
        });
        Self {
            party,
            applies: !board.rules.counts_streaks(),
            misses: (0..=bare.last).map(|square| course.misses_a_turn(square)).collect(),
            chance_again: bare.chance_again(),
            chance_miss: chance_miss.fold(0.0, f64::max),
            bare,
            work: 0.0,
        }
    }

    /// False only if no board with these stickers suits.
    pub fn might_suit(&mut self, jumps: &[Jump], stickers: &[Sticker]) -> bool {
        const FARTHEST: u64 = 5_000;
        let players = self.party.players as u64;
        let fewest_rolls = 1.0 / (1.0 + self.chance_miss);
        let most = self.party.turns_allowed(fewest_rolls).unwrap_or(u64::MAX);
        if !self.applies || most / players > FARTHEST {
            return true;
        }
        let still = self.best_play(jumps, stickers, if self.party.play_on { most } else { most / players + 1 });
        // Only the winning roll and those that meet a miss-a-turn end a turn although they earn another.
        let least_mean: f64 = still.iter().sum();
        let rolls_per_turn = (1.0 - 1.0 / least_mean) / (1.0 - self.chance_again + 2.0 * self.chance_miss);
        let allowed = self.party.turns_allowed(rolls_per_turn.max(fewest_rolls)).unwrap_or(most);
        let in_time = if self.party.play_on {
            let ends: Vec<f64> =
                [0.0].into_iter().chain(still.windows(2).map(|pair| (pair[0] - pair[1]).max(0.0))).collect();
            self.work += (ends.len() * ends.len().min(2048)) as f64;
            sum_of(&ends, self.party.players)[..=allowed as usize].iter().sum()
        } else {
            let (round, ahead) = ((allowed / players) as usize, allowed % players);
            1.0 - power(still[round + 1], ahead) * power(still[round], players - ahead)
        };
        in_time >= 0.9 - 1e-9
    }

    /// For t up to `turns`, the least chance of not being home after t turns.
    fn best_play(&mut self, jumps: &[Jump], stickers: &[Sticker], turns: u64) -> Vec<f64> {
        let last = self.bare.last;
        let mut starts = vec![None; last + 1];
        let showing = || jumps.iter().zip(stickers).filter(|(_, sticker)| **sticker != Sticker::On);
        showing().for_each(|(jump, &sticker)| starts[jump.from] = Some((jump.to, sticker)));
        // What landing on each square is worth, given what resting on each is.
        let landing = |rest: &[f64], missing: &[f64], worth: &mut Vec<f64>| {
            let resting = |square: Square| if self.misses[square] { missing[square] } else { rest[square] };
            worth.clear();
            worth.extend((0..=last).map(resting));
            worth[last] = 0.0;
            for (jump, _) in showing() {
                let (mut square, mut best) = (jump.from, 1.0f64);
                while let Some((to, sticker)) = starts[square].filter(|_| self.bare.follows || square == jump.from) {
                    best = if sticker == Sticker::Undecided { best.min(resting(square)) } else { best };
                    square = to;
                }
                worth[jump.from] = best.min(if square == last { 0.0 } else { resting(square) });
            }
        };
        let (mut earlier, mut before, mut now) = (vec![1.0; last + 1], vec![1.0; last + 1], vec![0.0; last + 1]);
        let (mut ending, mut again, mut still) = (Vec::new(), Vec::new(), vec![1.0]);
        // Rolls again refer to this same turn. Starting from the best case keeps every pass a true bound.
        let passes = if self.chance_again > 0.0 { 6 } else { 1 };
        for _ in 0..turns {
            landing(&before, &earlier, &mut ending);
            now.fill(0.0);
            for _ in 0..passes {
                if passes > 1 {
                    landing(&now, &earlier, &mut again);
                }
                for rolls in self.bare.rolls.chunks(self.bare.rolls.len() / last) {
                    let worth = |&Roll { from, landed, again: earns_another, chance }: &Roll| {
                        let (moved, stayed) = if earns_another { (&again, &now) } else { (&ending, &before) };
                        chance * landed.map_or(stayed[from], |on| moved[on])
                    };
                    now[rolls[0].from] = rolls.iter().map(worth).sum();
                }
            }
            still.push(now[self.bare.start]);
            std::mem::swap(&mut earlier, &mut before);
            std::mem::swap(&mut before, &mut now);
        }
        self.work += 1.5 * (turns as usize * passes * self.bare.rolls.len()) as f64;
        still
    }
}
