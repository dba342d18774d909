//! The house rules.

use serde::Serialize;

use super::{Die, Square, Throw, Value, english, keywords, message};

keywords! {
    /// What a roll past the last square does.
    #[non_exhaustive]
    Finish {
        /// The token stays put.
        Exact = "exact",
        /// It counts back from the last square.
        Bounce = "bounce",
        /// It is home.
        Any = "any",
    }
}
keywords! {
    /// Which throws earn another roll.
    #[non_exhaustive]
    RollAgain {
        /// None.
        Never = "never",
        /// The highest total.
        Highest = "highest",
        /// Dice that all show the same.
        Doubles = "doubles",
    }
}
keywords! {
    /// What the third roll-again throw of a turn does.
    #[non_exhaustive]
    ThirdInARow {
        /// It is played like any other.
        Play = "play",
        /// It ends the turn.
        Stop = "stop",
        /// The token goes back to where the turn began.
        Cancel = "cancel",
        /// The token goes back to the start.
        Restart = "restart",
    }
}
keywords! {
    /// What happens where one jump ends on the start of another.
    #[non_exhaustive]
    Chains {
        /// The token goes on.
        Follow = "follow",
        /// It rests there.
        Stop = "stop",
    }
}
keywords! {
    /// Where a token goes when another lands on it.
    #[non_exhaustive]
    Bump {
        /// Nowhere: they share the square.
        Never = "never",
        /// Back to the start.
        Start = "start",
    }
}
keywords! {
    /// How a player finds where to move.
    #[non_exhaustive]
    Movement {
        /// By counting out the roll.
        Count = "count",
        /// By hopping to the next square with the shape that was spun.
        Match = "match",
    }
}

/// Declares each rule once, as a field of `Rules` and as a `Rule` that changes it.
macro_rules! rules {
    ($($(#[$about:meta])* $key:literal => $rule:ident($type:ty), $field:ident = $usual:expr;)+) => {
        #[derive(Debug, Clone, PartialEq, Eq)]
        pub struct Rules {
            $($(#[$about])* pub $field: $type),+
        }

        impl Default for Rules {
            fn default() -> Self {
                Self { $($field: $usual),+ }
            }
        }

        /// One rule, to put in place of a board's own.
        #[derive(Debug, Clone, PartialEq, Eq, Serialize)]
        #[serde(untagged)]
        pub enum Rule {
            $($rule($type)),+
        }

        impl Rule {
            /// Its name, as in `Place::Key`.
            pub fn key(&self) -> &'static str {
                match self {
                    $(Self::$rule(_) => $key),+
                }
            }
        }

        impl Rules {
            pub fn each(&self) -> Vec<Rule> {
                vec![$(Rule::$rule(self.$field.clone())),+]
            }

            pub fn changed(&self, changes: &[Rule]) -> Self {
                let mut rules = self.clone();
                for change in changes.iter().cloned() {
                    match change {
                        $(Rule::$rule(value) => rules.$field = value),+
                    }
                }
                rules
            }
        }
    };
}

rules! {
    "die" => Die(Die), die = Die::plain(6);
    "dice_count" => DiceCount(usize), dice_count = 1;
    "start" => Start(Square), start = 0;
    "finish" => Finish(Finish), finish = Finish::Exact;
    "roll_again" => RollAgain(RollAgain), roll_again = RollAgain::Never;
    "third_in_a_row" => ThirdInARow(ThirdInARow), third_in_a_row = ThirdInARow::Play;
    /// The rolls that bring a token on to the board. Empty means any roll.
    "enter_on" => EnterOn(Vec<usize>), enter_on = Vec::new();
    "chains" => Chains(Option<Chains>), chains = None;
    "bump" => Bump(Bump), bump = Bump::Never;
    "move" => Movement(Movement), movement = Movement::Count;
    /// Whether everyone moves one token.
    "together" => Together(bool), together = false;
    /// The steps in which the rival beats a team. 0 is no rival.
    "rival_steps" => RivalSteps(usize), rival_steps = 0;
    /// The faces that a rival adds to the die.
    "rival_faces" => RivalFaces(usize), rival_faces = 1;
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
}

impl Rule {
    /// Its value, for a message.
    pub fn mention(&self) -> Value {
        match self {
            Self::Die(die) if die.is_plain() && die.highest() > 1 => {
                message!("fault-range", first = 1_usize, last = die.highest()).into()
            }
            Self::Die(die) => die.to_string().into(),
            Self::EnterOn(rolls) if !rolls.is_empty() => Value::one_of(rolls.iter().copied()),
            _ => self.value().parse::<usize>().map_or_else(|_| self.value().into(), Value::from),
        }
    }

    /// Its value in one word, which reads back as the same rule.
    pub fn value(&self) -> String {
        match self {
            Self::Die(die) if die.is_plain() => die.highest().to_string(),
            Self::Die(Die { faces }) if faces.len() == 1 => format!("{0}..{0}", faces[0]),
            Self::EnterOn(rolls) if rolls.is_empty() => "any".into(),
            Self::Die(Die { faces: numbers }) | Self::EnterOn(numbers) => english::joined(numbers, ","),
            _ => serde_json::to_string(self).unwrap_or_default().replace('"', ""),
        }
    }
}
