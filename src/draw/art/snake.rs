//! A friendly snake, with a pattern of its own.

use kurbo::{BezPath, Point};

use super::motifs;
use super::room::{Disc, HALO, disc};
use super::stance::Stance;
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::scene::geometry::{
    Spine, arc, blob, circle, closed, curve, curve_on, ease, ellipse, frame, heading, polyline, spaced,
};
use crate::scene::{BLACK, WHITE};

/// Where the spine starts, in the head's frame.
pub const NECK: [Point; 2] = [Point::new(-0.08, 0.0), Point::new(-0.19, 0.17)];
pub const HEAD: [Disc; 3] = [disc(-0.06, -0.03, 0.215), disc(0.15, 0.02, 0.16), disc(0.04, -0.15, 0.1)];
pub const TONGUE: Disc = disc(0.38, 0.12, 0.06);
const EYES: [Disc; 2] = [disc(0.045, -0.155, 0.074), disc(-0.085, -0.135, 0.084)];
const EDGE: f64 = 0.025;

/// Half the body's width: a neck, a belly, and a long taper to the tail.
pub fn girth(distance: f64, length: f64) -> f64 {
    let belly = (0.098 + 0.007 * length).min(0.122);
    let left = ((length - distance) / (0.55 * length).min(1.5)).clamp(0.0, 1.0);
    0.016 + (0.068 + (belly - 0.084) * ease((distance - 0.2) / 0.6)) * left * (2.0 - left)
}

pub fn body(spine: &Spine) -> BezPath {
    let skin = Skin(spine);
    let length = spine.length();
    let along = spaced(0.0, length, 0.125);
    let mut body = BezPath::new();
    curve_on(&mut body, &along.clone().map(|distance| skin.at(distance, 1.0)).collect::<Vec<_>>());
    body.curve_to(spine.beside(length + 0.025, 0.012), spine.beside(length + 0.025, -0.012), skin.at(length, -1.0));
    curve_on(&mut body, &along.rev().map(|distance| skin.at(distance, -1.0)).collect::<Vec<_>>());
    closed(body)
}

pub fn draw(pen: &mut Pen, &Stance { spine, top: head, variety, is_tongue_out: tongue_out }: &Stance) {
    let body = body(spine);
    let skull = head
        * blob(&[
            (-0.25, -0.02),
            (-0.17, -0.17),
            (0.0, -0.17),
            (0.12, -0.1),
            (0.29, -0.1),
            (0.32, 0.06),
            (0.2, 0.16),
            (-0.02, 0.19),
            (-0.2, 0.14),
        ]);
    let fork = polyline([(0.425, 0.105), (0.36, 0.115), (0.385, 0.175)]);
    let tongue = head
        * curve([(0.28, 0.04), (0.315, 0.06), (0.33, 0.1), (0.36, 0.115)]).into_iter().chain(fork).collect::<BezPath>();

    let edge = pen.width(EDGE);
    for part in [&body, &skull, &(head * eyeball(EYES[0])), &(head * eyeball(EYES[1]))] {
        pen.halo(part, HALO + edge);
    }
    if tongue_out {
        pen.rub_out(&tongue, HALO + edge / 2.0);
    }
    // Outlining both and then filling both leaves no seam at the neck.
    pen.line(&body, 2.0 * EDGE.max(edge));
    pen.line(&skull, 2.0 * EDGE.max(edge));
    pen.fill(&body, pen.colour_of(Tint::Down));
    Skin(spine).decorate(pen, variety);
    pen.fill(&skull, pen.colour_of(Tint::Down));
    if tongue_out {
        pen.line(&tongue, 0.022);
    }
    face(&mut pen.within(head), variety);
}

fn eyeball(eye: Disc) -> BezPath {
    ellipse(eye.centre, eye.radius, 1.12 * eye.radius)
}

fn face(face: &mut Pen, variety: usize) {
    #[derive(Clone, Copy, PartialEq)]
    enum Mood {
        Cheerful,
        Laughing,
        Winking,
        Drowsy,
        Lashes,
    }
    let mood = [Mood::Cheerful, Mood::Laughing, Mood::Lashes, Mood::Winking, Mood::Drowsy][variety % 5];
    for (index, eye) in EYES.into_iter().enumerate() {
        let Point { x, y } = eye.centre;
        if mood == Mood::Winking && index == 0 {
            face.tinted(&eyeball(eye), Tint::Down, 0.02);
            face.line(&arc((x + 0.012, y + 0.025), 0.04, 205.0, 335.0), 0.02);
            continue;
        }
        face.outlined(&eyeball(eye), 0.02);
        face.dot((x + 0.018, y + 0.012), 0.53 * eye.radius);
        face.fill(&circle((x + 0.03, y - 0.006), 0.18 * eye.radius), WHITE);
        if mood == Mood::Drowsy {
            face.tinted(&closed(arc((x, y - 0.008), eye.radius, 185.0, 355.0)), Tint::Down, 0.02);
        }
        for angle in [235.0, 270.0, 305.0].into_iter().filter(|_| mood == Mood::Lashes) {
            face.line(&polyline([1.15, 1.5].map(|out| eye.centre + out * eye.radius * heading(angle))), 0.016);
        }
    }
    let mut mouth = curve([(-0.1, 0.025), (-0.02, 0.088), (0.13, 0.09), (0.295, 0.03)]);
    if mood == Mood::Laughing {
        mouth = curve([(-0.1, 0.025), (0.02, 0.055), (0.15, 0.055), (0.295, 0.03)]);
        mouth.curve_to((0.2, 0.15), (-0.05, 0.18), (-0.1, 0.025));
        face.outlined(&mouth, 0.021);
    } else {
        face.line(&mouth, 0.021);
    }
    face.line(&curve([(-0.13, 0.045), (-0.106, 0.02), (-0.07, 0.008)]), 0.018);
    face.dot((0.215, -0.035), 0.014);
    face.dot((0.165, -0.025), 0.014);
}

