//! How often a player has not had one ladder by the time that the game is won.

use super::curve::Curve;
use super::length::power;
use super::solo::States;
use super::stepper::Stepper;
use crate::check::Leg;

/// The multiplications after which a game is too long to follow.
const MOST_WORK: usize = 400_000_000;

/// One player's chances about a round.
#[derive(Debug, Clone, Copy)]
pub struct Round {
    /// Of still playing, before it and after it.
    pub still: [f64; 2],
    /// Of still playing before it, with no ladder taken.
    pub still_unclimbed: f64,
    /// Of getting home in it with none.
    pub home_unclimbed: f64,
}

impl Round {
    /// The chance that the game is won in this round, and that the last player in turn has then taken no ladder.
    /// Either another player wins before that player's turn comes, or none does and that player wins.
    pub fn won_without_climbing(self, players: usize) -> f64 {
        let [others_before, others_after] = self.still.map(|still| power(still, players as u64 - 1));
        self.still_unclimbed * (others_before - others_after) + self.home_unclimbed * others_after
    }
}

/// For the last player in turn, who has the fewest turns, so no other player's chance is higher.
/// `None` if the games run too long to follow.
pub fn no_climb(states: &States, curve: &Curve, players: usize) -> Option<f64> {
    let game = states.game;
    let climbs: Vec<bool> = (0..=game.course().last).map(|landed| game.course().climbs_from(landed)).collect();
    if !climbs.contains(&true) {
        return Some(1.0);
    }
    let legs: Vec<Vec<Leg>> = game.stops().iter().map(|&stop| game.legs().avoiding(&climbs, stop)).collect();
    let mut stepper = Stepper::by_legs(states, &legs.iter().map(Vec::as_slice).collect::<Vec<_>>());
    let mut unclimbed = stepper.certainly_on(states.start);
    let mut chance = 0.0;
    let mut before = 1.0;
    for turn in 1..(MOST_WORK / (stepper.cost() + players * 32)) as u64 {
        let home_unclimbed = stepper.forward(&mut unclimbed);
        let after = unclimbed.total();
        let still = [turn - 1, turn].map(|turn| curve.still_playing(turn));
        chance += Round { still, still_unclimbed: before, home_unclimbed }.won_without_climbing(players);
        if after * power(still[1], players as u64 - 1) < 1e-12 {
            return Some(chance.min(1.0));
        }
        before = after;
    }
    None
}
