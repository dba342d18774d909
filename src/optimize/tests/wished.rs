//! A design gives the way of playing, the chance, the time, the practice and the size of square that were asked for.

use super::options;
use crate::api;
use crate::draw::{self, Assets, Paper, Print};
use crate::model::{
    Action, Code, Finish, Grid, Group, Keyword, Label, Lesson, Looks, Movement, Pack, PathKind, Progress, Rule, Seat,
    Step, threads,
};
use crate::optimize::{DesignOptions, for_chance};
use crate::report::Analysed;
use crate::samples::written;

fn designed(options: &DesignOptions) -> Analysed {
    let lessons = Vec::from_iter(options.pack.clone().map(|pack| Lesson { pack, group: None }));
    let designed = api::design_for(&lessons, options, &Print::on(Paper::A4), &Default::default(), &Progress::default());
    let first = designed.unwrap_or_else(|faults| panic!("{}: {options:?}", faults[0].message)).remove(0);
    assert!(first.figures.timing.suits(), "{options:?}");
    first
}

fn codes(analysed: &Analysed) -> Vec<Code> {
    analysed.warnings.iter().map(|warning| warning.code).collect()
}

fn with_words(words: &[&str], options: DesignOptions) -> DesignOptions {
    DesignOptions { pack: Pack::list(words.iter().map(|&word| Label::text(word)).collect()), ..options }
}

fn within(minutes: f64, mut options: DesignOptions) -> DesignOptions {
    options.group.minutes = Some(minutes);
    options
}

#[test]
fn a_team_wins_as_often_as_was_asked() {
    let cases = [(2, 2, None), (2, 6, None), (2, 2, Some(1.0)), (3, 3, Some(0.6)), (4, 2, None), (5, 4, Some(0.9))];
    threads::map(cases, |(age, players, wins)| {
        let rules = vec![Rule::Together(true), Rule::Movement(Movement::Match)];
        let team = designed(&DesignOptions { rules, wins, actions: age - 2, ..options(age, players) });
        let chance = team.figures.team.unwrap().win_chance;
        assert!(
            (chance - wins.unwrap_or(0.8)).abs() <= 0.05 && !team.figures.timing.is_brief(),
            "{age} {players}: {chance}"
        );
        assert_eq!(team.board.rules.rival_steps == 0, wins == Some(1.0));
        assert!(team.board.actions.values().all(|&action| action == Action::RollAgain));
    });
}

#[test]
fn a_chance_out_of_reach_is_explained() {
    let rules = vec![Rule::Together(true), Rule::RivalFaces(12)];
    let team = designed(&within(60.0, DesignOptions { rules, wins: Some(0.95), ..options(3, 2) }));
    assert!(
        team.warnings.iter().any(|warning| warning.message.to_string().contains("the most steps")),
        "{:?}",
        team.warnings
    );
}

#[test]
fn matching_needs_no_counting_at_any_age() {
    let board = designed(&DesignOptions {
        rules: vec![Rule::Movement(Movement::Match)],
        actions: 5,
        squares: Some(30),
        ..options(6, 2)
    })
    .board;
    assert!(board.actions.values().all(|action| matches!(action, Action::RollAgain | Action::Miss(_))));
    assert_eq!((board.rules.finish, board.actions.len()), (Finish::Any, 5));
}

#[test]
fn the_head_start_is_the_nearest_of_all() {
    let base = written("{squares: 20, ladders: {3: 11}, snakes: {17: 6}, rules: {die: 3, finish: any}}");
    let bumping = base.with_rule(Rule::Bump(crate::model::Bump::Start));
    for (board, wins) in [(&base, 0.713), (&base, 0.5263), (&base, 0.3), (&bumping, 0.7)] {
        let game = crate::check::check(board).unwrap();
        let analysis = crate::analysis::Analysis::new(&game).unwrap();
        let miss = |square| {
            let group = Group { head_start: Some(square), ..Group::default() }.settled();
            Some((analysis.figures(group).ok()?.win_chance_by_seat[0] - wins).abs())
        };
        let chosen = for_chance(board, wins, &Progress::default()).unwrap().group.settled().head_starts.0[0];
        assert_eq!(miss(chosen), (0..20).filter_map(miss).reduce(f64::min), "{wins}: {chosen}");
    }
}

