//! What is printed, read back from the pages of seeded boards.

use std::sync::Arc;

use kurbo::Rect;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::draw::Paper;
use crate::model::{Action, Code, Keyword, Numbers, PathKind, Theme};
use crate::samples::{self, Random};
use crate::scene::{Item, Picture, Text};
use crate::words::{Catalogue, Words};

const SEEDS: std::ops::Range<u64> = 0..4;

/// A small board in any world and on any path, with these further lines of YAML.
fn any_board(seed: u64, more: &str) -> Board {
    let random: &mut Random = &mut samples::random(seed);
    let (squares, foot, head) = (random.random_range(14..25), random.random_range(2..5), random.random_range(11..14));
    let board =
        samples::written(&format!("squares: {squares}\nladders: {{{foot}: 10}}\nsnakes: {{{head}: 6}}\n{more}"));
    Board { theme: (*Theme::ALL.choose(random).unwrap()).into(), path: *PathKind::ALL.choose(random).unwrap(), ..board }
}

fn with_kit() -> Print {
    Print { kit: true, ..Print::on(Paper::A4) }
}

fn pages(boards: &[Board], print: &Print) -> Vec<Page> {
    let photo = Arc::new(Picture::grey(60, 40, (0..2400).map(|pixel| (pixel / 10) as u8).collect()));
    let assets = Assets { pictures: [("photo.png".into(), photo)].into(), ..Assets::default() };
    let sheets =
        boards.iter().map(|board| crate::api::sheets(&BoardFile::made(board.clone()), print, &assets).unwrap());
    bound(sheets.collect(), print, Format::Pdf).unwrap().0
}

fn items(page: &Page) -> Vec<&Item> {
    let mut all = Vec::new();
    page.items.iter().for_each(|item| item.visit(&mut |item| all.push(item)));
    all
}

fn texts(page: &Page) -> impl Iterator<Item = &Text> {
    items(page).into_iter().filter_map(|item| if let Item::Text(text) = item { Some(text) } else { None })
}

fn words(page: &Page) -> String {
    Vec::from_iter(texts(page).map(|text| text.line.text.trim())).join(" ")
}

fn all_words(pages: &[Page]) -> String {
    Vec::from_iter(pages.iter().map(words)).join("\n")
}

fn groups<'a>(pages: &'a [Page], name: &str) -> Vec<&'a [Item]> {
    let named = |item: &'a Item| match item {
        Item::Group(known, items) if *known == name => Some(&items[..]),
        _ => None,
    };
    pages.iter().flat_map(items).filter_map(named).collect()
}

fn headed<'a>(pages: &'a [Page], heading: &str) -> Vec<&'a Page> {
    pages.iter().filter(|page| words(page).starts_with(heading)).collect()
}

#[test]
fn a_team_is_never_told_of_a_winner_a_leader_or_overtaking_in_any_language() {
    let rivalry = [
        ("en", "winner|to win|has won|first to|leader|behind|pass|tokens can"),
        ("es", "ganador|has ganado|ganas|gana quien|delante|detrás|varias fichas"),
        ("fr", "gagnant|pour gagner|le premier à|en tête|derrière|dépasse le|plusieurs pions"),
        ("de", "gewonnen|gewinnt|sieg|zuerst|führt|hinten|mehrere figuren"),
        ("pt", "vencedor|ganhar|ganhou|primeiro|lidera|para trás nunca|vários peões"),
        ("hi", "वही जीते|जीतो|पहली जीत|आगे वाला|पीछे रह|कई गोटियाँ"),
        ("ar", "الفائز|تفوز|أول فائز|المتقدّم|التأخر|أكثر من قطعة"),
    ];
    assert_eq!(rivalry.len(), Catalogue::built_in().len());
    let teams =
        ["move: match, die: 3, finish: any, rival_steps: 6", "finish: any", "die: 5, rival_steps: 9, finish: bounce"];
    for (code, rivalry) in rivalry {
        let said = |board: Board| {
            let board = Board { language: Catalogue::in_locale(code).language(), ..board };
            let told = kit::said(&board).into_iter().chain([crate::words::title(&board), game_length(&board).unwrap()]);
            let told = Vec::from_iter(told).join(" ").to_lowercase();
            Vec::from_iter(rivalry.split('|').filter(|words| told.contains(words)))
        };
        assert!(said(any_board(0, "rules: {finish: any}")).len() >= 4, "a race says such things in {code}");
        for (seed, rules) in (0..9).zip(teams.iter().cycle()) {
            let group = ["{play_on: true}", "{seats: [Mia, Leo]}"][seed as usize % 2];
            let board = any_board(seed, &format!("group: {group}\nrules: {{together: true, {rules}}}"));
            assert_eq!(said(board), [""; 0], "{code}, seed {seed}");
        }
    }
}

