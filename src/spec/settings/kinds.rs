//! The kinds of value that a setting may have, and how each is read and written.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value as Json, json};

use crate::model::Keyword;
use crate::spec::values::{self, Refusal};

#[derive(Debug, Clone)]
pub enum Kind {
    #[cfg_attr(not(feature = "studio"), expect(dead_code))]
    Choice(Vec<&'static str>),
    Switch,
    Number {
        #[cfg_attr(not(feature = "studio"), expect(dead_code))]
        least: f64,
        #[cfg_attr(not(feature = "studio"), expect(dead_code))]
        most: f64,
        #[cfg_attr(not(feature = "cli"), expect(dead_code))]
        is_whole: bool,
    },
    /// A person's own words, up to this many characters.
    Words(usize),
    /// Anything else, with what `--help` shows in its place, and its part of the schema.
    Other {
        #[cfg_attr(not(feature = "cli"), expect(dead_code))]
        shown_as: &'static str,
        #[cfg_attr(not(feature = "cli"), expect(dead_code))]
        schema: Json,
    },
}

type Read<V> = Box<dyn Fn(&str) -> Result<V, Refusal> + Send + Sync>;
/// Gives `None` for no value at all.
type Write<V> = Arc<dyn Fn(&V) -> Option<Json> + Send + Sync>;

pub struct Reading<V> {
    pub(super) kind: Kind,
    pub(super) read: Read<V>,
    pub(super) write: Write<V>,
}

impl<V: 'static> Reading<V> {
    pub fn other(
        (shown_as, schema): (&'static str, Json),
        read: fn(&str) -> Result<V, Refusal>,
        write: fn(&V) -> Option<Json>,
    ) -> Self {
        Self { kind: Kind::Other { shown_as, schema }, read: Box::new(read), write: Arc::new(write) }
    }

    /// The same kind of value, where people have more ways to write it.
    pub fn by(self, read: fn(&str) -> Result<V, Refusal>) -> Self {
        Self { read: Box::new(read), ..self }
    }

    /// For a field that may be left empty.
    pub fn optional(self) -> Reading<Option<V>> {
        let Self { kind, read, write } = self;
        Reading {
            kind,
            read: Box::new(move |typed| read(typed).map(Some)),
            write: Arc::new(move |value| write(value.as_ref()?)),
        }
    }
}

fn plain<V: Serialize>(kind: Kind, read: impl Fn(&str) -> Result<V, Refusal> + Send + Sync + 'static) -> Reading<V> {
    Reading { kind, read: Box::new(read), write: Arc::new(|value| Some(json!(value))) }
}

impl<K: Keyword + Serialize> Reading<K> {
    pub fn choice() -> Self {
        plain(Kind::Choice(K::ALL.iter().map(|choice| choice.word()).collect()), values::keyword)
    }
}

impl Reading<bool> {
    pub fn switch() -> Self {
        plain(Kind::Switch, values::yes_or_no)
    }
}

impl Reading<usize> {
    pub fn whole(range: RangeInclusive<usize>) -> Self {
        let kind = Kind::Number { least: *range.start() as f64, most: *range.end() as f64, is_whole: true };
        plain(kind, move |typed| values::whole_in(typed, range.clone()))
    }

    /// Any fraction is dropped.
    pub fn years(range: RangeInclusive<usize>) -> Self {
        plain(Kind::Number { least: *range.start() as f64, most: *range.end() as f64, is_whole: false }, values::age)
    }
}

impl Reading<f64> {
    pub fn number(range: RangeInclusive<f64>) -> Self {
        let kind = Kind::Number { least: *range.start(), most: *range.end(), is_whole: false };
        plain(kind, move |typed| values::number_in(typed, range.clone()))
    }

    pub fn millimetres(range: RangeInclusive<f64>) -> Self {
        let kind = Kind::Number { least: *range.start(), most: *range.end(), is_whole: false };
        plain(kind, move |typed| values::millimetres_in(typed, range.clone()))
    }
}

impl Reading<Option<String>> {
    /// Typing nothing removes them.
    pub fn words(most: usize) -> Self {
        Self {
            kind: Kind::Words(most),
            read: Box::new(move |typed| Ok(Some(values::short_enough(typed, most)?).filter(|text| !text.is_empty()))),
            write: Arc::new(|text| text.clone().map(Json::from)),
        }
    }
}
