//! The solver against published figures, a naive model of the rules, the simulator, and extreme boards.

mod bumped;
mod enumerated;
mod extremes;
mod known;
mod naive;
mod simulated;
mod ways;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::{Analysis, Figures};
use crate::model::Board;
use crate::{check, samples};

fn figures(board: &Board, players: usize) -> Figures {
    Analysis::new(&check::check(board).unwrap()).unwrap().figures(samples::players(players)).unwrap()
}

fn mean(board: &Board) -> f64 {
    super::Solo::new(&check::check(board).unwrap()).unwrap().mean()
}

/// The exact fraction, as a float.
fn exact_mean(board: &Board) -> f64 {
    let fraction = super::exact_mean(&check::check(board).unwrap());
    let (above, below) = fraction.split_once('/').unwrap();
    let scaled = (above.parse::<BigInt>().unwrap() << 80u32) / below.parse::<BigInt>().unwrap();
    scaled.to_f64().unwrap() / 2f64.powi(80)
}
