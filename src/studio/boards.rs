//! Boards on their way from the page, and back to it.

use std::collections::BTreeMap;
use std::sync::Arc;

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

/// The page keeps a set's pictures apart from its boards, which it sends at every keystroke.
pub fn apart_from_pictures(mut boards: Vec<Board>) -> (Vec<BoardJson>, Files) {
    let mut all: BTreeMap<String, Arc<[u8]>> = BTreeMap::new();
    for board in &mut boards {
        let own = std::mem::take(&mut board.pictures);
        for (old, file) in &own {
            // Boards that were bound together may give one name to different pictures.
            let is_free = |name: &str| {
                all.get(name).is_none_or(|known| known == file) && (name == old || !own.contains_key(name))
            };
            let name = api::free_name(old, is_free);
            api::rename_picture(board, old, &name);
            all.insert(name, file.clone());
        }
    }
    (boards.iter().map(editable).collect(), pictures::to_keep(all))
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
    let files = api::open_set(call.body, &[]).map_err(|faults| Refused::from(faults).answer(voice))?;
    let diagnostics = voice.diagnostics(&files[0].warnings);
    let (boards, pictures) = apart_from_pictures(files.into_iter().map(|file| file.board).collect());
    Ok(Reply::json(&OpenReply { board: boards[0].clone(), boards, pictures, diagnostics }))
}
