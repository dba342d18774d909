//! `design` makes boards that suit, and that meet the aims of play.

use super::{design, options, referee};
use crate::analysis::{Analysis, Figures};
use crate::model::{
    AGE_GUIDES, Action, Board, Finish, Group, Jump, Kind, Label, Pack, PathKind, RollAgain, Rule, ThirdInARow, threads,
};
use crate::optimize::{DesignOptions, Goal, SearchOptions, missed_aims};
use crate::{check, samples::on_threads};

fn assert_suits(board: &Board, options: &DesignOptions) -> Figures {
    let group = options.group.settled();
    let placed = SearchOptions {
        climb: options.climb.clone(),
        drop: options.drop.clone(),
        ..SearchOptions::new(Goal::Fit, group)
    };
    assert_eq!(referee::breach(board, &placed), None, "{board:?}");
    assert!(board.jumps_of(Kind::Ladder).count() > 0 && board.jumps_of(Kind::Snake).count() > 0, "{board:?}");
    let figures = Analysis::new(&check::check(board).unwrap()).unwrap().figures(group).unwrap();
    assert!(figures.timing.suits(), "{board:?}");
    assert_eq!(missed_aims(board, group, figures.play).is_none(), meets_the_aims(board, &figures), "{board:?}");
    figures
}

fn meets_the_aims(board: &Board, figures: &Figures) -> bool {
    let (group, play) = (figures.timing.group, figures.play);
    let most_slides = if group.age.is_some_and(|age| age <= 5) { play.climbs } else { 1.3 * play.climbs };
    (play.climbs / 3.0..=most_slides).contains(&play.slides)
        && play.no_climb.unwrap() <= [0.15, 0.25, 1.0][((group.players - 1) / 3).min(2)]
        && board.jumps_of(Kind::Ladder).all(|ladder| ladder.length() > board.rules.highest_roll())
        && play.halfway.is_none_or(|halfway| halfway.leader_loses >= 0.25)
}

fn share_over_half(one: &[Jump], other: &[Jump]) -> bool {
    2 * one.iter().filter(|jump| other.contains(jump)).count() > one.len().min(other.len())
}

fn on_path(path: PathKind, options: DesignOptions) -> DesignOptions {
    DesignOptions { looks: crate::model::Looks { path: Some(path), ..Default::default() }, ..options }
}

#[test]
fn toddlers_get_a_lively_trail_unless_their_jumps_need_a_grid() {
    // Six two-year-olds have time for only two rounds, which is too few stones for two ladders.
    let tables = (1..=5).map(|players| (2, players)).chain((1..=6).map(|players| (3, players)));
    threads::map(tables, |(age, players)| {
        let options = options(age, players);
        let board = &design(&options).unwrap()[0];
        assert!(board.path == PathKind::Trail && meets_the_aims(board, &assert_suits(board, &options)), "{board:?}");
    });
    let from_foot_to_top = DesignOptions { squares: Some(12), climb: Some(9..=10), ..options(2, 2) };
    assert_eq!(design(&from_foot_to_top).unwrap()[0].path, PathKind::Zigzag);
}

#[test]
fn every_age_and_table_gets_a_lively_grid_that_suits() {
    let cases = AGE_GUIDES.into_iter().flat_map(|guide| (1..=6).map(move |players| (guide, players)));
    let dull = threads::map(cases, |(guide, players)| {
        let options = on_path(PathKind::Zigzag, options(guide.age, players));
        let board = &design(&options).unwrap()[0];
        assert!(board.last() <= guide.most_squares);
        assert_eq!((board.rules.die.highest(), board.rules.finish), (guide.die, guide.finish));
        (!meets_the_aims(board, &assert_suits(board, &options))).then_some((guide.age, players))
    });
    assert_eq!(Vec::from_iter(dull.into_iter().flatten()), []);
}

#[test]
fn the_aims_are_met_on_the_other_paths() {
    let cases = [PathKind::Rows, PathKind::Trail].into_iter().flat_map(|path| (2..=6).map(move |age| (path, age)));
    let dull = threads::map(cases, |(path, age)| {
        let options = on_path(path, options(age, 2 + age % 2));
        let board = &design(&options).unwrap()[0];
        assert_eq!(board.path, path);
        (!meets_the_aims(board, &assert_suits(board, &options))).then_some((path, age))
    });
    assert_eq!(Vec::from_iter(dull.into_iter().flatten()), []);
}

#[test]
fn more_minutes_never_give_a_much_shorter_game() {
    threads::map([(2, 2), (3, 3), (4, 2), (5, 4)], |(age, players)| {
        let mut longest = 0.0;
        for minutes in [4.0, 5.0, 6.0, 8.0, 10.0, 12.0, 15.0, 20.0, 60.0] {
            let mut options = options(age, players);
            options.group.minutes = Some(minutes);
            let typical = assert_suits(&design(&options).unwrap()[0], &options).timing.minutes.median;
            assert!(typical >= 0.95 * longest, "age {age}, {minutes} minutes: {typical} after {longest}");
            longest = typical.max(longest);
        }
    });
}

