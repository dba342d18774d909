use std::collections::BTreeSet;

use kurbo::{BezPath, Rect, Shape, Vec2};
use rayon::prelude::*;

use super::*;
use crate::analysis::Analysis;
use crate::analysis::Timing;
use crate::draw::rules::{tips, wording};
use crate::draw::squares::track::ink;
use crate::draw::stickers::Change;
use crate::draw::{self, Paper, Poster, Print, Stationery, kit};
use crate::model::{Digits, Keyword, PathKind, Theme};
use crate::scene::Text;
use crate::{check, samples};

const JUMPS: &str = "squares: 20\nladders: {3: 12}\nsnakes: {17: 6}\n";
const BUSY: &str = "squares: 24\nladders: {3: 12}\nsnakes: {12: 9, 22: start}\n\
    actions: {2: forward 8, 5: back 1, 7: go to 15, 14: back to start, 16: miss 2, 18: roll again}\n";

/// Between them they have every value of every rule, each world and each path. The first is as wordy as can be.
fn boards() -> Vec<Board> {
    let files = [
        (
            BUSY,
            "numbers: fives\ncount_by: 100\ngroup: {play_on: true, players: 2}\nrules: {die: [0, 1, 1, 3], dice_count: 2, \
             finish: bounce, roll_again: doubles, third_in_a_row: cancel, enter_on: [1, 2, 6], chains: follow, bump: start}",
        ),
        (
            BUSY,
            "theme: sea\npath: trail\nrules: {start: 1, roll_again: highest, third_in_a_row: restart, chains: stop}",
        ),
        (JUMPS, "theme: slides\npath: rows\nrules: {die: 2, finish: any, roll_again: highest, third_in_a_row: stop}"),
        (JUMPS, "theme: space\nmiss_a_turn: [4]\ngroup: {players: 1}\nrules: {die: 12, start: 1, roll_again: highest}"),
        (JUMPS, "theme: jungle\npath: trail\nrules: {die: 5, dice_count: 3, finish: any}"),
        ("squares: 8\n", "labels: {1: 3 + 4, 2: 12 − 5 =, 4: 3 + 4, 5: {text: 2 × 3, answer: '6'}}"),
        (JUMPS, "path: trail\nrules: {die: 3, finish: any, move: match, together: true, rival_steps: 6}"),
        (
            JUMPS,
            "group: {seats: [{head_start: 5}, {age: 4}], repeats: 3}\nlabels: {4: 3 + 4}\nrules: {die: 4, finish: any, move: match}",
        ),
        (JUMPS, "rules: {die: 3, together: true, rival_steps: 9, rival_faces: 2}"),
        ("squares: 10\ncolumns: 10\n", "numbers: dots\nrules: {die: 2}"),
    ];
    files.map(|(squares, rest)| samples::written(&format!("{squares}{rest}"))).into()
}

fn spoken(board: &Board, code: &str, digits: Digits) -> Board {
    Board { language: Catalogue::in_locale(code).language(), digits, ..board.clone() }
}

fn texts(page: &Page) -> Vec<&Text> {
    let mut texts = Vec::new();
    for item in &page.items {
        item.visit(&mut |item| texts.extend(if let Item::Text(text) = item { Some(text) } else { None }));
    }
    texts
}

/// All that can be printed for a board. Of a poster, that is the notes in its margins.
fn pages(board: &Board, timing: &Timing, print: &Print) -> Vec<Page> {
    let (board, assets) = (&words::with_printed_sums(board), &Assets::default());
    let mut pages = draw::board(board, print, assets).unwrap().pages;
    let stationery = Stationery::new(board, print.upright(), assets).unwrap();
    pages.extend(stationery.rules(&wording::game_length(board, timing)));
    pages.extend(stationery.pieces(kit::Pieces::all(30.0)).unwrap());
    if !board.jumps.is_empty() {
        let after = board.keeping(|special| special.square() == 3).ending_at(19);
        let change = Change { before: (board, timing), after: (&after, timing), is_mirrored: false };
        pages.extend(draw::stickers::pages(&change, 35.0, print.upright(), assets).unwrap());
    }
    if !board.labels.is_empty() {
        let lesson = [
            stationery.answers(),
            stationery.shared_answers(),
            stationery.question_cards(&[1, 2, 4]),
            stationery.tally(),
        ];
        pages.extend(lesson.into_iter().flat_map(Result::unwrap));
        for mut sheet in
            draw::board(board, &Print { poster: Poster { across: 1, down: 2 }, ..*print }, assets).unwrap().pages
        {
            sheet.items.retain(|item| !matches!(item, Item::Window { .. }));
            pages.push(sheet);
        }
    }
    pages
}

