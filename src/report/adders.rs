//! Adders and Ladders: who wins, and the crib sheet.

use serde::Serialize;

use crate::adders::{Adders, Outcome, TokenMove, Value};
use crate::model::Square;

pub struct Judged<'a> {
    pub adders: &'a Adders,
    pub tokens: &'a [Square],
    pub with_table: bool,
}

#[derive(Serialize)]
struct Reply<'a> {
    tokens: &'a [Square],
    outcome: Outcome,
    best_move: Option<TokenMove>,
    infinite_share: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    table: Option<Vec<Row<'a>>>,
}

#[derive(Serialize)]
struct Row<'a> {
    square: Square,
    value: Option<usize>,
    /// For an infinite square, the finite values that it can move to.
    moves_to: Option<&'a [usize]>,
}

impl<'a> Judged<'a> {
    pub fn reply(&self) -> impl Serialize + use<'a> {
        let Self { adders, tokens, with_table } = *self;
        let row = |(square, value): (Square, &'a Value)| match value {
            Value::Finite { value, .. } => Row { square, value: Some(*value), moves_to: None },
            Value::Infinite(reach) => Row { square, value: None, moves_to: Some(reach) },
        };
        Reply {
            tokens,
            outcome: adders.outcome(tokens),
            best_move: adders.best_move(tokens),
            infinite_share: adders.infinite_share(),
            table: with_table.then(|| adders.table().into_iter().map(row).collect()),
        }
    }
}
