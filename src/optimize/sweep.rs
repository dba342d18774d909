//! The mean and every jump's uses, in a microsecond or so, for screening candidates.
//!
//! Let r(s) be the mean times that a token comes to rest on s. Rolls and ladders only go forward, so
//! r(s) follows from the squares before it, except for what comes back down a snake or off a bounce. Treat
//! each of those flows as an unknown, carry r(s) along the board as a linear form in them, and only a
//! system as large as the number of unknowns is left.
//!
//! It is exact unless the rules count rolls in a row, which it plays as if they did not.

use pulp::{Arch, Simd, WithSimd};

use super::bare::{Bare, Roll};
use crate::model::{Board, Jump, Square};

/// Landings on a square for each rest on another: (that other square, how many).
type Sources = Vec<(Square, f64)>;

/// The squares back from which landings are listed in full, as an ordinary die needs.
const NEAR: usize = 6;

#[derive(Clone, Default)]
struct Approach {
    /// From each of the squares just before, the farthest first, and from any beyond those.
    near: [f64; NEAR],
    far: Sources,
    /// The unknown for landings by a bounce, or 0.
    bounce: usize,
    /// Rolls made for each rest here: above 1 where a roll may not move the token.
    rolls: f64,
    /// The candidate's jump from here, and the end of that jump if it lies ahead.
    jump: Option<(u32, Option<u32>)>,
}

pub struct Sweep {
    pub bare: Bare,
    approaches: Vec<Approach>,
    bounces: Vec<Sources>,
    /// For each square, the landings by rolls that earn another. Empty if none does.
    again: Vec<Sources>,
    chance_again: f64,
    arch: Arch,
    /// Linear forms, in blocks of lanes: r(s) for each square, then each jump's uses, then all rolls.
    forms: Vec<f64>,
    /// For each unknown after the constant, the jump whose uses it is.
    back_jumps: Vec<usize>,
    ends: Vec<Square>,
    system: Vec<f64>,
    flows: Vec<f64>,
    pub uses: Vec<f64>,
    pub rolls_per_turn: f64,
}

impl Sweep {
    pub fn new(board: &Board) -> Self {
        let bare = Bare::new(board);
        let mut moves = vec![0.0; bare.last];
        bare.rolls.iter().filter(|roll| roll.landed.is_some()).for_each(|roll| moves[roll.from] += roll.chance);
        let mut approaches = vec![Approach::default(); bare.last + 1];
        // A trap gets a huge length, not an infinite one, so that the search can still find its way out.
        approaches.iter_mut().zip(moves).for_each(|(approach, moves)| approach.rolls = 1.0 / f64::max(moves, 1e-9));
        let chance_again = bare.chance_again();
        let mut again = vec![Sources::new(); if chance_again > 0.0 { bare.last + 1 } else { 0 }];
        let mut bounces: Vec<Sources> = Vec::new();
        for &Roll { from, landed, again: earns_another, chance } in &bare.rolls {
            let Some(on) = landed else { continue };
            let times = chance * approaches[from].rolls;
            let approach = &mut approaches[on];
            if on <= from && approach.bounce == 0 {
                bounces.push(Sources::new());
                approach.bounce = bounces.len();
            }
            match on.saturating_sub(from) {
                0 => bounces[approach.bounce - 1].push((from, times)),
                back @ ..=NEAR => approach.near[NEAR - back] += times,
                _ => approach.far.push((from, times)),
            }
            if earns_another {
                again[on].push((from, times));
            }
        }
        Self {
            bare,
            approaches,
            bounces,
            again,
            chance_again,
            arch: Arch::new(),
            forms: Vec::new(),
            back_jumps: Vec::new(),
            ends: Vec::new(),
            system: Vec::new(),
            flows: Vec::new(),
            uses: Vec::new(),
            rolls_per_turn: 1.0,
        }
    }

    /// Where each jump of the last candidate leaves a token.
    pub fn ends(&self) -> &[Square] {
        &self.ends
    }

    /// Roughly the nanoseconds that the last candidate took.
    pub fn work(&self) -> f64 {
        let (unknowns, rolls) = (self.flows.len() as f64, self.bare.rolls.len() as f64);
        60.0 + rolls * (0.4 + 0.04 * unknowns) + unknowns * unknowns * (1.5 + unknowns / 15.0)
    }

