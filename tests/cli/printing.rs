use image::{Rgba, RgbaImage};
use lopdf::{Document, Object};

use crate::harness::{Desk, project};

const WORDS: [&str; 6] = ["</svg>", "(a\\b)", "crème", "ёжик", "/ʃɪp/", "🐸"];

fn wordy(desk: &Desk) {
    let labels: serde_json::Map<_, _> =
        (1..).zip(WORDS).map(|(square, word)| (square.to_string(), word.into())).collect();
    desk.write("w.yaml", serde_json::json!({"squares": 12, "name": "A & <B>", "labels": labels}).to_string());
}

#[test]
fn a_pdf_is_small_unscaled_and_reads_back() {
    let desk = Desk::new();
    wordy(&desk);
    desk.ok("render w.yaml --paper letter --orientation portrait");
    let page = desk.pdf_text("w.pdf").concat();
    assert!(WORDS.iter().all(|word| page.contains(word)) && page.contains("A&<B>"), "{page}");
    let pdf = Document::load_mem(&desk.bytes("w.pdf")).unwrap();
    let scaling = pdf
        .catalog()
        .unwrap()
        .get(b"ViewerPreferences")
        .and_then(Object::as_dict)
        .and_then(|wishes| wishes.get(b"PrintScaling"));
    assert_eq!(scaling.and_then(Object::as_name).unwrap(), b"None");
    let size = pdf.get_dictionary(pdf.get_pages()[&1]).unwrap().get(b"MediaBox").and_then(Object::as_array).unwrap();
    assert_eq!(size.iter().map(|side| side.as_float().unwrap().round()).collect::<Vec<_>>(), [0.0, 0.0, 612.0, 792.0]);
    desk.ok("render classic");
    assert!(desk.bytes("classic.pdf").len() < 100_000);
}

