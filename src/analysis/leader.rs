//! How often whoever is ahead half-way through a game goes on to lose it.

use super::curve::Curve;
use super::length::power;
use super::solo::States;
use super::stepper::{Spread, Stepper};

const MOST_WORK: usize = 400_000_000;

/// Of the games still going after `round` rounds with one player alone in front, the share that this
/// player loses. `None` if there are no such games, or they run too long to follow.
///
/// With v(s) the chance of being on s, S_s(t) the chance of needing over t more turns from there, and
/// B_s(t) the sum of v S(t) over the squares behind s, the leader in seat i of k wins on turn t with chance
/// Σ_s v(s) (S_s(t−1) − S_s(t)) B_s(t)^(i−1) B_s(t−1)^(k−i).
pub fn leader_loses(states: &States, curve: &Curve, players: usize, round: u64) -> Option<f64> {
    let stepper = &mut Stepper::new(states);
    let mut places = stepper.certainly_on(states.start);
    for _ in 0..round {
        stepper.forward(&mut places);
    }
    let mut still = stepper.filled(1.0);
    let mut before = vec![0.0; places.ready.len()];
    weigh(stepper, &places, &still, &mut before);
    let with_leader = undecided(&before, players);
    if players == 1 || with_leader < 1e-9 {
        return None;
    }
    let mut wins = 0.0;
    let mut now = before.clone();
    for turn in 1..MOST_WORK / (stepper.cost() + players * before.len()) {
        stepper.backward(&mut still);
        weigh(stepper, &places, &still, &mut now);
        let (mut behind_before, mut behind_now) = (0.0, 0.0);
        for (before, now) in before.iter().zip(&now) {
            let seats = (1..players)
                .fold((1.0, 1.0), |(sum, last), _| (sum * behind_before + last * behind_now, last * behind_now));
            wins += (before - now) * seats.0;
            behind_before += before;
            behind_now += now;
        }
        if turn % 4 == 0 {
            // Once every square decays alike, the lead is forgotten, and the leader has an even share.
            let open = undecided(&now, players);
            let kept = curve.kept(1);
            before.iter_mut().zip(&now).for_each(|(before, now)| *before = now + (now - kept * *before).abs());
            let unsettled = (undecided(&before, players) - open).max(1e-15 * open) / curve.lost(1);
            if open.min(unsettled) < 1e-10 * with_leader {
                return Some((1.0 - (wins + open / players as f64) / with_leader).clamp(0.0, 1.0));
            }
        }
        std::mem::swap(&mut before, &mut now);
    }
    None
}

/// v S, for each square.
fn weigh(stepper: &Stepper, places: &Spread, still: &Spread, by_state: &mut [f64]) {
    by_state.iter_mut().zip(&places.ready).zip(&still.ready).for_each(|((sum, chance), still)| *sum = chance * still);
    let waits = stepper.situations().skip(places.ready.len());
    for ((wait, chance), still) in waits.zip(&places.waiting).zip(&still.waiting) {
        by_state[wait.state] += chance * still;
    }
}

/// The chance that there was a sole leader, and that nobody is home yet.
fn undecided(by_state: &[f64], players: usize) -> f64 {
    let step = |(sum, behind): (f64, f64), here: &f64| (sum + here * power(behind, players as u64 - 1), behind + here);
    players as f64 * by_state.iter().fold((0.0, 0.0), step).0
}