    /// One player's mean turns with these jumps, which also sets `uses` and `rolls_per_turn`.
    /// `None` if a token could go round for ever. Of chained jumps, only the first is counted as used.
    pub fn mean(&mut self, jumps: &[Jump]) -> Option<f64> {
        self.ends.clear();
        for &jump in jumps {
            self.ends.push(self.bare.end_of(jump, jumps)?);
        }
        self.back_jumps.clear();
        for (index, (jump, &end)) in jumps.iter().zip(&self.ends).enumerate() {
            self.approaches[jump.from].jump = Some((index as u32, (end > jump.from).then_some(end as u32)));
            self.back_jumps.extend((end <= jump.from).then_some(index));
        }
        let mean = self.arch.dispatch(Vectorised(self, jumps));
        jumps.iter().for_each(|jump| self.approaches[jump.from].jump = None);
        mean
    }

    #[inline(always)]
    fn solve<const LANES: usize>(&mut self, jumps: &[Jump], room_in_registers: usize) -> Option<f64> {
        let (squares, bounces) = (self.bare.last + 1, self.bounces.len());
        let (unknowns, per_block) = (1 + bounces + self.back_jumps.len(), squares + jumps.len() + 1);
        let blocks = unknowns.div_ceil(LANES);
        let forms = zeros::<LANES>(&mut self.forms, blocks * per_block);
        forms[self.bare.start][0] = 1.0;
        for (unknown, &jump) in (1 + bounces..).zip(&self.back_jumps) {
            forms[unknown / LANES * per_block + self.ends[jump]][unknown % LANES] = 1.0;
        }
        for (block, forms) in forms.chunks_exact_mut(per_block).enumerate() {
            carry(&self.approaches, forms, block, (NEAR + 2) * LANES < room_in_registers);
        }

        // Row u says what unknown u equals. Row 0, the constant, is not used.
        let system = zeros::<LANES>(&mut self.system, unknowns * blocks);
        for block in 0..blocks {
            for (unknown, sources) in (1..).zip(&self.bounces) {
                for &(from, times) in sources {
                    add(&mut system[unknown * blocks + block], times, &forms[block * per_block + from]);
                }
            }
            for (unknown, &jump) in (1 + bounces..).zip(&self.back_jumps) {
                system[unknown * blocks + block] = forms[block * per_block + squares + jump];
            }
        }
        self.flows.clear();
        self.flows.resize(blocks * LANES, 0.0);
        eliminate(system, unknowns, &mut self.flows)?;

        let flows = self.flows.as_chunks::<LANES>().0;
        let value =
            |form: usize| (0..blocks).map(|block| dot(&forms[block * per_block + form], &flows[block])).sum::<f64>();
        self.uses.clear();
        for jump in 0..jumps.len() {
            self.uses.push(value(squares + jump));
        }
        let rolls = value(squares + jumps.len());
        let mut turns = rolls * (1.0 - self.chance_again);
        for &square in &self.bare.misses {
            turns += value(square) - f64::from(square == self.bare.start);
        }
        if !self.again.is_empty() {
            // A roll that earns another still ends the turn if it gets home or has to miss a turn.
            let stops = |square: Square| square == self.bare.last || self.bare.misses.contains(&square);
            let by_jump = jumps.iter().zip(&self.ends).filter(|(_, end)| stops(**end)).map(|(jump, _)| jump.from);
            for on in by_jump.chain(self.bare.misses.iter().copied()).chain([self.bare.last]) {
                turns += self.again[on].iter().map(|&(from, times)| times * value(from)).sum::<f64>();
            }
        }
        self.rolls_per_turn = rolls / turns;
        Some(turns)
    }
}

/// Compiled once for each instruction set, and chosen at run time. Sums keep their order and are never
/// fused, so every processor gives the same bits.
struct Vectorised<'a>(&'a mut Sweep, &'a [Jump]);

impl WithSimd for Vectorised<'_> {
    type Output = Option<f64>;

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) -> Option<f64> {
        let Self(sweep, jumps) = self;
        let room = S::REGISTER_COUNT * S::F64_LANES;
        match 1 + sweep.bounces.len() + sweep.back_jumps.len() {
            ..=4 => sweep.solve::<4>(jumps, room),
            5..=8 => sweep.solve::<8>(jumps, room),
            9..=12 => sweep.solve::<12>(jumps, room),
            _ => sweep.solve::<16>(jumps, room),
        }
    }
}

