//! Finds each jump a way round the numbers, the labels and the other jumps.
//!
//! Each jump in turn tries seeded guesses and improves the best, with the others standing still. The work is
//! fixed, so the same board is always drawn the same.

use kurbo::Rect;
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use super::awkwardness;
use super::route::{Passage, Pose, Route, overhang};
use crate::draw::art::{Disc, Gait, snake};
use crate::draw::squares::field::Field;
use crate::draw::squares::track::Track;
use crate::model::PathKind;

const ROUNDS: usize = 3;
/// The squares' length of poses that is weighed in a round, and the most poses for one jump.
const WORK: f64 = 32_000.0;
const MOST_TRIES: usize = 900;
/// Pieces of spine between bends, while searching and when drawing.
const ROUGH: usize = 5;
const SMOOTH: usize = 24;

// The costs, for an end and for each square's length of body. They were set by eye.
/// For how far it reaches into a number's room, and for the square of that.
const END_ON_A_NUMBER: [f64; 2] = [50.0, 1500.0];
const BODY_ON_A_NUMBER: [f64; 2] = [35.0, 600.0];
const END_ON_A_LABEL: f64 = 9.0;
const BODY_ON_A_LABEL: f64 = 26.0;
const END_IN_A_CROWD: f64 = 0.5;
const TONGUE_IN_THE_WAY: f64 = 5.0;
const OFF_THE_BOARD: f64 = 600.0;
/// Lying along a wall would hide it.
const ALONG_A_WALL: f64 = 20.0;
// What each part of a jump adds to the crowd that the others avoid.
const HELD_SEAT: f64 = 20.0;
/// Another jump through the first square would crowd out the cue.
const FIRST_SQUARE: f64 = 5.0;
const BODY: f64 = 14.0;
const END: f64 = 17.0;

pub struct Obstacles {
    /// The clearance from the numbers.
    pub numbers: Field,
    /// The clearance from the room that labels and marks would like, and from where there is no square.
    pub labels: Field,
}

struct Dodge<'a> {
    area: Rect,
    /// The room between the rows of a zigzag, which have walls.
    row_gap: Option<f64>,
    obstacles: &'a Obstacles,
    /// The cost of coming near the other jumps.
    crowd: Field,
}

pub fn routes(track: &Track, passages: &[Passage], obstacles: &Obstacles) -> Vec<Route> {
    let row_gap = (track.path.kind == PathKind::Zigzag).then_some(track.path.row_gap);
    let mut dodge = Dodge { area: track.area(), row_gap, obstacles, crowd: Field::of_costs(track.area()) };
    let total: f64 = passages.iter().map(|passage| passage.distance() + 1.5).sum();
    let tries = ((WORK / total) as usize).clamp(4, MOST_TRIES);
    // What cannot bend much chooses first.
    let mut order: Vec<usize> = (0..passages.len()).collect();
    order.sort_by_key(|&index| (!passages[index].figure.is_straight(), -(100.0 * passages[index].distance()) as i64));
    let mut poses: Vec<Option<Pose>> = vec![None; passages.len()];
    passages.iter().for_each(|passage| dodge.hold_seats(passage, 1.0));
    for round in 0..if tries > 10 { ROUNDS } else { 1 } {
        for &index in &order {
            let passage = &passages[index];
            match &poses[index] {
                Some(pose) => dodge.occupy(&passage.route(pose, ROUGH), -1.0),
                None => dodge.hold_seats(passage, -1.0),
            }
            let mut random =
                Random::seed_from_u64((passage.jump.from * 1_000_003 + passage.jump.to * 101 + round) as u64);
            let pose = dodge.improve(passage, poses[index].take(), tries, &mut random);
            dodge.occupy(&passage.route(&pose, ROUGH), 1.0);
            poses[index] = Some(pose);
        }
    }
    passages.iter().zip(poses.iter().flatten()).map(|(passage, pose)| passage.route(pose, SMOOTH)).collect()
}

