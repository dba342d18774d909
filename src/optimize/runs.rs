//! How a search's work is shared among annealing runs.

use super::anneal::{Annealer, Heat};
use super::homing::NEAR_ENOUGH;
use super::judge::{DULL, Judge, OFF_LENGTH, TOO_LONG};
use super::options::Goal;
use super::pool::Pool;
use super::search::Search;
use super::work::Work;
use crate::model::{Board, Jump, Progress, threads};

/// Runs go in batches, so that the number of threads cannot change what each one starts from.
const BATCH: u64 = 8;
/// A spliced layout only needs mending, so its run is this many times shorter, and cooler, than a fresh one.
const SPLICED_SHORTER: u64 = 12;
const SPLICED_COOLER: f64 = 2.5;
/// Over this last share of the work, ever fewer layouts are spliced, so that the very best get the most mending.
const NARROWING: f64 = 0.7;
/// A search reports its progress in this many steps.
const STEPS: u64 = 10_000;

/// The best layouts found, and the candidates that were weighed.
type Findings = (Pool, u64);

/// The general solver's word on what a search found.
pub struct Confirmed {
    /// The best board that obeys every placement rule and, if it must, suits.
    pub best: Option<Board>,
    /// Failing that, the quickest board that obeys the rules.
    pub nearest: Option<Board>,
    /// That of the best, or else of the nearest. Less is better.
    pub rank: f64,
    pub evaluations: u64,
}

impl Confirmed {
    /// For a fit: whether it suits, meets the aims of play and is as long as was wanted.
    pub fn is_faultless(&self) -> bool {
        self.rank < OFF_LENGTH
    }
}

/// `known` layouts compete too, if they obey the options.
pub fn search(search: &Search, work: Work, known: &[Vec<Jump>], progress: &Progress) -> Confirmed {
    let (podium, mut evaluations) = explore(search, work, progress);
    let mut judge = Judge::exact(search);
    let mut confirmed = Pool::podium();
    let found = podium.entries.iter().map(|(_, jumps)| jumps.clone());
    let candidates = found.chain(known.iter().filter_map(|jumps| search.admit(jumps)));
    for jumps in candidates.take_while(|_| !progress.is_cancelled()) {
        confirmed.offer(judge.score(&jumps, f64::INFINITY).rank, &jumps);
    }
    // The screens know nothing of rolls in a row or of the half-way leader. Where that tells, the solver goes on.
    let rank = |pool: &Pool| pool.best().map_or(f64::INFINITY, |(rank, _)| *rank);
    let is_worse_than_screened = search.options.goal == Goal::Fit && rank(&confirmed) > rank(&podium) + DULL / 2.0;
    if search.kept.rules.counts_runs() || is_worse_than_screened {
        (confirmed, evaluations) = polish(search, (confirmed, evaluations), work, progress);
    }
    let board = confirmed.best().map(|(_, jumps)| search.kept.with_jumps(jumps.iter().copied()));
    let too_long = search.options.goal == Goal::Fit && rank(&confirmed) >= TOO_LONG;
    let (best, nearest) = if too_long { (None, board) } else { (board, None) };
    Confirmed { best, nearest, rank: rank(&confirmed), evaluations: evaluations + judge.evaluations }
}

