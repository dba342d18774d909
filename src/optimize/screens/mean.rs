//! One player's mean turns, and every jump's uses, for layouts that are near one that it has settled on.

use std::sync::Arc;

use pulp::{Arch, Simd, WithSimd};

use super::flows::{Flow, Flows, Working};
use super::open_road::OpenRoad;
use crate::model::{Board, Course, Jump, Square, Then};

/// Rounding errors add up, so after this many replacements the flows are worked out afresh.
const MOST_REPLACEMENTS: usize = 100;
/// A dead end counts as a huge length, not an infinite one, so that a search can still find its way out.
const TURNS_ON_A_DEAD_END: f64 = 1e9;

pub struct MeanScreen {
    /// With the jumps of the last candidate.
    pub course: Course,
    road: Arc<OpenRoad>,
    arch: Arch,
    /// The last candidate's: its jumps first.
    flows: Vec<Flow>,
    /// Those of them after which a token misses a turn, rolls again or is home.
    eventful: Vec<Square>,
    settled: Flows,
    replacements: usize,
    spare: Flows,
    working: Working,
    pub rolls_per_turn: f64,
    /// The multiplications so far.
    pub products: f64,
}

impl MeanScreen {
    pub fn new(board: &Board) -> Self {
        let course = Course::new(board);
        Self::on(Arc::new(OpenRoad::new(&course)), course)
    }

    /// Another for the same board, which shares all that no candidate changes.
    pub fn another(&self) -> Self {
        Self::on(self.road.clone(), self.course.clone())
    }

    fn on(road: Arc<OpenRoad>, course: Course) -> Self {
        Self {
            course,
            road,
            arch: Arch::new(),
            flows: Vec::new(),
            eventful: Vec::new(),
            settled: Flows::default(),
            replacements: 0,
            spare: Flows::default(),
            working: Working::default(),
            rolls_per_turn: 1.0,
            products: 0.0,
        }
    }

    /// One player's mean turns with these jumps, which also sets `uses` and `rolls_per_turn`.
    /// `None` if a token could go round for ever.
    pub fn mean(&mut self, jumps: &[Jump]) -> Option<f64> {
        self.arch.dispatch(Vectorised { screen: self, jumps, settles: false })
    }

    /// As `mean`, and the layouts to come are near this one.
    pub fn settle(&mut self, jumps: &[Jump]) -> Option<f64> {
        self.arch.dispatch(Vectorised { screen: self, jumps, settles: true })
    }

    /// In the order of the jumps, with more after them. Of chained jumps, only the first is counted as used.
    pub fn uses(&self) -> &[f64] {
        &self.working.uses
    }

    #[inline(always)]
    fn list_flows(&mut self) {
        let course = &self.course;
        self.flows.clear();
        self.eventful.clear();
        course.special_squares().filter(|&square| course.effect(square).moves_the_token()).for_each(|square| {
            let arrival = course.arrival(square);
            self.flows.push(Flow { column: square, from: square, to: arrival.rest });
            if arrival.then != Then::Nothing {
                self.eventful.push(square);
            }
        });
        let bounces = (course.last + 1..).zip(&self.road.bounces);
        self.flows.extend(bounces.map(|(column, &to)| Flow { column, from: course.last, to }));
    }

    /// Finds the uses by replacing one or two of the settled flows. `None` if that will not do.
    #[inline(always)]
    fn solve_nearby(&mut self, simd: impl Simd, settles: bool) -> Option<()> {
        let is_fresh = !settles || self.replacements < MOST_REPLACEMENTS;
        (is_fresh && self.settled.all.len() == self.flows.len()).then_some(())?;
        let mut changed = (0..self.flows.len()).filter(|&slot| self.flows[slot] != self.settled.all[slot]);
        let (first, second, None) = (changed.next(), changed.next(), changed.next()) else { return None };
        let Some(mut slot) = first else {
            self.working.uses.clone_from(&self.settled.uses);
            return Some(());
        };
        let start = self.course.rules.start;
        let mut flows = &mut self.settled;
        if let Some(second) = second {
            if !settles {
                self.spare.copy_from(flows);
                flows = &mut self.spare;
            }
            flows.try_out(simd, slot, self.flows[slot], start, &self.road, &mut self.working)?;
            flows.replace(simd, slot, self.flows[slot], &mut self.working);
            slot = second;
        }
        flows.try_out(simd, slot, self.flows[slot], start, &self.road, &mut self.working)?;
        if settles {
            flows.replace(simd, slot, self.flows[slot], &mut self.working);
            self.replacements += 1;
        }
        self.products += (self.flows.len().pow(2) * if second.is_some() || settles { 5 } else { 1 }) as f64;
        Some(())
    }