/// Three words or more. Fewer may be the same in two languages.
fn sentences(pages: &[Page]) -> BTreeSet<String> {
    let is_sentence = |text: &String| text.split(' ').filter(|word| word.contains(char::is_alphabetic)).count() > 2;
    pages.iter().flat_map(texts).map(|text| text.line.text.clone()).filter(is_sentence).collect()
}

/// The words that leave the page's margins, have shrunk too far, or run into others.
fn overflows(page: &Page) -> Vec<String> {
    const MARGIN: f64 = 7.5;
    const SMALLEST_WORDS: f64 = 2.2;
    let (texts, mut faults) = (texts(page), Vec::new());
    for (index, text) in texts.iter().enumerate() {
        let (words, area) = (&text.line.text, ink(text));
        if !page.size.to_rect().inset(-MARGIN).contains_rect(area) {
            faults.push(format!("{words} leaves the page"));
        }
        if text.size < SMALLEST_WORDS && words.contains(char::is_alphabetic) {
            faults.push(format!("{words} is only {:.2} mm", text.size));
        }
        // The lines of a paragraph may reach between each other's letters.
        let core = area.inflate(0.0, -0.15 * text.size);
        let others = texts[..index].iter().filter(|other| ink(other).intersect(core).area() > 0.0);
        faults.extend(others.map(|other| format!("{words} runs into {}", other.line.text)));
    }
    faults
}

