//! A changed board, written over the text that it came from, so that comments and layout stay.

use std::collections::BTreeMap;
use std::ops::Range;

use serde_json::{Map, Value as Json, json};

use super::keys::Section;
use super::read::{self, Reading};
use super::source::Source;
use super::tree::{Node, Value};
use super::write::{as_yaml, inline, settings};
use super::{to_json, to_yaml, values};
use crate::model::Board;

/// The text of `board`, which differs from the old file only where the board does.
pub fn rewrite(old_file: &[u8], board: &Board) -> String {
    let (Reading { board: Some(old), source, .. }, root) = read::read_with_tree(old_file) else {
        return to_yaml(board);
    };
    let mut editor = Editor::new(&source, &root);
    let reads_back = |text: &String| {
        let reading = read::read(text.as_bytes());
        reading.board.is_some_and(|read| settings(&read) == settings(board))
            && !reading.diagnostics.iter().any(|fault| fault.is_error())
    };
    // A file all in brackets, or with aliases, cannot be changed line by line. Its comments are still kept.
    let comments = editor.comments(0..editor.lines.len());
    editor.board(&root, &old, board).filter(reads_back).unwrap_or_else(|| comments + &to_yaml(board))
}

struct Editor<'a> {
    source: &'a Source,
    /// What stands in place of each line of the old text, with its line end.
    lines: Vec<String>,
    /// Where each line starts in the source's text.
    starts: Vec<usize>,
    /// The end of each piece of text in the file, by its start. A `#` inside one is no comment.
    texts: BTreeMap<usize, usize>,
}

/// A `key: value` in the old text, and the lines that it takes.
struct Entry<'a> {
    name: String,
    key: &'a Node,
    value: &'a Node,
    lines: Range<usize>,
}

impl<'a> Editor<'a> {
    fn new(source: &'a Source, root: &Node) -> Self {
        fn gather(node: &Node, texts: &mut BTreeMap<usize, usize>) {
            match &node.value {
                Value::List(items) => items.iter().for_each(|item| gather(item, texts)),
                Value::Map(entries) => {
                    entries.iter().flat_map(|(key, value)| [key, value]).for_each(|node| gather(node, texts))
                }
                _ => drop(texts.insert(node.span.start, node.span.end())),
            }
        }
        let mut texts = BTreeMap::new();
        gather(root, &mut texts);
        let starts = [0].into_iter().chain(source.text().match_indices('\n').map(|(end, _)| end + 1)).collect();
        Self { source, lines: source.typed().lines().map(|line| format!("{line}\n")).collect(), starts, texts }
    }

    fn board(&mut self, root: &Node, old: &Board, new: &Board) -> Option<String> {
        let entries = self.entries(root, Some(Section::Top), 0..self.lines.len())?;
        let mut before = to_json(old);
        let after = to_json(new);
        let brief = settings(new);
        let has = |name: &str| entries.iter().any(|entry| entry.name == name);
        // The columns that were left unsaid follow from the squares.
        if old.grid != new.grid && !has("columns") {
            before["columns"].take();
        }
        let mut added = Map::new();
        for name in Section::Top.keys() {
            let [before, after, brief] = [&before, &after, &brief].map(|board| match name {
                "jumps" if has("jumps") => both_kinds(board),
                "ladders" | "snakes" if has("jumps") && !has(name) => Json::Null,
                _ => board[name].clone(),
            });
            match entries.iter().find(|entry| entry.name == name) {
                _ if before == after => {}
                Some(entry) => self.setting(entry, &before, &after, &brief),
                None if name == "format" || after.is_null() => {}
                None => drop(added.insert(name.into(), brief)),
            }
        }
        self.lines[entries.last()?.lines.end - 1] += &as_yaml(&added.into());
        Some(self.lines.concat())
    }

