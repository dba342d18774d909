//! From a teacher's list to the pages that she hands out.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::harness::{Desk, number};

fn codes(result: &Value) -> Vec<&str> {
    result["diagnostics"].as_array().unwrap().iter().map(|warning| warning["code"].as_str().unwrap()).collect()
}

/// As `pdf_text` gives it.
fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

fn headed<'a>(pages: &'a [String], heading: &str) -> Vec<&'a String> {
    pages.iter().filter(|page| page.starts_with(&squeezed(heading))).collect()
}

#[test]
fn a_list_with_commas_is_all_used_on_squares_that_can_be_read() {
    let desk = Desk::new();
    desk.write("words.txt", "am, at, be\ndo, go, he\nin, is, it\nme, my, because\n");
    let made = desk.json("design --age 6 --labels words.txt -o words.pdf");
    let labels = made["board"]["labels"].as_object().unwrap();
    assert_eq!(BTreeSet::from_iter(labels.values().map(Value::to_string)).len(), 12);
    assert_eq!((number(&made["board"]["group"]["seconds_per_task"]), codes(&made)), (5.0, vec![]));
    assert!(number(&desk.json("render words.yaml")["square_mm"]) > 22.0);
    assert!(desk.ok("analyze words.yaml").contains("of your 12."));
}

#[test]
fn questions_of_ten_words_get_big_squares_and_a_small_die_unless_one_is_chosen() {
    let desk = Desk::new();
    desk.write(
        "quiz.txt",
        "What is the name of the longest river in Africa?\nWell, what now?\nHow many legs has a crab?",
    );
    for (flags, die) in [("", 3.0), ("--die 6", 6.0)] {
        let made = desk.json(&format!("design --age 8 --labels quiz.txt {flags} -o quiz.pdf --force"));
        assert_eq!(
            (number(&made["board"]["rules"]["die"]), number(&made["board"]["group"]["seconds_per_task"])),
            (die, 15.0)
        );
        assert!(!codes(&made).iter().any(|code| ["small-labels", "question-cards"].contains(code)), "{made}");
        assert!(desk.pdf_text("quiz.pdf")[0].contains("Well,whatnow?"));
    }
}

#[test]
fn long_questions_are_on_cards_by_their_squares_and_their_answers_are_kept_apart() {
    let desk = Desk::new();
    let question = |n: usize| format!("Which of the animals in story {n} would you most like to meet?");
    let rows: String = (1..=12).map(|n| format!("{};Reply{n}.\n", question(n))).collect();
    desk.write("quiz.csv", format!("Question;Answer\n{rows}"));
    let made = desk.json("render classic --labels quiz.csv --answers -o quiz.pdf");
    assert_eq!(codes(&made), ["question-cards"]);
    let pages = desk.pdf_text("quiz.pdf");
    let [cards, answers] =
        ["Question cards", "Answers"].map(|heading| String::from_iter(headed(&pages, heading).into_iter().cloned()));
    for n in 1..=12 {
        assert_eq!(cards.matches(&squeezed(&question(n))).count(), 1);
        assert!(answers.contains(&squeezed(&format!("{}Reply{n}.", question(n)))));
    }
    assert!(!pages[0].contains("story") && !pages[0].contains("Reply") && !cards.contains("Reply"));
}

