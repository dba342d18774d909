//! The fewest stickers and house rules that make a printed board suit, or else a nearer finish.

use rayon::prelude::*;
use statrs::statistics::Distribution;

use super::bound::{Bound, Sticker};
use crate::analysis::{Timing, timing_of};
use crate::model::{Board, Finish, Grid, Jump, Keyword, Party, Rules, Square, limits};

/// About the nanoseconds after which the search for a proof is given up.
const MOST_WORK: f64 = 5e9;
const MOST_OPTIONS: usize = 3;

#[derive(Debug, Clone)]
pub struct Cure {
    /// The jumps to hide under stickers.
    pub cover: Vec<Jump>,
    /// The finishing rule, if it changes.
    pub finish: Option<Finish>,
    pub finish_at: Option<Square>,
    pub board: Board,
    pub timing: Timing,
}

#[derive(Debug, Clone)]
pub struct Cures {
    /// Those that keep the whole board, then the farthest nearer finish.
    pub options: Vec<Cure>,
    /// Whether it is proved that no fewer changes, or none at all, would keep the whole board.
    pub proven: bool,
}

pub fn shorten(board: &Board, party: Party) -> Cures {
    if let Some(unchanged) = cure(board, party, board.rules.finish, &[]).filter(|cure| cure.timing.suits()) {
        return Cures { options: vec![unchanged], proven: true };
    }
    let (whole, nearer) = rayon::join(|| fewest_changes(board, party), || nearer_finish(board, party));
    let proven = whole.is_some();
    let mut options = whole.unwrap_or_else(|| Vec::from_iter(greedily(board, party)));
    options.extend(nearer);
    Cures { options, proven }
}

fn finishing(board: &Board, finish: Finish) -> Board {
    board.with_rules(Rules { finish, ..board.rules.clone() })
}

/// The board with these changes, whether it then suits or not.
fn cure(board: &Board, party: Party, finish: Finish, cover: &[Jump]) -> Option<Cure> {
    let changed = finishing(board, finish).with_jumps(board.jumps.iter().copied().filter(|jump| !cover.contains(jump)));
    let mut cover = cover.to_vec();
    cover.sort_unstable_by_key(|jump| jump.from);
    let finish = (finish != board.rules.finish).then_some(finish);
    Some(Cure { cover, finish, finish_at: None, timing: timing_of(&changed, party)?, board: changed })
}

fn length(cure: &Cure) -> f64 {
    cure.timing.minutes.p90 + 1e-6 * cure.timing.turns.mean().unwrap_or_default()
}

/// The board's jumps, from the one best covered to the one best left.
fn by_harm(board: &Board, party: Party) -> Vec<Jump> {
    let alone =
        |&jump: &Jump| (cure(board, party, board.rules.finish, &[jump]).map_or(f64::MAX, |cure| length(&cure)), jump);
    // Weighing every jump of a huge board would take longer than the search.
    let by_fall = |&jump: &Jump| (jump.to as f64 - jump.from as f64, jump);
    let mut jumps: Vec<(f64, Jump)> = if board.jumps.len() <= 60 {
        board.jumps.par_iter().map(alone).collect()
    } else {
        board.jumps.iter().map(by_fall).collect()
    };
    jumps.sort_by(|a, b| a.0.total_cmp(&b.0));
    jumps.into_iter().map(|(_, jump)| jump).collect()
}

/// Tries every set of one change, then of two, and so on, but for those that the bound rules out.
/// `None` if it runs out of work first.
fn fewest_changes(board: &Board, party: Party) -> Option<Vec<Cure>> {
    let jumps = by_harm(board, party);
    let possible = |finish: &&Finish| crate::check::faults_on_sight(&finishing(board, **finish)).is_empty();
    let branch = |&finish: &Finish| {
        let bound = Bound::new(&finishing(board, finish), party);
        Branch {
            board,
            party,
            finish,
            jumps: &jumps,
            stickers: vec![Sticker::Undecided; jumps.len()],
            bound,
            found: Vec::new(),
        }
    };
    let mut branches: Vec<Branch> = Finish::ALL.iter().filter(possible).map(branch).collect();
    for changes in 1..=jumps.len() + 1 {
        let search = |branch: &mut Branch| branch.cover(0, changes - usize::from(branch.finish != board.rules.finish));
        let finished: Vec<Option<()>> = branches.par_iter_mut().map(search).collect();
        let mut found: Vec<Cure> = branches.iter_mut().flat_map(|branch| branch.found.drain(..)).collect();
        if !found.is_empty() {
            found.sort_by(|a, b| length(a).total_cmp(&length(b)));
            found.truncate(MOST_OPTIONS);
            return Some(found);
        }
        finished.into_iter().collect::<Option<()>>()?;
    }
    Some(Vec::new())
}

