//! Sprague-Grundy values for a game with cycles, after C. A. B. Smith.

use crate::model::Square;

pub const LONGEST_STEP: usize = 4;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Value {
    /// `order` is when the square got its value. Any move from it to a greater or infinite value can be
    /// answered by one back to this value with a lower order, so a winner who keeps the sum of the orders
    /// least cannot be led round a snake for ever.
    Finite { value: usize, order: usize },
    /// With the finite values that can be moved to, rising.
    Infinite(Vec<usize>),
}

impl Value {
    pub(super) fn order(&self) -> usize {
        match self {
            Self::Finite { order, .. } => *order,
            Self::Infinite(_) => 0,
        }
    }
}

/// `ends[s]` lists where one move from s can end.
///
/// Values are handed out from 0 up. A square takes the value v if it can move to every lower value but not
/// to v, and each of its moves to a square with no value yet can be answered by a move to v.
pub fn of(ends: &[Vec<Square>]) -> Vec<Value> {
    let mut found: Vec<Option<(usize, usize)>> = vec![None; ends.len()];
    let (mut open, mut order): (Vec<Square>, _) = ((0..ends.len()).rev().collect(), 0..);
    let reaches = |found: &[Option<(usize, usize)>], square: Square, value: usize| {
        ends[square].iter().any(|&end| found[end].is_some_and(|(other, _)| other == value))
    };
    for value in 0..=LONGEST_STEP {
        let mut before = usize::MAX;
        while open.len() < before {
            before = open.len();
            open.retain(|&square| {
                let answered = |&end: &Square| found[end].is_some() || reaches(&found, end, value);
                if !reaches(&found, square, value) && ends[square].iter().all(answered) {
                    found[square] = Some(value).zip(order.next());
                }
                found[square].is_none()
            });
        }
        open.retain(|&square| reaches(&found, square, value));
    }
    let value = |square: Square| match found[square] {
        Some((value, order)) => Value::Finite { value, order },
        None => Value::Infinite((0..=LONGEST_STEP).filter(|&value| reaches(&found, square, value)).collect()),
    };
    (0..ends.len()).map(value).collect()
}
