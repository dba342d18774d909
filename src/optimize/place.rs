//! Places a board's jumps afresh, and changes nothing else.

use super::options::{Found, Goal, SearchOptions};
use super::runs::{self, Confirmed};
use super::search::Search;
use super::{advice, timed};
use crate::check;
use crate::model::{Board, Diagnostic, Faults, Progress, SettledGroup};

pub fn optimize(board: &Board, options: &SearchOptions, progress: &Progress) -> Result<Found, Faults> {
    if options.goal != Goal::Fit || !timed::is_blind_to(&board.rules, options.group) {
        return blindly(board, options, progress);
    }
    let search = |minutes, progress: &Progress| {
        let group = SettledGroup { budget: Some(minutes), ..options.group };
        Ok(vec![blindly(board, &SearchOptions { group, ..options.clone() }, progress)?])
    };
    Ok(timed::fitted(options.group, &search, progress)?.swap_remove(0))
}

fn blindly(board: &Board, options: &SearchOptions, progress: &Progress) -> Result<Found, Faults> {
    let mut faults = check::faults_on_sight(&options.kept_of(board));
    faults.extend(
        check::head_starts(&options.kept_of(board), options.group).filter(|_| faults.is_empty()).collect::<Vec<_>>(),
    );
    if !faults.is_empty() {
        return Err(faults);
    }
    let (search, found) = attempt(board, options, progress)?;
    if let Some(board) = found.best {
        return Ok(Found { board, evaluations: found.evaluations });
    }
    let works = |options: SearchOptions| {
        attempt(board, &options, &progress.errand()).is_ok_and(|(_, found)| found.best.is_some())
    };
    Err(match found.nearest.map(|board| timed::timed(&board, options.group, progress)).transpose()? {
        Some(quickest) => {
            let with_minutes = |budget| SearchOptions {
                group: SettledGroup { budget: Some(budget), ..options.group },
                ..options.clone()
            };
            advice::no_time(&quickest, |minutes| works(with_minutes(minutes)))
        }
        None => advice::no_room(&search, progress, works),
    }
    .into())
}

fn attempt(board: &Board, options: &SearchOptions, progress: &Progress) -> Result<(Search, Confirmed), Diagnostic> {
    let search = Search::new(board, options)?;
    let found =
        runs::search(&search, search.usual_work() * options.effort, std::slice::from_ref(&board.jumps), progress);
    Ok((search, found))
}
