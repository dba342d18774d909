use kurbo::{Point, Rect};
use rayon::prelude::*;

use super::free_room;
use super::type_sizes::POINT;
use crate::draw::squares::field::Field;
use crate::draw::squares::track::Track;
use crate::draw::tests::checks::drawn;
use crate::draw::{self, Assets, Drawing, Paper, Poster, Print};
use crate::model::{Board, Code, Grid, Keyword, Label, PathKind, Square, Step};
use crate::samples::built_in;
use crate::scene::{Item, Picture, Text};

/// With the labels in turn on every square that starts no jump.
fn labelled(board: Board, texts: &[&str]) -> Board {
    let squares = (1..board.last()).filter(|&square| board.special_on(square).is_none());
    Board { labels: squares.zip(texts.iter().cycle().map(|text| Label::captioned(text))).collect(), ..board }
}

fn bare(squares: usize) -> Board {
    Board::bare(Grid::with_default_columns(squares))
}

fn group<'a>(drawing: &'a Drawing, wanted: &str) -> &'a [Item] {
    let items = drawing.pages[0].items.iter().find_map(|item| match item {
        Item::Group(name, items) if *name == wanted => Some(items.as_slice()),
        _ => None,
    });
    items.unwrap_or_default()
}

fn texts(items: &[Item]) -> impl Iterator<Item = &Text> {
    items.iter().filter_map(|item| if let Item::Text(text) = item { Some(text) } else { None })
}

fn area_of(drawing: &Drawing, square: Square) -> Rect {
    Rect::from_origin_size(drawing.corners[square - 1], (drawing.side, drawing.side))
}

fn lines_on(drawing: &Drawing, square: Square) -> Vec<&str> {
    let inside = texts(group(drawing, "labels")).filter(|text| area_of(drawing, square).contains(text.origin));
    inside.map(|text| text.line.text.as_str()).collect()
}

fn codes(drawing: &Drawing) -> Vec<Code> {
    let codes = drawing.warnings.iter().map(|warning| warning.code);
    codes.filter(|code| matches!(code, Code::SmallLabels | Code::QuestionCards)).collect()
}

#[test]
fn no_label_hides_a_jumps_end_leaves_its_square_or_is_small_without_a_warning() {
    let lists: [&[&str]; 3] = [
        &["cat", "grandmother", "🐸 frog", "ice cream", "🍎🍎🍎🍎🍎"],
        &["12 + 7 =", "125 × 375 ="],
        &["What is the capital of France?", "Who?", "Name three things that you could take to the beach."],
    ];
    let cases: Vec<_> = PathKind::ALL.iter().flat_map(|&path| lists.map(|list| (path, list))).enumerate().collect();
    cases.into_par_iter().for_each(|(case, (path, list))| {
        let name = ["phonics", "age-4", "age-6"][(case + case / 3) % 3];
        let board = labelled(Board { path, ..built_in(name) }, list);
        let drawing = drawn(&board);
        for item in group(&drawing, "labels") {
            let ink = item.bounds();
            assert!(board.labels.keys().any(|&square| area_of(&drawing, square).contains_rect(ink)), "{case}: {ink:?}");
            for (jump, tips) in &drawing.ends {
                assert!(!tips.iter().any(|tip| ink.inset(0.04 * drawing.side).contains(*tip)), "{case}: {jump}");
            }
        }
        let words = texts(group(&drawing, "labels")).filter(|text| text.line.text.contains(char::is_alphanumeric));
        let is_small = words.into_iter().any(|text| text.size < 9.0 * POINT);
        assert_eq!(is_small, codes(&drawing).contains(&Code::SmallLabels), "{case}");
        for square in board.labels.keys().filter(|square| !drawing.on_cards.contains(square)) {
            let label = &board.labels[square];
            let letters = |text: &str| text.replace([' ', '-'], "");
            let wanted = format!("{}{}", label.emoji().unwrap_or_default(), label.text);
            assert_eq!(letters(&lines_on(&drawing, *square).concat()), letters(&wanted), "{case}: {square}");
            assert!(!label.is_sum() || lines_on(&drawing, *square).len() == 1, "{case}: {square}");
        }
    });
}

