//! Many seeded annealing runs, and the general solver's word on the best that they find.

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use rayon::prelude::*;

use super::anneal::{Annealer, Podium};
use super::judge::{Judge, TOO_LONG};
use super::placement::Placement;
use super::{Goal, Wish};
use crate::model::{Board, Code, Diagnostic, Jump, Kind, Progress, words};

pub struct Search {
    /// The board with only the jumps that stay.
    pub kept: Board,
    pub wish: Wish,
    pub placement: Placement,
    /// The kinds of the jumps to place.
    pub wanted: Vec<Kind>,
    /// Layouts that have been used already.
    pub avoid: Vec<Vec<Jump>>,
}

pub struct Outcome {
    /// The best board that obeys every rule and, if it must, suits.
    pub best: Option<Board>,
    /// Failing that, the quickest board that obeys the rules.
    pub nearest: Option<Board>,
    pub evaluations: u64,
}

impl Search {
    pub fn new(board: &Board, wish: &Wish) -> Result<Self, Diagnostic> {
        if let Some(square) = wish.keep.iter().find(|&&square| board.jump_from(square).is_none()) {
            let mut starts: Vec<_> = board.jumps.iter().map(|jump| jump.from).collect();
            starts.sort_unstable();
            let help = match starts.as_slice() {
                [] => "This board has no jumps yet, so leave out --keep.".into(),
                _ => format!("Name a jump by its start: {}.", words::one_of(starts)),
            };
            return Err(Diagnostic::new(
                Code::BadValue,
                format!("No jump starts on {square}, so it cannot be kept."),
                help,
            ));
        }
        let kept = board.with_jumps(board.jumps.iter().copied().filter(|jump| wish.keep.contains(&jump.from)));
        let mut wanted = Vec::new();
        for (kind, count) in [(Kind::Ladder, wish.ladders), (Kind::Snake, wish.snakes)] {
            let (count, staying) = (count.unwrap_or(board.jumps_of(kind).count()), kept.jumps_of(kind).count());
            let Some(more) = count.checked_sub(staying) else {
                let message =
                    format!("{} to be kept, but the count is {count}.", words::count(staying, board.theme.noun(kind)));
                let help = format!("Counts include kept jumps: use --{kind}s {staying} or more, or keep fewer.");
                return Err(Diagnostic::new(Code::BadValue, format!("You name {message}"), help));
            };
            wanted.extend(std::iter::repeat_n(kind, more));
        }
        Ok(Self { placement: Placement::new(&kept, wish), kept, wish: wish.clone(), wanted, avoid: Vec::new() })
    }

    /// How many ladders or snakes the board is to have.
    pub fn count(&self, kind: Kind) -> usize {
        self.kept.jumps_of(kind).count() + self.wanted.iter().filter(|&&wanted| wanted == kind).count()
    }

    /// The work for an effort of 1, in about nanoseconds on one core. Small boards need little.
    pub fn usual_work(&self) -> f64 {
        let choices = (self.placement.ladders.all.len() + self.placement.snakes.all.len()) as f64;
        let size = choices * (self.wanted.len() * self.wanted.len()) as f64;
        match self.wish.goal {
            Goal::Fit => (4e4 * size).clamp(2e7, 1.5e9),
            _ => (1e5 * size).clamp(2e7, 9e9),
        }
    }

    /// `known` layouts compete too, if they obey the wish.
    pub fn run(&self, work: f64, known: &[Vec<Jump>], progress: &Progress) -> Outcome {
        let runs = if work < 1e8 { 4 } else { (8.0 * self.wish.effort.max(1.0).sqrt()) as u64 * 2 };
        let share = work / runs as f64;
        let mut podium = Podium::default();
        let mut evaluations = 0;
        let mut gather = |results: Vec<Annealer>, podium: &mut Podium| {
            for result in results {
                evaluations += result.judge.evaluations;
                result.podium.0.iter().for_each(|(rank, jumps)| podium.offer(*rank, jumps));
            }
        };
        // The screens only come close to rules that count rolls in a row, so the solver finishes those runs.
        let polish = if self.kept.rules.counts_streaks() { 0.6 } else { 0.0 };
        progress.expect(work as u64);
        let explore = |run: u64| {
            let mut annealer = self.annealer(run);
            let Some(jumps) = annealer.any_layout(share.clamp(2e6, 5e7)) else { return annealer };
            let heat = self.heat();
            let jumps = annealer.cool(jumps, heat, share * (1.0 - polish), progress);
            if polish > 0.0 {
                let best = std::mem::take(&mut annealer.podium).0.into_iter().next().map_or(jumps, |(_, jumps)| jumps);
                annealer.judge.is_exact = true;
                let warm = if self.wanted.len() <= 4 { heat.0 } else { 3.0 * heat.1 };
                annealer.cool(best, (warm, heat.1), (share * polish).max(work.min(2e7)), progress);
            }
            annealer
        };
        gather((0..runs).into_par_iter().map(explore).collect(), &mut podium);

        let mut judge = Judge::new(self);
        judge.is_exact = true;
        let finalists =
            podium.0.into_iter().map(|(_, jumps)| jumps).chain(known.iter().filter_map(|jumps| self.admit(jumps)));
        let mut confirmed = Podium::default();
        finalists.for_each(|jumps| confirmed.offer(judge.score(&jumps, f64::INFINITY).rank, &jumps));
        let winner = confirmed.0.into_iter().next();
        let too_long = self.wish.goal == Goal::Fit && winner.as_ref().is_some_and(|(rank, _)| *rank >= TOO_LONG);
        let board = winner.map(|(_, jumps)| self.kept.with_jumps(jumps));
        let (best, nearest) = if too_long { (None, board) } else { (board, None) };
        Outcome { best, nearest, evaluations: evaluations + judge.evaluations }
    }

    fn annealer(&self, run: u64) -> Annealer<'_> {
        let mut random = Random::seed_from_u64(self.wish.seed);
        (0..run).for_each(|_| random.jump());
        Annealer { search: self, judge: Judge::new(self), random, podium: Podium::default() }
    }

    /// The first and last temperatures. One jump matters less among many.
    fn heat(&self) -> (f64, f64) {
        let scale = 1.0 / self.wanted.len().max(1) as f64;
        match self.wish.goal {
            Goal::Fit => (0.15 * scale, 0.008 * scale),
            Goal::Target(_) => (0.008, 0.003),
            Goal::Shortest | Goal::Mean => (0.2 * scale, 0.015 * scale),
        }
    }

    /// A layout from elsewhere, with the kept jumps first, if the search could have found it.
    fn admit(&self, jumps: &[Jump]) -> Option<Vec<Jump>> {
        let new: Vec<Jump> = jumps.iter().copied().filter(|jump| !self.kept.jumps.contains(jump)).collect();
        let allowed = |(index, &jump): (usize, &Jump)| {
            self.placement.grid.has(jump.from)
                && self.placement.of(jump.kind).has(jump)
                && !new[..index].iter().any(|&other| self.placement.clash(jump, other))
        };
        let fits =
            new.iter().map(|jump| jump.kind).eq(self.wanted.iter().copied()) && new.iter().enumerate().all(allowed);
        fits.then(|| [self.kept.jumps.as_slice(), &new].concat())
    }
}
