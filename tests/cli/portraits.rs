//! The players' photos and the goal.

use serde_json::json;

use crate::harness::Desk;

fn desk() -> Desk {
    let desk = Desk::new();
    let mut png = std::io::Cursor::new(Vec::new());
    image::GrayImage::from_fn(30, 40, |x, y| [(4 * x + y) as u8].into())
        .write_to(&mut png, image::ImageFormat::Png)
        .unwrap();
    desk.write("face.png", png.get_ref()).write("b.yaml", "squares: 12\nladders: {3: 9}\n");
    desk
}

#[test]
fn photos_and_a_goal_are_printed_and_kept_inside_the_board() {
    let desk = desk();
    let flags = "--player Mia:3 --player Leo --photo leo=face.png --goal-picture face.png --goal-name Gran";
    let designed = desk.json(&format!("design {flags} --squares 12 -o d.pdf"));
    let pages = desk.pdf_text("d.pdf");
    assert!(pages[0].contains("FirsttoGran") && pages[1].contains("MiaLeo") && designed["token_mm"].is_number());
    std::fs::remove_file(desk.path("face.png")).unwrap();
    let board = &desk.json("analyze d.yaml")["board"];
    assert_eq!(board["group"]["seats"], json!([{"name": "Mia", "age": 3}, {"name": "Leo", "picture": "leo"}]));
    assert_eq!(board["labels"], json!({"12": {"text": "Gran", "image": "goal"}}));
    assert_eq!(desk.json("render d.yaml --token-mm 60 -o again.pdf")["token_mm"], 60.0);
}

#[test]
fn a_photo_names_a_player_who_has_no_name_and_is_refused_for_a_stranger() {
    let desk = desk();
    desk.ok("render b.yaml --photo Mia=face.png");
    assert!(desk.pdf_text("b.pdf")[1].contains("MiaPlayer2"));
    desk.write("named.yaml", "squares: 12\ngroup: {seats: [Mia, Leo]}");
    desk.refuses("render named.yaml --photo Max=face.png", 2, "Name Mia or Leo");
    desk.refuses("render b.yaml --photo face.png", 2, "Mia=mia.jpg");
    desk.refuses("render b.yaml --photo Mia=gone.png", 2, "gone.png");
    desk.refuses("render b.yaml --goal-picture b.yaml", 1, "bad-picture");
}