#[test]
fn labels_share_one_size_but_for_one_that_is_far_longer() {
    let sizes = |list: &[&str]| {
        let drawing = drawn(&labelled(bare(30), list));
        let mut sizes: Vec<i64> =
            texts(group(&drawing, "labels")).map(|text| (10.0 * text.size).round() as i64).collect();
        sizes.sort_unstable();
        sizes.dedup();
        sizes
    };
    let alike = sizes(&["a", "the", "because", "children"]);
    let with_a_long_one = sizes(&["a", "the", "because", "children", "internationalisation"]);
    assert_eq!((alike.len(), with_a_long_one.len()), (1, 2));
    assert_eq!(with_a_long_one[1], alike[0]);
}

#[test]
fn a_word_is_cut_only_where_it_must_be_and_a_sum_never() {
    let list = ["but\u{ad}ter\u{ad}fly", "Son\u{ad}nen\u{ad}blu\u{ad}me", "internationally", "Is 12 + 7 odd?", "fifi"];
    let drawing = drawn(&labelled(bare(100), &list));
    assert_eq!(lines_on(&drawing, 1), ["butterfly"]);
    assert_eq!(lines_on(&drawing, 2), ["Sonnen-", "blume"]);
    let [first, rest] = lines_on(&drawing, 3)[..] else { panic!("{:?}", lines_on(&drawing, 3)) };
    assert_eq!(format!("{}{rest}", first.strip_suffix('-').unwrap()), "internationally");
    assert!(lines_on(&drawing, 4).iter().any(|line| line.contains("12 + 7")));
    let fifi = texts(group(&drawing, "labels")).find(|text| text.line.text == "fifi").unwrap();
    assert_eq!((fifi.line.glyphs().count(), codes(&drawing)), (4, vec![]));
}

#[test]
fn a_picture_is_large_and_stands_over_its_caption_on_every_path() {
    for &path in PathKind::ALL {
        let drawing = drawn(&labelled(Board { path, ..bare(24) }, &["🐸 frog"]));
        let [picture, caption] = [0, 1].map(|index| group(&drawing, "labels")[index].bounds());
        assert!(picture.y1 < caption.y0 && picture.height() > 0.33 * drawing.side, "{path}: {picture:?}");
        assert!((picture.center().x - caption.center().x).abs() < 0.1, "{path}");
        let middle = area_of(&drawing, 1).center();
        let is_on_stone = |ink: Rect| {
            [ink.origin(), Point::new(ink.x1, ink.y1)].iter().all(|at| at.distance(middle) < 0.48 * drawing.side)
        };
        assert!(path != PathKind::Trail || (is_on_stone(picture) && is_on_stone(caption)));
    }
}

#[test]
fn questions_that_do_not_fit_are_marked_for_cards() {
    let question = "What would you take with you to a desert island?";
    let crowded = drawn(&labelled(bare(100), &[question, question, "Who won?", "cat"]));
    assert_eq!([1, 3, 4].map(|square| lines_on(&crowded, square)), [["?"], ["?"], ["cat"]]);
    assert_eq!((crowded.on_cards.len(), codes(&crowded)), (75, vec![Code::QuestionCards]));
    assert_eq!(codes(&drawn(&labelled(bare(12), &[question]))), []);
}

#[test]
fn small_type_gets_a_poster_that_cures_it() {
    let board = labelled(bare(100), &["1250 + 3750 ="]);
    let warning = drawn(&board).warnings.remove(0);
    let Step::Poster { across, down } = warning.help.steps[0] else { panic!("{warning:?}") };
    let print = Print { poster: Poster { across, down }, ..Print::on(Paper::A4) };
    let cured = draw::board(&board, &print, &Assets::default()).unwrap();
    assert_eq!((warning.code, codes(&cured)), (Code::SmallLabels, vec![]));
}

#[test]
fn the_last_squares_label_fills_the_goal() {
    for (text, least_width) in [("🏠", 18.0), ("Home", 22.0)] {
        let drawing = drawn(&Board { labels: [(20, Label::text(text))].into(), ..bare(20) });
        let ink = group(&drawing, "goal").last().unwrap().bounds();
        assert!(group(&drawing, "labels").is_empty() && ink.width() > least_width, "{text}: {ink:?}");
    }
}