    #[inline(always)]
    fn solve_afresh(&mut self, simd: impl Simd, settles: bool) -> Option<()> {
        self.products += 2.0 * (self.flows.len() as f64).powi(3);
        let flows = Flows::new(simd, &self.flows, self.course.rules.start, &self.road)?;
        self.working.uses.clone_from(&flows.uses);
        if settles {
            self.settled = flows;
            self.replacements = 0;
        }
        Some(())
    }

    /// The mean times that a token is on a square, and stays there to roll.
    fn rests(&self, square: Square) -> f64 {
        let start = self.course.rules.start;
        let added = |flow: &Flow| {
            let landings = self.road.row(flow.to)[square] - self.road.row(flow.from)[square];
            landings + f64::from(flow.to == square) - f64::from(flow.from == square)
        };
        let by_flows: f64 = self.flows.iter().zip(self.uses()).map(|(flow, uses)| uses * added(flow)).sum();
        f64::from(square == start) + self.road.row(start)[square] + by_flows
    }

    #[inline(always)]
    fn add_up(&mut self) -> Option<f64> {
        let to_come = &self.road.to_come;
        let [mut rolls, mut turns] = to_come[self.course.rules.start];
        for (flow, uses) in self.flows.iter().zip(self.uses()) {
            rolls += uses * (to_come[flow.to][0] - to_come[flow.from][0]);
            turns += uses * (to_come[flow.to][1] - to_come[flow.from][1]);
        }
        for &on in &self.eventful {
            for (earned, sources) in [false, true].into_iter().zip(&self.road.landings[on]) {
                let more = self.course.arrival(on).then.turns(earned) as f64 - Then::Nothing.turns(earned) as f64;
                let sources = sources.iter().filter(|_| more != 0.0);
                turns += more * sources.map(|&(from, times)| times * self.rests(from)).sum::<f64>();
            }
        }
        let stranded: f64 =
            self.road.dead_ends.iter().map(|&square| self.rests(square)).filter(|&rests| rests > 1e-9).sum();
        self.rolls_per_turn = rolls / turns;
        (turns > 0.0 || stranded > 0.0).then_some(turns + TURNS_ON_A_DEAD_END * stranded)
    }
}

/// Compiled once for each instruction set, and chosen at run time.
struct Vectorised<'a> {
    screen: &'a mut MeanScreen,
    jumps: &'a [Jump],
    settles: bool,
}

impl WithSimd for Vectorised<'_> {
    type Output = Option<f64>;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> Option<f64> {
        let Self { screen, jumps, settles } = self;
        screen.course.set_jumps(jumps).then_some(())?;
        screen.list_flows();
        if screen.solve_nearby(simd, settles).is_none() {
            screen.solve_afresh(simd, settles)?;
        }
        screen.add_up()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::playable_boards;

    #[test]
    fn vector_instructions_change_no_bit() {
        for board in [playable_boards(7, 20), playable_boards(8, 90)].concat() {
            let figures = |arch| {
                let mut screen = MeanScreen { arch, ..MeanScreen::new(&board.with_jumps([])) };
                let mut moved = board.jumps.clone();
                moved.iter_mut().take(2).for_each(|jump| jump.to = 0);
                (screen.settle(&moved), screen.mean(&board.jumps), screen.uses().to_vec())
            };
            assert_eq!(figures(Arch::new()), figures(Arch::Scalar), "{board:?}");
        }
    }
}
