//! Takes off what other programs put round a list: bullets, numbering, Markdown, and the notes of Excel and Anki.

use super::cells::Row;
use super::roles::names_a_group;
use crate::model::{Diagnostic, message};
use crate::spec::text::is_blank;

const BULLETS: &str = "•◦▪▫●○■‣⁃·➢➤►✓✔❖";

/// A list's own text, on the lines where it was written.
#[derive(Default)]
pub struct Plain {
    pub text: String,
    /// The lines that held only markup, or the title over some bullets.
    pub skipped_rows: Vec<usize>,
    /// This and the next two are set where the file itself says so.
    pub separator: Option<u8>,
    pub has_headings: Option<bool>,
    pub hidden_columns: Vec<usize>,
    pub doubt: Option<Diagnostic>,
}

pub fn plain(text: &str, keeps_numbers: bool, keeps_title: bool) -> Plain {
    let mut plain = Plain::default();
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    let mut is_html = false;
    let mut has_begun = false;
    let is_markdown_table = lines.iter().any(|line| is_markdown_rule(line));
    for (number, line) in (1..).zip(&mut lines) {
        let bare = line.trim_matches(|c| is_blank(c) || c == '"');
        let is_note = !has_begun && plain.take_note(bare, &mut is_html);
        if let Some(headings) = bare.strip_prefix("#columns:").filter(|_| !has_begun) {
            (*line, plain.has_headings) = (headings.into(), Some(true));
        } else if is_note || bare.starts_with("```") || bare.starts_with("~~~") || is_markdown_rule(bare) {
            plain.skipped_rows.push(number);
            line.clear();
        } else if !bare.is_empty() {
            has_begun = true;
            if is_markdown_table && bare.contains('|') {
                *line = markdown_cells(bare);
                plain.separator = Some(b'\t');
                plain.has_headings.get_or_insert(!line.trim().is_empty());
            } else if is_html {
                *line = without_html(line);
            }
            *line = without(line, "[sound:", "]", |_| Some(String::new()));
        }
    }
    plain.strip_marks(&mut lines, keeps_numbers, keeps_title);
    Plain { text: lines.join("\n"), ..plain }
}

impl Plain {
    /// Heeds a line such as `sep=;` or `#html:true`, if it is one.
    fn take_note(&mut self, line: &str, is_html: &mut bool) -> bool {
        let line = line.to_lowercase();
        let from_excel = line.strip_prefix("sep=").map(|mark| ("sep", mark));
        let Some((key, value)) = from_excel.or_else(|| line.strip_prefix('#')?.split_once(':')) else { return false };
        match (key, value.trim()) {
            ("sep" | "separator", mark) => {
                let named = [("", b'\t'), ("tab", b'\t'), ("comma", b','), ("semicolon", b';'), ("pipe", b'|')];
                let named = named.into_iter().chain([("colon", b':'), ("space", b' ')]).find(|(name, _)| *name == mark);
                self.separator = named.map(|(_, mark)| mark).or(mark.bytes().next().filter(u8::is_ascii_punctuation));
            }
            ("html", answer) => *is_html = answer == "true",
            ("tags column" | "deck column" | "notetype column" | "guid column", column) => {
                self.hidden_columns.extend(column.parse::<usize>().ok().and_then(|column| column.checked_sub(1)));
            }
            ("tags" | "deck" | "notetype", _) => {}
            _ => return false,
        }
        // Anki names its columns in a note of their own.
        self.has_headings = self.has_headings.or(from_excel.is_none().then_some(false));
        true
    }

    /// Takes off bullets or numbering, if most lines below any title have their marks.
    fn strip_marks(&mut self, lines: &mut [String], keeps_numbers: bool, keeps_title: bool) {
        let mut filled: Vec<(usize, &mut String)> =
            (1..).zip(lines).filter(|(_, line)| !line.trim().is_empty()).collect();
        let has_title = filled.len() > 2
            && after_mark(filled[0].1, 0).is_none()
            && !filled[0].1.contains('\t')
            && !names_a_group(filled[0].1.trim());
        let (title, items) = filled.split_at_mut(usize::from(has_title));
        let (all, mut place) = (items.len(), 0);
        let marked = items.iter_mut().filter_map(|item| {
            let bare = after_mark(item.1, place)?.to_owned();
            place += 1;
            Some((item, bare))
        });
        let (items, bare): (Vec<_>, Vec<String>) = marked.unzip();
        if items.is_empty() || (items.len() < all && (items.len() < 3 || 2 * items.len() <= all)) {
            return;
        }
        let first = Row::whole(items[0].0, items[0].1);
        let number: String = first.text.chars().take_while(char::is_ascii_digit).collect();
        if keeps_numbers && !number.is_empty() {
            return;
        }
        // In many languages `3. Mai` is a date.
        if !["", "1"].contains(&number.as_str()) && bare.iter().all(|text| text.starts_with(char::is_uppercase)) {
            self.doubt = Some(first.doubt(message!("fault-list-numbering")));
        }
        items.into_iter().zip(bare).for_each(|((_, line), bare)| **line = bare);
        if let Some((number, title)) = title.first_mut().filter(|_| !keeps_title) {
            self.skipped_rows.push(*number);
            title.clear();
        }
    }
}

