//! Figures that were worked out elsewhere.

use super::{figures, mean};
use crate::analysis::{exact_mean, timing_of};
use crate::model::{Code, Die, Finish, Jump, Party, RollAgain, Rules, ThirdInARow};
use crate::{check, samples::*};

type Change = fn(&mut Rules);

#[test]
fn house_rules_give_the_figures_of_an_independent_model() {
    let restart: Change = |rules| (rules.roll_again, rules.third_in_a_row) = (RollAgain::Highest, ThirdInARow::Restart);
    let doubles: Change = |rules| {
        (rules.dice_count, rules.finish) = (2, Finish::Bounce);
        (rules.roll_again, rules.third_in_a_row) = (RollAgain::Doubles, ThirdInARow::Cancel);
    };
    let [plain, any, bounce, again]: [Change; 4] = [
        |_| {},
        |rules| rules.finish = Finish::Any,
        |rules| rules.finish = Finish::Bounce,
        |rules| rules.roll_again = RollAgain::Highest,
    ];
    // Solo mean, sd, median and p90; for four, mean and p90 of turns to win, p90 of rounds to last, first seat's chance.
    let table: [(&str, Change, &str); 13] = [
        ("classic", plain, "59.416733 43.6171 47 116 102.8390 164 174 0.256757"),
        ("classic", any, "42.493850 28.3348 34 79 80.8395 123 117 0.259727"),
        ("classic", bounce, "74.469160 59.2796 57 152 116.7369 197 231 0.255301"),
        ("classic", again, "49.678038 36.8027 39 98 84.5003 137 147 0.257924"),
        ("classic", |rules| rules.dice_count = 2, "37.615757 30.1896 28 75 63.6449 99 120 0.261651"),
        ("classic", |rules| rules.enter_on = vec![6], "64.454473 43.9492 52 122 120.2995 186 180 0.256273"),
        ("classic", |rules| rules.start = 1, "59.251002 43.6147 46 116 102.1981 164 174 0.256763"),
        ("classic", restart, "53.660912 40.6725 42 107 89.0546 146 161 0.257345"),
        ("classic", doubles, "36.408937 27.9374 28 73 59.2298 98 110 0.261050"),
        ("chutes", plain, "39.225122 25.2250 32 72 75.5346 116 105 0.260079"),
        ("chutes", any, "35.834938 23.3538 29 66 68.7923 105 97 0.261343"),
        ("chutes", bounce, "43.324597 30.2542 35 83 78.1399 123 123 0.259190"),
        ("chutes", again, "32.799362 21.2997 27 60 62.1274 97 88 0.261852"),
    ];
    for (name, change, expected) in table {
        let figures = figures(&under(&built_in(name), change), 4);
        let (solo, to_win) = (figures.summaries.solo_turns, figures.summaries.turns_to_win);
        let (to_last, first_seat) = (figures.summaries.rounds_to_last, figures.win_chance_by_seat[0]);
        let found = format!(
            "{:.6} {:.4} {} {} {:.4} {} {} {first_seat:.6}",
            solo.mean, solo.sd, solo.median, solo.p90, to_win.mean, to_win.p90, to_last.p90
        );
        assert_eq!(found, expected, "{name}");
    }
}

#[test]
fn a_missed_turn_counts_as_a_turn() {
    let mut board = built_in("classic");
    board.miss_a_turn = [14, 50].into();
    assert_eq!(format!("{:.6}", mean(&board)), "60.444336");
}

#[test]
fn the_other_edition_of_chutes_is_a_little_longer() {
    let board = built_in("chutes");
    let jumps = board.jumps.iter().map(|&jump| if jump.from == 47 { Jump { from: 48, ..jump } } else { jump });
    assert_eq!(format!("{:.6}", mean(&board.with_jumps(jumps))), "39.598366");
}

#[test]
fn two_dice_trap_a_token_on_99_in_chutes() {
    let faults = check::check(&under(&built_in("chutes"), |rules| rules.dice_count = 2)).unwrap_err();
    assert_eq!((faults[0].code, faults[0].squares.as_slice()), (Code::Trap, [99].as_slice()));
}

/// Althoen, King and Schilling, "How long is a game of snakes and ladders?" (1993).
#[test]
fn chutes_has_the_published_mean_and_shortest_game() {
    let board = built_in("chutes");
    assert_eq!(
        exact_mean(&check::check(&board).unwrap()),
        "225837582538403273407117496273279920181931269186581786048583/\
         5757472998140039232950575874628786131130999406013041613400"
    );
    let figures = figures(&board, 1);
    assert_eq!((figures.summaries.solo_turns.min, figures.shortest.len()), (7, 7));
}

/// Cheteyan, Hengeveld and Jones, "Chutes and Ladders for the Impatient" (2011).
#[test]
fn chutes_is_shortest_with_a_spinner_of_15() {
    let board = built_in("chutes");
    let means = (2..=100).map(|highest| (mean(&under(&board, |rules| rules.die = Die::plain(highest))), highest));
    let (least, highest) = means.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    assert_eq!(format!("{highest}: {least:.2}"), "15: 25.81");
}

#[test]
fn a_board_suits_when_its_p90_is_within_the_budget() {
    let timing = |party| timing_of(&built_in("classic"), party).unwrap();
    let minutes = timing(timed(4, 9.0)).minutes;
    assert_eq!((minutes.median, minutes.p90), (23.25, 41.0));
    assert!(timing(timed(4, 41.0)).suits());
    assert!(timing(timed(4, 40.99)).is_too_long());
    assert!(timing(Party { play_on: true, ..timed(4, 41.0) }).is_too_long());
    assert_eq!(timing(players(4)).verdict, None);
}
