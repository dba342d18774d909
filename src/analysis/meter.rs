//! Work is counted and never timed, so that the same question always gets the same answer.

use std::ops::ControlFlow;

use crate::model::{Board, Code, Diagnostic, Turn, message};

/// Hears of work as it is done, in multiplications or what takes as long. It breaks to have the work given up.
pub type Meter<'a> = &'a (dyn Fn(u64) -> ControlFlow<()> + Sync);

pub const UNMETERED: Meter = &|_| ControlFlow::Continue(());

pub fn too_drawn_out() -> Diagnostic {
    Diagnostic::new(Code::Endless, message!("fault-drawn-out"))
}

pub fn spend(meter: Meter, work: u64) -> Result<(), Diagnostic> {
    if meter(work).is_break() { Err(too_drawn_out()) } else { Ok(()) }
}

/// The work of checking a board and setting up its chain, which goes by the rolls that can be played on it.
pub fn work_to_set_up(board: &Board) -> u64 {
    const FOR_A_ROLL: usize = 120;
    const FOR_A_SQUARE: usize = 1_000;
    let throws = board.rules.throws();
    let runs = if board.rules.counts_runs() {
        Turn::LONGEST_RUN * throws.iter().filter(|(throw, _)| throw.again).count()
    } else {
        0
    };
    (board.last() * (FOR_A_SQUARE + FOR_A_ROLL * throws.len() * (1 + runs))) as u64
}
