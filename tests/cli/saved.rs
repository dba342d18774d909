//! A PDF is the saved game.

use std::io::Cursor;

use serde_json::Value;

use crate::harness::Desk;

/// A JPEG that packs as badly as a photograph, with a note in it where a camera's would be.
pub fn photograph(seed: u32, side: u32) -> Vec<u8> {
    let grain = |x: u32, y: u32| ((x * 7919 + y * 104_729 + seed).wrapping_pow(2) % 61) as u8;
    let picture = image::RgbImage::from_fn(side, side, |x, y| {
        [(seed * 40 % 190) as u8, 90, (y % 190) as u8].map(|level| level + grain(x, y)).into()
    });
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, image::ImageFormat::Jpeg).unwrap();
    [b"\xff\xd8\xff\xfe\x00\x0aMY HOUSE", &file.get_ref()[2..]].concat()
}

fn pictures_in(board: &Value) -> Vec<(&str, Vec<u8>)> {
    use base64::Engine;
    let file = |text: &Value| base64::engine::general_purpose::STANDARD.decode(text.as_str().unwrap()).unwrap();
    board["pictures"].as_object().unwrap().iter().map(|(name, text)| (name.as_str(), file(text))).collect()
}

#[test]
fn every_kind_of_pdf_opens_as_its_board() {
    let desk = Desk::new();
    let board = desk.json("analyze chutes --age 5 --finish bounce")["board"].take();
    desk.ok("render chutes --finish bounce -o board.pdf");
    desk.ok("analyze chutes --finish bounce --report report.pdf");
    desk.ok("shorten chutes --finish bounce --age 5 -o stickers.pdf");
    for pdf in ["board", "report", "stickers"] {
        let opened = desk.json(&format!("analyze {pdf}.pdf"))["board"].take();
        assert_eq!(["snakes", "rules"].map(|key| &opened[key]), ["snakes", "rules"].map(|key| &board[key]), "{pdf}");
    }
    assert_eq!(desk.json("analyze stickers.pdf")["board"]["group"]["age"], 5);
    desk.ok("shorten stickers.pdf -o shorter.yaml");
    desk.ok("check shorter.yaml");
}

#[test]
fn a_pdf_prints_again_the_same_and_is_never_replaced() {
    let desk = Desk::new();
    desk.ok("render age-2 --language es -o game.pdf");
    let first = desk.bytes("game.pdf");
    assert!(first.windows(9).any(|bytes| bytes == b"/Lang(es)"));
    desk.ok("render game.pdf");
    assert!(desk.bytes("game-2.pdf") == first);
    desk.refuses("render game.pdf --colour -o game.pdf --force", 2, "is an input");
    desk.ok("render game.pdf --colour");
    assert!(desk.bytes("game.pdf") == first && desk.bytes("game-2.pdf") == first && desk.bytes("game-3.pdf") != first);
}

#[test]
fn a_pdf_with_no_board_or_cut_short_says_so() {
    let desk = Desk::new();
    desk.ok("render counting --no-source -o bare.pdf");
    desk.refuses("check bare.pdf", 1, "no board inside");
    desk.write("cut.pdf", &desk.bytes("bare.pdf")[..900]).refuses("check cut.pdf", 1, "damaged");
}

#[test]
fn pictures_are_carried_small_and_without_metadata_or_folders() {
    let desk = Desk::new();
    desk.write("cat.jpg", photograph(1, 900)).write("mia.jpg", photograph(2, 200));
    let seat = serde_json::json!({"name": "Mia", "picture": desk.path("mia.jpg")});
    desk.write("a.yaml", format!("squares: 100\nlabels: {{2: {{image: cat.jpg}}}}\ngroup: {{seats: [{seat}]}}"));
    desk.ok("render a.yaml");
    desk.write("cat.jpg", "").write("mia.jpg", "").ok("render a.pdf --kit");
    let board = desk.json("analyze a.pdf")["board"].take();
    let pictures = pictures_in(&board);
    assert_eq!(Vec::from_iter(pictures.iter().map(|(name, _)| *name)), ["cat.jpg", "mia.jpg"]);
    assert!(pictures.iter().all(|(_, file)| !file.windows(8).any(|bytes| bytes == b"MY HOUSE")));
    assert!((200..260).contains(&image::load_from_memory(&pictures[0].1).unwrap().width()));
}

#[test]
fn a_set_opens_whole_or_as_its_first_board() {
    let desk = Desk::new();
    desk.write("cat.jpg", photograph(1, 120));
    for (name, squares) in [("a", 12), ("b", 13), ("c", 14)] {
        desk.write(&format!("{name}.yaml"), format!("squares: {squares}\nlabels: {{2: {{image: cat.jpg}}}}"));
    }
    desk.ok("render a.yaml b.yaml c.yaml -o set.pdf");
    desk.write("cat.jpg", "");
    assert_eq!(desk.json("render set.pdf")["pages"], 3);
    assert!(desk.ok("check set.pdf").contains("set.pdf, board 3 works"));
    let first = desk.json("analyze set.pdf");
    assert_eq!((&first["board"]["squares"], &first["diagnostics"][0]["code"]), (&12.into(), &"several-boards".into()));
}

#[test]
fn emoji_are_in_colour_only_on_a_colour_board_and_with_their_credit() {
    let desk = Desk::new();
    desk.write("a.yaml", "squares: 9\nlabels: {2: 🔴}").ok("render a.yaml -o plain.svg");
    desk.ok("render a.yaml --colour -o coloured.svg");
    let has = |file: &str| ["#dd2e44", "Twemoji"].map(|sought| desk.text(file).contains(sought));
    assert_eq!([has("plain.svg"), has("coloured.svg")], [[false; 2], [true; 2]]);
}
