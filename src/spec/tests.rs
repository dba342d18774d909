use serde_json::{Value, json};

mod as_typed;
mod at_random;
mod rewritten;
mod with_the_schema;

use super::keys::{ALIASES, Section};
use super::*;
use crate::model::{
    Action, Board, Code, Diagnostic, Die, Finish, Grid, Group, Illustration, Jump, Keyword, Label, Rules, Theme,
};

fn board(file: impl AsRef<[u8]>) -> Board {
    let Reading { board, diagnostics, .. } = read(file.as_ref());
    assert!(diagnostics.is_empty(), "{}\n{diagnostics:#?}", String::from_utf8_lossy(file.as_ref()));
    board.unwrap()
}

fn codes(file: impl AsRef<[u8]>) -> Vec<Code> {
    read(file.as_ref()).diagnostics.iter().map(|diagnostic| diagnostic.code).collect()
}

const CLEAN: &str = "name: Café 1\nsquares: 40\nladders:\n  4: 14\n  9: 31\nsnakes:\n  27: 8\nmiss_a_turn: [12]\n\
                     labels:\n  7: red, ripe\nrules:\n  dice_count: 2\n  finish: any\n";

#[test]
fn the_clean_file_reads_as_written() {
    let read = board(CLEAN);
    assert_eq!((read.name.as_deref(), read.grid), (Some("Café 1"), Grid { squares: 40, columns: 8 }));
    assert_eq!(read.jumps, [Jump::between(4, 14), Jump::between(9, 31), Jump::between(27, 8)]);
    assert_eq!(read.labels[&7], Label::text("red, ripe"));
    assert_eq!(read.rules, Rules { dice_count: 2, finish: Finish::Any, ..Rules::default() });
}

#[test]
fn every_spelling_of_jumps_gives_the_same_board() {
    let spellings = [
        "{4: 14, 9: 31}",
        "{4:14, 9:31}",
        "{'4': \"14\", 09: 031}",
        "{“4”: “14”, ‘9’: ‘31’}",
        "[[4, 14], [9, 31]]",
        "[4: 14, 9: 31]",
        "\n  - 4: 14\n  - 9: 31",
        "\n- {from: 4, to: 14}\n- {End: 31, Start: 9}",
        "\n  - bottom: 4\n    top: 14\n  - bottom: 9\n    top: 31",
        "\n  - 4 -> 14\n  - 9:31",
        "\n  4 -> 14\n  9 -> 31",
        "\n  • 4 → 14\n  • 9 → 31",
        "|\n  4: 14\n  9: 31",
        "4→14, 9→31",
        "[(4, 14), (9, 31)]",
        "(4,14) (9,31)",
        "\n  4 14\n  9\t31",
        "\n  4,14\n  9,31",
        "\n  - 4 14\n  - (9, 31)",
        "\n  4: 14 // mine\n  9 31",
        "{<<: {4: 15, 9: 31}, 4: 14}",
        "4 to 14 and 9 to 31.",
        "4-14; 9–31",
        "\n\t4:\t14\n\t9: 31",
        "\n\t4: 14\n  9: 31",
        "\n  4:14\n  9: 31",
        "\n  4: 14\n  9 to 31 # a comment",
        "\n  4-14\n  9 : 31",
        "\n   4: 14\n\n # mine\n\t9: 31",
        "\n\u{a0}\u{a0}4:\u{a0}14\n\u{a0} 9: 31 # a comment",
    ];
    for spelling in spellings {
        assert_eq!(board(CLEAN.replace("\n  4: 14\n  9: 31", &format!(" {spelling}"))), board(CLEAN), "{spelling}");
    }
}

