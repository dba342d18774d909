//! Where tokens bump, a game is one chain over all their places. Its moves are worked out from one token's.
//!
//! The tokens that are still playing are listed from the one whose turn it is. With n rests, the list is a number in
//! base n, with the mover as its highest digit. After the turn the mover becomes the lowest digit, or leaves.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::model::{After, Course, Move, Square, Turn};

/// Where a token is between turns.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rest {
    pub square: Square,
    pub turns_to_miss: usize,
}

/// Where play stands for the mover, as an index into `Moves::turns` or `Moves::rests`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Next {
    Roll(usize),
    Rest(usize),
    Home,
}

/// One rest, or one point within a turn.
#[derive(Debug, Clone, Default)]
pub struct Spot {
    pub square: Square,
    /// What can come next, with its chance. A rest has one entry: a roll, or the rest after a missed turn.
    pub next: Vec<(Next, f64)>,
    /// The rests from which a token that gets here sends another to the start.
    pub bumps: Range<usize>,
}

/// Everything that one token can do, roll by roll.
#[derive(Debug, Clone)]
pub struct Moves {
    /// By rising square, so the start is number 0.
    pub rests: Vec<Spot>,
    pub turns: Vec<Spot>,
    /// How the tokens stand before the first turn.
    pub first: usize,
}

impl Moves {
    /// `None` if there are more points within a turn than `most`.
    pub fn new(course: &Course, starts: &[Square], most: usize) -> Option<Self> {
        let throws = course.rules.throws();
        let outcomes = course.rules.outcomes() as f64;
        let begun = || starts.iter().copied().chain([course.rules.start]);
        let mut turns = BTreeSet::new();
        let mut rests = BTreeSet::from_iter(begun().map(|square| Rest { square, turns_to_miss: 0 }));
        let mut waiting = Vec::from_iter(begun().map(Turn::from));
        while let Some(turn) = waiting.pop() {
            if !turns.insert(turn) {
                continue;
            }
            (turns.len() <= most).then_some(())?;
            for played in throws.iter().map(|&(throw, _)| course.roll(turn, throw)) {
                if let After::TurnEnds { missed } = played.after {
                    rests.extend((0..=missed).map(|turns_to_miss| Rest { square: played.to, turns_to_miss }));
                }
                waiting.extend((played.after != After::Home).then(|| played.next_turn()));
            }
        }
        let turns = Vec::from_iter(turns);
        let rests = Vec::from_iter(rests);
        let roll = |turn: Turn| Next::Roll(turns.partition_point(|&other| other < turn));
        let rest = |square, turns_to_miss| rests.partition_point(|&other| other < Rest { square, turns_to_miss });
        let next = |played: Move| match played.after {
            After::RollAgain(turn) => roll(turn),
            After::TurnEnds { missed } => Next::Rest(rest(played.to, missed)),
            After::Home => Next::Home,
        };
        let resting = |&Rest { square, turns_to_miss }: &Rest| {
            let sits_out = turns_to_miss.checked_sub(1).map(|left| Next::Rest(rest(square, left)));
            Spot { square, next: vec![(sits_out.unwrap_or(roll(Turn::from(square))), 1.0)], bumps: 0..0 }
        };
        let rolling = |turn: &Turn| Spot { square: turn.at, ..Spot::default() };
        let first = starts.iter().fold(0, |others, &square| others * rests.len() + rest(square, 0));
        let mut moves =
            Self { first, rests: rests.iter().map(resting).collect(), turns: turns.iter().map(rolling).collect() };
        for (index, &turn) in turns.iter().enumerate() {
            let mut chances = BTreeMap::new();
            for &(throw, ways) in &throws {
                let played = course.roll(turn, throw);
                *chances.entry(next(played)).or_insert(0.0) += ways as f64 / outcomes;
                // A token that gets to the same spot without moving was there before, and so is alone there.
                let bumps = course.bumps_on(played).map(|square| rest(square, 0)..rest(square + 1, 0));
                match (next(played), bumps) {
                    (Next::Roll(to), Some(bumps)) => moves.turns[to].bumps = bumps,
                    (Next::Rest(to), Some(bumps)) => moves.rests[to].bumps = bumps,
                    _ => {}
                }
            }
            moves.turns[index].next = chances.into_iter().collect();
        }
        Some(moves)
    }

