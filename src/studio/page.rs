//! The page's own files, built into the program.

use serde::Serialize;

use super::message::Answer;
use crate::scene::{Fonts, Style};
use crate::words::Catalogue;

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageLanguage {
    code: &'static str,
    name: String,
    right_to_left: bool,
    /// The catalogue, as Fluent text.
    #[serde(skip_serializing_if = "str::is_empty")]
    source: &'static str,
    /// The page's messages, parsed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(skip))]
    messages: Option<serde_json::Value>,
}

fn languages(are_parsed: bool) -> Answer {
    let language = |catalogue: &'static Catalogue| PageLanguage {
        code: catalogue.code(),
        name: catalogue.name(),
        right_to_left: catalogue.is_right_to_left(),
        source: if are_parsed { "" } else { catalogue.source() },
        messages: are_parsed.then(|| catalogue.patterns("page-")),
    };
    Answer::json(&Vec::from_iter(Catalogue::built_in().iter().map(language)))
}

pub fn words() -> Answer {
    languages(true)
}

pub fn catalogues() -> Answer {
    languages(false)
}

fn licences() -> Answer {
    Answer::words(200, &Fonts::LICENCES.map(|(family, licence)| format!("{family}\n\n{licence}")).join("\n\n"))
}

pub fn file(path: &str) -> Answer {
    let name = Some(path.trim_start_matches('/')).filter(|name| !name.is_empty()).unwrap_or("index.html");
    let bytes = match name {
        "regular.ttf" => Some(Fonts::bundled_file(Style::Regular)),
        "bold.ttf" => Some(Fonts::bundled_file(Style::Bold)),
        "licences.txt" => return licences(),
        // In a browser, the page is there already.
        _ if cfg!(target_family = "wasm") => None,
        _ => FILES.iter().find(|(known, _)| *known == name).map(|(_, bytes)| *bytes),
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "font/ttf",
    };
    bytes.map_or_else(|| Answer::words(404, "There is no such page."), |bytes| Answer::new(kind, bytes))
}
