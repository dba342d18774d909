//! The `labels` of a board file.

use super::keys;
use super::read::Reader;
use super::tree::{Node, Value};
use super::values::{self, Refusal};
use crate::model::{Board, Code, Diagnostic, Illustration, Label, Place, Square, english, limits};

const KEYS: [&str; 4] = ["text", "image", "emoji", "answer"];
const EXAMPLES: &str = "Write a word, as in `7: apple`, a picture, as in `7: {text: frog, image: frog.png}`, or a \
                        question, as in `7: {text: 3 + 4, answer: 7}`.";

impl Reader {
    pub fn labels(&mut self, node: &Node, board: &mut Board) {
        for (key, value) in self.entries(node, "7: apple") {
            let Some(square) = self.square(key) else { continue };
            let span = key.span.through(value.span);
            if let Some(first) = self.source.places.insert(Place::Label(square), span) {
                let fault = Diagnostic::worded(Code::BadValue, format!("Square {square} has two labels."), "Keep one.");
                self.fault(fault.on([square]), &[span, first]);
            }
            board.labels.extend(self.label(key, value, square).map(|label| (square, label)));
        }
    }

    fn label(&mut self, key: &Node, node: &Node, square: Square) -> Option<Label> {
        let subject = format!("The label on {square}");
        let entries = match &node.value {
            Value::Empty(text) if text == "null" || text == "~" => return None,
            Value::Map(entries) => entries,
            _ => return self.words(key, node, &subject, limits::LABEL_CHARACTERS).map(Label::text),
        };
        let mut label = Label::default();
        let mut given = Vec::new();
        for (key, value) in entries {
            let typed = key.text().unwrap_or_default();
            let name = keys::plain(typed);
            let refusal = if !KEYS.contains(&name.as_str()) {
                Some(unknown_part(typed, value))
            } else if given.contains(&name) {
                Some(Refusal::bad(format!("has `{name}` twice"), "Keep one."))
            } else if label.picture.is_some() && !value.is_empty() && matches!(name.as_str(), "image" | "emoji") {
                Some(Refusal::bad("has both an image and an emoji", "A square shows one picture. Keep one."))
            } else {
                None
            };
            if let Some(refusal) = refusal {
                self.fault(refusal.about(&subject).on([square]), &[key.span]);
                return None;
            }
            self.label_part(&mut label, &name, (key, value), &subject);
            given.push(name);
        }
        if label.text.is_empty() && label.picture.is_none() {
            self.fault(Refusal::bad("is neither text nor a picture", EXAMPLES).about(&subject), &[node.span]);
            return None;
        }
        Some(label)
    }

    fn label_part(&mut self, label: &mut Label, name: &str, (key, value): (&Node, &Node), subject: &str) {
        if matches!(&value.value, Value::Empty(text) if text == "null" || text == "~") {
            return;
        }
        if name == "image" && value.text().is_some() {
            match values::short_enough(&self.file_name(value), limits::INSTRUCTION_CHARACTERS) {
                Ok(path) if path.is_empty() => {}
                Ok(path) => label.picture = Some(Illustration::Image(path)),
                Err(refusal) => self.fault(refusal.about(subject), &[value.span]),
            }
            return;
        }
        match (name, self.words(key, value, subject, limits::LABEL_CHARACTERS)) {
            ("text", Some(text)) => label.text = text,
            ("emoji", Some(emoji)) => label.picture = Some(Illustration::Emoji(emoji)),
            ("answer", answer) => label.answer = answer,
            _ => {}
        }
    }
}

fn unknown_part(typed: &str, value: &Node) -> Refusal {
    let help = match keys::nearest(typed, KEYS) {
        _ if value.is_empty() => "Between { and }, text with a comma in it needs \"double quotes\".".into(),
        _ if keys::plain(typed) == "picture" => "Did you mean `image`?".into(),
        Some(key) => format!("Did you mean `{key}`?"),
        None => EXAMPLES.into(),
    };
    Refusal::bad(format!("has {}, which is not {}", english::quoted(typed), english::one_of(KEYS)), help)
}
