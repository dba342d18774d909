//! The search for an emoji by its name.

use serde::{Deserialize, Serialize};

use super::message::{Call, Refused, Reply};
use crate::words::{Catalogue, EmojiNames};

const MOST_MATCHES: usize = 48;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Asked {
    /// That of the board, which need not be the page's.
    language: String,
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EmojiSearchReply {
    matches: Vec<NamedEmoji>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct NamedEmoji {
    emoji: &'static str,
    name: &'static str,
}

pub fn search(call: &Call) -> Result<Reply, Refused> {
    let Asked { language, text } = call.parse()?;
    let found = EmojiNames::in_language(Catalogue::in_locale(&language)).search(&text);
    let matches = found.into_iter().take(MOST_MATCHES).map(|(emoji, name)| NamedEmoji { emoji, name });
    Ok(Reply::json(&EmojiSearchReply { matches: matches.collect() }))
}
