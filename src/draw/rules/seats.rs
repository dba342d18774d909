//! What the rules say of players who have names or head starts.

use super::passage::{blank, filled};
use crate::model::{Board, Seat};
use crate::words::Words;

/// In order of play. It is empty if the board has no seats.
pub fn seat_names(board: &Board) -> Vec<String> {
    let words = Words::of(board);
    let name = |(number, seat): (usize, Seat)| {
        seat.name.unwrap_or_else(|| words.say_with("seats-unnamed", [("number", number.into())]))
    };
    (1..).zip(board.group.seated().seats).map(name).collect()
}

/// "Mia goes first, then Leo.", and a sentence for each head start. `None` if any order will do.
pub fn order_of_play(words: &Words, board: &Board) -> Option<String> {
    /// A longer list would crowd the page, and the tokens have the names.
    const MOST_LISTED: usize = 6;
    let seats = board.group.seated().seats;
    seats.iter().find(|seat| seat.name.is_some() || seat.head_start > 0)?;
    let first = words.say_with("seats-first", [("name", blank(0))]);
    let is_listed = seats.len() <= MOST_LISTED && seats.iter().all(|seat| seat.name.is_some());
    let then = |some: String, index| words.say_with("seats-then", [("some", some.into()), ("name", blank(index))]);
    let order = (1..seats.len()).filter(|_| is_listed).fold(first, then);
    let mut sentences =
        Vec::from_iter((seats.len() > 1).then(|| words.say_with("seats-order", [("order", order.into())])));
    for (index, seat) in seats.iter().enumerate().filter(|(_, seat)| seat.head_start > 0) {
        let values = [("name", blank(index)), ("square", board.number_of(seat.head_start).into())];
        sentences.push(words.say_with("seats-head-start", values));
    }
    Some(filled(&sentences.join(" "), &seat_names(board)))
}

/// "Mia, Leo and Dad".
pub fn all_named(words: &Words, names: &[String]) -> String {
    filled(&words.all_of((0..names.len()).map(blank)), names)
}
