//! The pictures and fonts that a board needs, from the disk.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::failure::Failure;
use super::files;
use super::input::Input;
use crate::api::{self, Pictures};
use crate::draw::Print;
use crate::model::{Language, Place, limits, threads};
use crate::scene::{Font, Fonts};
use crate::words::Catalogue;

/// The board's pictures, no larger than they will be printed, or else sharp enough for any paper.
pub fn pictures(input: &Input, print: Option<&Print>) -> Result<Pictures, Failure> {
    let pixels = api::picture_pixels(&input.file.board, print);
    let load = |&(name, place): &(&str, Place)| {
        let bytes = match input.file.board.pictures.get(name) {
            Some(carried) => Cow::Borrowed(&**carried),
            None => {
                let shown = match place {
                    Place::Label(square) => format!("It is the label on square {square}. "),
                    _ => String::new(),
                };
                let help = format!("{shown}A picture's path starts from the board file's own folder.");
                Cow::Owned(picture_file(&input.picture_path(name), &help)?)
            }
        };
        let picture = api::picture_within(name, Some(place), &bytes, pixels(place))
            .map_err(|fault| input.file.explain(fault))
            .map_err(Failure::of(&input.source))?;
        Ok((name.to_owned(), picture))
    };
    // A photograph takes a lot of memory until it has been shrunk, so only two are opened at once.
    let names = Vec::from_iter(api::picture_paths(&input.file.board));
    names.chunks(2).flat_map(|pair| threads::map(pair, load)).collect()
}

/// For a PDF that only carries the pictures. It is made even if they cannot be had.
pub fn pictures_to_carry(input: &Input, print: &Print) -> Pictures {
    pictures(input, Some(print)).unwrap_or_default()
}

pub fn picture_file(path: &Path, help: &str) -> Result<Vec<u8>, Failure> {
    files::read_plain(path, limits::ASSET_BYTES).map_err(|error| files::unreadable("picture", path, &error, help))
}

/// The fonts that were asked for, and those of the system's that some text needs beyond them.
pub fn fonts(chosen: &[PathBuf], language: &Language, text: &str) -> Result<Fonts, Failure> {
    let mut fonts = Fonts::default();
    for path in chosen {
        let bytes = files::read(path, limits::ASSET_BYTES).map_err(|error| {
            files::unreadable("font", path, &error, "Give --font the path of a .ttf, .otf or .ttc file.")
        })?;
        let name = path.to_string_lossy();
        fonts.chosen.push(api::font(&name, bytes).map_err(Failure::of(&name))?);
    }
    let mut lacking: Vec<char> = fonts.lacking(text).collect();
    lacking.sort_unstable();
    lacking.dedup();
    if !lacking.is_empty() {
        fonts.fallbacks = from_system(lacking, &Fonts::default().suited_to(Catalogue::of(language).code(), text));
    }
    Ok(fonts)
}

/// `suited` tells which fonts are made for the text's language.
fn from_system(mut lacking: Vec<char>, suited: &Fonts) -> Vec<Font> {
    let mut system = fontdb::Database::new();
    system.load_system_fonts();
    // LastResort draws a box for every character, which is what we must never print.
    let mut faces: Vec<_> = system.faces().filter(|face| !face.post_script_name.contains("LastResort")).collect();
    faces.sort_by_key(|face| {
        let name = &face.post_script_name;
        let is_odd = face.style != fontdb::Style::Normal || face.monospaced || face.stretch != fontdb::Stretch::Normal;
        // A variable font is listed at the weight that it begins at, which may be its thinnest.
        let is_far = face.weight.0.abs_diff(400) > 100 && face.weight != fontdb::Weight::THIN;
        let kind = (!name.starts_with("NotoSans"), !name.contains("Sans"), name.contains("Math"));
        (is_odd || name.contains("Mono"), is_far, !suited.is_local(name), kind, face.weight.0.abs_diff(400), name)
    });
    let load = |face: &fontdb::FaceInfo, letters: &[char]| {
        let useful = |bytes: &[u8], index| {
            Font::offers(bytes, index, letters).then(|| Font::new(Arc::new(bytes.to_vec()), index))?
        };
        system.with_face_data(face.id, useful).flatten()
    };
    let mut found = Vec::new();
    let mut restricted = Vec::new();
    for face in &faces {
        let Some(font) = load(face, &lacking) else { continue };
        if !font.may_be_embedded() {
            restricted.push(font);
            continue;
        }
        let bold = faces.iter().find(|other| other.weight == fontdb::Weight::BOLD && other.families == face.families);
        let bold = bold.filter(|bold| bold.id != face.id).and_then(|bold| load(bold, &lacking));
        lacking.retain(|letter| !font.covers(&letter.to_string()));
        found.extend([font].into_iter().chain(bold));
        if lacking.is_empty() {
            return found;
        }
    }
    [found, restricted].concat()
}