#[test]
fn a_class_set_has_answers_a_spinner_tokens_and_a_tally_sheet_for_each_table() {
    let desk = Desk::new();
    let made = desk.json("design --age 6 --squares 20 --sums times --count 2 --answers --kit-each -o set.pdf");
    let pages = desk.pdf_text("set.pdf");
    let count = |pages: &[String]| {
        ["Answers", "How to play", "Spinner", "Stand-up tokens", "Tally sheet"]
            .map(|heading| headed(pages, heading).len())
    };
    assert_eq!(count(&pages), [2, 1, 2, 2, 2]);
    for (board, page) in made["boards"].as_array().unwrap().iter().zip(headed(&pages, "Answers")) {
        for (square, label) in board["board"]["labels"].as_object().unwrap() {
            let sum = label["text"].as_str().unwrap();
            let product: usize = sum.split(" × ").map(|factor| factor.parse::<usize>().unwrap()).product();
            assert!(page.contains(&squeezed(&format!("{square}{sum}{product}"))), "{square}: {page}");
        }
    }
    desk.ok("render set-1.yaml set-1.yaml --kit -o twice.pdf");
    assert_eq!(count(&desk.pdf_text("twice.pdf")), [0, 1, 1, 1, 1]);
    let plain = desk.json("render counting --kit --answers -o plain.pdf");
    assert_eq!((count(&desk.pdf_text("plain.pdf")), codes(&plain)), ([0, 1, 1, 1, 0], vec!["no-answers"]));
}

#[test]
fn a_folder_of_photos_is_captioned_and_is_in_colour_only_when_asked() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("zoo")).unwrap();
    image::RgbImage::from_pixel(40, 30, image::Rgb([255, 0, 0])).save(desk.path("zoo/red_fox.png")).unwrap();
    desk.ok("design --age 4 --squares 12 --labels zoo -o zoo.pdf");
    assert!(desk.pdf_text("zoo.pdf")[0].contains("redfox"));
    std::fs::remove_dir_all(desk.path("zoo")).unwrap();
    for (flag, is_red) in [("", false), ("--colour", true)] {
        desk.ok(&format!("render zoo.yaml {flag} -o zoo.png"));
        let page = image::open(desk.path("zoo.png")).unwrap().into_rgb8();
        assert_eq!(page.pixels().any(|pixel| pixel.0 == [255, 0, 0]), is_red);
    }
}

#[test]
fn the_number_race_is_one_line_whose_numbers_are_said_aloud() {
    let desk = Desk::new();
    let figures = desk.json("analyze number-race");
    let board = &figures["board"];
    assert_eq!(
        [number(&board["squares"]), number(&board["columns"]), number(&board["rules"]["die"])],
        [10.0, 10.0, 2.0]
    );
    assert_eq!(figures["jumps"], Value::Array(Vec::new()));
    desk.ok("render number-race --kit -o race.pdf");
    let pages = desk.pdf_text("race.pdf");
    for page in &pages[..2] {
        assert!(page.contains("“four,five”,not“one,two”") && !page.contains("ladder"), "{page}");
    }
}

#[test]
fn next_weeks_tasks_bring_their_own_time_and_title() {
    let desk = Desk::new();
    desk.write("w.txt", "Red group: cat, dog\nBlue group: ship, fish");
    let seconds = |file: &str| desk.json(&format!("analyze {file}"))["minutes"]["seconds_per_task"].clone();
    desk.ok("design --age 5 --labels w.txt --name \"Week 1\" -o one.pdf");
    desk.ok("render one.pdf --sums add --name \"Week 2\" -o two.pdf");
    let text = desk.pdf_text("two.pdf").concat();
    assert!(text.contains("Week2(Redgroup)") && text.contains("Week2(Bluegroup)") && !text.contains("Week1"), "{text}");
    desk.ok("design --age 5 --labels w.txt --seconds-per-task 9 -o slow.pdf");
    desk.ok("render slow.pdf --sums add -o slow-sums.pdf");
    assert_eq!(["one.pdf", "two.pdf", "slow-sums.pdf"].map(seconds), [5.0, 15.0, 9.0]);
}

#[test]
fn letters_that_no_word_has_are_reported_and_change_nothing() {
    let desk = Desk::new();
    desk.write("b.yaml", "{squares: 12, labels: {3: cake, 7: snake}}");
    assert!(desk.run("render b.yaml --highlight a-e -o lost.svg").err.contains("No word on this board has"));
    assert_eq!(desk.run("render b.yaml --highlight sn -o found.svg").err, "");
    desk.ok("render b.yaml -o plain.svg");
    assert!(desk.text("lost.svg") == desk.text("plain.svg") && desk.text("found.svg") != desk.text("plain.svg"));
}
