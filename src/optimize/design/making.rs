//! Tries sizes and counts until one gives a good board, and then searches that one in full.

use super::options::DesignOptions;
use super::{actions, dealing, plans};
use crate::analysis::Timing;
use crate::check;
use crate::model::{Board, Code, Diagnostic, Faults, Group, Progress, Rule, Step, limits, message};
use crate::optimize::options::{Found, Goal, SearchOptions};
use crate::optimize::runs::{self, Confirmed};
use crate::optimize::search::{Earlier, Search};
use crate::optimize::{advice, allowance, timed};

/// The share of a full search that goes on trying one size and count.
const TRIAL: f64 = 0.12;
/// The share that goes on the size that is chosen, if its trial left only the looks to improve.
const FOR_LOOKS: f64 = 0.4;
/// Once some board suits, this many trials in all may look for one that has no fault.
const MOST_TRIALS: usize = 10;
/// Small boards are quick to try, and few of them are lively. So the first of a set may try this many squares in all.
const SQUARES_TRIED: usize = 400;

/// `effort` multiplies the work that is spent once the size is chosen.
pub fn design_with(options: &DesignOptions, effort: f64, progress: &Progress) -> Result<Vec<Found>, Faults> {
    let earlier = of_earlier_seeds(options, effort, progress);
    let found = match any_that_fits(options, &earlier, effort, progress) {
        Err(_) if earlier.count() > 0 => any_that_fits(options, &Earlier::default(), effort, progress)?,
        found => found?,
    };
    let group = Group { players: Some(options.group.settled().players), ..options.group_with_tasks() };
    let mut boards: Vec<Board> =
        found.iter().map(|found| Board { group: group.clone(), ..found.board.clone() }).collect();
    if let Some(pack) = &options.pack {
        dealing::deal(pack, &mut boards, options.seed);
    }
    super::sets::entitle(boards.iter_mut(), None, false);
    Ok(boards.into_iter().zip(found).map(|(board, found)| Found { board, ..found }).collect())
}

/// A small board has so few good layouts that every seed would find the same one. So seeds are taken in groups of
/// four. This gives the boards of the earlier seeds in the group, which the search must avoid.
fn of_earlier_seeds(options: &DesignOptions, effort: f64, progress: &Progress) -> Earlier {
    const SEEDS_IN_A_GROUP: u64 = 4;
    const MOST_SQUARES: usize = 24;
    let turn = options.seed.wrapping_sub(1) % SEEDS_IN_A_GROUP;
    let at_turn = |other: u64| DesignOptions { seed: options.seed.wrapping_sub(turn - other), ..options.clone() };
    let is_small = options.count == 1 && options.pack.is_none() && plans::grids(&at_turn(0))[0].squares <= MOST_SQUARES;
    let mut earlier = Earlier::default();
    for other in (0..turn).filter(|_| is_small) {
        let Ok(found) = any_that_fits(&at_turn(other), &earlier, effort, &progress.errand()) else { break };
        found.iter().for_each(|found| earlier.add(&found.board.jumps));
    }
    earlier
}

/// Gives up our own preferences before it gives up.
fn any_that_fits(
    options: &DesignOptions,
    earlier: &Earlier,
    effort: f64,
    progress: &Progress,
) -> Result<Vec<Found>, Faults> {
    let search = |options: &DesignOptions| unlabelled(&options.for_search(), earlier.clone(), effort, progress);
    // Smaller type is better than no board, where the jumps that were asked for need more squares.
    let found = search(options).or_else(|faults| match options.cramped.is_empty() {
        true => Err(faults),
        false => search(&DesignOptions { cramped: Vec::new(), ..options.clone() }),
    });
    // A short trail has few places for jumps, and a grid is better than no board.
    found.or_else(|faults| match options.on_a_grid_instead() {
        Some(on_a_grid) => search(&DesignOptions { cramped: Vec::new(), ..on_a_grid }),
        None => Err(faults),
    })
}

