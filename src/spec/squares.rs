//! The settings that list squares: actions and missed turns, and the pictures for labels.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT as BASE64;

use super::read::Reader;
use super::source::Span;
use super::tree::{Node, Value};
use super::{actions, values};
use crate::model::{self, Action, Board, Code, Diagnostic, Place, Square, limits, message};

impl Reader {
    /// A square's number. Whether the board has it is for `check` to say.
    pub fn square(&mut self, node: &Node) -> Option<Square> {
        let typed = node.text().unwrap_or_default();
        let fault = match values::whole(typed) {
            Ok(square) => return Some(square),
            Err(_) if typed.strip_prefix('-').is_some_and(|digits| values::whole(digits).is_ok()) => {
                Diagnostic::new(Code::OffBoard, message!("fault-negative-square", typed = model::Value::typed(typed)))
            }
            Err(_) if node.text().is_none() => Diagnostic::new(Code::BadValue, message!("fault-missing-square")),
            Err(refusal) => refusal.about(message!("fault-subject-square")),
        };
        self.fault(fault, &[node.span]);
        None
    }

    pub fn actions(&mut self, node: &Node, board: &mut Board) {
        for (key, value) in self.entries(node, "8: forward 4") {
            let Some(square) = self.square(key).filter(|_| !value.is_empty()) else { continue };
            match actions::action(value.text().unwrap_or("[…]")) {
                Ok(action) => self.add_action(board, square, action.on(square), key.span.through(value.span)),
                Err(refusal) => {
                    let fault = refusal.about(message!("fault-subject-action", square));
                    self.fault(fault.on([square]).at(Place::Action(square)), &[value.span]);
                }
            }
        }
    }

    fn add_action(&mut self, board: &mut Board, square: Square, action: Action, span: Span) {
        let first = self.source.places.insert(Place::Action(square), span).unwrap_or(span);
        let repeat = match board.actions.insert(square, action) {
            None => return,
            Some(other) if other == action => {
                Diagnostic::new(Code::RepeatedSquare, message!("fault-action-repeated", square))
            }
            Some(_) => Diagnostic::new(Code::DuplicateStart, message!("fault-two-actions", square)),
        };
        self.fault(repeat.on([square]), &[span, first]);
    }

    /// `miss_a_turn` is the older way to write the action `miss 1`.
    pub fn misses(&mut self, node: &Node, board: &mut Board) {
        let items = match &node.value {
            Value::List(items) => items.iter().collect(),
            _ => vec![node],
        };
        let mut listed = Vec::new();
        for value in items {
            let squares = self.value("miss_a_turn", value, values::wholes).unwrap_or_default();
            listed.extend(squares.into_iter().map(|square| (square, value.span)));
            if listed.len() > limits::SQUARES {
                return self.fault(values::too_many_numbers().about(model::Value::Key("miss_a_turn")), &[value.span]);
            }
        }
        listed.sort_by_key(|&(square, _)| square);
        board.lists_misses = !listed.is_empty();
        for mentions in listed.chunk_by(|a, b| a.0 == b.0) {
            let (square, span) = mentions[mentions.len() - 1];
            self.add_action(board, square, Action::Miss(1), span);
            if mentions.len() > 1 {
                let repeat = message!("fault-miss-repeated", square, turns = mentions.len().min(limits::MISSED_TURNS));
                self.fault(Diagnostic::new(Code::RepeatedSquare, repeat).on([square]), &[span]);
            }
        }
    }

    pub fn pictures(&mut self, node: &Node, board: &mut Board) {
        for (key, value) in self.entries(node, "frog.png: iVBORw0…") {
            let name = &self.file_name(key);
            let encoded: String = value.text().unwrap_or("?").split_whitespace().collect();
            let (code, id) = match BASE64.decode(encoded).map(|file| board.pictures.insert(name.into(), file.into())) {
                Ok(None) => continue,
                Ok(Some(_)) => (Code::BadValue, "fault-picture-twice"),
                Err(_) => (Code::BadPicture, "fault-picture-not-base64"),
            };
            self.fault(Diagnostic::new(code, message!(id, name = model::Value::typed(name))), &[key.span]);
        }
    }
}
