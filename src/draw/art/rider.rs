//! Whoever is going down a slide, arms in the air.

use kurbo::{BezPath, Point, Vec2};

use super::room::HALO;
use crate::draw::tools::pen::Pen;
use crate::scene::BLACK;
use crate::scene::geometry::{arc, blob, circle, closed, curve, curve_on, ellipse, polygon, polyline, unit};

const HEAD: f64 = 0.112;

#[derive(Clone, Copy)]
enum Rider {
    Child,
    Bear,
    Bunches,
    Cat,
    Curls,
    Rabbit,
    Cap,
}

pub fn draw(pen: &mut Pen, seat: Point, feet: Point, variety: usize) {
    use Rider::*;
    let rider = [Child, Bear, Bunches, Cat, Curls, Rabbit, Cap][variety % 7];
    let mut body = pen.at(seat, 1.0);
    let feet = (feet - seat).to_point();
    let arms = curve([(-0.165, -0.2), (-0.11, -0.125), (0.0, -0.1), (0.12, -0.125), (0.18, -0.2)]);
    let centre = Point::new(0.0, -0.255);
    body.halo(&circle(centre, HEAD), HALO);
    body.rub_out(&arms, HALO);
    body.line(&arms, 0.022);
    body.dot((-0.165, -0.2), 0.022);
    body.dot((0.18, -0.2), 0.022);
    body.line(&polyline([Point::ZERO, feet, feet - 0.05 * unit(feet.to_vec2()).turn_90()]), 0.045);
    body.outlined(&blob(&[(-0.04, -0.17), (0.05, -0.17), (0.075, 0.035), (-0.09, 0.045), (-0.06, -0.08)]), 0.02);
    head(&mut body.at(centre, HEAD), rider);
}

/// The head is the unit circle.
fn head(pen: &mut Pen, rider: Rider) {
    const LINE: f64 = 0.17;
    for side in [-1.0, 1.0] {
        match rider {
            Rider::Bear => pen.outlined(&circle((0.75 * side, -0.78), 0.4), LINE),
            Rider::Cat => pen.outlined(&polygon([(0.95 * side, -0.2), (0.95 * side, -1.3), (0.15 * side, -0.9)]), LINE),
            Rider::Rabbit => pen.outlined(&ellipse((0.45 * side, -1.1), 0.28, 0.55), LINE),
            Rider::Bunches => pen.dot((1.1 * side, -0.55), 0.36),
            Rider::Curls => {
                [(0.3, -0.95), (0.75, -0.68), (0.98, -0.22)].into_iter().for_each(|(x, y)| pen.dot((x * side, y), 0.36))
            }
            Rider::Child | Rider::Cap => {}
        }
    }
    pen.outlined(&circle(Point::ZERO, 1.0), LINE);
    let hair = |fringe: &[(f64, f64)]| {
        let mut hair: BezPath = arc(Point::ZERO, 1.0, 190.0, 345.0);
        curve_on(&mut hair, &fringe.iter().map(|&point| point.into()).collect::<Vec<_>>());
        closed(hair)
    };
    match rider {
        Rider::Child => pen.fill(&hair(&[(0.4, -0.62), (-0.3, -0.48), (-0.8, -0.2)]), BLACK),
        Rider::Bunches | Rider::Curls => pen.fill(&hair(&[(0.6, -0.45), (0.0, -0.62), (-0.6, -0.42)]), BLACK),
        Rider::Cap => {
            pen.fill(&hair(&[(0.9, -0.45), (-0.9, -0.4)]), BLACK);
            pen.line(&polyline([(0.6, -0.5), (1.4, -0.5)]), 0.25);
        }
        Rider::Bear | Rider::Cat | Rider::Rabbit => pen.fill(&ellipse((0.1, 0.17), 0.16, 0.11), BLACK),
    }
    [-0.28, 0.48].into_iter().for_each(|x| pen.dot((x, -0.1), 0.125));
    pen.line(&arc(Point::ZERO + Vec2::new(0.1, 0.17), 0.45, 30.0, 150.0), 0.14);
}
