//! Squares and type that are big enough.

use super::checks::{assert_printable, drawn, group, sample};
use crate::draw::print::large::smallest_type;
use crate::draw::{Assets, Paper, Poster, Print, board, smallest_side, thicken};
use crate::model::{Board, Code, Grid, Label};
use crate::samples::{built_in, written};
use crate::scene::Item;

#[test]
fn the_page_makes_room_for_the_squares_that_an_age_needs() {
    let jumps = "theme: jungle, ladders: {2: 7}, snakes: {10: 6}";
    let team = "rules: {die: 2, finish: any, move: match, together: true, rival_steps: 6}";
    let cases = [
        (2, format!("squares: 12, path: trail, {team}")),
        (2, "squares: 20".into()),
        (3, "squares: 22, path: trail".into()),
        (4, "squares: 49".into()),
        (6, "squares: 100".into()),
    ];
    for (age, keys) in cases {
        let board = written(&format!("{{{keys}, {jumps}, group: {{age: {age}}}}}"));
        for paper in [Paper::A4, Paper::Letter] {
            let side = smallest_side(&board, &[Print::on(paper)], &Assets::default()).unwrap();
            assert!(side >= Grid::least_side(age), "{keys} on {paper}: {side}");
        }
        assert_eq!(smallest_side(&board, &[Print::on(Paper::A4)], &Assets::default()), Some(drawn(&board).side));
    }
}

#[test]
fn a_lone_row_is_a_broad_road() {
    let drawing = drawn(&built_in("number-race"));
    let road = group(&drawing.pages[0], "chevrons")[0].bounds();
    assert!(road.height() > 0.35 * drawing.pages[0].size.height, "{road:?}");
}

#[test]
fn the_smallest_poster_gives_the_side_that_is_asked_for() {
    let (plain, assets) = (written("{squares: 30}"), Assets::default());
    let on = |poster, square_mm| Print { poster, square_mm, ..Print::on(Paper::A4) };
    for wanted in [20.0, 45.0, 80.0, 150.0] {
        let drawing = board(&plain, &on(Poster::ONE_SHEET, Some(wanted)), &assets).unwrap();
        assert!(drawing.side >= wanted && drawing.warnings.is_empty(), "{wanted}");
        let mut smaller =
            Poster::by_size().into_iter().filter(|poster| poster.across * poster.down < drawing.pages.len());
        assert!(smaller.all(|poster| smallest_side(&plain, &[on(poster, None)], &assets) < Some(wanted)), "{wanted}");
    }
    let too_many = board(&written("{squares: 400}"), &on(Poster::ONE_SHEET, Some(150.0)), &assets).unwrap();
    assert_eq!((too_many.pages.len(), too_many.warnings[0].code), (36, Code::SmallSquares));
}

#[test]
fn large_print_has_no_small_word_and_no_thin_line() {
    let arabic = written("{squares: 20, language: ar, theme: sea, ladders: {3: 11}, actions: {7: miss 2}}");
    let question =
        Board { labels: [(3, Label::text("What is the capital of France?"))].into(), ..written("{squares: 12}") };
    let random = (0..40).map(|case| sample(case).0).filter(|board| board.last() <= 30).take(5);
    for (sample, case) in [built_in("phonics"), built_in("age-2"), arabic, question].into_iter().chain(random).zip(0..)
    {
        let print = Print { large_print: true, ..Print::on(Paper::A4) };
        let mut pages = board(&sample, &print, &Assets::default()).unwrap().pages;
        thicken(&mut pages);
        for page in &pages {
            assert!(smallest_type(&page.items) >= 18.0 * 25.4 / 72.0, "{case}: {}", smallest_type(&page.items));
            assert_printable(page, case);
            let lines = ["path", "jumps"].into_iter().flat_map(|name| group(page, name));
            let mut lines = lines.filter_map(|item| if let Item::Shape(shape) = item { shape.stroke } else { None });
            assert!(lines.all(|line| line.width >= 0.6 || line.colour != crate::scene::BLACK), "{case}");
        }
    }
}