#[test]
fn a_pdf_has_whatever_no_drawer_has() {
    let cases = [
        ("rules: {die: 3}", 1, 0, 0),
        ("rules: {die: 8}", 2, 1, 0),
        ("rules: {die: 3, finish: any, move: match}", 2, 1, 0),
        ("rules: {together: true}", 1, 0, 0),
        ("rules: {die: 3, finish: any, move: match, together: true, rival_steps: 6}", 2, 1, 2),
        ("group: {seats: [{name: Mia, picture: photo.png}, Leo]}", 2, 0, 2),
    ];
    for (seed, (more, sheets, spinners, tokens)) in (0..).zip(cases) {
        let pages = pages(&[any_board(seed, more)], &Print::on(Paper::A4));
        let found = (pages.len(), groups(&pages, "spinner").len(), groups(&pages, "token").len());
        assert_eq!(found, (sheets, spinners, tokens), "{more}");
    }
}

#[test]
fn players_are_named_in_the_rules_on_their_tokens_and_on_the_tally_sheet() {
    let more = "labels: {5: cat}\nnote: Roar twice!\ngroup: {repeats: 3, seats: [{name: Mia, head_start: 7}, R2D2]}";
    let board = any_board(1, more);
    let pages = pages(std::slice::from_ref(&board), &with_kit());
    for sentence in ["Mia goes first, then R2D2.", "Mia has a head start", "Say it 3 times.", "Roar twice!"] {
        assert!(words(&pages[0]).contains(sentence) && words(&pages[1]).contains(sentence), "{sentence}");
    }
    assert!(!all_words(&pages).contains("highest roll"));
    for heading in ["Stand-up tokens", "Tally sheet"] {
        assert!(words(headed(&pages, heading)[0]).contains("Mia R2D2"), "{heading}");
    }
    assert!(["Date", "Total"].iter().all(|word| words(headed(&pages, "Tally sheet")[0]).contains(word)));
    let hindi =
        Board { language: Catalogue::in_locale("hi").language(), digits: crate::model::Digits::Native, ..board };
    assert!(kit::said(&hindi).concat().contains("R2D2"));
}

