//! What is odd about a board that works.

use std::collections::BTreeSet;

use super::game::Game;
use super::replaced::hidden_rules;
use crate::model::{Code, Diagnostic, Place, Special, Value, message};
use crate::spec;

const MOST_TOLD_APART: usize = 3;

pub fn warnings(game: &Game) -> Vec<Diagnostic> {
    let board = game.board();
    let set_off = game.graph.set_off_from(game.stops());
    let unused = board.specials().filter(|special| !set_off.contains(&special.square())).map(|special| {
        Diagnostic::new(Code::UnusedJump, message!("fault-never-landed-on", special = board.mention(special)))
            .at(special.place())
            .on([special.square()])
    });
    let not_played = board.labels.iter().filter_map(|(&square, label)| {
        // "+ 2" with an answer is a sum.
        let text = label.answer.is_none().then_some(&label.text)?;
        let action = spec::action_in(text)?.on(square);
        let is_played = Special::Action(square, action).effect() == game.course().effect(square);
        let message = message!("fault-label-not-played", square, text = Value::typed(text), action = action.mention());
        (!is_played).then(|| Diagnostic::new(Code::LabelNotPlayed, message).at(Place::Label(square)).on([square]))
    });
    let mut not_played = Vec::from_iter(not_played);
    // A list of signed numbers would get a warning on every square.
    if not_played.len() > MOST_TOLD_APART {
        let squares = Vec::from_iter(not_played.drain(..).flat_map(|warning| warning.squares));
        let text = Value::typed(&board.labels[&squares[0]].text);
        let message = message!("fault-list-labels-not-played", count = squares.len(), text);
        not_played.push(Diagnostic::new(Code::LabelNotPlayed, message).at(Place::Label(squares[0])).on(squares));
    }
    unused
        .chain(not_played)
        .chain(stranded_labels(game))
        .chain(hidden_rules(board))
        .chain(crate::words::lacking(board))
        .collect()
}

/// For the labels that lie only where no token rests.
fn stranded_labels(game: &Game) -> Option<Diagnostic> {
    let board = game.board();
    let begun = board.group.seats.iter().map(|seat| seat.head_start).chain([game.start()]);
    let mut met = BTreeSet::from_iter(begun.filter_map(|square| board.labels.get(&square)));
    for &stop in game.stops().iter().filter(|_| !board.labels.is_empty()) {
        game.legs().each_roll(stop, |_, played| met.extend(board.labels.get(&played.to)));
    }
    // A label that only names its square's action is that square's sign.
    let is_sign = |square, text| board.special_on(square).is_some() && spec::action_in(text).is_some();
    let stranded =
        board.labels.iter().filter(|&(&square, label)| !met.contains(label) && !is_sign(square, &label.text));
    let squares = Vec::from_iter(stranded.map(|(&square, _)| square));
    let first = Place::Label(*squares.first()?);
    let message = message!("fault-stranded-labels", count = squares.len(), squares = Value::ranges(&squares));
    Some(Diagnostic::new(Code::StrandedLabels, message).at(first).on(squares))
}
