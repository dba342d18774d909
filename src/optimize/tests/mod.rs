//! The searches against exhaustive enumeration, and their boards against the placement rules.

mod designed;
mod placed;
mod referee;
mod refused;
mod screened;
mod shortened;
mod wished;

use super::{DesignOptions, SearchOptions, optimize};
use crate::model::{Board, Faults, Group, Progress};

fn place(board: &Board, options: &SearchOptions) -> Result<Board, Faults> {
    optimize(board, options, &Progress::default()).map(|found| found.board)
}

fn options(age: usize, players: usize) -> DesignOptions {
    DesignOptions {
        group: Group { age: Some(age), players: Some(players), ..Group::default() },
        ..DesignOptions::default()
    }
}

/// Chooses the size as `design` does, but spends little on looks.
fn design(options: &DesignOptions) -> Result<Vec<Board>, Faults> {
    let boards = super::design::design_with(options, 0.05, &Progress::default())?;
    Ok(boards.into_iter().map(|found| found.board).collect())
}
