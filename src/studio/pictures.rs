//! Pictures go back to the page no larger than print needs, so that it can keep them and send them cheaply.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::Serialize;

use super::message::{Call, Refused, Reply};
use crate::api;
use crate::export::{picture_as_png, picture_file};
use crate::scene::Picture;

/// Sharp on a 50 mm square, and small enough for a whole folder to go with each request.
const PIXELS_IN_A_LIST: u32 = 480;
/// A larger file is made again when a board is opened.
const MOST_KEPT_BYTES: usize = 600 << 10;

/// Picture files in base64, by name.
pub type Files = BTreeMap<String, String>;

/// One that is damaged goes as it is, so that the board opens and that picture can be replaced.
pub fn to_keep(files: BTreeMap<String, Arc<[u8]>>) -> Files {
    let kept = |(name, file): (String, Arc<[u8]>)| {
        let large =
            (file.len() > MOST_KEPT_BYTES).then(|| Picture::decode(&file, Picture::LONGEST_SIDE).ok()).flatten();
        let smaller =
            large.map(|picture| picture_file(&Arc::new(picture))).filter(|smaller| smaller.len() < file.len());
        (name, BASE64.encode(smaller.as_deref().unwrap_or(&file)))
    };
    files.into_iter().map(kept).collect()
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PictureReply {
    /// In base64.
    png: String,
}

fn as_png(call: &Call, longest_side: u32) -> Result<Reply, Refused> {
    let picture = api::picture_within("", None, call.body, longest_side)?;
    Ok(Reply::json(&PictureReply { png: BASE64.encode(picture_as_png(picture.in_colour())) }))
}

pub fn for_a_square(call: &Call) -> Result<Reply, Refused> {
    as_png(call, Picture::LONGEST_SIDE)
}

pub fn for_a_list(call: &Call) -> Result<Reply, Refused> {
    as_png(call, PIXELS_IN_A_LIST)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PhotoReply {
    /// In base64: a JPEG for a photo, or else a PNG.
    file: String,
}

fn as_kept(call: &Call, longest_side: u32) -> Result<Reply, Refused> {
    let picture = api::picture_within("", None, call.body, longest_side)?;
    Ok(Reply::json(&PhotoReply { file: BASE64.encode(picture_file(&picture)) }))
}

pub fn photo_for_a_square(call: &Call) -> Result<Reply, Refused> {
    as_kept(call, Picture::LONGEST_SIDE)
}

pub fn photo_for_a_list(call: &Call) -> Result<Reply, Refused> {
    as_kept(call, PIXELS_IN_A_LIST)
}
