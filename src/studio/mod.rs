//! The designer in a browser: its page, and one function from a request to its reply.
//!
//! It keeps no board, and knows no socket or file. Each request carries the whole board, pictures included.

mod advice;
mod boards;
mod emoji;
mod fields;
mod figures;
mod fonts;
mod lessons;
mod message;
mod page;
mod pictures;
mod preview;
mod printing;
mod searches;
mod settings;
mod shorten;
mod start;
#[cfg(test)]
mod tests;
mod wishes;
mod worlds;

use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;

use crate::draw::Paper;
use crate::model::{Board, Progress, Watcher, limits};
use crate::scene::{Fonts, Paragraph};
use advice::OnPage;
pub use message::{Answer, Reply, Request, Search};
use message::{Call, Refused};

/// What was found out before the first request.
pub struct Studio {
    /// What the command line was given: one board, or a class set. They carry their pictures.
    pub(crate) boards: Vec<Board>,
    pub(crate) fonts: Fonts,
    pub(crate) paper: Paper,
    pub(crate) sent_fonts: fonts::SentFonts,
    /// Differs each time that the program is run, so that the page can tell a new run from a reload.
    pub(crate) run: u64,
}

/// A board may grow a little when it is wrapped in JSON.
const WITHOUT_PICTURES: usize = 2 * limits::BOARD_BYTES;
const WITH_PICTURES: usize = 45 << 20;

type Route = fn(&Call) -> Result<Reply, Refused>;

/// Each route that takes a body, with the most bytes that it takes.
const ROUTES: &[(&str, usize, Route)] = &[
    ("/api/open", limits::PDF_BYTES, boards::open),
    ("/api/figures", WITHOUT_PICTURES, figures::reply),
    ("/api/picture", WITH_PICTURES, pictures::for_a_square),
    ("/api/photo", WITH_PICTURES, pictures::photo_for_a_square),
    ("/api/list-photo", WITH_PICTURES, pictures::photo_for_a_list),
    ("/api/draw", WITH_PICTURES, preview::draw),
    ("/api/world", WITH_PICTURES, worlds::own),
    ("/api/world-card", WITH_PICTURES, worlds::card),
    ("/api/download", WITH_PICTURES, printing::download),
    ("/api/files", WITH_PICTURES, printing::files),
    ("/api/font", WITH_PICTURES, fonts::add),
    ("/api/design", WITHOUT_PICTURES, searches::design),
    ("/api/fit", WITHOUT_PICTURES, searches::fit),
    ("/api/wins", WITHOUT_PICTURES, searches::wins),
    ("/api/shorten", WITHOUT_PICTURES, shorten::ways),
    ("/api/stickers", WITH_PICTURES, shorten::stickers),
    ("/api/list", WITH_PICTURES, lessons::text),
    ("/api/table", WITH_PICTURES, lessons::table),
    ("/api/list-picture", WITH_PICTURES, pictures::for_a_list),
    ("/api/emoji-search", WITHOUT_PICTURES, emoji::search),
    ("/api/deal", WITHOUT_PICTURES, lessons::deal),
];

impl Studio {
    /// No request has a longer body.
    pub const MOST_BYTES: usize = limits::PDF_BYTES;

    /// With no board to begin from, and the bundled fonts alone.
    pub fn new(paper: Paper) -> Self {
        Self {
            boards: Vec::new(),
            fonts: Fonts::default(),
            paper,
            sent_fonts: fonts::SentFonts::default(),
            run: RandomState::new().hash_one(()),
        }
    }

    /// With the usual paper of a locale such as `en-GB`.
    pub fn in_locale(locale: &str) -> Self {
        Self::new(Paper::usual_in(locale))
    }

    /// Lends a browser's way of finding words, for Thai and other scripts with no spaces. It puts `|` between them.
    pub fn find_words_with(finder: fn(&str) -> String) {
        Paragraph::find_words_with(finder);
    }

    pub fn reply(&self, request: Request) -> Reply {
        self.reply_watched(request, &|_| ControlFlow::Continue(()))
    }

    /// The watcher can stop figures that nobody is waiting for any more. The answer then means nothing.
    pub fn reply_watched(&self, Request { path, body }: Request, watcher: Watcher) -> Reply {
        let (path, query) = path.split_once('?').unwrap_or((path, ""));
        let voice = OnPage::new(query.split('&').find_map(|pair| pair.strip_prefix("language=")).unwrap_or("en"));
        let route = ROUTES.iter().find(|(known, ..)| *known == path);
        Reply::Now(match (route, body) {
            (Some(&(_, most, _)), Some(body)) if body.len() > most => Answer::words(413, "That is too large."),
            (Some((.., route)), Some(body)) => {
                match route(&Call { studio: self, body, voice, progress: &Progress::new(watcher) }) {
                    Ok(reply) => return reply,
                    Err(refused) => refused.answer(voice),
                }
            }
            (None, None) if path == "/api/start" => start::reply(self, voice),
            (None, None) if path == "/api/words" => page::words(),
            (None, None) if path == "/api/catalogues" => page::catalogues(),
            (None, None) => page::file(path),
            _ => Answer::words(405, "That is not the way to ask for this."),
        })
    }
}
