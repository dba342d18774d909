//! The shape of a group's game, quickly, for screening candidates.

use pulp::{Arch, Simd, WithSimd};
use statrs::distribution::DiscreteCDF;
use statrs::statistics::Distribution;

use super::bare::{Bare, Roll};
use crate::analysis::{Length, TIE, power, sum_of};
use crate::model::{Jump, Party, Square};

/// A game's length in all players' turns. Percentiles are interpolated, so that a search feels small gains.
#[derive(Debug, Clone, Copy)]
pub struct Pace {
    pub p10: f64,
    pub median: f64,
    pub p90: f64,
    pub mean: f64,
}

impl Pace {
    /// `longer(t)` is the chance of more than t turns, which is under a tenth by `end`.
    fn new(longer: impl Fn(u64) -> f64, end: u64, mean: f64) -> Self {
        let [p10, median, p90] = [0.9, 0.5, 0.1].map(|left: f64| {
            let (mut low, mut high) = (0, end);
            while high - low > 1 {
                let middle = u64::midpoint(low, high);
                (low, high) = if longer(middle) <= left + TIE { (low, middle) } else { (middle, high) };
            }
            let (before, after) = (longer(low), longer(high));
            low as f64 + ((before - left) / (before - after).max(TIE)).clamp(1e-6, 1.0)
        });
        Self { p10, median, p90, mean }
    }

    pub fn exact(turns: &Length) -> Self {
        Self::new(|length| turns.sf(length), turns.inverse_cdf(0.95), turns.mean().unwrap_or(f64::MAX))
    }
}

/// Eight squares' worth of chances.
type Block = [f64; 8];

/// The rolls of one size from a stretch of squares: (the first landing block, its first source, the chances).
struct Diagonal {
    first: usize,
    source: usize,
    chances: Vec<Block>,
}

/// Either the rolls that end a turn, or those that earn another.
struct Rolls {
    diagonals: Vec<Diagonal>,
    stays: Vec<(Square, f64)>,
}

/// Room on both sides of the squares, so that a diagonal can read whole blocks.
const MARGIN: usize = 8;

impl Rolls {
    fn new(bare: &Bare, again: bool) -> Self {
        let mut by_size = std::collections::BTreeMap::<isize, Vec<(Square, f64)>>::new();
        let mut stays = std::collections::BTreeMap::new();
        for &Roll { from, landed, chance, .. } in bare.rolls.iter().filter(|roll| roll.again == again) {
            match landed {
                Some(on) => by_size.entry(on as isize - from as isize).or_default().push((on, chance)),
                None => *stays.entry(from).or_insert(0.0) += chance,
            }
        }
        let diagonal = |(size, landings): (isize, Vec<(Square, f64)>)| {
            let (first, last) = (landings[0].0 / 8, landings[landings.len() - 1].0 / 8);
            let mut chances = vec![Block::default(); last - first + 1];
            landings.into_iter().for_each(|(on, chance)| chances[on / 8 - first][on % 8] += chance);
            Diagonal { first, source: (8 * first + MARGIN).wrapping_add_signed(-size), chances }
        };
        Self { diagonals: by_size.into_iter().map(diagonal).collect(), stays: stays.into_iter().collect() }
    }

    /// Rolls once from `from` into `to`, and moves the tokens that must miss a turn to `waiting`.
    #[inline(always)]
    fn play(&self, board: &Layout, from: &[f64], to: &mut [f64], waiting: &mut [f64], riding: &mut [f64]) {
        to.fill(0.0);
        let landed = &mut to[MARGIN..];
        for Diagonal { first, source, chances } in &self.diagonals {
            let blocks = landed.as_chunks_mut::<8>().0[*first..].iter_mut();
            for ((sum, chances), from) in blocks.zip(chances).zip(from[*source..].as_chunks::<8>().0) {
                *sum = std::array::from_fn(|lane| sum[lane] + chances[lane] * from[lane]);
            }
        }
        board
            .jumps
            .iter()
            .zip(&mut *riding)
            .for_each(|(jump, riding)| *riding = std::mem::take(&mut landed[jump.from]));
        board.ends.iter().zip(&*riding).for_each(|(&end, riding)| landed[end] += riding);
        board
            .bare
            .misses
            .iter()
            .zip(waiting)
            .for_each(|(&square, waiting)| *waiting += std::mem::take(&mut landed[square]));
        self.stays.iter().for_each(|&(square, chance)| landed[square] += chance * from[MARGIN + square]);
    }
}

/// A candidate, with where each of its jumps leaves a token.
pub struct Layout<'a> {
    pub bare: &'a Bare,
    pub jumps: &'a [Jump],
    pub ends: &'a [Square],
}

