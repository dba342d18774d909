//! The tree of a file to a `Board`, with every fault that can be found on the way.

use super::keys::{self, Section};
use super::settings::{self, Settings};
use super::source::{Source, Span};
use super::tree::{Node, Value};
use super::values::{self, Refusal};
use super::{FORMAT, decode, mend, syntax, tree};
use crate::model::{
    self, Board, Code, Diagnostic, Faults, Grid, Group, Kind, Language, Looks, Place, Rule, Rules, Step, Theme,
    english, limits, message,
};

/// Past this many faults the file is not a board, and listing more helps nobody.
const MOST_FAULTS: usize = 100;

pub struct Reading {
    /// As much of the board as made sense. It is whole only if no diagnostic is an error.
    pub board: Option<Board>,
    pub diagnostics: Vec<Diagnostic>,
    pub source: Source,
}

pub fn read(bytes: &[u8]) -> Reading {
    read_with_tree(bytes).0
}

/// Reads a file as it was typed, and mends it only if that fails.
pub fn read_with_tree(bytes: &[u8]) -> (Reading, Node) {
    let failed = |diagnostics| (Reading { board: None, diagnostics, source: Source::default() }, Node::default());
    let (typed, warning) = match decode::decode(bytes) {
        Ok(decoded) => decoded,
        Err(faults) => return failed(faults),
    };
    let attempt = |source| match Reader::begin(source, warning.clone()) {
        Err(faults) => failed(faults),
        Ok((mut reader, root)) => {
            let board = reader.board(&root);
            (Reading { board, diagnostics: reader.diagnostics, source: reader.source }, root)
        }
    };
    let first = attempt(Source::new(typed.clone()));
    if !first.0.diagnostics.iter().any(Diagnostic::is_error) && !mend::hides_a_sign(&typed) {
        return first;
    }
    if let Some(fault) = syntax::table_of_pairs(&typed) {
        return failed(fault.into());
    }
    Some(mend::mend(&typed))
        .filter(|mended| *mended != typed)
        .map_or(first, |mended| attempt(Source::mended(mended, &typed)))
}

/// Reads what a board file would have under `group`.
#[cfg(feature = "studio")]
pub fn read_group(bytes: &[u8]) -> Result<Group, Faults> {
    read_section(bytes, Reader::group)
}

/// Reads what a board file would have under `rules`, and gives only the rules that are there.
#[cfg(feature = "studio")]
pub fn read_rules(bytes: &[u8]) -> Result<Vec<Rule>, Faults> {
    read_section(bytes, Reader::rules)
}

#[cfg(feature = "studio")]
fn read_section<T>(bytes: &[u8], section: fn(&mut Reader, &Node) -> T) -> Result<T, Faults> {
    let (text, warning) = decode::decode(bytes)?;
    let (mut reader, root) = Reader::begin(Source::new(text), warning)?;
    let read = section(&mut reader, &root);
    if reader.diagnostics.is_empty() { Ok(read) } else { Err(reader.diagnostics) }
}

pub struct Reader {
    pub source: Source,
    diagnostics: Vec<Diagnostic>,
    /// Whether a wrong key seems to have been meant for `squares`, which then need not be missed as well.
    has_tried_squares: bool,
}

/// A key that was recognised, with its value.
struct Entry<'a> {
    name: &'static str,
    key: &'a Node,
    value: &'a Node,
}

impl Reader {
    fn begin(source: Source, warning: Option<Diagnostic>) -> Result<(Self, Node), Faults> {
        let root = tree::parse(&source)?;
        Ok((Self { source, diagnostics: Vec::from_iter(warning), has_tried_squares: false }, root))
    }

    /// However many warnings there are, an error must still get in.
    fn has_room(&self, is_error: bool) -> bool {
        self.diagnostics.len() < MOST_FAULTS || (is_error && !self.diagnostics.iter().any(Diagnostic::is_error))
    }

