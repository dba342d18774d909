//! What the game's die shows, and how an ordinary one can stand in for it.

use super::passage::{Headed, passage};
use crate::draw::art::icons;
use crate::draw::art::shapes::{self, Shape};
use crate::draw::tools::pen::Pen;
use crate::model::{Die, Movement, Rules};
use crate::words::{Value, Words};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Face {
    Number(usize),
    Shape(Shape),
    Sun,
}

/// What stands for the sun among a die's numbers.
const SUN: usize = usize::MAX;
const ORDINARY: usize = 6;

impl Face {
    /// Within a square from −1 to 1.
    pub fn draw(self, pen: &mut Pen) {
        match self {
            Self::Number(number) => icons::face(pen, number),
            Self::Shape(shape) => shape.draw(&mut pen.at((0.0, 0.0), 0.9)),
            Self::Sun => shapes::sun(&mut pen.at((0.0, 0.0), 0.95)),
        }
    }
}

pub fn has_rival(rules: &Rules) -> bool {
    rules.together && rules.rival_steps > 0
}

/// The die with the fewest faces that gives the same chances. The sun's come last.
fn simplest(rules: &Rules) -> Die {
    let suns = std::iter::repeat_n(SUN, if has_rival(rules) { rules.rival_faces } else { 0 });
    Die { faces: rules.die.faces.iter().copied().chain(suns).collect() }.simplest()
}

/// The faces of the spinner and of the fold-up die.
pub fn faces(rules: &Rules) -> Vec<Face> {
    let face = |number| match (number, rules.movement) {
        (SUN, _) => Face::Sun,
        (_, Movement::Match) => Face::Shape(Shape::of(number, rules.die.faces.len())),
        (_, Movement::Count) => Face::Number(number),
    };
    simplest(rules).faces.into_iter().map(face).collect()
}

/// Whether the game cannot be played as it is printed with a die from the drawer.
pub fn needs_spinner(rules: &Rules) -> bool {
    rules.movement == Movement::Match || has_rival(rules) || simplest(rules).faces.len() > ORDINARY
}

/// `None` if it is an ordinary die.
pub fn stand_in(words: &Words, rules: &Rules) -> Option<Headed> {
    let die = simplest(rules);
    let shown = match rules.die.faces.len() {
        highest @ 2.. if rules.die.is_plain() => {
            words.say_with("die-range", [("lowest", 1.into()), ("highest", highest.into())])
        }
        _ => words.list(&rules.die.faces),
    };
    match (has_rival(rules), die.faces.len() > ORDINARY) {
        (true, true) => Some(passage(words, "team-spinner", [])),
        (true, false) => Some(passage(words, "team-die", [("how", how_to_read(words, &die)?.into())])),
        (false, true) => Some(passage(words, "rule-large-die", [("faces", shown.into())])),
        (false, false) => {
            Some(passage(words, "rule-die", [("faces", shown.into()), ("how", how_to_read(words, &die)?.into())]))
        }
    }
}

/// What an ordinary die's spots count as. `None` if each counts as itself.
fn how_to_read(words: &Words, die: &Die) -> Option<String> {
    let usable = ORDINARY / die.faces.len() * die.faces.len();
    let counts_as = |spots: usize| die.faces[(spots - 1) % die.faces.len()];
    let changes = die.tally().into_iter().filter_map(|(face, _)| {
        let changed: Vec<usize> = (1..=usable).filter(|&spots| counts_as(spots) == face && spots != face).collect();
        let face = if face == SUN { words.say("team-sun").into() } else { Value::from(face) };
        (!changed.is_empty())
            .then(|| words.say_with("die-change", [("spots", words.one_of(changed).into()), ("face", face)]))
    });
    let changes = Some(words.all_of(changes)).filter(|changes| !changes.is_empty());
    let pattern = if die.faces == [1, 2] { "odd-even" } else { "other" };
    let count =
        changes.map(|changes| words.say_with("die-count", [("changes", changes.into()), ("pattern", pattern.into())]));
    let ignore = (usable < ORDINARY)
        .then(|| words.say_with("die-ignore", [("spots", words.one_of(usable + 1..=ORDINARY).into())]));
    let both = |count: String, ignore: String| {
        words.say_with("die-both", [("count", count.into()), ("ignore", ignore.into())])
    };
    count.into_iter().chain(ignore).reduce(both)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn how(faces: &[usize], suns: usize) -> Option<String> {
        let die = Die { faces: faces.into() };
        let rules = Rules { die, together: suns > 0, rival_steps: 5, rival_faces: suns, ..Rules::default() };
        let said = stand_in(&crate::words::Catalogue::english().words(), &rules);
        said.map(|(_, text)| text.rsplit("die, ").next().unwrap().to_owned())
    }

    #[test]
    fn an_ordinary_die_stands_in_with_the_same_chances() {
        assert_eq!(how(&[1, 2, 3, 4, 5, 6], 0), None);
        assert_eq!(how(&[1, 1, 2, 2, 3, 3], 0).unwrap(), "count 4 as 1, 5 as 2 and 6 as 3.");
        assert_eq!(how(&[1, 2], 0).unwrap(), "odd is 1 and even is 2.");
        assert_eq!(how(&[1, 2, 3, 4], 0).unwrap(), "a 5 or 6 does not count, so throw it again.");
        assert_eq!(how(&[0, 1, 1], 0).unwrap(), "count 1 or 4 as 0 and 2, 3, 5 or 6 as 1.");
    }

    #[test]
    fn the_sun_has_its_share_of_an_ordinary_die() {
        assert_eq!(how(&[1, 2, 3, 4, 5], 1).unwrap(), "count 6 as the sun.");
        assert_eq!(how(&[1, 2], 1).unwrap(), "count 4 as 1, 5 as 2 and 3 or 6 as the sun.");
        assert_eq!(how(&[1, 2, 3], 1).unwrap(), "count 4 as the sun; a 5 or 6 does not count, so throw it again.");
        assert_eq!(how(&[1, 1, 2, 2, 3, 3], 1).unwrap(), "Use the spinner, which has the sun on it.");
    }
}