#[test]
fn what_was_asked_for_is_kept() {
    let rules = vec![
        Rule::Finish(Finish::Bounce),
        Rule::RollAgain(RollAgain::Highest),
        Rule::ThirdInARow(ThirdInARow::Restart),
    ];
    let options = DesignOptions {
        group: Group { minutes: Some(20.0), play_on: Some(true), ..Group::default() },
        rules,
        squares: Some(23),
        columns: Some(5),
        snakes: Some(1),
        climb: Some(3..=5),
        drop: Some(8..=9),
        ..DesignOptions::default()
    };
    let board = &design(&options).unwrap()[0];
    assert!(!meets_the_aims(board, &assert_suits(board, &options)));
    assert_eq!((board.last(), board.grid.columns, board.jumps_of(Kind::Snake).count()), (23, 5, 1));
    assert_eq!(board.rules, board.rules.changed(&options.rules));
}

#[test]
fn action_squares_are_placed_friendly_ones_first() {
    for (age, actions) in [(2, 2), (3, 4), (5, 6), (7, 9)] {
        let options = DesignOptions { actions, ..options(age, 2) };
        let board = &design(&options).unwrap()[0];
        assert_suits(board, &options);
        assert_eq!(board.actions.len(), actions);
        assert_eq!(
            board.actions.values().all(|action| matches!(action, Action::Forward(_) | Action::RollAgain)),
            age <= 3
        );
    }
}

#[test]
fn the_next_seed_gives_another_board_and_threads_change_nothing() {
    for (age, players) in [(2, 1), (2, 2), (2, 3), (2, 6), (3, 2), (3, 6), (4, 2)] {
        let seeded = |seed| {
            let options = DesignOptions { seed, ..options(age, players) };
            crate::optimize::design(&options, &Default::default()).unwrap().remove(0).board.jumps
        };
        let boards = [1, 2, 3, 4].map(seeded);
        assert!(!boards.windows(2).any(|pair| share_over_half(&pair[0], &pair[1])), "age {age}, {players}: {boards:?}");
        assert!(age > 2 || on_threads(1, || seeded(1)) == boards[0]);
    }
}

#[test]
fn no_two_boards_of_a_class_set_share_over_half_their_jumps() {
    for age in [2, 4] {
        let options = DesignOptions { count: 30, ..options(age, 2) };
        let boards = design(&options).unwrap();
        assert_eq!(boards.len(), 30);
        for (index, board) in boards.iter().enumerate() {
            assert_suits(board, &options);
            assert!(!boards[..index].iter().any(|other| share_over_half(&other.jumps, &board.jumps)));
            assert!(crate::words::title(board).ends_with(&format!(" {}", index + 1)));
        }
    }
}

#[test]
fn every_item_of_a_list_is_used_on_boards_that_suit_with_their_tasks() {
    for (items, boards) in [(4, 1..=1), (40, 2..=6)] {
        let labels: Vec<Label> = (0..items).map(|number| Label::text(format!("w{number}"))).collect();
        let designed = design(&DesignOptions { pack: Pack::list(labels.clone()), ..options(3, 2) }).unwrap();
        assert!(boards.contains(&designed.len()), "{}", designed.len());
        assert!(
            labels.iter().all(|label| designed.iter().any(|board| board.labels.values().any(|dealt| dealt == label)))
        );
        for board in designed {
            assert_eq!(board.labels.len(), board.last() - 1 - board.jumps.len());
            assert_eq!((board.group.seconds_per_task, board.group.seconds_per_roll), (Some(5.0), None));
            assert!(crate::analysis::timing_of(&board, board.group.settled()).unwrap().suits());
        }
    }
}

#[test]
fn a_board_with_no_snakes_or_no_ladders_is_made_and_only_the_second_is_called_dull() {
    for (ladders, snakes) in [(0, 1), (2, 0), (3, 0)] {
        let options = DesignOptions { ladders: Some(ladders), snakes: Some(snakes), ..options(2, 2) };
        let designed = crate::api::design(&options, &Default::default()).unwrap().remove(0);
        assert_eq!(designed.board.jumps.len(), ladders + snakes);
        let is_dull = designed.warnings.iter().any(|warning| warning.code == crate::model::Code::DullGame);
        assert_eq!(is_dull, ladders == 0, "{:?}", designed.warnings);
    }
}

#[test]
fn the_built_in_board_for_each_age_meets_the_aims() {
    for age in 2..=6 {
        let board = crate::samples::built_in(&format!("age-{age}"));
        let figures = assert_suits(&board, &DesignOptions { group: board.group.clone(), ..DesignOptions::default() });
        assert!(meets_the_aims(&board, &figures), "{age}");
    }
}
