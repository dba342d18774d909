//! The tree of a file to a `Board`, with every fault that can be found on the way.

use super::keys::{self, Section};
use super::source::{Source, Span};
use super::tree::{Node, Value};
use super::values::{self, Refusal};
use super::{FORMAT, decode, tidy, tree};
use crate::model::{Board, Code, Diagnostic, Grid, Group, Kind, Label, Place, Rules, Square, Theme, limits, words};

/// Past this many faults the file is not a board, and listing more helps nobody.
const MOST_FAULTS: usize = 100;

pub struct Reading {
    /// As much of the board as made sense. It is whole only if no diagnostic is an error.
    pub board: Option<Board>,
    pub diagnostics: Vec<Diagnostic>,
    pub source: Source,
}

pub fn read(bytes: &[u8]) -> Reading {
    let parsed = decode::decode(bytes).and_then(|(text, warning)| {
        let source = Source::new(tidy::tidy(&text)?);
        Ok((tree::parse(&source)?, source, warning))
    });
    match parsed {
        Err(diagnostics) => Reading { board: None, diagnostics, source: Source::default() },
        Ok((root, source, warning)) => {
            let mut reader = Reader { source, diagnostics: Vec::from_iter(warning) };
            let board = reader.board(&root);
            Reading { board, diagnostics: reader.diagnostics, source: reader.source }
        }
    }
}

pub struct Reader {
    pub source: Source,
    diagnostics: Vec<Diagnostic>,
}

/// A key that was recognised, with its value.
struct Setting<'a> {
    name: &'static str,
    key: &'a Node,
    value: &'a Node,
}

impl Reader {
    pub fn fault(&mut self, fault: Diagnostic, spans: &[Span]) {
        if self.diagnostics.len() < MOST_FAULTS {
            self.diagnostics.push(spans.iter().fold(fault, |fault, &span| self.source.point(fault, span)));
        }
    }