#[test]
fn every_spelling_of_the_rest_gives_the_same_board() {
    let changes = [
        ("name:", "Title:"),
        ("name: Café 1", "---\n# mine\n\nname: “Café 1”"),
        ("squares: 40", "SQUARES: \"040\"\ncolumns:\ntheme:"),
        ("squares: 40", "squares:40"),
        ("squares: 40", "squares: 40 // small"),
        ("squares: 40", "ｓｑｕａｒｅｓ：４０"),
        ("name:", "```yaml\n// mine\nname:"),
        ("finish: any\n", "finish: any.\n```\n"),
        ("snakes:\n  27: 8", "snakes: [{head: 27, tail: 8}]"),
        ("snakes:\n  27: 8", "snakes: [{top: 27, bottom: 8}]"),
        ("ladders:\n  4: 14\n  9: 31\nsnakes:\n", "jumps:\n  9: 31\n  4: 14\n"),
        ("miss_a_turn: [12]", "Miss a turn: 12"),
        ("labels:\n  7: red, ripe", "labels: {7: “red, ripe”, 8: }"),
        ("7: red", "7:red"),
        ("dice_count", "Dice-Count"),
        ("finish: any\n", "finish: ANY\n  die: 1, 2, 3, 4, 5, 6\n  roll again: No\n---\n"),
    ];
    for (old, new) in changes {
        assert!(CLEAN.contains(old));
        assert_eq!(board(CLEAN.replace(old, new)), board(CLEAN), "{new}");
    }
    for key in ["chutes", "Slides"] {
        assert_eq!(board(CLEAN.replace("snakes", key)), Board { theme: Theme::Slides.into(), ..board(CLEAN) });
    }
}

#[test]
fn every_way_of_saving_gives_the_same_board() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    let files = [
        marked.clone().into_bytes(),
        CLEAN.replace('\n', "\r").into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
        serde_json::to_string_pretty(&to_json(&board(CLEAN))).unwrap().replace("  ", "\t").into_bytes(),
    ];
    files.into_iter().for_each(|file| assert_eq!(board(file), board(CLEAN)));

    let western = read(&encoding_rs::WINDOWS_1252.encode(CLEAN).0);
    assert_eq!(western.board, Some(board(CLEAN)));
    assert_eq!(
        western.diagnostics.iter().map(|warning| (warning.code, warning.is_error())).collect::<Vec<_>>(),
        [(Code::Encoding, false)]
    );
}

