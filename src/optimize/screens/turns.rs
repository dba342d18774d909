//! One token's chances of being on each square, played forward a turn at a time, many squares at once.

use std::collections::BTreeMap;

use pulp::{Arch, Simd, WithSimd};

use crate::model::{Arrival, Count, Course, Square, Then, limits};

/// The squares in four of the widest vectors.
const BLOCK: usize = 32;
/// A turn is followed until less than this is still rolling, or for this many rolls.
const FAINT: f64 = 1e-8;
const MOST_ROLLS: usize = 200;

/// Either the rolls that earn another, or those that do not.
struct Rolls {
    earn_another: bool,
    squares: usize,
    /// The room before square 0, so that any roll can be counted back from any square.
    margin: usize,
    /// Each size of roll, with its chance. From most squares a token goes just that far.
    sizes: Vec<(usize, f64)>,
    /// What is to be added to that, or taken from it, at the start and the finish: from where, to where, and the
    /// chance.
    exceptions: Vec<(Square, Square, f64)>,
    stays: Vec<(Square, f64)>,
    count: usize,
}

impl Rolls {
    fn new(course: &Course, counts: &[Count], earn_another: bool) -> Self {
        let counts = counts.iter().filter(|count| count.earns_another == earn_another);
        let mut sizes = BTreeMap::new();
        let mut exceptions = BTreeMap::new();
        let mut stays = BTreeMap::new();
        for &Count { from, total, landed, chance, .. } in counts.clone() {
            let usual = Some(from + total).filter(|&on| from < on && on <= course.last);
            sizes.extend(usual.map(|_| (total, chance)));
            if landed != usual {
                usual.into_iter().for_each(|on| *exceptions.entry((from, on)).or_insert(0.0) -= chance);
                landed.into_iter().for_each(|on| *exceptions.entry((from, on)).or_insert(0.0) += chance);
            }
            if landed.is_none() {
                *stays.entry(from).or_insert(0.0) += chance;
            }
        }
        Self {
            earn_another,
            squares: course.last + 1,
            margin: course.last,
            sizes: sizes.into_iter().collect(),
            exceptions: exceptions.into_iter().map(|((from, on), chance)| (from, on, chance)).collect(),
            stays: stays.into_iter().collect(),
            count: counts.count(),
        }
    }

    /// Rolls once from `from` into `to`. Tokens for which something more follows are held in their detours.
    /// What is written beyond the last square means nothing.
    #[inline(always)]
    fn play<S: Simd>(&self, simd: S, from: &[f64], to: &mut [f64], detours: &mut Detours) {
        let landed = &mut to[self.margin..];
        // Four sums stay in registers. They are spelt out, as the build for a browser favours size and unrolls nothing.
        let width = 4 * S::F64_LANES;
        for first in (0..self.squares.div_ceil(width)).map(|step| step * width) {
            let [mut a, mut b, mut c, mut d] = [simd.splat_f64s(0.0); 4];
            for &(size, chance) in &self.sizes {
                let chance = simd.splat_f64s(chance);
                let from = S::as_simd_f64s(&from[self.margin + first - size..][..width]).0;
                a = simd.add_f64s(a, simd.mul_f64s(chance, from[0]));
                b = simd.add_f64s(b, simd.mul_f64s(chance, from[1]));
                c = simd.add_f64s(c, simd.mul_f64s(chance, from[2]));
                d = simd.add_f64s(d, simd.mul_f64s(chance, from[3]));
            }
            let sums = S::as_mut_simd_f64s(&mut landed[first..][..width]).0;
            (sums[0], sums[1], sums[2], sums[3]) = (a, b, c, d);
        }
        let from = &from[self.margin..];
        self.exceptions.iter().for_each(|&(square, on, chance)| landed[on] += chance * from[square]);
        detours.barred.iter().for_each(|&on| detours.lost += std::mem::take(&mut landed[on]));
        detours.plain.iter_mut().for_each(|detour| detour.held = std::mem::take(&mut landed[detour.on]));
        for detour in &mut detours.eventful {
            detour.held[detour.then.turns(self.earn_another)] += std::mem::take(&mut landed[detour.on]);
        }
        detours.plain.iter().for_each(|detour| landed[detour.rest] += detour.held);
        self.stays.iter().for_each(|&(square, chance)| landed[square] += chance * from[square]);
    }
}

