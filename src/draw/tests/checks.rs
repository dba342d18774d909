//! Random boards, and what must hold on the page of any of them.

use kurbo::{PathEl, Point, Rect, Vec2};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use crate::draw::{self, Assets, Drawing, Orientation, Paper, Print, squares};
use crate::export::rasterise;
use crate::model::{Action, Board, Die, Grid, Jump, Keyword, Kind, Label, Movement, Numbers, PathKind, Seat, Theme};
use crate::scene::{BLACK, Item, Page, Shape, Stroke, Text, WHITE};

pub fn drawn(board: &Board) -> Drawing {
    draw::board(board, &Print::on(Paper::A4), &Assets::default()).unwrap()
}

/// Any shape of board, with jumps anywhere: within a row, between neighbours, sharing ends, to the finish.
pub fn sample(seed: u64) -> (Board, Print) {
    let random = &mut Random::seed_from_u64(seed);
    let squares: usize = *[10, 12, 20, 23, 30, 49, 64, 100, 144, 150].choose(random).unwrap();
    let usual = Grid::with_default_columns(squares);
    let columns = *[usual.columns, usual.columns, usual.columns + 1, 10].choose(random).unwrap();
    let mut board = Board::bare(Grid { squares, columns });
    board.theme = Theme::ALL[seed as usize % Theme::ALL.len()].into();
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
    if seed % 7 == 3 {
        board.rules.movement = Movement::Match;
        board.rules.die = Die::plain(2 + seed as usize % 5);
    }
    if seed % 4 == 1 {
        let head_start = Some(square()).filter(|&square| board.special_on(square).is_none()).unwrap_or_default();
        board.group.seats = vec![Seat { name: Some("Mia".into()), head_start, ..Seat::default() }, Seat::default()];
    } else if seed % 4 == 2 {
        (board.rules.together, board.rules.rival_steps) = (true, seed as usize / 4 % 21);
    }
    let print = Print {
        orientation: *Orientation::ALL.choose(random).unwrap(),
        ..Print::on(*Paper::ALL.choose(random).unwrap())
    };
    (board.with_jumps(board.jumps.clone()), print)
}

pub fn assert_printable(page: &Page, case: u64) {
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

/// Everything in the groups of this name.
pub fn group<'a>(page: &'a Page, name: &str) -> Vec<&'a Item> {
    groups(page, name).into_iter().flatten().collect()
}

pub fn texts<'a>(page: &'a Page, name: &str) -> Vec<&'a Text> {
    let text = |item: &'a Item| if let Item::Text(text) = item { Some(text) } else { None };
    group(page, name).into_iter().filter_map(text).collect()
}

pub fn square_on(drawing: &Drawing, square: usize) -> Rect {
    Rect::from_origin_size(drawing.corners[square - 1], (drawing.side, drawing.side))
}

/// Every number that is to be shown is real text of one size, in its own square. Each other square has a line.
pub fn assert_numbered(board: &Board, drawing: &Drawing, case: u64) {
    let is_shown = |square| board.shows_number(square) || board.actions.values().any(|&to| to == Action::GoTo(square));
    let lines = group(&drawing.pages[0], "blank");
    let unnumbered = Vec::from_iter((1..=board.last()).filter(|&square| !is_shown(square)));
    assert_eq!(lines.len(), unnumbered.len(), "{case}");
    // The number of a lone row stands above its square, on the broad road.
    let room =
        |square| square_on(drawing, square).inflate(0.0, if board.grid.rows() == 1 { drawing.side } else { 0.0 });
    for (square, line) in unnumbered.into_iter().zip(lines) {
        assert!(room(square).contains(line.bounds().center()), "{case}: the line of {square}");
    }
    let squares = Vec::from_iter((1..=board.last()).filter(|&square| is_shown(square)));
    let numbers = texts(&drawing.pages[0], "numbers");
    assert_eq!(numbers.len(), squares.len(), "{case}");
    assert!(numbers.iter().all(|number| number.size == numbers[0].size), "{case}");
    for (square, number) in squares.into_iter().zip(numbers) {
        assert_eq!(number.line.text, (square * board.count_by).to_string(), "{case}");
        assert!(room(square).contains_rect(squares::track::ink(number)), "{case}: {square}");
    }
}

/// With the numbers themselves left off the page, there is no ink where they were, or just round them.
pub fn assert_numbers_untouched(drawing: &Drawing, case: u64) {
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
    let Some(pixel) = touched else { return };
    let dots_per_mm = PIXELS as f64 / drawing.side;
    let at = Point::new((pixel % others.width as usize) as f64, (pixel / others.width as usize) as f64);
    let at = (at.to_vec2() / dots_per_mm).to_point();
    let is_here = |text: &&Text| squares::track::ink(text).inset(0.05 * drawing.side).contains(at);
    let number = texts(page, "numbers").into_iter().find(is_here).map(|text| &text.line.text);
    let inks_it = |item: &Item| {
        rasterise(&Page { size: page.size, items: vec![without_numbers(item)] }, dots_per_mm).pixels[pixel] < 128
    };
    let culprits = page.items.iter().filter_map(|item| match item {
        Item::Group(name, _) if inks_it(item) => Some(name),
        _ => None,
    });
    panic!("{case}: {:?} touch {number:?} at {at:?}", Vec::from_iter(culprits));
}

