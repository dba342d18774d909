//! Emoji for the words of a list.

use serde::{Deserialize, Serialize};

use super::advice::Shown;
use super::message::{Call, Refused, Reply};
use crate::api;
use crate::model::Label;
use crate::words::{Catalogue, EmojiNames};

const MOST_MATCHES: usize = 48;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Asked {
    /// That of the board, which need not be the page's.
    language: String,
    words: Vec<String>,
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EmojiReply {
    /// One for each word.
    found: Vec<Option<String>>,
    diagnostics: Vec<Shown>,
}

pub fn for_words(call: &Call) -> Result<Reply, Refused> {
    let Asked { language, words, .. } = call.parse()?;
    let mut labels = Vec::from_iter(words.into_iter().map(Label::text));
    let warning = api::find_pictures(&mut labels, &Catalogue::in_locale(&language).language());
    Ok(Reply::json(&EmojiReply {
        found: labels.iter().map(|label| label.emoji().map(String::from)).collect(),
        diagnostics: call.voice.diagnostics(warning.as_slice()),
    }))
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
    let Asked { language, text, .. } = call.parse()?;
    let found = EmojiNames::in_language(Catalogue::in_locale(&language)).search(&text);
    let matches = found.into_iter().take(MOST_MATCHES).map(|(emoji, name)| NamedEmoji { emoji, name });
    Ok(Reply::json(&EmojiSearchReply { matches: matches.collect() }))
}
