//! How the page wants a board printed, and the pictures that it sends along.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::Deserialize;
use serde_json::Value;

use super::Studio;
use crate::draw::{Assets, Margin, Orientation, Paper, Poster, Print};
use crate::model::{Board, Code, Diagnostic, Place, Value as Given, message};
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
    paper: Option<Paper>,
    orientation: Option<Orientation>,
    poster: Option<String>,
    /// In millimetres, as it was typed.
    margin: String,
    kit: bool,
    kit_each: bool,
    answers: bool,
    blank: bool,
    /// The ending of a file's name.
    pub format: Option<String>,
}

impl Settings {
    pub fn print(&self, studio: &Studio) -> Result<Print, Diagnostic> {
        let wrong = |key, message| Diagnostic::new(Code::BadValue, message).at(Place::Key(key));
        let poster = self.poster.as_deref().map_or(Ok(Poster::ONE_SHEET), str::parse);
        let poster = poster.map_err(|_| wrong("poster", message!("fault-poster-size", most = Poster::MOST)))?;
        let orientation = self.orientation.unwrap_or(Orientation::Auto);
        let paper = self.paper.unwrap_or(studio.paper);
        let margin = if self.margin.trim().is_empty() { Ok(Margin::default()) } else { self.margin.parse() };
        let margin =
            margin.map_err(|_| wrong("margin", message!("fault-margin-width", typed = Given::typed(&self.margin))))?;
        let Self { kit, answers, blank, .. } = *self;
        // The page hides this choice while there is no kit.
        let kit_each = kit && self.kit_each;
        Ok(Print { orientation, poster, margin, kit, kit_each, answers, blank, ..Print::on(paper) })
    }

    /// These settings, or else the same on one sheet with the usual margins.
    pub fn less_what_is_wrong(&self, studio: &Studio) -> Self {
        match self.print(studio) {
            Ok(_) => self.clone(),
            Err(_) => Self { poster: None, margin: String::new(), ..self.clone() },
        }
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
