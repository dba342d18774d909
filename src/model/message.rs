//! Something to tell a person, as data. Its words are in the catalogues, and `words::Speaker` finds them.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::Keyword;

/// The id of a message in the catalogues, and the values that go into it.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Message {
    pub id: Cow<'static, str>,
    #[serde(serialize_with = "by_name")]
    pub values: Arc<[(&'static str, Value)]>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Whole(u64),
    Number(f64),
    /// Shown as it is. A message may choose its words by it.
    Text(String),
    /// What a person typed, or a file's name. It is shortened, and set in quotes.
    Typed(String),
    /// A setting: its key to someone with a file, and its field's name on the page.
    Key(&'static str),
    Message(Message),
    /// "a, b and c".
    AllOf(Vec<Value>),
    /// "a, b or c".
    OneOf(Vec<Value>),
}

/// `message!("fault-off-board", square = 31, last)`. A name alone takes the variable of that name.
macro_rules! message {
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::model::Message {
            id: $id.into(),
            values: [$((stringify!($name), $crate::model::message!(@value $name $($value)?))),*].into(),
        }
    };
    (@value $name:ident) => { $crate::model::Value::from($name) };
    (@value $name:ident $value:expr) => { $crate::model::Value::from($value) };
}
pub(crate) use message;

impl Message {
    /// The same message with one more value.
    pub fn with(self, name: &'static str, value: impl Into<Value>) -> Self {
        Self { values: self.values.iter().cloned().chain([(name, value.into())]).collect(), ..self }
    }

    pub fn value(&self, name: &str) -> Option<&Value> {
        self.values.iter().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    /// "the start" for 0, and otherwise the number.
    pub fn square(square: usize) -> Self {
        message!("fault-square", square)
    }

    /// A chance as a whole percentage that claims 0% or 100% only when it is so.
    pub fn percent(chance: f64) -> Self {
        let (bound, percent) = match chance {
            _ if chance > 0.0 && chance < 0.01 => ("under", 1.0),
            0.99..1.0 => ("over", 99.0),
            _ => ("none", (chance * 100.0).round().clamp(0.0, 100.0)),
        };
        message!("fault-percent", bound, percent)
    }
}

impl Value {
    pub fn typed(text: &str) -> Self {
        // A whole file may have been taken for one value.
        Self::Typed(text.chars().take(200).collect())
    }

    pub fn all_of(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::AllOf(items.into_iter().map(Into::into).collect())
    }

    pub fn one_of(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::OneOf(items.into_iter().map(Into::into).collect())
    }

    /// "3 to 8 and 11", from numbers in rising order.
    pub fn ranges(numbers: &[usize]) -> Self {
        Self::all_of(numbers.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match *run {
            [first, _, .., last] => vec![Self::from(message!("fault-range", first, last))],
            _ => run.iter().map(|&number| number.into()).collect(),
        }))
    }
}

fn by_name<S: Serializer>(values: &[(&'static str, Value)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(values.iter().map(|(name, value)| (name, value)))
}

macro_rules! values_from {
    ($($type:ty => $make:expr),+ $(,)?) => {
        $(impl From<$type> for Value {
            fn from(value: $type) -> Self {
                $make(value)
            }
        })+
    };
}

values_from! {
    u64 => Value::Whole,
    usize => |number| Value::Whole(number as u64),
    f64 => Value::Number,
    bool => |is_so| Value::from(if is_so { "yes" } else { "no" }),
    &str => |text: &str| Value::Text(text.into()),
    String => Value::Text,
    Message => Value::Message,
    super::Jump => |jump: super::Jump| Value::Text(jump.to_string()),
}

impl<K: Keyword> From<K> for Value {
    fn from(choice: K) -> Self {
        choice.word().into()
    }
}
