//! The ways to shorten a board that is owned, and the sheet of stickers for one of them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::figures::long_in_tenths;
use super::message::{Call, Refused, Reply, typed};
use super::printing::{self, FilesReply};
use super::searches::{Found, later};
use super::settings::Settings;
use super::{boards, fonts};
use crate::api::{self, BoardFile, Stickers};
use crate::draw::{Poster, Print};
use crate::export::Format;
use crate::model::{Faults, Finish, Group, Square, english, keywords};
use crate::optimize::Shortening;
use crate::report::BoardJson;
use crate::spec::values;

#[derive(Deserialize)]
struct Asked {
    board: Value,
    /// Which of the ways to print, from 0.
    #[serde(default)]
    option: usize,
    /// As it was typed.
    #[serde(default)]
    square_mm: String,
    #[serde(flatten)]
    settings: Settings,
}

impl Asked {
    fn file(&self) -> Result<BoardFile, Faults> {
        let file = boards::read(&self.board)?;
        file.group(&Group::default()).needed_budget()?;
        Ok(file)
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShortenReply {
    #[serde(flatten)]
    found: Found,
    /// What nine games in ten end within now, rounded as in the verdict.
    long_minutes: f64,
    /// As English numerals, to a tenth of a minute.
    long: String,
    /// How many were played, if the minutes are simulated.
    games: Option<u64>,
    options: Vec<Way>,
    proof: Proof,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Way {
    /// What to do, and what comes of it.
    sentence: String,
    cover: BTreeSet<Square>,
    finish: Option<Finish>,
    finish_at: Option<Square>,
    board: BoardJson,
    long_minutes: f64,
    long: String,
}

keywords! {
    /// What is known about whether fewer changes would do.
    Proof { Needless = "needless", Fewest = "fewest", Nearer = "nearer", Unproven = "unproven" }
}

/// Each way to shorten the board: its changes, and the board that it leaves.
pub fn ways(call @ &Call { voice, .. }: &Call) -> Result<Reply, Refused> {
    let file = call.parse::<Asked>()?.file()?;
    Ok(later(voice, move |progress| {
        let shortened = api::shorten(&file, Group::default(), progress)?;
        let is_needless = shortened.before.suits();
        let options = if is_needless { &[][..] } else { &shortened.found.options };
        let way = |option: &Shortening| {
            let on_new_finish = option.finish_at.filter(|&square| file.board.special_on(square).is_some());
            Way {
                sentence: english::capitalised(&voice.say(&shortened.sentence(option))),
                cover: option.cover.iter().map(|special| special.square()).chain(on_new_finish).collect(),
                finish: option.finish,
                finish_at: option.finish_at,
                board: boards::editable(&option.board),
                long_minutes: option.timing.shown_long(),
                long: long_in_tenths(&option.timing),
            }
        };
        let proof = match (shortened.found.proven, options.iter().any(|option| option.finish_at.is_none())) {
            _ if is_needless => Proof::Needless,
            (true, true) => Proof::Fewest,
            (true, false) => Proof::Nearer,
            (false, _) => Proof::Unproven,
        };
        Ok(ShortenReply {
            found: Found::new(&file.board, &[], voice),
            long_minutes: shortened.before.shown_long(),
            long: long_in_tenths(&shortened.before),
            games: shortened.before.simulated_games,
            options: options.iter().map(way).collect(),
            proof,
        })
    }))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StickersReply {
    #[serde(flatten)]
    found: Found,
    #[serde(flatten)]
    files: FilesReply,
}

/// The search is made again, which finds the same ways, since the studio keeps nothing between requests.
pub fn stickers(call @ &Call { studio, voice, .. }: &Call) -> Result<Reply, Refused> {
    let asked: Asked = call.parse()?;
    let file = asked.file()?;
    fonts::insist([&file.board])?;
    fonts::insist_on_friends(&file.board)?;
    let square_mm = typed("square_mm", &asked.square_mm, values::square_mm)?;
    let is_mirrored = Stickers::runs_from_the_right(&file.board);
    let stickers = Stickers { option: asked.option, square_mm, is_mirrored, ..Stickers::default() };
    let print = Print { kit: false, kit_each: false, poster: Poster::ONE_SHEET, ..asked.settings.print(studio)? };
    let assets = asked.settings.assets(studio, &file.board)?;
    Ok(later(voice, move |progress| {
        let shortened = api::shorten(&file, Group::default(), progress)?;
        let printed = api::stickers(&shortened, &stickers, &print, Format::Pdf, &assets)?;
        let name = printing::file_name(&file.board) + "-stickers";
        let files = FilesReply::new(name, &printed.files, printed.pages);
        Ok(StickersReply { found: Found::new(&file.board, &[], voice), files })
    }))
}
