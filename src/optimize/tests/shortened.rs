//! `shorten` finds the fewest changes, and the farthest nearer finish.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rand::seq::IndexedRandom;

use crate::analysis::{UNMETERED, timing_of};
use crate::check;
use crate::model::{
    Action, Board, Bump, Finish, Grid, Jump, Keyword, Progress, RollAgain, Rule, SettledGroup, Special, ThirdInARow,
};
use crate::optimize::bound::{Bound, Sticker};
use crate::optimize::{Shortening, Shortenings};
use crate::samples::*;

fn shorten(board: &Board, group: SettledGroup) -> Shortenings {
    crate::optimize::shorten(&check::check(board).unwrap(), group, &Progress::default()).unwrap().1
}

fn changes(cure: &Shortening) -> usize {
    cure.cover.len() + usize::from(cure.finish.is_some())
}

/// The changes and the long games' minutes for every set of stickers under every finish that suits.
fn every_cure(board: &Board, group: SettledGroup) -> Vec<(usize, f64)> {
    let mut cures = Vec::new();
    for &finish in Finish::ALL {
        let specials: Vec<Special> = board.specials().collect();
        for covered in 0..1usize << specials.len() {
            let shows = |special| covered >> specials.iter().position(|other| *other == special).unwrap() & 1 == 0;
            let changed = under(&board.keeping(shows), |rules| rules.finish = finish);
            let changes = covered.count_ones() as usize + usize::from(finish != board.rules.finish);
            let timing = timing_of(&changed, group).filter(|timing| timing.suits());
            cures.extend(timing.map(|timing| (changes, timing.minutes.p90)));
        }
    }
    cures
}

fn farthest_finish(board: &Board, group: SettledGroup) -> Option<usize> {
    (4..board.last()).rev().find(|&last| {
        let jumps = board.jumps.iter().filter(|jump| jump.from < last);
        let mut shorter = board.with_jumps(jumps.map(|jump| Jump::between(jump.from, jump.to.min(last))));
        (shorter.grid, shorter.rules.finish) = (Grid::with_default_columns(last), Finish::Any);
        shorter.actions.retain(|&square, _| square < last);
        for (&square, action) in &mut shorter.actions {
            *action = match *action {
                Action::Forward(squares) => Action::Forward(squares.min(last - square)),
                Action::GoTo(to) => Action::GoTo(to.min(last)),
                other => other,
            };
        }
        timing_of(&shorter, group).is_some_and(|timing| timing.suits())
    })
}

#[test]
fn the_fewest_changes_equal_brute_force() {
    let mut boards = [playable_boards(1, 24), playable_boards(2, 30), playable_boards(3, 36)].concat();
    boards.retain(|board| (2..=6).contains(&board.specials().count()));
    let mut seen = [0; 4];
    for (index, board) in boards.iter().enumerate() {
        let group = SettledGroup { play_on: index % 4 == 0, ..timed(1 + index % 3, 1.0) };
        let share = [0.95, 0.8, 0.7, 0.6, 0.45][index % 5];
        let group = SettledGroup { budget: Some(share * timing_of(board, group).unwrap().minutes.p90), ..group };
        let (cures, every) = (shorten(board, group), every_cure(board, group));
        let best = every.into_iter().min_by(|a, b| a.partial_cmp(b).unwrap());
        let whole = cures.options.first().filter(|cure| cure.finish_at.is_none());
        assert_eq!(whole.map(changes), best.map(|best| best.0), "{group:?} {board:?}");
        assert_close(whole.map_or(0.0, |cure| cure.timing.minutes.p90), best.map_or(0.0, |best| best.1), board);
        assert_eq!(cures.options.last().and_then(|cure| cure.finish_at), farthest_finish(board, group), "{board:?}");
        assert!(cures.proven && cures.options.iter().all(|cure| timing_of(&cure.board, group).unwrap().suits()));
        seen[best.map_or(0, |best| best.0.min(3))] += 1;
    }
    assert!(seen.iter().all(|&boards| boards >= 5), "{seen:?}");
}