#[test]
fn the_free_boxes_round_a_post_are_its_four_sides() {
    let track = Track { path: bare(4).path(), start: None };
    let mut field = Field::of_clearance(track.area());
    field.block(track.part(1, Rect::new(0.4, 0.4, 0.6, 0.6)), 0.0);
    let boxes = free_room::boxes(&track, 1, &field, 0.001);
    assert_eq!(boxes.len(), 4, "{boxes:?}");
    assert!(boxes.iter().all(|area| (area.area() - 0.86 * 0.32).abs() < 0.02), "{boxes:?}");
}

/// A line's letters, with those in bold as capitals.
fn weights(text: &Text) -> String {
    let shown = |cluster: &crate::scene::Cluster| match cluster.font.name().contains("Bold") {
        true => cluster.text.to_uppercase(),
        false => cluster.text.to_lowercase(),
    };
    text.line.clusters.iter().map(shown).collect()
}

#[test]
fn on_a_lessons_board_the_word_is_larger_and_bolder_than_the_number() {
    for (&path, list) in PathKind::ALL.iter().zip([["ship", "children"], ["12 + 7 =", "3 × 4 ="], ["cat", "rabbit"]]) {
        let drawing =
            drawn(&labelled(Board { path, ..bare(24).with_jumps([crate::model::Jump::between(3, 9)]) }, &list));
        let number = texts(group(&drawing, "numbers")).next().unwrap();
        assert!(!number.line.clusters[0].font.name().contains("Bold"), "{path}");
        for word in texts(group(&drawing, "labels")) {
            assert!(
                word.size > number.size && word.size >= 11.0 * POINT,
                "{path}: {} of {}",
                word.line.text,
                word.size
            );
            assert!(word.line.clusters[0].font.name().contains("Bold"), "{path}");
        }
    }
}

#[test]
fn only_the_highlighted_letters_are_bold() {
    let printed = |highlight: &str, list: &[&str]| {
        let drawing = drawn(&Board { highlight: Some(highlight.into()), ..labelled(bare(12), list) });
        Vec::from_iter(texts(group(&drawing, "labels")).take(list.len()).cloned())
    };
    let words = printed("sh, CH", &["Ship", "fish", "shush", "chin", "sun"]);
    assert_eq!(Vec::from_iter(words.iter().map(weights)), ["SHip", "fiSH", "SHuSH", "CHin", "sun"]);
    // Letters stay joined, and so are not the ones that stand alone.
    let glyphs = |text: &Text| Vec::from_iter(text.line.glyphs().map(|(_, glyph, _)| glyph));
    let [marked, plain] = ["ش", "z"].map(|letters| printed(letters, &["عشب"]).remove(0));
    assert_eq!(glyphs(&marked).first(), glyphs(&plain).first());
    assert_eq!(glyphs(&marked).last(), glyphs(&plain).last());
}

/// The size at which a portrait is printed on a square, with a caption.
fn portrait_on(board: Board, square: Square, part: &str) -> (Rect, f64) {
    let label = Label { text: "Gran".into(), ..Label::of_image("gran") };
    let mut board = board;
    board.labels.insert(square, label);
    let picture = std::sync::Arc::new(Picture::grey(30, 40, vec![128; 1200]));
    let assets = Assets { pictures: [("gran".into(), picture)].into(), ..Assets::default() };
    let drawing = draw::board(&board, &Print::on(Paper::A4), &assets).unwrap();
    (group(&drawing, part).iter().find(|item| matches!(item, Item::Picture(..))).unwrap().bounds(), drawing.side)
}

#[test]
fn a_photo_fills_its_square_and_as_a_goal_is_as_large_as_a_worlds() {
    for &path in PathKind::ALL {
        for board in [bare(20), labelled(bare(20), &["cat"])] {
            let (photo, side) = portrait_on(Board { path, ..board }, 3, "labels");
            assert!(photo.width() > 0.38 * side, "{path}: {}", photo.width() / side);
        }
    }
    let jungle = crate::samples::written("{squares: 20, theme: jungle, path: trail}");
    let own = Item::Group("goal", group(&drawn(&jungle), "goal").to_vec()).bounds();
    let (photo, _) = portrait_on(jungle, 20, "goal");
    assert!(photo.height() > 0.65 * own.height() && photo.height() > 28.0, "{photo:?} and {own:?}");
}
