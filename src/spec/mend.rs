//! Mends what editors and first-time typists do to YAML, line for line. It is only for a file that cannot be read as
//! it is, and even there it leaves people's own words alone.

use super::jumps::leading_jump;
use super::keys::{self, Section};
use super::text::{curly_quotation, is_blank};

/// Whether a no-break space stands between a colon and a quote or a block's sign, which YAML then takes for words.
pub fn hides_a_sign(text: &str) -> bool {
    let values = text.lines().filter_map(|line| line.split_once(':')).map(|(_, value)| value.trim_start_matches(' '));
    values
        .filter_map(|value| value.strip_prefix('\u{a0}'))
        .any(|value| value.trim_start().starts_with(['"', '\'', '|', '>']))
}

pub fn mend(text: &str) -> String {
    let lines: Vec<&str> = text.split('\n').collect();
    let settings = lines.chunk_by(|_, next| next.chars().next().is_none_or(|letter| is_blank(letter) || letter == '#'));
    settings.flat_map(setting).collect::<Vec<_>>().join("\n")
}

/// A setting and the indented lines under it. A line that was added by hand is made to match its neighbours.
fn setting(lines: &[&str]) -> Vec<String> {
    let spaces = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let is_spaced = |line: &&&str| line[spaces(line)..].starts_with(|letter| !is_blank(letter) && letter != '#');
    let tab = lines.iter().filter(is_spaced).map(|line| spaces(line)).find(|n| (1..=8).contains(n)).unwrap_or(4);
    let name_in = |line: &str| Section::Top.find(line.split([':', '：']).next()?.trim_matches(is_blank));
    // With no such neighbour, jumps are read as text.
    let has_entry = lines.iter().any(|line| numbered(line).is_some_and(|(_, value)| value.starts_with(is_blank)));
    // The indent of the line on which some words began, while further lines may go on with them.
    let mut name = None;
    let mut words_from = None;
    let mend_line = |line: &&str| {
        let rest = line.trim_start_matches(is_blank);
        let margin = line[..line.len() - rest.len()].chars().filter(|letter| letter.is_whitespace());
        let indent: usize = margin.map(|letter| if letter == '\t' { tab } else { 1 }).sum();
        let margin = " ".repeat(indent);
        match words_from {
            Some(outer) if spaces(line) > outer => return line.to_string(),
            Some(outer) if indent > outer || rest.is_empty() => return margin + rest,
            // The fences round a board that was copied from a web page, and comments as JSON's editors write them.
            _ if rest.starts_with("```") || rest.starts_with("//") => return format!("{margin}# {rest}"),
            _ => name = name_in(rest).or(name),
        }
        let entry = match name {
            Some("labels" | "actions") => {
                numbered(rest).map(|(square, value)| format!("{square}: {}", value.trim_start()))
            }
            Some("ladders" | "snakes" | "jumps") if has_entry && indent == tab => {
                let jump = leading_jump(rest).filter(|(_, after)| leading_jump(after.trim_start()).is_none());
                jump.map(|((from, to), after)| format!("{from}: {to}{after}"))
            }
            _ => None,
        };
        let known = rest.split_once([':', '：']).filter(|(key, _)| keys::is_known(key));
        let entry = entry.or(known.map(|(key, value)| format!("{key}: {}", value.trim_start()))).unwrap_or(rest.into());
        let value = entry.split_once(':').map_or("", |(_, value)| value.trim_start_matches(is_blank));
        let has_words = match name {
            _ if value.starts_with(['{', '[']) || rest.starts_with(['"', '{', '#']) => false,
            Some("labels" | "pictures") => !value.is_empty() && !value.starts_with('#'),
            name => name.is_some_and(keys::holds_words),
        };
        words_from = has_words.then(|| indent + if rest.starts_with("- ") { 2 } else { 0 });
        margin + &punctuation(&entry, has_words && !value.starts_with(['|', '>']))
    };
    lines.iter().map(mend_line).collect()
}

/// What stands before and after the colon, in a line that starts with a square's number and a colon.
fn numbered(line: &str) -> Option<(&str, &str)> {
    let (square, value) = line.trim_start().split_once(':')?;
    square.trim_end().parse::<usize>().ok().map(|_| (square, value))
}

/// Mends odd spaces, curly quotes and `//` comments. In a line that has words, it stops where they start unquoted.
fn punctuation(line: &str, has_words: bool) -> String {
    let mut out = String::new();
    let mut rest = line;
    let mut before = ',';
    while let Some(letter) = rest.chars().next() {
        let starts_value = ":,[{-".contains(before);
        let after_space = out.ends_with(' ');
        let mut length = letter.len_utf8();
        if let Some((words, after)) = curly_quotation(rest, !has_words).filter(|_| starts_value) {
            out += &format!("\"{}\"", words.replace('\\', "\\\\").replace('"', "\\\""));
            length = rest.len() - after.len();
        } else if starts_value && matches!(letter, '"' | '\'') {
            length = quotation(rest, letter, &mut out);
        } else if is_blank(letter) {
            out.extend(letter.is_whitespace().then_some(' '));
        } else if (has_words && before == ':') || (letter == '#' && (after_space || out.is_empty())) {
            break;
        } else if after_space && rest.starts_with("//") {
            out += "# ";
            break;
        } else {
            out.push(letter);
        }
        (rest, before) = (&rest[length..], if is_blank(letter) { before } else { letter });
    }
    out + rest
}

/// Copies text in straight quotes, and gives its length. JSON writes an emoji as two escapes, which YAML refuses.
fn quotation(text: &str, quote: char, out: &mut String) -> usize {
    let mut letters = text.char_indices().skip(1);
    out.push(quote);
    while let Some((at, letter)) = letters.next() {
        let unit = |at: usize| u16::from_str_radix(text.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
        let pair = || char::decode_utf16([unit(at)?, unit(at + 6)?]).next()?.ok().filter(|c| c.len_utf16() == 2);
        if let Some(emoji) = (quote == '"' && letter == '\\').then(pair).flatten() {
            out.push(emoji);
            letters.nth(10);
            continue;
        }
        out.push(letter);
        if text[at..].starts_with(if quote == '"' { "\\" } else { "''" }) {
            out.extend(letters.next().map(|(_, escaped)| escaped));
        } else if letter == quote {
            return at + 1;
        }
    }
    text.len()
}
