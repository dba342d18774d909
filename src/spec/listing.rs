//! The `list` of a board file: which list its labels were dealt from.

use super::keys;
use super::read::Reader;
use super::tree::{Node, Value};
use crate::model::{Listing, limits};

impl Reader {
    pub fn listing(&mut self, node: &Node) -> Listing {
        let mut list = Listing::default();
        for (key, value) in self.entries(node, "name: Red") {
            match (key.text().map(keys::plain).as_deref(), &value.value) {
                (Some("name"), _) => list.name = self.words("name", key, value, limits::TITLE_CHARACTERS),
                (Some("order"), Value::List(squares)) => {
                    list.order = squares.iter().filter_map(|each| self.square(each)).collect()
                }
                (Some("order"), Value::Empty(_)) => {}
                (Some("order"), _) => list.order.extend(self.square(value)),
                (typed, _) => self.fault(keys::not_among(typed.unwrap_or_default(), &["name", "order"]), &[key.span]),
            }
        }
        list
    }
}
