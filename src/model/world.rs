//! What a world's own file says: its kinds of jump, its ground, its palette and its words.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};

use super::{Keyword, Kind, Message, Value, keywords, limits, message};

keywords! {
    /// How a ladder is drawn and named.
    Up {
        Ladder = "ladder", Bubbles = "bubbles", Rocket = "rocket", Neck = "neck", Sunflower = "sunflower",
        Rainbow = "rainbow", CableCar = "cable-car",
    }
}

keywords! {
    /// How a snake is drawn and named.
    Down {
        Snake = "snake", Slide = "slide", Eel = "eel", Comet = "comet", Mudslide = "mudslide", Stream = "stream",
        Dragon = "dragon", Sledge = "sledge",
    }
}

keywords! {
    /// What a world's pictures stand on.
    Ground {
        /// Bare paper, with no sky either.
        None = "none",
        /// These two reach nearly to the top of the page, and everything stands on them.
        Hills = "hills",
        Drifts = "drifts",
        /// These two lie low, and things float above them.
        Seabed = "seabed",
        Craters = "craters",
    }
}

keywords! {
    /// What is scattered over a world's sky.
    Sky { Clear = "clear", Clouds = "clouds", Bubbles = "bubbles", Stars = "stars", Snow = "snow" }
}

keywords! {
    /// A part of the board whose colour a world may choose.
    Paint {
        Up = "up", Down = "down", Goal = "goal", Sign = "sign", Road = "road", Stone = "stone", Sky = "sky",
        Ground = "ground", Horizon = "horizon",
    }
}

/// Whatever its file leaves out is as on a plain board.
#[derive(Debug, Clone, PartialEq)]
pub struct World {
    pub up: Up,
    pub down: Down,
    pub ground: Ground,
    pub sky: Sky,
    /// Such as `0xa5d8f5`.
    pub palette: BTreeMap<Paint, u32>,
    pub name: Translated,
    /// Of a board that has no name of its own.
    pub title: Translated,
    /// The names of its pictures' files, which say what each is for.
    pub pictures: Vec<String>,
    /// The text of those of a user's pictures that are plain shapes, by the name of each one's file.
    pub drawings: BTreeMap<String, String>,
}

/// Some words, by the code of each language that they are given in.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Translated(BTreeMap<String, String>);

const KEYS: [&str; 7] = ["up", "down", "ground", "sky", "palette", "name", "title"];
/// Stands for the code of words that were given with none.
const ANY_LANGUAGE: &str = "any";

impl Translated {
    pub fn in_language(&self, code: &str) -> Option<&str> {
        let language = code.split('-').next().unwrap_or(code);
        [code, language, ANY_LANGUAGE]
            .into_iter()
            .find_map(|code| self.0.get(code))
            .map(String::as_str)
            .filter(|words| !words.is_empty())
    }

    fn read(key: &str, given: &Json) -> Result<Self, Message> {
        let words = |(code, words): (&str, &Json)| {
            let text = words.as_str().map(String::from).or_else(|| words.as_number().map(ToString::to_string));
            let text = text.filter(|text| text.chars().count() <= limits::TITLE_CHARACTERS);
            let text = text.ok_or_else(|| message!("fault-world-words", key, most = limits::TITLE_CHARACTERS))?;
            Ok((code.to_owned(), Vec::from_iter(text.split_whitespace()).join(" ")))
        };
        match given.as_object() {
            Some(all) => all.iter().map(|(code, each)| words((code, each))).collect::<Result<_, _>>().map(Self),
            None => words((ANY_LANGUAGE, given)).map(|only| Self([only].into())),
        }
    }
}

impl Default for World {
    fn default() -> Self {
        Self {
            up: Up::Ladder,
            down: Down::Snake,
            ground: Ground::None,
            sky: Sky::Clear,
            palette: BTreeMap::new(),
            name: Translated::default(),
            title: Translated::default(),
            pictures: Vec::new(),
            drawings: BTreeMap::new(),
        }
    }
}

impl World {
    pub const FILE: &str = "world.yaml";
    pub const FILE_BYTES: usize = 16 << 10;

    /// From the text of its file.
    pub fn parse(text: &str) -> Result<Self, Message> {
        if text.len() > Self::FILE_BYTES {
            return Err(message!("fault-world-file-too-large", kilobytes = Self::FILE_BYTES >> 10));
        }
        let line = |error: serde_yaml::Error| error.location().map_or(1, |place| place.line());
        let text = text.trim_start_matches('\u{feff}');
        // Only YAML's own kind of value refuses a key that is given twice.
        let given = serde_yaml::from_str::<serde_yaml::Value>(text).and_then(|_| serde_yaml::from_str(text));
        Self::read(&given.map_err(|error| message!("fault-world-syntax", line = line(error)))?)
    }

