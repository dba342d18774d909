//! The mean length of a solo game as an exact fraction.
//!
//! Dixon's method: factor the integer system once modulo a small prime p, find the answer's digits in base
//! p one at a time, and recover the fraction from enough of them. No big number is touched until the end.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

use super::solo::States;
use crate::check::Game;

/// A x = b, where x is the mean turns from each state.
struct System {
    rows: Vec<Vec<(usize, i128)>>,
    sides: Vec<i128>,
}

/// "numerator/denominator", in lowest terms.
pub fn exact_mean(game: &Game) -> String {
    let states = States::new(game);
    let system = System::new(&states);
    let is_prime = |number: &u64| (3..=number.isqrt()).step_by(2).all(|divisor| !u64::is_multiple_of(*number, divisor));
    // Small enough that a product for each state adds up within 64 bits.
    let primes_below = 1u64 << ((64 - system.rows.len().max(1024).next_power_of_two().ilog2()) / 2);
    let factors = (primes_below / 2..primes_below)
        .rev()
        .step_by(2)
        .filter(is_prime)
        .find_map(|prime| Factors::new(&system, prime));
    let factors = factors.expect("a pivot is a minor of bounded size, so few primes divide one");
    let prime = factors.prime;
    let bits = system.denominator_bits();
    // The mean is under 2^13, and recovery needs a modulus above twice numerator × denominator.
    let places = (2 * bits + 16).div_ceil(u64::from(prime.ilog2()));
    let mut sides = system.sides.clone();
    let mut digits = Vec::new();
    for _ in 0..places {
        let answer = factors.solve(&sides);
        for (side, row) in sides.iter_mut().zip(&system.rows) {
            let explained: i128 = row.iter().map(|&(state, weight)| weight * i128::from(answer[state])).sum();
            *side = (*side - explained) / i128::from(prime);
        }
        digits.push(answer[states.start]);
    }
    let residue = digits.iter().rev().fold(BigInt::zero(), |number, &digit| number * prime + digit);
    let (numerator, denominator) = recover(residue, BigInt::from(prime).pow(places as u32), bits + 14);
    format!("{numerator}/{denominator}")
}

impl System {
    fn new(states: &States) -> Self {
        let all_ways = states.game.legs().all_ways as i128;
        let equation = |(state, legs): (usize, &[crate::check::Leg])| {
            let side: i128 = legs.iter().map(|leg| leg.ways as i128 * leg.turns as i128).sum();
            let moves = legs.iter().filter_map(|leg| Some((states.of(leg.to)?, -(leg.ways as i128))));
            let row: Vec<(usize, i128)> = moves.chain([(state, all_ways)]).collect();
            let shared = row.iter().fold(side, |shared, (_, weight)| shared.gcd(weight));
            (row.into_iter().map(|(to, weight)| (to, weight / shared)).collect::<Vec<_>>(), side / shared)
        };
        let (rows, sides) = states.legs().enumerate().map(equation).unzip();
        Self { rows, sides }
    }

    /// The determinant of an M-matrix is at most the product of its diagonal.
    fn denominator_bits(&self) -> u64 {
        let diagonal = self.rows.iter().filter_map(|row| row.last());
        diagonal.map(|&(_, weight)| libm::log2(weight as f64)).sum::<f64>() as u64 + 2
    }
}

/// One row of a triangle, negated, from its first entry that is not zero to its last.
struct Run {
    first: usize,
    values: Vec<u32>,
}

impl Run {
    fn new(offset: usize, values: &[u64]) -> Self {
        let start = values.iter().position(|&value| value != 0).unwrap_or(0);
        let end = values.iter().rposition(|&value| value != 0).map_or(0, |last| last + 1);
        Self { first: offset + start, values: values[start..end].iter().map(|&value| value as u32).collect() }
    }

    fn dot(&self, other: &[u32]) -> u64 {
        self.values.iter().zip(&other[self.first..]).map(|(&a, &b)| u64::from(a) * u64::from(b)).sum()
    }
}

/// A = L U modulo a prime, with ones on the diagonal of U.
struct Factors {
    prime: u64,
    lower: Vec<Run>,
    upper: Vec<Run>,
    inverse_pivots: Vec<u64>,
}

impl Factors {
    /// `None` if the prime happens to divide a pivot.
    fn new(system: &System, prime: u64) -> Option<Self> {
        let mut factors = Self { prime, lower: Vec::new(), upper: Vec::new(), inverse_pivots: Vec::new() };
        for (state, entries) in system.rows.iter().enumerate() {
            let mut row = vec![0u64; system.rows.len()];
            entries.iter().for_each(|&(to, weight)| row[to] += (-weight).rem_euclid(prime.into()) as u64);
            for (earlier, upper) in factors.upper.iter().enumerate() {
                if row[earlier] != 0 {
                    row[earlier] %= prime;
                    let times = u64::from(row[earlier] as u32);
                    row[upper.first..]
                        .iter_mut()
                        .zip(&upper.values)
                        .for_each(|(sum, &value)| *sum += times * u64::from(value));
                }
            }
            let pivot = ((prime - row[state] % prime) % prime) as i64;
            let euclid = (pivot != 0).then(|| pivot.extended_gcd(&(prime as i64)))?;
            let inverse = euclid.x.rem_euclid(prime as i64) as u64;
            row[state + 1..]
                .iter_mut()
                .filter(|value| **value != 0)
                .for_each(|value| *value = *value % prime * inverse % prime);
            factors.lower.push(Run::new(0, &row[..state]));
            factors.upper.push(Run::new(state + 1, &row[state + 1..]));
            factors.inverse_pivots.push(inverse);
        }
        Some(factors)
    }

    fn solve(&self, sides: &[i128]) -> Vec<u32> {
        let prime = self.prime;
        let mut answer = vec![0u32; sides.len()];
        for (state, side) in sides.iter().enumerate() {
            let sum = side.rem_euclid(prime.into()) as u64 + self.lower[state].dot(&answer);
            answer[state] = (sum % prime * self.inverse_pivots[state] % prime) as u32;
        }
        for state in (0..sides.len()).rev() {
            answer[state] = ((u64::from(answer[state]) + self.upper[state].dot(&answer)) % prime) as u32;
        }
        answer
    }
}

/// The fraction with a short numerator that equals `residue`, by stopping Euclid's algorithm half-way.
/// The prime divides no denominator, so it comes out in lowest terms.
fn recover(residue: BigInt, modulus: BigInt, numerator_bits: u64) -> (BigInt, BigInt) {
    let (mut before, mut now) = ((modulus, BigInt::zero()), (residue, BigInt::one()));
    while now.0.bits() > numerator_bits {
        let (quotient, remainder) = before.0.div_rem(&now.0);
        let next = (remainder, before.1 - quotient * &now.1);
        before = std::mem::replace(&mut now, next);
    }
    (now.0, now.1.abs())
}
