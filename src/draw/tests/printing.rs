//! Any board, on any paper.

use kurbo::Point;
use rayon::prelude::*;

use super::checks::*;
use crate::draw::{Assets, Drawing, Orientation, Paper, Poster, Print, Stationery, board, kit};
use crate::model::{Board, Code, Grid, Jump, PathKind, Step};
use crate::samples::{built_in, written};
use crate::scene::Item;

#[test]
fn any_board_on_any_paper_is_fit_to_print() {
    // In these a jump once showed through the loop of an 8 or stuck out into the margin, or a 10 met its stone's rim.
    let rare = [1775, 2043, 2929, 3094, 3207, 3140, 3302];
    (0..45u32).into_par_iter().chain(rare).with_max_len(1).map(u64::from).for_each(assert_fit_to_print);
}

/// It takes minutes: `cargo test --release --lib thousands -- --ignored`.
#[test]
#[ignore]
fn thousands_of_boards_are_fit_to_print() {
    let fails = |&case: &u64| std::panic::catch_unwind(|| assert_fit_to_print(case)).is_err();
    let failed: Vec<u64> = (0..3_000u64).into_par_iter().filter(fails).collect();
    assert_eq!(failed, [0; 0]);
}

#[test]
fn the_pages_that_once_misled_do_not() {
    let boards = [
        "{squares: 30, path: rows, actions: {13: back 1, 18: forward 2}}",
        "{squares: 30, path: trail, actions: {24: go to 15}, labels: {24: oh no}}",
        "{squares: 30, numbers: none, actions: {24: go to 15}, labels: {24: oh no}}",
        "{squares: 30, ladders: {3: 10, 12: 14}, labels: {3: grandmother, 10: helicopter, 11: umbrella, 13: elephant}}",
    ];
    for (board, case) in boards.map(written).iter().zip(0..) {
        let drawing = drawn(board);
        assert_numbered(board, &drawing, case);
        assert_signs_are_true(board, &drawing, case);
        assert_ladders_are_seen(&drawing, case);
        assert_eq!(drawing.on_cards, [0; 0], "{case}");
    }
}

#[test]
fn jumps_that_bury_stones_are_offered_a_new_place() {
    let tangles = |board: &Board| drawn(board).warnings.into_iter().find(|warning| warning.code == Code::TangledJumps);
    let warning = tangles(&Board { path: PathKind::Trail, ..built_in("classic") }).unwrap();
    assert!(warning.squares.contains(&28) && warning.help.steps == [Step::Optimize]);
    assert_eq!(tangles(&built_in("classic")), None);
    assert_eq!(tangles(&written("{squares: 12, path: trail, ladders: {2: 7}, snakes: {10: 6}}")), None);
}

#[test]
fn squares_follow_their_path() {
    let steps = |path| {
        let sample = Board { path, ..Board::bare(Grid { squares: 7, columns: 3 }) };
        let Drawing { corners, side, .. } = board(&sample, &Print::on(Paper::A4), &Assets::default()).unwrap();
        let step = |pair: &[Point]| (1.01 * (pair[1] - pair[0]) / side).trunc();
        Vec::from_iter(corners.windows(2).map(step).map(|step| (step.x as i32, step.y as i32)))
    };
    assert_eq!(steps(PathKind::Zigzag), [(1, 0), (1, 0), (0, -1), (-1, 0), (-1, 0), (0, -1)]);
    assert_eq!(steps(PathKind::Rows), [(1, 0), (1, 0), (-2, -1), (1, 0), (1, 0), (-2, -1)]);
}

#[test]
fn a_thicket_of_jumps_is_drawn_as_plain_arrows() {
    let jumps =
        (2..=200).map(|from| Jump::between(from, 401 - from)).chain((301..400).map(|from| Jump::between(from, 1)));
    let thicket = Board::bare(Grid::with_default_columns(400)).with_jumps(jumps);
    let drawing = board(&thicket, &Print::on(Paper::A3), &Assets::default()).unwrap();
    let pieces = |item: &Item| if let Item::Shape(shape) = item { shape.path.elements().len() } else { 0 };
    assert!((298..5_000).contains(&group(&drawing.pages[0], "jumps").into_iter().map(pieces).sum::<usize>()));
    assert_printable(&drawing.pages[0], 0);
    assert_numbers_untouched(&drawing, 0);
    assert_jumps_are_plain(&thicket, &drawing, 0);
}

#[test]
fn posters_and_kits_are_fit_to_print() {
    for case in 0..12 {
        let (sample, print) = sample(case);
        let poster = Poster { across: 1 + case as usize % 3, down: 2 };
        let (one, many) = [print, Print { poster, ..print }]
            .map(|print| board(&sample.with_jumps([]), &print, &Assets::default()).unwrap())
            .into();
        assert_eq!(many.pages.len(), poster.across * 2);
        assert!(poster.across == 1 || many.side > 1.5 * one.side);
        let assets = Assets::default();
        let sheet = Stationery::new(&sample, print.upright(), &assets).unwrap();
        let kit = [sheet.rules("It is quick."), sheet.pieces(kit::Pieces::all(30.0)).unwrap()].concat();
        // A die of 30 faces cannot be folded, and a team's tokens are on the spinner's sheet.
        assert_eq!(kit.len(), 4 - usize::from(sample.rules.die.highest() == 30) - usize::from(sample.rules.together));
        many.pages.iter().chain(&kit).for_each(|page| assert_printable(page, case));
    }
}

#[test]
fn the_paper_lies_whichever_way_gives_bigger_squares() {
    for (squares, columns, is_wide) in [(10, 10, true), (24, 6, true), (100, 10, false), (24, 3, false)] {
        let drawn = |orientation| {
            board(
                &Board::bare(Grid { squares, columns }),
                &Print { orientation, ..Print::on(Paper::A4) },
                &Assets::default(),
            )
            .unwrap()
        };
        let best = drawn(Orientation::Auto);
        assert_eq!(best.pages[0].size.width > best.pages[0].size.height, is_wide);
        assert_eq!(best.side, drawn(Orientation::Portrait).side.max(drawn(Orientation::Landscape).side));
    }
}

#[test]
fn small_squares_get_a_poster_that_cures_them() {
    let (big, print) = (Board::bare(Grid::with_default_columns(400)), Print::on(Paper::Letter));
    let warning = board(&big, &print, &Assets::default()).unwrap().warnings.remove(0);
    let Step::Poster { across, down } = warning.help.steps[0] else { panic!("{warning:?}") };
    let poster = Poster { across, down };
    let cured = board(&big, &Print { poster, ..print }, &Assets::default()).unwrap();
    assert!(warning.code == Code::SmallSquares && cured.warnings.is_empty() && cured.side >= 15.0);
}

#[test]
fn the_locale_chooses_the_paper() {
    let papers = ["en_US.UTF-8", "fr-CA", "en_GB.UTF-8", "ca_ES", "C", ""].map(Paper::usual_in);
    assert_eq!(papers, [Paper::Letter, Paper::Letter, Paper::A4, Paper::A4, Paper::A4, Paper::A4]);
}
