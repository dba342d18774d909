//! The quick screens against the general solver, and the quick geometry against the referee.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::referee;
use crate::analysis::{Analysis, Solo};
use crate::model::{Board, Chains, Die, Finish, Jump, SettledGroup};
use crate::optimize::clash::Segments;

use crate::optimize::placement::Placement;
use crate::optimize::screens::{LengthScreen, MeanScreen, Percentiles};
use crate::optimize::{Goal, SearchOptions};
use crate::{check, samples::*};

/// The boards for which the screens are exact, some with dice so big that there are several blocks of unknowns.
fn boards(seed: u64) -> Vec<Board> {
    let mut boards = [playable_boards(seed, 20), playable_boards(seed + 1, 60), playable_boards(seed + 2, 90)].concat();
    boards.retain(|board| !board.rules.counts_runs());
    for (highest, finish) in [(7, Finish::Exact), (20, Finish::Bounce), (45, Finish::Bounce), (100, Finish::Any)] {
        boards.push(under(&built_in("chutes"), |rules| (rules.die, rules.finish) = (Die::plain(highest), finish)));
    }
    boards
}

#[test]
fn the_mean_screen_equals_the_solver() {
    let boards = boards(1);
    let mut swept = 0;
    for board in &boards {
        let game = check::check(board).unwrap();
        let (solo, mut sweep) = (Solo::new(&game).unwrap(), MeanScreen::new(&board.with_jumps([])));
        // It gets there by way of other layouts: the same jumps with other ends, put right one or two at a time.
        let mut jumps: Vec<Jump> = board.jumps.iter().map(|&jump| Jump::between(jump.from, board.last())).collect();
        for index in 0..jumps.len().saturating_sub(swept % 3) {
            sweep.settle(&jumps);
            jumps[index] = board.jumps[index];
        }
        sweep.settle(&jumps);
        // It gives up on any closed circuit, even one that no token can get to.
        let Some(mean) = sweep.mean(&board.jumps) else { continue };
        assert_close(mean, solo.mean(), board);
        assert_close(sweep.rolls_per_turn, solo.rolls_per_turn, board);
        for (index, jump) in board.jumps.iter().enumerate() {
            let is_fed = board.rules.chains == Some(Chains::Follow)
                && board.specials().any(|other| other.end() == Some(jump.from));
            if !is_fed {
                assert_close(sweep.uses()[index], solo.uses[index], board);
            }
        }
        swept += 1;
    }
    assert!(100 * swept > 97 * boards.len(), "{swept} of {}", boards.len());
}

#[test]
fn the_length_screen_has_the_solvers_percentiles() {
    let (boards, mut compared) = (boards(4), 0);
    for (index, board) in boards.iter().enumerate() {
        let group = SettledGroup { play_on: index % 2 == 1, ..players([1, 2, 3, 6, 20][index % 5]) };
        let (game, mut sweep) = (check::check(board).unwrap(), MeanScreen::new(&board.with_jumps([])));
        let exact = Percentiles::exact(&Analysis::new(&game).unwrap().timing(group).unwrap().turns);
        let Some(mean) = sweep.mean(&board.jumps) else { continue };
        let mut screen = LengthScreen::new(&sweep.course, group);
        let quick = screen.percentiles(&sweep.course, mean);
        let no_climb = Analysis::new(&game).unwrap().play(group).no_climb.unwrap();
        assert!((-1e-6..2.1e-3).contains(&(screen.no_climb(&sweep.course, 0.0) - no_climb)), "{group:?} {board:?}");
        let rough = screen.no_climb(&sweep.course, 0.3);
        assert!((no_climb - 1e-6..=(no_climb + 2.1e-3).max(0.3)).contains(&rough), "{group:?} {board:?}");
        let pairs = [(quick.p10, exact.p10), (quick.median, exact.median), (quick.p90, exact.p90)];
        let is_near = pairs.iter().all(|(quick, exact)| (quick / exact - 1.0).abs() < 1e-3);
        assert!(is_near && (quick.mean / exact.mean - 1.0).abs() < 0.01, "{quick:?} {exact:?} {group:?} {board:?}");
        compared += 1;
    }
    assert!(compared > 50 && 100 * compared > 97 * boards.len(), "{compared} of {}", boards.len());
}

#[test]
fn choices_and_clashes_are_the_referees() {
    let random = &mut random(1);
    for (squares, columns) in [(12, 4), (23, 5), (100, 10), (1000, 40), (1000, 500), (300, 1)] {
        let (board, options) = (board(squares, columns, &[]), SearchOptions::new(Goal::Mean, players(2)));
        let placement = Placement::new(&board, &options);
        let every = (1..squares).flat_map(|from| (1..=squares).map(move |to| Jump::between(from, to)));
        let mut allowed: Vec<Jump> = every.filter(|&jump| referee::may_stand_alone(&board, &options, jump)).collect();
        allowed.sort_unstable();
        assert!(allowed == [&placement.ladders.all[..], &placement.snakes.all].concat(), "{squares}");
        for _ in 0..2000 {
            let jumps: Vec<Jump> = (0..random.random_range(3..20)).map(|_| *allowed.choose(random).unwrap()).collect();
            let clashing: Vec<_> =
                (2..jumps.len()).filter(|&i| !referee::keep_clear(&board, jumps[0], jumps[i])).collect();
            assert!(
                (2..jumps.len()).all(|i| placement.clash(jumps[0], jumps[i]) == clashing.contains(&i)),
                "{jumps:?}"
            );
            let mut segments = Segments::default();
            segments.set(jumps.iter().map(|&jump| placement.segment(jump)));
            assert_eq!(
                segments.in_the_way(placement.segment(jumps[0]), [0, 1]),
                (clashing.len(), clashing.iter().sum())
            );
        }
    }
}