    pub fn fault(&mut self, fault: Diagnostic, spans: &[Span]) {
        if self.has_room(fault.is_error()) {
            self.diagnostics.push(spans.iter().fold(fault, |fault, &span| self.source.point(fault, span)));
        }
    }

    fn board(&mut self, root: &Node) -> Option<Board> {
        let Value::Map(entries) = &root.value else {
            let fault = match root.is_empty() {
                true => Diagnostic::new(Code::BadValue, message!("fault-empty-file")),
                false => Diagnostic::new(Code::Syntax, message!("fault-no-keys")),
            };
            self.fault(fault.advised(message!("advice-least-board")).steps([Step::Starter]), &[root.span]);
            return None;
        };
        if self.is_newer(entries) {
            return None;
        }
        let known = self.known(Section::Top, root);
        let find = |name| known.iter().find(|entry| entry.name == name);
        let mut board = Board::bare(Grid { squares: 0, columns: 0 });
        let mut squares = None;
        let mut columns = None;
        let mut looks = Looks::default();
        for entry @ &Entry { name, key, value } in &known {
            match name {
                "format" => drop(self.value(name, value, |typed| values::whole_in(typed, 1..=FORMAT))),
                "name" => board.name = self.words(name, key, value, limits::TITLE_CHARACTERS),
                "squares" => squares = self.value(name, value, values::squares),
                "columns" => columns = self.value(name, value, values::columns),
                "ladders" => self.jumps(value, Some(Kind::Ladder), &mut board.jumps),
                "snakes" => self.jumps(value, Some(Kind::Snake), &mut board.jumps),
                "jumps" => self.jumps(value, None, &mut board.jumps),
                "miss_a_turn" => self.misses(value, &mut board),
                "actions" => self.actions(value, &mut board),
                "pictures" => self.pictures(value, &mut board),
                "labels" => self.labels(value, &mut board),
                "list" => board.list = self.listing(value),
                "group" => board.group = self.group(value).as_saved(),
                "rules" => board.rules = Rules::default().changed(&self.rules(value)),
                // Beside a `catalogue`, the `language` is only that catalogue's name.
                "language" if find("catalogue").is_some() => {}
                "theme" if find("world").is_some() => {}
                "world" => looks.theme = self.own_world(find("theme").map(|entry| entry.value), value),
                "catalogue" => {
                    let title = find("language").and_then(|entry| entry.value.text()).unwrap_or("own.ftl");
                    let carried = |text: &str| Ok(Language::Carried { name: title.into(), text: text.into() });
                    looks.language = self.value(name, value, carried);
                }
                _ => drop(self.setting(entry, &mut looks)),
            }
        }
        let says_slides = |key: &Node| matches!(keys::plain(key.text().unwrap_or("")).as_str(), "chutes" | "slides");
        if entries.iter().any(|(key, _)| says_slides(key)) {
            board.theme = Theme::Slides.into();
        }
        board.jumps.sort_unstable();
        if !self.has_tried_squares && find("squares").is_none() {
            let span = entries.first().map_or(root.span, |(key, _)| key.span);
            self.fault(Diagnostic::new(Code::BadValue, message!("fault-no-squares")), &[span]);
        }
        board.grid = Grid::with_default_columns(squares?);
        board.grid.columns = columns.unwrap_or(board.grid.columns);
        Some(looks.on(board))
    }

    /// A later format may have keys that mean nothing yet, so nothing else is worth saying about it.
    fn is_newer(&mut self, entries: &[(Node, Node)]) -> bool {
        let format =
            entries.iter().find(|(key, _)| key.text().and_then(|key| Section::Top.find(key)) == Some("format"));
        let Some((_, value)) = format else { return false };
        let newer = value.text().and_then(|text| values::whole(text).ok()).filter(|&format| format > FORMAT);
        if let Some(format) = newer {
            let fault = message!("fault-newer-format", format, latest = FORMAT);
            self.fault(Diagnostic::new(Code::BadValue, fault), &[value.span]);
        }
        newer.is_some()
    }

