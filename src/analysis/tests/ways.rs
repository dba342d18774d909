//! Matching, teams, head starts and practice: against known values, the naive model and simulated games.

use rand::RngExt;
use statrs::distribution::DiscreteCDF;

use super::bumped::naive_means;
use super::naive::{self, Model};
use crate::analysis::{Analysis, Figures, Length, Mood, Summary, simulate};
use crate::check;
use crate::model::{
    Action, Board, Bump, Code, Die, Finish, Label, Movement, Progress, Rule, Rules, SettledGroup, Square,
};
use crate::samples::*;

fn base() -> Board {
    written("{squares: 20, ladders: {3: 11}, snakes: {17: 6}, rules: {die: 3, finish: any}}")
}

fn together(board: &Board, steps: usize, faces: usize) -> Board {
    under(board, |rules| (rules.together, rules.rival_steps, rules.rival_faces) = (true, steps, faces))
}

fn starting(squares: &[Square]) -> SettledGroup {
    let mut group = players(squares.len());
    group.head_starts.0[..squares.len()].copy_from_slice(squares);
    group
}

fn labelled(board: &Board) -> Board {
    let plain = (1..board.last()).filter(|&square| board.jump_from(square).is_none());
    Board { labels: plain.map(|square| (square, Label::text("cat"))).collect(), ..board.clone() }
}

fn figures(board: &Board, group: SettledGroup) -> Figures {
    Analysis::new(&check::check(board).unwrap()).unwrap().figures(group).unwrap()
}

fn practice(board: &Board, group: SettledGroup) -> Vec<f64> {
    Analysis::new(&check::check(board).unwrap()).unwrap().practice(group).unwrap().unwrap().by_seat
}

fn six(numbers: &[f64]) -> String {
    Vec::from_iter(numbers.iter().map(|number| format!("{number:.6}"))).join(" ")
}

#[test]
fn known_values_for_teams() {
    let known = [
        (4, 1, "0.477799 11.691369", 18),
        (6, 1, "0.694027 14.525938", 23),
        (9, 1, "0.870896 16.655159", 28),
        (10, 3, "0.409810 16.473569", 22),
    ];
    for movement in [Movement::Count, Movement::Match] {
        for (steps, faces, chance_and_mean, p90) in known {
            let found = figures(&together(&base(), steps, faces).with_rule(Rule::Movement(movement)), players(3));
            let (wins, turns) = (found.team.unwrap().win_chance, found.summaries.turns_to_win);
            assert_eq!((six(&[wins, turns.mean]).as_str(), turns.p90), (chance_and_mean, p90));
            assert_eq!((found.win_chance_by_seat, found.summaries.turns_to_last), (vec![wins; 3], turns));
            assert_eq!(six(&[found.summaries.solo_turns.mean]), "13.627346");
        }
    }
}

#[test]
fn known_values_for_head_starts() {
    let known: [(Board, &[Square], &str, &str); 6] = [
        (base(), &[0, 0], "0.528618", "18.266168"),
        (base(), &[5, 0], "0.526293", "18.217557"),
        (base(), &[12, 0], "0.713201", "13.821763"),
        (base(), &[7, 4, 0], "0.479676 0.234142 0.286182", "22.173433"),
        (built_in("chutes"), &[20, 0], "0.571597", "47.779203"),
        (built_in("chutes"), &[30, 0], "0.552882", "49.329473"),
    ];
    for (board, starts, chances, mean) in known {
        let found = figures(&board, starting(starts));
        assert!(six(&found.win_chance_by_seat).starts_with(chances), "{starts:?}: {:?}", found.win_chance_by_seat);
        assert_eq!(six(&[found.summaries.turns_to_win.mean]), mean);
    }
}

#[test]
fn known_values_for_practice() {
    let board = labelled(&base());
    assert_eq!(six(&practice(&board, players(1))), "12.627346");
    assert_eq!(six(&practice(&board, players(2))), "8.868775 8.397393");
    assert_eq!(six(&practice(&board, SettledGroup { play_on: true, ..players(2) })), "12.627346 12.627346");
    let thrice = SettledGroup { repeats: 3, seconds_per_task: 5.0, ..players(1) };
    assert_close(practice(&board, thrice)[0], 3.0 * practice(&board, players(1))[0], &thrice);
    let [with, without] = [thrice, players(1)].map(|group| figures(&board, group).timing.minutes.p90);
    assert!((with / without - (1.0 + 1.5 * 12.627346 / 13.627346)).abs() < 1e-6);
}

