//! What people type is kept, whether or not some other line needs mending.

use super::*;

/// The board, which must be the same beside a line that YAML refuses.
fn also_mended(more: &str) -> Board {
    let valid = board(format!("squares: 30\n{more}\n"));
    assert_eq!(board(format!("// mine\nsquares:30\n{more}\n")), valid, "{more}");
    valid
}

#[test]
fn long_text_is_kept() {
    for line in ["\u{a0}two", "\u{3000}二", "start:then go", "// two", "“two”", "```", "4:30"] {
        let instructions = |value: String| also_mended(&format!("instructions: {value}")).instructions.unwrap();
        assert_eq!(instructions(format!("|\n  {line}\n  one\n  {line}")), format!("{line}\none\n{line}\n"));
        assert_eq!(instructions(format!("one\n  {line}")), format!("one {line}"));
        let label = also_mended(&format!("labels:\n  7: one\n    {line}")).labels[&7].clone();
        assert_eq!(label, Label::text(format!("one {line}")));
    }
}

#[test]
fn titles_and_labels_are_kept() {
    let same = ["#1 Dad", "#️⃣", "press #️⃣", "#fun", "ice\u{a0}cream", "sun\u{200b}flower", "either // or"];
    let others = [("#1 Dad # mine", "#1 Dad"), ("“Fun # 1”", "Fun # 1"), ("\"“x”\"", "“x”")];
    for (typed, meant) in same.map(|text| (text, text)).into_iter().chain(others) {
        let read = also_mended(&format!("name: {typed}\nlabels:\n  7: {typed}"));
        assert_eq!((read.name.as_deref(), &read.labels[&7]), (Some(meant), &Label::text(meant)));
    }
    assert_eq!(also_mended("name: # a note\nlabels:\n  7: # another\n  8: null"), board("squares: 30"));
}

#[test]
fn odd_spaces_round_a_value_are_only_spaces() {
    for typed in ["_Fun_", "Fun_# mine", "_“Fun”", "_'Fun'", "_|-\n  Fun", "|-_# mine\n  Fun"] {
        assert_eq!(also_mended(&format!("name: {}", typed.replace('_', "\u{a0}"))).name.unwrap(), "Fun", "{typed}");
    }
}

#[test]
fn a_comment_is_no_part_of_a_path() {
    for (typed, meant) in [("frog.png #3", "frog.png"), ("frog #3.png", "frog #3.png")] {
        assert_eq!(also_mended(&format!("labels:\n  7:\n    image: {typed}")).labels[&7], Label::of_image(meant));
    }
}

#[test]
fn numbers_are_not_guessed_at() {
    for more in ["rules: {die: [1, -1, 2, -2, 3]}", "rules: {enter_on: 1 -3}", "miss_a_turn: 3, -5"] {
        assert!(
            read(format!("squares: 30\n{more}").as_bytes()).diagnostics[0].message.to_string().contains("negative"),
            "{more}"
        );
    }
    assert_eq!(["1-3", "1 - 3"].map(|typed| values::wholes(typed).unwrap()), [[1, 2, 3]; 2]);
    for jumps in ["3 5 9 12", "3, 5, 9, 12", "\n  3\n  5", "[(3, 5, 9)]"] {
        assert_eq!(codes(format!("squares: 30\nladders: {jumps}")), [Code::BadValue], "{jumps}");
    }
}

#[test]
fn a_table_of_pairs_is_named() {
    for table in ["3,22\n27,8", "\"from\";\"to\"\n\"3\";\"22\"\n"] {
        assert!(read(table.as_bytes()).diagnostics[0].message.to_string().contains("table of pairs"));
    }
    assert_eq!(board("squares: 100\njumps:\n  3,22\n  27,8").jumps.len(), 2);
}

#[test]
fn a_fault_on_a_mended_line_quotes_what_was_typed() {
    let at = read(b"squares:30\nrules:\n\tdie:many\n  finish: any").diagnostics[0].positions[0].clone();
    assert_eq!((&*at.text, at.line, at.column, at.width), ("\tdie:many", 3, 6, 4));
}

#[test]
fn old_encodings_give_their_words() {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
    let western = "Noël|crème|mañana|Bär|Straße|på|smør|irmã|così|Mia’s|£5|½|à|Ø|œuf|Þór|naïve|École|¿Qué?|été|20°|süß";
    let others = [(WINDOWS_1251, "кошка\nсобака\nдом\nмяч"), (SHIFT_JIS, "ねこ\nいぬ\nりんご\n学校")];
    for (encoding, words) in western.split('|').map(|word| (WINDOWS_1252, word)).chain(others) {
        let list = read_list(&encoding.encode(words).0, &Choices::default()).unwrap();
        assert_eq!(Vec::from_iter(list.labels().cloned()), Vec::from_iter(words.lines().map(Label::text)));
        assert_eq!(list.warnings[0].code, Code::Encoding);
    }
    for word in western.split('|') {
        let file = WINDOWS_1252.encode(&format!("name: {word}\nsquares: 9\n")).0.into_owned();
        assert_eq!(read(&file).board.unwrap().name.as_deref(), Some(word));
    }
}
