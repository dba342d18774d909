//! How a list is read and told, and lists for groups from one week to the next.

use serde_json::{Value, json};

use crate::harness::Desk;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("go.yaml", "name: Go\nsquares: 12\nladders: {3: 8}\nsnakes: {11: 5}\nrules: {die: 3, finish: any}");
    desk
}

fn codes(result: &Value) -> Vec<&str> {
    result["diagnostics"].as_array().unwrap().iter().map(|warning| warning["code"].as_str().unwrap()).collect()
}

#[test]
fn the_reading_is_told_in_one_line_and_flags_correct_it() {
    let desk = desk();
    desk.write("list.txt", "Week 3\nWord\tOpposite\tNotes\nbig\tsmall\teasy\nhot\tcold\n");
    let told = desk.ok("render go.yaml --labels list.txt");
    let line = "list.txt: 2 words and 2 answers, under `Word` and `Opposite`; column 3 is not used; row 1 is not used.";
    assert_eq!(told.lines().next(), Some(line));
    let made = desk.json("render go.yaml --labels list.txt --word-column opposite --answer-column none");
    let list = json!({"items": 2, "answers": 0, "pictures": 0, "headings": ["Word", "Opposite", "Notes"],
        "unused_columns": [1, 3], "skipped_rows": [1], "groups": []});
    assert_eq!((&made["list"], made.get("lists")), (&list, None));
    let page = &desk.pdf_text("go.pdf")[0];
    assert!(page.contains("small") && !page.contains("big"), "{page}");
}

#[test]
fn each_group_has_its_own_boards_and_keeps_them_next_week() {
    let desk = desk();
    desk.write("red.txt", "cat\ndog").write("blue.txt", "ship\nchip");
    let made = desk.json("design --age 4 --squares 12 --name Go --labels red.txt --labels blue.txt -o one.pdf");
    assert_eq!(made["lists"].as_array().unwrap().len(), 2);
    desk.write("two.csv", "Word,Group\nthin,Blue\nhen,Red\n").ok("render one.pdf --labels two.csv -o two.pdf");
    for (file, words) in [("one.pdf", ["cat", "ship"]), ("two.pdf", ["hen", "thin"])] {
        let pages = desk.pdf_text(file);
        let has = |page: usize, text: &str| pages[page].contains(text);
        assert!(pages.len() == 2 && has(0, "Go(Red)") && has(1, "Go(Blue)"), "{pages:?}");
        assert!(has(0, words[0]) && has(1, words[1]) && !has(0, words[1]) && !has(1, words[0]), "{pages:?}");
    }
    desk.write("red.csv", "Word,Group\npig,Red\n");
    assert_eq!(codes(&desk.json("render two.pdf --labels red.csv -o three.pdf")), ["unused-words"]);
    assert!(desk.pdf_text("three.pdf")[1].contains("thin"));
    desk.write("green.csv", "Word,Group\npig,red\nfrog,Green\n");
    assert_eq!(codes(&desk.json("render two.pdf --labels green.csv -o four.pdf")), ["two-readings"]);
    assert!(desk.pdf_text("four.pdf")[1].contains("Go(Green)"));
}

#[test]
fn a_warning_that_is_the_same_for_every_group_is_given_once() {
    let desk = desk();
    desk.write("w.csv", "Red,Blue,Green\ncat,ship,night\ndog,fish,light\n");
    assert_eq!(codes(&desk.json("render age-2 --labels w.csv -o w.pdf")), ["long-game"]);
}

#[test]
fn the_tally_sheet_follows_the_list_even_when_it_is_printed_again() {
    let desk = desk();
    desk.write("list.txt", "zebra\napple\nmango\nberry").ok("render go.yaml --labels list.txt -o one.pdf");
    desk.ok("render one.pdf --kit -o two.pdf");
    let tally = desk.pdf_text("two.pdf").pop().unwrap();
    assert!(["zebra", "apple", "mango", "berry"].map(|word| tally.find(word).unwrap()).is_sorted(), "{tally}");
}

#[test]
fn signed_numbers_get_one_warning() {
    let desk = desk();
    desk.write("list.txt", "-3\n-5\n+2");
    for command in ["render go.yaml go.yaml", "design --age 6 --squares 12 --count 2"] {
        let made = desk.json(&format!("{command} --labels list.txt -o signs.pdf --force"));
        assert_eq!(codes(&made).iter().filter(|code| **code == "label-not-played").count(), 1, "{made}");
    }
}

#[test]
fn clip_art_is_printed_and_two_groups_may_name_their_pictures_alike() {
    let desk = desk();
    ["red", "blue"].into_iter().for_each(|group| std::fs::create_dir(desk.path(group)).unwrap());
    let svg = |fill| {
        format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M0 0h9v9H0' fill='{fill}'/></svg>")
    };
    desk.write("red/ball.svg", svg("red")).write("blue/ball.svg", svg("blue"));
    let green = image::RgbImage::from_pixel(8, 8, image::Rgb([0, 255, 0]));
    green.save(desk.path("red/leaf.gif")).unwrap();
    green.save_with_format(desk.path("blue/IMG_2040.jfif"), image::ImageFormat::Jpeg).unwrap();
    let made = desk.json("render go.yaml --labels red --labels blue --colour -o go.png");
    assert_eq!([&made["lists"][0]["pictures"], &made["lists"][1]["pictures"]], [2, 2]);
    for (page, colour, other) in [("go.png", [255, 0, 0], [0, 0, 255]), ("go-2.png", [0, 0, 255], [255, 0, 0])] {
        let page = image::open(desk.path(page)).unwrap().into_rgb8();
        let has = |colour: [u8; 3]| page.pixels().any(|pixel| pixel.0 == colour);
        assert!(has(colour) && !has(other) && page.pixels().any(|pixel| pixel[1] > 250 && pixel[0] < 5));
    }
}

#[test]
fn pictures_are_found_in_the_language_of_the_board() {
    let desk = desk();
    desk.write("list.txt", "perro\nporque");
    let made = desk.json("render go.yaml --labels list.txt --find-pictures --language es");
    assert_eq!((&made["list"]["pictures"], codes(&made)), (&json!(1), vec!["no-pictures"]));
}