fn assert_same(length: &Length, chances: &[f64], board: &Board) {
    let found = length.summary();
    let expected = naive::summary(chances, chances.iter().position(|&chance| chance > 0.0).unwrap());
    assert_close(found.mean, expected.mean, board);
    assert!((found.sd - expected.sd).abs() < 1e-6, "{board:?}");
    assert_eq!(found, Summary { mean: found.mean, sd: found.sd, ..expected }, "{board:?}");
    (0..=found.p99)
        .zip(naive::still(chances))
        .for_each(|(turns, longer)| assert_close(length.sf(turns), longer, board));
}

/// The bounds would fail a fair simulator once in a million.
fn assert_simulated_alike(board: &Board, group: SettledGroup, exact: &Figures) {
    const GAMES: u64 = 4_000;
    let (seen, _) = simulate(&check::check(board).unwrap(), group, GAMES, 1, &Progress::default()).unwrap();
    for (seen, exact) in seen.lengths.each().into_iter().zip(exact.lengths.each()) {
        assert!(seen.fit(exact).p_value > 1e-6, "{:?}: {board:?}", seen.fit(exact));
    }
    for (seen, exact) in seen.win_chance_by_seat().into_iter().zip(&exact.win_chance_by_seat) {
        assert!((seen - exact).abs() < 2.5 / (GAMES as f64).sqrt(), "{board:?}");
    }
}

#[test]
fn teams_and_matching_equal_the_naive_model_and_played_games() {
    let (random, mut compared) = (&mut random(1), 0);
    for (index, board) in playable_boards(21, 16).iter().step_by(2).enumerate() {
        let mut board =
            labelled(&board.keeping(|special| !matches!(special, crate::model::Special::Action(_, Action::Miss(_)))));
        let Rules { die, start, finish, chains, .. } = board.rules.clone();
        board.rules = Rules { die, start, finish, chains, ..Rules::default() };
        if index % 2 == 0 {
            (board.rules.movement, board.rules.finish) = (Movement::Match, Finish::Any);
            board.rules.die = Die::plain(random.random_range(2..=6));
        }
        let board = together(&board, random.random_range(0..7), random.random_range(1..4));
        if check::playable(&board).is_none() || super::mean(&board) > 40.0 {
            continue;
        }
        let (group, (lengths, wins, tasks)) = (players(1 + index % 4), naive::team(&board));
        let found = figures(&board, group);
        assert_same(&found.lengths.turns_to_win, &lengths, &board);
        let rounds = [0.0].into_iter().chain(lengths[1..].chunks(group.players).map(|round| round.iter().sum()));
        assert_same(&found.lengths.rounds_to_win, &Vec::from_iter(rounds), &board);
        assert_close(found.team.unwrap().win_chance, wins, &board);
        for (seat, found) in practice(&board, group).into_iter().enumerate() {
            assert_close(found, tasks.iter().skip(seat).step_by(group.players).sum(), &board);
        }
        assert_simulated_alike(&board, group, &found);
        let race = under(&board, |rules| (rules.together, rules.rival_steps) = (false, 0));
        if index % 6 == 0 {
            super::enumerated::assert_figures_match(&race, 2);
            assert_simulated_alike(&race, group, &figures(&race, group));
        }
        compared += 1;
    }
    assert!(compared > 80, "{compared}");
}

