//! The many ways that people write down ladders and snakes.

use super::keys;
use super::read::Reader;
use super::source::Span;
use super::tree::{Node, Value};
use super::values;
use crate::model::{self, Code, Diagnostic, Jump, Kind, Place, Square, english, limits, message};

/// Names for a jump's two ends, and the kind that they suggest.
const END_NAMES: [(&str, &str, Option<Kind>); 4] = [
    ("from", "to", None),
    ("start", "end", None),
    ("bottom", "top", Some(Kind::Ladder)),
    ("head", "tail", Some(Kind::Snake)),
];

/// What may stand between a jump's two squares. A longer sign comes before its own beginning.
const ARROWS: [&str; 16] = ["-->", "->", "–>", "—>", "=>", "→", "⟶", "⇒", "➔", "➜", ">", ":", "to", "-", "–", "—"];

impl Reader {
    /// Reads jumps of one kind, or of both if `kind` is `None`.
    pub fn jumps(&mut self, node: &Node, kind: Option<Kind>, jumps: &mut Vec<Jump>) {
        match &node.value {
            Value::Empty(_) => {}
            Value::Text(text) => self.jumps_in_text(text, node.span, kind, jumps),
            Value::List(items) => match items.as_slice() {
                [from, to] if is_number(from) && (is_number(to) || is_start(to)) => self.pair(from, to, kind, jumps),
                // YAML splits `[(3, 22)]` at its comma.
                _ if items.iter().filter_map(Node::text).any(|item| item.starts_with('(') && !item.contains(')')) => {
                    let text = english::joined(items.iter().map(|item| item.text().unwrap_or("?")), ", ");
                    self.jumps_in_text(&text, node.span, kind, jumps);
                }
                _ => items.iter().for_each(|item| self.jumps(item, kind, jumps)),
            },
            Value::Map(entries) if entries.iter().any(|(key, _)| is_word(key)) => {
                self.named_ends(entries, node.span, kind, jumps);
            }
            Value::Map(entries) => {
                for (from, to) in entries {
                    // `{4:14}` is one key with no value.
                    if to.is_empty() && !is_number(from) {
                        self.jumps(from, kind, jumps);
                    } else {
                        self.pair(from, to, kind, jumps);
                    }
                }
            }
        }
    }

    fn pair(&mut self, from: &Node, to: &Node, kind: Option<Kind>, jumps: &mut Vec<Jump>) {
        let span =
            if to.span.start < from.span.start { to.span.through(from.span) } else { from.span.through(to.span) };
        if let (Some(from), Some(to)) = (self.square(from), if is_start(to) { Some(0) } else { self.square(to) }) {
            self.add((from, to), span, kind, jumps);
        }
    }

    fn add(&mut self, (from, to): (Square, Square), span: Span, kind: Option<Kind>, jumps: &mut Vec<Jump>) {
        // Past this, more jumps than squares have been kept already, and `check` will refuse them.
        if jumps.len() <= limits::SQUARES {
            let jump = kind.map_or(Jump::between(from, to), |kind| Jump { kind, from, to });
            let place = if jumps.contains(&jump) { Place::Repeat(jump) } else { Place::Jump(jump) };
            self.source.places.insert(place, span);
            jumps.push(jump);
        }
    }

    fn named_ends(&mut self, entries: &[(Node, Node)], span: Span, kind: Option<Kind>, jumps: &mut Vec<Jump>) {
        let end = |name: &str| {
            let named = |key: &Node| key.text().is_some_and(|key| keys::plain(key) == name);
            entries.iter().find(|(key, _)| named(key)).map(|(_, square)| square).filter(|_| entries.len() == 2)
        };
        match END_NAMES.iter().find_map(|&(from, to, suggests)| Some((end(from)?, end(to)?, suggests))) {
            Some((bottom, top, Some(Kind::Ladder))) if kind == Some(Kind::Snake) => self.pair(top, bottom, kind, jumps),
            Some((from, to, suggests)) => self.pair(from, to, kind.or(suggests), jumps),
            None => {
                let word = entries.iter().map(|(key, _)| key).find(|key| is_word(key));
                let typed = word.and_then(Node::text).unwrap_or_default();
                let fault = if keys::is_known(typed) && keys::plain(typed) != "start" {
                    keys::unknown(keys::Section::Top, typed, None)
                } else {
                    Diagnostic::new(Code::BadValue, message!("fault-jump-without-ends"))
                };
                self.fault(fault, &[word.map_or(span, |word| word.span)]);
            }
        }
    }

