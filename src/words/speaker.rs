//! Faults, verdicts and advice, put into words for whoever is listening.

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

use super::Catalogue;
use crate::model::{Message, Value, english, keywords, message};

keywords! {
    /// What the listener has in front of them. Any message may choose its words by it, as `$where`.
    Where { File = "file", Page = "page" }
}

#[derive(Clone, Copy)]
pub struct Speaker {
    pub catalogue: &'static Catalogue,
    pub at: Where,
}

impl Speaker {
    /// For the command line and the library.
    pub fn english() -> Self {
        Self { catalogue: Catalogue::english(), at: Where::File }
    }

    pub fn say(self, message: &Message) -> String {
        let text = self.format(&message.id, message);
        // A test fails here, where a user would only see the id.
        debug_assert!(text.is_some(), "English lacks `{}`, or a value for it", message.id);
        text.unwrap_or_else(|| message.id.to_string())
    }

    /// A message's `.help`, if it has one.
    pub fn help(self, message: &Message) -> Option<String> {
        let id = format!("{}.help", message.id);
        Catalogue::english().has(&id).then(|| self.say(&Message { id: id.into(), ..message.clone() }))
    }

    fn format(self, id: &str, message: &Message) -> Option<String> {
        let values = message.values.iter().map(|(name, value)| (*name, self.value(value)));
        let values: FluentArgs = values.chain([("where", self.value(&self.at.into()))]).collect();
        self.catalogue.format(id, &values).or_else(|| Catalogue::english().format(id, &values))
    }

    fn value(self, value: &Value) -> FluentValue<'static> {
        match value {
            // Fluent's plural rules cannot take a longer number.
            Value::Whole(number @ ..1_000_000_000_000_000) => (*number).into(),
            Value::Number(number) if number.abs() < 1e15 => ((number * 1e6).round() / 1e6).into(),
            Value::Whole(number) => number.to_string().into(),
            Value::Number(number) => format!("{number:e}").into(),
            Value::Text(text) => text.clone().into(),
            Value::Typed(text) => self.quoted(english::shortened(text)).into(),
            Value::Key(key) => {
                let field = format!("setting-{}", key.replace('_', "-"));
                let is_named = self.at == Where::Page && Catalogue::english().has(&field);
                self.quoted(if is_named { self.say(&message!(field)) } else { key.to_string() }).into()
            }
            Value::Message(message) => self.say(message).into(),
            Value::AllOf(items) => self.series(items, "list-and"),
            Value::OneOf(items) => self.series(items, "list-or"),
        }
    }

    fn quoted(self, text: String) -> String {
        // Words in Latin letters must not reorder the sentence round them.
        let text = if self.catalogue.is_right_to_left() { format!("\u{2068}{text}\u{2069}") } else { text };
        self.say(&message!("fault-quoted", text))
    }

    fn series(self, items: &[Value], last_joint: &'static str) -> FluentValue<'static> {
        let join = |some: Value, (place, one): (usize, &Value)| {
            let joint = if place + 1 < items.len() { "list-more" } else { last_joint };
            self.say(&message!(joint, some, one = one.clone())).into()
        };
        self.value(&items.iter().enumerate().skip(1).fold(items.first().cloned().unwrap_or("".into()), join))
    }
}

/// In English, for someone with a file.
impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&Speaker::english().say(self))
    }
}
