//! The drawing on the screen.

use std::collections::BTreeMap;

use serde::Serialize;

use super::advice::Shown;
use super::message::{Call, FaultsReply, Refused, Reply};
use super::settings::{One, Settings};
use super::{boards, fonts};
use crate::api::{self, BoardFile};
use crate::model::{Board, Faults, Language, Place};
use crate::{report, spec};

/// The page as it will be printed, and where each square lies on it, in millimetres.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DrawReply {
    svg: String,
    title: String,
    size: [f64; 2],
    side: f64,
    /// The top left of each square, from square 1.
    corners: Vec<[f64; 2]>,
    /// The middle of where the tokens wait, unless that is square 1.
    start: Option<[f64; 2]>,
    /// The two tips of each jump, by "from,to".
    ends: BTreeMap<String, [[f64; 2]; 2]>,
    diagnostics: Vec<Shown>,
}

/// Why a board cannot be drawn whole.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DrawFaults {
    #[serde(flatten)]
    faults: FaultsReply,
    /// The board without whatever is at fault.
    drawing: Option<DrawReply>,
}

pub fn draw(call: &Call) -> Result<Reply, Refused> {
    let One { board, settings } = call.parse()?;
    let whole = boards::read(&board).map_err(Refused::from).and_then(|file| drawn(call, &file, &settings));
    let Err(Refused::Faults(mut faults)) = whole else { return Ok(Reply::json(&whole?)) };
    let readable = spec::read(report::json_line(&board).as_bytes()).board;
    let drawing = readable.map(|board| around_faults(call, board, &settings, &mut faults)).transpose()?.flatten();
    Err(Refused::with(&DrawFaults { faults: FaultsReply::new(&faults, call.voice), drawing }).into())
}

/// Leaves out each part that cannot be drawn, and adds its fault to those that are known.
fn around_faults(
    call: &Call,
    mut board: Board,
    settings: &Settings,
    known: &mut Faults,
) -> Result<Option<DrawReply>, Refused> {
    let settings = &settings.less_what_is_wrong(call.studio);
    loop {
        let faults = match drawn(call, &BoardFile::made(board.clone()), settings) {
            Err(Refused::Faults(faults)) => faults,
            drawing => return drawing.map(Some),
        };
        let before = board.clone();
        for place in faults.iter().flat_map(|fault| &fault.places) {
            match place {
                Place::Label(square) => drop(board.labels.remove(square)),
                Place::Key("name") => board.name = None,
                Place::Key("instructions") => board.instructions = None,
                Place::Key("note") => board.note = None,
                Place::Key("seats") => board.group.seats.clear(),
                Place::Key("language") => board.language = Language::English,
                _ => {}
            }
        }
        let news =
            Vec::from_iter(faults.into_iter().filter(|fault| known.iter().all(|old| old.message != fault.message)));
        known.extend(news);
        if board == before {
            return Ok(None);
        }
    }
}

fn drawn(call: &Call, file: &BoardFile, settings: &Settings) -> Result<DrawReply, Refused> {
    fonts::insist([&file.board])?;
    let print = settings.print(call.studio)?;
    let assets = settings.assets(call.studio, &file.board)?;
    let (drawing, svg) = api::preview(file, &print, &assets)?;
    let pair = |point: kurbo::Point| [point.x, point.y];
    let ends = drawing.ends.iter().map(|(jump, tips)| (format!("{},{}", jump.from, jump.to), tips.map(pair)));
    let no_answers = Vec::from_iter(api::no_answers(&file.board).filter(|_| print.answers && !print.blank));
    Ok(DrawReply {
        svg,
        title: crate::words::title(&file.board),
        size: drawing.pages.first().map_or([0.0; 2], |page| [page.size.width, page.size.height]),
        side: drawing.side,
        start: drawing.start.map(pair),
        corners: drawing.corners.iter().copied().map(pair).collect(),
        ends: ends.collect(),
        diagnostics: call.voice.diagnostics(&[drawing.warnings, no_answers].concat()),
    })
}
