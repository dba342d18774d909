//! What is to be dealt over a board's squares: a teacher's list, or sums.

use super::{Label, keywords};

/// Estimates of how long it takes to read a word aloud, and to answer a question.
const SECONDS_FOR_A_WORD: f64 = 5.0;
const SECONDS_FOR_A_QUESTION: f64 = 15.0;

#[derive(Debug, Clone, PartialEq)]
pub enum Pack {
    /// No label is in it twice, and it is not empty.
    List(Vec<Label>),
    Sums(Sums),
}

/// What one group of children is to practise. Each group gets boards of its own.
#[derive(Debug, Clone, PartialEq)]
pub struct Lesson {
    /// `None` where the class is not divided.
    pub group: Option<String>,
    pub pack: Pack,
}

keywords! {
    /// A kind of sum.
    #[non_exhaustive]
    Operation {
        /// 3 + 4.
        Add = "add",
        /// 7 − 4.
        Subtract = "subtract",
        /// 3 × 4.
        Times = "times",
        /// 12 ÷ 4.
        Divide = "divide",
        /// What a number needs to make a total.
        Bonds = "bonds",
        /// 4 + 4.
        Doubles = "doubles",
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sums {
    pub operation: Operation,
    /// The largest total, the largest factor, the total of every bond, or the largest number to double.
    pub up_to: usize,
    /// The times tables to multiply or divide by. With none, all of them as far as `up_to`.
    pub tables: Vec<usize>,
}

/// Two numbers, and what to do with them. In a division, they are the answer and the divisor.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sum {
    operation: Operation,
    left: usize,
    right: usize,
}

impl Pack {
    /// `None` if there are no labels.
    pub fn list(mut labels: Vec<Label>) -> Option<Self> {
        let mut seen = std::collections::BTreeSet::new();
        labels.retain(|label| seen.insert(label.clone()));
        (!labels.is_empty()).then_some(Self::List(labels))
    }

    /// The labels that must all be used. Of sums, any will do.
    pub fn items(&self) -> &[Label] {
        if let Self::List(labels) = self { labels } else { &[] }
    }

    #[cfg(feature = "cli")]
    pub fn items_mut(&mut self) -> &mut [Label] {
        if let Self::List(labels) = self { labels } else { &mut [] }
    }

    /// Labels that need as much room as any that may be dealt.
    pub fn samples(&self) -> Vec<Label> {
        match self {
            Self::List(labels) => labels.clone(),
            Self::Sums(sums) => sums.all().max_by_key(|sum| sum.left * sum.right).map(Sum::label).into_iter().collect(),
        }
    }

    pub fn seconds_per_task(&self) -> f64 {
        match self {
            Self::List(labels) if 2 * labels.iter().filter(|label| label.is_question()).count() < labels.len() => {
                SECONDS_FOR_A_WORD
            }
            _ => SECONDS_FOR_A_QUESTION,
        }
    }
}

impl From<Sums> for Lesson {
    fn from(sums: Sums) -> Self {
        Self { group: None, pack: Pack::Sums(sums) }
    }
}

impl Operation {
    pub(crate) fn has_tables(self) -> bool {
        matches!(self, Self::Times | Self::Divide)
    }
}

impl Sums {
    const USUAL_UP_TO: usize = 10;
    pub const UP_TO: std::ops::RangeInclusive<usize> = 2..=1_000;
    #[cfg(feature = "studio")]
    pub const TABLES: std::ops::RangeInclusive<usize> = 1..=1_000;

    pub fn new(operation: Operation, up_to: Option<usize>, tables: Option<Vec<usize>>) -> Self {
        Self { operation, up_to: up_to.unwrap_or(Self::USUAL_UP_TO), tables: tables.unwrap_or_default() }
    }

    /// Every sum of whole numbers from 1 whose answer is whole and not negative.
    pub fn all(&self) -> impl Iterator<Item = Sum> {
        let Self { operation, up_to, ref tables } = *self;
        let chosen = move |right: &usize| !operation.has_tables() || tables.is_empty() || tables.contains(right);
        (1..=up_to).flat_map(move |left| {
            let rights = match operation {
                Operation::Add => 1..=up_to - left,
                Operation::Subtract => 1..=left,
                Operation::Times | Operation::Divide => 1..=tables.iter().copied().max().unwrap_or(up_to),
                Operation::Bonds => (up_to - left).max(1)..=up_to - left,
                Operation::Doubles => left..=left,
            };
            rights.filter(chosen).map(move |right| Sum { operation, left, right })
        })
    }
}

impl Sum {
    pub fn label(self) -> Label {
        let Self { operation, left, right } = self;
        let (question, answer) = match operation {
            Operation::Add | Operation::Doubles => (format!("{left} + {right}"), left + right),
            Operation::Subtract => (format!("{left} − {right}"), left - right),
            Operation::Times => (format!("{left} × {right}"), left * right),
            Operation::Divide => (format!("{} ÷ {right}", left * right), left),
            Operation::Bonds => (format!("{left} + ? = {}", left + right), right),
        };
        Label { answer: Some(answer.to_string()), ..Label::text(question) }
    }

    /// The same for 3 + 4 as for 4 + 3.
    pub fn fact(self) -> (usize, usize) {
        (self.left.min(self.right), self.left.max(self.right))
    }

    /// A rule of thumb: sums get harder as their numbers grow, and most of all the smaller one.
    pub fn difficulty(self) -> usize {
        let (less, more) = self.fact();
        match self.operation {
            Operation::Add => 2 * less + more,
            Operation::Subtract => more + less.min(more - less),
            Operation::Times | Operation::Divide => less * less * more,
            // In strict order, each answer would be one step on from the last.
            Operation::Bonds => 2 * self.right / (less + more),
            Operation::Doubles => (less - 1) / 5,
        }
    }
}
