//! A paper-clip spinner with one equal slice for each face.

use kurbo::{Point, Rect};

use crate::draw::art::icons;
use crate::draw::tools::pen::Pen;
use crate::model::Die;
use crate::scene::Style;
use crate::scene::geometry::{circle, heading, polyline, rounded, sin};

pub fn draw(pen: &mut Pen, area: Rect, die: &Die, dice_count: usize) {
    let words = pen.words();
    let times = (dice_count > 1).then(|| words.say_with("kit-spinner-times", [("dice", dice_count.into())]));
    let how = [Some(words.say("kit-spinner")), times, Some(words.say("kit-spinner-care"))];
    let area = super::directions(pen, area, &Vec::from_iter(how.into_iter().flatten()).join(" "));
    // Few wide slices invite aiming, so small dice go round more than once.
    let rounds = 6usize.div_ceil(die.faces.len());
    let slices = (rounds * die.faces.len()) as f64;
    let radius = (area.width().min(area.height()) / 2.0 - 2.0).min(80.0);
    let mut pen = pen.at(area.center(), radius);
    let size = (0.42 * sin(std::f64::consts::PI / slices)).min(0.17);
    for (slice, &face) in die.faces.iter().cycle().take(slices as usize).enumerate() {
        let way = |part: f64| heading(360.0 * (slice as f64 + part) / slices - 90.0);
        pen.line(&polyline([Point::ZERO, way(0.5).to_point()]), 0.05 / slices);
        let type_size = (2.4 / slices).min(0.24);
        let at = way(0.0) * (0.96 - 0.75 * type_size);
        pen.write(&words.number(face), (at.x, at.y + 0.36 * type_size), type_size, Style::Bold, 0.5);
        if slices <= 10.0 && (1..=9).contains(&face) {
            let mut spots = pen.at((0.48 * way(0.0)).to_point(), 0.7 * size);
            spots.outlined(&rounded(Rect::new(-1.0, -1.0, 1.0, 1.0), 0.3), 0.06);
            icons::face(&mut spots, face);
        }
    }
    pen.line(&circle(Point::ZERO, 1.0), 0.016);
    pen.outlined(&circle(Point::ZERO, 0.05), 0.008);
    pen.dot(Point::ZERO, 0.015);
}
