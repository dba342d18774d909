//! The way that one jump takes across the board.

use kurbo::{Affine, Point, Rect, Vec2};
use rand::RngExt;
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use crate::draw::art::{Disc, Figure, Gait, slide, snake, top_frame};
use crate::draw::squares::track::Track;
use crate::model::{Jump, Square};
use crate::scene::geometry::{Spine, length, sin, spaced, unit};

/// From the middle of a stone.
const FARTHEST_TIP: f64 = 0.39;

/// A square that a jump starts or ends on.
#[derive(Clone, Copy)]
pub struct Landing {
    pub area: Rect,
    pub is_round: bool,
    /// Where the jump's tip looks best.
    pub seat: Point,
    /// How far from the middle of a stone the tip may be.
    reach: f64,
}

/// A jump, and the squares that it joins.
#[derive(Clone, Copy)]
pub struct Passage {
    pub jump: Jump,
    pub figure: Figure,
    pub from: Landing,
    pub to: Landing,
}

/// All that can be chosen about a jump's picture.
#[derive(Clone)]
pub struct Pose {
    /// 1 or −1: which way the head looks, and which way a slide runs out.
    facing: f64,
    run_out: f64,
    tilt: f64,
    start: Point,
    end: Point,
    /// Each bend's shift along and across the straight way.
    bends: Vec<Vec2>,
}

pub struct Route {
    pub passage: Passage,
    pub spine: Spine,
    pub top: Affine,
    /// The parts that must lie in the first square and in the last, and be seen.
    pub head: Vec<Disc>,
    pub foot: [Disc; 2],
}

fn between(random: &mut Random, low: f64, high: f64) -> f64 {
    low + (high - low) * random.random::<f64>()
}

fn either_way(random: &mut Random) -> f64 {
    if random.random() { 1.0 } else { -1.0 }
}

/// How far a disc sticks out of a box.
pub fn overhang(Disc { centre, radius }: Disc, area: Rect) -> f64 {
    let past = |value: f64, low: f64, high: f64| (low + radius - value).max(value + radius - high).max(0.0);
    past(centre.x, area.x0, area.x1) + past(centre.y, area.y0, area.y1)
}

impl Landing {
    fn new(track: &Track, square: Square, other_end: Square, has_shape: bool) -> Self {
        let area = track.square(square);
        let (seat, reach) = if has_shape { (0.32, 0.37) } else { (0.24, 0.31) };
        let offset = match track.is_trail() {
            true => Vec2::new(0.0, seat * track.path.way(square, other_end).y.signum()),
            false => area.height() * Vec2::new(0.03, 0.13),
        };
        Self { area, is_round: track.is_trail(), seat: area.center() + offset, reach }
    }

    /// How far a disc sticks out of it.
    pub fn overhang(&self, disc: Disc) -> f64 {
        match self.is_round {
            true => (length(disc.centre - self.area.center()) + disc.radius - self.reach - 0.23).max(0.0),
            false => overhang(disc, self.area.inset(-0.05)),
        }
    }

    /// The nearest point that is plainly inside. `part` is the part of a square of a grid that will do.
    fn confine(&self, at: Point, part: Rect) -> Point {
        if self.is_round {
            let offset = at - self.area.center();
            return self.area.center() + offset * (self.reach / length(offset)).min(1.0);
        }
        let part = part.scale_from_origin(self.area.height()) + self.area.origin().to_vec2();
        Point::new(at.x.clamp(part.x0, part.x1), at.y.clamp(part.y0, part.y1))
    }
}

impl Passage {
    /// Where stones have shapes on them, its ends keep nearer to their rims.
    pub fn new(track: &Track, jump: Jump, figure: Figure, has_shapes: bool) -> Self {
        Self {
            jump,
            figure,
            from: Landing::new(track, jump.from, jump.to, has_shapes),
            to: Landing::new(track, jump.to, jump.from, has_shapes),
        }
    }

    pub fn distance(&self) -> f64 {
        length(self.to.area.center() - self.from.area.center())
    }

    /// The ends of a plain arrow, clear of the numbers.
    pub fn straight(&self) -> [Point; 2] {
        [self.from.seat, self.to.seat]
    }

