//! A search is blind to bumping and to head starts, which take too long to weigh for every layout. So what it finds is
//! timed with them, and if that runs over, it searches again for as much less time as they added.

use super::advice;
use super::allowance::watched;
use super::options::Found;
use super::search::as_raced;
use crate::analysis::{Timing, timing_of};
use crate::check;
use crate::model::{Advice, Board, Bump, Faults, Progress, Rule, Rules, SettledGroup, Step, threads};

const MOST_SEARCHES: i32 = 6;
/// Each search allows this much less again, as its board will not be slowed by just as much as the last one was.
const CAUTION: f64 = 0.97;

/// Finds boards that would end within some minutes in a plain race.
type BlindSearch<'a> = &'a dyn Fn(f64, &Progress) -> Result<Vec<Found>, Faults>;

pub fn is_blind_to(rules: &Rules, group: SettledGroup) -> bool {
    rules.tokens_meet(group.players) || group.head_starts.0.iter().any(|&square| square > 0)
}

pub fn fitted(group: SettledGroup, search: BlindSearch, progress: &Progress) -> Result<Vec<Found>, Faults> {
    let works = |minutes| {
        let group = SettledGroup { budget: Some(minutes), ..group };
        !progress.is_cancelled() && ever_tighter(group, search, &progress.errand()).is_ok()
    };
    ever_tighter(group, search, progress).map_err(|failure| match failure {
        Failure::TooSlow(quickest) => advice::no_time(&quickest, works).into(),
        Failure::Faults(mut faults) => {
            // The search has tried its own advice, but not with bumping.
            for fault in &mut faults {
                if let [Step::Minutes(minutes)] = fault.help.steps[..] {
                    fault.help = Advice::from(advice::more_minutes(minutes, works));
                }
            }
            faults
        }
    })
}

enum Failure {
    Faults(Faults),
    /// With the timing of the quickest board that was found.
    TooSlow(Box<Timing>),
}

fn ever_tighter(group: SettledGroup, search: BlindSearch, progress: &Progress) -> Result<Vec<Found>, Failure> {
    let budget = group.needed_budget().map_err(|fault| Failure::Faults(fault.into()))?;
    let mut boards = search(budget, progress).map_err(Failure::Faults)?;
    let mut quickest: Option<Timing> = None;
    for searches in 1.. {
        let timings = threads::map(&boards, |found| timed(&found.board, group, progress));
        let timings: Vec<Timing> = timings.into_iter().collect::<Result<_, _>>().map_err(Failure::Faults)?;
        let too_slow = boards.iter().zip(timings).filter(|(_, timing)| !timing.suits());
        let Some((slowest, timing)) = too_slow.max_by(|a, b| a.1.minutes.p90.total_cmp(&b.1.minutes.p90)) else {
            break;
        };
        let unbumped =
            timing_of(&slowest.board.with_rule(Rule::Bump(Bump::Never)), as_raced(&slowest.board.rules, group));
        let unbumped = unbumped.map_or(budget, |timing| timing.minutes.p90);
        let minutes = unbumped * (budget / timing.minutes.p90).min(1.0) * libm::pow(CAUTION, f64::from(searches));
        let best = quickest.take().filter(|best| best.minutes.p90 < timing.minutes.p90).unwrap_or(timing);
        let evaluations: u64 = boards.iter().map(|found| found.evaluations).sum();
        match (searches < MOST_SEARCHES).then(|| search(minutes, progress)) {
            Some(Ok(found)) => boards = found,
            _ => return Err(Failure::TooSlow(Box::new(best))),
        }
        boards[0].evaluations += evaluations;
        quickest = Some(best);
    }
    Ok(boards)
}

/// Just as `analyze` will time it, but heeding a cancel.
pub fn timed(board: &Board, group: SettledGroup, progress: &Progress) -> Result<Timing, Faults> {
    Ok(watched(&check::check(board)?, progress, |solved| solved.timing(group))?)
}
