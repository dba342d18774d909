//! The public library, as a program would use it.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rungs::*;

#[test]
fn a_designed_board_suits_and_survives_being_saved() {
    let group = Group::default().age(3).players(3).minutes(10.0);
    let board = Board::design(&group, 1).unwrap();
    let analysis = Board::from_yaml(board.to_yaml()).unwrap().analyze(&Group::default()).unwrap();
    assert_eq!(analysis.to_json(), board.analyze(&group).unwrap().to_json());
    assert!(
        analysis.suits() == Some(true)
            && analysis.typical_minutes() <= analysis.long_minutes()
            && analysis.long_minutes() <= 10.0
    );
    assert!(board.render(Format::Svg, Paper::Letter).unwrap().starts_with(b"<svg"));
}

#[test]
fn mistakes_are_errors_with_codes() {
    let classic = Board::built_in("classic").unwrap();
    assert!((classic.analyze(&Group::default()).unwrap().mean_turns() - 59.416733).abs() < 1e-6);
    assert_eq!(classic.analyze(&Group::default().players(0).minutes(f64::NAN)).unwrap_err().codes(), ["bad-value"; 2]);
    assert_eq!(Board::design(&Group::default(), 1).unwrap_err().codes(), ["bad-value"]);
    let error = Board::from_yaml("squares: 20\nsnakes: {4: 18}").unwrap_err();
    assert!(error.codes() == ["wrong-way"] && error.to_string().starts_with("line 2: This snake should go down"));
}

#[test]
fn a_board_built_in_code_is_the_board_that_a_file_gives() {
    let base = Board::builder(20).ladder(3, 11).snake(17, 6);
    let built = base.clone().name("\"Mia\": #1").columns(4).action(8, "+4").label(2, "007").rule("die", "1, 1, 2");
    let file = "name: '\"Mia\": #1'\nsquares: 20\ncolumns: 4\nladders: {3: 11}\nsnakes: {17: 6}\n\
                actions: {8: forward 4}\nlabels: {2: '007'}\nrules: {die: [1, 1, 2]}";
    assert_eq!(built.build().unwrap().to_yaml(), Board::from_yaml(file).unwrap().to_yaml());

    let error = base.clone().ladder(3, 9).snake(4, 18).build().unwrap_err();
    assert!(!error.to_string().contains("line"), "{error}");
    assert_eq!(std::collections::BTreeSet::from_iter(error.codes()), ["duplicate-start", "wrong-way"].into());
    let warnings = base.label(5, "Go back 2 spaces").build().unwrap().check(&Group::default()).unwrap();
    assert!(warnings.len() == 1 && warnings[0].contains("back 2"), "{warnings:?}");
}

#[test]
fn looks_change_the_page_and_no_figure() {
    let looks = Looks::default().path(PathKind::Rows).theme(Theme::Space).count_by(5);
    let group = Group::default().age(4);
    let board = Board::design_with_looks(&group, &looks, 1).unwrap();
    assert!(["path: rows", "theme: space", "count_by: 5"].iter().all(|key| board.to_yaml().contains(key)));
    let coloured = board.with_looks(&Looks::default().colour(true)).unwrap();
    assert_eq!(coloured.analyze(&group).unwrap().mean_turns(), board.analyze(&group).unwrap().mean_turns());
    assert!(coloured.render(Format::Svg, Paper::A4).unwrap() != board.render(Format::Svg, Paper::A4).unwrap());
    assert_eq!(board.with_looks(&Looks::default().count_by(0)).unwrap_err().codes(), ["bad-value"]);
}

#[test]
fn a_language_and_its_numerals_are_looks() {
    let toddler = Board::built_in("age-2").unwrap();
    let arabic = toddler.with_looks(&Looks::default().language("ar").native_digits(true)).unwrap().to_yaml();
    assert!(arabic.contains("language: ar") && arabic.contains("digits: native"), "{arabic}");
    assert_eq!(toddler.with_looks(&Looks::default().language("my.ftl")).unwrap_err().codes(), ["bad-value"]);
}

#[test]
fn each_way_to_shorten_a_board_makes_it_suit() {
    let chutes = Board::built_in("chutes").unwrap();
    let group = Group::default().minutes(15.0).seconds_per_roll(15.0);
    assert_eq!(chutes.check(&group).unwrap_err().codes(), ["too-long"]);
    let ways = chutes.shorten(&group).unwrap();
    assert_eq!(ways[0].covered(), [49, 87]);
    assert_eq!(ways[0].to_string(), "cover the slides on 49 and 87, and let any roll win");
    let stickers = ways[0].stickers(30.0, Format::Pdf, &Print::on(Paper::A4)).unwrap().concat();
    assert_eq!(Board::from_pdf(stickers).unwrap()[0].snakes(), chutes.snakes());
    assert!(ways.iter().all(|way| way.board().check(&group).is_ok()));
}

#[test]
fn an_error_is_told_after_any_number_of_warnings_and_in_the_worlds_words() {
    let repeats = "squares: 200\nmiss_a_turn: [1..120, 1..120]\nrules: {finish: bogus}";
    assert_eq!(Board::from_yaml(repeats).unwrap_err().codes(), ["bad-value"]);
    let error = Board::from_yaml("squares: 20\ntheme: sea\nsnakes: {4: 18}").unwrap_err().to_string();
    assert!(error.contains("This eel should go down") && error.contains("list it under `ladders`"), "{error}");
}

fn base() -> BoardBuilder {
    Board::builder(20).ladder(3, 11).snake(17, 6).rules([Rule::Die(3), Rule::Finish(Finish::Any)])
}

