//! A world of the user's own, from a folder.

use crate::harness::{Desk, project};

/// Shapes that are not paths, a transform and a named colour, with a note of where it was kept.
const HOUSE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200">
  <desc>/home/secret/house.svg</desc>
  <g transform="translate(50 80)"><rect width="100" height="90" fill="tomato"/></g>
  <polygon points="40,80 100,20 160,80" fill="gold"/>
</svg>"#;
const FADING: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
  <circle cx="5" cy="5" r="4" fill="teal" opacity="0.5"/>
</svg>"#;

fn with_drawings() -> Desk {
    let desk = Desk::new();
    let icon = std::fs::read(project("web/icon.png")).unwrap();
    desk.write("mine/goal.svg", HOUSE).write("mine/sun.svg", FADING).write("mine/notes.txt", "Not a picture");
    desk.write("mine/cat.png", &icon)
        .write("mine/dog.PNG", &icon)
        .write("mine/hero.svg", HOUSE.replace("gold", "lime"));
    desk
}

#[test]
fn five_drawings_are_a_world_and_the_saved_board_and_its_pdf_carry_it() {
    let desk = with_drawings();
    let board = &desk.json("design --age 3 --theme mine --colour --kit -o a.pdf")["board"];
    assert!(board["format"] == 3 && board["theme"] == "mine", "{}", board["theme"]);
    assert_eq!(board["world"]["pictures"], serde_json::json!(["mine/cat.png", "mine/dog.PNG", "mine/sun.svg"]));
    assert!(!desk.text("a.yaml").contains("secret"));
    desk.ok("render a.yaml --theme mine -o folder.svg");
    std::fs::remove_dir_all(desk.path("mine")).unwrap();

    desk.ok("render a.yaml -o saved.svg");
    let drawn = desk.text("saved.svg");
    assert!(drawn == desk.text("folder.svg"));
    desk.ok("render a.pdf -o carried.svg");
    for drawn in [drawn, desk.text("carried.svg")] {
        assert!(["#ff6347", "#ffd700", "#00ff00", "<image"].iter().all(|part| drawn.contains(part)));
    }
    desk.ok("render a.yaml --colour=no -o plain.svg");
    assert!(!desk.text("plain.svg").contains("#ff6347"));
    desk.ok("render a.yaml --theme farm -o farm.pdf");
    let board = &desk.json("analyze farm.pdf")["board"];
    assert!(board["theme"] == "farm" && board["world"].is_null() && board["pictures"].is_null());
}

#[test]
fn a_worlds_file_chooses_its_jumps_its_colours_and_its_words() {
    let desk = Desk::new();
    let file =
        "Up: Cable car\ndown: dragon\nground: hills\npalette: {sky: '#abc'}\ntitle: {en: Our Garden, es: El jardín}";
    desk.write("games/sea/world.yaml", file);
    desk.write("games/b.yaml", "squares: 30\nladders: {3: 15}\nsnakes: {27: 16}\ntheme: ./sea");
    desk.ok("render games/b.yaml -o en.pdf");
    assert!(
        ["OurGarden", "Acablecar?", "Dragon’shead?"].iter().all(|words| desk.pdf_text("en.pdf")[0].contains(words))
    );
    desk.ok("render en.pdf --language es --colour -o es.svg");
    assert!(["El jardín", "teleférico", "#aabbcc"].iter().all(|part| desk.text("es.svg").contains(part)));
    assert!(desk.ok("analyze games/b.yaml").contains("1 cable car"));
}

#[test]
fn what_cannot_be_a_world_is_refused_with_its_cause() {
    let linked =
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image href="x.png" width="9" height="9"/></svg>"#;
    for (name, contents, why) in [
        ("notes.txt", "", "no pictures in `w`"),
        ("world.yaml", "up: rocket\nup: neck", "cannot be read from line"),
        ("world.yaml", "upp: rocket", "no setting called `upp`"),
        ("world.yaml", "down: ladder", "`down` cannot be `ladder`"),
        ("world.yaml", "palette:\n  road: #fce9f1", "`road` is not a colour"),
        ("cat.svg", &HOUSE[..90], "`cat.svg`"),
        ("cat.svg", linked, "`cat.svg`"),
        ("cat.svg", r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>"#, "`cat.svg` is blank"),
        ("cat.heic", "pixels", "`cat.heic`"),
    ] {
        Desk::new().write(&format!("w/{name}"), contents).refuses("render age-3 --theme w -o a.pdf", 1, why);
    }
    let desk = Desk::new();
    desk.refuses("render age-3 --theme dinosars -o a.pdf", 2, "dinosaurs");
    desk.write("b.yaml", "squares: 30\ntheme: gone").refuses("analyze b.yaml", 1, "no world called `gone`");
    desk.write("b.yaml", "squares: 30\nworld: {drawings: {a.svg: <svg>}}").refuses("render b.yaml", 1, "`a.svg`");
}