/// Starts some runs from nothing, and the rest from pieces of the best layouts so far, as the foot of a board
/// has little to do with its top.
fn explore(search: &Search, work: Work, progress: &Progress) -> Findings {
    progress.expect(STEPS);
    let is_target = matches!(search.options.goal, Goal::Target(_));
    let (fresh, spliced) = match (work.changes / changes_in_a_run(search)) as u64 {
        ..4 => (2, 0),
        4..BATCH => (4, 0),
        shares if is_target => (shares / BATCH * BATCH, 0),
        shares => {
            let fresh = (shares / 10 * 3).max(1).next_multiple_of(BATCH);
            (fresh, (shares - fresh).saturating_mul(SPLICED_SHORTER))
        }
    };
    let fresh_share = 1.0 / (fresh + spliced / SPLICED_SHORTER) as f64;
    let (hot, cold) = heat(search);
    let runs = fresh.saturating_add(spliced);
    let places = (fresh as f64 / 2.0).clamp(4.0, 100.0);
    let mut parents = Pool::new(places as usize, search.wanted.len() * 35 / 100);
    let mut findings = (Pool::podium(), 0);
    let mut done: f64 = 0.0;
    for first in (0..runs).step_by(BATCH as usize).take_while(|_| !progress.is_cancelled()) {
        let is_fresh = first < fresh;
        let share = if is_fresh { fresh_share } else { fresh_share / SPLICED_SHORTER as f64 };
        let hot = if is_fresh { hot } else { hot / SPLICED_COOLER };
        let patience = if first == 0 { (work.changes / BATCH as f64).clamp(2e4, 1e6) } else { work.changes * share };
        parents.narrow((places * ((1.0 - done) / NARROWING).min(1.0)).max(2.0) as usize);
        let anneal = |run: u64| {
            let mut annealer = Annealer::new(search, run);
            let start = if is_fresh { annealer.complete(&[], patience) } else { annealer.splice(&parents, patience) };
            let end = start.map(|jumps| annealer.run(jumps, (hot, cold), work * share, progress));
            (end, (annealer.podium, annealer.judge.evaluations))
        };
        for (end, found) in threads::map(first..runs.min(first + BATCH), anneal) {
            end.into_iter().for_each(|(guide, jumps)| parents.offer(guide, &jumps));
            findings = merged(findings, found);
            progress.advance(((done + share) * STEPS as f64) as u64 - (done * STEPS as f64) as u64);
            done += share;
        }
        let is_on_target = is_target && findings.0.best().is_some_and(|(error, _)| *error < NEAR_ENOUGH);
        // With no parents, the jumps do not even fit on the page.
        if is_on_target || parents.best().is_none() {
            break;
        }
    }
    findings
}

/// Anneals the best layouts again, with the general solver as judge. It is far slower, so it tries far fewer changes.
fn polish(search: &Search, (podium, evaluations): Findings, work: Work, progress: &Progress) -> Findings {
    const RUNS: usize = 4;
    const FEWER: f64 = 200.0;
    /// On a board with more throws than this from all its squares, each solution takes longer in proportion.
    const USUAL_THROWS: f64 = 600.0;
    let (hot, cold) = heat(search);
    let is_small = search.wanted.len() <= 4;
    let throws = (search.kept.last() * search.kept.rules.throws().len()) as f64;
    let changes =
        (work.changes / FEWER).clamp(if is_small { 2000.0 } else { 400.0 }, 4000.0 * search.options.effort.max(1.0));
    let work = Work { changes: changes / RUNS as f64 * (USUAL_THROWS / throws).min(1.0), products: f64::INFINITY };
    let anneal = |run: usize| {
        let mut annealer = Annealer::new(search, u64::MAX - run as u64);
        annealer.judge = Judge::exact(search);
        let known = podium.entries.get(run).map(|(_, jumps)| jumps.clone());
        if let Some(jumps) = known.or_else(|| annealer.complete(&[], 2e4)).filter(|_| !progress.is_cancelled()) {
            annealer.cool(jumps, (if is_small { hot } else { 2.0 * cold }, cold), work, progress);
        }
        (annealer.podium, annealer.judge.evaluations)
    };
    let polished = threads::map(0..RUNS, anneal);
    polished.into_iter().fold((podium, evaluations), merged)
}

fn merged((mut podium, evaluations): Findings, (other, more): Findings) -> Findings {
    other.entries.iter().for_each(|(rank, jumps)| podium.offer(*rank, jumps));
    (podium, evaluations + more)
}

/// Enough for one run to settle: more with each jump to place.
fn changes_in_a_run(search: &Search) -> f64 {
    let for_each_pair = match search.options.goal {
        Goal::Target(_) => 1500.0,
        Goal::Fit => 200.0,
        Goal::Shortest | Goal::Mean => 500.0,
    };
    for_each_pair * search.wanted.len().max(3).pow(2) as f64 * search.options.effort.max(1.0).sqrt()
}

/// One jump matters less among many.
fn heat(search: &Search) -> Heat {
    let scale = 1.0 / search.wanted.len().max(1) as f64;
    match search.options.goal {
        Goal::Fit => (0.5 * scale, 0.02 * scale),
        Goal::Target(_) => (0.008, 0.003),
        Goal::Shortest | Goal::Mean => (0.2 * scale, 0.015 * scale),
    }
}