/// The body as a strip: a distance along it, and from −1 to 1 across it.
struct Skin<'a>(&'a Spine);

impl Skin<'_> {
    fn at(&self, distance: f64, across: f64) -> Point {
        self.0.beside(distance, across * girth(distance, self.0.length()))
    }

    /// Lines that are straight on the skin, and so bend with the body.
    fn trace(&self, corners: &[(f64, f64)]) -> BezPath {
        let mut path = polyline([self.at(corners[0].0, corners[0].1)]);
        for pair in corners.windows(2) {
            let [from, middle, to] = [0.0, 0.5, 1.0]
                .map(|share| Point::from(pair[0]).lerp(pair[1].into(), share))
                .map(|at| self.at(at.x, at.y));
            path.quad_to(from.midpoint(to).lerp(middle, 2.0), to);
        }
        path
    }

    /// A ring round the body, from one side to the other.
    fn ring(&self, distance: f64, bow: f64, from: f64) -> Vec<Point> {
        spaced(from, -from, 1.0).map(|across| self.at(distance + bow * (1.0 - across * across), across)).collect()
    }

    /// Twelve patterns, none like a ladder's rungs. Each repeats in step with the girth, so it shrinks with the tail.
    fn decorate(&self, pen: &mut Pen, variety: usize) {
        let mut solid = BezPath::new();
        let mut lines = BezPath::new();
        let mut at = 0.3;
        let mut side = 1.0;
        while at < self.0.length() - 0.22 {
            let girth = girth(at, self.0.length());
            let step = girth.max(0.06);
            let middle = self.at(at + 0.05, 0.0);
            let motif = |shape: BezPath, size: f64| frame(middle, (size * girth, 0.0).into()) * shape;
            let is_wide = girth > 0.055;
            let (path, is_solid, advance) = match variety % 12 {
                0 => {
                    let mut stripe = curve(self.ring(at, 0.3 * girth, 1.0));
                    curve_on(&mut stripe, &self.ring(at + 0.7 * step, 0.3 * girth, -1.0));
                    (closed(stripe), true, 2.2)
                }
                1 => (circle(middle, 0.52 * girth), !is_wide, 2.0),
                2 => (
                    closed(self.trace(&[
                        (at, 0.0),
                        (at + 1.1 * step, 0.65),
                        (at + 2.2 * step, 0.0),
                        (at + 1.1 * step, -0.65),
                        (at, 0.0),
                    ])),
                    true,
                    2.6,
                ),
                3 => (self.trace(&[(at, 0.5 * side), (at + 1.1 * step, -0.5 * side)]), false, 1.1),
                4 => (circle(self.at(at + 0.03, 0.33 * side), 0.38 * girth), true, 1.4),
                5 => (motif(motifs::heart(), 0.66), true, 2.2),
                6 => (
                    closed(self.trace(&[
                        (at, side),
                        (at + 0.8 * step, -0.25 * side),
                        (at + 1.6 * step, side),
                        (at, side),
                    ])),
                    true,
                    1.6,
                ),
                7 => (self.trace(&[(at, -0.95), (at + 0.9 * step, 0.0), (at, 0.95)]), false, 1.4),
                8 => (motif(motifs::star(), 0.75), true, 2.1),
                9 => (
                    self.trace(&[(at, -1.0), (at + 1.9 * step, 1.0)])
                        .into_iter()
                        .chain(self.trace(&[(at, 1.0), (at + 1.9 * step, -1.0)]))
                        .collect(),
                    false,
                    1.9,
                ),
                10 => {
                    let bar = [
                        (at, -1.0),
                        (at + 1.4 * step, 1.0),
                        (at + 2.1 * step, 1.0),
                        (at + 0.7 * step, -1.0),
                        (at, -1.0),
                    ];
                    (closed(self.trace(&bar)), true, 2.1)
                }
                _ => (
                    curve(
                        [(0.0, 0.0), (0.45, 0.42), (0.9, 0.56), (1.35, 0.42), (1.8, 0.0)]
                            .map(|(on, out)| self.at(at + on * step, out * side)),
                    ),
                    false,
                    1.8,
                ),
            };
            (if is_solid { &mut solid } else { &mut lines }).extend(path);
            (at, side) = (at + advance * step, -side);
        }
        pen.fill(&solid, BLACK);
        pen.line(&lines, 0.02);
    }
}
