//! How the page wants a board printed, and the pictures that it sends along.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::Studio;
use crate::api;
use crate::draw::{Assets, Print};
use crate::model::{Board, Diagnostic};
use crate::spec::settings::Settings as _;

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

    /// A board, carrying those that it shows of the pictures that came with the request. A path is only ever a key.
    fn with_pictures(&self, board: &Board) -> Board {
        let mut whole = board.clone();
        for (name, file) in api::picture_paths(board).into_keys().filter_map(|name| self.pictures.get_key_value(name)) {
            whole.pictures.entry(name.clone()).or_insert_with(|| BASE64.decode(file).unwrap_or_default().into());
        }
        whole
    }

    pub fn assets(&self, studio: &Studio, board: &Board) -> Result<Assets, Diagnostic> {
        let pictures = api::carried_pictures(&self.with_pictures(board))?;
        Ok(Assets { fonts: studio.sent_fonts.added_to(&studio.fonts), pictures })
    }

    pub fn yaml(&self, board: &Board) -> Vec<u8> {
        api::saved(&self.with_pictures(board)).into_bytes()
    }
}
