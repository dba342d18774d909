//! The page that `shorten` prints.

use crate::harness::{Desk, number};

#[test]
fn the_page_names_each_covered_square_and_the_minutes_before_and_after() {
    let desk = Desk::new();
    let found = desk.json("shorten chutes --minutes 12 --square-mm 3,8cm -o s.pdf");
    assert!(found["pages"] == 1 && found["square_mm"] == 38.0 && found["files"][0] == "s.pdf");
    let [page] = &desk.pdf_text("s.pdf")[..] else { panic!("one page") };
    let option = &found["options"][0];
    assert!(!option["cover"].as_array().unwrap().is_empty());
    for square in option["cover"].as_array().unwrap() {
        // On its sticker, on the map and on the card.
        assert!(page.matches(&square.to_string()).count() >= 3, "{square}: {page}");
    }
    let [before, after] = [&found["before"], &option["minutes"]].map(|minutes| minutes["p90"].as_f64().unwrap());
    let (before, after) = (before.round(), after.ceil());
    assert!(page.contains(&format!("Before{before}minNow{after}min")) && page.contains("38mm"), "{page}");
    assert!(!page.contains("flag") && !page.contains("computer"));
}

#[test]
fn a_nearer_finish_gets_a_flag_and_any_option_can_be_chosen() {
    let desk = Desk::new();
    let options = desk.json("shorten chutes --minutes 12")["options"].as_array().unwrap().clone();
    let (number, finish) = (options.len(), &options[options.len() - 1]["finish_at"]);
    desk.ok(&format!("shorten chutes --minutes 12 --option {number} -o s.pdf"));
    assert!(desk.pdf_text("s.pdf")[0].contains(&format!("Racetotheflagon{finish}!")));
    desk.ok(&format!("shorten chutes --minutes 12 --option {number} -o s.yaml"));
    assert_eq!(&desk.json("analyze s.yaml")["board"]["squares"], finish);
    desk.refuses("shorten chutes --minutes 12 --option 9 -o t.pdf", 1, "There is no option 9");
    desk.refuses("shorten chutes --minutes 12 --square-mm 3.5 -o t.pdf", 2, "from 8 to 150 mm");
    desk.refuses("shorten chutes --minutes 12 --square-mm 35 -o t.txt", 2, ".pdf");
}

#[test]
fn it_follows_the_language_and_the_print_flags() {
    let desk = Desk::new();
    desk.write("b.yaml", "{squares: 30, snakes: {28: 2}, language: es, count_by: 5, rules: {finish: any}}");
    desk.ok("shorten b.yaml --minutes 3.6 --kit -o s.pdf");
    let pages = desk.pdf_text("s.pdf");
    assert!(pages.len() > 1 && pages[0].contains("Enlacasilla140nopasanada"), "{}", pages[0]);
    desk.ok("shorten b.yaml --minutes 3.6 --paper a3 --orientation landscape --language de -o s.svg");
    assert!(desk.text("s.svg").contains("width=\"420mm\""));
    let poster = desk.json("render b.yaml --poster 2x2 -o b.pdf");
    assert_eq!(desk.json("shorten b.yaml --minutes 3.6 --poster 2x2 -o s.png")["square_mm"], poster["square_mm"]);
    desk.ok("shorten b.yaml --minutes 60 -o s.pdf");
    assert!(desk.pdf_text("s.pdf")[0].contains("nohayquecambiarnada"));
}

#[test]
fn no_stickers_are_claimed_where_there_are_none() {
    let desk = Desk::new();
    let mut outcomes = std::collections::BTreeSet::new();
    for seed in 1..=6 {
        let made = desk.json(&format!("design --age 4 --seed {seed} -o b.svg --force"));
        let minutes = number(&made["minutes"]["p90"]) * if seed % 2 == 0 { 2.0 } else { 0.8 };
        let said = desk.ok(&format!("shorten b.yaml --minutes {minutes} -o s.pdf --force"));
        let has_stickers = desk.pdf_text("s.pdf").concat().contains("ticker");
        assert_eq!(said.contains("Wrote the stickers"), has_stickers, "{said}");
        assert_eq!(said.contains("No stickers are needed"), !has_stickers, "{said}");
        assert!(seed % 2 == 1 || !has_stickers, "{said}");
        outcomes.insert(has_stickers);
    }
    assert_eq!(outcomes.len(), 2);
}

#[test]
fn the_card_has_the_head_start_that_its_times_depend_on() {
    let desk = Desk::new();
    desk.ok("shorten chutes --player Mia:2 --player Leo:6 --head-start 59 -o s.pdf");
    assert!(desk.pdf_text("s.pdf").concat().contains("Miahasaheadstart,andbeginsonsquare59"));
}
