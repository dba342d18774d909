//! `optimize` finds the best board there is when all can be tried, and never one that breaks a rule.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rand::RngExt;
use statrs::distribution::DiscreteCDF;
use statrs::statistics::Distribution;

use super::{place, referee};
use crate::analysis::{Analysis, Solo, timing_of};
use crate::model::{Board, Chains, Code, Die, Finish, Jump, Kind, Progress, RollAgain, SettledGroup, ThirdInARow};
use crate::optimize::missed_aims;
use crate::optimize::{Goal, SearchOptions, optimize};
use crate::{check, samples::*};

fn options(goal: Goal, group: SettledGroup, ladders: usize, snakes: usize) -> SearchOptions {
    SearchOptions { ladders: Some(ladders), snakes: Some(snakes), ..SearchOptions::new(goal, group) }
}

fn mean(board: &Board) -> f64 {
    Solo::new(&check::check(board).unwrap()).unwrap().mean()
}

/// Every board that the options allows.
fn every_board(board: &Board, options: &SearchOptions) -> Vec<Board> {
    let kept = board.with_jumps(board.jumps.iter().copied().filter(|jump| options.keep.contains(&jump.from)));
    let every = (1..board.last()).flat_map(|from| (1..=board.last()).map(move |to| Jump::between(from, to)));
    let choices: Vec<Jump> = every.filter(|&jump| referee::may_stand_alone(board, options, jump)).collect();
    let mut layouts = vec![kept.jumps.clone()];
    for (kind, count) in [(Kind::Ladder, options.ladders), (Kind::Snake, options.snakes)] {
        for _ in kept.jumps_of(kind).count()..count.unwrap() {
            let longer = |so_far: &Vec<Jump>| -> Vec<Vec<Jump>> {
                let is_next = |jump: &&Jump| jump.kind == kind && so_far[kept.jumps.len()..].last() < Some(jump);
                choices.iter().filter(is_next).map(|&jump| [&so_far[..], &[jump]].concat()).collect()
            };
            layouts = layouts.iter().flat_map(longer).collect();
        }
    }
    let boards = layouts.into_iter().map(|jumps| board.with_jumps(jumps));
    boards.filter(|board| referee::breach(board, options).is_none()).collect()
}

/// A fit is partly a matter of taste. But it suits, and it misses no aim of play where some board that suits misses
/// none.
fn assert_fits(found: &Board, boards: &[Board], options: &SearchOptions) {
    let judged = |board: &Board| {
        let figures = Analysis::new(&check::check(board).unwrap()).unwrap().figures(options.group).unwrap();
        figures.timing.suits().then(|| missed_aims(board, options.group, figures.play).is_none())
    };
    assert_eq!(judged(found), Some(boards.iter().any(|board| judged(board) == Some(true))), "{found:?}");
}

/// By each goal's own measure.
fn assert_finds_the_best(board: &Board, options: &SearchOptions) {
    let boards = every_board(board, options);
    assert!(boards.len() > 10, "{} boards for {options:?}", boards.len());
    for goal in [Goal::Mean, Goal::Shortest, Goal::Target(1.02 * mean(&boards[7])), Goal::Fit] {
        let budget = timing_of(&boards[7], options.group).map(|timing| timing.minutes.p90);
        let options = SearchOptions { goal, group: SettledGroup { budget, ..options.group }, ..options.clone() };
        let found = place(board, &options).unwrap();
        if goal == Goal::Fit {
            let boards = every_board(board, &options);
            assert!(boards.contains(&found), "{found:?}");
            assert_fits(&found, &boards, &options);
            continue;
        }
        assert!(boards.contains(&found), "{found:?}");
        let cost = |board: &Board| match goal {
            Goal::Mean | Goal::Fit => mean(board),
            Goal::Target(target) => (mean(board) - target).abs(),
            Goal::Shortest => {
                let turns = timing_of(board, options.group).unwrap().turns;
                1e3 * turns.inverse_cdf(0.9) as f64 + turns.mean().unwrap()
            }
        };
        assert_close(cost(&found), boards.iter().map(cost).fold(f64::MAX, f64::min), &(&options, &found));
    }
}

#[test]
fn the_search_equals_enumeration_under_plain_rules() {
    assert_finds_the_best(&board(16, 4, &[]), &options(Goal::Mean, players(2), 2, 1));
    let toddler = under(&board(12, 4, &[]), |rules| (rules.die, rules.finish) = (Die::plain(2), Finish::Any));
    assert_finds_the_best(&toddler, &options(Goal::Mean, SettledGroup { play_on: true, ..players(3) }, 1, 1));
}

#[test]
fn a_fit_finds_a_lively_board_where_enumeration_shows_few() {
    let toddler = under(&board(12, 4, &[]), |rules| (rules.die, rules.finish) = (Die::plain(2), Finish::Any));
    let options = options(Goal::Fit, timed(2, 30.0), 2, 1);
    let is_lively = |board: &Board| {
        let play = Analysis::new(&check::check(board).unwrap()).unwrap().play(players(2));
        missed_aims(board, options.group, play).is_none()
    };
    let boards = every_board(&toddler, &options);
    let lively = boards.iter().filter(|board| is_lively(board)).count();
    assert!(lively > 0 && 5 * lively < boards.len(), "{lively} of {}", boards.len());
    assert!(is_lively(&place(&toddler, &options).unwrap()));
}

