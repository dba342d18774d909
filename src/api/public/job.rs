//! Work that takes a while, and can be watched and cancelled.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::error::within;
use super::{Analysis, Board, Design, Error, Group, Search, Shortening, Simulation};
use crate::api::{self, BoardFile};
use crate::check;
use crate::draw::{Paper, Print};
use crate::model::{self, Code, Diagnostic, Faults, Progress, Watcher, message};
use crate::report::Analysed;
use crate::spec::values;

/// Does what the methods of [`Board`] with the same names do, while a function watches.
///
/// ```
/// use std::ops::ControlFlow;
/// use rungs::{Design, Group, Job};
///
/// let until_a_tenth = |share: f64| if share < 0.1 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
/// let stopped = Job::watched_by(&until_a_tenth).design(&Group::default().age(3), &Design::default());
/// assert_eq!(stopped.unwrap_err().codes(), ["cancelled"]);
/// ```
#[derive(Clone, Copy, Default)]
pub struct Job<'a>(Option<Watcher<'a>>);

impl std::fmt::Debug for Job<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Job").finish_non_exhaustive()
    }
}

impl<'a> Job<'a> {
    /// The watcher hears the share that is done, from 0 to 1, often and on any thread. If it ever breaks, the job
    /// soon stops, with an error whose code is `cancelled`.
    pub fn watched_by(watcher: &'a (dyn Fn(f64) -> ControlFlow<()> + Sync)) -> Self {
        Self(Some(watcher))
    }

    /// See [`Board::design_set`].
    pub fn design(self, group: &Group, wishes: &Design) -> Result<Vec<Board>, Error> {
        let options = wishes.checked(group)?;
        let language = options.looks.language.clone().unwrap_or_default();
        let (lessons, doubts) =
            wishes.lesson.as_ref().map(|lesson| lesson.read(&language)).transpose()?.unwrap_or_default();
        let print = Print::on(Paper::A4);
        let designed =
            self.run(|progress| api::design_for(&lessons, &options, &print, &Default::default(), progress))?;
        // The checker finds its own warnings again.
        let of_the_wishes = |analysed: &Analysed| {
            let found_again = check::check(&analysed.board).map(|game| check::warnings(&game)).unwrap_or_default();
            Vec::from_iter(
                doubts.iter().chain(&analysed.warnings).filter(|warning| !found_again.contains(warning)).cloned(),
            )
        };
        Ok(designed.iter().map(|analysed| Board::made(analysed.board.clone(), of_the_wishes(analysed))).collect())
    }

    /// See [`Board::analyze`].
    pub fn analyze(self, board: &Board, group: &Group) -> Result<Analysis, Error> {
        let group = group.checked()?;
        self.run(|progress| api::analyze(&board.0, group, false, progress)).map(Analysis)
    }

    /// See [`Board::optimize`].
    pub fn optimize(self, board: &Board, group: &Group, wishes: &Search) -> Result<Board, Error> {
        let group = group.checked()?;
        let options = wishes.checked(&board.0, &group)?;
        let found = self.run(|progress| api::optimize(&board.0, &options, progress))?.board;
        Ok(Board(BoardFile::made(model::Board { group: group.or(&found.group).as_saved(), ..found })))
    }

    /// See [`Board::shorten`].
    pub fn shorten(self, board: &Board, group: &Group) -> Result<Vec<Shortening>, Error> {
        let group = group.checked()?;
        let shortened = self.run(|progress| api::shorten(&board.0, group, progress)).map(Arc::new)?;
        Ok((0..shortened.found.options.len()).map(|index| Shortening { all: shortened.clone(), index }).collect())
    }

    /// See [`Board::simulate`].
    pub fn simulate(self, board: &Board, group: &Group, games: u32, seed: u64) -> Result<Simulation, Error> {
        let group = group.checked()?;
        within("games", games, |typed| values::whole_in(typed, 1..=usize::MAX))?;
        self.run(|progress| api::simulate(&board.0, group, games.into(), seed, false, progress)).map(Simulation)
    }

    fn run<T>(self, work: impl FnOnce(&Progress) -> Result<T, Faults>) -> Result<T, Error> {
        let is_cancelled = AtomicBool::new(false);
        // A watcher that changes its mind would leave the work half done.
        let watcher = |share| match is_cancelled.load(Relaxed) || self.0.is_some_and(|watch| watch(share).is_break()) {
            true => {
                is_cancelled.store(true, Relaxed);
                ControlFlow::Break(())
            }
            false => ControlFlow::Continue(()),
        };
        let result = watcher(0.0).is_continue().then(|| work(&Progress::new(&watcher)));
        let cancelled = || Err(Diagnostic::new(Code::Cancelled, message!("fault-cancelled")).into());
        result.filter(|_| !is_cancelled.load(Relaxed)).unwrap_or_else(cancelled).map_err(Error)
    }
}