#[test]
fn text_is_kept_as_it_was_typed() {
    let typed = [
        ("007", "007"),
        ("1.50", "1.50"),
        ("No", "No"),
        ("True", "True"),
        ("Fun #1", "Fun #1"),
        ("Fun #1 # mine", "Fun #1"),
        ("Fun # 1", "Fun"),
        ("Mia’s “best” board", "Mia’s “best” board"),
        ("“Up” and “down”", "“Up” and “down”"),
        ("“a: b”", "a: b"),
        (r#""\ud83d\udc38""#, "🐸"),
        ("'it''s\u{a0}“so”'", "it's\u{a0}“so”"),
    ];
    for (typed, meant) in typed {
        assert_eq!(board(format!("squares: 9\nname: {typed}")).name.as_deref(), Some(meant));
    }
}

#[test]
fn a_die_is_its_highest_face_or_all_of_them() {
    for (typed, faces) in
        [("3", vec![1, 2, 3]), ("d2", vec![1, 2]), ("[3]", vec![3]), ("0..2", vec![0, 1, 2]), ("1,1,2", vec![1, 1, 2])]
    {
        assert_eq!(board(format!("squares: 9\nrules:\n  die: {typed}")).rules.die, Die { faces });
    }
}

#[test]
fn input_past_a_limit_is_too_large() {
    let aliases: String =
        (1..30).map(|level| format!("a{level}: &a{level} [*a{0}, *a{0}, *a{0}]\n", level - 1)).collect();
    let files = [
        "#".repeat((1 << 20) + 1),
        "a".repeat((41 << 20) + 1),
        "[".repeat(1 << 19),
        // The quote is only the second line of some plain text.
        format!("a: [b\n \"c, {}", "[".repeat(1 << 19)),
        format!("a: [b\n \"c, {}", "[']',".repeat(1 << 17)),
        format!("squares: 1000\nmiss_a_turn: [{}]", "1-999,".repeat(25_000)),
        "- ".repeat(1 << 18),
        format!("ladders: [{}]", "1,".repeat(400_000)),
        format!("a0: &a0 [x, x]\n{aliases}"),
        "squares: 1001".into(),
        "squares: 99999999999999999999999999999999999999999999".into(),
        "squares: 9\nrules: {die: 101}".into(),
        "squares: 9\nrules: {dice_count: 5}".into(),
        "squares: 9\ngroup: {players: 41}".into(),
        format!("squares: 9\nname: {}", "é".repeat(201)),
        format!("squares: 9\nlabels: {{1: {}}}", "é".repeat(201)),
        format!("squares: 9\ninstructions: {}", "é".repeat(2001)),
    ];
    files
        .iter()
        .for_each(|file| assert_eq!(codes(file), [Code::TooLarge], "{}", &file[..file.floor_char_boundary(40)]));
}

#[test]
fn the_fullest_board_within_the_limits_is_read() {
    let jumps: String = (1..1000).map(|from| format!("  - {{from: {from}, to: 1000}}\n")).collect();
    let labels: String =
        (1..=1000).map(|square| format!("  {square}: {}\n", "a, [b]: ".repeat(24).replace(": ", "; "))).collect();
    let full = board(format!("squares: 1,000\nladders:\n{jumps}labels:\n{labels}"));
    assert_eq!((full.jumps.len(), full.labels.len()), (999, 1000));

    let jumps: Vec<Value> = (1..1000).map(|from| json!({"from": from, "to": 1000})).collect();
    let labels: serde_json::Map<_, _> =
        (1..=1000).map(|square| (square.to_string(), json!({"image": "a.png"}))).collect();
    let full = board(json!({"squares": 1000, "ladders": jumps, "labels": labels}).to_string());
    assert_eq!((full.jumps.len(), full.labels.len()), (999, 1000));
}

#[test]
fn a_label_may_go_on_over_a_line_that_looks_like_another() {
    assert_eq!(board("squares: 20\nlabels:\n  7: tea at\n    4:30").labels[&7], Label::text("tea at 4:30"));
}

#[test]
fn only_a_board_that_needs_format_2_is_written_so() {
    let format = |more: &str| to_json(&board(format!("format: 1\nsquares: 20\n{more}")))["format"].clone();
    assert_eq!(["", "miss_a_turn: [3]", "actions:", "pictures: {}"].map(format), [1; 4]);
    assert_eq!(
        ["actions: {3: +4}", "snakes: {3: start}", "snakes: 3→start", "pictures: {a: AA==}"].map(format),
        [2; 4]
    );
}

#[test]
fn pictures_may_pass_the_limit_on_size() {
    let lines = format!("    {}\n", "QUJD".repeat(19)).repeat(40_000);
    let read = board(format!("squares: 20\nladders: {{3: 9}}\npictures:\n  a.png: |\n{lines}"));
    assert_eq!(*read.pictures["a.png"], *b"ABC".repeat(19 * 40_000));
}

#[test]
fn an_age_counts_whole_years() {
    let ages = ["3", "3.5", "3,75", "1.5", "3.x", "3,000"].map(|typed| values::age(typed).ok());
    assert_eq!(ages, [Some(3), Some(3), Some(3), None, None, None]);
}

#[test]
fn a_square_far_off_the_board_is_saved_to_the_last_digit() {
    assert!(to_yaml(&board("squares: 30\nladders: {27: 4003012203950112766}")).contains("27: 4003012203950112766\n"));
}

#[test]
fn a_label_may_have_a_caption_and_an_answer() {
    let read = board("squares: 9\nlabels:\n  2: {Text: frog, emoji: 🐸}\n  3:\n    text: 3 + 4\n    answer: 07");
    assert_eq!(read.labels[&2], Label::captioned("🐸 frog"));
    assert_eq!(read.labels[&3], Label { answer: Some("07".into()), ..Label::text("3 + 4") });
    let format = |settings: &str| to_json(&board(format!("squares: 9\n{settings}")))["format"].clone();
    for old in ["labels: {2: {text: a}, 3: {image: a.png}}", "group: {seconds_per_task: 0}"] {
        assert_eq!(format(old), 1, "{old}");
    }
    for new in
        ["labels: {2: {text: a, image: a.png}}", "labels: {2: {text: a, answer: b}}", "group: {seconds_per_task: 5}"]
    {
        assert_eq!(format(new), 2, "{new}");
    }
    let wrong = [
        ("{answer: 7}", "neither text nor a picture"),
        ("{image: a.png, emoji: 🐸}", "both an image and an emoji"),
        ("{text: a, anser: b}", "`anser`"),
        ("{text: Well, what now}", "`what now`"),
    ];
    for (label, why) in wrong {
        let faults = super::read(format!("squares: 9\nlabels:\n  2: {label}").as_bytes()).diagnostics;
        assert!(faults[0].message.to_string().contains(why), "{label}: {faults:?}");
    }
}

#[test]
fn only_a_board_that_needs_format_3_is_written_so() {
    let format = |more: &str| to_json(&board(format!("squares: 20\n{more}")))["format"].clone();
    let usual = ["note:", "group: {repeats: 1, seats: []}", "rules: {move: count, together: no, rival_faces: 1}"];
    assert_eq!(usual.map(format), [1; 3]);
    assert_eq!(["theme: slides", "theme: space"].map(format), [1, 2]);
    let new = ["note: Roar!", "group: {repeats: 2}", "group: {seats: [Mia]}", "rules: {move: match}"];
    assert_eq!(new.map(format), [3; 4]);
}

#[test]
fn a_missed_turn_is_an_action_that_is_saved_as_it_was_written() {
    let [old, new] = ["miss_a_turn: [3]", "actions: {3: miss 1}"].map(|more| board(format!("squares: 20\n{more}")));
    assert_eq!((&old.actions, &new.actions), (&[(3, Action::Miss(1))].into(), &old.actions));
    assert_eq!((&to_json(&old)["miss_a_turn"], &to_json(&old)["actions"]), (&json!([3]), &Value::Null));
    assert_eq!((&to_json(&new)["miss_a_turn"], &to_json(&new)["actions"]), (&Value::Null, &json!({"3": "miss 1"})));
}

#[test]
fn seats_are_read_as_people_write_them() {
    let group = |more: &str| board(format!("squares: 20\ngroup:\n  seats: {more}")).group;
    let meant = group("[{name: Mia, age: 2}, {name: Leo, age: 6}, {name: Dad}]");
    for typed in ["Mia:2, Leo:6, Dad", "['Mia: 2', Leo: 6, Dad]", "{Mia: 2, Leo: 6, Dad: }"] {
        assert_eq!(group(typed), meant, "{typed}");
    }
    let settled = meant.settled();
    assert_eq!((settled.age, settled.players, settled.seconds_per_roll), (Some(2), 3, 12.0));
    assert_eq!(codes("squares: 20\ngroup: {players: 3, seats: [Mia, Leo]}"), [Code::BadValue]);
    assert_eq!(codes("squares: 20\ngroup: {seats: [{name: Mia, agee: 3}]}"), [Code::UnknownKey]);
}

#[test]
fn what_is_asked_of_a_group_takes_the_place_of_the_files_own() {
    let saved = board("squares: 20\ngroup: {seats: [{name: Mia, age: 2, picture: m.png}, {name: Leo, age: 6}]}").group;
    let asked = Group { age: Some(4), players: Some(3), head_start: Some(5), ..Group::default() }.or(&saved).settled();
    assert_eq!((asked.age, asked.seconds_per_roll, &asked.head_starts.0[..3]), (Some(4), 12.0, &[5, 0, 0][..]));
    let seats = ["Dad", "Mia"].map(|name| values::seat(name).unwrap()).into();
    assert_eq!(Group { seats, ..Group::default() }.or(&saved).seats[1], saved.seats[0]);
}