#[test]
fn a_token_stands_within_a_square_unless_a_bigger_one_is_asked_for() {
    let foot = |token: &[Item]| {
        let Some(Item::Shape(outline)) = token.last() else { panic!("a token ends with its outline") };
        let corners = Vec::from_iter(outline.path.elements().iter().filter_map(|element| element.end_point()));
        let bottom = corners.iter().map(|corner| corner.y).fold(f64::MIN, f64::max);
        let edge = Vec::from_iter(corners.iter().filter(|corner| corner.y > bottom - 1e-6));
        Rect::from_points(*edge[0], *edge[1]).width()
    };
    for (seed, squares) in (0..).zip([12, 30, 64, 100]) {
        let board = samples::written(&format!("squares: {squares}\ngroup: {{seats: [Maximiliane, Leo]}}"));
        let print = Print { large_print: seed % 2 == 1, ..with_kit() };
        let sheets = crate::api::sheets(&BoardFile::made(board.clone()), &print, &Assets::default()).unwrap();
        let side = sheets.side;
        let (printed, token_mm) = bound(vec![sheets], &print, Format::Pdf).unwrap();
        let token_mm = token_mm.unwrap();
        assert!(token_mm <= side && token_mm > 42f64.min(0.85 * side) - 1e-9, "{token_mm} on {side}");
        assert!(groups(&printed, "token").iter().all(|token| (foot(token) - token_mm).abs() < 1e-6));
        assert!(all_words(&printed).contains("choking risk"));
        if !print.large_print {
            assert_eq!(all_words(&printed).contains("these big tokens"), token_mm >= 32.0);
        }
        let asked = [55.0, 100.0][seed % 2];
        let printed = pages(&[board], &Print { token_mm: Some(asked), ..print });
        assert!(groups(&printed, "token").iter().all(|token| (foot(token) - asked).abs() < 1e-6));
        for page in &printed[1..] {
            assert!(page.items.iter().all(|item| print.upright().printable.inset(1.0).contains_rect(item.bounds())));
        }
    }
}

#[test]
fn in_colour_each_token_has_its_own_and_nothing_is_to_be_coloured_in() {
    let fills = |items: &[Item]| {
        Vec::from_iter(items.iter().filter_map(|item| if let Item::Shape(shape) = item { shape.fill } else { None }))
    };
    for seed in SEEDS {
        let colour = seed % 2 == 0;
        let pages = pages(&[Board { colour, ..any_board(seed, "group: {players: 20}") }], &with_kit());
        assert_eq!(all_words(&pages).contains("Colour them in"), !colour);
        for name in ["spinner", "die"] {
            assert_eq!(fills(groups(&pages, name)[0]).iter().any(|fill| !fill.is_grey()), colour, "{name}");
        }
        if colour {
            let grounds = BTreeSet::from_iter(groups(&pages, "token").into_iter().map(|token| fills(token)[0].0));
            assert_eq!(grounds.len(), 24);
        }
    }
}

#[test]
fn without_numbers_the_rules_say_to_write_them_in() {
    for seed in SEEDS {
        let mut board = Board { numbers: Numbers::None, ..any_board(seed, "rules: {finish: any}") };
        board.actions.insert(5, Action::GoTo(9));
        let pages = pages(&[board], &with_kit());
        assert!(pages[..2].iter().all(|page| words(page).contains("Write in the missing numbers")), "seed {seed}");
    }
}

#[test]
fn playing_on_makes_nobody_the_winner() {
    for seed in SEEDS {
        let said = all_words(&pages(&[any_board(seed, "group: {play_on: true}\nrules: {finish: any}")], &with_kit()));
        assert!(
            said.contains("Play on until everyone is home.") && !said.contains("winner") && !said.contains("to win")
        );
    }
}

#[test]
fn the_rules_name_a_goal_and_it_is_no_task() {
    for seed in SEEDS {
        let mut board = any_board(seed, "");
        let (name, card) =
            [("Grandma’s house", "First to Grandma’s house"), ("", "First to the picture")][seed as usize % 2];
        board.labels.insert(board.last(), Label { text: name.into(), ..Label::of_image("photo.png") });
        let said = all_words(&pages(&[board], &with_kit()));
        assert!(said.contains(card) && !said.contains("the star ") && !said.contains("Tally sheet"), "{said}");
    }
}

#[test]
fn boards_with_different_dice_each_have_their_own_named_rules_and_pieces() {
    for seed in SEEDS {
        let boards = [("Ants", 3), ("Bees", 4)];
        let board = |(name, die)| any_board(seed, &format!("name: {name}\nrules: {{die: {die}}}"));
        let pages = pages(&boards.map(board), &Print { kit_each: seed % 2 == 0, ..with_kit() });
        for (name, die) in boards {
            let rules = headed(&pages, &format!("How to play {name} "));
            assert!(rules.len() == 1 && words(rules[0]).contains(&format!("shows 1 to {die}")));
            let spinner = headed(&pages, &format!("Spinner {name} "));
            let highest = texts(spinner[0]).filter_map(|text| text.line.text.parse::<usize>().ok()).max();
            assert_eq!(highest, Some(die));
        }
    }
}