    /// Proves that everyone can get home from wherever the tokens can get to.
    pub fn every_game_ends(&self, players: usize) -> bool {
        let mut starts = vec![self.first];
        for tokens in (2..=players as u32).rev() {
            let table = Table { moves: self, others: tokens - 1, row: self.rests.len().pow(tokens - 1) };
            let (reached, left) = table.explore(starts);
            if !table.all_lead_home(reached) {
                return false;
            }
            starts = left;
        }
        true
    }
}

/// The graph for one number of tokens. A node is the mover's spot, rests first, times `row`, plus the others' rests.
struct Table<'a> {
    moves: &'a Moves,
    others: u32,
    row: usize,
}

impl Table<'_> {
    fn nodes(&self) -> usize {
        (self.moves.rests.len() + self.moves.turns.len()) * self.row
    }

    fn mover(&self, node: usize) -> &Spot {
        let Moves { rests, turns, .. } = self.moves;
        rests.get(node / self.row).unwrap_or_else(|| &turns[node / self.row - rests.len()])
    }

    /// Each other token's rest, with what its digit is worth.
    fn digits(&self, node: usize) -> impl Iterator<Item = (usize, usize)> + use<> {
        let base = self.moves.rests.len();
        (0..self.others).map(move |digit| base.pow(digit)).map(move |worth| (node / worth % base, worth))
    }

    /// The nodes that can follow, with `None` for the mover getting home.
    fn after(&self, node: usize) -> impl Iterator<Item = Option<usize>> {
        let Moves { rests, turns, .. } = self.moves;
        let others = move |spot: &Spot| -> usize {
            self.digits(node).filter(|(rest, _)| !spot.bumps.contains(rest)).map(|(rest, worth)| rest * worth).sum()
        };
        self.mover(node).next.iter().map(move |&(next, _)| match next {
            Next::Roll(to) => Some((rests.len() + to) * self.row + others(&turns[to])),
            Next::Rest(to) => Some(others(&rests[to]) * rests.len() + to),
            Next::Home => None,
        })
    }

    /// Every node that can be reached, and the ways in which the others can be left when the mover gets home.
    fn explore(&self, mut reached: Vec<usize>) -> (Vec<usize>, Vec<usize>) {
        let mut is_seen = vec![false; self.nodes()];
        let mut is_left = vec![false; self.row];
        reached.iter().for_each(|&node| is_seen[node] = true);
        let mut done = 0;
        while let Some(&node) = reached.get(done) {
            for next in self.after(node) {
                match next {
                    Some(next) => reached.extend((!std::mem::replace(&mut is_seen[next], true)).then_some(next)),
                    None => is_left[node % self.row] = true,
                }
            }
            done += 1;
        }
        (reached, (0..self.row).filter(|&others| is_left[others]).collect())
    }

    fn all_lead_home(&self, mut unproved: Vec<usize>) -> bool {
        // Most moves go forward, so with the farthest first, a few sweeps settle every node.
        unproved.sort_by_cached_key(|&node| {
            let others: usize = self.digits(node).map(|(rest, _)| self.moves.rests[rest].square).sum();
            Reverse((self.mover(node).square + others, node))
        });
        let mut leads_home = vec![false; self.nodes()];
        loop {
            let before = unproved.len();
            unproved.retain(|&node| {
                leads_home[node] = self.after(node).any(|next| next.is_none_or(|next| leads_home[next]));
                !leads_home[node]
            });
            if unproved.len() == before {
                return before == 0;
            }
        }
    }
}