pub struct Pacer {
    party: Party,
    ending: Rolls,
    again: Rolls,
    arch: Arch,
    spreads: [Vec<f64>; 4],
    /// P(T > t) for one player.
    still: Vec<f64>,
    /// Roughly the nanoseconds that the last candidate took.
    pub work: f64,
}

impl Pacer {
    pub fn new(bare: &Bare, party: Party) -> Self {
        let spreads = std::array::from_fn(|_| vec![0.0; (bare.last + 1).next_multiple_of(8) + 2 * MARGIN]);
        let (ending, again) = (Rolls::new(bare, false), Rolls::new(bare, true));
        Self { party, ending, again, arch: Arch::new(), spreads, still: Vec::new(), work: 0.0 }
    }

    /// `solo_mean` is one player's mean turns on the same layout.
    pub fn pace(&mut self, layout: Layout, solo_mean: f64) -> Pace {
        let players = self.party.players as u64;
        self.arch.dispatch(Vectorised(self, layout));
        let (still, stepped) = (&self.still, self.still.len() - 1);
        if self.party.play_on && players > 1 {
            // Two standard deviations past the mean, if one game varies no more than a geometric one.
            let mean = solo_mean * players as f64;
            let length = (solo_mean * (players as f64 + 2.0 * (players as f64).sqrt())) as usize + 2;
            let one: Vec<f64> =
                (0..length).map(|t| if (1..=stepped).contains(&t) { still[t - 1] - still[t] } else { 0.0 }).collect();
            let mut longer = sum_of(&one, self.party.players);
            longer.iter_mut().fold(1.0, |left, chance| {
                *chance = left - *chance;
                *chance
            });
            self.work += (length * length.min(2048)) as f64 * f64::from(players.ilog2() + 1) / 6.0;
            return Pace::new(|turns| longer[turns as usize], length as u64 - 1, mean);
        }
        let longer = |turns: u64| {
            let (round, ahead) = ((turns / players) as usize, turns % players);
            power(still[(round + 1).min(stepped)], ahead) * power(still[round], players - ahead)
        };
        let mut mean = solo_mean;
        if players > 1 {
            let round = |pair: &[f64]| {
                (1..players)
                    .fold((pair[0], pair[0]), |(sum, last), _| (sum * pair[1] + last * pair[0], last * pair[0]))
                    .0
            };
            let kept = (still[stepped] / still[stepped - 1]).min(0.9999);
            mean = still.windows(2).map(round).sum::<f64>() + power(still[stepped], players) / (1.0 - kept);
        }
        Pace::new(longer, stepped as u64 * players, mean)
    }

    #[inline(always)]
    fn step(&mut self, board: Layout) {
        let (bare, players) = (board.bare, self.party.players as u64);
        let [now, next, rolling, rolled] = &mut self.spreads;
        now.fill(0.0);
        now[MARGIN + bare.start] = 1.0;
        let (mut sitting, mut waiting) = (vec![0.0; bare.misses.len()], vec![0.0; bare.misses.len()]);
        let mut riding = vec![0.0; board.jumps.len()];
        let (home, mut left, mut plays) = (MARGIN + bare.last, 1.0, 0);
        self.still.clear();
        self.still.push(left);
        let enough = |left: f64| match players {
            1 => left < 0.09,
            _ if self.party.play_on => left < 1e-5,
            _ => power(left, players) < 2e-3,
        };
        while !enough(left) && self.still.len() < 100_000 {
            if !self.again.diagonals.is_empty() {
                // Gather, in `now`, everyone who has a roll to make at some point in this turn.
                rolling.copy_from_slice(now);
                for _ in 0..200 {
                    self.again.play(&board, rolling, rolled, &mut waiting, &mut riding);
                    left -= std::mem::take(&mut rolled[home]);
                    now.iter_mut().zip(&*rolled).for_each(|(now, again)| *now += again);
                    std::mem::swap(rolling, rolled);
                    plays += 1;
                    if rolling.iter().fold(true, |faint, &chance| faint & (chance < 1e-8)) {
                        break;
                    }
                }
            }
            self.ending.play(&board, now, next, &mut waiting, &mut riding);
            left -= std::mem::take(&mut next[home]);
            for ((&square, sitting), waiting) in bare.misses.iter().zip(&mut sitting).zip(&mut waiting) {
                next[MARGIN + square] += std::mem::replace(sitting, std::mem::take(waiting));
            }
            std::mem::swap(now, next);
            self.still.push(left.max(0.0));
            plays += 1;
        }
        self.work = 300.0 + f64::from(plays) * (40.0 + bare.rolls.len() as f64 / 8.0 + 2.0 * board.jumps.len() as f64);
    }
}

struct Vectorised<'a>(&'a mut Pacer, Layout<'a>);

impl WithSimd for Vectorised<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) {
        self.0.step(self.1);
    }
}