    pub fn guess(&self, random: &mut Random) -> Pose {
        let distance = self.distance();
        let (count, swing) = match self.figure.gait {
            Gait::Stiff => (if distance > 2.8 { (distance / 2.2).round().clamp(1.0, 4.0) } else { 0.0 }, 0.0),
            Gait::Flying => ((distance / 1.8).round().clamp(1.0, 5.0), between(random, 0.05, 0.3)),
            Gait::Wriggling => ((distance / between(random, 0.65, 1.05)).round().max(2.0), between(random, 0.28, 0.45)),
            Gait::Sliding => ((distance / between(random, 0.8, 1.3)).round().max(1.0), between(random, 0.0, 0.15)),
        };
        let widest = if self.figure.is_straight() { 0.17 * distance.min(8.0) } else { 0.7 };
        let drift = between(random, -widest, widest) * random.random::<f64>();
        let side = either_way(random);
        let arch = |index: usize| sin(std::f64::consts::PI * (index + 1) as f64 / (count + 1.0));
        let bend = |index: usize| {
            Vec2::new(0.0, drift * arch(index) + swing * if index.is_multiple_of(2) { side } else { -side })
        };
        let mut near = |seat: Point| seat + Vec2::new(between(random, -0.24, 0.24), between(random, -0.22, 0.14));
        let mut pose = Pose {
            start: near(self.from.seat),
            end: near(self.to.seat),
            facing: either_way(random),
            run_out: either_way(random),
            tilt: 0.0,
            bends: (0..count as usize).map(bend).collect(),
        };
        self.confine(&mut pose);
        pose
    }

    /// A pose a little different from this one.
    pub fn nudge(&self, pose: &mut Pose, random: &mut Random) {
        let size = [0.03, 0.08, 0.2][random.random_range(0..3u32) as usize];
        let shift = Vec2::new(between(random, -size, size), between(random, -size, size));
        let bends = pose.bends.len();
        match random.random_range(0..4 + bends as u32) as usize {
            0 => pose.start += shift,
            1 => pose.end += shift,
            2 => (pose.start, pose.end) = (pose.start + shift, pose.end + shift),
            3 if self.figure.gait == Gait::Wriggling => pose.tilt = (pose.tilt + 100.0 * shift.x).clamp(-12.0, 20.0),
            3 => pose.bends.iter_mut().for_each(|bend| bend.y += shift.y),
            bend => pose.bends[bend - 4] += shift,
        }
        self.confine(pose);
    }

    /// Keeps both ends plainly inside their squares, whatever else is in the way.
    fn confine(&self, pose: &mut Pose) {
        let (behind, ahead, above, below) = match self.figure.gait {
            Gait::Stiff | Gait::Flying => (0.25, 0.25, 0.26, 0.25),
            Gait::Wriggling => (0.31, 0.35, 0.31, 0.25),
            Gait::Sliding => (0.31, 0.35, 0.48, 0.32),
        };
        let (left, right) = if pose.facing > 0.0 { (behind, ahead) } else { (ahead, behind) };
        pose.start = self.from.confine(pose.start, Rect::new(left, above, 1.0 - right, 1.0 - below));
        // The spine sets off from a little behind a head or a slide's top, and that must be on the stone too.
        let behind_top = match self.figure.gait {
            Gait::Wriggling => snake::NECK[0],
            Gait::Sliding => slide::LIP[0],
            Gait::Stiff | Gait::Flying => Point::ZERO,
        };
        if self.from.is_round {
            let offset = top_frame(pose.start, pose.facing, pose.tilt) * behind_top - self.from.area.center();
            pose.start -= offset * (1.0 - FARTHEST_TIP / length(offset)).max(0.0);
        }
        let lowest = if self.figure.gait == Gait::Sliding { 0.73 } else { 0.78 };
        pose.end = self.to.confine(pose.end, Rect::new(0.24, 0.26, 0.76, lowest));
        // The start is narrower than a square, and what stands on it must not stick out into the page's margin.
        if !self.to.is_round {
            pose.end.x = pose.end.x.max(self.to.area.x0 + self.figure.standing[1] + 0.06);
        }
    }

