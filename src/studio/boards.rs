//! Boards on their way from the page, and back to it.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use super::advice::Shown;
use super::message::{Call, Refused, Reply};
use super::pictures::{self, Files};
use crate::api::{self, BoardFile};
use crate::model::{Board, Faults, Kind};
use crate::report::{self, BoardJson};

/// Reads a board that the page sent, just as a file would be read.
pub fn read(board: &Value) -> Result<BoardFile, Faults> {
    api::open(report::json_line(board).as_bytes(), &[])
}

/// A board file with its jumps as lists of pairs, so that two may start on one square until that is mended.
pub fn editable(board: &Board) -> BoardJson {
    let mut file = BoardJson::from(board);
    for (key, kind) in [("ladders", Kind::Ladder), ("snakes", Kind::Snake)] {
        file.0[key] = board.jumps_of(kind).map(|jump| vec![jump.from, jump.to]).collect();
    }
    file
}

/// The page keeps pictures apart from the board, which it sends at every keystroke.
pub fn without_pictures(board: &Board) -> BoardJson {
    editable(&Board { pictures: BTreeMap::new(), ..board.clone() })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpenReply {
    board: BoardJson,
    /// More than that one, if the file is the PDF of a class set.
    boards: Vec<BoardJson>,
    pictures: Files,
    diagnostics: Vec<Shown>,
}

pub fn open(call: &Call) -> Result<Reply, Refused> {
    let voice = call.voice.about_a_file();
    let file = api::open(call.body, &[]).map_err(|faults| Refused::from(faults).answer(voice))?;
    Ok(Reply::json(&OpenReply {
        board: without_pictures(&file.board),
        boards: vec![without_pictures(&file.board)],
        pictures: pictures::carried_by(&file.board),
        diagnostics: voice.diagnostics(&file.warnings),
    }))
}