/// Each end lies well inside its square and under no label, and each start says where it leads.
pub fn assert_jumps_are_plain(board: &Board, drawing: &Drawing, case: u64) {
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
        let is_counted = board.rules.movement == Movement::Count;
        assert_eq!(is_cued, is_counted && jump.to > 0 && board.shows_number(jump.to), "{case}: the cue of {jump}");
    }
}

/// The corners of a shape that is made of straight lines.
pub fn corners(item: &Item) -> Vec<Point> {
    let Item::Shape(shape) = item else { return Vec::new() };
    shape.path.elements().iter().filter_map(PathEl::end_point).collect()
}

/// Every group of this name.
pub fn groups<'a>(page: &'a Page, name: &str) -> Vec<&'a [Item]> {
    let mut found = Vec::new();
    for item in &page.items {
        item.visit(&mut |item| match item {
            Item::Group(own, items) if *own == name => found.push(items.as_slice()),
            _ => {}
        });
    }
    found
}

/// The way that a player's eye leaves a square for a neighbour. Where all rows run one way, a lane joins their ends.
fn way_between(board: &Board, drawing: &Drawing, from: usize, to: usize) -> Vec2 {
    match (board.path, to) {
        (PathKind::Trail, 0) => drawing.start.unwrap() - square_on(drawing, from).center(),
        (_, 0) => Vec2::new(0.0, 1.0),
        (PathKind::Rows, _) => Vec2::new(to as f64 - from as f64, 0.0),
        _ => drawing.corners[to - 1] - drawing.corners[from - 1],
    }
    .normalize()
}

/// A grid has no arrows but its signs. A chevron leads into each square from the one before.
pub fn assert_the_road_shows_its_way(board: &Board, drawing: &Drawing, case: u64) {
    let page = &drawing.pages[0];
    if board.path == PathKind::Trail {
        let darts = group(page, "arrows")
            .into_iter()
            .filter(|item| matches!(item, Item::Shape(Shape { fill: Some(BLACK), .. })));
        let widths = Vec::from_iter(darts.map(|dart| corners(dart)[1].distance(corners(dart)[3]) / drawing.side));
        assert_eq!(widths.len(), board.last() - board.rules.start, "{case}");
        return assert!(widths.iter().all(|&width| width > 0.2), "{case}");
    }
    assert!(group(page, "arrows").is_empty(), "{case}");
    let chevrons = corners(group(page, "chevrons")[0]);
    assert_eq!(chevrons.len(), 3 * (board.last() - board.rules.start), "{case}");
    for (chevron, square) in chevrons.chunks(3).zip(1 + board.rules.start..) {
        let points = (chevron[1] - chevron[0].midpoint(chevron[2])).normalize();
        assert!(points.dot(way_between(board, drawing, square, square - 1)) < -0.99, "{case}: into {square}");
    }
}

/// An arrow points along the way that it sends a token, and no label makes a sign smaller.
pub fn assert_signs_are_true(board: &Board, drawing: &Drawing, case: u64) {
    let signs = groups(&drawing.pages[0], "sign");
    assert_eq!(signs.len(), board.actions.len(), "{case}");
    for ((&square, &action), sign) in board.actions.iter().zip(signs) {
        let size = Item::Group("sign", sign.to_vec()).bounds().size().max_side() / drawing.side;
        let is_an_end = board.jumps.iter().any(|jump| jump.to == square);
        assert!(size > if is_an_end { 0.3 } else { 0.44 }, "{case}: the sign on {square} is {size} of it");
        let next = match action {
            Action::Forward(_) => square + 1,
            Action::Back(_) if square > board.rules.start => square - 1,
            _ => continue,
        };
        // The arrow's outline goes from one corner of its tail, round its point, to the other.
        let arrow = corners(&sign[0]);
        let points = (arrow[3] - arrow[0].midpoint(arrow[6])).normalize();
        assert!(points.dot(way_between(board, drawing, square, next)) > 0.99, "{case}: the arrow on {square}");
    }
}

/// Labels and their plates leave most of a short ladder to be seen.
pub fn assert_ladders_are_seen(drawing: &Drawing, case: u64) {
    let labels = Vec::from_iter(group(&drawing.pages[0], "labels").into_iter().map(Item::bounds));
    let is_short = |tips: &[Point; 2]| tips[0].distance(tips[1]) < 1.7 * drawing.side;
    for (jump, [foot, top]) in drawing.ends.iter().filter(|(jump, tips)| jump.kind == Kind::Ladder && is_short(tips)) {
        let is_hidden =
            |&step: &u32| labels.iter().any(|label| label.contains(foot.lerp(*top, f64::from(step) / 20.0)));
        assert!((0..=20).filter(is_hidden).count() <= 4, "{case}: {jump} is under a label");
    }
}

/// All that is asked of any board's page.
pub fn assert_fit_to_print(case: u64) {
    let (board, print) = sample(case);
    let drawing = draw::board(&board, &print, &Assets::default()).unwrap_or_else(|faults| panic!("{case}: {faults:?}"));
    assert_numbers_untouched(&drawing, case);
    assert_printable(&drawing.pages[0], case);
    assert_numbered(&board, &drawing, case);
    assert_jumps_are_plain(&board, &drawing, case);
    assert_the_road_shows_its_way(&board, &drawing, case);
    assert_signs_are_true(&board, &drawing, case);
    assert_ladders_are_seen(&drawing, case);
}