#[test]
fn an_svg_is_in_millimetres_and_keeps_text_as_text() {
    let desk = Desk::new();
    wordy(&desk);
    desk.ok("render w.yaml --orientation portrait -o w.svg");
    let svg = desk.text("w.svg");
    assert!(svg.contains(r#"width="210mm""#) && svg.contains("&lt;/svg&gt;") && svg.contains("A &amp; &lt;B&gt;"));
    assert_eq!(svg.matches("</svg>").count(), 1);
    assert_eq!(
        svg.matches("<text ").count(),
        svg.matches(r#"opacity="0""#).count(),
        "no font is needed for what shows"
    );
}

#[test]
fn a_png_has_300_dots_an_inch_and_a_picture_is_fitted_in_grey() {
    let desk = Desk::new();
    desk.write("art/p.yaml", "squares: 4\nlabels: {2: {image: red.png}, 3: {image: red.jpg}}");
    let picture = RgbaImage::from_fn(600, 300, |x, _| Rgba([255, 0, 0, if x < 300 { 255 } else { 0 }]));
    picture.save(desk.path("art/red.png")).unwrap();
    image::DynamicImage::from(picture).into_rgb8().save(desk.path("art/red.jpg")).unwrap();
    let side =
        desk.json("render art/p.yaml --orientation portrait -o p.png")["square_mm"].as_f64().unwrap() * 300.0 / 25.4;
    let page = image::open(desk.path("p.png")).unwrap().into_luma8();
    assert_eq!(page.dimensions(), (2480, 3508));
    // Between the chevrons, each is 0.83 of a square wide and half as tall, and half of the first is clear.
    let red = page.pixels().filter(|pixel| (50..58).contains(&pixel[0])).count() as f64;
    assert!((red / (1.5 * 0.83 * 0.415 * side * side) - 1.0).abs() < 0.05, "{red}");
}

#[test]
fn the_kit_and_the_page_state_the_rules_that_were_analysed() {
    let desk = Desk::new();
    desk.ok("render age-5 --kit --finish bounce --roll-again highest --third-in-a-row restart --enter-on 1,6 --theme slides");
    let pages = desk.pdf_text("age-5.pdf");
    for rule in [
        "counttherestbackwards",
        "Roll6,andyourollagain",
        "gobacktoStart",
        "roll1or6",
        "Missaturn",
        "Topofaslide?",
        "highestrollgoesfirst",
    ] {
        assert!(pages[0].contains(rule) && pages[1].contains(rule), "{rule}");
    }
    for (page, words) in pages[1..].iter().zip(["atypicalgametakes", "paperclip", "gluethetabs", "chokingrisk"]) {
        assert!(page.contains(words) && page.contains("100mm"), "{words}");
    }
}

#[test]
fn posters_blanks_and_instructions() {
    let desk = Desk::new();
    desk.ok("render age-3 --poster 2x1 -o big.svg");
    assert_eq!(desk.files(), ["big-2.svg", "big.svg"]);
    desk.ok("render phonics --blank");
    assert!(!desk.pdf_text("phonics.pdf").concat().contains("ship"));
    desk.write("f.yaml", "squares: 4\nname: Jeu\nladders: {1: 3}\ninstructions: Lancez le dé.").ok("render f.yaml");
    assert_eq!(desk.pdf_text("f.pdf"), ["Jeu31234Lancezledé."]);
}

#[test]
fn a_chosen_font_sets_the_boards_own_words() {
    let desk = Desk::new();
    desk.write("mine.ttf", std::fs::read(project("tests/fonts/variable.ttf")).unwrap());
    desk.write("b.yaml", "squares: 4\nlabels: {2: 🐸}").ok("render b.yaml -o usual.svg");
    desk.ok("render b.yaml --font mine.ttf -o chosen.svg");
    assert_ne!(desk.text("usual.svg"), desk.text("chosen.svg"));
}

#[test]
fn what_cannot_be_drawn_is_named_and_leaves_no_file() {
    let desk = Desk::new();
    desk.write("cut.png", b"\x89PNG\r\n\x1a\n\0\0")
        .write("note.png", "hello")
        .write("huge.png", vec![0; (30 << 20) + 1]);
    let labels = [
        ("{image: gone.png}", 2, "gone.png: there is no such file"),
        ("{image: cut.png}", 1, "damaged"),
        ("{image: note.png}", 1, "not a PNG, JPEG, WebP, GIF or SVG"),
        ("{image: huge.png}", 1, "limit of 30 MB"),
        ("\"\\U0010FFFD\"", 1, "error[missing-glyph]"),
    ];
    for (label, status, why) in labels {
        desk.write("b.yaml", format!("squares: 100\nlabels:\n  5: {label}")).refuses("render b.yaml", status, why);
    }
    desk.refuses("render classic --font gone.ttf", 2, "gone.ttf");
    desk.refuses("render classic --font note.png", 1, "not a font");
    desk.refuses("render classic --font huge.png", 1, "limit of 30 MB");
    desk.refuses("render classic -o board.docx", 2, ".pdf, .svg or .png");
    desk.refuses("render counting -o nowhere/board.pdf", 2, "Cannot write");
}

fn speckled(side: u32, seed: u32) -> image::RgbImage {
    image::RgbImage::from_fn(side, side, |x, y| image::Rgb([((x * 7 + seed) ^ (y * 13)) as u8; 3]))
}

#[test]
fn a_picture_is_kept_at_its_printed_size() {
    let desk = Desk::new();
    desk.write("b.yaml", "squares: 150\nlabels: {2: {image: a.png}}");
    speckled(1000, 0).save(desk.path("a.png")).unwrap();
    for more in ["", "--poster 3x3"] {
        let printed_inches = desk.json(&format!("render b.yaml {more}"))["square_mm"].as_f64().unwrap() * 0.86 / 25.4;
        let pdf = Document::load_mem(&desk.bytes("b.pdf")).unwrap();
        let width = pdf.objects.values().find_map(|object| object.as_stream().ok()?.dict.get(b"Width").ok());
        let dots_an_inch = width.unwrap().as_i64().unwrap() as f64 / printed_inches;
        assert!((300.0..450.0).contains(&dots_an_inch), "{dots_an_inch}");
    }
}

#[test]
fn a_webp_prints_as_the_same_png_does() {
    let desk = Desk::new();
    let page = |name: &str| {
        speckled(64, 0).save(desk.path(name)).unwrap();
        desk.write("b.yaml", format!("squares: 4\nlabels: {{2: {{image: {name}}}}}")).ok("render b.yaml --no-source");
        desk.bytes("b.pdf")
    };
    assert!(page("a.webp") == page("a.png"));
}

#[test]
fn a_picture_that_is_cut_short_is_refused_but_one_with_more_after_it_is_not() {
    let desk = Desk::new();
    for name in ["a.png", "a.webp", "a.jpg"] {
        speckled(200, 1).save(desk.path(name)).unwrap();
        let whole = desk.write("b.yaml", format!("squares: 4\nlabels: {{2: {{image: {name}}}}}")).bytes(name);
        for tenths in [1, 5, 9] {
            desk.write(name, &whole[..whole.len() * tenths / 10]).refuses("render b.yaml", 1, "cut short");
        }
        desk.write(name, [&whole, &b"a phone's film \xff\xda\0"[..]].concat()).ok("render b.yaml");
    }
}
