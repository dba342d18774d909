//! Boards, rules and groups for the tests of every stage: the known ones, and seeded random ones.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
pub use rand_xoshiro::Xoshiro256PlusPlus as Random;

use crate::model::{
    Action, Board, Chains, Die, Finish, Grid, Group, Jump, Keyword, RollAgain, Rules, SettledGroup, Square, ThirdInARow,
};
use crate::{check, spec};

pub fn random(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

pub fn built_in(name: &str) -> Board {
    written(spec::BuiltIn::find(spec::BOARDS, name).unwrap().text)
}

pub fn written(file: &str) -> Board {
    let reading = spec::read(file.as_bytes());
    assert_eq!(reading.diagnostics, [], "{file}");
    reading.board.unwrap()
}

pub fn board(squares: usize, columns: usize, jumps: &[(Square, Square)]) -> Board {
    Board::bare(Grid { squares, columns }).with_jumps(jumps.iter().map(|&(from, to)| Jump::between(from, to)))
}

/// The board with some of its rules changed.
pub fn under(board: &Board, change: impl FnOnce(&mut Rules)) -> Board {
    let mut board = board.clone();
    change(&mut board.rules);
    board
}

pub fn players(players: usize) -> SettledGroup {
    Group { players: Some(players), ..Group::default() }.settled()
}

/// A group whose rolls take 15 seconds.
pub fn timed(count: usize, minutes: f64) -> SettledGroup {
    SettledGroup { budget: Some(minutes), seconds_per_roll: 15.0, ..players(count) }
}

/// Every combination of the rules that are keywords, and of the three ways to start, each with random dice.
pub fn every_rule_set(random: &mut Random) -> Vec<Rules> {
    let mut sets = Vec::new();
    for &finish in Finish::ALL {
        for &roll_again in RollAgain::ALL {
            let thirds = if roll_again == RollAgain::Never { &[ThirdInARow::Play] } else { ThirdInARow::ALL };
            for &third_in_a_row in thirds {
                for chains in [None, Some(Chains::Follow), Some(Chains::Stop)] {
                    for (start, must_enter) in [(0, false), (0, true), (1, false)] {
                        let fewest = if roll_again == RollAgain::Doubles { 2 } else { 1 };
                        let dice_count = fewest + usize::from(random.random_ratio(1, 4));
                        let die = any_die(random, dice_count);
                        let entries = [die.highest() * dice_count, die.faces[0] * (dice_count - 1) + die.highest()];
                        let enter_on = if must_enter { entries[random.random_range(0..2)..].to_vec() } else { vec![] };
                        let rules = Rules {
                            die,
                            dice_count,
                            start,
                            finish,
                            roll_again,
                            third_in_a_row,
                            enter_on,
                            chains,
                            ..Rules::default()
                        };
                        sets.push(rules);
                    }
                }
            }
        }
    }
    sets
}

fn any_die(random: &mut Random, dice_count: usize) -> Die {
    let one: &[&[usize]] =
        &[&[1, 2], &[1, 2, 3], &[1, 2, 3, 4, 5, 6], &[0, 1, 2, 4], &[1, 1, 2, 3, 3], &[1, 5], &[2, 3]];
    let several: &[&[usize]] = &[&[0, 1], &[0, 1, 2], &[1, 2, 3], &[0, 1, 1, 3]];
    Die { faces: if dice_count == 1 { one } else { several }.choose(random).unwrap().to_vec() }
}

/// A board that has no fault on sight. It may still trap a token.
pub fn any_board(random: &mut Random, rules: &Rules, most_squares: usize) -> Board {
    loop {
        let last = random.random_range(rules.highest_roll().max(5)..=most_squares);
        let count = random.random_range(0..=last / 3);
        let jump = |_| Jump::between(random.random_range(1..last), random.random_range(0..=last));
        let mut board = Board::bare(Grid::with_default_columns(last)).with_jumps((0..count).map(jump));
        board.rules = rules.clone();
        if random.random_bool(0.5) {
            board.actions = (0..2).map(|_| (random.random_range(1..last), Action::Miss(1))).collect();
        }
        for _ in 0..random.random_range(0..3) * random.random_range(1..3) {
            let square = random.random_range(1..last);
            let squares = random.random_range(1..5);
            let moves =
                [Action::Forward(squares), Action::Back(squares), Action::GoTo(squares + 3), Action::BackToStart];
            let others = [Action::Miss(squares), Action::RollAgain, Action::RollAgain];
            board.actions.insert(square, [&moves[..], &others].concat().choose(random).unwrap().on(square));
        }
        if check::faults_on_sight(&board).is_empty() {
            return board;
        }
    }
}

/// For every rule set, a board on which one player averages under 60 turns, if a few tries find one.
pub fn playable_boards(seed: u64, most_squares: usize) -> Vec<Board> {
    let random = &mut random(seed);
    let is_quick = |board: &Board| {
        check::playable(board)
            .is_some_and(|game| crate::analysis::Solo::new(&game).is_ok_and(|solo| solo.mean() < 60.0))
    };
    let boards = every_rule_set(random).into_iter().filter_map(|rules| {
        std::iter::repeat_with(|| any_board(random, &rules, most_squares)).take(200).find(is_quick)
    });
    boards.collect()
}

/// Asserts a relative 1e-9, or that much of 1 for smaller numbers.
#[track_caller]
pub fn assert_close(found: f64, expected: f64, about: &dyn std::fmt::Debug) {
    assert!((found - expected).abs() <= 1e-9 * expected.abs().max(1.0), "{found} is not {expected}: {about:?}");
}

pub fn on_threads<T: Send>(threads: usize, job: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(job)
}
