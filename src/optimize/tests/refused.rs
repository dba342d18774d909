//! A options that cannot be met is refused, with advice that works.

use super::{design, options, place};
use crate::analysis::Analysis;
use crate::check;
use crate::model::{Advice, Code, Diagnostic, Die, Faults, Finish, Group, Kind, Rule, Step, threads};
use crate::optimize::{DesignOptions, Goal, SearchOptions};
use crate::optimize::{few_rounds, time_over};
use crate::samples::*;

fn refusal<T: std::fmt::Debug>(result: Result<T, Faults>, code: Code) -> Diagnostic {
    let fault = result.unwrap_err().remove(0);
    assert_eq!(fault.code, code, "{fault:?}");
    fault
}

fn quick(goal: Goal) -> SearchOptions {
    SearchOptions { effort: 0.05, ..SearchOptions::new(goal, players(2)) }
}

#[test]
fn too_many_jumps_get_counts_that_fit() {
    for (free, count) in [(false, 10), (true, 10), (false, usize::MAX)] {
        let board = board(12, 4, &[]);
        let options = SearchOptions {
            ladders: Some(count),
            snakes: Some(count),
            free,
            ..SearchOptions::new(Goal::Shortest, players(2))
        };
        let fault = refusal(place(&board, &options), Code::NoRoom);
        let Step::Counts { ladders, snakes, .. } = fault.help.steps[0] else { panic!("{fault:?}") };
        let found = place(&board, &SearchOptions { ladders: Some(ladders), snakes: Some(snakes), ..options }).unwrap();
        assert!(found.jumps.len() == ladders + snakes && ladders > 0 && snakes > 0, "{fault:?}");
    }
}

#[test]
fn design_refuses_too_many_jumps_with_counts_that_fit() {
    let options = DesignOptions { ladders: Some(10), snakes: Some(10), ..options(2, 2) };
    let fault = refusal(design(&options), Code::NoRoom);
    let Step::Counts { ladders, snakes, .. } = fault.help.steps[0] else { panic!("{fault:?}") };
    let [ladders, snakes] = [ladders, snakes].map(Some);
    assert!(design(&DesignOptions { ladders, snakes, ..options }).is_ok(), "{fault:?}");
}

/// The options with a step of advice taken.
fn after(step: &Step, options: &DesignOptions) -> DesignOptions {
    let mut options = options.clone();
    match step.clone() {
        Step::Minutes(minutes) => options.group.minutes = Some(minutes),
        Step::Players(players) => options.group.players = Some(players),
        Step::Counts { ladders, snakes, .. } => (options.ladders, options.snakes) = (Some(ladders), Some(snakes)),
        Step::Rule(rule) => options.rules.push(rule),
        Step::Actions(actions) => options.actions = actions,
        Step::Lengths { kind: Kind::Ladder, squares, .. } => options.climb = Some(squares),
        other => panic!("{other:?} is no advice for a design"),
    }
    options
}

#[test]
fn over_a_grid_of_wishes_all_advice_works() {
    let wishes: [fn(&mut DesignOptions); 6] = [
        |_| {},
        |options| (options.ladders, options.snakes) = (Some(8), Some(8)),
        |options| options.rules.push(Rule::Die(Die::plain(10))),
        |options| options.squares = Some(30),
        |options| options.actions = 40,
        |options| options.climb = Some(200..=300),
    ];
    let groups = [(2, 2, 8.0), (3, 2, 2.0), (4, 6, 1.0), (8, 10, 2.0), (4, 2, 30.0)];
    let cases = groups.into_iter().flat_map(|group| wishes.map(|wish| (group, wish)));
    let followed = threads::map(cases, |((age, players, minutes), wish)| {
        let mut options = options(age, players);
        options.group.minutes = Some(minutes);
        wish(&mut options);
        let outcome = |options: &DesignOptions| {
            let board = crate::optimize::design(options, &Default::default())?.remove(0).board;
            let figures = Analysis::new(&check::check(&board)?)?.figures(options.group.settled())?;
            let time_over = time_over(options, &board, &figures.timing);
            Ok::<_, Faults>((
                figures.timing.minutes.median,
                few_rounds(options, &board, &figures.timing, &Default::default()),
                time_over,
            ))
        };
        let mut followed = 0;
        let mut follow = |advice: &Advice, is_better: &dyn Fn(f64, bool) -> bool| {
            for step in advice.steps.iter().filter(|step| !matches!(step, Step::Plain(_))) {
                let (typical, short, _) =
                    outcome(&after(step, &options)).unwrap_or_else(|_| panic!("{step:?} {options:?}"));
                assert!(is_better(typical, short.is_some()), "{step:?} {options:?}");
                followed += 1;
            }
        };
        match outcome(&options) {
            Err(faults) => follow(&faults[0].help, &|_, _| true),
            Ok((before, short, time_over)) => {
                short.iter().for_each(|warning| follow(&warning.help, &|_, is_short| !is_short));
                time_over.iter().for_each(|advice| follow(advice, &|typical, _| typical > before));
            }
        }
        followed
    });
    assert!(followed.iter().sum::<usize>() > 15, "{followed:?}");
}

