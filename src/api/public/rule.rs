//! The house rules, typed.

use super::Error;
use crate::model::{self, Bump, Chains, Die, Finish, Movement, RollAgain, Rules, ThirdInARow, limits};
use crate::spec::settings::Settings;

/// One house rule. Each is a key under `rules` in a board file.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// A die or a spinner from 1 to this.
    Die(usize),
    /// A die with these faces, such as 1, 1, 2.
    Faces(Vec<usize>),
    /// How many dice are thrown and added.
    DiceCount(usize),
    /// 0 starts off the board, and 1 on square 1.
    Start(usize),
    /// What a roll past the last square does.
    Finish(Finish),
    /// Which throws earn another roll.
    RollAgain(RollAgain),
    /// What the third such throw of a turn does.
    ThirdInARow(ThirdInARow),
    /// The rolls that bring a token on to the board. If there are none, any does.
    EnterOn(Vec<usize>),
    /// What happens where one jump ends on the start of another.
    Chains(Chains),
    /// What landing on another token does.
    Bump(Bump),
    /// Counting, or matching shapes.
    Move(Movement),
    /// Whether everyone moves one token.
    Together(bool),
    /// The steps in which the sun sets on a team. 0 is no sun.
    RivalSteps(usize),
    /// How many more faces the die has for the sun.
    RivalFaces(usize),
}

impl Rule {
    fn in_model(self) -> model::Rule {
        match self {
            // One face too many is enough to be refused.
            Self::Die(highest) => model::Rule::Die(Die::plain(highest.min(limits::FACES + 1))),
            Self::Faces(faces) => model::Rule::Die(Die { faces }),
            Self::DiceCount(count) => model::Rule::DiceCount(count),
            Self::Start(square) => model::Rule::Start(square),
            Self::Finish(finish) => model::Rule::Finish(finish),
            Self::RollAgain(when) => model::Rule::RollAgain(when),
            Self::ThirdInARow(third) => model::Rule::ThirdInARow(third),
            Self::EnterOn(rolls) => {
                model::Rule::EnterOn(std::collections::BTreeSet::from_iter(rolls).into_iter().collect())
            }
            Self::Chains(chains) => model::Rule::Chains(Some(chains)),
            Self::Bump(bump) => model::Rule::Bump(bump),
            Self::Move(movement) => model::Rule::Movement(movement),
            Self::Together(is_team) => model::Rule::Together(is_team),
            Self::RivalSteps(steps) => model::Rule::RivalSteps(steps),
            Self::RivalFaces(faces) => model::Rule::RivalFaces(faces),
        }
    }

    pub(super) fn all_of(rules: &Rules) -> Vec<Self> {
        let die =
            if rules.die.is_plain() { Self::Die(rules.die.highest()) } else { Self::Faces(rules.die.faces.clone()) };
        let always = [
            die,
            Self::DiceCount(rules.dice_count),
            Self::Start(rules.start),
            Self::Finish(rules.finish),
            Self::RollAgain(rules.roll_again),
            Self::ThirdInARow(rules.third_in_a_row),
            Self::EnterOn(rules.enter_on.clone()),
            Self::Bump(rules.bump),
            Self::Move(rules.movement),
            Self::Together(rules.together),
            Self::RivalSteps(rules.rival_steps),
            Self::RivalFaces(rules.rival_faces),
        ];
        always.into_iter().chain(rules.chains.map(Self::Chains)).collect()
    }

    /// Holds the values to the same limits as a file's.
    pub(super) fn checked(rules: impl IntoIterator<Item = Self>) -> Result<Vec<model::Rule>, Error> {
        let changes = Vec::from_iter(rules.into_iter().map(Self::in_model));
        Error::unless(Rules::default().changed(&changes).faults())?;
        Ok(changes)
    }
}
