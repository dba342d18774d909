//! Which of a board's labels are for the players to do, and which is its goal.

use std::collections::BTreeSet;

use crate::model::{Board, Label};

/// The label of the last square, unless that is one more question.
pub fn goal(board: &Board) -> Option<&Label> {
    board.labels.get(&board.last()).filter(|label| label.answer.is_none() && !asks(label))
}

pub fn asks(label: &Label) -> bool {
    label.is_sum() || label.text.contains(['?', '？', '؟'])
}

/// The different labels, in the order of their list. The goal is no task.
pub fn tasks(board: &Board) -> Vec<&Label> {
    let is_elsewhere = |label: &Label| board.labels.range(..board.last()).any(|(_, other)| other == label);
    let mut seen = BTreeSet::from_iter(goal(board).filter(|goal| !is_elsewhere(goal)));
    board.labels_in_list_order().into_iter().filter(|&label| seen.insert(label)).collect()
}
