//! A wish made ready to search for, and the general solver's word on the best layouts found.

use super::judge::{Judge, TOO_LONG};
use super::placement::Placement;
use super::pool::Pool;
use super::wear::Wear;
use super::{Goal, Wish, runs};
use crate::model::{Board, Code, Diagnostic, Jump, Kind, Progress, limits, words};

pub struct Search {
    /// The board with only the jumps that stay.
    pub kept: Board,
    pub wish: Wish,
    pub placement: Placement,
    /// The kinds of the jumps to place.
    pub wanted: Vec<Kind>,
    /// Layouts that have been used already.
    pub avoid: Vec<Vec<Jump>>,
    pub wear: Wear,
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
            // No board has room for a jump from every square, so a greater count need not be spelt out.
            wanted.extend(std::iter::repeat_n(kind, more.min(limits::SQUARES)));
        }
        let (placement, wear) = (Placement::new(&kept, wish), Wear::none(board.last()));
        Ok(Self { placement, kept, wish: wish.clone(), wanted, avoid: Vec::new(), wear })
    }

    /// How many ladders or snakes the board is to have.
    pub fn count(&self, kind: Kind) -> usize {
        let asked = if kind == Kind::Ladder { self.wish.ladders } else { self.wish.snakes };
        asked.unwrap_or(self.kept.jumps_of(kind).count() + self.wanted.iter().filter(|&&new| new == kind).count())
    }

    /// The work for an effort of 1, in about nanoseconds on one core. Small boards need little.
    pub fn usual_work(&self) -> f64 {
        let choices = (self.placement.ladders.all.len() + self.placement.snakes.all.len()) as f64;
        let size = choices * (self.wanted.len() * self.wanted.len()) as f64;
        match self.wish.goal {
            Goal::Fit => (6e4 * size).clamp(2e7, 3e9),
            Goal::Target(_) => (1e5 * size).clamp(2e7, 4e9),
            Goal::Shortest | Goal::Mean => (6.5e4 * size).clamp(2e7, 9e9),
        }
    }

    /// `known` layouts compete too, if they obey the wish.
    pub fn run(&self, work: f64, known: &[Vec<Jump>], progress: &Progress) -> Outcome {
        progress.expect(work as u64);
        // The screens only come close to rules that count rolls in a row, so the solver finishes the job.
        let polish = if self.kept.rules.counts_streaks() { 0.5 * work } else { 0.0 };
        let found = runs::explore(self, work - polish, progress);
        let (podium, evaluations) = if polish > 0.0 { runs::polish(self, found, polish, progress) } else { found };
        let mut judge = Judge::exact(self);
        let found = podium.entries.into_iter().map(|(_, jumps)| jumps);
        let mut confirmed = Pool::podium();
        for jumps in found.chain(known.iter().filter_map(|jumps| self.admit(jumps))) {
            confirmed.offer(judge.score(&jumps, f64::INFINITY).rank, &jumps);
        }
        let too_long = self.wish.goal == Goal::Fit && confirmed.best().is_some_and(|(rank, _)| *rank >= TOO_LONG);
        let board = confirmed.best().map(|(_, jumps)| self.kept.with_jumps(jumps.iter().copied()));
        let (best, nearest) = if too_long { (None, board) } else { (board, None) };
        Outcome { best, nearest, evaluations: evaluations + judge.evaluations }
    }

    /// A layout from elsewhere, with the kept jumps first, if the search could have found it.
    pub fn admit(&self, jumps: &[Jump]) -> Option<Vec<Jump>> {
        let new: Vec<Jump> = jumps.iter().copied().filter(|jump| !self.kept.jumps.contains(jump)).collect();
        let allowed = |(index, &jump): (usize, &Jump)| {
            self.placement.of(jump.kind).has(jump)
                && !new[..index].iter().any(|&other| self.placement.clash(jump, other))
        };
        let fits =
            new.iter().map(|jump| jump.kind).eq(self.wanted.iter().copied()) && new.iter().enumerate().all(allowed);
        fits.then(|| [self.kept.jumps.as_slice(), &new].concat())
    }
}
