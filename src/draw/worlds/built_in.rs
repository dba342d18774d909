//! The pictures of the built-in worlds. A browser starts with the heroes alone, and is sent a world when it needs it.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use crate::draw::art::Art;
#[cfg(feature = "studio")]
use crate::model::Keyword;
use crate::model::Theme;

/// For each theme, the text of each picture that its world names. It is empty where that has to be sent.
const FILES: &[&[&str]] = include!(concat!(env!("OUT_DIR"), "/world_pictures.rs"));

static SENT: [OnceLock<BTreeMap<String, String>>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];

/// Those that are at hand.
pub fn pictures(theme: Theme) -> impl Iterator<Item = (&'static str, Art)> {
    theme.world().pictures.iter().zip(FILES[theme as usize]).filter_map(move |(name, &file)| {
        let file = if file.is_empty() { SENT[theme as usize].get()?.get(name)? } else { file };
        Some((name.as_str(), Art::BuiltIn(file)))
    })
}

/// The name of the file that holds a world's pictures, if they have yet to be supplied.
#[cfg(feature = "studio")]
pub fn wanted(theme: Theme) -> Option<String> {
    (pictures(theme).count() < theme.world().pictures.len()).then(|| format!("world-{theme}.json"))
}

/// Keeps the pictures in a file that `wanted` can name: a theme, and its pictures by name. Says whether it is one.
#[cfg(feature = "studio")]
pub fn supply(file: &[u8]) -> bool {
    let Ok((name, pictures)) = serde_json::from_slice::<(String, _)>(file) else { return false };
    Theme::from_word(&name).map(|theme| SENT[theme as usize].get_or_init(|| pictures)).is_some()
}