    fn board(&mut self, root: &Node) -> Option<Board> {
        let Value::Map(entries) = &root.value else {
            let (code, message) = match root.is_empty() {
                true => (Code::BadValue, "This file is empty."),
                false => (Code::Syntax, "This file has no `key: value` lines, so it is not a board."),
            };
            let help = "A board needs at least a line such as `squares: 30`. `rungs new blank` writes a starter.";
            self.fault(Diagnostic::new(code, message, help), &[root.span]);
            return None;
        };
        if self.is_newer(entries) {
            return None;
        }
        let settings = self.settings(Section::Top, root);
        let mut board = Board::bare(Grid { squares: 0, columns: 0 });
        let (mut squares, mut columns, mut theme) = (None, None, None);
        for setting in &settings {
            let node = setting.value;
            match setting.name {
                "format" => drop(self.value(setting, |typed| values::whole_in(typed, 1..=FORMAT))),
                "name" => board.name = self.words(node, "The name", limits::TITLE_CHARACTERS),
                "instructions" => {
                    board.instructions = self.words(node, "The text of `instructions`", limits::INSTRUCTION_CHARACTERS)
                }
                "squares" => squares = self.value(setting, values::squares),
                "columns" => columns = self.value(setting, values::columns),
                "theme" => theme = self.value(setting, values::theme),
                "ladders" => self.jumps(node, Some(Kind::Ladder), &mut board.jumps),
                "snakes" => self.jumps(node, Some(Kind::Snake), &mut board.jumps),
                "jumps" => self.jumps(node, None, &mut board.jumps),
                "miss_a_turn" => board.miss_a_turn = self.misses(setting).into_iter().collect(),
                "labels" => self.labels(node, &mut board),
                "group" => board.group = self.group(node),
                _ => board.rules = self.rules(node),
            }
        }
        let says_slides = |key: &Node| matches!(keys::plain(key.text().unwrap_or("")).as_str(), "chutes" | "slides");
        board.theme = theme.unwrap_or(if entries.iter().any(|(key, _)| says_slides(key)) {
            Theme::Slides
        } else {
            Theme::Snakes
        });
        board.jumps.sort_unstable();
        // A misspelt or ambiguous key has been told about `squares` already.
        let advised =
            self.diagnostics.iter().any(|fault| fault.code == Code::UnknownKey && fault.help.contains("`squares"));
        if !advised && !settings.iter().any(|setting| setting.name == "squares") {
            let message = "The board does not say how many squares it has.";
            self.fault(
                Diagnostic::new(Code::BadValue, message, "Add a line such as `squares: 30`."),
                &[entries.first().map_or(root.span, |(key, _)| key.span)],
            );
        }
        board.grid = Grid::with_default_columns(squares?);
        board.grid.columns = columns.unwrap_or(board.grid.columns);
        Some(board)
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
            self.fault(Diagnostic::new(Code::BadValue, message, help), &[value.span]);
        }
        newer.is_some()
    }

    /// The entries of a map, or of a list of maps.
    fn entries<'a>(&mut self, node: &'a Node, example: &str) -> Vec<&'a (Node, Node)> {
        match &node.value {
            Value::Map(entries) => entries.iter().collect(),
            Value::List(items) => items.iter().flat_map(|item| self.entries(item, example)).collect(),
            Value::Empty(_) => Vec::new(),
            Value::Text(text) => {
                let message = format!("{} is not a `key: value` pair.", words::quoted(text));
                let help = format!("Write each on its own indented line, as in `{example}`.");
                self.fault(Diagnostic::new(Code::BadValue, message, help), &[node.span]);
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
                if self.diagnostics.len() < MOST_FAULTS && typed != "$schema" {
                    let number = value.text().and_then(|text| values::whole(text).ok());
                    self.fault(keys::unknown(section, typed, number), &[key.span]);
                }
                continue;
            };
            if let Some(first) = settings.iter().find(|setting| setting.name == name) {
                let message = format!("`{name}` is given twice.");
                let fault = Diagnostic::new(Code::BadValue, message, "Keep one, or put all that both hold under one.");
                self.fault(fault, &[key.span, first.key.span]);
            } else {
                self.source.places.insert(Place::Key(name), key.span.through(value.span));
                settings.push(Setting { name, key, value });
            }
        }
        settings.retain(|setting| !setting.value.is_empty());
        settings
    }

    /// A setting's value, read just as the same flag's would be.
    fn value<T>(&mut self, setting: &Setting, parse: impl Fn(&str) -> Result<T, Refusal>) -> Option<T> {
        let typed = match &setting.value.value {
            Value::Text(text) => text.clone(),
            Value::List(items) => {
                format!("[{}]", words::joined(items.iter().map(|item| item.text().unwrap_or("?")), ", "))
            }
            _ => "{…}".into(),
        };
        let refuse =
            |refusal: Refusal| self.fault(refusal.about(&format!("`{}`", setting.name)), &[setting.value.span]);
        parse(&typed).map_err(refuse).ok()
    }

    /// Free text, exactly as it was typed.
    fn words(&mut self, node: &Node, subject: &str, most: usize) -> Option<String> {
        let text = match node.text() {
            Some(text) => values::short_enough(&self.with_number_sign(text, node.span), most),
            None => Err(Refusal::bad("must be text", "Put it in \"double quotes\".")),
        };
        text.map_err(|refusal| self.fault(refusal.about(subject), &[node.span])).ok()
    }

    /// YAML reads `Fun #1` as `Fun` and a comment. Nobody means that.
    fn with_number_sign(&self, text: &str, span: Span) -> String {
        let file = self.source.text();
        let rest = file.get(span.end()..).filter(|_| file.get(span.start..span.end()) == Some(text)).unwrap_or("");
        if !rest.strip_prefix(" #").is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit())) {
            return text.into();
        }
        let line = rest.lines().next().unwrap_or("");
        format!("{text}{}", line.split(" # ").next().unwrap_or("").trim_end())
    }

    /// A square's number. Whether the board has it is for `check` to say.
    pub fn square(&mut self, node: &Node) -> Option<Square> {
        let typed = node.text().unwrap_or_default();
        let fault = match values::whole(typed) {
            Ok(square) => return Some(square),
            Err(_) if typed.strip_prefix('-').is_some_and(|digits| values::whole(digits).is_ok()) => {
                let message = format!("There is no square {}.", words::quoted(typed));
                Diagnostic::new(Code::OffBoard, message, "Squares are numbered from 1.")
            }
            Err(_) if node.text().is_none() => Diagnostic::new(
                Code::BadValue,
                "A square's number is missing here.",
                "Write one number, as in `4: 14`.",
            ),
            Err(refusal) => refusal.about("A square"),
        };
        self.fault(fault, &[node.span]);
        None
    }

    fn misses(&mut self, setting: &Setting) -> Vec<Square> {
        let items = match &setting.value.value {
            Value::List(items) => items.iter().collect(),
            _ => vec![setting.value],
        };
        let mut squares = Vec::new();
        for value in items {
            for square in self.value(&Setting { value, ..*setting }, values::wholes).unwrap_or_default() {
                self.source.places.insert(Place::Miss(square), value.span);
                squares.push(square);
            }
            if squares.len() > limits::SQUARES {
                self.fault(values::too_many_numbers().about("`miss_a_turn`"), &[value.span]);
                return Vec::new();
            }
        }
        squares
    }

    fn labels(&mut self, node: &Node, board: &mut Board) {
        for (key, value) in self.entries(node, "7: apple") {
            let Some(square) = self.square(key) else { continue };
            let span = key.span.through(value.span);
            if let Some(first) = self.source.places.insert(Place::Label(square), span) {
                let fault = Diagnostic::new(Code::BadValue, format!("Square {square} has two labels."), "Keep one.");
                self.fault(fault.on([square]), &[span, first]);
            }
            board.labels.extend(self.label(value, square).map(|label| (square, label)));
        }
    }

    fn label(&mut self, node: &Node, square: Square) -> Option<Label> {
        let subject = format!("The label on {square}");
        let is_image = |key: &Node| key.text().is_some_and(|key| keys::plain(key) == "image");
        match &node.value {
            Value::Text(text) | Value::Empty(text) if text.is_empty() => None,
            Value::Map(entries) => match entries.as_slice() {
                [(key, path)] if is_image(key) && !path.is_empty() => {
                    self.words(path, &subject, limits::INSTRUCTION_CHARACTERS).map(Label::Image)
                }
                _ => {
                    let help = "Write a word, as in `7: apple`, or a picture, as in `7: {image: frog.png}`.";
                    self.fault(Refusal::bad("is neither text nor a picture", help).about(&subject), &[node.span]);
                    None
                }
            },
            _ => self.words(node, &subject, limits::LABEL_CHARACTERS).map(Label::Text),
        }
    }

    fn group(&mut self, node: &Node) -> Group {
        let mut group = Group::default();
        for setting in &self.settings(Section::Group, node) {
            match setting.name {
                "age" => group.age = self.value(setting, values::age),
                "players" => group.players = self.value(setting, values::players),
                "minutes" => group.minutes = self.value(setting, values::time),
                "seconds_per_roll" => group.seconds_per_roll = self.value(setting, values::time),
                _ => group.play_on = self.value(setting, values::yes_or_no),
            }
        }
        group
    }

    fn rules(&mut self, node: &Node) -> Rules {
        let mut changes = crate::model::RuleChanges::default();
        for setting in &self.settings(Section::Rules, node) {
            match setting.name {
                "die" => changes.die = self.value(setting, values::die),
                "dice_count" => changes.dice_count = self.value(setting, values::dice_count),
                "start" => changes.start = self.value(setting, values::start),
                "finish" => changes.finish = self.value(setting, values::keyword),
                "roll_again" => changes.roll_again = self.value(setting, values::roll_again),
                "third_in_a_row" => changes.third_in_a_row = self.value(setting, values::keyword),
                "enter_on" => changes.enter_on = self.value(setting, values::enter_on),
                _ => changes.chains = self.value(setting, values::keyword),
            }
        }
        Rules::default().changed(&changes)
    }
}