#[test]
fn the_search_equals_enumeration_when_free() {
    let free = SearchOptions { free: true, ..options(Goal::Mean, players(2), 1, 1) };
    assert_finds_the_best(&board(10, 5, &[]), &free);
    for chains in [Chains::Follow, Chains::Stop] {
        let mut board = under(&board(7, 3, &[]), |rules| (rules.die, rules.chains) = (Die::plain(3), Some(chains)));
        board.actions = [(4, crate::model::Action::Miss(1))].into();
        assert_finds_the_best(&board, &SearchOptions { snakes: Some(2), ..free.clone() });
    }
}

#[test]
fn the_search_equals_enumeration_around_kept_jumps() {
    let mut board = under(&board(20, 5, &[(3, 20), (19, 2), (9, 12)]), |rules| rules.finish = Finish::Bounce);
    board.actions = [(7, crate::model::Action::Miss(1))].into();
    assert_finds_the_best(
        &board,
        &SearchOptions { keep: vec![19], climb: Some(3..=11), ..options(Goal::Mean, players(3), 1, 2) },
    );
}

#[test]
fn the_search_equals_enumeration_when_rolls_in_a_row_count() {
    for third in [ThirdInARow::Cancel, ThirdInARow::Restart] {
        let board = under(&board(12, 4, &[]), |rules| {
            (rules.die, rules.roll_again, rules.third_in_a_row) = (Die::plain(2), RollAgain::Highest, third)
        });
        assert_finds_the_best(&board, &options(Goal::Mean, players(2), 1, 1));
    }
}

#[test]
fn every_board_returned_obeys_the_rules_and_changes_only_the_jumps() {
    let (random, mut placed, mut tried) = (&mut random(1), 0, 0);
    for (index, board) in playable_boards(2, 40).iter().step_by(2).enumerate() {
        let keep: Vec<_> = board.jumps.iter().take(index % 3 / 2).map(|jump| jump.from).collect();
        let [ladders, snakes] = [(); 2].map(|_| random.random_range(1..=1 + board.last() / 14));
        let goal = [Goal::Mean, Goal::Shortest, Goal::Fit, Goal::Target(20.0)][index % 4];
        let options = SearchOptions {
            keep,
            free: index % 5 == 0,
            drop: (index % 7 == 0).then_some(2..=9),
            effort: 0.02,
            seed: random.random(),
            ..options(goal, timed(1 + index % 3, 30.0), ladders, snakes)
        };
        tried += 1;
        match place(board, &options) {
            Ok(found) => {
                assert_eq!(referee::breach(&found, &options), None, "{found:?} {options:?}");
                assert_eq!([Kind::Ladder, Kind::Snake].map(|kind| found.jumps_of(kind).count()), [ladders, snakes]);
                assert!(options.keep.iter().all(|&start| found.jump_from(start) == board.jump_from(start)));
                assert!(goal != Goal::Fit || timing_of(&found, options.group).unwrap().suits());
                assert_eq!(found.with_jumps([]), board.with_jumps([]));
                placed += 1;
            }
            Err(faults) => assert!(matches!(faults[0].code, Code::NoRoom | Code::TooLong | Code::Trap), "{faults:?}"),
        }
    }
    assert!(4 * placed > 3 * tried, "{placed} of {tried}");
}

#[test]
fn a_seed_gives_the_same_board_on_any_number_of_threads() {
    let options = SearchOptions { effort: 0.2, ..options(Goal::Mean, players(2), 3, 3) };
    let search = |threads| {
        let found = on_threads(threads, || optimize(&board(30, 6, &[]), &options, &Progress::default()).unwrap());
        (found.board, found.evaluations)
    };
    assert_eq!(search(1), search(3));
}

#[test]
fn the_search_reaches_the_best_small_board_known() {
    let options = SearchOptions { climb: Some(3..=10), drop: Some(3..=6), ..options(Goal::Mean, players(2), 2, 2) };
    assert_eq!(format!("{:.6}", mean(&place(&board(20, 5, &[]), &options).unwrap())), "8.884528");
}

#[test]
fn a_target_mean_is_met_to_six_decimals() {
    for seed in 1..=3 {
        let options = SearchOptions { free: true, seed, ..options(Goal::Target(66.978705), players(2), 3, 7) };
        assert!((mean(&place(&board(100, 10, &[]), &options).unwrap()) - 66.978705).abs() < 1e-6, "{seed}");
    }
}

#[test]
fn a_cancelled_search_stops() {
    let options = SearchOptions { effort: 1e6, ..SearchOptions::new(Goal::Mean, players(2)) };
    let asked = AtomicUsize::new(0);
    let watcher = |share: f64| {
        assert!((0.0..0.001).contains(&share));
        if asked.fetch_add(1, Relaxed) < 5 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    optimize(&board(30, 6, &[(2, 9), (24, 17)]), &options, &Progress::new(&watcher)).ok();
    // Each loop that is under way asks once more. To go on would ask millions of times.
    assert!((6..100).contains(&asked.into_inner()));
}
