//! The requests that are answered at once. Each makes the same calls as the command line.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::Deserialize;
use serde_json::{Value, json};
use statrs::distribution::DiscreteCDF;

use super::Studio;
use crate::api::{self, Opened};
use crate::draw::{Assets, Orientation, Paper, Poster, Print};
use crate::export::{Format, picture_as_png};
use crate::model::{Board, Code, Diagnostic, Faults, Group, Keyword, RuleChanges, words};
use crate::report::{self, merged};
use crate::spec;

/// Works on another thread, and answers faults as `check --json` would.
pub async fn answer<T: IntoResponse + Send + 'static>(
    job: impl FnOnce() -> Result<T, Faults> + Send + 'static,
) -> Response {
    match tokio::task::spawn_blocking(job).await {
        Ok(Ok(result)) => result.into_response(),
        Ok(Err(faults)) => {
            (StatusCode::UNPROCESSABLE_ENTITY, Json(report::diagnostics::json("studio", &faults))).into_response()
        }
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

/// Reads a board that the page sent, just as a file would be read.
pub fn opened(board: &Value) -> Result<Opened, Faults> {
    api::open("BOARD", report::json_line(board).as_bytes(), &RuleChanges::default())
}

/// A board file with its jumps as lists of pairs, so that two may start on one square until that is mended.
pub fn editable(board: &Board) -> Value {
    let pairs = |kind| board.jumps_of(kind).map(|jump| [jump.from, jump.to]).collect::<Vec<_>>();
    merged([
        spec::to_json(board),
        json!({"ladders": pairs(crate::model::Kind::Ladder), "snakes": pairs(crate::model::Kind::Snake)}),
    ])
}

pub async fn start(State(studio): State<Arc<Studio>>) -> Json<Value> {
    let setup = &studio.setup;
    let boards =
        spec::BOARDS.iter().map(|board| json!({"name": board.name, "about": board.about(), "text": board.text}));
    let pictures: BTreeMap<_, _> =
        setup.pictures.iter().map(|(name, picture)| (name, BASE64.encode(picture_as_png(picture)))).collect();
    Json(json!({
        "boards": boards.collect::<Vec<_>>(),
        "ages": spec::age_guides(),
        "paper": setup.paper,
        "board": setup.board.as_ref().map(editable),
        "pictures": pictures,
    }))
}

pub async fn open(file: Bytes) -> Response {
    answer(move || {
        api::open("BOARD", &file, &RuleChanges::default())
            .map(|opened| Json(json!({"board": editable(&opened.board), "diagnostics": opened.warnings})))
    })
    .await
}

/// Gives a picture back as it will be printed, so that the page can keep it and send it cheaply.
pub async fn picture(file: Bytes) -> Response {
    answer(move || Ok(Json(json!({"png": BASE64.encode(picture_as_png(&*api::picture("you chose", None, &file)?))}))))
        .await
}

#[derive(Deserialize)]
pub struct Request {
    board: Value,
    #[serde(default)]
    pictures: BTreeMap<String, String>,
    paper: Option<Paper>,
    orientation: Option<Orientation>,
    poster: Option<String>,
    #[serde(default)]
    kit: bool,
    /// `pdf`, `svg` or `yaml`.
    format: Option<String>,
}

impl Request {
    fn print(&self, studio: &Studio) -> Result<Print, Diagnostic> {
        let poster = self.poster.as_deref().map_or(Ok(Poster::ONE_SHEET), str::parse);
        let poster = poster.map_err(|help| Diagnostic::new(Code::BadValue, "That is not a size of poster.", help))?;
        let orientation = self.orientation.unwrap_or(Orientation::Auto);
        Ok(Print { orientation, poster, kit: self.kit, ..Print::on(self.paper.unwrap_or(studio.setup.paper)) })
    }

    /// A label's path is only ever a key into the pictures that came with the request.
    fn assets(&self, studio: &Studio, board: &Board) -> Result<Assets, Diagnostic> {
        let sent = api::picture_paths(board)
            .into_iter()
            .filter_map(|(name, square)| Some((name, square, self.pictures.get(name)?)));
        let pictures = sent.map(|(name, square, file)| {
            Ok((name.to_owned(), api::picture(name, Some(square), &BASE64.decode(file).unwrap_or_default())?))
        });
        Ok(Assets { fonts: studio.setup.fonts.clone(), pictures: pictures.collect::<Result<_, Diagnostic>>()? })
    }
}

/// What `analyze --json` gives, with the verdict's words, the curve and the visits.
pub async fn figures(Json(request): Json<Request>) -> Response {
    const POINTS: u64 = 160;
    answer(move || {
        let analysed = api::analyze(&opened(&request.board)?, Group::default(), false)?;
        let timing = &analysed.figures.timing;
        let longest = timing.turns.inverse_cdf(0.99);
        let point = |turns: u64| [turns as f64 * timing.minutes_per_turn(), timing.turns.sf(turns)];
        let curve: Vec<_> = (0..=longest).step_by(longest.div_ceil(POINTS) as usize).map(point).collect();
        let [typical, long] = [timing.minutes.median, timing.minutes.p90].map(words::minutes);
        let shown = json!({
            "sentence": timing.sentence(),
            "typical": typical,
            "long": long,
            "curve": curve,
            "visits": analysed.figures.visits,
        });
        Ok(Json(merged([analysed.json(), shown])))
    })
    .await
}

/// The page as it will be printed, and where each square lies on it.
pub async fn draw(State(studio): State<Arc<Studio>>, Json(request): Json<Request>) -> Response {
    answer(move || {
        let opened = opened(&request.board)?;
        let (drawing, svg) = api::preview(&opened, &request.print(&studio)?, &request.assets(&studio, &opened.board)?)?;
        let size = drawing.pages.first().map(|page| [page.size.width, page.size.height]);
        let pair = |point: kurbo::Point| [point.x, point.y];
        let ends = drawing.ends.iter().map(|(jump, tips)| (format!("{},{}", jump.from, jump.to), tips.map(pair)));
        Ok(Json(json!({
            "svg": svg,
            "size": size,
            "side": drawing.side,
            "corners": drawing.corners.iter().copied().map(pair).collect::<Vec<_>>(),
            "ends": ends.collect::<BTreeMap<_, _>>(),
            "diagnostics": drawing.warning.as_slice(),
        })))
    })
    .await
}

pub async fn download(State(studio): State<Arc<Studio>>, Json(request): Json<Request>) -> Response {
    answer(move || {
        let opened = opened(&request.board)?;
        let (ending, mut print) = (request.format.as_deref().unwrap_or("pdf"), request.print(&studio)?);
        let (kind, format) = match Format::from_word(ending) {
            Some(Format::Pdf) => ("application/pdf", Some(Format::Pdf)),
            Some(Format::Svg) => {
                print = Print { kit: false, poster: Poster::ONE_SHEET, ..print };
                ("image/svg+xml", Some(Format::Svg))
            }
            _ if ending == "yaml" => ("application/yaml", None),
            _ => {
                return Err(Diagnostic::new(
                    Code::BadValue,
                    "The studio cannot save that kind of file.",
                    "Choose pdf, svg or yaml.",
                )
                .into());
            }
        };
        let bytes = match format {
            Some(format) => {
                api::render(&opened, &print, format, &request.assets(&studio, &opened.board)?)?.files.concat()
            }
            // A board that is not yet right must still be saved whole.
            None => spec::to_yaml(&opened.board).into_bytes(),
        };
        let name: String = words::file_name(opened.board.title()).bytes().map(|byte| format!("%{byte:02X}")).collect();
        Ok((
            [
                (header::CONTENT_TYPE, kind.to_owned()),
                (header::CONTENT_DISPOSITION, format!("attachment; filename*=UTF-8''{name}.{ending}")),
            ],
            bytes,
        ))
    })
    .await
}
