//! How the page wants a board printed, and the pictures that it sends along.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::Studio;
use crate::draw::{Assets, Print};
use crate::model::{Board, Diagnostic};
use crate::spec::settings::Settings as _;
use crate::{api, spec};

/// A request about one board.
#[derive(Deserialize)]
pub struct One {
    pub board: Value,
    #[serde(flatten)]
    pub settings: Settings,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Settings {
    pictures: BTreeMap<String, String>,
    #[serde(flatten)]
    print: Map<String, Value>,
    /// The ending of a file's name.
    pub format: Option<String>,
}

impl Settings {
    pub fn print(&self, studio: &Studio) -> Result<Print, Diagnostic> {
        let print = Print::on(studio.paper).filled_from(&self.print)?;
        // The page hides this choice while there is no kit.
        Ok(Print { kit_each: print.kit && print.kit_each, ..print })
    }

    /// These settings, with the usual in place of any that cannot be read.
    pub fn less_what_is_wrong(&self, studio: &Studio) -> Self {
        let mut sound = self.clone();
        let is_read = |key: &String, value: &Value| {
            Print::on(studio.paper).filled_from(&Map::from_iter([(key.clone(), value.clone())])).is_ok()
        };
        sound.print.retain(|key, value| is_read(key, value));
        sound
    }

    /// A label's path is only ever a key into the pictures that came with the request.
    pub fn assets(&self, studio: &Studio, board: &Board) -> Result<Assets, Diagnostic> {
        let mut pictures = api::carried_pictures(board)?;
        for (name, square) in api::picture_paths(board) {
            if let Some(file) = self.pictures.get(name).filter(|_| !pictures.contains_key(name)) {
                let picture = api::picture(name, Some(square), &BASE64.decode(file).unwrap_or_default())?;
                pictures.insert(name.into(), picture);
            }
        }
        Ok(Assets { fonts: studio.sent_fonts.added_to(&studio.fonts), pictures })
    }

    /// The board's file, with the pictures that it shows inside it. A board that is not yet right is saved whole too.
    pub fn yaml(&self, board: &Board) -> Vec<u8> {
        let mut whole = board.clone();
        for name in api::picture_paths(board).into_keys() {
            if let Some(file) = self.pictures.get(name).and_then(|file| BASE64.decode(file).ok()) {
                whole.pictures.entry(name.into()).or_insert(file.into());
            }
        }
        spec::to_yaml(&whole).into_bytes()
    }
}
