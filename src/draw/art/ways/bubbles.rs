//! A stream of bubbles, with an arrow in each. They differ in size and never touch, or they would be a caterpillar.

use kurbo::Point;

use crate::draw::art::room::HALO;
use crate::draw::art::stance::Stance;
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::scene::geometry::{arc, circle, frame, polyline, spaced};

const PITCH: f64 = 0.31;

pub fn draw(pen: &mut Pen, &Stance { spine, variety, .. }: &Stance) {
    let places: Vec<f64> = spaced(0.06, spine.length(), PITCH).collect();
    let pitch = places[1] - places[0];
    for (index, &distance) in places.iter().enumerate() {
        let size = if index == 0 { 0.55 } else { [0.42, 0.34][index % 2] };
        let radius = size * pitch.min(PITCH);
        let bubble = circle(spine.at(distance), radius);
        pen.halo(&bubble, HALO + 0.012);
        pen.tinted(&bubble, Tint::Up, 0.024);
        if index == 0 {
            pen.line(&arc(spine.at(distance), 0.76 * radius, 195.0, 245.0), 0.016);
        }
        let arrow =
            polyline([(-1.0, 0.0), (1.0, 0.0)]).into_iter().chain(polyline([(0.1, -0.8), (1.0, 0.0), (0.1, 0.8)]));
        let along = frame(spine.at(distance), 0.5 * radius * spine.direction(distance));
        pen.line(&(along * arrow.collect::<kurbo::BezPath>()), 0.026);
    }
    for (index, pair) in places.windows(2).enumerate().skip(1) {
        let side = if (index + variety).is_multiple_of(2) { 0.115 } else { -0.115 };
        let centre: Point = spine.beside(f64::midpoint(pair[0], pair[1]), side);
        pen.tinted(&circle(centre, 0.028), Tint::Up, 0.016);
    }
}
