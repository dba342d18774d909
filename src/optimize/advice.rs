//! What would work, when a search finds no board. Each step is tried, just as the user would try it, before it is
//! given.

use super::options::{Goal, SearchOptions};
use super::runs;
use super::search::Search;
use super::work::Work;
use crate::analysis::{Timing, duration};
use crate::check;
use crate::model::{Advice, Code, Diagnostic, Kind, Progress, Step, limits, message};

/// For finding out whether jumps can be placed at all.
const PROBE: Work = Work { changes: 6e4, products: 1e8 };

/// `works` tries the same again with other minutes.
pub fn no_time(quickest: &Timing, works: impl Fn(f64) -> bool) -> Diagnostic {
    let [aim, long] = [quickest.group.budget.unwrap_or_default(), quickest.shown_long()].map(duration);
    Diagnostic::new(Code::TooLong, message!("fault-no-time", whom = quickest.whom(), aim, long))
        .steps([more_minutes((quickest.minutes.p90 * 1.05).ceil(), works)])
}

/// The first of some ever longer times that works.
pub fn more_minutes(least: f64, works: impl Fn(f64) -> bool) -> Step {
    const TRIES: usize = 6;
    let tries = std::iter::successors(Some(least), |minutes| Some((minutes * 1.2).ceil())).take(TRIES);
    match tries.take_while(|&minutes| minutes <= limits::TIME).find(|&minutes| works(minutes)) {
        Some(minutes) => Step::Minutes(minutes),
        None => Step::Plain(message!("advice-fewer-players-or-squares")),
    }
}

/// `works` tries the same again with other options.
pub fn no_room(search: &Search, progress: &Progress, works: impl Fn(SearchOptions) -> bool) -> Diagnostic {
    let (board, options) = (&search.kept, search.asked());
    let theme = &board.theme;
    let has_no_place = |kind: &Kind| search.placement.of(*kind).all.is_empty() && search.wanted.contains(kind);
    let mut steps = Vec::new();
    let message = if let Some(kind) = [Kind::Ladder, Kind::Snake].into_iter().find(has_no_place) {
        let squares = 1..=board.last() - 1;
        let mut longer = options.clone();
        *(if kind == Kind::Ladder { &mut longer.climb } else { &mut longer.drop }) = Some(squares.clone());
        steps.extend(works(longer).then_some(Step::Lengths { kind, squares, theme: theme.clone() }));
        let (least, most) = search.placement.of(kind).lengths.clone().into_inner();
        let has_one_row = search.placement.path.row_count() == 1 && !options.free;
        message!("fault-no-place", way = theme.way(kind), least, most, has_one_row)
    } else {
        let [ladders, snakes] = [Kind::Ladder, Kind::Snake].map(|kind| theme.ways(kind, search.count(kind)));
        message!("fault-no-room", ladders, snakes, squares = board.last(), is_free = options.free)
    };
    let mut note = None;
    if steps.is_empty() && search.placement.path.row_count() == 1 {
        steps.extend(works(SearchOptions { free: true, ..options.clone() }).then_some(Step::PlaceFreely));
    }
    if steps.is_empty()
        && let Some((ladders, snakes)) = counts_that_work(search, progress, works)
    {
        note = Some(message!("advice-room-for-fewer"));
        steps.push(Step::Counts { ladders, snakes, theme: theme.clone() });
    }
    if steps.is_empty() {
        if let Err(mut faults) = check::check(board) {
            return faults.swap_remove(0);
        }
        note = Some(message!("advice-no-room-for-fewer"));
    }
    Diagnostic::new(Code::NoRoom, message).advised(Advice { note, steps })
}

/// Smaller counts, in the same proportion.
fn counts_that_work(
    search: &Search,
    progress: &Progress,
    works: impl Fn(SearchOptions) -> bool,
) -> Option<(usize, usize)> {
    let board = &search.kept;
    let wanted = search.wanted.len();
    let wanted_ladders = search.wanted.iter().filter(|&&kind| kind == Kind::Ladder).count();
    let first = wanted.checked_sub(1)?.min(board.last() / 2);
    let totals = std::iter::successors(Some(first), |&total| (total > 0).then(|| total * 4 / 5));
    totals.take_while(|_| !progress.is_cancelled()).find_map(|total| {
        let new_ladders = (total * wanted_ladders).div_ceil(wanted);
        let ladders = board.jumps_of(Kind::Ladder).count() + new_ladders;
        let snakes = board.jumps_of(Kind::Snake).count() + total - new_ladders;
        let options = SearchOptions { ladders: Some(ladders), snakes: Some(snakes), ..search.asked() };
        let probe = Search::new(board, &SearchOptions { goal: Goal::Mean, ..options.clone() }).ok()?;
        runs::search(&probe, PROBE, &[], &progress.errand()).best?;
        works(options).then_some((ladders, snakes))
    })
}
