use lopdf::Document;

use crate::harness::{Desk, project};

const SMALL: &str = "squares: 8\nladders: {2: 7}\n";

fn with_fonts() -> Desk {
    let desk = Desk::new();
    for name in ["cff2.otf", "variable.ttf", "colour.ttf", "collection.ttc", "restricted.ttf"] {
        desk.write(name, std::fs::read(project("tests/fonts").join(name)).unwrap());
    }
    desk.write("b.yaml", "squares: 8\nname: 蛇\nlabels: {3: 蛇, 4: 🐸}");
    desk
}

/// The names of the fonts that a PDF embeds, without their subsets' tags.
fn fonts_in(desk: &Desk, name: &str) -> Vec<String> {
    let pdf = Document::load_mem(&desk.bytes(name)).unwrap();
    let names = pdf.objects.values().filter_map(|object| object.as_dict().ok()?.get(b"BaseFont").ok()?.as_name().ok());
    names.map(|name| String::from_utf8_lossy(name).rsplit('+').next().unwrap().to_owned()).collect()
}

#[test]
fn a_flag_or_a_key_chooses_the_language_and_design_saves_it() {
    let desk = Desk::new();
    desk.ok("design --age 2 --squares 12 --path rows --theme snakes --language hi --digits native -o d.pdf");
    let saved = desk.text("d.yaml");
    assert!(["format: 2", "language: hi", "digits: native"].iter().all(|line| saved.contains(line)), "{saved}");
    desk.ok("render d.yaml -o again.pdf");
    assert!(desk.bytes("d.pdf") == desk.bytes("again.pdf"));
    assert!(desk.pdf_text("d.pdf")[0].contains("१२"));

    desk.ok("render d.yaml --language en --digits latin");
    assert!(desk.pdf_text("d.pdf")[0].contains("SnakesandLadders"));
    desk.ok("render counting --language es_MX");
    assert!(desk.pdf_text("counting.pdf")[0].to_lowercase().contains("escaleras"));
    desk.ok("render number-race --language de");
    assert!(desk.pdf_text("number-race.pdf")[0].contains("Zahl"));
    desk.refuses("render counting --language sv", 2, "my.ftl");
    desk.write("b.yaml", "squares: 8\nlanguage: klingon").refuses("check b.yaml", 1, "must be en, ar, de");
}

#[test]
fn sums_and_their_answers_take_the_boards_numerals() {
    let desk = Desk::new();
    desk.write("b.yaml", format!("{SMALL}labels: {{4: 12 + 7}}"))
        .ok("render b.yaml --language hi --digits native --answers");
    let pages = desk.pdf_text("b.pdf");
    assert!(pages[0].contains("१२+७") && pages[1].contains("१२+७१९"), "{pages:?}");
}

#[test]
fn a_catalogue_of_ones_own_is_printed_and_what_it_lacks_is_named() {
    let desk = Desk::new();
    let english = desk.ok("languages en");
    let welsh = english.replace("start = Start", "start = Dechrau").replace("tips = Tips for first games\n", "");
    desk.write("b.yaml", SMALL).write("my.ftl", &welsh);
    let ran = desk.run("render b.yaml --language my.ftl --kit --no-source");
    assert!(ran.status == 0 && ran.err.contains("warning[missing-message]") && ran.err.contains("1 message: tips"));
    let pages = desk.pdf_text("b.pdf");
    assert!(pages[0].contains("Dechrau") && pages[1].contains("Tipsforfirstgames"));

    // As Notepad may save it.
    let windows = format!("\u{feff}{}", welsh.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes);
    desk.write("wide.ftl", Vec::from_iter(utf16)).ok("render b.yaml --language wide.ftl --kit --no-source -o wide.pdf");
    assert!(desk.bytes("b.pdf") == desk.bytes("wide.pdf"));

    let carried = serde_json::json!({"squares": 8, "ladders": {"2": 7}, "language": "gone.ftl", "catalogue": welsh});
    desk.write("c.json", carried.to_string()).ok("render c.json --kit --no-source");
    assert!(desk.bytes("b.pdf") == desk.bytes("c.pdf"));
}

#[test]
fn a_message_is_missed_only_by_a_page_that_prints_it() {
    let desk = Desk::new();
    desk.write("b.yaml", SMALL).write("my.ftl", desk.ok("languages fr").replace("poster-joining", "unused"));
    for (flags, is_missed) in [("--poster 2x2", false), ("--poster 2x2 --large-print", true)] {
        let said = desk.run(&format!("render b.yaml --language my.ftl --force {flags}")).err;
        assert_eq!(said.contains("poster-joining"), is_missed, "{flags}: {said}");
    }
}

