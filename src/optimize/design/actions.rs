//! Action squares for a new board.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use crate::model::{Action, Board, Movement, Special, Square};

/// Each action needs its own square and the one that it leads to, and leaves one for a jump.
pub const SQUARES_FOR_AN_ACTION: usize = 3;

/// In the order in which they are added. The youngest get the friendly ones first.
fn kinds(board: &Board) -> Vec<Action> {
    use Action::{Back, Forward, Miss, RollAgain};
    let for_age: &[Action] = match board.group.youngest() {
        Some(..=3) => &[Forward(2), RollAgain, Forward(3), Forward(1), RollAgain, Back(1)],
        Some(4..=5) => &[Forward(3), RollAgain, Back(2), Forward(2), Miss(1), RollAgain],
        _ => &[Forward(4), Back(3), RollAgain, Miss(1), Forward(5), Back(4), Forward(3), Miss(2)],
    };
    let is_playable = |action: &Action| match action {
        Miss(_) => !board.rules.together,
        Forward(_) | Back(_) => board.rules.movement == Movement::Count,
        _ => true,
    };
    for_age.iter().copied().filter(is_playable).collect()
}

/// Spreads them along the board, each within a stretch of its own. `None` if there is no room.
pub fn with_actions(mut board: Board, count: usize, seed: u64) -> Option<Board> {
    let last = board.last();
    (count * SQUARES_FOR_AN_ACTION <= last).then_some(())?;
    let mut random = Random::seed_from_u64(seed);
    let mut actions: Vec<Action> = kinds(&board).into_iter().cycle().take(count).collect();
    actions.rotate_left(random.random_range(0..count.max(1) as u32) as usize);
    // The first squares are left for the feet of ladders, where every token passes.
    let first = (last / 6).max(1);
    let head_starts = board.group.settled().head_starts.0;
    let edge = |index: usize| first + (last - first) * index / count;
    for (index, action) in actions.into_iter().enumerate() {
        let stretch = edge(index)..edge(index + 1);
        let is_free = |square: Square| {
            !head_starts.contains(&square)
                && board.specials().all(|other| other.square() != square && other.end() != Some(square))
        };
        let fits = |square: &Square| {
            let special = Special::Action(*square, action);
            let ends_well = special.end().is_some_and(|end| end < last && board.special_on(end).is_none());
            is_free(*square) && (ends_well || !special.effect().moves_the_token())
        };
        let places: Vec<Square> = stretch.clone().filter(fits).collect();
        // Where a move would overshoot or meet another, a roll again always fits.
        let (square, action) = match places.len() {
            0 => (stretch.rev().find(|&square| is_free(square))?, Action::RollAgain),
            choices => (places[random.random_range(0..choices as u32) as usize], action),
        };
        board.actions.insert(square, action);
    }
    Some(board)
}