/// Forms that start on a cache line, where the processor can hand a store straight to the next load.
#[inline(always)]
fn zeros<const LANES: usize>(room: &mut Vec<f64>, count: usize) -> &mut [[f64; LANES]] {
    room.clear();
    room.resize(count * LANES + 8, 0.0);
    let first = room.as_ptr().align_offset(64).min(8);
    room[first..first + count * LANES].as_chunks_mut().0
}

#[inline(always)]
fn add<const LANES: usize>(sum: &mut [f64; LANES], times: f64, form: &[f64; LANES]) {
    for lane in 0..LANES {
        sum[lane] += times * form[lane];
    }
}

#[inline(always)]
fn add_all<const LANES: usize>(sum: &mut [f64; LANES], times: &[f64], forms: &[[f64; LANES]]) {
    for (times, form) in times.iter().zip(forms) {
        add(sum, *times, form);
    }
}

#[inline(always)]
fn dot<const LANES: usize>(a: &[f64; LANES], b: &[f64; LANES]) -> f64 {
    let mut sums = [0.0; 4];
    for lane in 0..LANES {
        sums[lane % 4] += a[lane] * b[lane];
    }
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}

/// The sweep itself, for one block of unknowns. Each square's form starts as what is put down on it.
///
/// The forms of the squares just before are `held` in registers where they fit. Where they would spill, reading
/// them back is nearly twice as quick.
#[inline(always)]
fn carry<const LANES: usize>(approaches: &[Approach], forms: &mut [[f64; LANES]], block: usize, held: bool) {
    let (rests, others) = forms.split_at_mut(approaches.len());
    let (mut before, mut rolls) = ([[0.0; LANES]; NEAR], [0.0; LANES]);
    for (square, approach) in approaches.iter().enumerate() {
        let mut sum = if approach.jump.is_none() { rests[square] } else { [0.0; LANES] };
        if approach.bounce > 0 && approach.bounce / LANES == block {
            add(&mut sum, 1.0, &std::array::from_fn(|lane| f64::from(lane == approach.bounce % LANES)));
        }
        for &(from, times) in &approach.far {
            add(&mut sum, times, &rests[from]);
        }
        match rests[..square].last_chunk::<NEAR>() {
            _ if held => add_all(&mut sum, &approach.near, &before),
            Some(before) => add_all(&mut sum, &approach.near, before),
            None => add_all(&mut sum, &approach.near[NEAR - square..], &rests[..square]),
        }
        if let Some((jump, ahead)) = approach.jump {
            others[jump as usize] = sum;
            if let Some(end) = ahead {
                add(&mut rests[end as usize], 1.0, &sum);
            }
            sum = rests[square];
        }
        (rests[square], before) = (sum, [before[1], before[2], before[3], before[4], before[5], sum]);
        add(&mut rolls, approach.rolls, &sum);
    }
    others[others.len() - 1] = rolls;
}

/// Solves x = A x with x₀ = 1, by substituting each unknown into all the other rows.
#[inline(always)]
fn eliminate<const LANES: usize>(system: &mut [[f64; LANES]], unknowns: usize, flows: &mut [f64]) -> Option<()> {
    let blocks = system.len() / unknowns;
    flows[0] = 1.0;
    for pivot in 1..unknowns {
        let (block, lane) = (pivot / LANES, pivot % LANES);
        let leaving = 1.0 - system[pivot * blocks + block][lane];
        if leaving < 1e-9 {
            return None;
        }
        flows[pivot] = 1.0 / leaving;
        for row in (1..unknowns).filter(|&row| row != pivot) {
            // The pivot's column is left with rubbish, and never read again.
            let times = system[row * blocks + block][lane] * flows[pivot];
            for part in 0..blocks {
                let form = system[pivot * blocks + part];
                add(&mut system[row * blocks + part], times, &form);
            }
        }
    }
    (1..unknowns).for_each(|unknown| flows[unknown] *= system[unknown * blocks][0]);
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::playable_boards;

    #[test]
    fn vector_instructions_change_no_bit() {
        for board in [playable_boards(7, 20), playable_boards(8, 90)].concat() {
            let bare = board.with_jumps([]);
            let (mut quick, mut plain) = (Sweep::new(&bare), Sweep { arch: Arch::Scalar, ..Sweep::new(&bare) });
            assert_eq!((quick.mean(&board.jumps), quick.uses), (plain.mean(&board.jumps), plain.uses), "{board:?}");
        }
    }
}