#[test]
fn a_saved_board_still_finds_its_catalogue() {
    let desk = Desk::new();
    desk.write("my.ftl", desk.ok("languages fr")).write("out/note.txt", "").write("far/away/note.txt", "");
    assert!(
        !desk
            .run("design --age 2 --squares 12 --theme snakes --language my.ftl -o out/d.pdf")
            .err
            .contains("missing-message")
    );
    assert!(desk.text("out/d.yaml").contains(r#"language: "../my.ftl""#));
    desk.ok("optimize out/d.yaml --effort 0.01 --seed 2 -o far/away/e.yaml");
    assert!(desk.text("far/away/e.yaml").starts_with("# Each ladder"));
    desk.ok("shorten far/away/e.yaml --language my.ftl -o f.yaml");
    assert!(desk.text("f.yaml").contains("language: my.ftl"), "{}", desk.text("f.yaml"));
    desk.ok("render far/away/e.yaml");
    assert!(desk.pdf_text("e.pdf")[0].contains("Départ"));
}

#[test]
fn a_catalogue_that_is_missing_or_broken_stops_the_printing() {
    let desk = Desk::new();
    desk.write("b.yaml", format!("{SMALL}language: gone.ftl")).write("bad.ftl", "start = a\ntitle = {");
    desk.write("old.ftl", b"start = D\xe9part");
    desk.refuses("render b.yaml", 2, "gone.ftl: there is no such file");
    desk.refuses("render b.yaml --language bad.ftl", 1, "cannot be read from line 2");
    desk.write("long.ftl", format!("rule-share = {}", "word ".repeat(5000)));
    desk.refuses("render b.yaml --language long.ftl", 1, "too long to fit");
    desk.refuses("design --age 4 --language old.ftl", 1, "not UTF-8");
    desk.ok("render b.yaml --language de");
}

#[test]
fn variable_and_cff2_fonts_are_embedded_in_both_weights() {
    let desk = with_fonts();
    for (file, family) in [("cff2.otf", "Second"), ("variable.ttf", "Variable")] {
        desk.ok(&format!("render b.yaml --font {file}"));
        let fonts = fonts_in(&desk, "b.pdf");
        assert!(["Regular", "Bold"].iter().all(|weight| fonts.contains(&format!("{family}-{weight}"))), "{fonts:?}");
        assert_eq!(desk.pdf_text("b.pdf")[0].matches('蛇').count(), 2);
    }
}

#[test]
fn a_colour_font_gives_way_with_a_warning() {
    let desk = with_fonts();
    let ran = desk.write("b.yaml", "squares: 8\nlabels: {4: 🐸}").run("render b.yaml --font colour.ttf");
    assert!(ran.status == 0 && ran.err.contains("warning[unusable-font]"), "{}", ran.err);
    assert!(fonts_in(&desk, "b.pdf").contains(&"NotoEmoji-Regular".into()));
}

#[test]
fn a_collection_gives_the_face_for_the_boards_language() {
    let desk = with_fonts();
    desk.write("ja.ftl", "language-code = ja\nstart = 蛇").write("tw.ftl", "language-code = zh-TW");
    desk.write("kana.yaml", "squares: 8\nname: 蛇の");
    for (words, region) in [("b.yaml --language ja.ftl", "jp"), ("b.yaml --language tw.ftl", "tc"), ("kana.yaml", "jp")]
    {
        desk.ok(&format!("render {words} --font collection.ttc -o b.pdf"));
        let mut faces = fonts_in(&desk, "b.pdf");
        faces.retain(|name| name.starts_with("Bars"));
        assert!(!faces.is_empty() && faces.iter().all(|name| name.contains(region)), "{words}: {faces:?}");
    }
}

#[test]
fn a_font_that_may_not_be_embedded_is_drawn_as_outlines_with_a_warning() {
    let desk = with_fonts();
    let ran = desk.run("render b.yaml --font restricted.ttf");
    assert!(ran.status == 0 && ran.err.contains("Restricted forbids embedding"), "{}", ran.err);
    assert!(!fonts_in(&desk, "b.pdf").contains(&"Restricted".into()));
    assert!(!desk.write("c.yaml", SMALL).run("render c.yaml --font restricted.ttf").err.contains("warning"));
}

#[test]
fn the_licence_of_every_font_can_be_shown() {
    let licences = Desk::new().ok("licences");
    for file in crate::harness::files_in("fonts", ".txt") {
        assert!(licences.contains(&std::fs::read_to_string(file).unwrap()));
    }
}
