mod worlds;

use kurbo::{Point, Rect, Vec2};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use rayon::prelude::*;

use super::*;
use crate::export::rasterise;
use crate::model::{Action, Board, Code, Die, Grid, Jump, Keyword, Label, Numbers, PathKind, Step, Theme};
use crate::scene::{BLACK, Item, Page, Shape, Stroke, Text, WHITE};

/// Any shape of board, with jumps anywhere: within a row, between neighbours, sharing ends, to the finish.
fn sample(seed: u64) -> (Board, Print) {
    let random = &mut Random::seed_from_u64(seed);
    let squares: usize = *[10, 12, 20, 23, 30, 49, 64, 100, 144, 150].choose(random).unwrap();
    let usual = Grid::with_default_columns(squares);
    let columns = *[usual.columns, usual.columns, usual.columns + 1, 10].choose(random).unwrap();
    let mut board = Board::bare(Grid { squares, columns });
    board.theme = Theme::ALL[seed as usize % Theme::ALL.len()];
    board.path = PathKind::ALL[seed as usize / Theme::ALL.len() % PathKind::ALL.len()];
    board.numbers = *[Numbers::All, Numbers::All, Numbers::Dots, Numbers::Fives, Numbers::None].choose(random).unwrap();
    board.count_by = *[1, 1, 1, 5].choose(random).unwrap();
    board.rules.start = usize::from(random.random_ratio(1, 4));
    board.rules.die = Die::plain(*[2, 3, 4, 5, 6, 6, 8, 30].choose(random).unwrap());
    let mut square = || random.random_range(1..squares as u32) as usize;
    for index in 0..2 + squares / 9 {
        let from = square();
        let to = [square(), square(), square(), from + 1, from - 1, squares, 1, 0][(index + seed as usize) % 8];
        board.jumps.extend((to != from && board.jump_from(from).is_none()).then(|| Jump::between(from, to)));
    }
    let miss = Some(square()).filter(|&square| board.jump_from(square).is_none());
    board.actions.extend(miss.map(|square| (square, Action::Miss(1))));
    let actions =
        [Action::Forward(1), Action::Back(1), Action::GoTo(3), Action::BackToStart, Action::Miss(2), Action::RollAgain];
    for action in actions.into_iter().skip(seed as usize % 8) {
        let on = square();
        board.actions.extend(board.special_on(on).is_none().then_some((on, action)));
    }
    for text in ["cat", "🐸", "ice cream", "ёж"].into_iter().cycle().take(seed as usize % 3 * squares / 4) {
        board.labels.insert(square(), Label::text(text));
    }
    let print = Print {
        orientation: *Orientation::ALL.choose(random).unwrap(),
        ..Print::on(*Paper::ALL.choose(random).unwrap())
    };
    (board.with_jumps(board.jumps.clone()), print)
}

fn assert_printable(page: &Page, case: u64) {
    let (across, down) = if page.size.width < page.size.height { (8.0, 15.0) } else { (15.0, 8.0) };
    // A line's width may stray this far into the margin.
    let safe = page.size.to_rect().inflate(0.4 - across, 0.4 - down);
    for item in &page.items {
        assert!(safe.contains_rect(item.bounds()), "{case}: {:?} is too near the edge", item.bounds());
        item.visit(&mut |item| match item {
            Item::Shape(Shape { fill, stroke, .. }) => {
                assert!(
                    fill.iter()
                        .chain(stroke.as_ref().map(|stroke| &stroke.colour))
                        .all(|colour| [BLACK, WHITE].contains(colour)),
                    "{case}"
                );
                assert!(stroke.is_none_or(|stroke| stroke.width >= 0.3), "{case}");
            }
            Item::Text(text) => assert!([BLACK, WHITE].contains(&text.colour), "{case}"),
            _ => {}
        });
    }
}

/// Everything in the group of this name.
fn group<'a>(page: &'a Page, name: &str) -> Vec<&'a Item> {
    let mut found = Vec::new();
    for item in &page.items {
        item.visit(&mut |item| match item {
            Item::Group(own, items) if *own == name => found.extend(items),
            _ => {}
        });
    }
    found
}

fn texts<'a>(page: &'a Page, name: &str) -> Vec<&'a Text> {
    let text = |item: &'a Item| if let Item::Text(text) = item { Some(text) } else { None };
    group(page, name).into_iter().filter_map(text).collect()
}

fn square_on(drawing: &Drawing, square: usize) -> Rect {
    Rect::from_origin_size(drawing.corners[square - 1], (drawing.side, drawing.side))
}

