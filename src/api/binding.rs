//! Boards bound one after another, with the sheets that go with them. Boards share a sheet that would say the same.

use std::collections::BTreeSet;

#[cfg(feature = "cli")]
use serde::Serialize;

use super::BoardFile;
use super::figures::with_analysis;
use crate::draw::kit::{self, Pieces};
use crate::draw::{self, Assets, Print, Stationery};
use crate::export::Format;
use crate::model::{Board, Diagnostic, Faults, Label};
use crate::scene::Page;

/// One board's pages, and what its owner should know before printing them.
pub struct Sheets {
    /// The board, and any cards that it needs.
    pub(super) pages: Vec<Page>,
    /// Its own page of answers, if that is wanted.
    pub(super) answers: Vec<Page>,
    /// As it was given.
    pub(super) source: Board,
    /// As it is printed.
    pub(super) board: Board,
    pub(super) assets: Assets,
    pub(super) side: f64,
    /// The width of the sun's steps, if it has any.
    pub(super) sun_step: Option<f64>,
    pub warnings: Vec<Diagnostic>,
}

pub struct Printed {
    /// One file for a PDF, and otherwise one for each page.
    pub files: Vec<Vec<u8>>,
    #[cfg_attr(not(feature = "studio"), expect(dead_code))]
    pub pages: usize,
    /// The side of the first board's squares, in millimetres.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub side: f64,
    /// The width of the first token's foot, if there are tokens.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub token_mm: Option<f64>,
}

#[cfg(feature = "cli")]
#[derive(Serialize)]
pub struct PrintedPages {
    pages: usize,
    square_mm: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    token_mm: Option<f64>,
}

impl Printed {
    #[cfg(feature = "cli")]
    pub fn reply(&self) -> PrintedPages {
        PrintedPages { pages: self.pages, square_mm: self.side, token_mm: self.token_mm }
    }
}

/// A board, and the name by which its sheets are told from the others'.
struct Table<'a> {
    sheets: &'a Sheets,
    title: String,
}

/// The boards, then their answers, their kits and their tally sheets. Gives the width of the first tokens too.
pub(super) fn bound(
    mut boards: Vec<Sheets>,
    print: &Print,
    format: Format,
) -> Result<(Vec<Page>, Option<f64>), Faults> {
    let mut pages: Vec<Page> = boards.iter_mut().flat_map(|sheets| sheets.pages.drain(..)).collect();
    let tables = tables(&boards);
    let has_kit = print.kit || print.kit_each;
    for alike in sharing(&tables, lesson) {
        match alike[..] {
            [table] => pages.extend_from_slice(&table.sheets.answers),
            _ if alike[0].sheets.answers.is_empty() => {}
            _ => pages.extend(stationery(&alike, print)?.shared_answers()?),
        }
    }
    let mut token_mm = None;
    for alike in sharing(&tables, |board| (kit::said(board), board.rules.clone(), board.group.seats.clone())) {
        if has_kit {
            pages.extend(stationery(&alike, print)?.rules(&game_length(&alike[0].sheets.board)?));
        }
        // Shared tokens must stand on the smallest squares.
        let smallest = alike.iter().map(|table| table.sheets.side).fold(f64::MAX, f64::min);
        for (place, &table) in alike.iter().enumerate() {
            let side = if print.kit_each { table.sheets.side } else { smallest };
            let foot = print.token_mm.unwrap_or_else(|| kit::foot_for(side));
            let pieces = match (has_kit, format) {
                (true, _) if place == 0 => Pieces::all(foot),
                _ if print.kit_each => Pieces { die: false, ..Pieces::all(foot) },
                // Another page would be another file, in any other format.
                (_, Format::Pdf) if !print.blank => Pieces::needed(&table.sheets.board, foot, print.token_mm.is_some()),
                _ => Pieces::default(),
            };
            let owners = if has_kit && place == 0 && !print.kit_each { &alike[..] } else { &[table] };
            token_mm = token_mm.or(pieces.tokens);
            if pieces.spinner || pieces.tokens.is_some() {
                pages.extend(stationery(owners, print)?.pieces(Pieces { sun_step: table.sheets.sun_step, ..pieces })?);
            }
        }
    }
    if has_kit && !print.blank {
        for alike in sharing(&tables, |board| (lesson(board), board.group.seats.clone())) {
            for owners in alike.chunks(if print.kit_each { 1 } else { alike.len() }) {
                pages.extend(stationery(owners, print)?.tally()?);
            }
        }
    }
    Ok((pages, token_mm))
}

/// Boards of the same name are numbered in the order in which they are printed.
fn tables<'a>(boards: &'a [Sheets]) -> Vec<Table<'a>> {
    let titles = Vec::from_iter(boards.iter().map(|sheets| crate::words::title(&sheets.board)));
    let table = |(index, (sheets, title)): (usize, (&'a Sheets, &String))| {
        let is_repeated = titles.iter().filter(|other| *other == title).count() > 1;
        let number = || crate::words::Words::of(&sheets.board).number(index + 1);
        Table { sheets, title: if is_repeated { format!("{title} ({})", number()) } else { title.clone() } }
    };
    boards.iter().zip(&titles).enumerate().map(table).collect()
}

/// The tables, in groups whose boards are the same in some respect.
fn sharing<'a, K: PartialEq>(tables: &'a [Table<'a>], respect: impl Fn(&Board) -> K) -> Vec<Vec<&'a Table<'a>>> {
    let mut groups: Vec<(K, Vec<&Table>)> = Vec::new();
    for table in tables {
        let key = respect(&table.sheets.board);
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, alike)) => alike.push(table),
            None => groups.push((key, vec![table])),
        }
    }
    groups.into_iter().map(|(_, alike)| alike).collect()
}

/// What a board's answers and tally sheet are made from.
fn lesson(board: &Board) -> (BTreeSet<Label>, String) {
    (kit::tasks(board).into_iter().cloned().collect(), board.language.name().into())
}

fn stationery<'a>(owners: &[&'a Table], print: &Print) -> Result<Stationery<'a>, Diagnostic> {
    let Sheets { board, assets, .. } = owners[0].sheets;
    let titles = Vec::from_iter(owners.iter().map(|table| table.title.as_str()));
    Ok(Stationery::new(board, print.upright(), assets)?.titled(&titles))
}

fn game_length(board: &Board) -> Result<String, Faults> {
    let timed =
        |analysis: &crate::analysis::Analysis| Ok(draw::game_length(board, &analysis.timing(board.group.settled())?));
    with_analysis(&BoardFile::made(board.clone()), timed)
}

#[cfg(test)]
mod tests;