/// As many boards as were asked for, and then more until there is room for the whole list.
fn unlabelled(
    options: &DesignOptions,
    mut earlier: Earlier,
    effort: f64,
    progress: &Progress,
) -> Result<Vec<Found>, Faults> {
    let mut boards: Vec<Found> = Vec::new();
    let mut homeless = options.pack.as_ref().map_or(0, |pack| pack.items().len());
    let likely = plans::boards_for_the_list(options, plans::grids(options)[0]).min(limits::BOARDS).max(options.count);
    let mut has_run_out = false;
    progress.expect(2 * likely as u64);
    while boards.len() < options.count || (homeless > 0 && boards.len() < limits::BOARDS) {
        if progress.is_cancelled() {
            return Err(allowance::cancelled().into());
        }
        let index = boards.len();
        let seed = options.seed.wrapping_add((index as u64) << 32);
        let chosen = match has_run_out {
            true => Err(Box::default()),
            false => choose(&DesignOptions { seed, ..options.clone() }, &earlier, &progress.errand()),
        };
        has_run_out = chosen.is_err();
        let found = match chosen {
            Ok(trial) => {
                progress.advance(1);
                let found = refine(trial, effort / (likely as f64).sqrt(), &progress.errand());
                earlier.add(&found.board.jumps);
                found
            }
            Err(failure) if index == 0 => return Err(explain(options, *failure, progress)),
            // Boards with the same jumps still differ in where their labels fall.
            Err(_) if options.pack.as_ref().is_some_and(|pack| pack.items().len() != 1) => {
                boards[index % earlier.count()].clone()
            }
            Err(_) => {
                let fault = Diagnostic::new(Code::NoRoom, message!("fault-few-boards", count = index));
                return Err(fault.steps([fewer_boards(options, index, effort, progress)]).into());
            }
        };
        progress.advance(1);
        if homeless > 0 {
            homeless = homeless.saturating_sub(dealing::room(&found.board));
        }
        boards.push(found);
    }
    Ok(boards)
}

/// A smaller set is searched with other effort and may run out sooner, so it is tried.
fn fewer_boards(options: &DesignOptions, count: usize, effort: f64, progress: &Progress) -> Step {
    match unlabelled(&DesignOptions { count, ..options.clone() }, Earlier::default(), effort, &progress.errand()) {
        Ok(_) => Step::Boards(count),
        Err(mut faults) => faults.swap_remove(0).help.steps.pop().unwrap_or(Step::Boards(1)),
    }
}

/// What the trials saw, when none gave a board.
#[derive(Default)]
pub struct Failure {
    faults: Faults,
    quickest: Option<Timing>,
    crowded: Option<Search>,
}

/// A search of one size and count of jumps, and the board that it gave in a brief trial.
pub struct Draft {
    search: Search,
    found: Found,
    is_faultless: bool,
}

impl Draft {
    pub fn board(&self) -> &Board {
        &self.found.board
    }
}

/// The best of the trials.
pub fn choose(options: &DesignOptions, earlier: &Earlier, progress: &Progress) -> Result<Draft, Box<Failure>> {
    let group = options.group.settled();
    let grids = plans::grids(options);
    let mut failure = Box::<Failure>::default();
    let mut best: Option<(Draft, f64)> = None;
    let mut trials = 0;
    let mut evaluations = 0;
    let mut too_big = usize::MAX;
    let smallest = grids.iter().map(|grid| grid.squares).min().unwrap_or(0);
    'sizes: for &grid in &grids {
        let board = actions::with_actions(options.empty_board(grid), options.actions, options.seed);
        let Some(board) = board.filter(|_| grid.squares < too_big || grid.squares == smallest) else { continue };
        let faults = check::faults_on_sight(&board);
        if !faults.is_empty() {
            // What even the largest board cannot have is what matters.
            if failure.faults.is_empty() || grids.iter().all(|other| other.squares <= grid.squares) {
                failure.faults = faults;
            }
            continue;
        }
        for (tried_here, (ladders, snakes)) in plans::counts(options, &board).into_iter().enumerate() {
            let is_first = earlier.count() == 0 || (options.count == 1 && options.pack.is_none());
            let more_trials = if is_first { SQUARES_TRIED / grid.squares } else { 0 };
            let has_enough = best.is_some() && trials >= MOST_TRIALS.max(more_trials);
            if has_enough || progress.is_cancelled() {
                break 'sizes;
            }
            // Once there is a board to fall back on, other sizes are more promising than far fewer jumps.
            if best.is_some() && tried_here >= 3 && grids.len() > 1 {
                break;
            }
            let Ok(search) = search_for(options, &board, (ladders, snakes), earlier) else { continue };
            // A size that was asked for has no other to fall back on, so it gets a longer trial.
            let share = if grids.len() == 1 { 2.0 * TRIAL } else { TRIAL };
            let found = runs::search(&search, search.usual_work() * share, &[], progress);
            trials += 1;
            evaluations += found.evaluations;
            let is_faultless = found.is_faultless();
            match found {
                Confirmed { best: Some(board), rank, .. } => {
                    let trial = Draft { search, found: Found { board, evaluations }, is_faultless };
                    best = best.filter(|&(_, least)| least <= rank).or(Some((trial, rank)));
                }
                Confirmed { nearest: Some(board), .. } => {
                    let timed = timed::timed(&board, group, progress);
                    let Ok(timing) = timed.map_err(|faults| failure.faults = faults) else { continue };
                    too_big = too_big.min(grid.squares);
                    failure.quickest =
                        failure.quickest.filter(|least| least.minutes.p90 <= timing.minutes.p90).or(Some(timing));
                }
                _ => {
                    failure.crowded = failure.crowded.filter(|other| other.kept.last() > grid.squares).or(Some(search))
                }
            }
            if is_faultless {
                break 'sizes;
            }
        }
    }
    best.map(|(trial, _)| Draft { found: Found { evaluations, ..trial.found }, ..trial }).ok_or(failure)
}