#[test]
fn the_youngest_gets_a_head_start_that_is_found_or_given() {
    let seat = |name: &str, age| Seat { name: Some(name.into()), age, ..Seat::default() };
    let group =
        Group { seats: vec![seat("Mia", Some(3)), seat("Leo", Some(7)), seat("Dad", None)], ..Group::default() };
    let found = designed(&DesignOptions { group: group.clone(), wins: Some(0.7), ..DesignOptions::default() });
    assert!((found.figures.win_chance_by_seat[0] - 0.7).abs() < 0.08 && found.board.group.seats[0].head_start > 0);
    for square in [2, 5] {
        let group = Group { head_start: Some(square), ..group.clone() };
        let given = designed(&DesignOptions { group, actions: 3, ..DesignOptions::default() });
        assert_eq!((given.board.group.seats[0].head_start, given.board.special_on(square)), (square, None));
    }
}

#[test]
fn a_crowd_of_two_year_olds_is_offered_a_team() {
    for players in [5, 6] {
        let race = designed(&options(2, players));
        let short = race.warnings.iter().find(|warning| warning.code == Code::ShortGame).unwrap();
        assert!(short.help.steps.contains(&Step::Rule(Rule::Together(true))), "{short:?}");
        assert!(race.figures.timing.sentence().to_string().starts_with("Very short"));
    }
}

#[test]
fn minutes_that_were_asked_for_are_filled_with_a_smaller_die() {
    let [usual, long, endless] =
        [options(4, 2), within(20.0, options(4, 2)), within(90.0, options(4, 2))].map(|options| designed(&options));
    assert_eq!(usual.board.rules.die.highest(), 6);
    assert!(long.figures.timing.minutes.median > 1.3 * usual.figures.timing.minutes.median);
    assert!(endless.figures.timing.sentence().to_string().contains("games fit in 90 minutes"));
    let kept = designed(&within(
        20.0,
        DesignOptions { rules: vec![Rule::Die(usual.board.rules.die.clone())], ..options(4, 2) },
    ));
    assert_eq!(kept.board.rules.die.highest(), 6);
    let phrases = ["touch your toes five times", "hop round the table like a frog", "tell us about your breakfast"];
    let mut lesson = with_words(&phrases, options(4, 2));
    let with_slow_tasks = designed(&lesson).figures.timing;
    assert!(2.0 * with_slow_tasks.minutes.p90 >= with_slow_tasks.group.budget.unwrap());
    lesson.group.seconds_per_task = Some(0.0);
    assert_eq!(designed(&lesson).board.rules.die.highest(), 3);
}

#[test]
fn every_seat_gets_its_practice_or_is_told_what_is_possible() {
    let asked = |players, tasks| {
        within(
            10.0,
            with_words(&["sun", "sock", "soap"], DesignOptions { practice: Some(tasks), ..options(4, players) }),
        )
    };
    threads::map([(1, 40, true), (2, 20, true), (2, 5, true), (2, 70, false)], |(players, tasks, is_possible)| {
        let lesson = designed(&asked(players, tasks));
        let is_met = lesson.practice.as_ref().unwrap().by_seat.iter().all(|&done| done >= tasks as f64);
        assert_eq!(
            [is_met, !lesson.warnings.iter().any(|warning| warning.message.id == "fault-little-practice")],
            [is_possible; 2],
            "{tasks}"
        );
        assert_eq!(lesson.board.group.settled().repeats == 1, tasks == 5, "{tasks}");
    });
}

#[test]
fn squares_are_big_enough_for_the_age_on_every_path() {
    let cases = (2..=6).flat_map(|age| PathKind::ALL.iter().map(move |&path| (age, path)));
    threads::map(cases.enumerate(), |(index, (age, path))| {
        let plain = DesignOptions { looks: Looks { path: Some(path), ..Looks::default() }, ..options(age, 2) };
        let options = match (index + age) % 3 {
            0 => with_words(&["cat", "dog", "sun"], DesignOptions { actions: age, ..plain }),
            1 => DesignOptions { rules: vec![Rule::Together(true), Rule::Movement(Movement::Match)], ..plain },
            _ => DesignOptions { wins: Some(0.7), ..plain },
        };
        let made = designed(&options);
        for paper in [Paper::A4, Paper::Letter] {
            let side = draw::smallest_side(&made.board, &[Print::on(paper)], &Assets::default()).unwrap();
            assert!(side >= Grid::least_side(age) && made.board.path == path, "{age} {path} {paper}: {side}");
        }
        assert!(!codes(&made).contains(&Code::StrandedLabels));
    });
}

#[test]
fn a_label_that_lies_only_where_nobody_rests_is_stranded() {
    let board = written("{squares: 20, ladders: {3: 11, 5: 12}, labels: {3: cat, 5: dog, 8: dog, 20: home}}");
    let warnings = crate::check::warnings(&crate::check::check(&board).unwrap());
    assert_eq!(
        Vec::from_iter(warnings.into_iter().map(|warning| (warning.code, warning.squares))),
        [(Code::StrandedLabels, vec![3])]
    );
}
