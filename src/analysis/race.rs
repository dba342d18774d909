//! A race with head starts. The seats are still independent, but each has a curve of its own.

use std::sync::Arc;

use statrs::distribution::{Discrete, DiscreteCDF};

use super::curve::Curve;
use super::joint::{Joint, rounds_of};
use super::length::Length;
use super::meter::Meter;
use super::sum;
use crate::model::Diagnostic;

/// All players' turns until one is home, and each seat's chance of being that one.
pub fn to_win(curves: &[Arc<Curve>]) -> (Length, Vec<f64>) {
    let players = curves.len() as u64;
    let seats = || (0..).zip(curves);
    let turns_of = |seat: u64, turns: u64| (turns + players - 1 - seat) / players;
    let still = |turns| seats().map(|(seat, curve)| curve.still_playing(turns_of(seat, turns))).product();
    let least = seats().map(|(seat, curve)| (curve.min - 1) * players + seat + 1).fold(u64::MAX, u64::min);
    let curve = Curve::following(least, still);
    let followed = curve.stepped();
    let turns = Length::of(curve);
    let own_turns = |seat: u64| (seat + 1..=followed).step_by(curves.len());
    // Whatever is left after so many turns has long forgotten who went first.
    let chance = |seat| own_turns(seat).map(|turn| turns.pmf(turn)).sum::<f64>() + turns.sf(followed) / players as f64;
    let chances = (0..players).map(chance).collect();
    (turns, chances)
}

pub fn joint(curves: &[Arc<Curve>], meter: Meter) -> Result<Joint, Diagnostic> {
    let (turns_to_win, chances) = to_win(curves);
    let not_all_home = |round| -libm::expm1(curves.iter().map(|curve| libm::log1p(-curve.still_playing(round))).sum());
    let rounds_to_last = Curve::following(curves.iter().map(|curve| curve.min).fold(0, u64::max), not_all_home);
    let to_last = (Length::of(rounds_to_last), Length::of(sum::of_unlike(curves, meter)?));
    Ok(Joint::new((rounds_of(&turns_to_win, curves.len()), turns_to_win), to_last, chances))
}