    pub fn read(given: &Json) -> Result<Self, Message> {
        let mut world = Self::default();
        for (key, value) in entries("world", given)?.filter(|(_, value)| !value.is_null()) {
            match key.trim().to_lowercase().as_str() {
                "up" => world.up = choice(key, value)?,
                "down" => world.down = choice(key, value)?,
                "ground" => world.ground = choice(key, value)?,
                "sky" => world.sky = choice(key, value)?,
                "palette" => world.palette = entries(key, value)?.map(paint).collect::<Result<_, _>>()?,
                "name" => world.name = Translated::read(key, value)?,
                "title" => world.title = Translated::read(key, value)?,
                // It orders the built-in worlds, when the program is built.
                "place" => {}
                "pictures" => {
                    let names = serde_json::from_value::<Vec<String>>(value.clone()).ok();
                    world.pictures =
                        names.ok_or_else(|| message!("fault-world-pictures", most = limits::WORLD_PICTURES))?;
                }
                "drawings" => {
                    let drawings = serde_json::from_value(value.clone());
                    world.drawings = drawings.map_err(|_| message!("fault-world-shape", key))?;
                }
                _ => return Err(message!("fault-world-key", key = Value::typed(key), keys = Value::all_of(KEYS))),
            }
        }
        if world.pictures.len() + world.drawings.len() > limits::WORLD_PICTURES {
            return Err(message!("fault-world-pictures", most = limits::WORLD_PICTURES));
        }
        Ok(world)
    }

    /// What `read` reads. Its kinds of jump are always there, as an empty setting would be no world at all.
    pub fn written(&self) -> Json {
        let palette = self.palette.iter().map(|(part, colour)| (part.word(), format!("#{colour:06x}")));
        let all = [
            ("up", json!(self.up)),
            ("down", json!(self.down)),
            ("ground", json!((self.ground != Ground::None).then_some(self.ground))),
            ("sky", json!((self.sky != Sky::Clear).then_some(self.sky))),
            ("palette", palette.collect()),
            ("name", json!(self.name.0)),
            ("title", json!(self.title.0)),
            ("pictures", json!(self.pictures)),
            ("drawings", json!(self.drawings)),
        ];
        all.into_iter().filter(|(_, value)| ![Json::Null, json!({}), json!([])].contains(value)).collect()
    }

    pub fn has_pictures(&self) -> bool {
        !self.pictures.is_empty() || !self.drawings.is_empty()
    }

    /// "snake", or what this world has for one.
    pub fn way(&self, kind: Kind) -> Message {
        message!("fault-way", up = self.up, down = self.down, kind)
    }

    /// "2 snakes".
    pub fn ways(&self, kind: Kind, count: usize) -> Message {
        message!("fault-ways", up = self.up, down = self.down, kind, count)
    }
}

fn entries<'a>(key: &str, given: &'a Json) -> Result<impl Iterator<Item = (&'a str, &'a Json)> + use<'a>, Message> {
    if !given.is_object() && !given.is_null() {
        return Err(message!("fault-world-shape", key));
    }
    Ok(given.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value)))
}

fn choice<K: Keyword>(key: &str, given: &Json) -> Result<K, Message> {
    let typed = given.as_str().map_or_else(|| given.to_string(), String::from);
    K::from_word(&typed.trim().trim_end_matches('.').to_lowercase().replace([' ', '_'], "-")).ok_or_else(|| {
        message!("fault-world-choice", key, typed = Value::typed(&typed), choices = Value::one_of(K::ALL.to_vec()))
    })
}

fn paint((part, colour): (&str, &Json)) -> Result<(Paint, u32), Message> {
    let part: Paint = choice("palette", &part.into())?;
    let digits = colour.as_str().map(|colour| colour.trim().trim_start_matches('#')).unwrap_or_default();
    let digits =
        if digits.len() == 3 { digits.chars().flat_map(|digit| [digit; 2]).collect() } else { digits.to_owned() };
    let colour = u32::from_str_radix(&digits, 16).ok().filter(|_| digits.len() == 6 && !digits.starts_with('+'));
    Ok((part, colour.ok_or_else(|| message!("fault-world-colour", part))?))
}