/// The search under one finishing rule.
struct Branch<'a> {
    board: &'a Board,
    party: Party,
    finish: Finish,
    jumps: &'a [Jump],
    stickers: Vec<Sticker>,
    bound: Bound,
    found: Vec<Cure>,
}

impl Branch<'_> {
    /// Tries every way to put exactly `left` more stickers on the jumps from `first` on.
    fn cover(&mut self, first: usize, left: usize) -> Option<()> {
        if left == 0 {
            self.stickers[first..].fill(Sticker::Off);
            self.confirm();
        }
        for next in (first..(self.jumps.len() + 1).saturating_sub(left)).filter(|_| left > 0) {
            self.stickers[first..next].fill(Sticker::Off);
            self.stickers[next..].fill(Sticker::Undecided);
            if !self.bound.might_suit(self.jumps, &self.stickers) {
                break;
            }
            self.stickers[next] = Sticker::On;
            self.cover(next + 1, left - 1)?;
        }
        (self.bound.work < MOST_WORK / 2.0).then_some(())
    }

    fn confirm(&mut self) {
        if self.bound.might_suit(self.jumps, &self.stickers) {
            let covered = self.jumps.iter().zip(&self.stickers).filter(|(_, sticker)| **sticker == Sticker::On);
            let cover: Vec<Jump> = covered.map(|(&jump, _)| jump).collect();
            self.bound.work += solver_work(self.board);
            self.found.extend(cure(self.board, self.party, self.finish, &cover).filter(|cure| cure.timing.suits()));
            self.found.sort_by(|a, b| length(a).total_cmp(&length(b)));
            self.found.truncate(MOST_OPTIONS);
        }
    }
}

fn solver_work(board: &Board) -> f64 {
    (board.last() * board.rules.throws().len() * (500 + 3 * board.last())) as f64
}

/// Covers the most harmful jumps until the board suits. It may use more stickers than it needs.
fn greedily(board: &Board, party: Party) -> Option<Cure> {
    let mut jumps = by_harm(&finishing(board, Finish::Any), party);
    jumps.retain(|jump| jump.to < jump.from);
    let suits = |count: usize| cure(board, party, Finish::Any, &jumps[..count]).filter(|cure| cure.timing.suits());
    let counts: Vec<usize> = (0..=jumps.len()).collect();
    suits(counts.partition_point(|&count| suits(count).is_none()).min(jumps.len()))
}

/// The farthest square to race to that suits, where reaching or passing it wins.
fn nearer_finish(board: &Board, party: Party) -> Option<Cure> {
    let race_to = |last: Square| {
        let jumps =
            board.jumps.iter().filter(|jump| jump.from < last).map(|&jump| Jump { to: jump.to.min(last), ..jump });
        let mut shorter = finishing(board, Finish::Any).with_jumps(jumps);
        shorter.grid = Grid { squares: last, columns: board.grid.columns.min(last) };
        shorter.miss_a_turn.retain(|&square| square < last);
        shorter.labels.retain(|&square, _| square <= last);
        Bound::new(&shorter, party)
            .might_suit(&shorter.jumps, &vec![Sticker::Off; shorter.jumps.len()])
            .then_some(())?;
        let timing = timing_of(&shorter, party).filter(Timing::suits)?;
        let finish = (board.rules.finish != Finish::Any).then_some(Finish::Any);
        Some(Cure { cover: Vec::new(), finish, finish_at: Some(last), board: shorter, timing })
    };
    (limits::LEAST_SQUARES..board.last()).into_par_iter().rev().find_map_first(race_to)
}
