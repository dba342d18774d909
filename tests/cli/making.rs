use serde_json::json;

use crate::harness::{Desk, number};

#[test]
fn the_main_job_gives_a_pdf_a_board_and_a_sentence_and_is_harmless_to_repeat() {
    let (desk, job) = (Desk::new(), "design --age 3 --players 3 --minutes 10");
    assert!(desk.ok(job).starts_with("Suits age 3 with 3 players: a typical game takes about"));
    let pdf = desk.bytes("board-age-3.pdf");
    desk.ok(&format!("{job} --threads 1"));
    assert_eq!(desk.files(), ["board-age-3.pdf", "board-age-3.yaml"]);

    let figures = desk.json("analyze board-age-3.yaml");
    assert!(number(&figures["minutes"]["p90"]) <= 10.0 && figures["players"] == 3);
    let page = desk.pdf_text("board-age-3.pdf").concat();
    // Each square has its number once. Any other number by itself, or after "to", is a jump's cue.
    desk.ok("render board-age-3.yaml -o page.svg");
    let svg = desk.text("page.svg");
    let texts = svg.split("</text>").filter_map(|before| before.rsplit('>').next());
    let mut cues: Vec<String> = texts.map(|text| text.trim().trim_start_matches("to ").to_owned()).collect();
    for square in 1..=figures["board"]["squares"].as_u64().unwrap() {
        cues.remove(cues.iter().position(|text| *text == square.to_string()).unwrap());
    }
    for kind in ["ladders", "snakes"] {
        let jumps = figures["board"][kind].as_object().unwrap();
        assert!(!jumps.is_empty() && jumps.values().all(|to| cues.contains(&to.to_string())));
    }
    let numbers: String =
        (1..=figures["board"]["squares"].as_u64().unwrap()).map(|square| square.to_string()).collect();
    assert!(page.contains(&numbers) && page.contains("count4as1,5as2and6as3"), "{page}");
    desk.ok("render board-age-3.yaml -o again.pdf");
    assert!(desk.bytes("again.pdf") == pdf);

    desk.write("board-age-3.yaml", "my own edits").ok(job);
    assert_eq!(desk.text("board-age-3.yaml"), "my own edits");
    assert!(desk.bytes("board-age-3-2.pdf") == pdf);
}

#[test]
fn a_class_set_has_different_boards_with_every_word() {
    let desk = Desk::new();
    desk.write("words.txt", "\u{feff}cat\r\n\r\nship\r\n🐸\r\nNo\r\n");
    let set = desk.json("design --age 4 --labels words.txt --count 5 --finish bounce -o class.pdf");
    let pages = desk.pdf_text("class.pdf");
    assert!(
        pages.len() == 5 && pages.iter().all(|page| ["cat", "ship", "🐸", "No"].iter().all(|word| page.contains(word)))
    );
    desk.ok("render class-1.yaml class-2.yaml class-3.yaml class-4.yaml class-5.yaml -o again.pdf");
    assert!(desk.bytes("again.pdf") == desk.bytes("class.pdf"));
    let boards: Vec<_> = (1..=5).map(|index| desk.json(&format!("analyze class-{index}.yaml"))).collect();
    for (index, board) in boards.iter().enumerate() {
        assert_eq!((&board["board"], &board["verdict"]["suits"]), (&set["boards"][index]["board"], &json!(true)));
        assert!(
            board["board"]["rules"]["finish"] == "bounce"
                && boards[..index].iter().all(|other| other["jumps"] != board["jumps"])
        );
    }
}

#[test]
fn a_board_that_has_outgrown_its_group_is_printed_with_a_warning() {
    let desk = Desk::new();
    let warnings = |minutes: usize| {
        desk.write("my.yaml", format!("squares: 30\nsnakes: {{29: 1, 28: 2}}\ngroup: {{minutes: {minutes}}}"));
        desk.json("render my.yaml")["diagnostics"].take()
    };
    assert_eq!((&warnings(3)[0]["code"], warnings(60)), (&json!("long-game"), json!([])));
}

#[test]
fn a_word_that_is_too_long_gets_one_card() {
    let desk = Desk::new();
    desk.write("words.txt", format!("cat\n{}", "w".repeat(39)));
    let ran = desk.run("design --age 3 --labels words.txt -o w.pdf");
    assert_eq!((ran.status, ran.err.matches("[question-cards]").count()), (0, 1), "{}", ran.err);
    assert_eq!(desk.pdf_text("w.pdf")[1].replace(['-', '‐'], "").matches(&"w".repeat(39)).count(), 1);
}

#[test]
fn a_nearer_finish_says_what_becomes_of_the_jumps_there() {
    let told = Desk::new().ok("shorten chutes --age 3");
    assert!(
        told.contains("Race to 62 (cover what is on it), where the first to reach or pass it, even by ladder, wins")
    );
}

#[test]
fn a_list_that_takes_a_second_board_says_so() {
    let desk = Desk::new();
    let warns = |count: usize| {
        desk.write("words.txt", (0..count).map(|index| format!("w{index}\n")).collect::<String>());
        let ran = desk.run("design --minutes 6 --squares 12 --ladders 1 --snakes 1 --labels words.txt");
        assert_eq!(ran.status, 0, "{}", ran.err);
        ran.err.contains(&format!("The list has {count} items, too many for one board, so it is mixed over 2."))
    };
    assert_eq!([9, 10].map(warns), [false, true]);
}

#[test]
fn optimize_changes_only_the_jumps() {
    let desk = Desk::new();
    let before = desk.json("analyze phonics");
    let ran = desk.run("optimize phonics --goal mean --keep 12 --effort 0.1");
    assert!(ran.err.contains("before") && ran.err.contains("after"));
    let mut after = desk.write("new.yaml", ran.out).json("analyze new.yaml");
    assert!(number(&after["solo_turns"]["mean"]) < number(&before["solo_turns"]["mean"]));
    assert_eq!(after["board"]["ladders"]["12"], 24);
    for kind in ["ladders", "snakes"] {
        after["board"][kind] = before["board"][kind].clone();
    }
    assert_eq!(after["board"], before["board"]);
}

#[test]
fn shorten_tells_which_slides_to_cover_and_saves_the_board() {
    let (desk, group) = (Desk::new(), "--minutes 15 --seconds-per-roll 15");
    let told = desk.ok(&format!("shorten chutes {group} -o short.yaml"));
    assert!(
        told.contains(
            "Cover the slides on 49 and 87, and let any roll win: the long games drop from 22 minutes to 15."
        ),
        "{told}"
    );
    let first = &desk.json(&format!("shorten chutes {group}"))["options"][0];
    assert_eq!(first["minutes"], desk.json(&format!("analyze short.yaml {group}"))["minutes"]);
}

#[test]
fn a_wish_that_cannot_be_met_writes_nothing_and_says_what_would_work() {
    let desk = Desk::new();
    desk.refuses("design", 2, "--age or --minutes");
    desk.refuses("design --minutes 1 --players 20", 1, "(--minutes ");
    desk.refuses("optimize age-2 --ladders 10 --snakes 10 -o x.yaml", 1, "There is room for");
    desk.refuses("optimize classic --climb 9..3", 2, "3..9");
    desk.refuses("optimize classic --keep 5 -o x.yaml", 1, "No jump starts on 5");
    desk.refuses("shorten chutes --minutes 0.1 --players 9 -o x.yaml", 1, "Allow more minutes");
}
