//! A picture as a small file of its own, with no metadata.

use std::sync::Arc;

use image::ExtendedColorType;
use image::codecs::jpeg::JpegEncoder;

use crate::scene::Picture;

/// No loss shows on paper.
const JPEG_QUALITY: u8 = 85;
/// A smaller picture takes little room however it is stored.
const LEAST_PIXELS: usize = 10_000;

/// It keeps its colour, for whenever the board is given some.
pub fn picture_file(picture: &Arc<Picture>) -> Vec<u8> {
    jpeg(picture.in_colour()).unwrap_or_else(|| super::png::encode(picture.in_colour()))
}

/// `None` for a drawing, whose flat areas pack well without loss, and whose edges a JPEG would blur.
pub(super) fn jpeg(picture: &Picture) -> Option<Vec<u8>> {
    let (kind, channels) = if picture.is_grey() { (ExtendedColorType::L8, 1) } else { (ExtendedColorType::Rgb8, 3) };
    let pixels = || picture.pixels.chunks(channels);
    let changes = pixels().zip(pixels().skip(1)).filter(|(pixel, next)| pixel != next).count();
    if changes < LEAST_PIXELS || 3 * changes < pixels().len() {
        return None;
    }
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY);
    encoder.encode(&picture.pixels, picture.width, picture.height, kind).ok()?;
    Some(file)
}
