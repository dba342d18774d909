//! A PNG, JPEG, WebP, GIF or SVG picture, in grey and in its own colours, and no larger than print needs.

mod clip_art;

use std::io::Cursor;
use std::sync::Arc;

use image::{DynamicImage, GrayImage, ImageDecoder, ImageError, ImageReader, Pixel, RgbImage, RgbaImage, imageops};

use clip_art::DAMAGED;

const MOST_DECODED_BYTES: u64 = 200 << 20;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    /// One grey for each pixel, or else its red, green and blue, in rows from the top.
    pub pixels: Vec<u8>,
    /// The same picture in colour, if this one is grey and the file was not.
    coloured: Option<Arc<Self>>,
}

impl Picture {
    /// Enough for 300 dpi in a square of 75 mm.
    pub const LONGEST_SIDE: u32 = 900;

    pub fn grey(width: u32, height: u32, pixels: Vec<u8>) -> Self {
        Self { width, height, pixels, coloured: None }
    }

    pub fn is_grey(&self) -> bool {
        self.pixels.len() == self.width as usize * self.height as usize
    }

    pub fn in_colour(self: &Arc<Self>) -> &Arc<Self> {
        self.coloured.as_ref().unwrap_or(self)
    }

    pub fn is_svg(bytes: &[u8]) -> bool {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]);
        start.trim_start_matches('\u{feff}').trim_start().starts_with('<') && start.contains("svg")
    }

    /// It comes out grey. An error is the id of a message.
    pub fn decode(bytes: &[u8], longest_side: u32) -> Result<Self, &'static str> {
        const JPEG_START: &[u8] = b"\xff\xd8";
        const JPEG_END: &[u8] = b"\xff\xd9";
        if Self::is_svg(bytes) {
            return Ok(Self::on_paper(&clip_art::drawn(bytes, longest_side)?, longest_side));
        }
        let picture = Self::decode_leniently(bytes, longest_side)?;
        // The decoder makes up what a JPEG lacks. Phones put other data after a whole one, so an odd ending proves
        // nothing: it is cut short only if more bytes would change the picture.
        if bytes.starts_with(JPEG_START) && !bytes.ends_with(JPEG_END) {
            let longer = [bytes, &[0x55; 4096], JPEG_END].concat();
            if Self::decode_leniently(&longer, longest_side)? != picture {
                return Err(DAMAGED);
            }
        }
        Ok(picture)
    }

    /// This picture, or a smaller copy if it is too large.
    pub fn within(self: &Arc<Self>, longest_side: u32) -> Arc<Self> {
        if self.width.max(self.height) <= longest_side {
            return self.clone();
        }
        let Self { width, height, pixels, .. } = Self::clone(self.in_colour());
        let smaller = match self.in_colour().is_grey() {
            true => GrayImage::from_raw(width, height, pixels).map(|grey| Self::of_grey(grey, longest_side)),
            false => RgbImage::from_raw(width, height, pixels).map(|colours| Self::of_colours(colours, longest_side)),
        };
        smaller.map_or_else(|| self.clone(), Arc::new)
    }

    fn decode_leniently(bytes: &[u8], longest_side: u32) -> Result<Self, &'static str> {
        const TOO_BIG: &str = "fault-picture-too-big";
        let explain = |error| match error {
            ImageError::Unsupported(_) => "fault-picture-unknown",
            ImageError::Limits(_) => TOO_BIG,
            _ => DAMAGED,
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
        if picture.width().max(picture.height()) > 2 * longest_side {
            picture = picture.thumbnail(2 * longest_side, 2 * longest_side);
        }
        picture.apply_orientation(orientation);
        Ok(Self::on_paper(&picture.into_rgba8(), longest_side))
    }

    fn on_paper(clear: &RgbaImage, longest_side: u32) -> Self {
        let on_paper = RgbImage::from_fn(clear.width(), clear.height(), |x, y| {
            let [red, green, blue, opacity] = clear.get_pixel(x, y).0.map(u32::from);
            image::Rgb([red, green, blue].map(|level| (255 - (255 - level) * opacity / 255) as u8))
        });
        match on_paper.pixels().all(|pixel| pixel.0 == [pixel[0]; 3]) {
            true => Self::of_grey(imageops::grayscale(&on_paper), longest_side),
            false => Self::of_colours(on_paper, longest_side),
        }
    }

    fn of_grey(grey: GrayImage, longest_side: u32) -> Self {
        let grey = shrunk(grey, longest_side);
        Self::grey(grey.width(), grey.height(), grey.into_raw())
    }

    fn of_colours(colours: RgbImage, longest_side: u32) -> Self {
        let colours = shrunk(colours, longest_side);
        let grey = Self::of_grey(imageops::grayscale(&colours), longest_side);
        let coloured = Self { pixels: colours.into_raw(), coloured: None, ..grey };
        Self { coloured: Some(Arc::new(coloured)), ..grey }
    }
}

type Image<P> = image::ImageBuffer<P, Vec<u8>>;

fn shrunk<P: Pixel<Subpixel = u8> + 'static>(image: Image<P>, longest_side: u32) -> Image<P> {
    let longest = image.width().max(image.height());
    if longest <= longest_side {
        return image;
    }
    let shrunk = |side: u32| (side * longest_side / longest).max(1);
    imageops::resize(&image, shrunk(image.width()), shrunk(image.height()), imageops::FilterType::Triangle)
}
