//! A picture as a small file of its own, with no metadata.

use std::sync::Arc;

use image::ExtendedColorType;
use image::codecs::jpeg::JpegEncoder;

use crate::scene::Picture;

/// No loss shows on paper.
const JPEG_QUALITY: u8 = 85;

/// A JPEG for a photograph, and a PNG for a drawing, whose edges a JPEG would blur to save little. It keeps its
/// colour, for whenever the board is given some.
pub fn picture_file(picture: &Arc<Picture>) -> Vec<u8> {
    let picture = picture.in_colour();
    let png = super::png::encode(picture);
    let kind = if picture.is_grey() { ExtendedColorType::L8 } else { ExtendedColorType::Rgb8 };
    let mut jpeg = Vec::new();
    let written = JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY).encode(
        &picture.pixels,
        picture.width,
        picture.height,
        kind,
    );
    if written.is_ok() && 2 * jpeg.len() < png.len() { jpeg } else { png }
}
