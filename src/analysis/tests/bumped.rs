//! Groups whose tokens bump: against known values, a naive model of the whole table, and simulated games.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use statrs::distribution::DiscreteCDF;

use super::{figures, naive};
use crate::analysis::{Analysis, Summary, simulate, timing_of, with_meter};
use crate::check;
use crate::model::{Action, Board, Bump, Code, Keyword, Progress, Rule, SettledGroup, ThirdInARow};
use crate::samples::*;

fn bumping(board: &Board) -> Board {
    board.with_rule(Rule::Bump(Bump::Start))
}

fn base() -> Board {
    bumping(&board(20, 5, &[(3, 11), (17, 6)]))
}

#[test]
fn known_values() {
    let six = |numbers: &[f64]| Vec::from_iter(numbers.iter().map(|number| format!("{number:.6}"))).join(" ");
    let [two, three] = [2, 3].map(|players| figures(&base(), players));
    let Summary { mean, sd, median, p90, p99, .. } = two.summaries.turns_to_win;
    assert_eq!(six(&[mean, sd, two.win_chance_by_seat[0]]), "17.989437 9.342194 0.515837");
    assert_eq!([median, p90, p99], [16, 30, 49]);
    let Summary { mean, median, p90, .. } = three.summaries.turns_to_win;
    assert_eq!((six(&[mean]).as_str(), median, p90), ("24.399221", 22, 40));
    assert_eq!(six(&three.win_chance_by_seat), "0.351251 0.332806 0.315944");
    let chutes = built_in("chutes");
    let [with, without] = [bumping(&chutes), chutes].map(|board| figures(&board, 2));
    assert_eq!(six(&[with.summaries.turns_to_win.mean, without.summaries.turns_to_win.mean]), "55.588860 52.154002");
    assert_eq!((with.summaries.solo_turns, &with.uses), (without.summaries.solo_turns, &without.uses));
    assert!(with.sample.is_none() && with.play.halfway.is_none() && with.play.no_climb.is_none());
}

type Table = Vec<naive::Place>;

/// One seat's turn, die by die.
fn naive_turn(board: &Board, seat: usize, table: &Table) -> BTreeMap<Table, f64> {
    let (rules, (began, owed), mut ends) = (&board.rules, table[seat], BTreeMap::new());
    let with = |table: &Table, place| [&table[..seat], &[place], &table[seat + 1..]].concat();
    if owed > 0 || began == board.last() {
        return [(with(table, (began, owed.saturating_sub(1))), 1.0)].into();
    }
    let mut rolling = BTreeMap::from([((table.clone(), 0), 1.0)]);
    while rolling.values().sum::<f64>() > 1e-16 {
        for ((table, run), chance) in std::mem::take(&mut rolling) {
            let throws = naive::throws(board, table[seat].0);
            for &(roll, again) in &throws {
                let (chance, at) = (chance / throws.len() as f64, table[seat].0);
                let mut end_on = |table| *ends.entry(table).or_default() += chance;
                match (again && run == 2, rules.third_in_a_row) {
                    (true, ThirdInARow::Stop) => end_on(table.clone()),
                    (true, ThirdInARow::Cancel) => end_on(with(&table, (began, 0))),
                    (true, ThirdInARow::Restart) => end_on(with(&table, (rules.start, 0))),
                    _ => {
                        let moved = naive::moved(board, at, roll);
                        let (to, action) = moved.as_ref().map_or((at, None), |moved| (moved.0, moved.2));
                        let bumps = moved.is_some() && to != rules.start && to != board.last();
                        let sent_back =
                            |&place: &naive::Place| if bumps && place.0 == to { (rules.start, 0) } else { place };
                        let table = with(&table.iter().map(sent_back).collect(), (to, 0));
                        match action {
                            Some(Action::Miss(turns)) => end_on(with(&table, (to, turns))),
                            _ if to == board.last() || !(again || action.is_some()) => end_on(table),
                            _ => *rolling.entry((table, if again { (run + 1) % 3 } else { 0 })).or_default() += chance,
                        }
                    }
                }
            }
        }
    }
    ends
}

/// The mean rounds and turns to a winner and to the last, and the first seat's chance of winning.
pub fn naive_means(board: &Board, starts: &[usize]) -> [f64; 5] {
    let (players, start) =
        (starts.len(), Vec::from_iter(starts.iter().map(|&square| (square.max(board.rules.start), 0))));
    let (mut tables, mut numbers) = (vec![start.clone()], BTreeMap::from([(start, 0)]));
    let mut turns: Vec<Vec<Vec<(usize, f64)>>> = Vec::new();
    while let Some(table) = tables.get(turns.len()).cloned() {
        let mut number = |table| {
            *numbers.entry(table).or_insert_with_key(|table| {
                tables.push(table.clone());
                tables.len() - 1
            })
        };
        let of_seat = |seat| naive_turn(board, seat, &table).into_iter().map(|(to, p)| (number(to), p)).collect();
        turns.push((0..players).map(of_seat).collect());
    }
    let home = Vec::from_iter(tables.iter().map(|table| table.iter().filter(|place| place.0 == board.last()).count()));
    let (mut chances, mut means) = (vec![0.0; tables.len()], [0.0; 5]);
    chances[0] = 1.0;
    for seat in (0..players).cycle() {
        let mut next = vec![0.0; tables.len()];
        for (from, chance) in chances.into_iter().enumerate().filter(|&(from, _)| home[from] < players) {
            let (is_open, plays) = (home[from] == 0, tables[from][seat].0 != board.last());
            let counts = [is_open && seat == 0, is_open, seat == 0, plays];
            means.iter_mut().zip(counts).for_each(|(mean, counts)| *mean += chance * f64::from(counts));
            for &(to, odds) in &turns[from][seat] {
                next[to] += chance * odds;
                means[4] += chance * odds * f64::from(is_open && seat == 0 && home[to] == 1);
            }
        }
        chances = next;
        if chances.iter().sum::<f64>() < 1e-14 {
            break;
        }
    }
    means
}

