//! `design` makes boards that suit.

use super::{brief, design, referee};
use crate::analysis::Analysis;
use crate::model::{Board, Finish, Group, Kind, Label, RollAgain, RuleChanges, ThirdInARow};
use crate::optimize::{Brief, Goal, Wish, remarks};
use crate::spec;
use crate::{check, samples::on_threads};

/// Gives whether the board is said to be too small for the time.
fn assert_suits(board: &Board, brief: &Brief) -> bool {
    let party = spec::party(brief.group);
    assert_eq!(referee::breach(board, &Wish::new(Goal::Fit, party)), None, "{board:?}");
    assert!(board.jumps_of(Kind::Ladder).count() > 0 && board.jumps_of(Kind::Snake).count() > 0, "{board:?}");
    let figures = Analysis::new(&check::check(board).unwrap()).unwrap().figures(party).unwrap();
    assert!(figures.timing.suits(), "{board:?}");
    let says_so = remarks(board, &figures).iter().any(|remark| remark.message.contains("too small"));
    assert_eq!(figures.timing.minutes.median < 0.4 * party.budget.unwrap(), says_so, "{board:?}");
    says_so
}

#[test]
fn every_age_and_table_gets_a_board_that_suits() {
    for guide in spec::age_guides() {
        for players in 1..=6 {
            let brief = brief(guide.age, players);
            let board = &design(&brief).unwrap()[0];
            let is_too_small = assert_suits(board, &brief);
            assert!(board.last() <= guide.most_squares && (!is_too_small || board.last() == guide.most_squares));
            assert_eq!((board.rules.die.highest(), board.rules.finish), (guide.die, guide.finish));
        }
    }
}

#[test]
fn what_was_asked_for_is_kept() {
    let rules = RuleChanges {
        finish: Some(Finish::Bounce),
        roll_again: Some(RollAgain::Highest),
        third_in_a_row: Some(ThirdInARow::Restart),
        ..RuleChanges::default()
    };
    let group = Group { minutes: Some(20.0), play_on: Some(true), ..Group::default() };
    let brief = Brief { group, rules, squares: Some(23), columns: Some(5), snakes: Some(1), ..Brief::default() };
    let board = &design(&brief).unwrap()[0];
    assert_suits(board, &brief);
    assert_eq!((board.last(), board.grid.columns, board.jumps_of(Kind::Snake).count()), (23, 5, 1));
    assert_eq!(board.rules, board.rules.changed(&brief.rules));
}

#[test]
fn other_seeds_give_other_boards_and_threads_change_nothing() {
    let seeded = |seed| design(&Brief { seed, ..brief(4, 2) }).unwrap().remove(0);
    let boards = [1, 2, 3].map(seeded);
    for (one, other) in [(0, 1), (0, 2), (1, 2)] {
        let shared = boards[one].jumps.iter().filter(|jump| boards[other].jumps.contains(jump)).count();
        assert!(2 * shared <= boards[one].jumps.len(), "{boards:?}");
    }
    assert_eq!(on_threads(1, || seeded(1)), boards[0]);
}

#[test]
fn on_the_smallest_boards_the_next_seed_still_gives_another() {
    for (age, players) in [(2, 1), (2, 2), (2, 3), (2, 6), (3, 2), (3, 6)] {
        let seeded = |seed| {
            let brief = Brief { seed, ..brief(age, players) };
            crate::optimize::design(&brief, &Default::default()).unwrap().remove(0).board.jumps
        };
        for pair in [1, 2, 3, 4].map(seeded).windows(2) {
            let shared = pair[0].iter().filter(|jump| pair[1].contains(jump)).count();
            assert!(2 * shared <= pair[0].len(), "age {age}, {players} players: {pair:?}");
        }
    }
}

#[test]
fn a_count_gives_that_many_different_boards() {
    let brief = Brief { count: 6, ..brief(2, 2) };
    let boards = design(&brief).unwrap();
    assert_eq!(boards.len(), 6);
    for (index, board) in boards.iter().enumerate() {
        assert_suits(board, &brief);
        assert!(boards[..index].iter().all(|other| other.jumps != board.jumps) && board.grid == boards[0].grid);
        assert_eq!(board.title(), format!("Snakes and Ladders {}", index + 1));
    }
}

#[test]
fn every_label_comes_up_before_any_comes_twice() {
    let labels: Vec<String> = ["cat", "dog", "hen", "pig"].map(String::from).into();
    let board = design(&Brief { labels: labels.clone(), ..brief(3, 2) }).unwrap().remove(0);
    let dealt: Vec<&Label> = board.labels.values().collect();
    assert_eq!(dealt.len(), board.last() - 1 - board.jumps.len());
    for pack in dealt.chunks_exact(labels.len()) {
        assert!(labels.iter().all(|word| pack.contains(&&Label::Text(word.clone()))), "{pack:?}");
    }
}
