//! Files to save.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::{Deserialize, Serialize};

use super::message::{Answer, Call, Refused, Reply};
use super::settings::{One, Settings};
use super::{boards, fonts};
use crate::api;
use crate::draw::{Poster, Print};
use crate::export::Format;
use crate::model::{Board, Code, Diagnostic, Faults, Keyword, Value, english, message};

#[derive(Deserialize)]
struct Several {
    boards: Vec<serde_json::Value>,
    #[serde(flatten)]
    settings: Settings,
}

fn unknown_format(choices: &[&str]) -> Refused {
    Diagnostic::new(Code::BadValue, message!("fault-file-kind", choices = Value::one_of(choices.iter().copied())))
        .into()
}

/// Does a job for each board. Where there are several, a fault says which has it, as that may not be the one in sight.
fn each<B, T>(boards: &[B], job: impl Fn(&B) -> Result<T, Faults>) -> Result<Vec<T>, Faults> {
    let blame = |number: usize, faults: Faults| match faults.iter().find(|fault| fault.is_error()) {
        Some(fault) if boards.len() > 1 => Diagnostic::new(fault.code, message!("fault-in-board", number)).into(),
        _ => faults,
    };
    (1..).zip(boards).map(|(number, board)| job(board).map_err(|faults| blame(number, faults))).collect()
}

/// Boards one after another, as `render` binds them: one PDF, or else a file for each page or board.
pub fn files(call: &Call) -> Result<Reply, Refused> {
    let studio = call.studio;
    let Several { boards, settings } = call.parse()?;
    let read = each(&boards, boards::read)?;
    let first = read.first().ok_or_else(|| Answer::words(422, "That request has no board."))?;
    let (files, pages) = match settings.format.as_deref().unwrap_or("pdf") {
        "yaml" => (read.iter().map(|file| settings.yaml(&file.board)).collect(), 0),
        ending => {
            let format = Format::from_word(ending).ok_or_else(|| unknown_format(&["pdf", "svg", "png", "yaml"]))?;
            let print = settings.print(studio)?;
            fonts::insist_to_print(read.iter().map(|file| &file.board), &print)?;
            let sheets = each(&read, |file| api::sheets(file, &print, &settings.assets(studio, &file.board)?))?;
            let printed = api::bind(first, sheets, &print, format)?;
            (printed.files, printed.pages)
        }
    };
    Ok(Reply::json(&FilesReply::new(file_name(&first.board), &files, pages)))
}

pub fn file_name(board: &Board) -> String {
    english::file_name(&crate::words::title(board))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FilesReply {
    /// With no ending.
    name: String,
    /// In base64.
    files: Vec<String>,
    pages: usize,
}

impl FilesReply {
    pub fn new(name: String, files: &[Vec<u8>], pages: usize) -> Self {
        Self { name, files: files.iter().map(|file| BASE64.encode(file)).collect(), pages }
    }
}

/// One board as one file, so an SVG is the board alone.
pub fn download(call: &Call) -> Result<Reply, Refused> {
    let studio = call.studio;
    let One { board, settings } = call.parse()?;
    let file = boards::read(&board)?;
    let print = settings.print(studio)?;
    let render = |print: &Print, format| -> Result<Vec<u8>, Refused> {
        fonts::insist_to_print([&file.board], print)?;
        let printed = api::render(&file, print, format, &settings.assets(studio, &file.board)?)?;
        Ok(printed.files.into_iter().next().unwrap_or_default())
    };
    let ending = settings.format.as_deref().unwrap_or("pdf");
    let answer = match ending {
        "pdf" => Answer::new("application/pdf", render(&print, Format::Pdf)?),
        "svg" => {
            let one_sheet = Print { poster: Poster::ONE_SHEET, large_print: false, square_mm: None, ..print };
            let one_page = Print { kit: false, kit_each: false, answers: false, ..one_sheet };
            Answer::new("image/svg+xml", render(&one_page, Format::Svg)?)
        }
        "yaml" => Answer::new("application/yaml", settings.yaml(&file.board)),
        _ => return Err(unknown_format(&["pdf", "svg", "yaml"])),
    };
    Ok(Reply::Now(Answer { file_name: Some(format!("{}.{ending}", file_name(&file.board))), ..answer }))
}