#[test]
fn head_starts_equal_the_naive_model_and_played_games() {
    let (random, mut compared) = (&mut random(2), [0; 2]);
    for (index, board) in playable_boards(22, 12).iter().step_by(3).enumerate() {
        let model = Model::new(board);
        let is_plain = |&square: &Square| square < board.last() && board.special_on(square).is_none();
        let squares = Vec::from_iter(model.turns.keys().map(|place| place.0).filter(is_plain));
        let starts = Vec::from_iter(
            (0..2 + index % 2).filter_map(|_| squares.get(random.random_range(0..squares.len().max(1))).copied()),
        );
        if starts.is_empty() {
            continue;
        }
        let group = starting(&starts);
        let alone = Vec::from_iter(starts.iter().map(|&square| model.journey((square, 0)).lengths));
        let stills = Vec::from_iter(alone.iter().map(|lengths| naive::still(lengths)));
        let (to_win, chances) = naive::race(&Vec::from_iter(stills.iter().map(Vec::as_slice)));
        let joined = |join: fn(usize, usize) -> usize| {
            alone[1..].iter().fold(alone[0].clone(), |all, one| naive::joined(&all, one, join))
        };
        let found = figures(board, group);
        let expected = [joined(usize::min), to_win, joined(usize::max), joined(|a, b| a + b)];
        found.lengths.each()[1..]
            .iter()
            .zip(expected)
            .for_each(|(length, chances)| assert_same(length, &chances, board));
        found.win_chance_by_seat.iter().zip(chances).for_each(|(&found, chance)| assert_close(found, chance, board));
        assert_simulated_alike(board, group, &found);
        compared[0] += 1;

        let bumping = board.with_rule(Rule::Bump(Bump::Start));
        let game = check::check(&bumping).unwrap();
        if let Some(Ok(found)) = (starts.len() == 2).then(|| Analysis::new(&game).unwrap().figures(group)) {
            let means = found.summaries.each().map(|summary| summary.mean);
            let is_exact = found.sample.is_none();
            for (found, naive) in means[1..].iter().chain(&found.win_chance_by_seat).zip(naive_means(&bumping, &starts))
            {
                assert!(
                    (found - naive).abs() < naive.max(1.0) * if is_exact { 1e-9 } else { 0.02 },
                    "{starts:?} {board:?}"
                );
            }
            compared[1] += 1;
        }
    }
    assert!(compared[0] > 60 && compared[1] > 25, "{compared:?}");
}

#[test]
fn practice_with_bumping_and_head_starts_is_near_that_without() {
    // So far apart, the tokens hardly ever meet.
    let board = labelled(&written("{squares: 40, rules: {die: 2, finish: any}}"));
    let [exact, played] =
        [Bump::Never, Bump::Start].map(|bump| practice(&board.with_rule(Rule::Bump(bump)), starting(&[20, 0])));
    assert!(exact.iter().zip(&played).all(|(exact, played)| (exact - played).abs() < 0.05), "{exact:?} {played:?}");
}

#[test]
fn each_way_of_playing_refuses_what_it_cannot_have() {
    let matching = [
        "die: 7, finish: any",
        "die: [1, 1, 2], finish: any",
        "die: 3",
        "finish: any, dice_count: 2",
        "finish: any, enter_on: [6]",
        "finish: any, roll_again: highest",
    ];
    let teams = [
        "dice_count: 2, finish: any}",
        "roll_again: highest}",
        "bump: start}",
        "die: 3}\nactions: {4: miss 1}",
        "die: 3}\ngroup: {seats: [{head_start: 4}]}",
    ];
    let seats = [3, 5, 20, 21]
        .map(|square| format!("actions: {{5: roll again}}\ngroup: {{seats: [{{head_start: {square}}}]}}"));
    let files = matching.map(|rules| format!("rules: {{move: match, {rules}}}")).into_iter();
    let files = files.chain(teams.map(|rest| format!("rules: {{together: true, {rest}"))).chain(seats);
    for file in files.chain(["rules: {rival_steps: 3}".into()]) {
        let faults = check::check(&written(&format!("squares: 20\nladders: {{3: 11}}\n{file}"))).unwrap_err();
        assert_eq!(Vec::from_iter(faults.iter().map(|fault| fault.code)), [Code::BadValue], "{file}");
        assert!(!faults[0].message.to_string().is_empty());
    }
    let evens = check::check(&written("{squares: 20, rules: {die: [2]}}")).unwrap();
    assert_eq!(Analysis::new(&evens).unwrap().figures(starting(&[5, 0])).unwrap_err().code, Code::Trap);
}

#[test]
fn the_minutes_that_are_shown_never_contradict_the_verdict() {
    let game = check::check(&base()).unwrap();
    let analysis = Analysis::new(&game).unwrap();
    for (tenths, seconds_per_roll) in (1..150).flat_map(|tenths| [1.0, 7.0, 15.0].map(|seconds| (tenths, seconds))) {
        let aim = f64::from(tenths) / 10.0;
        let timing = analysis.timing(SettledGroup { seconds_per_roll, ..timed(2, aim) }).unwrap();
        let (typical, long) = (timing.shown_typical(), timing.shown_long());
        assert!(
            (long <= aim) == timing.suits() && typical <= long && (long == aim || long.fract() == 0.0),
            "{}",
            timing.sentence()
        );
    }
    let brief = analysis.timing(SettledGroup { budget: Some(9.0), ..starting(&[18, 0]) }).unwrap();
    assert!(brief.suits() && brief.mood() == Mood::Brief);
}
