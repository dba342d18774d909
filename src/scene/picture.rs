//! A PNG or JPEG picture, made grey and no larger than print needs.

use std::io::Cursor;

use image::{DynamicImage, GrayImage, ImageDecoder, ImageError, ImageReader, imageops};

/// Enough for 300 dpi in a square of 75 mm.
const LONGEST_SIDE: u32 = 900;
const MOST_DECODED_BYTES: u64 = 200 << 20;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    /// One grey for each pixel, in rows from the top.
    pub pixels: Vec<u8>,
}

impl Picture {
    /// An error completes the sentence "The picture …".
    pub fn decode(bytes: &[u8]) -> Result<Self, &'static str> {
        const TOO_BIG: &str = "has too many pixels";
        let explain = |error| match error {
            ImageError::Unsupported(_) => "is not a PNG or JPEG file",
            ImageError::Limits(_) => TOO_BIG,
            _ => "is damaged or cut short",
        };
        let reader =
            ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|error| explain(error.into()))?;
        let mut decoder = reader.into_decoder().map_err(explain)?;
        if decoder.total_bytes() > MOST_DECODED_BYTES {
            return Err(TOO_BIG);
        }
        // Phones store a photograph as the sensor saw it, with a note of which way is up.
        let orientation = decoder.orientation().map_err(explain)?;
        let mut picture = DynamicImage::from_decoder(decoder).map_err(explain)?;
        if picture.width().max(picture.height()) > 2 * LONGEST_SIDE {
            picture = picture.thumbnail(2 * LONGEST_SIDE, 2 * LONGEST_SIDE);
        }
        picture.apply_orientation(orientation);
        let clear = picture.into_luma_alpha8();
        let on_paper = |x, y| {
            let [grey, opacity] = clear.get_pixel(x, y).0.map(u32::from);
            image::Luma([(255 - (255 - grey) * opacity / 255) as u8])
        };
        let mut grey = GrayImage::from_fn(clear.width(), clear.height(), on_paper);
        let longest = grey.width().max(grey.height());
        if longest > LONGEST_SIDE {
            let shrunk = |side: u32| (side * LONGEST_SIDE / longest).max(1);
            grey = imageops::resize(&grey, shrunk(grey.width()), shrunk(grey.height()), imageops::FilterType::Triangle);
        }
        Ok(Self { width: grey.width(), height: grey.height(), pixels: grey.into_raw() })
    }
}