#[test]
fn a_board_tells_what_is_on_it() {
    let board = base().name("Ours").action(8, "miss 2").label(2, "cat").build().unwrap().clone();
    assert_eq!((board.title().as_str(), board.squares()), ("Ours", 20));
    assert_eq!((board.ladders(), board.snakes()), (vec![(3, 11)], vec![(17, 6)]));
    assert_eq!((board.actions(), board.labels()), (vec![(8, Action::Miss(2))], vec![(2, "cat")]));
}

#[test]
fn typed_rules_are_those_of_a_file_and_have_its_limits() {
    let rules = "die: [1, 2, 2], dice_count: 2, start: 0, finish: bounce, roll_again: doubles, third_in_a_row: stop, \
                 enter_on: [2, 4], chains: stop, bump: start";
    for rules in [rules, "die: 3, finish: any, move: match, together: true, rival_steps: 6, rival_faces: 2"] {
        let written = Board::from_yaml(format!("squares: 20\nrules: {{{rules}}}")).unwrap();
        assert_eq!(Board::builder(20).rules(written.rules()).build().unwrap().to_yaml(), written.to_yaml());
    }
    let wrong = [Rule::Die(0), Rule::Die(usize::MAX), Rule::Faces(Vec::new()), Rule::Start(2), Rule::RivalSteps(21)];
    for rule in wrong.into_iter().chain([Rule::Faces(vec![usize::MAX]), Rule::EnterOn(vec![usize::MAX])]) {
        assert!(base().build().unwrap().with_rules([rule.clone()]).is_err(), "{rule:?}");
    }
}

#[test]
fn a_pdf_with_its_kit_opens_as_its_board() {
    let board = base().build().unwrap().with_looks(&Looks::default().note("Roar!")).unwrap();
    let print = Print::on(Paper::A4).kit().orientation(Orientation::Landscape).margin_mm(10.0);
    let pdf = |print: &Print| board.print(Format::Pdf, print).map(|files| files.concat());
    assert_eq!(Board::from_pdf(pdf(&print).unwrap()).unwrap()[0].to_yaml(), board.to_yaml());
    assert_eq!(Board::from_pdf(pdf(&print.clone().no_source()).unwrap()).unwrap_err().codes(), ["syntax"]);
    for wrong in [print.clone().poster(0, 1), print.clone().token_mm(f64::NAN), print.margin_mm(-1.0)] {
        assert!(pdf(&wrong).is_err(), "{wrong:?}");
    }
}

#[test]
fn a_search_meets_its_goal_and_keeps_what_it_is_told_to() {
    let (board, group) = (base().build().unwrap(), Group::default());
    let found = board.optimize(&group, &Search::new(Goal::Mean(10.0)).jumps(2, 2).keep([3])).unwrap();
    assert!(found.ladders().contains(&(3, 11)) && found.snakes().len() == 2);
    assert!((found.analyze(&group).unwrap().mean_turns() - 10.0).abs() < 0.1);
    assert!(board.optimize(&group, &Search::new(Goal::Mean(f64::NAN))).is_err());
}

#[test]
fn a_job_that_is_cancelled_once_stays_cancelled() {
    let (board, group) = (Board::built_in("chutes").unwrap(), Group::default().age(5));
    let calls = AtomicUsize::new(0);
    let on_the_second =
        |_| if calls.fetch_add(1, Relaxed) == 1 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    let job = Job::watched_by(&on_the_second);
    let jobs: [&dyn Fn() -> Option<Error>; 4] = [
        &|| job.design(&group, &Design::default()).err(),
        &|| job.optimize(&board, &group, &Search::new(Goal::Fit)).err(),
        &|| job.shorten(&board, &group).err(),
        &|| job.simulate(&board, &group, u32::MAX, 1).err(),
    ];
    for run in jobs {
        calls.store(0, Relaxed);
        assert_eq!(run().unwrap().codes(), ["cancelled"]);
    }
}

#[test]
fn teams_head_starts_and_practice_have_their_known_figures() {
    let is_near = |found: f64, known: f64| (found - known).abs() < 1e-6;
    let figures = |board: &Board| board.analyze(&Group::default()).unwrap();
    let team = base().rules([Rule::Together(true)]).build().unwrap().with_wins(70).unwrap();
    assert!(
        team.rules().contains(&Rule::RivalSteps(6)) && is_near(figures(&team).team_win_chance().unwrap(), 0.694027)
    );

    let seats = [Seat::named("Mia").starting_on(12), Seat::named("Dad")];
    let race = base().build().unwrap().with_seats(seats.clone()).unwrap();
    assert!(race.seats() == seats && is_near(figures(&race).win_chance_by_seat()[0], 0.713201));
    assert!(race.with_seats([Seat::named("Mia").starting_on(3)]).is_err());

    let labelled =
        (1..20).filter(|square| ![3, 17].contains(square)).fold(base(), |board, square| board.label(square, "a"));
    assert!(is_near(figures(&labelled.build().unwrap()).practice_by_seat()[1], 8.397393));
}

#[test]
fn a_lesson_is_dealt_with_its_pictures_and_its_doubts() {
    let boards = base().build().unwrap().with_lesson(&Lesson::list("frog\nthough").find_pictures(), 1).unwrap();
    assert!(boards[0].to_yaml().contains('🐸'));
    assert!(boards[0].check(&Group::default()).unwrap().iter().any(|warning| warning.contains("`though`")));
    let wishes = Design::default().lesson(&Lesson::sums(Operation::Doubles, 10)).count(2);
    let set = Board::design_set(&Group::default().age(2).minutes(10.0), &wishes).unwrap();
    assert!(set.len() >= 2 && set.iter().all(|board| board.labels()[0].1.contains('+')));
}