    /// The entries of a map, or of a list of maps.
    pub fn entries<'a>(&mut self, node: &'a Node, example: &str) -> Vec<&'a (Node, Node)> {
        match &node.value {
            Value::Map(entries) => entries.iter().collect(),
            Value::List(items) => items.iter().flat_map(|item| self.entries(item, example)).collect(),
            Value::Empty(_) => Vec::new(),
            Value::Text(text) => {
                let fault = message!("fault-not-a-pair", typed = model::Value::typed(text), example);
                self.fault(Diagnostic::new(Code::BadValue, fault), &[node.span]);
                Vec::new()
            }
        }
    }

    /// The known keys of a section that have a value.
    fn known<'a>(&mut self, section: Section, node: &'a Node) -> Vec<Entry<'a>> {
        let mut known: Vec<Entry> = Vec::new();
        let example = if section == Section::Group { "age: 3" } else { "finish: any" };
        for (key, value) in self.entries(node, example) {
            let typed = key.text().unwrap_or_default();
            let Some(name) = section.find(typed) else {
                if self.has_room(true) && typed != "$schema" {
                    self.has_tried_squares |= keys::meant(section, typed) == Some("squares");
                    self.fault(keys::unknown(section, typed, Some(value)), &[key.span]);
                }
                continue;
            };
            if let Some(first) = known.iter().find(|entry| entry.name == name) {
                let twice = message!("fault-key-twice", key = model::Value::Key(name));
                self.fault(Diagnostic::new(Code::BadValue, twice), &[key.span, first.key.span]);
            } else {
                self.source.places.insert(Place::Key(name), key.span.through(value.span));
                known.push(Entry { name, key, value });
            }
        }
        // Words that start with `#` look like no value.
        known.retain(|entry| !entry.value.is_empty() || (keys::holds_words(entry.name) && entry.value.is_blank()));
        known
    }

    /// The value of the key with this name, read just as the same flag's would be.
    pub fn value<T>(
        &mut self,
        name: &'static str,
        node: &Node,
        parse: impl FnOnce(&str) -> Result<T, Refusal>,
    ) -> Option<T> {
        let typed = match &node.value {
            Value::Text(text) => text.clone(),
            Value::List(items) => {
                format!("[{}]", english::joined(items.iter().map(|item| item.text().unwrap_or("?")), ", "))
            }
            _ => "{…}".into(),
        };
        parse(&typed).map_err(|refusal| self.refuse(name, refusal, node)).ok()
    }

    pub fn refuse(&mut self, name: &'static str, refusal: Refusal, node: &Node) {
        self.fault(refusal.about(model::Value::Key(name)).at(Place::Key(name)), &[node.span]);
    }

    fn setting<T: Settings>(&mut self, &Entry { name, key, value }: &Entry, all: &mut T) -> Option<()> {
        let setting = T::find(name)?;
        match setting.kind {
            settings::Kind::Words(most) => setting.set(all, &self.words(name, key, value, most)?).ok(),
            _ => self.value(name, value, |typed| setting.set(all, typed)),
        }
    }

    fn group(&mut self, node: &Node) -> Group {
        let mut group = Group::default();
        let known = self.known(Section::Group, node);
        for entry in &known {
            match entry.name {
                "seats" => group.seats = self.seats(entry.value),
                _ => drop(self.setting(entry, &mut group)),
            }
        }
        if let Some(fault) = group.miscounted() {
            let entries = known.iter().filter(|entry| matches!(entry.name, "players" | "seats"));
            self.fault(fault, &entries.map(|entry| entry.key.span).collect::<Vec<_>>());
        }
        group
    }

    fn rules(&mut self, node: &Node) -> Vec<Rule> {
        let mut rules = Rules::default();
        let mut given = self.known(Section::Rules, node);
        given.retain(|entry| self.setting(entry, &mut rules).is_some());
        rules.each().into_iter().filter(|rule| given.iter().any(|entry| entry.name == rule.key())).collect()
    }
}
