//! What makes a layout dull or awkward on the page, as a cost of about 0 to 1. The weights are a matter of taste.

use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::placement::Placement;
use crate::model::{Jump, Kind};

// For each jump, on average.
/// A snake one square long is a tadpole.
const TADPOLE: f64 = 0.25;
const STUBBY_LADDER: f64 = 0.1;
const LYING_DOWN: f64 = 0.04;
const SEED_LIKING: f64 = 0.45;
/// For falling the whole length of the board, up to age 3 and at age 4.
const LONG_FALL: [f64; 2] = [0.9, 0.4];
// For the layout as a whole.
const SAME_SLANTS: f64 = 0.35;
const SAME_HEIGHTS: f64 = 0.1;
const TWINS: f64 = 0.125;
const BARE_PATCHES: f64 = 0.25;
const ONE_SIDED: f64 = 1.5;
/// The shares of jumps that look best leaning left, upright and leaning right.
const BEST_SLANTS: [f64; 3] = [0.39, 0.22, 0.39];

pub struct Taste {
    long_fall: f64,
    seed: u64,
}

/// All that the looks of a layout depend on in one of its jumps.
pub struct Mark {
    jump: Jump,
    slant: (i32, i32),
    cost: f64,
    /// The zones of the page that four points along it lie in, and how far to the right of the middle they are in all.
    zones: [u8; 4],
    side: f64,
}

impl Taste {
    pub fn new(age: Option<usize>, seed: u64) -> Self {
        let long_fall = match age {
            Some(..=3) => LONG_FALL[0],
            Some(4) => LONG_FALL[1],
            _ => 0.0,
        };
        Self { long_fall, seed }
    }

    /// `marks` are those of the last layout. Most serve again, as a search moves only one or two jumps at a time.
    pub fn cost(&self, placement: &Placement, jumps: &[Jump], marks: &mut Vec<Mark>) -> f64 {
        if jumps.is_empty() {
            return 0.0;
        }
        let zones = zones(placement, jumps.len());
        let mark = |jump| self.mark(placement, jump, zones);
        if marks.len() != jumps.len() {
            *marks = jumps.iter().copied().map(mark).collect();
        }
        marks.iter_mut().zip(jumps).filter(|(old, jump)| old.jump != **jump).for_each(|(old, &jump)| *old = mark(jump));
        let each: f64 = marks.iter().map(|mark| mark.cost).sum();
        each / jumps.len() as f64 + sameness(marks) + bunching(marks, zones.0 * zones.1)
    }

    fn mark(&self, placement: &Placement, jump: Jump, (across, down): (usize, usize)) -> Mark {
        let size = placement.path.area.size();
        let [from, to] = [jump.from, jump.to].map(|square| placement.path.centre(square));
        let (mut zones, mut side) = ([0; 4], 0.0);
        for (zone, along) in zones.iter_mut().zip([0.0, 0.33, 0.67, 1.0]) {
            let point = from.lerp(to, along);
            let (x, y) = (point.x / size.width, point.y / size.height);
            *zone = (y * down as f64) as u8 * across as u8 + (x * across as f64) as u8;
            side += x - 0.5;
        }
        let slant = placement.slant(jump);
        Mark { jump, slant, cost: self.alone(placement, jump, slant), zones, side }
    }

    fn alone(&self, placement: &Placement, jump: Jump, (across, up): (i32, i32)) -> f64 {
        let shape = match (jump.kind, across.abs(), up) {
            (Kind::Snake, 0, 1) => TADPOLE,
            (Kind::Ladder, 0, 1) => STUBBY_LADDER,
            (_, across, up) if across > up => LYING_DOWN,
            _ => 0.0,
        };
        let fall = if jump.kind == Kind::Snake { jump.length() as f64 / placement.path.last() as f64 } else { 0.0 };
        shape + self.long_fall * fall + SEED_LIKING * seed_dislike(key(jump), self.seed)
    }
}

/// How little a seed likes a thing, from 0 to 1. Each seed turns every thing on by the golden ratio, so its favourites
/// are none of the last seed's.
pub fn seed_dislike(thing: u64, seed: u64) -> f64 {
    const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
    (scrambled(thing).wrapping_add(seed.wrapping_mul(GOLDEN)) >> 32) as f64 / f64::from(u32::MAX)
}

/// A number that looks random, but is always the same for a jump.
pub fn fingerprint(jump: Jump) -> u64 {
    scrambled(key(jump))
}

fn key(jump: Jump) -> u64 {
    (jump.from as u64) << 32 | jump.to as u64
}

fn scrambled(number: u64) -> u64 {
    SplitMix64::seed_from_u64(number).next_u64()
}

/// High when jumps lean the same way, or are as long as one another.
fn sameness(marks: &[Mark]) -> f64 {
    let mut leaning = [0.0; 3];
    let mut heights = [[0.0; 4]; 2];
    // For each kind and height, a bit for each slant that has been seen.
    let mut seen = [[0u64; 8]; 2];
    let mut twins = 0.0;
    for &Mark { jump, slant: (across, up), .. } in marks {
        let kind = usize::from(jump.kind == Kind::Snake);
        leaning[(across.signum() + 1) as usize] += 1.0;
        heights[kind][up.clamp(1, 4) as usize - 1] += 1.0;
        let slants = &mut seen[kind][up as usize % 8];
        let bit = 1 << (across & 63);
        twins += f64::from(*slants & bit != 0);
        *slants |= bit;
    }
    let count = marks.len() as f64;
    let slants: f64 = leaning.iter().zip(BEST_SLANTS).map(|(seen, best)| square(seen / count - best)).sum();
    let alike =
        |kind: &[f64; 4]| kind.iter().map(|&n| square(n)).sum::<f64>() / square(kind.iter().sum::<f64>().max(1.0));
    SAME_SLANTS * slants + SAME_HEIGHTS * heights.iter().map(alike).sum::<f64>() + TWINS * twins / count
}

/// How many zones the page is cut into, across and down. There are at most five each way.
fn zones(placement: &Placement, jumps: usize) -> (usize, usize) {
    let size = placement.path.area.size();
    let down = (jumps * 3 / 2).isqrt().clamp(2, 5);
    // Two zones across would not notice a wide board's bare sides.
    (if size.width > size.height + 1.0 && jumps > 3 { down.max(3) } else { down }, down)
}

/// High when parts of the page are bare, or one kind of jump keeps to one side.
fn bunching(marks: &[Mark], zones: usize) -> f64 {
    let mut ink = [0u32; 32];
    let mut sides = [0.0; 2];
    for mark in marks {
        mark.zones.iter().for_each(|&zone| ink[usize::from(zone)] += 1);
        sides[usize::from(mark.jump.kind == Kind::Snake)] += mark.side;
    }
    let points = 4.0 * marks.len() as f64;
    let uneven: f64 = ink[..zones].iter().map(|&ink| square(f64::from(ink) * (zones as f64 / points) - 1.0)).sum();
    let one_sided: f64 = sides.iter().map(|side| square(side / points)).sum();
    BARE_PATCHES * uneven / zones as f64 + if marks.len() > 3 { ONE_SIDED * one_sided } else { 0.0 }
}

fn square(number: f64) -> f64 {
    number * number
}
