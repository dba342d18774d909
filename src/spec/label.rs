//! The `labels` of a board file.

use super::keys;
use super::read::Reader;
use super::tree::{Node, Value};
use super::values::{self, Refusal};
use crate::model::{self, Board, Code, Diagnostic, Illustration, Label, Place, Square, limits, message};

const KEYS: [&str; 4] = ["text", "image", "emoji", "answer"];

impl Reader {
    pub fn labels(&mut self, node: &Node, board: &mut Board) {
        for (key, value) in self.entries(node, "7: apple") {
            let Some(square) = self.square(key) else { continue };
            let span = key.span.through(value.span);
            if let Some(first) = self.source.places.insert(Place::Label(square), span) {
                let fault = Diagnostic::new(Code::BadValue, message!("fault-two-labels", square));
                self.fault(fault.on([square]).at(Place::Label(square)), &[span, first]);
            }
            board.labels.extend(self.label(key, value, square).map(|label| (square, label)));
        }
    }

    fn label(&mut self, key: &Node, node: &Node, square: Square) -> Option<Label> {
        let subject = || message!("fault-subject-label", square);
        let entries = match &node.value {
            Value::Empty(text) if text == "null" || text == "~" => return None,
            Value::Map(entries) => entries,
            _ => return self.label_words(key, node, square).map(Label::text),
        };
        let mut label = Label::default();
        let mut given = Vec::new();
        for (key, value) in entries {
            let typed = key.text().unwrap_or_default();
            let name = keys::plain(typed);
            let refusal = if !KEYS.contains(&name.as_str()) {
                Some(unknown_part(typed, value))
            } else if given.contains(&name) {
                Some(Refusal::bad(message!("fault-part-twice", part = name.as_str()), message!("advice-keep-one")))
            } else if label.picture.is_some() && !value.is_empty() && matches!(name.as_str(), "image" | "emoji") {
                Some(Refusal::bad(message!("fault-image-and-emoji"), message!("advice-keep-one")))
            } else {
                None
            };
            if let Some(refusal) = refusal {
                self.fault(refusal.about(subject()).on([square]).at(Place::Label(square)), &[key.span]);
                return None;
            }
            self.label_part(&mut label, &name, (key, value), square);
            given.push(name);
        }
        if label.text.is_empty() && label.picture.is_none() {
            let refusal = Refusal::bad(message!("fault-empty-label"), message!("advice-write-a-label"));
            self.fault(refusal.about(subject()).on([square]).at(Place::Label(square)), &[node.span]);
            return None;
        }
        Some(label)
    }

    fn label_words(&mut self, key: &Node, value: &Node, square: Square) -> Option<String> {
        let blame = |refusal: Refusal| {
            refusal.about(message!("fault-subject-label", square)).on([square]).at(Place::Label(square))
        };
        let text = self.typed_words(key, value, limits::LABEL_CHARACTERS);
        text.map_err(|refusal| self.fault(blame(refusal), &[value.span])).ok().flatten()
    }

    fn label_part(&mut self, label: &mut Label, name: &str, (key, value): (&Node, &Node), square: Square) {
        if matches!(&value.value, Value::Empty(text) if text == "null" || text == "~") {
            return;
        }
        if name == "image" && value.text().is_some() {
            match values::short_enough(&self.file_name(value), limits::INSTRUCTION_CHARACTERS) {
                Ok(path) if path.is_empty() => {}
                Ok(path) => label.picture = Some(Illustration::Image(path)),
                Err(refusal) => self.fault(
                    refusal.about(message!("fault-subject-label", square)).on([square]).at(Place::Label(square)),
                    &[value.span],
                ),
            }
            return;
        }
        match (name, self.label_words(key, value, square)) {
            ("text", Some(text)) => label.text = text,
            ("emoji", Some(emoji)) => label.picture = Some(Illustration::Emoji(emoji)),
            ("answer", answer) => label.answer = answer,
            _ => {}
        }
    }
}

fn unknown_part(typed: &str, value: &Node) -> Refusal {
    let help = match keys::nearest(typed, KEYS) {
        _ if value.is_empty() => message!("advice-quote-a-comma"),
        _ if keys::plain(typed) == "picture" => message!("advice-did-you-mean", word = "image"),
        Some(word) => message!("advice-did-you-mean", word),
        None => message!("advice-write-a-label"),
    };
    let (typed, parts) = (model::Value::typed(typed), model::Value::one_of(KEYS));
    Refusal::bad(message!("fault-unknown-part", typed, parts), help)
}
