//! The simulator agrees with the solver, and repeats itself.

use super::figures;
use crate::analysis::{Observed, simulate};
use crate::model::{After, Board, Die, Finish, Move, Progress, RollAgain, ThirdInARow};
use crate::{check, samples::*};

fn play(board: &Board, players: usize, games: u64, seed: u64) -> Observed {
    simulate(&check::check(board).unwrap(), crate::samples::players(players), games, seed, &Progress::default())
        .unwrap()
        .0
}

/// Gives the p-value of one player's lengths. The bounds would fail a fair simulator once in a million.
fn assert_agrees(board: &Board, players: usize, games: u64, seed: u64) -> f64 {
    let (observed, exact) = (play(board, players, games, seed), figures(board, players));
    assert_eq!((observed.games(), observed.lengths.solo_turns.games()), (games, games * players as u64));
    for (seen, exact) in observed.lengths.each().into_iter().zip(exact.lengths.each()) {
        assert!(seen.fit(exact).p_value > 1e-6, "{:?}: {board:?}", seen.fit(exact));
        assert!(seen.summary().min >= exact.summary().min, "{board:?}");
    }
    for (seen, exact) in observed.win_chance_by_seat().into_iter().zip(exact.win_chance_by_seat) {
        assert!((seen - exact).abs() < 2.5 / (games as f64).sqrt(), "{board:?}");
    }
    observed.lengths.solo_turns.fit(&exact.lengths.solo_turns).p_value
}

#[test]
fn simulated_games_fit_the_exact_figures_under_every_rule() {
    let boards = playable_boards(9, 30);
    let p_values =
        boards.iter().zip(0..).map(|(board, seed)| assert_agrees(board, 1 + seed as usize % 4, 10_000, seed));
    let average = p_values.sum::<f64>() / boards.len() as f64;
    assert!((average - 0.5).abs() < 0.08, "p-values should be spread evenly, but average {average}");
}

#[test]
fn played_games_have_the_exact_rests_and_players_who_never_climb() {
    const GAMES: u64 = 1500;
    for (board, players) in playable_boards(12, 20).iter().step_by(9).zip([1, 2, 3].into_iter().cycle()) {
        let game = check::check(board).unwrap();
        let exact = figures(board, players);
        let (mut never_climbed, mut rests) = (0, vec![0.0; board.last() + 1]);
        for seed in 0..GAMES {
            let story = simulate(&game, crate::samples::players(players), 1, seed, &Progress::default()).unwrap().1;
            let moves: Vec<_> = story.iter().filter_map(|step| Some((step.seat, step.roll.as_ref()?.2))).collect();
            let won = moves.iter().position(|(_, played)| played.after == After::Home).unwrap();
            let is_ladder = |square| board.jump_from(square).is_some_and(|jump| jump.to > square);
            let climbs = |played: &Move| played.landed.is_some_and(|on| game.course().set_off(on).any(is_ladder));
            let has_climbed = |seat| moves[..=won].iter().any(|(other, played)| *other == seat && climbs(played));
            never_climbed += usize::from(!has_climbed(players - 1));
            moves.iter().filter(|(_, played)| played.landed.is_some()).for_each(|(_, played)| rests[played.to] += 1.0);
        }
        let tokens = (GAMES as usize * players) as f64;
        assert!((never_climbed as f64 / GAMES as f64 - exact.play.no_climb.unwrap()).abs() < 0.06, "{board:?}");
        assert!(rests.iter().zip(&exact.rests).all(|(seen, exact)| (seen / tokens - exact).abs() < 0.07 + 0.2 * exact));
    }
}

#[test]
fn dice_with_too_many_ways_for_a_table_agree_too() {
    let mut board = under(&built_in("classic"), |rules| {
        (rules.die, rules.dice_count) = (Die { faces: [0, 1, 1, 2].repeat(5) }, 4);
        (rules.roll_again, rules.third_in_a_row) = (RollAgain::Doubles, ThirdInARow::Cancel);
        rules.finish = Finish::Bounce;
    });
    board.actions = [14, 50].map(|square| (square, crate::model::Action::Miss(1))).into();
    assert!(assert_agrees(&board, 2, 20_000, 1) > 0.001);
}

#[test]
fn the_test_of_fit_notices_another_board() {
    let near = under(&built_in("classic"), |rules| rules.enter_on = vec![1, 2, 3]);
    let fit = play(&near, 1, 500_000, 1).lengths.solo_turns.fit(&figures(&built_in("classic"), 1).lengths.solo_turns);
    assert!(fit.p_value < 1e-6, "{fit:?}");
}

#[test]
fn intervals_hold_the_truth_about_19_times_in_20() {
    let (board, mut held) = (built_in("chutes"), [0; 2]);
    let exact = figures(&board, 2);
    for seed in 0..400 {
        let observed = play(&board, 2, 500, seed);
        let holds = |[low, high]: [f64; 2], truth| usize::from((low..high).contains(&truth));
        held[0] += holds(observed.lengths.turns_to_win.mean_interval(), exact.summaries.turns_to_win.mean);
        held[1] += holds(observed.win_intervals()[0], exact.win_chance_by_seat[0]);
    }
    assert!(held.iter().all(|times| (365..=395).contains(times)), "{held:?}");
}

#[test]
fn a_seed_gives_the_same_games_on_any_number_of_threads() {
    let games = |threads, seed| {
        let observed = on_threads(threads, || play(&built_in("classic"), 3, 60_001, seed));
        (observed.lengths.map(|seen| Vec::from_iter(seen.iter())).each().map(Vec::clone), observed.win_chance_by_seat())
    };
    assert_eq!(games(1, 7), games(5, 7));
    assert_ne!(games(1, 7), games(1, 8));
}

#[test]
fn the_story_is_the_first_game() {
    let game = check::check(&built_in("classic")).unwrap();
    let (observed, story) = simulate(&game, players(3), 1, 1, &Progress::default()).unwrap();
    let is_home = |step: &crate::analysis::Played| step.roll.as_ref().is_some_and(|roll| roll.2.after == After::Home);
    assert_eq!(story.iter().position(is_home).unwrap() as u64 + 1, observed.lengths.turns_to_win.summary().min);
    assert_eq!(story.len() as u64, observed.lengths.turns_to_last.summary().min);
}

#[test]
fn a_handful_of_games_or_none_is_no_crash() {
    let board = built_in("classic");
    let exact = figures(&board, 40);
    for games in 0..12 {
        let observed = play(&board, 40, games, 1);
        assert_eq!(observed.games(), games);
        for (seen, exact) in observed.lengths.each().into_iter().zip(exact.lengths.each()) {
            assert!((0.0..=1.0).contains(&seen.fit(exact).p_value));
        }
    }
}
