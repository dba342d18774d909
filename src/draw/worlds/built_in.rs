//! The pictures of the built-in worlds.

use crate::draw::art::Art;
use crate::model::Theme;

/// For each theme, the text of each picture that its world names.
const FILES: &[&[&str]] = include!(concat!(env!("OUT_DIR"), "/world_pictures.rs"));

pub fn pictures(theme: Theme) -> impl Iterator<Item = (&'static str, Art)> {
    let names = theme.world().pictures.iter().map(String::as_str);
    names.zip(FILES[theme as usize].iter().copied().map(Art::BuiltIn))
}