/// Every number that is to be shown is real text, in its own square.
fn assert_numbered(board: &Board, drawing: &Drawing, case: u64) {
    let squares = Vec::from_iter((1..=board.last()).filter(|&square| board.shows_number(square)));
    let numbers = texts(&drawing.pages[0], "numbers");
    assert_eq!(numbers.len(), squares.len(), "{case}");
    for (square, number) in squares.into_iter().zip(numbers) {
        assert_eq!(number.line.text, (square * board.count_by).to_string(), "{case}");
        assert!(square_on(drawing, square).contains_rect(squares::track::ink(number)), "{case}: {square}");
    }
}

/// With the numbers themselves left off the page, there is no ink where they were, or just round them.
fn assert_numbers_untouched(drawing: &Drawing, case: u64) {
    const PIXELS: usize = 90;
    let page = &drawing.pages[0];
    let without_numbers = |item: &Item| match item {
        Item::Group("numbers", items) => {
            Item::Group("numbers", items.iter().filter(|item| !matches!(item, Item::Text(_))).cloned().collect())
        }
        other => other.clone(),
    };
    let margin = Some(Stroke { colour: BLACK, width: 2.0 * 0.018 * drawing.side, dash: None });
    let grown = |text: &Text| Item::Shape(Shape { path: text.outline(), fill: Some(BLACK), stroke: margin });
    let [others, grown] =
        [page.items.iter().map(without_numbers).collect(), texts(page, "numbers").into_iter().map(grown).collect()]
            .map(|items| rasterise(&Page { size: page.size, items }, PIXELS as f64 / drawing.side));
    let touched = others.pixels.iter().zip(&grown.pixels).position(|(&other, &number)| other < 128 && number < 128);
    let width = others.width as usize;
    assert_eq!(touched.map(|pixel| (pixel % width / PIXELS, pixel / width / PIXELS)), None, "{case}");
}

/// Each end lies well inside its square and under no label, and each start says where it leads.
fn assert_jumps_are_plain(board: &Board, drawing: &Drawing, case: u64) {
    let page = &drawing.pages[0];
    assert_eq!(drawing.ends.len(), board.jumps.len());
    for (jump, tips) in &drawing.ends {
        for (square, tip) in [jump.from, jump.to].into_iter().zip(tips).filter(|&(square, _)| square > 0) {
            let area = square_on(drawing, square);
            let is_inside = match board.path {
                PathKind::Trail => area.center().distance(*tip) < 0.4 * drawing.side,
                _ => area.inset(-0.2 * drawing.side).contains(*tip),
            };
            assert!(is_inside, "{case}: {jump} strays from {square}");
            assert!(!group(page, "labels").iter().any(|item| item.bounds().contains(*tip)), "{case}: {jump} is hidden");
        }
        // A stone's cue stands beside it.
        let near =
            square_on(drawing, jump.from).inset(if board.path == PathKind::Trail { 0.5 * drawing.side } else { 0.0 });
        let is_cue = |cue: &&Text| {
            cue.line.text == board.number_of(jump.to).to_string() && near.contains_rect(squares::track::ink(cue))
        };
        let is_cued = texts(page, "cues").iter().any(is_cue);
        assert_eq!(is_cued, jump.to > 0 && board.shows_number(jump.to), "{case}: the cue of {jump}");
    }
}

fn assert_every_turn_shows_its_way(board: &Board, drawing: &Drawing, case: u64) {
    let arrows = group(&drawing.pages[0], "arrows");
    let turns = (1..board.last()).filter(|square| square % board.grid.columns == 0);
    for square in turns.filter(|_| board.path == PathKind::Zigzag) {
        let gate = square_on(drawing, square) - Vec2::new(0.0, drawing.side / 2.0);
        let is_upright = |area: Rect| area.height() > 0.16 * drawing.side;
        let shows = |item: &&Item| gate.contains(item.bounds().center()) && is_upright(item.bounds());
        assert!(arrows.iter().any(shows), "{case}: the turn at {square}");
    }
}

#[test]
fn any_board_on_any_paper_is_fit_to_print() {
    (0..45u32).into_par_iter().with_max_len(1).map(u64::from).for_each(|case| {
        let (sample, print) = sample(case);
        let drawing = board(&sample, &print, &Assets::default()).unwrap_or_else(|faults| panic!("{case}: {faults:?}"));
        assert_printable(&drawing.pages[0], case);
        assert_numbered(&sample, &drawing, case);
        assert_numbers_untouched(&drawing, case);
        assert_jumps_are_plain(&sample, &drawing, case);
        assert_every_turn_shows_its_way(&sample, &drawing, case);
    });
}

#[test]
fn squares_follow_their_path() {
    let steps = |path| {
        let sample = Board { path, ..Board::bare(Grid { squares: 7, columns: 3 }) };
        let Drawing { corners, side, .. } = board(&sample, &Print::on(Paper::A4), &Assets::default()).unwrap();
        let step = |pair: &[Point]| ((pair[1] - pair[0]) / side).round();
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
        assert_eq!(kit.len(), if sample.rules.die.highest() == 30 { 3 } else { 4 });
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
