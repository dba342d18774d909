//! The searches against exhaustive enumeration, and their boards against the placement rules.

mod designed;
mod placed;
mod referee;
mod refused;
mod screened;
mod shortened;

use super::{Brief, Wish, optimize};
use crate::model::{Board, Faults, Group, Progress};

fn place(board: &Board, wish: &Wish) -> Result<Board, Faults> {
    optimize(board, wish, &Progress::default()).map(|found| found.board)
}

fn brief(age: usize, players: usize) -> Brief {
    Brief { group: Group { age: Some(age), players: Some(players), ..Group::default() }, ..Brief::default() }
}

/// Chooses the size as `design` does, but spends little on looks.
fn design(brief: &Brief) -> Result<Vec<Board>, Faults> {
    let boards = super::design::design_with(brief, 0.02, &Progress::default())?;
    Ok(boards.into_iter().map(|found| found.board).collect())
}
