//! A wish that cannot be met is refused, with advice that works.

use super::{brief, design, place};
use crate::model::{Code, Diagnostic, Faults, Group};
use crate::optimize::{Brief, Goal, Wish};
use crate::samples::*;

fn refusal<T: std::fmt::Debug>(result: Result<T, Faults>, code: Code) -> Diagnostic {
    let fault = result.unwrap_err().remove(0);
    assert_eq!(fault.code, code, "{fault:?}");
    fault
}

/// The numbers in the word of the advice that follows `after`.
fn advised(fault: &Diagnostic, after: &str) -> Vec<usize> {
    let word = fault.help.split(' ').skip_while(|word| *word != after).nth(1).unwrap_or_else(|| panic!("{fault:?}"));
    word.split(|letter: char| !letter.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
}

fn quick(goal: Goal) -> Wish {
    Wish { effort: 0.05, ..Wish::new(goal, players(2)) }
}

#[test]
fn too_many_jumps_get_counts_that_fit() {
    for (free, count) in [(false, 10), (true, 10), (false, usize::MAX)] {
        let board = board(12, 4, &[]);
        let wish = Wish { ladders: Some(count), snakes: Some(count), free, ..Wish::new(Goal::Shortest, players(2)) };
        let fault = refusal(place(&board, &wish), Code::NoRoom);
        let [ladders, snakes] = ["--ladders", "--snakes"].map(|flag| advised(&fault, flag)[0]);
        let found = place(&board, &Wish { ladders: Some(ladders), snakes: Some(snakes), ..wish }).unwrap();
        assert!(found.jumps.len() == ladders + snakes && ladders > 0 && snakes > 0, "{fault:?}");
    }
}

#[test]
fn design_refuses_too_many_jumps_with_counts_that_fit() {
    let brief = Brief { ladders: Some(10), snakes: Some(10), ..brief(2, 2) };
    let fault = refusal(design(&brief), Code::NoRoom);
    let [ladders, snakes] = ["--ladders", "--snakes"].map(|flag| Some(advised(&fault, flag)[0]));
    assert!(design(&Brief { ladders, snakes, ..brief }).is_ok(), "{fault:?}");
}

#[test]
fn an_empty_range_gets_one_that_is_not() {
    let board = board(20, 5, &[(2, 9), (14, 7)]);
    for (least, most) in [(9, 3), (40, 50), (0, 0)] {
        let wish = Wish { climb: Some(least..=most), ..quick(Goal::Mean) };
        let range = advised(&refusal(place(&board, &wish), Code::NoRoom), "--climb");
        assert!(place(&board, &Wish { climb: Some(range[0]..=range[1]), ..wish }).is_ok());
    }
}

#[test]
fn one_minute_for_twenty_players_gets_enough_minutes() {
    let group = Group { age: Some(4), players: Some(20), minutes: Some(1.0), ..Group::default() };
    let fault = refusal(design(&Brief { group, ..Brief::default() }), Code::TooLong);
    let minutes = Some(advised(&fault, "--minutes")[0] as f64);
    assert!(design(&Brief { group: Group { minutes, ..group }, ..Brief::default() }).is_ok(), "{fault:?}");

    let (board, wish) = (board(30, 6, &[(2, 9), (14, 7), (3, 20)]), Wish { party: timed(20, 1.0), ..quick(Goal::Fit) });
    let minutes = advised(&refusal(place(&board, &wish), Code::TooLong), "--minutes")[0] as f64;
    assert!(place(&board, &Wish { party: timed(20, minutes), ..wish }).is_ok());
}

#[test]
fn keeping_a_square_with_no_jump_lists_those_with_one() {
    let board = board(20, 5, &[(2, 9), (14, 7)]);
    let fault = refusal(place(&board, &Wish { keep: vec![9], ..quick(Goal::Mean) }), Code::BadValue);
    assert!(place(&board, &Wish { keep: advised(&fault, "start:"), ..quick(Goal::Mean) }).is_ok());
}

#[test]
fn a_board_of_one_row_needs_free_placement() {
    let board = board(10, 10, &[(2, 9)]);
    assert!(refusal(place(&board, &quick(Goal::Mean)), Code::NoRoom).help.contains("--free"));
    assert!(place(&board, &Wish { free: true, ..quick(Goal::Mean) }).is_ok());
}

#[test]
fn rules_that_trap_every_layout_are_named_as_the_cause() {
    let board = under(&board(20, 5, &[(2, 9)]), |rules| rules.dice_count = 2);
    assert!(refusal(place(&board, &quick(Goal::Mean)), Code::Trap).help.contains("finish: bounce"));
}

#[test]
fn a_count_that_cannot_be_reached_gets_one_that_can() {
    let brief = Brief { squares: Some(6), count: 30, ..brief(2, 2) };
    let count = advised(&refusal(design(&brief), Code::NoRoom), "--count")[0];
    assert_eq!(design(&Brief { count, ..brief }).unwrap().len(), count);
}
