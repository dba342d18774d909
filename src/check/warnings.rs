//! What is odd about a board that works.

use super::game::Game;
use crate::model::{Code, Diagnostic, Place, Special, english};
use crate::spec;

pub fn warnings(game: &Game) -> Vec<Diagnostic> {
    let board = game.board();
    let set_off = game.graph.set_off_from(game.stops());
    let unused = board.specials().filter(|special| !set_off.contains(&special.square())).map(|special| {
        let message = format!("No token can ever land on the {}.", board.describe(special));
        let help = "Move it to a square that the dice can reach, or remove it.";
        Diagnostic::worded(Code::UnusedJump, message, help).at(special.place()).on([special.square()])
    });
    let not_played = board.labels.iter().filter_map(|(&square, label)| {
        // "+ 2" with an answer is a sum.
        let text = label.answer.is_none().then_some(&label.text)?;
        let action = spec::action_in(text)?.on(square);
        let is_played = Special::Action(square, action).effect() == game.course().effect(square);
        let message = format!("The label on {square} says {}, but the square does not do that.", english::quoted(text));
        let help = format!("The figures ignore labels. To play it, give square {square} the action “{action}”.");
        (!is_played)
            .then(|| Diagnostic::worded(Code::LabelNotPlayed, message, help).at(Place::Label(square)).on([square]))
    });
    unused.chain(not_played).chain(crate::words::lacking(&board.language)).collect()
}
