//! A world of the user's own, from the files in a folder.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::assets::picture_within;
use crate::draw;
use crate::export::picture_file;
use crate::model::{ChosenWorld, Code, Diagnostic, Value, World, limits, message};

/// Sharp as the goal, which is the largest that a world's picture is printed on one sheet.
const PIXELS: u32 = 700;
/// Drawings go in the board's own text, and with every keystroke in the studio. Any beyond this go in as pixels.
const DRAWING_BYTES: usize = limits::BOARD_BYTES / 3;
/// Those that cannot be read are here too, so that they are refused and not passed over.
const PICTURE_ENDINGS: [&str; 14] =
    ["svg", "png", "jpg", "jpeg", "jfif", "webp", "gif", "heic", "heif", "avif", "bmp", "tif", "tiff", "svgz"];

/// Takes a folder's files one at a time, as a photograph needs a lot of memory until it has been shrunk.
pub struct WorldFolder {
    name: String,
    settings: Option<World>,
    drawings: BTreeMap<String, String>,
    files: BTreeMap<String, Arc<[u8]>>,
}

fn is_settings(name: &str) -> bool {
    // Notepad adds .txt to a name, and Windows then hides it.
    matches!(name.to_lowercase().trim_end_matches(".txt"), World::FILE | "world.yml")
}

impl WorldFolder {
    pub fn new(name: &str) -> Self {
        Self { name: ChosenWorld::own_name(name), settings: None, drawings: BTreeMap::new(), files: BTreeMap::new() }
    }

    /// Whether a file of this name is part of a world.
    pub fn takes(name: &str) -> bool {
        let is_picture = |(_, ending): (&str, &str)| PICTURE_ENDINGS.contains(&ending.to_lowercase().as_str());
        is_settings(name) || (!name.starts_with('.') && name.rsplit_once('.').is_some_and(is_picture))
    }

    pub fn add(&mut self, name: &str, file: &[u8]) -> Result<(), Diagnostic> {
        if is_settings(name) {
            let world = World::parse(&encoding_rs::UTF_8.decode(file).0);
            self.settings = Some(world.map_err(|why| Diagnostic::new(Code::BadValue, why))?);
            return Ok(());
        }
        if self.drawings.len() + self.files.len() == limits::WORLD_PICTURES {
            return Err(Diagnostic::new(
                Code::TooLarge,
                message!("fault-world-pictures", most = limits::WORLD_PICTURES),
            ));
        }
        let room = DRAWING_BYTES - self.drawings.values().map(String::len).sum::<usize>();
        match draw::worlds::plain_svg(file).filter(|drawing| drawing.len() <= room) {
            Some(drawing) => drop(self.drawings.insert(name.into(), drawing)),
            None => {
                let picture = picture_within(name, None, file, PIXELS)?;
                if picture.pixels.iter().all(|&grey| grey == u8::MAX) {
                    return Err(Diagnostic::new(
                        Code::BadPicture,
                        message!("fault-world-blank", name = Value::typed(name)),
                    ));
                }
                self.files.insert(format!("{}/{name}", self.name), picture_file(&picture).into());
            }
        }
        Ok(())
    }

    pub fn world(self) -> Result<ChosenWorld, Diagnostic> {
        let Self { name, settings, drawings, files } = self;
        if settings.is_none() && drawings.is_empty() && files.is_empty() {
            return Err(Diagnostic::new(Code::BadValue, message!("fault-world-is-empty", name = Value::typed(&name))));
        }
        let world = World { pictures: files.keys().cloned().collect(), drawings, ..settings.unwrap_or_default() };
        Ok(ChosenWorld::own(&name, world, files))
    }
}
