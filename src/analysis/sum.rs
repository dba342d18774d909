//! The distribution of all players' turns added up: one player's, convolved with itself.

use std::sync::Arc;

use realfft::RealFftPlanner;

use super::curve::Curve;
use super::meter::{Meter, spend, too_drawn_out};
use crate::model::Diagnostic;

const LONGEST: usize = 1 << 22;
/// Longer lists are convolved by FFT.
const SHORT: usize = 2048;

/// The work of `sum_of`, for a list of this length.
pub fn work_of_sum(length: usize, times: usize) -> u64 {
    let each = if length <= SHORT { length / 2 } else { 40 * length.ilog2() as usize };
    length as u64 * (30 + each as u64 * u64::from(times.ilog2() + times.count_ones() - 1))
}

/// P(sum = t) from t = 0, at least as far as the 99th percentile, and as `wanted` if that is still likely.
pub fn chances(curve: &Curve, players: usize, wanted: u64, meter: Meter) -> Result<Vec<f64>, Diagnostic> {
    let (mean, sd) = (curve.mean * players as f64, (curve.variance * players as f64).sqrt());
    let mut length = (mean + (4.0 * sd).min(3.0 * mean)) as usize + 2;
    loop {
        spend(meter, work_of_sum(length, players))?;
        let one: Vec<f64> = (0..length).map(|turn| curve.ends(turn as u64)).collect();
        let sum = sum_of(&one, players);
        let left = 1.0 - sum.iter().sum::<f64>();
        if left < 0.009 && (left < 1e-12 || length as u64 > wanted) {
            return Ok(sum);
        }
        if length == LONGEST {
            return if left < 0.009 { Ok(sum) } else { Err(too_drawn_out()) };
        }
        length = (2 * length).min(LONGEST);
    }
}

/// The sum of games that begin on different squares.
pub fn of_unlike(curves: &[Arc<Curve>], meter: Meter) -> Result<Curve, Diagnostic> {
    let mean: f64 = curves.iter().map(|curve| curve.mean).sum();
    let variance: f64 = curves.iter().map(|curve| curve.variance).sum();
    let mut length = (mean + (8.0 * variance.sqrt()).min(6.0 * mean)) as usize + 2;
    loop {
        let mut planner = None;
        let mut sum = Vec::from_iter((0..length).map(|turns| f64::from(turns == 0)));
        for alike in curves.chunk_by(Arc::ptr_eq) {
            spend(meter, work_of_sum(length, 2 * alike.len()))?;
            let one = Vec::from_iter((0..length).map(|turn| alike[0].ends(turn as u64)));
            sum = convolve(&sum, &sum_of(&one, alike.len()), &mut planner);
        }
        let left = (1.0 - sum.iter().sum::<f64>()).max(0.0);
        if left < 1e-11 || (length >= LONGEST / 8 && left < 0.009) {
            let hazard = (sum[length - 1] / (left + sum[length - 1])).max(1e-12);
            let mut curve = Curve::tabled(sum, left, hazard);
            (curve.mean, curve.variance, curve.min) = (mean, variance, curves.iter().map(|curve| curve.min).sum());
            return Ok(curve);
        }
        if length >= LONGEST {
            return Err(too_drawn_out());
        }
        length *= 2;
    }
}

/// For each total under `length`, the chance that so many players need more turns than that between them.
/// `still` is one player's chance of needing more than each number of turns.
pub fn still_playing_on(still: &[f64], players: usize, length: usize) -> Vec<f64> {
    let ends = [0.0].into_iter().chain(still.windows(2).map(|pair| (pair[0] - pair[1]).max(0.0)));
    let ends = Vec::from_iter(ends.chain(std::iter::repeat(0.0)).take(length));
    let mut left = 1.0;
    let after = |chance| {
        left -= chance;
        left
    };
    sum_of(&ends, players).into_iter().map(after).collect()
}

/// The chances of each total of so many draws from `one`, by repeated squaring.
/// Cutting each product off at the same length changes nothing before the cut.
fn sum_of(one: &[f64], times: usize) -> Vec<f64> {
    let mut planner = None;
    (0..times.ilog2()).rev().fold(one.to_vec(), |sum, bit| {
        let square = convolve(&sum, &sum, &mut planner);
        if times >> bit & 1 == 1 { convolve(&square, one, &mut planner) } else { square }
    })
}

fn convolve(a: &[f64], b: &[f64], planner: &mut Option<RealFftPlanner<f64>>) -> Vec<f64> {
    let length = a.len();
    if length <= SHORT {
        let mut sum = vec![0.0; length];
        for (shift, &weight) in a.iter().enumerate().filter(|(_, weight)| **weight > 1e-150) {
            sum[shift..].iter_mut().zip(b).for_each(|(sum, other)| *sum += weight * other);
        }
        return sum;
    }
    let planner = planner.get_or_insert_with(RealFftPlanner::new);
    let size = (2 * length).next_power_of_two();
    let (forward, inverse) = (planner.plan_fft_forward(size), planner.plan_fft_inverse(size));
    let spectrum = |values: &[f64]| {
        let mut padded = forward.make_input_vec();
        let mut spectrum = forward.make_output_vec();
        padded[..length].copy_from_slice(values);
        forward.process(&mut padded, &mut spectrum).expect("the plan made these buffers");
        spectrum
    };
    let mut product = spectrum(a);
    if std::ptr::eq(a, b) {
        product.iter_mut().for_each(|value| *value = *value * *value);
    } else {
        product.iter_mut().zip(spectrum(b)).for_each(|(value, other)| *value *= other);
    }
    let mut sum = inverse.make_output_vec();
    inverse.process(&mut product, &mut sum).expect("the spectrum of real values transforms back");
    sum[..length].iter().map(|value| (value / size as f64).max(0.0)).collect()
}

#[cfg(test)]
mod tests {
    use statrs::distribution::{Discrete, NegativeBinomial};

    #[test]
    fn both_ways_of_convolving_give_the_negative_binomial() {
        for length in [2000, 5000] {
            let geometric: Vec<f64> = (0..length).map(|t| 0.01 * 0.99f64.powi(t)).collect();
            let exact = NegativeBinomial::new(7.0, 0.01).unwrap();
            for (t, chance) in super::sum_of(&geometric, 7).into_iter().enumerate() {
                assert!((chance - exact.pmf(t as u64)).abs() < 1e-13, "{length}: {t}");
            }
        }
    }
}
