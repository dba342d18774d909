//! How a search's work is shared among annealing runs.

use rayon::prelude::*;

use super::Goal;
use super::anneal::Annealer;
use super::judge::Judge;
use super::pool::Pool;
use super::search::Search;
use crate::model::Progress;

/// Runs go in batches, so that the number of threads cannot change what each one starts from.
const BATCH: u64 = 8;
/// A spliced layout only needs mending, so its run is this many times shorter and cooler than a fresh one.
const SPLICED: (u64, f64) = (5, 4.0);

/// The best layouts found, and the candidates that were weighed.
pub type Findings = (Pool, u64);

/// Starts some runs from nothing, and the rest from pieces of the best layouts so far, as the foot of a board
/// has little to do with its top.
pub fn explore(search: &Search, work: f64, progress: &Progress) -> Findings {
    let (fresh, spliced) = match (work / work_for_a_run(search)) as u64 {
        ..BATCH => (4, 0),
        shares if matches!(search.wish.goal, Goal::Target(_)) => (shares / BATCH * BATCH, 0),
        shares => {
            let fresh = (shares / 10 * 3).max(1).next_multiple_of(BATCH);
            (fresh, (shares - fresh) * SPLICED.0)
        }
    };
    let (share, (hot, cold)) = (work / (fresh + spliced / SPLICED.0) as f64, heat(search));
    let mut parents = Pool::new((fresh / 6).clamp(4, 100) as usize, search.wanted.len() * 35 / 100);
    let (mut findings, runs) = ((Pool::podium(), 0), fresh.saturating_add(spliced));
    for first in (0..runs).step_by(BATCH as usize).take_while(|_| !progress.is_cancelled()) {
        let (share, hot) = if first < fresh { (share, hot) } else { (share / SPLICED.0 as f64, hot / SPLICED.1) };
        let patience = if first == 0 { (work / BATCH as f64).clamp(2e6, 1e8) } else { share };
        let anneal = |run: u64| {
            let mut annealer = Annealer::new(search, run);
            let start =
                if first < fresh { annealer.complete(&[], patience) } else { annealer.splice(&parents, patience) };
            let end = start.map(|jumps| annealer.run(jumps, (hot, cold), share, progress));
            (end, (annealer.podium, annealer.judge.evaluations))
        };
        let results: Vec<_> = (first..runs.min(first + BATCH)).into_par_iter().map(anneal).collect();
        for (end, found) in results {
            end.into_iter().for_each(|(guide, jumps)| parents.offer(guide, &jumps));
            findings = merged(findings, found);
        }
        if parents.best().is_none() {
            // The jumps do not even fit on the page.
            break;
        }
    }
    findings
}

/// Anneals the best layouts again, with the general solver as judge.
pub fn polish(search: &Search, (podium, evaluations): Findings, work: f64, progress: &Progress) -> Findings {
    const RUNS: usize = 4;
    let (hot, cold) = heat(search);
    let warm = if search.wanted.len() <= 4 { hot } else { 2.0 * cold };
    let anneal = |run: usize| {
        let mut annealer = Annealer::new(search, u64::MAX - run as u64);
        annealer.judge = Judge::exact(search);
        let known = podium.entries.get(run).map(|(_, jumps)| jumps.clone());
        if let Some(jumps) = known.or_else(|| annealer.complete(&[], 2e6)) {
            annealer.cool(jumps, (warm, cold), (work / RUNS as f64).max(1e7), progress);
        }
        (annealer.podium, annealer.judge.evaluations)
    };
    let results: Vec<Findings> = (0..RUNS).into_par_iter().map(anneal).collect();
    results.into_iter().fold((Pool::podium(), evaluations), merged)
}

fn merged((mut podium, evaluations): Findings, (other, more): Findings) -> Findings {
    other.entries.iter().for_each(|(rank, jumps)| podium.offer(*rank, jumps));
    (podium, evaluations + more)
}

/// Enough for one run to settle: more with each jump to place, and with the cost of weighing a candidate.
fn work_for_a_run(search: &Search) -> f64 {
    let rolls = (search.kept.last() * search.kept.rules.throws().len()) as f64;
    let weighing = 500.0 + rolls * if matches!(search.wish.goal, Goal::Fit | Goal::Shortest) { 8.0 } else { 1.5 };
    let candidates = 120.0 * search.wanted.len().max(3).pow(2) as f64;
    weighing * candidates * search.wish.effort.max(1.0).sqrt()
}

/// The first and last temperatures. One jump matters less among many.
fn heat(search: &Search) -> (f64, f64) {
    let scale = 1.0 / search.wanted.len().max(1) as f64;
    match search.wish.goal {
        Goal::Fit => (0.15 * scale, 0.008 * scale),
        Goal::Target(_) => (0.008, 0.003),
        Goal::Shortest | Goal::Mean => (0.2 * scale, 0.015 * scale),
    }
}
