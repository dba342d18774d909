//! The house rules.

use super::{Die, Square, Throw, keywords};

keywords! {
    /// What a roll past the last square does.
    Finish { Exact = "exact", Bounce = "bounce", Any = "any" }
}
keywords! {
    /// Which throws earn another roll.
    RollAgain { Never = "never", Highest = "highest", Doubles = "doubles" }
}
keywords! {
    /// What the third roll-again throw of a turn does.
    ThirdInARow { Play = "play", Stop = "stop", Cancel = "cancel", Restart = "restart" }
}
keywords! {
    /// What happens where one jump ends on the start of another.
    Chains { Follow = "follow", Stop = "stop" }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rules {
    pub die: Die,
    pub dice_count: usize,
    pub start: Square,
    pub finish: Finish,
    pub roll_again: RollAgain,
    pub third_in_a_row: ThirdInARow,
    /// The rolls that bring a token on to the board. Empty means any roll.
    pub enter_on: Vec<usize>,
    pub chains: Option<Chains>,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            die: Die::plain(6),
            dice_count: 1,
            start: 0,
            finish: Finish::Exact,
            roll_again: RollAgain::Never,
            third_in_a_row: ThirdInARow::Play,
            enter_on: Vec::new(),
            chains: None,
        }
    }
}

impl Rules {
    pub fn highest_roll(&self) -> usize {
        self.die.highest() * self.dice_count
    }

    /// What the dice showing these faces amount to.
    pub fn throw(&self, faces: &[usize]) -> Throw {
        let total = faces.iter().sum();
        let again = match self.roll_again {
            RollAgain::Never => false,
            RollAgain::Highest => total == self.highest_roll(),
            RollAgain::Doubles => faces.iter().all(|face| *face == faces[0]),
        };
        Throw { total, again }
    }

    /// Every throw that can come up, with the number of ways it can.
    pub fn throws(&self) -> Vec<(Throw, u64)> {
        let mut ways = self.die.ways(self.dice_count);
        let mut throws = Vec::new();
        // Only dice that all show the same face can earn another roll.
        for (face, times) in self.die.tally() {
            let throw = self.throw(&vec![face; self.dice_count]);
            if throw.again {
                let alike = (times as u64).pow(self.dice_count as u32);
                ways[throw.total] -= alike;
                throws.push((throw, alike));
            }
        }
        let ordinary = ways.into_iter().enumerate().filter(|&(_, ways)| ways > 0);
        throws.extend(ordinary.map(|(total, ways)| (Throw { total, again: false }, ways)));
        throws.sort_unstable();
        throws
    }

    /// The number of equally likely ways the dice can fall.
    pub fn outcomes(&self) -> u64 {
        (self.die.faces.len() as u64).pow(self.dice_count as u32)
    }

    /// Whether a roll's effect depends on the rolls before it in the turn.
    pub fn counts_streaks(&self) -> bool {
        self.third_in_a_row != ThirdInARow::Play
    }

    pub fn changed(&self, changes: &RuleChanges) -> Self {
        let changes = changes.clone();
        Self {
            die: changes.die.unwrap_or_else(|| self.die.clone()),
            dice_count: changes.dice_count.unwrap_or(self.dice_count),
            start: changes.start.unwrap_or(self.start),
            finish: changes.finish.unwrap_or(self.finish),
            roll_again: changes.roll_again.unwrap_or(self.roll_again),
            third_in_a_row: changes.third_in_a_row.unwrap_or(self.third_in_a_row),
            enter_on: changes.enter_on.unwrap_or_else(|| self.enter_on.clone()),
            chains: changes.chains.or(self.chains),
        }
    }
}

/// Rules to put in place of a board's own.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct RuleChanges {
    pub die: Option<Die>,
    pub dice_count: Option<usize>,
    pub start: Option<Square>,
    pub finish: Option<Finish>,
    pub roll_again: Option<RollAgain>,
    pub third_in_a_row: Option<ThirdInARow>,
    pub enter_on: Option<Vec<usize>>,
    pub chains: Option<Chains>,
}

impl RuleChanges {
    /// Whether the rule with this key in the board file is among them.
    pub fn sets(&self, key: &str) -> bool {
        match key {
            "die" => self.die.is_some(),
            "dice_count" => self.dice_count.is_some(),
            "start" => self.start.is_some(),
            "finish" => self.finish.is_some(),
            "roll_again" => self.roll_again.is_some(),
            "third_in_a_row" => self.third_in_a_row.is_some(),
            "enter_on" => self.enter_on.is_some(),
            "chains" => self.chains.is_some(),
            _ => false,
        }
    }
}
