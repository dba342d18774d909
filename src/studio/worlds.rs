//! Worlds: a picture to choose each by, and one of the user's own from files that were dropped.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::{Deserialize, Serialize};

use super::boards::{self, apart_from_pictures};
use super::message::{Call, Refused, Reply};
use super::pictures::Files;
use super::settings::One;
use crate::api::WorldFolder;
use crate::export::{Format, export};
use crate::model::{Board, Grid, Keyword, Looks, Theme, limits};
use crate::report::BoardJson;
use crate::scene::Scene;
use crate::words::Catalogue;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BuiltInWorld {
    theme: &'static str,
    /// By the code of each language.
    names: BTreeMap<&'static str, &'static str>,
    titles: BTreeMap<&'static str, &'static str>,
    up: &'static str,
    down: &'static str,
}

pub fn built_in() -> Vec<BuiltInWorld> {
    let described = |&theme: &Theme| {
        let world = theme.world();
        let [names, titles] = [&world.name, &world.title].map(|words| {
            let codes = Catalogue::built_in().iter().map(Catalogue::code);
            codes.filter_map(|code| Some((code, words.in_language(code)?))).collect()
        });
        BuiltInWorld { theme: theme.word(), names, titles, up: world.up.word(), down: world.down.word() }
    };
    Theme::ALL.iter().map(described).collect()
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WorldCardReply {
    svg: String,
}

pub fn card(call: &Call) -> Result<Reply, Refused> {
    let One { board, settings } = call.parse()?;
    let board = boards::read(&board)?.board;
    let page = crate::draw::worlds::card(&board, &settings.assets(call.studio, &board)?);
    let svg = export(Scene { pages: vec![page], ..Scene::default() }, Format::Svg)?.concat();
    Ok(Reply::json(&WorldCardReply { svg: String::from_utf8_lossy(&svg).into() }))
}

#[derive(Deserialize)]
struct Dropped {
    #[serde(default)]
    name: String,
    files: Files,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WorldReply {
    /// A bare board, whose `theme` and `world` are what was made.
    board: BoardJson,
    pictures: Files,
}

pub fn own(call: &Call) -> Result<Reply, Refused> {
    let Dropped { name, files } = call.parse()?;
    let mut folder = WorldFolder::new(&name);
    for (name, file) in files.iter().filter(|(name, _)| WorldFolder::takes(name)) {
        folder.add(name, &BASE64.decode(file).unwrap_or_default())?;
    }
    let looks = Looks { theme: Some(folder.world()?), ..Looks::default() };
    let bare = Board::bare(Grid::with_default_columns(limits::LEAST_SQUARES));
    let (mut boards, pictures) = apart_from_pictures(vec![looks.on(bare)]);
    Ok(Reply::json(&WorldReply { board: boards.swap_remove(0), pictures }))
}
