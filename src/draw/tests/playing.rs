//! What the page shows of matching, of racing the sun and of head starts, and how it sets a title.

use std::collections::BTreeSet;

use super::checks::{drawn, group, groups, square_on, texts};
use crate::draw::art::shapes::Shape;
use crate::draw::{Drawing, worlds};
use crate::model::{Board, Keyword, Movement, PathKind, Theme};
use crate::samples::written;
use crate::scene::{BLACK, Colour, Item, WHITE};

fn fills(items: &[Item]) -> impl Iterator<Item = Colour> {
    let fill = |item: &Item| if let Item::Shape(shape) = item { shape.fill } else { None };
    items.iter().filter_map(fill).filter(|colour| ![WHITE, BLACK].contains(colour))
}

/// By their colours.
fn shapes_on(drawing: &Drawing, square: usize) -> Vec<Colour> {
    let is_on_it = |shape: &&[Item]| square_on(drawing, square).contains(shape[0].bounds().center());
    groups(&drawing.pages[0], "shape").into_iter().filter(is_on_it).flat_map(fills).collect()
}

#[test]
fn squares_have_the_shapes_in_turn_and_the_last_has_them_all() {
    for (die, &path) in (2..=6).zip(PathKind::ALL.iter().cycle()) {
        let text = format!(
            "{{squares: 12, colour: true, ladders: {{2: 7}}, rules: {{die: {die}, finish: any, move: match}}}}"
        );
        let mut board = Board { path, ..written(&text) };
        let drawing = drawn(&board);
        let colours = Vec::from_iter((1..=die).map(|face| Shape::of(face, die).colour()));
        for square in 1..12 {
            assert_eq!(shapes_on(&drawing, square), [colours[(square - 1) % die]], "{die}: {square}");
        }
        assert_eq!(shapes_on(&drawing, 12), colours);
        let [shape, number] = ["shape", "numbers"].map(|name| group(&drawing.pages[0], name)[0].bounds().height());
        assert!(shape > 0.5 * drawing.side && shape > 2.0 * number, "{die}: {shape} and {number}");
        board.rules.movement = Movement::Count;
        assert_eq!(shapes_on(&drawn(&board), 1), []);
    }
}

#[test]
fn the_sun_has_its_start_and_each_of_its_steps_clear_of_all_else() {
    for (steps, theme) in [(0, "jungle"), (1, "snakes"), (6, "jungle"), (11, "sea"), (20, "space")] {
        let rules = format!("{{die: 2, finish: any, together: true, rival_steps: {steps}}}");
        let drawing = drawn(&written(&format!("{{squares: 12, path: trail, theme: {theme}, rules: {rules}}}")));
        let page = &drawing.pages[0];
        let discs = Vec::from_iter(groups(page, "step").into_iter().map(|step| step[0].bounds()));
        assert_eq!(discs.len(), if steps == 0 { 0 } else { steps + 1 });
        assert_eq!(drawing.sun_step.map(f64::round), discs.first().map(|disc| disc.width().round()));
        assert!(drawing.sun_step.is_none_or(|width| width >= if steps <= 6 { 17.0 } else { 11.0 }), "{steps}");
        let others = ["title", "goal", "path"].into_iter().flat_map(|name| group(page, name)).map(Item::bounds);
        assert!(others.into_iter().all(|other| discs.iter().all(|disc| !disc.inset(-1.0).overlaps(other))), "{steps}");
        assert!(discs.windows(2).all(|pair| pair[0].center().distance(pair[1].center()) < 1.1 * pair[0].width()));
    }
}

#[test]
fn a_head_start_has_its_players_name() {
    let seats = "[{name: Mia, head_start: 5}, {name: Leo, head_start: 9}, {name: Ana, head_start: 5}, {name: Dad}]";
    for &path in PathKind::ALL {
        let drawing = drawn(&Board { path, ..written(&format!("{{squares: 20, group: {{seats: {seats}}}}}")) });
        let on = |text: &&crate::scene::Text| {
            let distance = |square: &usize| {
                square_on(&drawing, *square).center().distance(Item::Text((*text).clone()).bounds().center())
            };
            (text.line.text.clone(), (1..=20).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap())
        };
        let tags = Vec::from_iter(texts(&drawing.pages[0], "head-starts").iter().map(on));
        assert_eq!(tags, [("Mia + Ana".into(), 5), ("Leo".into(), 9)], "{path}");
    }
}

