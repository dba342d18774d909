//! The YAML parser's complaints in a parent's words, at the line that is to blame.

use super::source::{Source, Span};
use crate::model::{Code, Diagnostic};

const NO_COLON: (&str, &str) = (
    "This line lacks a colon and a space.",
    "Put them after the setting or the square, as in `die: 3` or `2: 14`. A comment starts with #.",
);

pub fn explain(source: &Source, message: &str, location: Option<serde_yaml::Location>) -> Diagnostic {
    let has = |part: &str| message.contains(part);
    let (what, help) = if has("flow mapping") || has("flow sequence") || has("flow node") {
        ("A bracket is not closed here, or a comma is missing.", "Close each { and [, and put commas between items.")
    } else if has("escape") || has("hexdecimal") {
        ("A backslash in double quotes starts a special code.", "Write it twice, or use 'single quotes'.")
    } else if has("quoted scalar") {
        ("This quotation is never closed.", "Add the closing quote.")
    } else if has("mapping values") {
        let help =
            "Put one `key: value` on each line, indented like its neighbours. Text with a colon needs \"quotes\".";
        ("A colon is out of place here.", help)
    } else if has("expected ':'") {
        NO_COLON
    } else if has("expected key") || has("'-' indicator") || has("sequence entries") {
        (
            "This does not line up with what comes before it.",
            "Put one `key: value` on each line, and indent the lines of a group equally.",
        )
    } else {
        (
            "This starts with a character that has a special meaning in YAML.",
            "If it is meant as text, put it in \"double quotes\".",
        )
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
    earlier.unwrap_or_else(|| source.point(Diagnostic::worded(Code::Syntax, what, help), at))
}

/// The fault for a file that only lists jumps, as a spreadsheet saves them.
pub fn table_of_pairs(text: &str) -> Option<Diagnostic> {
    let rows = text.lines().filter(|row| !row.trim().is_empty());
    let numbers =
        |row: &str| row.split([',', ';', '\t', ' ', '"']).filter(|cell| cell.parse::<usize>().is_ok()).count();
    let pairs = rows.clone().filter(|row| numbers(row) == 2).count();
    (pairs > 0 && 2 * pairs >= rows.count() && !text.contains([':', '：'])).then(|| {
        let help = "Write `squares: 100`, or however many there are, and then `jumps:`. Under that put the pairs alone, \
                    one a line, indented by two spaces.";
        Diagnostic::worded(Code::Syntax, "This file is a table of pairs of squares, which is only part of a board.", help)
    })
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
        let help = "Indent the lines of a group equally. If this is one text with a colon in it, put it in \"quotes\".";
        let fault = Diagnostic::worded(Code::Syntax, "These two lines do not line up.", help);
        return Some(source.point(source.point(fault, span), colon));
    }
    // Under a key that has a value already, lines with no colon are more of that value.
    let is_text =
        above.map(|(words, _)| words).find(|words| words.contains(':')).is_some_and(|key| !key.ends_with(':'));
    (!is_text).then(|| source.point(Diagnostic::worded(Code::Syntax, NO_COLON.0, NO_COLON.1), span))
}