/// What follows the bullet, number or letter of the item at some place in a list.
fn after_mark(line: &str, place: usize) -> Option<&str> {
    let line = line.trim_start_matches(is_blank);
    // Word's bullets are private characters of the Symbol and Wingdings fonts, and a letter o.
    let is_bullet = |c: char| BULLETS.contains(c) || ('\u{f020}'..='\u{f0ff}').contains(&c);
    let after_bullet =
        ["- [ ] ", "- ", "* ", "– ", "-\t", "*\t", "o\t", "§\t"].iter().find_map(|mark| line.strip_prefix(mark));
    let after_number = || {
        let (mark, rest) = line.strip_prefix('(').unwrap_or(line).split_once(['.', ')'])?;
        let is_number = mark.len() < 5 && mark.parse::<u32>().is_ok();
        let is_letter = mark.to_lowercase().bytes().eq([b'a' + (place % 26) as u8]);
        let is_roman = !mark.is_empty() && mark.chars().all(|c| "ivxIVX".contains(c));
        let is_apart = rest.starts_with(char::is_whitespace) || (is_number && rest.starts_with(char::is_alphabetic));
        ((is_number || is_letter || is_roman) && is_apart).then_some(rest)
    };
    let rest = line.strip_prefix(is_bullet).or(after_bullet).or_else(after_number)?.trim_start();
    // Before a number, a dash is a minus sign.
    let is_minus = line.starts_with(['-', '–']) && rest.chars().all(char::is_numeric);
    (!rest.is_empty() && !is_minus).then_some(rest)
}

fn is_markdown_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: ".contains(c))
}

fn markdown_cells(line: &str) -> String {
    let inside = line.strip_prefix('|').unwrap_or(line);
    let bare = |cell: &str| {
        let mut within = ["**", "*", "`"].into_iter().filter_map(|mark| cell.strip_prefix(mark)?.strip_suffix(mark));
        within.next().unwrap_or(cell).to_owned()
    };
    inside.split('|').map(|cell| bare(cell.trim()) + "\t").collect()
}

fn without_html(line: &str) -> String {
    let line = without(line, "<", ">", |tag| match tag.trim_start_matches('/').split([' ', '/']).next()? {
        "img" => Some(tag.split("src=").nth(1)?.trim_start_matches(['"', '\'']).split(['"', '\'']).next()?.into()),
        "br" | "div" | "p" | "li" => Some(" ".into()),
        name => name.starts_with(char::is_alphabetic).then(String::new),
    });
    // A plain quote or a separator would break the row apart, so `cells` gets none that were spelled out.
    without(&line, "&", ";", |name| {
        let named = [("nbsp", ' '), ("amp", '&'), ("lt", '<'), ("gt", '>'), ("quot", '”'), ("apos", '\'')];
        let numbered = || match name.strip_prefix("#x") {
            Some(hex) => char::from_u32(u32::from_str_radix(hex, 16).ok()?),
            None => char::from_u32(name.strip_prefix('#')?.parse().ok()?),
        };
        let letter = named.into_iter().find(|(known, _)| *known == name).map(|(_, letter)| letter).or_else(numbered)?;
        (!letter.is_control()).then(|| letter.into())
    })
}

/// Replaces each stretch from `open` to `close` for which there is something to put in its place.
fn without(text: &str, open: &str, close: &str, instead: impl Fn(&str) -> Option<String>) -> String {
    let mut pieces = text.split(open);
    let start = String::from(pieces.next().unwrap_or_default());
    pieces.fold(start, |done, piece| {
        let within_cell = piece.split_once(close).filter(|(inside, _)| !inside.contains('\t'));
        let replaced = within_cell.and_then(|(inside, rest)| Some(instead(inside)? + rest));
        done + &replaced.unwrap_or_else(|| format!("{open}{piece}"))
    })
}
