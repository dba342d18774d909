use kurbo::Shape as _;
use rand::RngExt;

use super::*;
use crate::analysis;
use crate::draw::{Margin, Orientation, Paper};
use crate::model::{Board, Finish, Grid, Group, Jump, Keyword, PathKind, Rule};
use crate::samples;
use crate::scene::{Item, Text};
use crate::words::Catalogue;

fn drawn(before: &Board, after: &Board, side: f64, paper: Sheet) -> Result<Vec<Page>, Diagnostic> {
    let timing = analysis::timing_of(after, Group::default().settled()).unwrap();
    pages(
        &Change { before: (before, &timing), after: (after, &timing), is_mirrored: false },
        side,
        paper,
        &Assets::default(),
    )
}

fn groups<'a>(page: &'a Page, names: &[&str]) -> Vec<&'a Item> {
    page.items.iter().filter(|item| matches!(item, Item::Group(name, _) if names.contains(name))).collect()
}

#[test]
fn every_sticker_is_the_size_of_a_square_and_nothing_overlaps_or_leaves_the_page() {
    let bare = Board::bare(Grid::with_default_columns(100));
    let papers =
        [Orientation::Portrait, Orientation::Landscape].map(|way| Margin::default().on(Paper::A4.sizes(way)[0]));
    let cases = [(0, 35.0), (1, 8.0), (3, 110.0), (9, 35.0), (40, 28.0)];
    for ((count, side), &path) in cases.into_iter().zip(PathKind::ALL.iter().cycle()) {
        let before = Board { path, ..bare.with_jumps((0..count).map(|index| Jump::between(50 + index, 2))) };
        let after = before.keeping(|_| false).with_rule(Rule::Finish(Finish::Any));
        for (after, flags) in [(after.ending_at(95), 1), (after, 0)] {
            for paper in papers {
                let pages = drawn(&before, &after, side, paper).unwrap();
                let stickers = Vec::from_iter(pages.iter().flat_map(|page| groups(page, &["sticker"])));
                assert_eq!(stickers.len(), count + flags);
                for sticker in stickers {
                    let Item::Group(_, parts) = sticker else { unreachable!() };
                    let Item::Shape(edge) = &parts[0] else { unreachable!() };
                    assert!((edge.path.bounding_box().size() - Size::new(side, side)).to_vec2().length() < 1e-6);
                    assert!(parts[0].bounds().inset(1e-6).contains_rect(sticker.bounds()), "{count} of {side} mm");
                }
                for page in &pages {
                    let boxes = Vec::from_iter(
                        groups(page, &["sticker", "map", "card", "frieze"]).into_iter().map(Item::bounds),
                    );
                    for (index, one) in boxes.iter().enumerate() {
                        assert!(paper.printable.contains_rect(*one), "{count} of {side} mm");
                        assert!(boxes[..index].iter().all(|other| !other.overlaps(*one)), "{count} of {side} mm");
                    }
                }
                assert!(pages.len() == 1 || side * side * count as f64 > 10_000.0, "{count} of {side} mm");
            }
        }
    }
}

#[test]
fn a_sticker_that_no_page_can_hold_is_refused() {
    let board = Board::bare(Grid::with_default_columns(30));
    let paper = Margin::read("30").unwrap().on(Paper::A4.upright());
    assert_eq!(drawn(&board, &board.ending_at(20), 150.0, paper).unwrap_err().code, Code::NoRoom);
}

fn texts(item: &Item) -> Vec<&Text> {
    let mut all = Vec::new();
    item.visit(&mut |item| all.extend(if let Item::Text(text) = item { Some(text) } else { None }));
    all
}

#[test]
fn the_map_runs_as_the_owned_board_does_in_any_language_and_large_print_is_large() {
    let random = &mut samples::random(1);
    for case in 0..8 {
        let (code, is_mirrored, large_print) = (["ar", "en"][case % 2], case & 2 > 0, case & 4 > 0);
        let language = Catalogue::in_locale(code).language();
        let before = Board { language, ..samples::board(10 * random.random_range(3..11), 10, &[(27, 4)]) };
        let after = before.keeping(|_| false);
        let timing = analysis::timing_of(&after, samples::timed(2, 0.5)).unwrap();
        let change = Change { before: (&before, &timing), after: (&after, &timing), is_mirrored };
        let paper = Sheet { large_print, ..Margin::default().on(Paper::A4.upright()) };
        let pages = pages(&change, 35.0, paper, &Assets::default()).unwrap();
        let map = pages.iter().flat_map(|page| groups(page, &["map"])).next().unwrap();
        let across = |number: &str| texts(map).into_iter().find(|text| text.line.text == number).unwrap().middle();
        assert_eq!(across("1") > across("10"), is_mirrored, "{case}");
        assert!((across("27") - across("7")).abs() < 0.5, "{case}");
        let smallest =
            pages.iter().flat_map(|page| &page.items).flat_map(texts).map(|text| text.size).fold(9.0, f64::min);
        assert_eq!(smallest >= 18.0 * 25.4 / 72.0, large_print, "{case}: {smallest}");
    }
}
