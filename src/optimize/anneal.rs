//! One run of simulated annealing over layouts in which no two jumps clash.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use super::clash::Segments;
use super::judge::{Judge, Score};
use super::options::Goal;
use super::pool::Pool;
use super::search::Search;
use super::work::Work;
use crate::model::{Jump, Progress, Square};

/// The first and the last temperature of a run.
pub type Heat = (f64, f64);

/// A new jump, and the index of the one that it replaces.
pub type Change = (usize, Jump);

/// In every layout the kept jumps come first.
pub struct Annealer<'a> {
    pub search: &'a Search,
    pub judge: Judge<'a>,
    random: Random,
    /// The best layouts seen that obey every rule.
    pub podium: Pool,
    /// The layout that is being changed.
    segments: Segments,
    /// The places in it of the only jumps to move. If there are none, any may be.
    loose: Vec<usize>,
}

impl<'a> Annealer<'a> {
    pub fn new(search: &'a Search, run: u64) -> Self {
        let random = Random::seed_from_u64(search.options.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ run << 20);
        let (segments, loose) = Default::default();
        Self { search, judge: Judge::new(search), random, podium: Pool::podium(), segments, loose }
    }

    /// Quicker than a fair draw, and its bias of under one in a thousand is nothing to a search.
    #[inline(always)]
    fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.random.random::<u32>()) * count as u64) >> 32) as usize
    }

    #[inline(always)]
    fn pick(&mut self, jumps: &[Jump]) -> Option<Jump> {
        (!jumps.is_empty()).then(|| jumps[self.below(jumps.len())])
    }

    /// The jumps of one layout up to some square and those of another beyond it, made up to the right counts.
    pub fn splice(&mut self, pool: &Pool, changes: f64) -> Option<Vec<Jump>> {
        let search = self.search;
        let kept = search.kept.jumps.len();
        let mut parent = || {
            let [one, other] = [(); 2].map(|_| self.below(pool.entries.len().max(1)));
            pool.entries.get(one.min(other)).map(|(_, jumps)| &jumps[kept..])
        };
        let (one, other) = (parent()?, parent()?);
        let cut = self.below(search.kept.last());
        let low_first = self.random.random_bool(0.5);
        let is_first = |jump: &&Jump| ((jump.from + jump.to) / 2 < cut) == low_first;
        let mut jumps = Vec::new();
        // Good jumps feed one another, so no single change can slide a stretch of them along the path.
        let from = self.below(search.kept.last());
        let by = self.below(3) as isize - 1;
        let stretch = from..from + search.kept.last() / 4 + self.below(search.kept.last());
        let slid = |square: Square| if stretch.contains(&square) { square.saturating_add_signed(by) } else { square };
        for &jump in one.iter().filter(is_first).chain(other.iter().filter(|jump| !is_first(jump))) {
            let new = Jump { from: slid(jump.from), to: slid(jump.to), ..jump };
            let jump = if search.placement.of(jump.kind).has(new) { new } else { jump };
            let has_room = jumps.iter().filter(|placed: &&Jump| placed.kind == jump.kind).count()
                < search.wanted.iter().filter(|&&kind| kind == jump.kind).count();
            if has_room && !jumps.iter().any(|&placed| search.placement.clash(jump, placed)) {
                jumps.push(jump);
            }
        }
        let jumps = self.complete(&jumps, changes)?;
        // What lies outside the stretch is as good as its parents had it, and heat would only spoil it.
        let is_inherited = |jump: &Jump| one.contains(jump) || other.contains(jump);
        // But the least mean is wanted to the last digit, and for that the jumps just below may have to give way too.
        let below = if search.options.goal == Goal::Mean { search.kept.last() / 5 } else { 0 };
        let stretch = stretch.start.saturating_sub(below)..stretch.end;
        let is_loose = |jump: &Jump| stretch.contains(&jump.from) || stretch.contains(&jump.to) || !is_inherited(jump);
        self.loose = (kept..jumps.len()).filter(|&place| is_loose(&jumps[place])).collect();
        Some(jumps)
    }

    /// Adds jumps up to the right counts, letting each new one push out those in its way.
    pub fn complete(&mut self, placed: &[Jump], changes: f64) -> Option<Vec<Jump>> {
        let search = self.search;
        let until = self.judge.changes + changes;
        let mut jumps = [&search.kept.jumps, placed].concat();
        let mut wanted = search.wanted.clone();
        for jump in placed {
            wanted.swap_remove(wanted.iter().position(|&kind| kind == jump.kind)?);
        }
        while !wanted.is_empty() {
            self.segments.set(jumps.iter().map(|&jump| search.placement.segment(jump)));
            let kind = wanted.swap_remove(self.below(wanted.len()));
            let mut best = None;
            for _ in 0..30 {
                self.judge.changes += 1.0;
                let jump = self.pick(&search.placement.of(kind).all)?;
                let (clashes, _) = self.in_the_way(&jumps, jump, [usize::MAX; 2]);
                best = best.filter(|&(least, _)| least <= clashes).or(Some((clashes, jump)));
                if clashes == 0 {
                    break;
                }
            }
            let (_, jump) = best.filter(|_| self.judge.changes < until)?;
            wanted.extend(jumps.extract_if(.., |other| search.placement.clash(jump, *other)).map(|other| other.kind));
            jumps.push(jump);
        }
        Some(jumps)
    }

    /// Cools over a fixed amount of work. Gives the best layout on the way and its guiding score, whether or not it
    /// obeys every rule.
    pub fn cool(
        &mut self,
        mut jumps: Vec<Jump>,
        (hot, cold): Heat,
        work: Work,
        progress: &Progress,
    ) -> (f64, Vec<Jump>) {
        const STAGES: u32 = 40;
        self.lay_out(&jumps);
        let began = self.judge.work();
        let mut now = self.judge.score(&jumps, f64::INFINITY);
        self.podium.offer(now.rank, &jumps);
        let mut trial = jumps.clone();
        let mut best = (now.guide, jumps.clone());
        for stage in (1..=STAGES).take_while(|_| !self.search.wanted.is_empty() && !progress.is_cancelled()) {
            let done = f64::from(stage) / f64::from(STAGES);
            let temperature = hot * libm::pow(cold / hot, done);
            let stage = work * done;
            while !(self.judge.work().has_used(stage, began) || (self.judge.is_slow() && progress.is_cancelled())) {
                let Some(changes) = self.change(&jumps) else { continue };
                let bar = now.guide - temperature * f64::from(libm::logf(self.random.random::<f32>() + 1e-30));
                let score = self.weigh(&jumps, &changes, &mut trial, bar);
                if score.guide <= bar {
                    std::mem::swap(&mut jumps, &mut trial);
                    self.lay_out(&jumps);
                    now = score;
                    if now.guide < best.0 {
                        best = (now.guide, jumps.clone());
                    }
                }
            }
        }
        best
    }

    /// Scores a layout with some changes, and offers it to the podium. It is left in `trial`.
    pub fn weigh(&mut self, jumps: &[Jump], changes: &[Change], trial: &mut [Jump], bar: f64) -> Score {
        trial.copy_from_slice(jumps);
        changes.iter().for_each(|&(index, jump)| trial[index] = jump);
        let score = self.judge.score(trial, bar);
        self.podium.offer(score.rank, trial);
        score
    }

    /// A new place for one jump, and for any one that is then in its way.
    fn change(&mut self, jumps: &[Jump]) -> Option<[Change; 2]> {
        self.judge.changes += 1.0;
        let search = self.search;
        let kept = search.kept.jumps.len();
        let draw = self.below(if self.loose.is_empty() { jumps.len() - kept } else { self.loose.len() });
        let moved = self.loose.get(draw).copied().unwrap_or(kept + draw);
        let jump = self.instead_of(jumps[moved])?;
        // No choice clashes with a kept jump, so none is ever pushed.
        match self.in_the_way(jumps, jump, [moved; 2]) {
            (0, _) => Some([(moved, jump); 2]),
            (1, pushed) if self.below(3) == 0 => (0..6).find_map(|_| {
                let other = self.instead_of(jumps[pushed]).filter(|&other| !search.placement.clash(jump, other))?;
                (self.in_the_way(jumps, other, [moved, pushed]).0 == 0).then_some([(moved, jump), (pushed, other)])
            }),
            _ => None,
        }
    }

    /// Makes this the layout that `change` works on.
    pub fn lay_out(&mut self, jumps: &[Jump]) {
        self.segments.set(jumps.iter().map(|&jump| self.search.placement.segment(jump)));
        self.judge.settle(jumps);
    }

    /// As `Segments::in_the_way`, for the layout that was last laid out.
    #[inline(always)]
    fn in_the_way(&self, jumps: &[Jump], jump: Jump, ignored: [usize; 2]) -> (usize, usize) {
        let placement = &self.search.placement;

        if !placement.free {
            return self.segments.in_the_way(placement.segment(jump), ignored);
        }
        let clashing =
            (0..jumps.len()).filter(|&index| placement.clash(jump, jumps[index]) && !ignored.contains(&index));
        clashing.fold((0, 0), |(count, _), index| (count + 1, index))
    }

    /// Another jump of the same kind: near this one, or anywhere.
    #[inline(always)]
    fn instead_of(&mut self, old: Jump) -> Option<Jump> {
        let placement = &self.search.placement;
        let choices = placement.of(old.kind);
        let draw = self.below(8 * 9);
        let beside = |square: Square| placement.beside(square, draw / 8);
        let moved = |from: Option<Square>, to: Option<Square>| {
            Some(Jump { from: from?, to: to?, ..old }).filter(|&jump| choices.has(jump))
        };
        let new = match draw % 8 {
            0..3 => self.pick(&choices.all),
            3 | 4 => self.pick(choices.from(old.from)),
            5 => moved(beside(old.from), Some(old.to)),
            6 => moved(beside(old.from), beside(old.to)),
            _ => beside(old.from).and_then(|from| self.pick(choices.from(from))),
        };
        new.filter(|&new| new != old)
    }
}
