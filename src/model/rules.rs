//! The house rules.

use super::{Die, Square, Throw, Value, english, keywords, message};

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
keywords! {
    /// Where a token goes when another lands on it.
    Bump { Never = "never", Start = "start" }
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
    pub bump: Bump,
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
            bump: Bump::Never,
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

    /// The chance that a throw earns another.
    pub fn chance_of_another(&self) -> f64 {
        let ways: u64 = self.throws().into_iter().filter(|(throw, _)| throw.again).map(|(_, ways)| ways).sum();
        ways as f64 / self.outcomes() as f64
    }

    /// Whether a roll's effect depends on the rolls before it in the turn.
    pub fn counts_runs(&self) -> bool {
        self.third_in_a_row != ThirdInARow::Play
    }

    /// Whether one player's moves can change another's game, at a table of this size.
    pub fn tokens_meet(&self, players: usize) -> bool {
        self.bump != Bump::Never && players > 1
    }

    pub fn changed(&self, changes: &[Rule]) -> Self {
        let mut rules = self.clone();
        for change in changes.iter().cloned() {
            match change {
                Rule::Die(die) => rules.die = die,
                Rule::DiceCount(count) => rules.dice_count = count,
                Rule::Start(start) => rules.start = start,
                Rule::Finish(finish) => rules.finish = finish,
                Rule::RollAgain(when) => rules.roll_again = when,
                Rule::ThirdInARow(third) => rules.third_in_a_row = third,
                Rule::EnterOn(rolls) => rules.enter_on = rolls,
                Rule::Chains(chains) => rules.chains = Some(chains),
                Rule::Bump(bump) => rules.bump = bump,
            }
        }
        rules
    }
}

/// One rule, to put in place of a board's own.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Rule {
    Die(Die),
    DiceCount(usize),
    Start(Square),
    Finish(Finish),
    RollAgain(RollAgain),
    ThirdInARow(ThirdInARow),
    EnterOn(Vec<usize>),
    Chains(Chains),
    Bump(Bump),
}

impl Rule {
    /// Its name, as in `Place::Key`.
    pub fn key(&self) -> &'static str {
        match self {
            Self::Die(_) => "die",
            Self::DiceCount(_) => "dice_count",
            Self::Start(_) => "start",
            Self::Finish(_) => "finish",
            Self::RollAgain(_) => "roll_again",
            Self::ThirdInARow(_) => "third_in_a_row",
            Self::EnterOn(_) => "enter_on",
            Self::Chains(_) => "chains",
            Self::Bump(_) => "bump",
        }
    }

    /// Its value, for a message.
    pub fn mention(&self) -> Value {
        match self {
            Self::Die(die) if die.is_plain() && die.highest() > 1 => {
                message!("fault-range", first = 1_usize, last = die.highest()).into()
            }
            Self::Die(die) => die.to_string().into(),
            Self::EnterOn(rolls) if !rolls.is_empty() => Value::one_of(rolls.iter().copied()),
            Self::DiceCount(number) | Self::Start(number) => (*number).into(),
            _ => self.value().into(),
        }
    }

    /// Its value in one word, which reads back as the same rule.
    pub fn value(&self) -> String {
        match self {
            Self::Die(die) if die.is_plain() => die.highest().to_string(),
            Self::Die(Die { faces }) if faces.len() == 1 => format!("{0}..{0}", faces[0]),
            Self::EnterOn(rolls) if rolls.is_empty() => "any".into(),
            Self::Die(Die { faces: numbers }) | Self::EnterOn(numbers) => english::joined(numbers, ","),
            Self::DiceCount(number) | Self::Start(number) => number.to_string(),
            Self::Finish(finish) => finish.to_string(),
            Self::RollAgain(when) => when.to_string(),
            Self::ThirdInARow(third) => third.to_string(),
            Self::Chains(chains) => chains.to_string(),
            Self::Bump(bump) => bump.to_string(),
        }
    }
}
