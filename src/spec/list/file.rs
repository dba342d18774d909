//! A list's file as text. A spreadsheet's first sheet becomes rows with tabs between their cells.

use std::io::Cursor;

use calamine::{Data, Range, Reader};

use crate::model::{Code, Diagnostic, Faults, Value, limits, message};
use crate::spec::decode::decode;

/// How the files of Excel and LibreOffice begin. So do those of their word processors.
const OFFICE_FILES: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];
const OTHER_DOCUMENTS: [&[u8]; 5] = [br"{\rtf", b"%PDF-", b"\x89PNG", b"\xff\xd8\xff", b"GIF8"];

/// The text, whatever its encoding, and anything that its owner should know.
pub fn list_text(bytes: &[u8]) -> Result<(String, Vec<Diagnostic>), Faults> {
    let begins_as = |starts: &[&[u8]]| starts.iter().any(|start| bytes.starts_with(start));
    let is_office_file = begins_as(&OFFICE_FILES);
    if begins_as(&OTHER_DOCUMENTS) {
        return Err(not_a_list().into());
    }
    if bytes.len() > if is_office_file { limits::ASSET_BYTES } else { limits::BOARD_BYTES } {
        return Err(too_large().into());
    }
    let (sheet, other_sheets) = is_office_file.then(|| first_sheet(bytes)).transpose()?.unzip();
    let (text, guessed_encoding) = decode(sheet.as_deref().unwrap_or(bytes))?;
    Ok((text, guessed_encoding.into_iter().chain(other_sheets.flatten()).collect()))
}

fn not_a_list() -> Diagnostic {
    Diagnostic::new(Code::Syntax, message!("fault-list-not-text"))
}

fn too_large() -> Diagnostic {
    Diagnostic::new(Code::TooLarge, message!("fault-list-too-large"))
}

/// The first that has anything on it, and a warning if a later one has too.
fn first_sheet(bytes: &[u8]) -> Result<(Vec<u8>, Option<Diagnostic>), Diagnostic> {
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|_| not_a_list())?;
    let shown = book.sheets_metadata().iter().filter(|sheet| sheet.visible == calamine::SheetVisible::Visible);
    let names: Vec<String> = shown.map(|sheet| sheet.name.clone()).collect();
    let sheets = names.iter().map(|name| (name, book.worksheet_range(name)));
    let mut sheets = sheets.filter(|(_, cells)| !cells.as_ref().is_ok_and(Range::is_empty));
    let Some((name, cells)) = sheets.next() else { return Ok((Vec::new(), None)) };
    let text = with_tabs(&cells.map_err(|_| not_a_list())?).ok_or_else(too_large)?;
    let warning = sheets.next().map(|(other, _)| {
        let message = message!("fault-list-other-sheets", sheet = Value::typed(name), other = Value::typed(other));
        Diagnostic::new(Code::UnusedWords, message)
    });
    Ok((text, warning))
}

/// Rows and columns keep their numbers. Each row ends in a tab, so that a lone column's commas part nothing.
fn with_tabs(cells: &Range<Data>) -> Option<Vec<u8>> {
    let (top, left) = cells.start().unwrap_or_default();
    let mut text = "\n".repeat(top as usize);
    for row in cells.rows() {
        let filled = row.iter().rposition(|cell| *cell != Data::Empty).map_or(0, |last| last + 1);
        for cell in std::iter::repeat_n(&Data::Empty, left as usize).chain(&row[..filled]).map(as_shown) {
            text += &if cell.contains(['"', '\t', '\n']) { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell };
            text.push('\t');
        }
        text.push('\n');
        if text.len() > limits::BOARD_BYTES {
            return None;
        }
    }
    Some(text.into())
}

fn as_shown(cell: &Data) -> String {
    match cell {
        // A spreadsheet shows 15 digits, so that 0.1 + 0.2 is 0.3.
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        Data::DateTime(moment) => match moment.to_ymd_hms_milli() {
            (.., hour, minute, _, _) if moment.as_f64() < 1.0 => format!("{hour}:{minute:02}"),
            (year, month, day, ..) => format!("{year}-{month:02}-{day:02}"),
        },
        // LibreOffice writes half past three as PT03H30M00S.
        Data::DurationIso(time) => match time.split(['T', 'H', 'M']).collect::<Vec<_>>()[..] {
            ["P", hour, minute, _] => format!("{}:{minute}", hour.strip_prefix('0').unwrap_or(hour)),
            _ => time.clone(),
        },
        Data::String(text) => text.replace(|c: char| c.is_control() && c != '\n', " "),
        other => other.to_string(),
    }
}