    /// `pieces` is how finely the spine is cut between bends.
    pub fn route(&self, pose: &Pose, pieces: usize) -> Route {
        let Pose { start, end, .. } = *pose;
        let top = top_frame(start, pose.facing, pose.tilt);
        let bends = |from: Point, to: Point| {
            let along = unit(to - from);
            let inset = if self.figure.is_straight() { 1.0 } else { 0.7 };
            let spans = pose.bends.len() as f64 + 2.0 * inset - 1.0;
            let place = move |(index, bend): (usize, &Vec2)| {
                from.lerp(to, (index as f64 + inset) / spans) + bend.x * along + bend.y * along.turn_90()
            };
            pose.bends.iter().enumerate().map(place)
        };
        let mut controls = Vec::with_capacity(pose.bends.len() + 5);
        match self.figure.gait {
            Gait::Stiff | Gait::Flying => controls.extend([start].into_iter().chain(bends(start, end))),
            Gait::Wriggling => {
                controls.extend(snake::NECK.map(|point| top * point));
                controls.extend(bends(controls[1] + Vec2::new(0.0, 0.12), end));
            }
            Gait::Sliding => {
                let back = |by: f64, up: f64| end - Vec2::new(pose.run_out * by, up);
                controls.extend(slide::LIP.map(|point| top * point));
                controls.extend(
                    bends(top * Point::new(0.34, 0.15), back(0.34, 0.0)).chain([back(0.38, 0.04), back(0.22, 0.01)]),
                );
            }
        }
        controls.push(end);
        let finer = if self.figure.is_straight() { 1.2 * self.distance() / (controls.len() - 1) as f64 } else { 1.0 };
        let spine = Spine::new(&controls, (pieces as f64 * finer).ceil().max(1.0) as usize);
        let placed = |discs: &[Disc]| discs.iter().map(|disc| Disc { centre: top * disc.centre, ..*disc }).collect();
        let on_spine = |distance: f64, radius: f64| Disc { centre: spine.at(distance), radius };
        let [at_start, at_end] = self.figure.standing;
        let (head, foot_radius) = match self.figure.gait {
            Gait::Stiff => (vec![on_spine(0.0, 0.125), on_spine(0.2, 0.125)], 0.125),
            Gait::Flying if at_start > 0.0 => (vec![on_spine(0.07, at_start), on_spine(0.28, 0.125)], 0.125),
            Gait::Flying => (vec![on_spine(0.02, 0.15), on_spine(0.28, 0.2)], 0.125),
            Gait::Wriggling => (placed(&snake::HEAD), 0.055 + self.figure.reach),
            Gait::Sliding => (placed(&slide::TOP), 0.17),
        };
        let foot = [(0.0, at_end.max(foot_radius)), (0.2, foot_radius)]
            .map(|(back, radius)| on_spine(spine.length() - back, radius));
        Route { passage: *self, spine, top, head, foot }
    }
}

impl Route {
    /// The room that the body takes, with the length of body that each disc stands for.
    pub fn body(&self) -> impl Iterator<Item = (Disc, f64)> {
        let figure = self.passage.figure;
        let spine = &self.spine;
        let piece = move |(&centre, pair): (&Point, &[f64])| {
            (Disc { centre, radius: figure.reach_at(pair[1], spine.length()) }, pair[1] - pair[0])
        };
        spine.points[1..].iter().zip(spine.distances.windows(2)).map(piece)
    }

    /// Where it starts and where it ends.
    pub fn tips(&self) -> [Point; 2] {
        [0.0, self.spine.length()].map(|distance| self.spine.at(distance))
    }

    pub fn ends(&self) -> impl Iterator<Item = Disc> {
        self.head.iter().chain(&self.foot).copied()
    }

    /// The room that part of the body takes, between two distances along it.
    pub fn stretch(&self, from: f64, to: f64) -> impl Iterator<Item = Disc> {
        let spine = &self.spine;
        let figure = self.passage.figure;
        spaced(from, to, 0.08)
            .map(move |distance| Disc { centre: spine.at(distance), radius: figure.reach_at(distance, spine.length()) })
    }

    /// What must be seen of it, to tell where it leads: its ends and what is next to them, which is all of a short one.
    pub fn telling_parts(&self) -> impl Iterator<Item = Disc> {
        let whole = self.spine.length();
        let next_to_end = if whole < 1.8 { whole / 2.0 } else { 0.5 };
        self.ends().chain(self.stretch(0.0, next_to_end)).chain(self.stretch(whole - next_to_end, whole))
    }

    pub fn touches(&self, other: &Self) -> bool {
        const NEAR: f64 = 0.5;
        let is_near =
            |&point: &Point| other.spine.points.iter().step_by(4).any(|&at| (at - point).hypot2() < NEAR * NEAR);
        self.spine.points.iter().step_by(4).any(is_near)
    }

    /// All the room that it takes.
    pub fn discs(&self) -> impl Iterator<Item = Disc> {
        self.stretch(0.0, self.spine.length()).chain(self.ends())
    }
}
