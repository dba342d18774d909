//! The settings that list squares: actions and missed turns, and the pictures for labels.

use std::collections::BTreeSet;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT as BASE64;

use super::read::{Reader, Setting};
use super::tree::{Node, Value};
use super::{actions, values};
use crate::model::{Board, Code, Diagnostic, Place, Square, english, limits};

impl Reader {
    /// A square's number. Whether the board has it is for `check` to say.
    pub fn square(&mut self, node: &Node) -> Option<Square> {
        let typed = node.text().unwrap_or_default();
        let fault = match values::whole(typed) {
            Ok(square) => return Some(square),
            Err(_) if typed.strip_prefix('-').is_some_and(|digits| values::whole(digits).is_ok()) => {
                let message = format!("There is no square {}.", english::quoted(typed));
                Diagnostic::worded(Code::OffBoard, message, "Squares are numbered from 1.")
            }
            Err(_) if node.text().is_none() => {
                let help = "Write one number, as in `4: 14`.";
                Diagnostic::worded(Code::BadValue, "A square's number is missing here.", help)
            }
            Err(refusal) => refusal.about("A square"),
        };
        self.fault(fault, &[node.span]);
        None
    }

    pub fn actions(&mut self, node: &Node, board: &mut Board) {
        for (key, value) in self.entries(node, "8: forward 4") {
            let Some(square) = self.square(key).filter(|_| !value.is_empty()) else { continue };
            let action = match actions::action(value.text().unwrap_or("[…]")) {
                Ok(action) => action.on(square),
                Err(refusal) => {
                    self.fault(refusal.about(&format!("The action on {square}")).on([square]), &[value.span]);
                    continue;
                }
            };
            let span = key.span.through(value.span);
            let first = self.source.places.insert(Place::Action(square), span).unwrap_or(span);
            let repeat = match board.actions.insert(square, action) {
                None => continue,
                Some(other) if other == action => {
                    let message = format!("Square {square} is listed twice, but its action is played once.");
                    Diagnostic::worded(Code::RepeatedSquare, message, "Remove one.")
                }
                Some(_) => {
                    let message = format!("Square {square} has two actions.");
                    Diagnostic::worded(Code::DuplicateStart, message, "A square does one thing. Keep one.")
                }
            };
            self.fault(repeat.on([square]), &[span, first]);
        }
    }

    pub fn misses(&mut self, setting: &Setting) -> BTreeSet<Square> {
        let items = match &setting.value.value {
            Value::List(items) => items.iter().collect(),
            _ => vec![setting.value],
        };
        let mut listed = Vec::new();
        for value in items {
            let squares = self.value(&Setting { value, ..*setting }, values::wholes).unwrap_or_default();
            listed.extend(squares.into_iter().map(|square| (square, value.span)));
            if listed.len() > limits::SQUARES {
                self.fault(values::too_many_numbers().about("`miss_a_turn`"), &[value.span]);
                return BTreeSet::new();
            }
        }
        listed.sort_by_key(|&(square, _)| square);
        for mentions in listed.chunk_by(|a, b| a.0 == b.0) {
            let (square, span) = mentions[mentions.len() - 1];
            self.source.places.insert(Place::Action(square), span);
            if mentions.len() > 1 {
                let turns = mentions.len().min(limits::MISSED_TURNS);
                let message = format!("Square {square} is listed more than once, but only one turn is missed there.");
                let help = format!(
                    "To miss {turns}, take it from this list, and add `{square}: miss {turns}` under `actions:`."
                );
                self.fault(Diagnostic::worded(Code::RepeatedSquare, message, help).on([square]), &[span]);
            }
        }
        listed.into_iter().map(|(square, _)| square).collect()
    }

    pub fn pictures(&mut self, node: &Node, board: &mut Board) {
        for (key, value) in self.entries(node, "frog.png: iVBORw0…") {
            let name = &self.file_name(key);
            let subject = format!("The picture {}", english::quoted(name));
            let encoded: String = value.text().unwrap_or("?").split_whitespace().collect();
            let fault = match BASE64.decode(encoded).map(|file| board.pictures.insert(name.into(), file.into())) {
                Ok(None) => continue,
                Ok(Some(_)) => Diagnostic::worded(Code::BadValue, format!("{subject} is given twice."), "Keep one."),
                Err(_) => {
                    let help =
                        "Give the picture's file in base64, or remove this entry and keep the file beside the board.";
                    Diagnostic::worded(Code::BadPicture, format!("{subject} is damaged."), help)
                }
            };
            self.fault(fault, &[key.span]);
        }
    }
}
