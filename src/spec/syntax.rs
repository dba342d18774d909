//! The YAML parser's complaints in a parent's words, at the line that is to blame.

use super::source::{Source, Span};
use crate::model::{Code, Diagnostic, message};

fn slip(id: &'static str) -> Diagnostic {
    Diagnostic::new(Code::Syntax, message!(id))
}

pub fn explain(source: &Source, message: &str, location: Option<serde_yaml::Location>) -> Diagnostic {
    let has = |part: &str| message.contains(part);
    let id = if has("flow mapping") || has("flow sequence") || has("flow node") {
        "fault-open-bracket"
    } else if has("escape") || has("hexdecimal") {
        "fault-backslash"
    } else if has("quoted scalar") {
        "fault-open-quote"
    } else if has("mapping values") {
        "fault-stray-colon"
    } else if has("expected ':'") {
        "fault-no-colon"
    } else if has("expected key") || has("'-' indicator") || has("sequence entries") {
        "fault-out-of-line"
    } else {
        "fault-special-character"
    };
    // The parser names the start of the unfinished thing last, and that is where to look.
    let unfinished = has("flow") || has("quoted scalar") || has("expected ':'");
    let begun = message.rsplit_once(" at line ").filter(|_| unfinished).and_then(|(_, at)| {
        let (line, column) = at.split_once(" column ")?;
        Some((line.parse::<usize>().ok()?, column.parse::<usize>().ok()?))
    });
    let (line, column) = begun.or(location.map(|at| (at.line(), at.column()))).unwrap_or((1, 1));
    let text = source.text();
    let line_start: usize = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    let along: usize = text[line_start..].chars().take(column.saturating_sub(1)).map(char::len_utf8).sum();
    let at = Span { start: line_start + along, length: 1 };
    let earlier = has("mapping values").then(|| earlier_slip(source, line_start, at)).flatten();
    earlier.unwrap_or_else(|| source.point(slip(id), at))
}

/// The fault for a file that only lists jumps, as a spreadsheet saves them.
pub fn table_of_pairs(text: &str) -> Option<Diagnostic> {
    let rows = text.lines().filter(|row| !row.trim().is_empty());
    let numbers =
        |row: &str| row.split([',', ';', '\t', ' ', '"']).filter(|cell| cell.parse::<usize>().is_ok()).count();
    let pairs = rows.clone().filter(|row| numbers(row) == 2).count();
    (pairs > 0 && 2 * pairs >= rows.count() && !text.contains([':', '：'])).then(|| slip("fault-table-of-pairs"))
}

/// The parser runs a line with no colon, or one that is indented too little, into the next, and only then complains.
fn earlier_slip(source: &Source, line_start: usize, colon: Span) -> Option<Diagnostic> {
    let text = source.text();
    if text[line_start..colon.start].contains(": ") {
        return None;
    }
    let mut end = line_start;
    let mut above = text[..line_start].split_inclusive('\n').rev().filter_map(|line| {
        end -= line.len();
        let words = line.split(" #").next().unwrap_or_default().trim();
        let span = Span { start: end + line.len() - line.trim_start().len(), length: words.len() };
        (!words.is_empty() && !words.starts_with('#') && words != "---").then_some((words, span))
    });
    let (previous, span) = above.next()?;
    if previous.contains(": ") {
        return Some(source.point(source.point(slip("fault-two-out-of-line"), span), colon));
    }
    // Under a key that has a value already, lines with no colon are more of that value.
    let is_text =
        above.map(|(words, _)| words).find(|words| words.contains(':')).is_some_and(|key| !key.ends_with(':'));
    (!is_text).then(|| source.point(slip("fault-no-colon"), span))
}
