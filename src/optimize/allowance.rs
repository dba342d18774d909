//! The work that one part of a search may do. Two threads never share one, so where it runs out is never luck.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::analysis::Analysis;
use crate::check::Game;
use crate::model::{Code, Diagnostic, Progress, message};

/// Whoever is watching is asked this often, in work, whether to go on.
const BETWEEN_ASKING: u64 = 1 << 21;

pub struct Allowance<'a> {
    left: AtomicU64,
    progress: &'a Progress<'a>,
}

impl<'a> Allowance<'a> {
    pub fn new(work: u64, progress: &'a Progress<'a>) -> Self {
        let is_cancelled = progress.is_cancelled();
        Self { left: AtomicU64::new(if is_cancelled { 0 } else { work }), progress }
    }

    /// Breaks if that was the last of it, or the job is cancelled.
    pub fn spend(&self, work: u64) -> ControlFlow<()> {
        let before = self.left.load(Relaxed);
        let after = before.saturating_sub(work);
        self.progress.advance(before - after);
        let is_cancelled = before / BETWEEN_ASKING != after / BETWEEN_ASKING && self.progress.is_cancelled();
        self.left.store(if is_cancelled { 0 } else { after }, Relaxed);
        if self.is_spent() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub fn is_spent(&self) -> bool {
        self.left.load(Relaxed) == 0
    }
}

/// Work that was not needed counts as done.
impl Drop for Allowance<'_> {
    fn drop(&mut self) {
        self.progress.advance(self.left.load(Relaxed));
    }
}

/// Something from a game's analysis, however much work it takes, unless it is cancelled.
pub fn watched<T>(
    game: &Game,
    progress: &Progress,
    job: impl FnOnce(&Analysis) -> Result<T, Diagnostic>,
) -> Result<T, Diagnostic> {
    let errand = progress.errand();
    let unlimited = Allowance::new(u64::MAX, &errand);
    let result = Analysis::metered(game, &|work| unlimited.spend(work)).and_then(|solved| job(&solved));
    if unlimited.is_spent() { Err(cancelled()) } else { result }
}

pub fn cancelled() -> Diagnostic {
    Diagnostic::new(Code::Cancelled, message!("fault-cancelled"))
}
