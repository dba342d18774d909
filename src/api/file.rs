//! A board that has been read, and that remembers where each part of it was written.

use std::sync::Arc;

use super::saving;
use crate::check::{self, Game};
#[cfg(feature = "cli")]
use crate::model::Looks;
use crate::model::{Board, Code, Diagnostic, Faults, Group, Message, Rule, SettledGroup, message};
use crate::spec::{self, Reading, Source};
use crate::words::Catalogue;

/// More would only bury the first.
const MOST_DIAGNOSTICS: usize = 100;

#[derive(Debug, Clone)]
pub struct BoardFile {
    pub board: Board,
    /// The rules that were put in place of the file's own.
    pub changes: Vec<Rule>,
    pub warnings: Vec<Diagnostic>,
    source: Arc<Source>,
}

/// Reads a board file, or the first board of a PDF, with a warning if that has more.
pub fn open(bytes: &[u8], changes: &[Rule]) -> Result<BoardFile, Faults> {
    let mut boards = open_set(bytes, changes)?;
    let (count, mut first) = (boards.len(), boards.swap_remove(0));
    first
        .warnings
        .extend((count > 1).then(|| Diagnostic::new(Code::SeveralBoards, message!("fault-first-of-set", count))));
    Ok(first)
}

/// Reads a board file, or every board of a PDF. There is at least one.
pub fn open_set(bytes: &[u8], changes: &[Rule]) -> Result<Vec<BoardFile>, Faults> {
    if !saving::is_pdf(bytes) {
        return Ok(vec![read(bytes, changes)?]);
    }
    let mut boards =
        saving::board_files(bytes)?.iter().map(|file| read(file, changes)).collect::<Result<Vec<_>, _>>()?;
    saving::lend_pictures(boards.iter_mut().map(|file| &mut file.board));
    Ok(boards)
}

/// If it cannot be read whole, every fault that can be seen in it is reported.
fn read(bytes: &[u8], changes: &[Rule]) -> Result<BoardFile, Faults> {
    let Reading { board, mut diagnostics, mut source } = spec::read(bytes);
    let Some(mut board) = board else { return Err(diagnostics) };
    board.rules = board.rules.changed(changes);
    source.forget(|key| changes.iter().any(|rule| rule.key() == key));
    diagnostics.extend(crate::words::faults(&board.language).into_iter().map(|fault| source.locate(fault)));
    let file = BoardFile { board, changes: changes.into(), warnings: diagnostics, source: source.into() };
    if file.warnings.iter().any(Diagnostic::is_error) {
        return Err(file.explain(check::faults_on_sight(&file.board)));
    }
    Ok(file)
}

impl BoardFile {
    /// A board that no file holds.
    pub fn made(board: Board) -> Self {
        Self { board, changes: Vec::new(), warnings: Vec::new(), source: Arc::default() }
    }

    /// Puts other looks in place of the file's own, whose lines are then not to blame.
    #[cfg(feature = "cli")]
    pub fn restyle(&mut self, looks: &Looks) {
        self.board = looks.on(self.board.clone());
        if let Some(source) = Arc::get_mut(&mut self.source) {
            source.forget(|key| key == "language" && looks.language.is_some());
        }
    }

    /// These diagnostics and the file's own, pointing at their lines, from the top of the file down.
    pub fn explain(&self, diagnostics: impl Into<Faults>) -> Faults {
        let located =
            diagnostics.into().into_iter().take(MOST_DIAGNOSTICS).map(|diagnostic| self.source.locate(diagnostic));
        let mut all: Faults = self.warnings.iter().cloned().chain(located).collect();
        all.sort_by_key(|diagnostic| diagnostic.positions.first().map_or((usize::MAX, 0), |at| (at.line, at.column)));
        all
    }

    pub fn game(&self) -> Result<Game, Faults> {
        check::check(&self.board).map_err(|faults| self.explain(faults))
    }

    /// The group that was asked for, with the file's own as its defaults.
    pub fn group(&self, group: &Group) -> SettledGroup {
        group.or(&self.board.group).settled()
    }
}

/// A diagnostic about one board of a set, which says which.
#[cfg(feature = "cli")]
pub fn of_board(number: usize, diagnostic: &Diagnostic) -> Diagnostic {
    of_part(message!("fault-of-board", number), diagnostic)
}

/// A diagnostic inside a message that says which part of a set it is about.
pub(super) fn of_part(which: Message, diagnostic: &Diagnostic) -> Diagnostic {
    let message = which.with("fault", diagnostic.message.clone());
    let mut help = diagnostic.help.clone();
    let own_help = format!("{}.help", diagnostic.message.id);
    if Catalogue::english().has(&own_help) {
        help.note = Some(Message { id: own_help.into(), ..diagnostic.message.clone() });
    }
    Diagnostic { message, help, ..diagnostic.clone() }
}
