//! The world of the user's own that a board file carries.

use serde_json::Value as Json;

use super::read::Reader;
use super::tree::{Node, Value};
use crate::model::{ChosenWorld, Code, Diagnostic, Place, World};

impl Reader {
    /// Beside a `world`, the `theme` is only that world's name.
    pub fn own_world(&mut self, name: Option<&Node>, given: &Node) -> Option<ChosenWorld> {
        let name = name.and_then(Node::text).unwrap_or_default();
        let world = World::read(&as_json(given)).map(|world| ChosenWorld::own(name, world, Default::default()));
        let fault = |why| Diagnostic::new(Code::BadValue, why).at(Place::Key("world"));
        world.map_err(|why| self.fault(fault(why), &[given.span])).ok()
    }
}

fn as_json(node: &Node) -> Json {
    match &node.value {
        Value::Empty(_) => Json::Null,
        Value::Text(text) => text.as_str().into(),
        Value::List(items) => items.iter().map(as_json).collect(),
        Value::Map(entries) => {
            entries.iter().map(|(key, value)| (key.text().unwrap_or_default(), as_json(value))).collect()
        }
    }
}