    /// Changes only the entries that differ, if each has lines of its own.
    fn setting(&mut self, setting: &Entry, before: &Json, after: &Json, brief: &Json) {
        let section =
            [("rules", Section::Rules), ("group", Section::Group)].into_iter().find(|(name, _)| *name == setting.name);
        let below = setting.lines.start + 1..setting.lines.end;
        let entries = self.entries(setting.value, section.map(|(_, section)| section), below);
        let (Some(entries), Some(wanted)) = (entries, after.as_object()) else {
            // Rules in brackets keep to those that were given or are needed.
            return self.replace(setting, brief);
        };
        for entry in entries.iter().filter(|entry| before[&entry.name] != after[&entry.name]) {
            self.replace(entry, &after[&entry.name]);
        }
        let margin = self.margin(entries[0].lines.start);
        let is_new = |name: &str| before[name] != after[name] && entries.iter().all(|entry| entry.name != name);
        for (name, value) in wanted.iter().filter(|(name, _)| is_new(name)) {
            // Squares stay in order.
            let is_earlier = |entry: &&Entry| entry.name.parse::<usize>().ok() <= name.parse().ok();
            let line = entries.iter().rfind(is_earlier).map_or(setting.lines.start, |entry| entry.lines.end - 1);
            self.lines[line] += &format!("{margin}{name}: {}\n", inline(value));
        }
    }

    /// Gives an entry another value, or removes it if that is null. Its comments stay.
    fn replace(&mut self, entry: &Entry, value: &Json) {
        let first = entry.lines.start;
        let key = entry.key.text().unwrap_or_default();
        let margin = self.margin(first);
        let later = self.comments(first + 1..entry.lines.end);
        let is_block = entry.lines.len() > 1 && margin.is_empty();
        let text = match value {
            Json::Null => String::new(),
            _ if is_block => as_yaml(&json!({key: value})),
            _ => format!("{margin}{key}: {}\n", inline(value)),
        };
        let text = match (text.split_once('\n'), self.comment(first)) {
            (Some((head, rest)), Some(comment)) => format!("{head}{comment}\n{rest}"),
            (None, Some(comment)) => format!("{margin}{}\n", comment.trim_start()),
            (_, None) => text,
        };
        self.lines[entry.lines.clone()].fill(String::new());
        self.lines[first] = text + &later;
    }

    /// A map's entries, if each starts a line of its own within these lines.
    fn entries<'n>(&self, map: &'n Node, section: Option<Section>, within: Range<usize>) -> Option<Vec<Entry<'n>>> {
        let Value::Map(pairs) = &map.value else { return None };
        let mut entries = Vec::new();
        let mut end = within.end;
        for (key, value) in pairs.iter().rev() {
            let first = self.starts.partition_point(|&start| start <= key.span.start) - 1;
            let lead = self.source.text().get(self.starts[first]..key.span.start)?;
            if !(within.start..end).contains(&first) || !lead.trim_matches([' ', '"', '\'']).is_empty() {
                return None;
            }
            let is_content = |line: &usize| !matches!(self.line(*line).trim().chars().next(), None | Some('#'));
            let mut own = (first..end).take_while(|&line| !["---", "..."].contains(&self.line(line).trim_end()));
            let last = own.by_ref().filter(is_content).last()?;
            let name = match section {
                Some(section) => section.find(key.text()?).unwrap_or_default().into(),
                None => values::whole(key.text()?).ok()?.to_string(),
            };
            entries.push(Entry { name, key, value, lines: first..last + 1 });
            end = first;
        }
        entries.reverse();
        (!entries.is_empty()).then_some(entries)
    }

    fn line(&self, line: usize) -> &'a str {
        let start = self.starts.get(line).copied().unwrap_or(self.source.text().len());
        self.source.text()[start..].lines().next().unwrap_or_default()
    }

    fn margin(&self, line: usize) -> String {
        self.line(line).chars().take_while(|letter| *letter == ' ').collect()
    }

    /// A line's comment, with the spaces before it.
    fn comment(&self, line: usize) -> Option<&'a str> {
        let text = self.line(line);
        let is_text = |at: usize| self.texts.range(..=at).next_back().is_some_and(|(_, &end)| at < end);
        let starts_comment =
            |&at: &usize| (at == 0 || text[..at].ends_with([' ', '\t'])) && !is_text(self.starts[line] + at);
        let at = text.match_indices('#').map(|(at, _)| at).find(starts_comment)?;
        Some(&text[text[..at].trim_end().len()..])
    }

    fn comments(&self, lines: Range<usize>) -> String {
        lines.filter_map(|line| Some(format!("{}{}\n", self.margin(line), self.comment(line)?.trim_start()))).collect()
    }
}

fn both_kinds(board: &Json) -> Json {
    let kinds = ["ladders", "snakes"].into_iter().filter_map(|kind| board[kind].as_object());
    kinds.flatten().map(|(from, to)| (from.clone(), to.clone())).collect::<Map<_, _>>().into()
}