#[test]
fn two_stickers_and_any_roll_bring_chutes_from_22_minutes_to_15() {
    let (board, group) = (built_in("chutes"), timed(2, 15.0));
    assert_eq!(timing_of(&board, group).unwrap().minutes.p90.round(), 22.0);
    let cures = shorten(&board, group);
    let first = &cures.options[0];
    assert_eq!(first.cover, [Jump::between(49, 11), Jump::between(87, 24)].map(Special::Jump));
    assert_eq!((first.finish, first.timing.minutes.p90.round(), cures.proven), (Some(Finish::Any), 15.0, true));
}

#[test]
fn a_board_that_suits_needs_no_change_and_a_toddler_needs_a_nearer_finish() {
    let board = built_in("chutes");
    assert_eq!(shorten(&board, timed(2, 30.0)).options.iter().map(changes).collect::<Vec<_>>(), [0]);
    let cures = shorten(&board, timed(3, 7.0));
    assert!(cures.proven && cures.options.len() == 1 && cures.options[0].finish_at.is_some());
    assert!(shorten(&board, timed(40, 0.1)).options.is_empty());
}

#[test]
fn the_bound_never_rules_out_a_board_that_suits_and_is_near_the_truth_under_every_rule() {
    let (random, mut ruled_out) = (&mut random(4), [0; 4]);
    for (index, board) in playable_boards(7, 30).iter().enumerate() {
        let group = SettledGroup { play_on: index % 3 == 0, ..timed(1 + index % 4, 1.0) };
        let minutes = timing_of(board, group).unwrap().minutes.p90;
        let within = |share: f64| SettledGroup { budget: Some(share * minutes), ..group };
        let (bound, settled) = (Bound::new(board, UNMETERED), vec![Sticker::Off; board.last() + 1]);
        let open = Vec::from_iter(settled.iter().map(|_| *[Sticker::Off, Sticker::Undecided].choose(random).unwrap()));
        assert!(
            [&settled, &open].iter().all(|stickers| bound.might_suit(stickers, within(1.0), UNMETERED)),
            "{board:?}"
        );
        ruled_out[board.rules.third_in_a_row as usize] +=
            usize::from(!bound.might_suit(&settled, within(0.6), UNMETERED));
    }
    assert!(ruled_out.iter().all(|&boards| boards > 25), "{ruled_out:?}");
}

/// How often a search asks whether to go on, which it does after each two million multiplications.
fn times_asked(board: &Board, group: SettledGroup, cancel_after: usize) -> usize {
    let asked = AtomicUsize::new(0);
    let watcher = |_| match asked.fetch_add(1, Relaxed) < cancel_after {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    };
    crate::optimize::shorten(&check::check(board).unwrap(), group, &Progress::new(&watcher)).ok();
    asked.into_inner()
}

#[test]
fn a_big_class_under_the_rule_of_three_is_answered_by_the_bound() {
    let group = SettledGroup { budget: Some(30.0), play_on: true, ..players(30) };
    for third in [ThirdInARow::Stop, ThirdInARow::Cancel, ThirdInARow::Restart] {
        let board =
            under(&built_in("chutes"), |rules| (rules.roll_again, rules.third_in_a_row) = (RollAgain::Highest, third));
        assert!(shorten(&board, group).proven && times_asked(&board, group, usize::MAX) < 400);
    }
}

#[test]
fn a_cancelled_search_stops() {
    let snakes = Vec::from_iter((1..90).map(|snake| (11 * snake, 11 * snake - 9)));
    for bump in Bump::ALL {
        let board = board(1000, 25, &snakes).with_rule(Rule::Bump(*bump));
        // Each allowance that is yet to be used asks once. To go on would ask thousands of times.
        assert!((11..30).contains(&times_asked(&board, timed(2, 180.0), 10)));
    }
}

#[test]
fn every_option_is_confirmed_with_bumping() {
    let (plain, group) = (built_in("chutes"), timed(2, 15.0));
    let cures = shorten(&plain.with_rule(Rule::Bump(Bump::Start)), group);
    assert!(!cures.proven && changes(&cures.options[0]) > changes(&shorten(&plain, group).options[0]));
    for cure in &cures.options {
        let timing = timing_of(&cure.board, group).unwrap();
        assert!(cure.board.rules.bump == Bump::Start && timing.suits() && timing.minutes == cure.timing.minutes);
    }
}