#[test]
fn an_empty_range_gets_one_that_is_not() {
    let board = board(20, 5, &[(2, 9), (14, 7)]);
    for (least, most) in [(9, 3), (40, 50), (0, 0)] {
        let options = SearchOptions { climb: Some(least..=most), ..quick(Goal::Mean) };
        let fault = refusal(place(&board, &options), Code::NoRoom);
        let Step::Lengths { squares, .. } = &fault.help.steps[0] else { panic!("{fault:?}") };
        assert!(place(&board, &SearchOptions { climb: Some(squares.clone()), ..options }).is_ok());
    }
}

#[test]
fn one_minute_for_twenty_players_gets_enough_minutes() {
    let group = Group { age: Some(4), players: Some(20), minutes: Some(1.0), ..Group::default() };
    let fault = refusal(design(&DesignOptions { group: group.clone(), ..DesignOptions::default() }), Code::TooLong);
    let Step::Minutes(minutes) = fault.help.steps[0] else { panic!("{fault:?}") };
    let minutes = Some(minutes);
    assert!(
        design(&DesignOptions { group: Group { minutes, ..group }, ..DesignOptions::default() }).is_ok(),
        "{fault:?}"
    );

    let (board, options) =
        (board(30, 6, &[(2, 9), (14, 7), (3, 20)]), SearchOptions { group: timed(20, 1.0), ..quick(Goal::Fit) });
    let Step::Minutes(minutes) = refusal(place(&board, &options), Code::TooLong).help.steps[0] else { panic!() };
    assert!(place(&board, &SearchOptions { group: timed(20, minutes), ..options }).is_ok());
}

#[test]
fn keeping_a_square_with_no_jump_lists_those_with_one() {
    let board = board(20, 5, &[(2, 9), (14, 7)]);
    let fault = refusal(place(&board, &SearchOptions { keep: vec![9], ..quick(Goal::Mean) }), Code::BadValue);
    assert!(crate::words::Speaker::english().help(&fault.message).unwrap().ends_with("2 or 14."));
}

#[test]
fn a_board_of_one_row_needs_free_placement() {
    let board = board(10, 10, &[(2, 9)]);
    assert!(refusal(place(&board, &quick(Goal::Mean)), Code::NoRoom).help.steps.contains(&Step::PlaceFreely));
    assert!(place(&board, &SearchOptions { free: true, ..quick(Goal::Mean) }).is_ok());
}

#[test]
fn rules_that_trap_every_layout_are_named_as_the_cause() {
    let board = under(&board(20, 5, &[(2, 9)]), |rules| rules.dice_count = 2);
    assert!(
        refusal(place(&board, &quick(Goal::Mean)), Code::Trap)
            .help
            .steps
            .contains(&Step::Rule(Rule::Finish(Finish::Bounce)))
    );
}

#[test]
fn a_count_that_cannot_be_reached_gets_one_that_can() {
    let options = DesignOptions { squares: Some(6), count: 30, ..options(2, 2) };
    let Step::Boards(count) = refusal(design(&options), Code::NoRoom).help.steps[0] else { panic!() };
    assert_eq!(design(&DesignOptions { count, ..options }).unwrap().len(), count);
}
