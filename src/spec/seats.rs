//! The `seats` of a group.

use super::keys;
use super::read::Reader;
use super::tree::{Node, Value};
use super::values::{self, Refusal};
use crate::model::{self, Code, Crop, Diagnostic, Place, Seat, limits, message};

const KEYS: [&str; 5] = ["name", "age", "picture", "crop", "head_start"];

impl Reader {
    pub fn seats(&mut self, node: &Node) -> Vec<Seat> {
        let seats: Vec<Seat> = match &node.value {
            Value::List(items) => items.iter().take(limits::PLAYERS + 1).map(|item| self.seat(item)).collect(),
            // `seats: {Mia: 3, Leo: 7}`
            Value::Map(entries) if !entries.iter().any(|(key, _)| part_named(key).is_some()) => {
                entries.iter().take(limits::PLAYERS + 1).map(|entry| self.name_and_age(entry)).collect()
            }
            // `seats: Mia, Leo`
            Value::Text(names) => names.split(',').map(|name| self.typed_seat(name, node)).collect(),
            _ => vec![self.seat(node)],
        };
        if let Err(refusal) = values::players(&seats.len().max(1).to_string()) {
            self.refuse("seats", refusal, node);
            return Vec::new();
        }
        seats
    }

    /// A seat's `name` and `age` are not the settings of those names, so the blame goes to `seats`.
    fn part<T>(&mut self, part: &str, node: &Node, read: impl FnOnce(&str) -> Result<T, Refusal>) -> Option<T> {
        let blame = |refusal: Refusal| refusal.about(message!("fault-subject-seat", part)).at(Place::Key("seats"));
        read(node.text().unwrap_or("{…}")).map_err(|refusal| self.fault(blame(refusal), &[node.span])).ok()
    }

    fn typed_seat(&mut self, typed: &str, node: &Node) -> Seat {
        self.part("player", node, |_| values::seat(typed)).unwrap_or_default()
    }

    fn name_and_age(&mut self, (name, age): &(Node, Node)) -> Seat {
        let age = age.text().and_then(|_| self.part("age", age, values::age));
        Seat { age, name: self.part("name", name, values::name), ..Seat::default() }
    }

    fn seat(&mut self, node: &Node) -> Seat {
        let entries = match &node.value {
            Value::Text(text) => return self.typed_seat(text, node),
            // `- Mia: 3`
            Value::Map(entries) if entries.len() == 1 && part_named(&entries[0].0).is_none() => {
                return self.name_and_age(&entries[0]);
            }
            _ => self.entries(node, "- {name: Mia, age: 3}"),
        };
        let mut seat = Seat::default();
        let mut given = Vec::new();
        for (key, value) in entries {
            let Some(part) = part_named(key) else {
                let typed = key.text().unwrap_or_default();
                self.fault(keys::not_among(typed, &KEYS), &[key.span]);
                continue;
            };
            match part {
                _ if given.contains(&part) => {
                    let twice = message!("fault-key-twice", key = model::Value::Key(part));
                    self.fault(Diagnostic::new(Code::BadValue, twice), &[key.span]);
                }
                "name" if value.text().is_some() || value.is_blank() => {
                    let name = self.typed_words(key, value, limits::NAME_CHARACTERS);
                    seat.name = self.part(part, value, |_| name).flatten();
                }
                _ if value.is_empty() => {}
                "age" => seat.age = self.part(part, value, values::age),
                "picture" if value.text().is_some() => seat.picture = Some(self.file_name(value)),
                "crop" => seat.crop = self.crop(value),
                "head_start" => seat.head_start = self.part(part, value, values::head_start).unwrap_or(0),
                _ => drop(self.part::<()>(part, value, |_| Err(Refusal::not_text()))),
            }
            given.push(part);
        }
        seat
    }

    fn crop(&mut self, node: &Node) -> Option<Crop> {
        let mut crop = Crop::default();
        for (key, value) in self.entries(node, "zoom: 2") {
            let (field, range) = match key.text().map(keys::plain).as_deref() {
                Some("x") => (&mut crop.x, 0.0..=1.0),
                Some("y") => (&mut crop.y, 0.0..=1.0),
                Some("zoom") => (&mut crop.zoom, 1.0..=limits::ZOOM),
                typed => {
                    self.fault(keys::not_among(typed.unwrap_or_default(), &["x", "y", "zoom"]), &[key.span]);
                    continue;
                }
            };
            *field = self.part("crop", value, |typed| values::number_in(typed, range.clone()))?;
        }
        Some(crop)
    }
}

fn part_named(key: &Node) -> Option<&'static str> {
    let typed = keys::plain(key.text()?);
    KEYS.into_iter().find(|&part| part == typed || (part == "picture" && matches!(typed.as_str(), "photo" | "image")))
}
