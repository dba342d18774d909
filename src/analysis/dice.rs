//! The ways that the dice can fall, numbered from 0, and what a player does with each.

use crate::model::{Course, Movement, Rules, Square, Throw, limits};

pub fn faces(rules: &Rules, outcome: usize) -> impl Iterator<Item = usize> {
    let faces = &rules.die.faces;
    (0..rules.dice_count as u32).map(move |die| faces[outcome / faces.len().pow(die) % faces.len()])
}

/// The dice added up.
fn counted(rules: &Rules, outcome: usize) -> Throw {
    let mut shown = [0; limits::DICE];
    shown.iter_mut().zip(faces(rules, outcome)).for_each(|(shown, face)| *shown = face);
    rules.throw(&shown[..rules.dice_count])
}

/// How far it takes a token on a square. In matching the outcome is a shape, and the token looks for it.
pub fn throw(course: &Course, at: Square, outcome: usize) -> Throw {
    let rules = &course.rules;
    if rules.movement == Movement::Count {
        return counted(rules, outcome);
    }
    let has_it = |square: &Square| (square - 1) % rules.die.faces.len() == outcome;
    Throw { total: (at + 1..course.last).find(has_it).unwrap_or(course.last) - at, again: false }
}