impl Dodge<'_> {
    /// Keeps room in both squares of a jump that has no route yet.
    fn hold_seats(&mut self, passage: &Passage, sign: f64) {
        for landing in [passage.from, passage.to] {
            self.crowd.heap(Disc { centre: landing.seat, radius: 0.45 }, HELD_SEAT * sign);
        }
    }

    fn occupy(&mut self, route: &Route, sign: f64) {
        self.crowd.heap(Disc { centre: route.passage.from.area.center(), radius: 0.85 }, FIRST_SQUARE * sign);
        for (disc, length) in route.body() {
            self.crowd.heap(Disc { radius: disc.radius + 0.3, ..disc }, BODY * length * sign);
        }
        for disc in route.ends() {
            self.crowd.heap(Disc { radius: disc.radius + 0.28, ..disc }, END * sign);
        }
    }

    /// The best of some guesses and the present pose, after a race in which the worse ones drop out.
    fn improve(&self, passage: &Passage, present: Option<Pose>, tries: usize, random: &mut Random) -> Pose {
        const FIELDS: [usize; 3] = [6, 3, 1];
        let mut runners: Vec<(f64, Pose)> = Vec::new();
        for pose in present.into_iter().chain((0..tries / 4).map(|_| passage.guess(random))) {
            let bar = runners.get(FIELDS[0] - 1).map_or(f64::MAX, |runner| runner.0);
            let cost = self.cost(&passage.route(&pose, ROUGH), bar);
            runners.insert(runners.partition_point(|runner| runner.0 <= cost), (cost, pose));
            runners.truncate(FIELDS[0]);
        }
        for field in FIELDS {
            runners.sort_by(|a, b| a.0.total_cmp(&b.0));
            runners.truncate(field);
            for (cost, pose) in &mut runners {
                for _ in 0..tries / 4 / field {
                    let mut trial = pose.clone();
                    passage.nudge(&mut trial, random);
                    let trial_cost = self.cost(&passage.route(&trial, ROUGH), *cost);
                    if trial_cost < *cost {
                        (*cost, *pose) = (trial_cost, trial);
                    }
                }
            }
        }
        runners.swap_remove(0).1
    }

    /// How far a disc reaches into the room of a number and of a label, and how crowded it is there.
    #[inline(always)]
    fn meets(&self, Disc { centre, radius }: Disc) -> (f64, f64, f64) {
        let spot = self.crowd.spot(centre);
        let depth = |clearance: f64| (radius + 0.045 - clearance).max(0.0);
        (depth(self.obstacles.numbers.read(spot)), depth(self.obstacles.labels.read(spot)), self.crowd.read(spot))
    }

    /// It may stop counting once it has passed `bar`.
    fn cost(&self, route: &Route, bar: f64) -> f64 {
        let on_number = |[linear, square]: [f64; 2], depth: f64| depth * (linear + square * depth);
        let mut cost = awkwardness::of_ends(route);
        for (number, label, crowd) in route.ends().map(|disc| self.meets(disc)) {
            cost += on_number(END_ON_A_NUMBER, number) + END_ON_A_LABEL * label + END_IN_A_CROWD * crowd;
        }
        if route.passage.figure.gait == Gait::Wriggling {
            let tongue = Disc { centre: route.top * snake::TONGUE.centre, ..snake::TONGUE };
            cost += TONGUE_IN_THE_WAY * (self.meets(tongue).0 + route.passage.from.overhang(tongue));
        }
        if cost > bar {
            return cost;
        }
        cost += awkwardness::of_body(route);
        let (board, end) = (self.area.inset(-0.08), route.passage.to.area);
        // Below a grid it keeps to the start's near end, or it would hide the house and the word.
        let is_below = !route.passage.to.is_round && end.center().y > board.y1;
        let off_the_board = |disc| match is_below {
            true => overhang(disc, board).min(overhang(disc, Rect { y0: board.y0, ..end })),
            false => overhang(disc, board.union(end)),
        };
        let mut before = route.spine.points[0];
        for (disc, length) in route.body() {
            if cost > bar {
                break;
            }
            let (number, label, crowd) = self.meets(disc);
            cost += length * (on_number(BODY_ON_A_NUMBER, number) + BODY_ON_A_LABEL * label);
            cost += length * (crowd + OFF_THE_BOARD * off_the_board(disc));
            if let Some(gap) = self.row_gap {
                let rows = (disc.centre.y + gap / 2.0) * (1.0 + gap).recip();
                let from_wall = ((rows - f64::from((rows + 0.5) as i32)).abs() * (1.0 + gap) - gap / 2.0).max(0.0);
                cost += ALONG_A_WALL * (disc.centre.x - before.x).abs() * (disc.radius + 0.04 - from_wall).max(0.0);
            }
            before = disc.centre;
        }
        cost
    }
}
