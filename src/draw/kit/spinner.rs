//! A paper-clip spinner with one equal slice for each face.

use kurbo::{Point, Rect};

use super::colours;
use super::stationery::Stationery;
use crate::draw::rules::dice::{self, Face};
use crate::draw::tools::pen::Pen;
use crate::scene::geometry::{arc_on, circle, closed, heading, polyline, rounded, sin};
use crate::scene::{Page, Style};

impl Stationery<'_> {
    pub(super) fn spinner(&self) -> Page {
        let form = self.form("kit-spinner.heading", &self.how_to_spin()).with_ruler();
        self.page(&form, |pen| self.wheel(pen, self.body(&form)))
    }

    pub(super) fn how_to_spin(&self) -> String {
        let (words, dice) = (&self.speech.words, self.board.rules.dice_count);
        let times = (dice > 1).then(|| words.say_with("kit-spinner-times", [("dice", dice.into())]));
        let how = [Some(words.say("kit-spinner")), times, Some(words.say("kit-spinner-care"))];
        Vec::from_iter(how.into_iter().flatten()).join(" ")
    }

    pub(super) fn wheel(&self, pen: &mut Pen, area: Rect) {
        let faces = spread(dice::faces(&self.board.rules));
        // Few wide slices invite aiming, so small dice go round more than once.
        let count = 6usize.div_ceil(faces.len()) * faces.len();
        let slices = count as f64;
        let radius = (area.size().min_side() / 2.0 - 2.0).min(80.0);
        pen.group("spinner", |pen| {
            let pen = &mut pen.at(area.center(), radius);
            let angle = |slice: usize, part: f64| 360.0 * (slice as f64 + part) / slices - 90.0;
            for (slice, &face) in faces.iter().cycle().take(count).enumerate() {
                let mut wedge = polyline([Point::ZERO]);
                arc_on(&mut wedge, Point::ZERO, 1.0, angle(slice, -0.5), angle(slice, 0.5));
                pen.wash(&closed(wedge), colours::behind(face));
                mark(pen, face, angle(slice, 0.0), slices);
            }
            let spokes = (0..count).flat_map(|slice| polyline([Point::ZERO, heading(angle(slice, 0.5)).to_point()]));
            pen.line(&spokes.collect(), 0.05 / slices);
            pen.line(&circle(Point::ZERO, 1.0), 0.016);
            pen.outlined(&circle(Point::ZERO, 0.05), 0.008);
            pen.dot(Point::ZERO, 0.015);
        });
    }
}

/// The same faces, with the suns as far apart as they can be.
fn spread(faces: Vec<Face>) -> Vec<Face> {
    let (suns, others): (Vec<_>, Vec<_>) = faces.into_iter().partition(|&face| face == Face::Sun);
    let round = |faces: Vec<Face>| {
        let count = faces.len() as f64;
        (1..).zip(faces).map(move |(place, face)| (f64::from(place) / count, face))
    };
    let mut all = Vec::from_iter(round(others).chain(round(suns)));
    all.sort_by(|a, b| a.0.total_cmp(&b.0));
    all.into_iter().map(|(_, face)| face).collect()
}

/// What a slice shows, on a spinner of radius 1.
fn mark(pen: &mut Pen, face: Face, angle: f64, slices: f64) {
    let half_width = sin(std::f64::consts::PI / slices);
    let Face::Number(number) = face else {
        // The largest circle in the slice, with some air round it.
        let reach = 1.0 / (1.0 + half_width);
        let middle = (reach * heading(angle)).to_point();
        return face.draw(&mut pen.at(middle, 0.86 * reach * half_width));
    };
    let size = (2.4 / slices).min(0.24);
    let at = heading(angle) * (0.96 - 0.75 * size);
    pen.write(&pen.words().number(number), (at.x, at.y + 0.36 * size), size, Style::Bold, 0.5);
    if slices <= 10.0 && (1..=9).contains(&number) {
        let spots = &mut pen.at((0.48 * heading(angle)).to_point(), 0.7 * (0.42 * half_width).min(0.17));
        spots.outlined(&rounded(Rect::new(-1.0, -1.0, 1.0, 1.0), 0.3), 0.06);
        face.draw(spots);
    }
}
