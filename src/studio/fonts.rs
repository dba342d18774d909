//! Fonts that the page sends, for letters that no other font has.

use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Serialize;

use super::message::{Answer, Call, Refused, Reply};
use crate::api;
use crate::draw::kit::Pieces;
use crate::draw::{Print, worlds};
use crate::model::{Board, Lesson};
use crate::scene::{Font, Fonts};

/// This bounds the memory that they take.
const MOST_FONTS: usize = 8;
/// HTTP's "Failed Dependency".
const WANTS_FONTS: u16 = 424;
const ANY_EMOJI: &str = "🐸";

/// A font is too large to come with each request, so it is kept. The latest is first.
#[derive(Default)]
pub struct SentFonts(Mutex<Vec<Font>>);

impl SentFonts {
    fn all(&self) -> MutexGuard<'_, Vec<Font>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// They come last, so they change no board that could be drawn without them.
    pub fn added_to(&self, fonts: &Fonts) -> Fonts {
        let mut fonts = fonts.clone();
        fonts.fallbacks.extend_from_slice(&self.all());
        fonts
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FontsWanted {
    fonts: BTreeSet<String>,
}

/// Where some bundled fonts and the worlds are left out, as in a browser, it asks for those that the boards need.
pub fn insist<'a>(boards: impl IntoIterator<Item = &'a Board>) -> Result<(), Answer> {
    insist_with(boards, |_| false)
}

/// A token is an emoji where the world has no picture for it.
pub fn insist_to_print<'a>(boards: impl IntoIterator<Item = &'a Board>, print: &Print) -> Result<(), Answer> {
    let has_own_tokens = |board: &Board| Pieces::needed(board, 0.0, print.token_mm.is_some()).tokens.is_some();
    insist_with(boards, |board| print.kit || print.kit_each || has_own_tokens(board))
}

fn insist_with<'a>(
    boards: impl IntoIterator<Item = &'a Board>,
    has_tokens: impl Fn(&Board) -> bool,
) -> Result<(), Answer> {
    let wanted = |board: &Board| {
        let text = api::text_of(board) + if has_tokens(board) { ANY_EMOJI } else { "" };
        let fonts =
            Fonts::wanted(&text).into_iter().chain(board.colour.then(|| Fonts::wanted_for_colour(&text)).flatten());
        fonts.map(String::from).chain(worlds::wanted(board, false))
    };
    ask_for(boards.into_iter().flat_map(wanted).collect())
}

/// A design measures its labels, with an emoji in place of each picture.
pub fn insist_for(lessons: &[Lesson]) -> Result<(), Answer> {
    let has_pictures = lessons.iter().flat_map(|lesson| lesson.pack.items()).any(|label| label.picture.is_some());
    let text = api::text_of_lessons(lessons) + if has_pictures { ANY_EMOJI } else { "" };
    ask_for(Fonts::wanted(&text).into_iter().map(String::from).collect())
}

/// A plain board's stickers borrow their pictures from another world.
pub fn insist_on_friends(board: &Board) -> Result<(), Answer> {
    ask_for(worlds::wanted(board, true).into_iter().collect())
}

fn ask_for(wanted: BTreeSet<String>) -> Result<(), Answer> {
    if wanted.is_empty() {
        Ok(())
    } else {
        Err(Answer { status: WANTS_FONTS, ..Answer::json(&FontsWanted { fonts: wanted }) })
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FontReply {
    name: String,
}

pub fn add(&Call { studio, body, .. }: &Call) -> Result<Reply, Refused> {
    if worlds::supply(body) {
        return Ok(Reply::json(&FontReply { name: String::new() }));
    }
    let font = api::font("", body.to_vec())?;
    let reply = Reply::json(&FontReply { name: font.name() });
    if Fonts::supply(&font) {
        return Ok(reply);
    }
    let mut fonts = studio.sent_fonts.all();
    fonts.retain(|kept| kept.source().0 != body);
    fonts.insert(0, font);
    fonts.truncate(MOST_FONTS);
    Ok(reply)
}