#[test]
fn boards_with_the_same_words_share_their_answers() {
    let board = |seed, name: &str, [a, b]: [&str; 2]| {
        any_board(
            seed,
            &format!("name: {name}\nlabels: {{5: {{text: {a}, answer: {a}s}}, 7: {{text: {b}, answer: {b}s}}}}"),
        )
    };
    let boards =
        [board(0, "Red 1", ["cat", "dog"]), board(1, "Blue", ["hen", "pig"]), board(2, "Red 2", ["dog", "cat"])];
    let pages = pages(&boards, &Print { answers: true, ..Print::on(Paper::A4) });
    let answers = Vec::from_iter(headed(&pages, "Answers").into_iter().map(words));
    assert_eq!(answers.len(), 2);
    assert!(answers[0].starts_with("Answers Red 1 · Red 2") && answers[0].ends_with("cat cats dog dogs"));
    assert!(answers[1].starts_with("Answers Blue") && answers[1].ends_with("5 hen hens 7 pig pigs"));
}

#[test]
fn large_print_has_no_small_word_on_any_sheet_in_any_language() {
    let more = "note: Roar on every red circle!\nlabels: {5: {text: cat, answer: a small furry animal}, 7: 3 + 4 =}\n";
    let ways = [
        "group: {seats: [Maximiliane, Leo, Dad, Gran], repeats: 2}\nrules: {die: 4, dice_count: 2, roll_again: doubles, finish: any}",
        "group: {seats: [Mia, Leo]}\nrules: {die: 3, finish: any, move: match, together: true, rival_steps: 6}",
    ];
    for (seed, catalogue) in (0..).zip(Catalogue::built_in()) {
        let board =
            Board { language: catalogue.language(), ..any_board(seed, &format!("{more}{}", ways[seed as usize % 2])) };
        let print = Print { large_print: true, answers: true, ..with_kit() };
        let pages = pages(std::slice::from_ref(&board), &print);
        let first = pages.iter().position(|page| words(page).starts_with(&Words::of(&board).say("answers.heading")));
        for page in &pages[first.unwrap()..] {
            for text in texts(page) {
                assert!(text.size >= 18.0 * 25.4 / 72.0, "{} is {} mm", text.line.text, text.size);
                assert!(
                    page.size.to_rect().inset(-7.0).contains_rect(Item::Text(text.clone()).bounds()),
                    "{}",
                    text.line.text
                );
            }
        }
    }
}

#[test]
fn adders_has_tokens_but_nothing_to_throw() {
    let pages = pages(&[samples::built_in("adders")], &with_kit());
    assert!(
        groups(&pages, "spinner").is_empty() && groups(&pages, "die").is_empty() && !groups(&pages, "token").is_empty()
    );
    assert!(!all_words(&pages).contains("roll"));
}

#[test]
fn instructions_that_hide_an_unusual_rule_are_warned_of_and_a_note_is_not() {
    let warning = |more: &str| {
        let warnings = crate::check::warnings(&crate::check::check(&any_board(0, more)).unwrap());
        warnings
            .into_iter()
            .find(|warning| warning.code == Code::ReplacedRules)
            .map(|warning| warning.message.to_string())
    };
    assert!(warning("instructions: Have fun.\nrules: {die: 3, finish: any}").unwrap().ends_with("`die` and `finish`."));
    assert_eq!(warning("instructions: Have fun.\nrules: {die: [1, 2, 3, 4, 5, 6], chains: stop}"), None);
    assert_eq!(warning("note: Have fun.\nrules: {die: 3}"), None);
}
