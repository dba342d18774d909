//! Figures that were worked out elsewhere.

use super::{figures, mean};
use crate::analysis::{exact_mean, timing_of};
use crate::model::{Chains, Code, Die, Finish, Jump, RollAgain, Rules, SettledGroup, ThirdInARow};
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
    // From a separate program that plays the rules roll by roll, and shares no code with Rungs.
    // Solo mean, sd, median and p90; for four, mean and p90 of turns to win, p90 of rounds to last, first seat's
    // chance.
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
    board.actions = [14, 50].map(|square| (square, crate::model::Action::Miss(1))).into();
    assert_eq!(format!("{:.6}", mean(&board)), "60.444336");
}

/// From the same separate program.
#[test]
fn actions_give_the_means_of_an_independent_model() {
    const FIVE: &str = "actions: {8: forward 4, 14: back 2, 9: roll again, 7: miss 2, 18: back to start}";
    let base = |more: &str| written(&format!("squares: 20\nladders: {{3: 11}}\nsnakes: {{17: 6}}\n{more}"));
    let chained = |chains| under(&base("actions: {13: forward 4}"), |rules| rules.chains = Some(chains));
    let table = [
        (base(""), "11.373289"),
        (base("actions: {8: forward 4}"), "11.109252"),
        (base("actions: {14: back 2}"), "12.182778"),
        (base("actions: {9: roll again}"), "11.059575"),
        (base("actions: {7: miss 2}"), "11.929495"),
        (base("actions: {18: back to start}"), "15.023907"),
        (base(FIVE), "17.924338"),
        (base(&format!("{FIVE}\nrules: {{finish: bounce}}")), "27.242106"),
        (base(&format!("{FIVE}\nrules: {{enter_on: [6]}}")), "27.394302"),
        (base(&format!("{FIVE}\nrules: {{roll_again: highest, third_in_a_row: cancel}}")), "15.223599"),
        (written("squares: 20\nladders: {3: 11}\nsnakes: {17: 0}"), "12.010843"),
        (written("squares: 20\nladders: {3: 11}\nsnakes: {17: start}"), "12.010843"),
        (chained(Chains::Follow), "12.391963"),
        (chained(Chains::Stop), "10.605356"),
    ];
    for (board, expected) in table {
        assert_eq!(format!("{:.6}", mean(&board)), expected, "{board:?}");
    }
}

/// From the same separate program.
#[test]
fn the_chance_of_never_climbing_is_that_of_an_independent_model() {
    let no_climb = |board, players| format!("{:.6}", figures(&board, players).play.no_climb.unwrap());
    assert_eq!(no_climb(board(20, 5, &[(3, 11), (17, 6)]), 2), "0.773212");
    assert_eq!(no_climb(built_in("chutes"), 4), "0.098318");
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
    let timing = |group| timing_of(&built_in("classic"), group).unwrap();
    let minutes = timing(timed(4, 9.0)).minutes;
    assert_eq!((minutes.median, minutes.p90), (23.25, 41.0));
    assert!(timing(timed(4, 41.0)).suits());
    assert!(timing(timed(4, 40.99)).is_too_long());
    assert!(timing(SettledGroup { play_on: true, ..timed(4, 41.0) }).is_too_long());
    assert_eq!(timing(players(4)).verdict, None);
}