#[test]
fn every_language_prints_every_rule_in_its_own_words_and_within_its_room() {
    let faults_of = |(index, board): (usize, &Board)| {
        let print = Print::on([Paper::A4, Paper::Letter][index % 2]);
        let game = check::check(board).unwrap();
        let timing = Analysis::new(&game).unwrap().timing(board.group.settled()).unwrap();
        let (mut english, mut all) = (BTreeSet::new(), Vec::new());
        for catalogue in Catalogue::built_in() {
            let board = spoken(board, catalogue.code(), Digits::ALL[(index + 1) % 2]);
            let pages = pages(&board, &timing, &print);
            let mut faults = Vec::from_iter(pages.iter().flat_map(overflows));
            match catalogue.code() {
                "en" => english = sentences(&pages),
                _ => {
                    faults.extend(sentences(&pages).intersection(&english).map(|text| format!("{text} is in English")))
                }
            }
            if board.digits == Digits::Native && catalogue.has_native_digits() {
                let lines = pages.iter().flat_map(texts).map(|text| &text.line.text);
                let in_latin = lines.filter(|line| line.contains(|letter: char| letter.is_ascii_digit()));
                faults.extend(in_latin.map(|line| format!("{line} has Latin numerals")));
            }
            all.extend(faults.iter().map(|fault| format!("board {index} in {}: {fault}\n", catalogue.code())));
        }
        all
    };
    let faults: String = boards().par_iter().enumerate().flat_map(faults_of).collect();
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn every_combination_of_rules_has_its_own_words_in_every_language() {
    let said = |board: &Board| {
        let cards = wording::cards(board, false).into_iter().flat_map(|card| card.lines);
        let passages = [wording::in_full(board), tips::tips(board)].concat();
        Vec::from_iter(cards.chain(passages.into_iter().map(|(_, text)| text)))
    };
    let busy = &boards()[0];
    for (index, rules) in samples::every_rule_set(&mut samples::random(1)).into_iter().enumerate() {
        let theme = Theme::ALL[index % Theme::ALL.len()];
        let board =
            Board { rules, theme: theme.into(), path: PathKind::ALL[index % PathKind::ALL.len()], ..busy.clone() };
        let english = said(&board);
        for catalogue in &Catalogue::built_in()[1..] {
            let own = said(&spoken(&board, catalogue.code(), Digits::Latin));
            assert_eq!(own.iter().find(|text| english.contains(text)), None, "{}", catalogue.code());
        }
    }
}

#[test]
fn the_bundled_fonts_have_every_letter_of_every_language_and_any_other_is_named() {
    let speech = |text: &str| {
        let language = Language::Carried { name: "my.ftl".into(), text: text.into() };
        Speech::new(&Board { language, digits: Digits::Native, ..samples::written(JUMPS) }, &Assets::default())
    };
    for catalogue in Catalogue::built_in() {
        assert_eq!(speech(catalogue.source()).err(), None, "{}", catalogue.code());
    }
    let fault = speech("start = 蛇").err().unwrap();
    assert!(fault.code == Code::MissingGlyph && fault.message.to_string().contains("U+86C7"), "{fault:?}");
}

#[test]
fn arabic_starts_at_the_bottom_right_on_every_path_and_each_number_is_on_its_square() {
    for &path in PathKind::ALL {
        let board = spoken(&Board { path, ..samples::written(JUMPS) }, "ar", Digits::Native);
        let drawing = draw::board(&board, &Print::on(Paper::A4), &Assets::default()).unwrap();
        let (page, words) = (&drawing.pages[0], Words::of(&board));
        let area = |square: usize| Rect::from_origin_size(drawing.corners[square - 1], (drawing.side, drawing.side));
        assert!(area(1).center().x > page.size.width / 2.0 && area(2).x0 < area(1).x0, "{path}");
        assert!(area(1).y0 > area(20).y0, "{path}");
        for square in 1..=20 {
            let is_there = |text: &&Text| area(square).contains_rect(ink(text));
            assert!(texts(page).into_iter().filter(is_there).any(|text| text.line.text == words.number(square)));
        }
        for (jump, [from, to]) in &drawing.ends {
            assert!(area(jump.from).contains(*from) && area(jump.to).contains(*to), "{path}: {jump}");
        }
    }
}

#[test]
fn shapes_that_are_letters_are_not_mirrored() {
    let board = Board { name: Some("Rungs".into()), ..spoken(&samples::built_in("classic"), "ar", Digits::Latin) };
    let page = &draw::board(&board, &Print::on(Paper::A4), &Assets::default()).unwrap().pages[0];
    let mut shapes: Vec<&BezPath> = Vec::new();
    for item in &page.items {
        item.visit(&mut |item| shapes.extend(if let Item::Shape(shape) = item { Some(&shape.path) } else { None }));
    }
    let mut traced = 0;
    for outline in texts(page).into_iter().map(Text::outline) {
        let centre = outline.bounding_box().center();
        let is_its = |shape: &&&BezPath| {
            shape.elements().len() == outline.elements().len() && shape.bounding_box().center().distance(centre) < 1e-6
        };
        for shape in shapes.iter().filter(is_its) {
            // The clear paper under a number has no holes.
            let areas = [outline.area(), crate::scene::geometry::solid(&outline).area()];
            assert!(areas.iter().any(|area| (shape.area() - area).abs() < 1e-6), "the letters at {centre} are turned");
            traced += 1;
        }
    }
    assert!(traced > 5, "the title and the numbers by jumps have outlines");
}

#[test]
fn a_poster_in_arabic_begins_with_its_top_right_sheet() {
    let board = spoken(&samples::written(JUMPS), "ar", Digits::Latin);
    let print = Print { poster: Poster { across: 2, down: 1 }, ..Print::on(Paper::A4) };
    let pages = draw::board(&board, &print, &Assets::default()).unwrap().pages;
    let shift = |page: &Page| if let Item::Window { shift, .. } = page.items[0] { shift } else { Vec2::ZERO };
    assert!(shift(&pages[1]).x > 100.0 && shift(&pages[0]).x == 0.0);
    let has = |page, words: &str| texts(page).iter().any(|text| text.line.text.starts_with(words));
    assert!(has(&pages[0], "البداية") && has(&pages[1], "الصف 1 من 1، الورقة 2 من 2"));
}

#[test]
fn a_paragraph_starts_on_the_side_of_its_own_letters() {
    let area = Rect::new(20.0, 20.0, 80.0, 80.0);
    for code in ["en", "ar"] {
        let speech = Speech::new(&spoken(&samples::written(JUMPS), code, Digits::Latin), &Assets::default()).unwrap();
        let set = |words| {
            let paragraph = speech.paragraph(words, Style::Regular);
            let page = speech.page(Size::new(100.0, 100.0), |pen| {
                _ = pen.paragraph(&paragraph, area, 4.0, crate::scene::Align::Start)
            });
            ink(texts(&page)[0])
        };
        assert!(set("Roll\nand count").x0 < 21.0 && set("ارمِ").x1 > 79.0, "{code}");
        assert_eq!(set("12").x1 > 79.0, code == "ar");
    }
}
