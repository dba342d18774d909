//! One run of simulated annealing over layouts in which no two jumps clash.

use rand::RngExt;
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use super::judge::Judge;
use super::search::Search;
use crate::model::{Cell, Jump, Progress, Square};

/// The best few layouts seen, best first, each with its rank.
#[derive(Default)]
pub struct Podium(pub Vec<(f64, Vec<Jump>)>);

impl Podium {
    const PLACES: usize = 6;

    pub fn offer(&mut self, rank: f64, jumps: &[Jump]) {
        let to_beat = self.0.get(Self::PLACES - 1).map_or(f64::INFINITY, |(rank, _)| *rank);
        let is_known = |(_, other): &(f64, Vec<Jump>)| jumps.iter().all(|jump| other.contains(jump));
        if rank < to_beat && !self.0.iter().any(is_known) {
            let place = self.0.partition_point(|(other, _)| *other <= rank);
            self.0.insert(place, (rank, jumps.to_vec()));
            self.0.truncate(Self::PLACES);
        }
    }
}

pub struct Annealer<'a> {
    pub search: &'a Search,
    pub judge: Judge<'a>,
    pub random: Random,
    pub podium: Podium,
}

impl Annealer<'_> {
    fn below(&mut self, count: usize) -> usize {
        self.random.random_range(0..count as u32) as usize
    }

    fn pick(&mut self, jumps: &[Jump]) -> Option<Jump> {
        (!jumps.is_empty()).then(|| jumps[self.below(jumps.len())])
    }

    /// Any layout with the right counts, found by letting each new jump push out those in its way.
    pub fn any_layout(&mut self, work: f64) -> Option<Vec<Jump>> {
        let (search, until) = (self.search, self.judge.work + work);
        let (mut jumps, mut wanted) = (search.kept.jumps.clone(), search.wanted.clone());
        while !wanted.is_empty() {
            let (kind, mut best) = (wanted.swap_remove(self.below(wanted.len())), None);
            for _ in 0..30 {
                let jump = self.pick(&search.placement.of(kind).all)?;
                let clashes = jumps.iter().filter(|&&other| search.placement.clash(jump, other)).count();
                self.judge.work += 20.0 + 5.0 * jumps.len() as f64;
                best = best.filter(|&(least, _)| least <= clashes).or(Some((clashes, jump)));
                if clashes == 0 {
                    break;
                }
            }
            let (_, jump) = best.filter(|_| self.judge.work < until)?;
            wanted.extend(jumps.extract_if(.., |other| search.placement.clash(jump, *other)).map(|other| other.kind));
            jumps.push(jump);
        }
        Some(jumps)
    }

    /// Cools from `heat.0` to `heat.1` over a fixed amount of work, and gives the layout that it ends on.
    pub fn cool(&mut self, mut jumps: Vec<Jump>, heat: (f64, f64), work: f64, progress: &Progress) -> Vec<Jump> {
        const STAGES: u32 = 100;
        let (began, mut now) = (self.judge.work, self.judge.score(&jumps, f64::INFINITY));
        self.podium.offer(now.rank, &jumps);
        let mut trial = jumps.clone();
        for stage in (1..=STAGES).filter(|_| !self.search.wanted.is_empty()) {
            let done = f64::from(stage) / f64::from(STAGES);
            let temperature = heat.0 * libm::pow(heat.1 / heat.0, done);
            while self.judge.work < began + done * work && !progress.is_cancelled() {
                trial.copy_from_slice(&jumps);
                if self.change(&mut trial).is_none() {
                    continue;
                }
                let bar = now.guide - temperature * libm::log(self.random.random::<f64>() + 1e-300);
                let score = self.judge.score(&trial, bar);
                self.podium.offer(score.rank, &trial);
                if score.guide <= bar {
                    std::mem::swap(&mut jumps, &mut trial);
                    now = score;
                }
            }
            progress.advance((work / f64::from(STAGES)) as u64);
        }
        jumps
    }

    /// Moves one jump, and with it any one that is then in its way.
    fn change(&mut self, jumps: &mut [Jump]) -> Option<()> {
        let kept = self.search.kept.jumps.len();
        let moved = kept + self.below(jumps.len() - kept);
        jumps[moved] = self.instead_of(jumps[moved])?;
        let pushed = match self.clashes(jumps, moved) {
            (None, _) => return Some(()),
            (Some(pushed), None) if self.below(3) == 0 => pushed,
            _ => return None,
        };
        let old = jumps[pushed];
        (0..6).find_map(|_| {
            jumps[pushed] = self.instead_of(old)?;
            self.clashes(jumps, pushed).0.is_none().then_some(())
        })
    }

    /// The first two jumps that clash with one. No choice clashes with a kept jump.
    fn clashes(&mut self, jumps: &[Jump], index: usize) -> (Option<usize>, Option<usize>) {
        let search = self.search;
        self.judge.work += 4.0 * jumps.len() as f64;
        let others = search.kept.jumps.len()..jumps.len();
        let mut clashing = others.filter(|&other| other != index && search.placement.clash(jumps[index], jumps[other]));
        (clashing.next(), clashing.next())
    }

    /// Another jump of the same kind: near this one, or anywhere.
    fn instead_of(&mut self, old: Jump) -> Option<Jump> {
        self.judge.work += 30.0;
        let choices = self.search.placement.of(old.kind);
        let step = (self.below(3) as isize - 1, self.below(3) as isize - 1);
        let moved = |from: Option<Square>, to: Option<Square>| {
            Some(Jump { from: from?, to: to?, ..old }).filter(|&jump| choices.has(jump))
        };
        let new = match self.below(8) {
            0..3 => self.pick(&choices.all),
            3 | 4 => self.pick(choices.from(old.from)),
            5 => moved(self.beside(old.from, step), Some(old.to)),
            6 => moved(self.beside(old.from, step), self.beside(old.to, step)),
            _ => self.beside(old.from, step).and_then(|from| self.pick(choices.from(from))),
        };
        new.filter(|&new| new != old)
    }

    fn beside(&self, square: Square, (across, up): (isize, isize)) -> Option<Square> {
        let (column, row) = self.search.placement.spot(square);
        let cell =
            Cell { column: (column as usize).checked_add_signed(across)?, row: (row as usize).checked_add_signed(up)? };
        self.search.placement.grid.square(cell)
    }
}