fn search_for(
    options: &DesignOptions,
    board: &Board,
    counts: (usize, usize),
    earlier: &Earlier,
) -> Result<Search, Diagnostic> {
    let search_options = SearchOptions {
        ladders: Some(counts.0),
        snakes: Some(counts.1),
        climb: options.climb.clone(),
        drop: options.drop.clone(),
        seed: options.seed,
        wins: options.open_chance(),
        ..SearchOptions::new(Goal::Fit, options.group.settled())
    };
    let search = Search::new(board, &search_options)?;
    Ok(Search { typical_rolls: plans::typical_rolls(options), earlier: earlier.clone(), ..search })
}

fn refine(Draft { search, found: first, is_faultless }: Draft, effort: f64, progress: &Progress) -> Found {
    // A search begins afresh, so one that is shorter than the trial seldom finds better looks than that did.
    if is_faultless && effort * FOR_LOOKS < TRIAL {
        return first;
    }
    let work = search.usual_work() * effort * if is_faultless { FOR_LOOKS } else { 1.0 };
    let found = runs::search(&search, work, std::slice::from_ref(&first.board.jumps), progress);
    Found { board: found.best.unwrap_or(first.board), evaluations: first.evaluations + found.evaluations }
}

fn explain(options: &DesignOptions, failure: Failure, progress: &Progress) -> Faults {
    let works = |options: DesignOptions| choose(&options, &Earlier::default(), &progress.errand()).is_ok();
    match failure {
        Failure { quickest: Some(quickest), .. } => {
            let with_minutes = |minutes| options.with_group(|group| group.minutes = Some(minutes));
            let together = options.together_instead().filter(|together| works(together.clone()));
            advice::no_time(&quickest, |minutes| works(with_minutes(minutes)))
                .steps(together.map(|_| Step::Rule(Rule::Together(true))))
                .into()
        }
        Failure { crowded: Some(search), .. } => {
            let with_jumps = |other: SearchOptions| {
                let has_other_counts = (other.ladders, other.snakes) != (search.options.ladders, search.options.snakes);
                let (ladders, snakes) =
                    if has_other_counts { (other.ladders, other.snakes) } else { (options.ladders, options.snakes) };
                !other.free
                    && works(DesignOptions { ladders, snakes, climb: other.climb, drop: other.drop, ..options.clone() })
            };
            advice::no_room(&search, progress, with_jumps).into()
        }
        Failure { faults, .. } if !faults.is_empty() => faults,
        _ => {
            let message = message!("fault-no-room-for-actions", count = options.actions);
            let mut fewer = (0..options.actions.min(limits::SQUARES / actions::SQUARES_FOR_AN_ACTION + 1)).rev();
            let count = fewer.find(|&actions| works(DesignOptions { actions, ..options.clone() }));
            let step = count.map_or(Step::Plain(message!("advice-more-squares")), Step::Actions);
            Diagnostic::new(Code::NoRoom, message).steps([step]).into()
        }
    }
}
