//! Opening a board, and its figures. Each makes the same calls as the command line.

use std::collections::{BTreeMap, BTreeSet};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::Deserialize;
use serde_json::{Value, json};
use statrs::distribution::DiscreteCDF;

use super::Studio;
use super::advice::{self, OnPage};
use super::message::{Answer, Reply, parse};
use super::pictures::in_base64;
use crate::api::{self, BoardFile};
use crate::model::{AGE_GUIDES, Board, Faults, Group, Keyword, Kind, Numbers, PathKind, Step, Theme, english};
use crate::report::{self, merged};
use crate::spec::{self, BuiltIn};
use crate::words::Catalogue;

/// Reads a board that the page sent, just as a file would be read.
pub fn read(board: &Value) -> Result<BoardFile, Faults> {
    api::open(report::json_line(board).as_bytes(), &[])
}

/// A board file with its jumps as lists of pairs, so that two may start on one square until that is mended.
pub fn editable(board: &Board) -> Value {
    let pairs = |kind| board.jumps_of(kind).map(|jump| [jump.from, jump.to]).collect::<Vec<_>>();
    merged([spec::to_json(board), json!({"ladders": pairs(Kind::Ladder), "snakes": pairs(Kind::Snake)})])
}

/// The page keeps pictures apart from the board, which it sends at every keystroke.
fn without_pictures(board: &Board) -> Value {
    editable(&Board { pictures: BTreeMap::new(), ..board.clone() })
}

pub fn start(studio: &Studio) -> Answer {
    let built_in = |board: &BuiltIn| {
        let title = api::open(board.text.as_bytes(), &[]).map(|file| crate::words::title(&file.board));
        json!({"name": board.name, "title": title.unwrap_or_default(), "about": board.about(), "text": board.text})
    };
    let with_digits = Catalogue::built_in().iter().filter(|catalogue| catalogue.has_native_digits());
    Answer::json(&json!({
        "boards": spec::BOARDS.iter().map(built_in).collect::<Vec<_>>(),
        "ages": AGE_GUIDES,
        "looks": {
            "theme": Theme::ALL,
            "path": PathKind::ALL,
            "colour": [false, true],
            "numbers": Numbers::ALL,
            "count_by": [1, 2, 5, 10],
        },
        "native_digits": with_digits.map(Catalogue::code).collect::<Vec<_>>(),
        "paper": studio.paper,
        "board": studio.board.as_ref().map(without_pictures),
        "pictures": in_base64(&studio.pictures),
        "run": studio.run.to_string(),
    }))
}

pub fn open(_: &Studio, body: &[u8]) -> Result<Reply, Answer> {
    let file = api::open(body, &[]).map_err(|faults| Answer::refusal(advice::list_for_file(&faults)))?;
    // If one is damaged they all go as they are, so that the board opens and that one can be replaced.
    let pictures = api::carried_pictures(&file.board).map_or_else(
        |_| file.board.pictures.iter().map(|(name, bytes)| (name, BASE64.encode(bytes))).collect(),
        |pictures| in_base64(&pictures),
    );
    let diagnostics = advice::list_for_file(&file.warnings);
    Ok(json!({"board": without_pictures(&file.board), "pictures": pictures, "diagnostics": diagnostics}).into())
}

#[derive(Deserialize)]
struct Asked {
    board: Value,
}

/// The fields of `analyze`, with the verdict's words and fixes, the curve and the visits.
pub fn figures(_: &Studio, body: &[u8]) -> Result<Reply, Answer> {
    const POINTS: u64 = 160;
    let analysed = api::analyze(&read(&parse::<Asked>(body)?.board)?, Group::default(), false)?;
    let timing = &analysed.figures.timing;
    let longest = timing.turns.inverse_cdf(0.99);
    let point = |turns: u64| [turns as f64 * timing.minutes_per_turn(), timing.turns.sf(turns)];
    let curve: Vec<_> = (0..=longest).step_by(longest.div_ceil(POINTS) as usize).map(point).collect();
    let steps = analysed.advice.iter().flat_map(|advice| [&Step::Optimize].into_iter().chain(&advice.steps));
    let shown = json!({
        "diagnostics": advice::list(&analysed.warnings),
        "fixes": steps.filter_map(advice::fix).collect::<Vec<_>>(),
        "sentence": timing.sentence().to_string(),
        "typical": english::minutes(timing.minutes.median),
        "long": timing.long_minutes(),
        "is_too_close": timing.is_too_close(),
        "different_labels": analysed.board.labels.values().collect::<BTreeSet<_>>().len(),
        "curve": curve,
        // Unlike `analyze`'s, these begin with the start.
        "visits": analysed.figures.visits,
    });
    Ok(merged([analysed.json(&OnPage), shown]).into())
}
