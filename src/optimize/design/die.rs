//! A smaller die, where the largest board would leave much of the time unused.

use super::making::choose;
use super::options::DesignOptions;
use super::plans::share_of_time;
use crate::analysis::timing_of;
use crate::model::{Die, Progress, Rule};
use crate::optimize::search::Earlier;

/// Past this age a child would rather have an ordinary die than a longer game.
const OLDEST: usize = 5;
/// How far an estimate of the share of the time may be out. Any nearer than this, a board is tried.
const DOUBT: f64 = 0.15;

impl DesignOptions {
    /// With each smaller die that is still fun at this age, largest first. There are none if the die is not ours to
    /// choose.
    pub(super) fn with_smaller_dice(&self) -> Vec<Self> {
        // These rules may have been chosen with the usual die in mind.
        let is_free =
            !["die", "dice_count", "roll_again", "third_in_a_row", "enter_on"].iter().any(|key| self.gives(key));
        let least = if self.group.youngest().is_some_and(|age| age <= 3) { 2 } else { 3 };
        // A lesson gets 1 to 3, which any die can stand in for.
        let most = if self.pack.is_some() { 3 } else { 4 };
        let dice = (least..self.all_rules().die.highest().min(most + 1)).rev().filter(|_| is_free);
        dice.map(|highest| self.with_rule(Rule::Die(Die::plain(highest)))).collect()
    }

    /// With the largest die on which the long games take half of the time. That is only done where somebody would be
    /// disappointed: the minutes were asked for, labels have shrunk the board, or a team shares one token's few turns.
    pub fn filling_the_time(self, progress: &Progress) -> Self {
        let is_young = self.group.youngest().is_some_and(|age| age <= OLDEST);
        let wanted = match is_young {
            true if self.group.minutes.is_some() || self.all_rules().together || !self.cramped.is_empty() => 0.5,
            // An older child's die only makes up for half of the game being lost to the labels.
            false if !self.cramped.is_empty() => {
                0.5 * share_of_time(&Self { cramped: Vec::new(), ..self.for_search() })
            }
            _ => return self,
        };
        let fills = |options: &Self| {
            let options = options.for_search();
            let (estimate, group) = (share_of_time(&options), options.group.settled());
            let tried = || {
                let draft = choose(&options, &Earlier::default(), &progress.errand()).ok()?;
                Some(timing_of(draft.board(), group)?.minutes.p90 / group.budget?)
            };
            // Nobody is promised a length for a team, so there the estimate will do.
            let is_promised = options.group.minutes.is_some() || !options.cramped.is_empty();
            let is_in_doubt = is_promised && (estimate - wanted).abs() < DOUBT;
            is_in_doubt.then(tried).flatten().unwrap_or(estimate) >= wanted
        };
        let mut dice = [vec![self.clone()], self.with_smaller_dice()].concat();
        let smallest = dice.pop().unwrap_or(self);
        dice.into_iter().find(fills).unwrap_or(smallest)
    }
}
