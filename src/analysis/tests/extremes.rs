//! Boards at the edge: no luck at all, next to no way home, and the limits of size.

use statrs::distribution::DiscreteCDF;

use super::enumerated::assert_figures_match;
use super::{exact_mean, figures, mean};
use crate::analysis::{Analysis, Summary, simulate};
use crate::model::{Board, Code, Die, Finish, Progress, Square};
use crate::{check, samples::*};

fn with_faces(board: &Board, faces: &[usize]) -> Board {
    under(board, |rules| rules.die = Die { faces: faces.to_vec() })
}

#[test]
fn a_die_with_one_face_leaves_nothing_to_chance() {
    let board = with_faces(&board(20, 5, &[(3, 13)]), &[1]);
    for players in [1, 2, 40] {
        let (figures, all) = (figures(&board, players), players as u64);
        let always = |n: u64| Summary { mean: n as f64, sd: 0.0, min: n, mode: n, median: n, p90: n, p99: n };
        assert_eq!(figures.summaries.each().map(|summary| *summary), [10, 10, 9 * all + 1, 10, 10 * all].map(always));
        assert_eq!((figures.win_chance_by_seat[0], figures.uses[0]), (1.0, 1.0));
        assert!(figures.play.halfway.is_none());
        let observed =
            simulate(&check::check(&board).unwrap(), crate::samples::players(players), 100, 1, &Progress::default())
                .unwrap()
                .0;
        assert_eq!(observed.lengths.turns_to_win.summary(), figures.summaries.turns_to_win);
        assert_eq!(observed.lengths.turns_to_win.fit(&figures.lengths.turns_to_win).p_value, 1.0);
    }
    assert_eq!(crate::analysis::exact_mean(&check::check(&board).unwrap()), "10/1");
}

#[test]
fn a_game_that_is_always_won_at_once_has_figures() {
    let board = under(&with_faces(&board(4, 2, &[]), &[5, 6]), |rules| rules.finish = Finish::Any);
    assert_figures_match(&board, 3);
    assert_eq!(figures(&board, 3).win_chance_by_seat, [1.0, 0.0, 0.0]);
}

#[test]
fn a_curve_that_never_settles_is_followed_to_its_end() {
    // Every lap takes four turns, so games end only on every fourth.
    let laps = with_faces(&board(9, 3, &[(7, 1), (8, 2)]), &[2, 2, 2, 3]);
    let even = under(&with_faces(&board(10, 5, &[(8, 2)]), &[2, 4]), |rules| rules.finish = Finish::Bounce);
    for board in [laps, even] {
        (1..=3).for_each(|players| assert_figures_match(&board, players));
    }
}

/// With a die of 1 and 2, every second square from `first` is a snake to `back`: only twos get through.
fn gauntlet(first: Square, snakes: usize, back: Square) -> Vec<(Square, Square)> {
    (0..snakes).map(|index| (first + 2 * index, back)).collect()
}

/// From square 1, getting home takes `twos` twos in a row: 2^(twos + 1) − 2 turns on average.
fn twos_in_a_row(twos: usize) -> Board {
    under(&with_faces(&board(2 * twos + 1, 5, &gauntlet(2, twos, 1)), &[1, 2]), |rules| rules.start = 1)
}

#[test]
fn a_nearly_trapped_board_is_endless_with_an_accurate_mean() {
    for (twos, turns) in [(12, "8,190"), (38, "549,755,813,886"), (99, "1.268e30"), (499, "3.273e150")] {
        let fault = Analysis::new(&check::check(&twos_in_a_row(twos)).unwrap()).err().unwrap();
        assert_eq!(fault.code, Code::Endless);
        assert!(fault.message.to_string().contains(&format!(" {turns} turns")), "{}", fault.message);
    }
}

#[test]
fn the_longest_board_allowed_has_figures_for_forty() {
    let board = twos_in_a_row(11);
    let figures = figures(&board, 40);
    assert_close(figures.summaries.solo_turns.mean, 4094.0, &board);
    // The variance of the wait for n heads in a row is 2^(2n + 2) − (2n + 1) 2^(n + 1) − 2.
    assert_close(figures.summaries.solo_turns.sd.powi(2), 4096.0 * 4096.0 - 23.0 * 4096.0 - 2.0, &board);
    assert_close(figures.summaries.turns_to_last.mean, 40.0 * 4094.0, &board);
    assert_close(figures.win_chance_by_seat.iter().sum(), 1.0, &board);
    for (length, summary) in figures.lengths.each().into_iter().zip(figures.summaries.each()).take(4) {
        assert_close((0..200_000).map(|turns| length.sf(turns)).sum(), summary.mean, &board);
    }
}

/// A token misses `ladders` ladders home once in 2^ladders games, and then needs `twos` twos in a row.
fn deep_trap(ladders: usize, twos: usize) -> Board {
    let (pit, last) = (2 * ladders + 1, 2 * (ladders + twos) + 1);
    let jumps = [gauntlet(2, ladders, last), gauntlet(pit + 1, twos, pit)].concat();
    under(&with_faces(&board(last, 10, &jumps), &[1, 2]), |rules| rules.start = 1)
}

#[test]
fn a_rare_deep_trap_counts_in_full() {
    for (ladders, twos) in [(5, 12), (20, 28), (50, 55), (100, 105)] {
        let (board, rare, depth) = (deep_trap(ladders, twos), 0.5f64.powi(ladders as i32), 2f64.powi(twos as i32 + 1));
        let expected = 2.0 * (1.0 - rare) + rare * (depth - 2.0);
        assert_close(mean(&board), expected, &board);
        assert_close(exact_mean(&board), expected, &board);
        // Of two players, one is first and the other last.
        let two = figures(&board, 2).summaries;
        assert_close(two.rounds_to_win.mean + two.rounds_to_last.mean, 2.0 * expected, &board);
        let square = |summary: Summary| summary.sd.powi(2) + summary.mean.powi(2);
        assert_close(square(two.rounds_to_win) + square(two.rounds_to_last), 2.0 * square(two.solo_turns), &board);
        // Both are trapped rare² of the time, and the first gets out in about half the wait.
        let first = 4.0 / 3.0 + rare * rare * depth / 2.0;
        assert!((two.rounds_to_win.mean / first - 1.0).abs() < 0.01, "{ladders}: {two:?}");
        assert_close(figures(&board, 40).win_chance_by_seat.iter().sum(), 1.0, &board);
    }
}

#[test]
fn the_fraction_holds_for_a_mean_of_any_size() {
    let game = check::check(&twos_in_a_row(99)).unwrap();
    assert_eq!(crate::analysis::exact_mean(&game), format!("{}/1", (1u128 << 100) - 2));
}

#[test]
fn the_largest_board_adds_up() {
    let jumps: Vec<_> = (1..50).map(|n| (20 * n, if n % 2 == 0 { 20 * n - 15 } else { 20 * n + 13 })).collect();
    let board = board(1000, 40, &jumps);
    assert_close(exact_mean(&board), mean(&board), &"fraction");
    let figures = figures(&board, 40);
    assert_close(figures.win_chance_by_seat.iter().sum(), 1.0, &"seats");
    assert!(figures.win_chance_by_seat.is_sorted_by(|a, b| a > b));
    assert_figures_match(&board, 3);
}
