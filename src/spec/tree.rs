//! YAML to a tree that keeps every key, each scalar as it was typed, and where it stands.
//!
//! serde_yaml gives no positions and turns `007` or `1.50` into numbers. So one pass learns the shape,
//! and a second asks for each scalar as text. That text is a slice of the input, which gives its position.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::cost::{self, too_intricate};
use super::source::{Source, Span};
use super::syntax;
use crate::model::{Code, Diagnostic, Faults, message};

#[derive(Debug, Default)]
pub struct Node {
    pub value: Value,
    pub span: Span,
}

#[derive(Debug)]
pub enum Value {
    /// Nothing, or a word that YAML reads as nothing, such as `null`.
    Empty(String),
    Text(String),
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
}

impl Default for Value {
    fn default() -> Self {
        Self::Empty(String::new())
    }
}

impl Node {
    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    /// Whether nothing at all was written, not even `null`.
    pub fn is_blank(&self) -> bool {
        matches!(&self.value, Value::Empty(text) if text.is_empty())
    }

    pub fn is_empty(&self) -> bool {
        matches!(self.value, Value::Empty(_)) || self.text() == Some("")
    }
}

pub fn parse(source: &Source) -> Result<Node, Faults> {
    let text = source.text();
    cost::check(text)?;
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '.');
    let may_be_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_hexdigit() || b".xo".contains(&byte));
    let number = words.filter(may_be_number).map(str::len).max().unwrap_or(0);
    let allowance = Allowance { left: Cell::new((16 << 20) + text.len()), number };
    let explain = |error: serde_yaml::Error| {
        let message = error.to_string();
        let exhausted = allowance.left.get() == 0 || message.contains("limit exceeded");
        if exhausted { too_intricate() } else { syntax::explain(source, &message, error.location()) }
    };
    let mut found = None;
    for (index, document) in serde_yaml::Deserializer::from_str(text).enumerate() {
        let shape = Shape(&allowance).deserialize(document).map_err(explain)?;
        if !shape.is_empty() && found.replace((index, shape)).is_some() {
            let fault = Diagnostic::new(Code::Syntax, message!("fault-two-documents"));
            let start = text.rfind("\n---").map_or(0, |end| end + 1);
            return Err(source.point(fault, Span { start, length: 3 }).into());
        }
    }
    let Some((index, mut root)) = found else { return Ok(Node::default()) };
    if let Some(document) = serde_yaml::Deserializer::from_str(text).nth(index) {
        Fill { node: &mut root, text, latest: &Cell::default() }.deserialize(document).map_err(explain)?;
    }
    Ok(root)
}

/// Puts the entries of a `<<` key among the map's own, which win over them.
fn merge(entries: &mut Vec<(Node, Node)>) {
    let is_merge = |(key, value): &(Node, Node)| key.text() == Some("<<") && matches!(value.value, Value::Map(_));
    let Some(at) = entries.iter().position(is_merge) else { return };
    if let Value::Map(mut merged) = entries.remove(at).1.value {
        let own: BTreeSet<_> = entries.iter().map(|(key, _)| key.text()).collect();
        merged.retain(|(key, _)| !own.contains(&key.text()));
        entries.append(&mut merged);
    }
}

/// How much more text the aliases of a file may expand to.
struct Allowance {
    left: Cell<usize>,
    /// What a number is charged, as its own text is not shown to us.
    number: usize,
}

/// The first pass: a tree with no text in it yet.
#[derive(Clone, Copy)]
struct Shape<'a>(&'a Allowance);

impl Shape<'_> {
    fn node<E: Error>(self, bytes: usize, value: Value) -> Result<Node, E> {
        const PER_NODE: usize = 128;
        self.0.left.set(self.0.left.get().saturating_sub(PER_NODE + bytes));
        if self.0.left.get() == 0 { Err(E::custom("too large")) } else { Ok(Node { value, span: Span::default() }) }
    }
}

impl<'de> DeserializeSeed<'de> for Shape<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! visit_as_text {
    ($($method:ident: $type:ty),+) => {$(
        fn $method<E: Error>(self, _: $type) -> Result<Node, E> {
            self.node(self.0.number, Value::Text("?".into()))
        }
    )+};
}

impl<'de> Visitor<'de> for Shape<'_> {
    type Value = Node;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("text, a list or a map")
    }

    visit_as_text!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_i128: i128, visit_u128: u128, visit_f64: f64);

    fn visit_str<E: Error>(self, text: &str) -> Result<Node, E> {
        self.node(text.len(), Value::Text("?".into()))
    }

    fn visit_unit<E: Error>(self) -> Result<Node, E> {
        self.node(0, Value::default())
    }

    fn visit_none<E: Error>(self) -> Result<Node, E> {
        self.visit_unit()
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let items = std::iter::from_fn(|| list.next_element_seed(self).transpose()).collect::<Result<_, _>>()?;
        self.node(0, Value::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let entries = std::iter::from_fn(|| map.next_entry_seed(self, self).transpose()).collect::<Result<_, _>>()?;
        self.node(0, Value::Map(entries))
    }
}

/// The second pass: fills a shape with text and positions.
struct Fill<'a> {
    node: &'a mut Node,
    text: &'a str,
    /// Text that had to be unescaped is no slice of the input, so it is placed at the scalar before it.
    latest: &'a Cell<Span>,
}

impl<'de> DeserializeSeed<'de> for Fill<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        match self.node.value {
            Value::Empty(_) | Value::Text(_) => deserializer.deserialize_str(self),
            Value::List(_) | Value::Map(_) => deserializer.deserialize_any(self),
        }
    }
}

impl<'de> Visitor<'de> for Fill<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("what the first pass saw")
    }

    fn visit_borrowed_str<E: Error>(self, slice: &'de str) -> Result<(), E> {
        let start = slice.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        if start < self.text.len() && !slice.is_empty() {
            self.latest.set(Span { start, length: slice.len() });
        }
        self.visit_str(slice)
    }

    fn visit_str<E: Error>(self, typed: &str) -> Result<(), E> {
        if let Value::Empty(text) | Value::Text(text) = &mut self.node.value {
            *text = typed.into();
        }
        self.node.span = self.latest.get();
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let Self { node, text, latest } = self;
        if let Value::List(items) = &mut node.value {
            for node in items.iter_mut() {
                list.next_element_seed(Fill { node, text, latest })?;
            }
            node.span = items.first().map_or(latest.get(), |first| first.span.through(latest.get()));
        }
        list.next_element::<IgnoredAny>().map(drop)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let Self { node, text, latest } = self;
        if let Value::Map(entries) = &mut node.value {
            for (key, value) in entries.iter_mut() {
                map.next_entry_seed(Fill { node: key, text, latest }, Fill { node: value, text, latest })?;
            }
            node.span = entries.first().map_or(latest.get(), |(first, _)| first.span.through(latest.get()));
            merge(entries);
        }
        map.next_key::<IgnoredAny>().map(drop)
    }
}
