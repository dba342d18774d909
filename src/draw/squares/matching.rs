//! The shapes of a matching game: one on each square in turn, and all of them on the last.

use kurbo::{Point, Vec2};

use super::company::Company;
use super::field::Field;
use super::track::Track;
use crate::draw::art::Disc;
use crate::draw::art::shapes::Shape;
use crate::draw::tools::pen::Pen;
use crate::model::{Board, Movement, Square};
use crate::scene::geometry::{heading, length, spaced};

/// The radius of the star among the last square's shapes.
pub const STAR: f64 = 0.13;
/// The share of its disc that a shape fills, near enough.
const FULLNESS: f64 = 0.84;

pub struct Match {
    shape: Shape,
    room: Disc,
    /// Whether the jumps must keep off it. On a grid they have to pass under the others.
    pub stands_firm: bool,
}

impl Match {
    /// None on a board where moves are counted.
    pub fn all(board: &Board, track: &Track) -> Vec<Self> {
        if board.rules.movement != Movement::Match {
            return Vec::new();
        }
        let count = board.rules.die.highest().clamp(1, 6);
        let on_square = |square: Square| {
            let company = Company::of(board, track, square);
            let (at, radius) = spot(track, &company);
            let room = Disc { centre: track.square(square).center() + Vec2::from(at), radius };
            Self { shape: Shape::of(square, count), room, stands_firm: track.is_trail() || !company.is_alone() }
        };
        let (middle, scale) = finish(track);
        let round_the_star = |face: usize| {
            let first = if count == 2 { 180.0 } else { -90.0 };
            let way = heading(first + 360.0 * (face - 1) as f64 / count as f64);
            let radius = scale
                * if count <= 3 {
                    0.195
                } else if count == 4 {
                    0.18
                } else {
                    0.155
                };
            let room = Disc { centre: track.square(track.last()).center() + middle + 0.29 * scale * way, radius };
            Self { shape: Shape::of(face, count), room, stands_firm: true }
        };
        (1..board.last()).map(on_square).chain((1..=count).map(round_the_star)).collect()
    }

    /// One that a jump passes under moves aside, and shrinks a little, so that both can be seen.
    pub fn settle(&mut self, jumps: &Field, numbers: &Field) {
        const SMALLEST: f64 = 0.22;
        let wanted = self.room;
        if self.stands_firm || jumps.at(wanted.centre) >= FULLNESS * wanted.radius {
            return;
        }
        let room = |spot: Point| (jumps.at(spot).min(numbers.at(spot) - 0.03) / FULLNESS).min(wanted.radius);
        let merit = |&spot: &Point| room(spot) - 0.1 * length(spot - wanted.centre);
        let spots = spaced(-0.18, 0.2, 0.04)
            .flat_map(|x| spaced(-0.24, 0.12, 0.04).map(move |y| wanted.centre + Vec2::new(x, y)));
        let spots = spots.filter(|&spot| numbers.at(spot) > SMALLEST + 0.03);
        if let Some(centre) = spots.max_by(|a, b| merit(a).total_cmp(&merit(b))) {
            let aside = length(centre - wanted.centre);
            self.room = Disc { centre, radius: room(centre).min(wanted.radius - 0.5 * aside).max(SMALLEST) };
        }
    }

    pub fn block(&self, field: &mut Field) {
        field.block_disc(Disc { radius: FULLNESS * self.room.radius, ..self.room });
    }

    pub fn draw(&self, pen: &mut Pen, jumps: &Field) {
        let is_near_a_jump = jumps.at(self.room.centre) < self.room.radius + 0.03;
        pen.group("shape", |pen| {
            let pen = &mut pen.at(self.room.centre, self.room.radius);
            if is_near_a_jump {
                pen.halo(&self.shape.outline(), 0.12);
            }
            self.shape.draw(pen);
        });
    }
}

/// The middle of the last square's ring of shapes, from the square's own, and the ring's size.
pub fn finish(track: &Track) -> (Vec2, f64) {
    if track.is_trail() { (Vec2::ZERO, 1.0) } else { (Vec2::new(0.0, 0.11), 0.74) }
}

/// From the middle of the square, with its radius.
fn spot(track: &Track, company: &Company) -> ((f64, f64), f64) {
    if !track.is_trail() {
        return match (company.has_picture, company.is_alone()) {
            (true, _) => ((0.17, -0.27), 0.18),
            (false, false) => ((0.14, -0.21), 0.24),
            (false, true) => ((0.02, 0.08), 0.33),
        };
    }
    match (company.has_picture, company.jump_above(), company.jump_below()) {
        (true, ..) => ((0.0, -0.26), 0.19),
        (false, false, false) => ((0.0, 0.0), 0.37),
        (false, true, false) => ((0.0, 0.1), 0.32),
        (false, false, true) => ((0.0, -0.12), 0.32),
        (false, true, true) => ((-0.17, 0.0), 0.25),
    }
}
