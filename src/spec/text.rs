//! Titles, labels and instructions: people's own words, which YAML would sometimes read otherwise.

use super::read::Reader;
use super::tree::Node;
use super::values::{self, Refusal};

/// White space of any kind, seen or unseen.
pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}' | '\u{2060}')
}

/// What stands in curly quotes that are round a whole value, and what follows them.
pub fn curly_quotation(text: &str, in_brackets: bool) -> Option<(&str, &str)> {
    let opener = text.chars().next()?;
    let closers = match opener {
        '“' | '”' | '„' => ['“', '”', '"'],
        '‘' | '’' | '‚' => ['‘', '’', '\''],
        _ => return None,
    };
    let inside = &text[opener.len_utf8()..];
    let ends_value = |rest: &str| match rest.trim_start_matches(is_blank).chars().next() {
        None | Some('#' | ':') => true,
        Some(next) => in_brackets && matches!(next, ',' | ']' | '}'),
    };
    // No value is longer, and the bound keeps the search linear.
    let mut ends = inside[..inside.floor_char_boundary(10_000)].match_indices(closers);
    let (end, closer) = ends.find(|(at, closer)| ends_value(&inside[at + closer.len()..]))?;
    // Two quotations in one sentence are part of the text.
    (!inside[..end].contains(opener) || opener == '’').then(|| (&inside[..end], &inside[end + closer.len()..]))
}

impl Reader {
    /// Free text, exactly as it was typed. `value` may be empty.
    pub fn typed_words(&self, key: &Node, value: &Node, most: usize) -> Result<Option<String>, Refusal> {
        let text = match value.text() {
            Some(_) => &self.as_typed(value, true),
            None if value.is_blank() => self.taken_for_comment(key).unwrap_or_default(),
            None => return Err(Refusal::not_text()),
        };
        Ok(Some(values::short_enough(text, most)?).filter(|text| !text.is_empty()))
    }

    /// The same for the setting of this name, with any fault reported.
    pub fn words(&mut self, name: &'static str, key: &Node, value: &Node, most: usize) -> Option<String> {
        let text = self.typed_words(key, value, most);
        text.map_err(|refusal| self.refuse(name, refusal, value)).ok().flatten()
    }

    /// A file's name. One that has its ending is whole, so a `#3` after it is a comment.
    pub fn file_name(&self, node: &Node) -> String {
        self.as_typed(node, !node.text().unwrap_or_default().contains('.'))
    }

    /// YAML keeps curly quotes, and reads `Fun #1` as `Fun` and a comment. Nobody means either.
    fn as_typed(&self, node: &Node, with_number_sign: bool) -> String {
        let text = node.text().unwrap_or_default();
        let file = self.source.text();
        let span = node.span;
        if file.get(span.start..span.end()) != Some(text) || file[span.end()..].starts_with(['"', '\'']) {
            return text.into();
        }
        // Odd spaces round the words, or before a comment, are only spaces.
        let text = text.split("\u{a0}# ").next().unwrap_or_default().trim_matches(is_blank);
        let line = file[span.start..].lines().next().unwrap_or_default().trim_start_matches(is_blank);
        let rest = line.get(text.len()..).unwrap_or_default();
        let has_comment = rest.trim_start().starts_with('#');
        if let Some((words, after)) = curly_quotation(if has_comment { line } else { text }, false)
            && !after.trim_start().starts_with(':')
        {
            return words.into();
        }
        let is_number =
            |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '\u{fe0f}' | '\u{20e3}'));
        match with_number_sign && rest.strip_prefix(" #").is_some_and(is_number) {
            true => before_comment(line).into(),
            false => text.into(),
        }
    }

    /// A value such as `#1 Dad`. A comment there has a space after its sign.
    fn taken_for_comment(&self, key: &Node) -> Option<&str> {
        let line = self.source.text().get(key.span.end()..)?.lines().next()?;
        let value = line.trim_start_matches(['"', '\'', ' ']).strip_prefix(':')?.trim_start();
        let next = value.strip_prefix('#')?.chars().next()?;
        (!next.is_whitespace() && next != '#').then(|| before_comment(value))
    }
}

fn before_comment(line: &str) -> &str {
    line.split(" # ").next().unwrap_or_default().trim_end()
}