    fn jumps_in_text(&mut self, text: &str, span: Span, kind: Option<Kind>, jumps: &mut Vec<Jump>) {
        let as_typed = self.source.text().get(span.start..span.end()) == Some(text);
        let lower = text.to_ascii_lowercase();
        let mut rest = skip_separators(&lower);
        let mut cursor = span.start;
        while !rest.is_empty() && rest != "none" {
            let start = text.len() - rest.len();
            let jump = leading_jump(rest);
            let end = jump.map_or(text.len(), |(_, after)| text.len() - after.len());
            // Text over several lines was joined by the parser, so look for each part in the file.
            let found = match as_typed {
                true => Some(span.start + start),
                false => self.find_nearby(&text[start..end], cursor),
            };
            let here = found.map_or(span, |at| Span { start: at, length: end - start });
            // With no arrow, only brackets or a line of their own show which two numbers belong together.
            let is_clear = |(_, after): &(_, &str)| {
                let has_arrow = ARROWS.iter().any(|arrow| lower[start..end].contains(arrow));
                let is_bracketed = lower[..start].trim_end().ends_with('(') && after.trim_start().starts_with(')');
                has_arrow || is_bracketed || (found.is_some() && (end - start == text.len() || self.is_alone(here)))
            };
            let Some((squares, after)) = jump.filter(is_clear) else {
                let fault = message!("fault-not-a-jump", typed = model::Value::typed(&text[start..]));
                return self.fault(Diagnostic::new(Code::BadValue, fault), &[here]);
            };
            self.add(squares, here, kind, jumps);
            (rest, cursor) = (skip_separators(after), found.map_or(cursor, |_| here.end()));
        }
    }

    /// Whether no other number stands on the same line.
    fn is_alone(&self, span: Span) -> bool {
        let file = self.source.text();
        let before = file[..span.start].chars().rev().take_while(|letter| *letter != '\n');
        let after = file[span.end()..].chars().take_while(|letter| !matches!(letter, '\n' | '#'));
        !before.chain(after).any(|letter| letter.is_ascii_digit())
    }

    fn find_nearby(&self, part: &str, from: usize) -> Option<usize> {
        let after = self.source.text().get(from..)?;
        Some(from + after[..after.floor_char_boundary(400)].find(part)?)
    }
}

fn is_number(node: &Node) -> bool {
    node.text().is_some_and(|text| values::whole(text.trim_start_matches('-')).is_ok())
}

fn is_start(node: &Node) -> bool {
    node.text().is_some_and(|text| keys::plain(text) == "start")
}

fn is_word(node: &Node) -> bool {
    node.text().is_some_and(|text| text.starts_with(char::is_alphabetic))
}

fn skip_separators(text: &str) -> &str {
    let skip = |text| str::trim_start_matches(text, |c: char| c.is_whitespace() || ",;.&•–()".contains(c));
    let rest = skip(text);
    skip(rest.strip_prefix("and").or(rest.strip_prefix("from")).unwrap_or(rest))
}

/// The jump at the start of some text, and what follows it.
pub fn leading_jump(text: &str) -> Option<((Square, Square), &str)> {
    fn number(text: &str) -> Option<(Square, &str)> {
        let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        Some((values::whole(digits).ok()?, rest))
    }
    let (from, rest) = number(text)?;
    let rest = rest.trim_start();
    let rest = ARROWS.iter().chain(&[",", ";"]).find_map(|arrow| rest.strip_prefix(arrow)).unwrap_or(rest).trim_start();
    let (to, rest) = rest.strip_prefix("start").map(|rest| (0, rest)).or_else(|| number(rest))?;
    Some(((from, to), rest))
}
