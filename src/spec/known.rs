//! Built-in boards that are printed differently, recognised in any copy of them.

use super::built_in::{BOARDS, BuiltIn};
use super::read::read;
use crate::model::Board;

fn built_in(name: &str) -> Option<Board> {
    read(BuiltIn::find(BOARDS, name)?.text.as_bytes()).board
}

/// Whether its instructions are those of Adders and Ladders, which has no die.
pub fn is_adders(board: &Board) -> bool {
    let instructions = |board: &Board| board.instructions.as_deref().map(|text| text.trim().to_owned());
    board.instructions.is_some()
        && built_in("adders").is_some_and(|adders| instructions(&adders) == instructions(board))
}

/// Whether it is laid out as a board that is sold, and so runs from the left in any language.
pub fn is_from_a_shop(board: &Board) -> bool {
    ["classic", "chutes"]
        .into_iter()
        .filter_map(built_in)
        .any(|sold| sold.grid == board.grid && sold.jumps == board.jumps)
}
