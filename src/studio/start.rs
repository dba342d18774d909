//! What the page needs before it can show anything.

use serde::Serialize;

use super::Studio;
use super::advice::OnPage;
use super::boards::apart_from_pictures;
use super::fields::{self, Field};
use super::message::Answer;
use super::pictures::Files;
use super::worlds::{self, BuiltInWorld};
use crate::api;
use crate::draw::Paper;
use crate::model::{AGE_GUIDES, AgeGuide, Board, Keyword, Numbers, PathKind, Theme, message};
use crate::report::{BoardJson, Voice};
use crate::spec::{self, BuiltIn};
use crate::words::Catalogue;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StartReply {
    boards: Vec<BuiltInBoard>,
    ages: Vec<AgeGuide>,
    settings: Vec<Field>,
    looks: LookChoices,
    worlds: Vec<BuiltInWorld>,
    /// The languages that have numerals of their own.
    native_digits: Vec<&'static str>,
    paper: Paper,
    /// The board that the command line was given.
    board: Option<BoardJson>,
    /// That board and any others, if it was given the PDF of a class set.
    set: Vec<BoardJson>,
    pictures: Files,
    /// It differs each time that the program is run.
    run: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct BuiltInBoard {
    name: &'static str,
    title: String,
    about: String,
    text: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LookChoices {
    theme: Vec<Theme>,
    path: Vec<PathKind>,
    colour: Vec<bool>,
    numbers: Vec<Numbers>,
    count_by: Vec<usize>,
}

pub fn reply(studio: &Studio, voice: OnPage) -> Answer {
    let with_digits = Catalogue::built_in().iter().filter(|catalogue| catalogue.has_native_digits());
    let (set, pictures) = apart_from_pictures(studio.boards.clone());
    Answer::json(&StartReply {
        boards: spec::BOARDS.iter().map(|board| built_in(board, voice)).collect(),
        ages: AGE_GUIDES.into(),
        settings: fields::all(),
        looks: LookChoices {
            theme: Theme::ALL.into(),
            path: PathKind::ALL.into(),
            colour: vec![false, true],
            numbers: Numbers::ALL.into(),
            count_by: vec![1, 2, 5, 10],
        },
        worlds: worlds::built_in(),
        native_digits: with_digits.map(Catalogue::code).collect(),
        paper: studio.paper,
        board: set.first().cloned(),
        set,
        pictures,
        run: studio.run.to_string(),
    })
}

fn built_in(board: &BuiltIn, voice: OnPage) -> BuiltInBoard {
    let translated = |attribute: &str| {
        let id = format!("page-built-in-{}.{attribute}", board.name);
        Catalogue::english().has(&id).then(|| voice.say(&message!(id)))
    };
    let language = voice.speaker().catalogue.language();
    let usual_title =
        || Some(crate::words::title(&Board { language, ..api::open(board.text.as_bytes(), &[]).ok()?.board }));
    BuiltInBoard {
        name: board.name,
        title: translated("title").or_else(usual_title).unwrap_or_default(),
        about: translated("about").unwrap_or_else(|| board.about().into()),
        text: board.text,
    }
}