#[test]
fn a_title_keeps_its_colour_when_it_wraps_or_has_an_emoji() {
    for name in ["Leo", "Leo’s Big Day 🎂", "The Very Long Journey of Leonardo and his Seven Dinosaurs — Part Two"]
    {
        let board = Board { name: Some(name.into()), colour: true, ..written("{squares: 20, theme: jungle}") };
        let drawing = drawn(&board);
        let goal = worlds::palette(&board).unwrap().goal;
        let coloured = fills(groups(&drawing.pages[0], "title")[0]).filter(|&colour| colour == goal).count();
        let lines =
            texts(&drawing.pages[0], "title").into_iter().filter(|text| text.line.text.contains(char::is_alphabetic));
        assert_eq!((coloured, coloured > 1), (lines.count(), name.len() > 40), "{name}");
    }
}

#[test]
fn snakes_that_cross_differ_in_shade() {
    // Taken in turn, the shades would come round again on the last snake, which crosses the first and no other.
    let board = written("{squares: 100, colour: true, snakes: {41: 3, 47: 27, 49: 29, 51: 31, 58: 1}}");
    let drawing = drawn(&board);
    let shapes = group(&drawing.pages[0], "jumps").into_iter().filter_map(|item| match item {
        Item::Shape(shape) => Some((shape.fill.filter(|fill| ![WHITE, BLACK].contains(fill))?.0, item.bounds())),
        _ => None,
    });
    let shapes = Vec::from_iter(shapes);
    let shade_of = |head: usize| {
        let far = |area: &kurbo::Rect| area.center().distance(square_on(&drawing, head).center());
        shapes.iter().min_by(|a, b| far(&a.1).total_cmp(&far(&b.1))).unwrap().0
    };
    assert_eq!(BTreeSet::from_iter([41, 47, 49, 51].map(shade_of)).len(), 4);
    assert_ne!(shade_of(58), shade_of(41));
    assert!([47, 49, 51].map(shade_of).contains(&shade_of(58)));
}

#[test]
fn a_snake_to_the_start_hides_neither_the_house_nor_the_word() {
    for head in [3, 5, 6, 7, 8, 10, 19, 23] {
        let drawing = drawn(&written(&format!("{{squares: 30, columns: 6, theme: jungle, snakes: {{{head}: 0}}}}")));
        let word = texts(&drawing.pages[0], "path").into_iter().find(|text| text.line.text == "Start").unwrap();
        let word = Item::Text(word.clone()).bounds();
        let marks = kurbo::Rect { x0: word.x0 - word.height(), ..word };
        let hides = |item: &&Item| match item {
            Item::Shape(shape) => shape.path.segments().any(|piece| marks.contains(kurbo::ParamCurve::start(&piece))),
            _ => false,
        };
        assert!(!group(&drawing.pages[0], "jumps").iter().any(hides), "{head}");
    }
}

#[test]
fn two_ways_down_differ_in_shade_in_every_world() {
    for &theme in Theme::ALL {
        let colours = |snakes: &str| {
            let board =
                Board { theme: theme.into(), ..written(&format!("{{squares: 36, colour: true, snakes: {snakes}}}")) };
            let drawing = drawn(&board);
            let inks = group(&drawing.pages[0], "jumps").into_iter().flat_map(|item| match item {
                Item::Shape(shape) => [shape.fill, shape.stroke.map(|stroke| stroke.colour)],
                _ => [None; 2],
            });
            BTreeSet::from_iter(inks.flatten().map(|colour| colour.0)).len()
        };
        assert!(colours("{31: 6, 35: 2}") > colours("{31: 6}"), "{theme:?}");
    }
}
