//! The tree of a file to a `Board`, with every fault that can be found on the way.

use super::keys::{self, Section};
use super::source::{Source, Span};
use super::tree::{Node, Value};
use super::values::{self, Refusal};
use super::{FORMAT, decode, mend, syntax, tree};
use crate::model::{
    Advice, Board, Code, Diagnostic, Faults, Grid, Group, Kind, Language, Looks, Place, Rule, Rules, Step, Theme,
    english, limits,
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
pub fn read_group(bytes: &[u8]) -> Result<Group, Faults> {
    read_section(bytes, Reader::group)
}

/// Reads what a board file would have under `rules`, and gives only the rules that are there.
pub fn read_rules(bytes: &[u8]) -> Result<Vec<Rule>, Faults> {
    read_section(bytes, Reader::rules)
}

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
pub struct Setting<'a> {
    pub name: &'static str,
    pub key: &'a Node,
    pub value: &'a Node,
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
            let (code, message) = match root.is_empty() {
                true => (Code::BadValue, "This file is empty."),
                false => (Code::Syntax, "This file has no `key: value` lines, so it is not a board."),
            };
            let help = Advice::new("A board needs at least a line such as `squares: 30`.", [Step::Starter]);
            self.fault(Diagnostic::worded(code, message, help), &[root.span]);
            return None;
        };
        if self.is_newer(entries) {
            return None;
        }
        let settings = self.settings(Section::Top, root);
        let mut board = Board::bare(Grid { squares: 0, columns: 0 });
        let mut squares = None;
        let mut columns = None;
        let mut looks = Looks::default();
        for setting in &settings {
            let node = setting.value;
            match setting.name {
                "format" => drop(self.value(setting, |typed| values::whole_in(typed, 1..=FORMAT))),
                "name" => board.name = self.words(setting.key, node, "The name", limits::TITLE_CHARACTERS),
                "instructions" => {
                    board.instructions =
                        self.words(setting.key, node, "The text of `instructions`", limits::INSTRUCTION_CHARACTERS)
                }
                "squares" => squares = self.value(setting, values::squares),
                "columns" => columns = self.value(setting, values::columns),
                "theme" => looks.theme = self.value(setting, values::theme),
                "path" => looks.path = self.value(setting, values::keyword),
                "colour" => looks.colour = self.value(setting, values::yes_or_no),
                "numbers" => looks.numbers = self.value(setting, values::keyword),
                "count_by" => looks.count_by = self.value(setting, values::count_by),
                "digits" => looks.digits = self.value(setting, values::keyword),
                "language" | "catalogue" => {}
                "ladders" => self.jumps(node, Some(Kind::Ladder), &mut board.jumps),
                "snakes" => self.jumps(node, Some(Kind::Snake), &mut board.jumps),
                "jumps" => self.jumps(node, None, &mut board.jumps),
                "miss_a_turn" => board.miss_a_turn = self.misses(setting),
                "actions" => self.actions(node, &mut board),
                "pictures" => self.pictures(node, &mut board),
                "labels" => self.labels(node, &mut board),
                "group" => board.group = self.group(node).as_saved(),
                _ => board.rules = Rules::default().changed(&self.rules(node)),
            }
        }
        looks.language = self.language(&settings);
        let says_slides = |key: &Node| matches!(keys::plain(key.text().unwrap_or("")).as_str(), "chutes" | "slides");
        if entries.iter().any(|(key, _)| says_slides(key)) {
            board.theme = Theme::Slides;
        }
        board.jumps.sort_unstable();
        if !self.has_tried_squares && !settings.iter().any(|setting| setting.name == "squares") {
            let message = "The board does not say how many squares it has.";
            self.fault(
                Diagnostic::worded(Code::BadValue, message, "Add a line such as `squares: 30`."),
                &[entries.first().map_or(root.span, |(key, _)| key.span)],
            );
        }
        board.grid = Grid::with_default_columns(squares?);
        board.grid.columns = columns.unwrap_or(board.grid.columns);
        Some(looks.on(board))
    }

    /// Beside a `catalogue`, the `language` is only that catalogue's name.
    fn language(&mut self, settings: &[Setting]) -> Option<Language> {
        let [language, catalogue] =
            ["language", "catalogue"].map(|name| settings.iter().find(|setting| setting.name == name));
        let Some(catalogue) = catalogue else { return self.value(language?, values::language) };
        let name = language.and_then(|setting| setting.value.text()).unwrap_or("own.ftl");
        self.value(catalogue, |text| Ok(Language::Carried { name: name.into(), text: text.into() }))
    }

    /// A later format may have keys that mean nothing yet, so nothing else is worth saying about it.
    fn is_newer(&mut self, entries: &[(Node, Node)]) -> bool {
        let format =
            entries.iter().find(|(key, _)| key.text().and_then(|key| Section::Top.find(key)) == Some("format"));
        let Some((_, value)) = format else { return false };
        let newer = value.text().and_then(|text| values::whole(text).ok()).filter(|&format| format > FORMAT);
        if let Some(format) = newer {
            let message = format!("This board was made by a newer rungs: it has format {format}.");
            let help = format!("Install the latest rungs. This one reads format {FORMAT}.");
            self.fault(Diagnostic::worded(Code::BadValue, message, help), &[value.span]);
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
                let message = format!("{} is not a `key: value` pair.", english::quoted(text));
                let help = format!("Write each on its own indented line, as in `{example}`.");
                self.fault(Diagnostic::worded(Code::BadValue, message, help), &[node.span]);
                Vec::new()
            }
        }
    }

    /// The known keys of a section that have a value.
    fn settings<'a>(&mut self, section: Section, node: &'a Node) -> Vec<Setting<'a>> {
        let mut settings: Vec<Setting> = Vec::new();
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
            if let Some(first) = settings.iter().find(|setting| setting.name == name) {
                let message = format!("`{name}` is given twice.");
                let fault =
                    Diagnostic::worded(Code::BadValue, message, "Keep one, or put all that both hold under one.");
                self.fault(fault, &[key.span, first.key.span]);
            } else {
                self.source.places.insert(Place::Key(name), key.span.through(value.span));
                settings.push(Setting { name, key, value });
            }
        }
        // Words that start with `#` look like no value.
        let may_be_words =
            |setting: &Setting| matches!(setting.name, "name" | "instructions") && setting.value.is_blank();
        settings.retain(|setting| !setting.value.is_empty() || may_be_words(setting));
        settings
    }

    /// A setting's value, read just as the same flag's would be.
    pub fn value<T>(&mut self, setting: &Setting, parse: impl Fn(&str) -> Result<T, Refusal>) -> Option<T> {
        let typed = match &setting.value.value {
            Value::Text(text) => text.clone(),
            Value::List(items) => {
                format!("[{}]", english::joined(items.iter().map(|item| item.text().unwrap_or("?")), ", "))
            }
            _ => "{…}".into(),
        };
        let refuse =
            |refusal: Refusal| self.fault(refusal.about(&format!("`{}`", setting.name)), &[setting.value.span]);
        parse(&typed).map_err(refuse).ok()
    }

    fn group(&mut self, node: &Node) -> Group {
        let mut group = Group::default();
        for setting in &self.settings(Section::Group, node) {
            match setting.name {
                "age" => group.age = self.value(setting, values::age),
                "players" => group.players = self.value(setting, values::players),
                "minutes" => group.minutes = self.value(setting, values::time),
                "seconds_per_roll" => group.seconds_per_roll = self.value(setting, values::time),
                "seconds_per_task" => group.seconds_per_task = self.value(setting, values::time_or_zero),
                _ => group.play_on = self.value(setting, values::yes_or_no),
            }
        }
        group
    }

    fn rules(&mut self, node: &Node) -> Vec<Rule> {
        let mut changes = Vec::new();
        for setting in &self.settings(Section::Rules, node) {
            changes.extend(match setting.name {
                "die" => self.value(setting, values::die).map(Rule::Die),
                "dice_count" => self.value(setting, values::dice_count).map(Rule::DiceCount),
                "start" => self.value(setting, values::start).map(Rule::Start),
                "finish" => self.value(setting, values::keyword).map(Rule::Finish),
                "roll_again" => self.value(setting, values::roll_again).map(Rule::RollAgain),
                "third_in_a_row" => self.value(setting, values::keyword).map(Rule::ThirdInARow),
                "enter_on" => self.value(setting, values::enter_on).map(Rule::EnterOn),
                "bump" => self.value(setting, values::keyword).map(Rule::Bump),
                _ => self.value(setting, values::keyword).map(Rule::Chains),
            });
        }
        changes
    }
}