/// A special square, with what is held on the way from it to where it leaves a token.
struct Detour<Held> {
    on: Square,
    rest: Square,
    then: Then,
    held: Held,
}

#[derive(Default)]
struct Detours {
    plain: Vec<Detour<f64>>,
    /// Those after which something follows. They hold tokens by the turns until their next roll.
    eventful: Vec<Detour<[f64; limits::MISSED_TURNS + 2]>>,
    /// A token that lands on one of these is lost.
    barred: Vec<Square>,
    lost: f64,
}

/// The shares of tokens that left the board in a turn.
pub struct Turn {
    pub home: f64,
    pub lost: f64,
}

pub struct Turns {
    ending: Rolls,
    again: Rolls,
    detours: Detours,
    may_roll_again: bool,
    arch: Arch,
    spreads: [Vec<f64>; 4],
    /// The multiplications so far.
    pub products: f64,
}

impl Turns {
    pub fn new(course: &Course) -> Self {
        let counts = course.counts();
        let again = Rolls::new(course, &counts, true);
        Self {
            ending: Rolls::new(course, &counts, false),
            may_roll_again: again.count > 0
                || course.special_squares().any(|on| course.arrival(on).then == Then::RollAgain),
            detours: Detours::default(),
            arch: Arch::new(),
            spreads: std::array::from_fn(|_| vec![0.0; again.margin + again.squares.next_multiple_of(BLOCK)]),
            again,
            products: 0.0,
        }
    }

    /// Puts the token at the start of a course that differs from the first one only in its jumps.
    pub fn begin(&mut self, course: &Course, is_barred: impl Fn(Square) -> bool) {
        let Detours { plain, eventful, barred, .. } = &mut self.detours;
        plain.clear();
        eventful.clear();
        barred.clear();
        for on in course.special_squares().chain([course.last]) {
            match course.arrival(on) {
                _ if is_barred(on) => barred.push(on),
                Arrival { rest, then: then @ Then::Nothing } => plain.push(Detour { on, rest, then, held: 0.0 }),
                Arrival { rest, then } => eventful.push(Detour { on, rest, then, held: Default::default() }),
            }
        }
        let squares = &mut self.spreads[0][self.ending.margin..];
        squares.fill(0.0);
        squares[course.rules.start] = 1.0;
    }

    pub fn play(&mut self) -> Turn {
        self.arch.dispatch(self)
    }
}

/// Compiled once for each instruction set, and chosen at run time.
impl WithSimd for &mut Turns {
    type Output = Turn;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> Turn {
        let [now, next, rolling, rolled] = &mut self.spreads;
        let detours = &mut self.detours;
        let Rolls { margin, squares, .. } = self.ending;
        self.ending.play(simd, now, next, detours);
        self.products += self.ending.count as f64;
        for _ in (0..MOST_ROLLS).take_while(|_| self.may_roll_again) {
            self.again.play(simd, now, rolling, detours);
            detours
                .eventful
                .iter_mut()
                .for_each(|detour| rolling[margin + detour.rest] += std::mem::take(&mut detour.held[0]));
            std::mem::swap(now, rolling);
            if now[margin..][..squares].iter().fold(true, |faint, &chance| faint & (chance < FAINT)) {
                break;
            }
            self.ending.play(simd, now, rolled, detours);
            next[margin..].iter_mut().zip(&rolled[margin..]).for_each(|(next, rolled)| *next += rolled);
            self.products += (self.ending.count + self.again.count) as f64;
        }
        let mut home = 0.0;
        for detour in &mut detours.eventful {
            *(if detour.then == Then::Home { &mut home } else { &mut next[margin + detour.rest] }) += detour.held[1];
            detour.held.copy_within(2.., 1);
            detour.held[limits::MISSED_TURNS + 1] = 0.0;
        }
        std::mem::swap(now, next);
        Turn { home, lost: std::mem::take(&mut detours.lost) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::playable_boards;

    #[test]
    fn vector_instructions_change_no_bit() {
        for board in [playable_boards(7, 20), playable_boards(8, 90)].concat() {
            let course = Course::new(&board);
            let home_by_turn = |arch| {
                let mut turns = Turns { arch, ..Turns::new(&course) };
                turns.begin(&course, |_| false);
                (0..40).map(|_| turns.play().home).collect::<Vec<f64>>()
            };
            assert_eq!(home_by_turn(Arch::new()), home_by_turn(Arch::Scalar), "{board:?}");
        }
    }
}