#[test]
fn the_chain_and_the_games_agree_with_a_naive_model_under_every_rule() {
    let mut seen = Vec::new();
    for (index, board) in playable_boards(5, 12).iter().step_by(4).map(bumping).enumerate() {
        let (players, game) = (2 + usize::from(index % 2 == 0 && board.last() <= 7), check::check(&board).unwrap());
        let Ok(solved) = Analysis::new(&game).unwrap().figures(crate::samples::players(players)) else { continue };
        let observed = simulate(&game, crate::samples::players(players), 1500, 1, &Progress::default()).unwrap().0;
        let naive = naive_means(&board, &vec![0; players]);
        for ((exact, played), naive) in
            solved.summaries.each().into_iter().zip(observed.lengths.each()).skip(1).zip(naive)
        {
            assert_close(exact.mean, naive, &board);
            assert!((played.summary().mean - naive).abs() <= 4.5 * exact.sd / 1500f64.sqrt() + 1e-9, "{board:?}");
            assert!(exact.min <= played.summary().min, "{board:?}");
        }
        assert_close(solved.win_chance_by_seat[0], naive[4], &board);
        seen.push((players, board.rules.third_in_a_row));
    }
    assert!(seen.len() > 50 && ThirdInARow::ALL.iter().all(|&third| seen.contains(&(2, third))), "{seen:?}");
    assert!(seen.iter().filter(|(players, _)| *players == 3).count() > 3, "{seen:?}");
}

#[test]
fn a_table_too_big_to_solve_is_simulated_to_half_a_percent() {
    let long = |squares| bumping(&board(squares, 10, &[(3, 40)]));
    for (board, players, is_solved) in [(long(150), 2, true), (long(151), 2, false), (base(), 4, false)] {
        let figures = figures(&board, players);
        assert_eq!(figures.sample.is_none(), is_solved);
        for seen in figures.sample.iter().flat_map(|sample| sample.lengths.each().into_iter().skip(1)) {
            assert!(seen.mean_interval()[1] <= 1.005 * seen.summary().mean);
        }
    }
    let [alone, shared] = [1, 3].map(|threads| on_threads(threads, || figures(&base(), 4).summaries.turns_to_win));
    assert_eq!(alone, shared);
}

#[test]
fn a_simulated_verdict_needs_its_whole_interval_in_the_budget() {
    let board = bumping(&board(60, 10, &[(3, 40), (55, 2)]));
    let turns = timing_of(&board, timed(4, 1.0)).unwrap().turns;
    let allowing = |turns: u64| timing_of(&board, timed(4, turns as f64 / 4.0)).unwrap();
    let [short, near, ample] = [0.88, 0.9, 0.92].map(|share| allowing(turns.inverse_cdf(share)));
    assert!(near.minutes.p90 <= near.group.budget.unwrap() && near.chance_interval().unwrap()[0] < 0.9);
    assert!(!near.suits() && near.sentence().to_string().starts_with("Too close to call"));
    assert!(
        short.sentence().to_string().starts_with("Too long")
            && ample.suits()
            && ample.sentence().to_string().contains("simulated")
    );
}

#[test]
fn tokens_that_bump_each_other_for_ever_are_endless() {
    let board = written("squares: 9\nrules: {die: [1], bump: start}");
    let game = check::check(&board).unwrap();
    let analysis = Analysis::new(&game).unwrap();
    assert_eq!(analysis.figures(players(1)).unwrap().summaries.turns_to_win.mean, 9.0);
    for (count, why) in [(2, "for ever"), (3, "for ever"), (4, "simulated game")] {
        let fault = analysis.figures(players(count)).unwrap_err();
        assert!(fault.code == Code::Endless && fault.message.to_string().contains(why), "{}", fault.message);
    }
}

#[test]
fn every_long_loop_stops_when_the_meter_says_so() {
    let slow = written("squares: 50\nsnakes: {49: 1, 48: 2, 47: 3, 46: 4, 45: 5}");
    let play_on = SettledGroup { play_on: true, ..players(40) };
    for (board, group) in [(bumping(&slow), players(3)), (bumping(&slow), players(9)), (slow, play_on)] {
        const ALLOWED: u64 = 5_000_000;
        let (work, asked_too_late) = (AtomicU64::new(0), AtomicU64::new(0));
        let meter = |more| {
            let before = work.fetch_add(more, Relaxed);
            asked_too_late.fetch_add(u64::from(before > ALLOWED), Relaxed);
            if before + more > ALLOWED { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        assert!(with_meter(&board, &meter, |analysis| analysis.timing(group)).is_none());
        assert!(asked_too_late.into_inner() == 0 && work.into_inner() < 200_000_000);
    }
}
