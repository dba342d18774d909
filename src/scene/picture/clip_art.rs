//! An SVG file as pixels. It is drawn whole or refused, and it may load nothing from outside itself.

use std::sync::OnceLock;

use image::RgbaImage;
use resvg::usvg::{self, FontData, FontKey, ImageHrefResolver, ImageKind, roxmltree};

use super::Picture;
use crate::scene::font::{Font, Fonts, Style, bundled};

pub const DAMAGED: &str = "fault-picture-damaged";
/// Deeper than any drawing program nests its groups, and shallow enough for a thread's stack.
const DEEPEST: u32 = 100;

/// Sets an SVG's words in the bundled fonts, whichever it names, so that it prints the same everywhere.
struct Lettering<'a> {
    fonts: Vec<&'a Font>,
    refusal: &'a OnceLock<&'static str>,
}

impl usvg::FontResolver for Lettering<'_> {
    fn select_font(&self, named: &usvg::Font) -> Option<FontKey> {
        self.select_fallback('a', named, &[])
    }

    fn select_fallback(&self, letter: char, named: &usvg::Font, _: &[FontKey]) -> Option<FontKey> {
        let style = if named.weight() >= 600 { Style::Bold } else { Style::Regular };
        let fonts = Fonts::default();
        let font = fonts.covering(letter.encode_utf8(&mut [0; 4]), style);
        if font.is_none() && !letter.is_whitespace() {
            self.refusal.get_or_init(|| "fault-picture-lettering");
        }
        self.fonts.iter().position(|&each| Some(each) == font).map(|place| FontKey(place as u64))
    }

    fn load(&self, FontKey(place): FontKey) -> Option<FontData> {
        let (bytes, index) = self.fonts.get(place as usize)?.source();
        Some(FontData::new(bytes.to_vec(), index))
    }
}

pub fn drawn(bytes: &[u8], longest_side: u32) -> Result<RgbaImage, &'static str> {
    let text = String::from_utf8_lossy(bytes);
    let xml = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(&text, xml).map_err(|_| DAMAGED)?;
    let refusal = OnceLock::new();
    let refuse = |cause| {
        refusal.get_or_init(|| cause);
        None
    };
    let embedded = ImageHrefResolver::default_data_resolver();
    let image_href = ImageHrefResolver {
        resolve_string: Box::new(|_, _, _| refuse("fault-picture-linked")),
        resolve_data: Box::new(|kind, data, options, resolvers| {
            match embedded(kind, data.clone(), options, resolvers) {
                drawing @ Some(ImageKind::SVG(_)) => drawing,
                // resvg would leave out a damaged photograph in silence, and would open one of any size.
                photograph => Picture::decode_leniently(&data, 1).map_or_else(refuse, |_| photograph),
            }
        }),
    };
    let lettering = Lettering { fonts: bundled::all().collect(), refusal: &refusal };
    let resolvers = usvg::Resolvers { image_href, font: &lettering };
    let options = usvg::Options { max_depth: DEEPEST, ..Default::default() };
    let tree = usvg::Tree::from_xmltree(&document, &options, &resolvers).map_err(|_| DAMAGED)?;
    if let Some(cause) = refusal.get() {
        return Err(cause);
    }
    let scale = longest_side as f32 / tree.size().width().max(tree.size().height());
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|side| ((side * scale).round() as u32).max(1));
    let mut paper = tiny_skia::Pixmap::new(width, height).ok_or(DAMAGED)?;
    paper.fill(tiny_skia::Color::WHITE);
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut paper.as_mut());
    RgbaImage::from_raw(width, height, paper.take()).ok_or(DAMAGED)
}

#[cfg(test)]
mod tests {
    use crate::scene::Picture;

    fn decoded(inside: &str) -> Result<Picture, &'static str> {
        let file =
            format!("<?xml version='1.0'?><svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 2'>{inside}</svg>");
        Picture::decode(file.as_bytes(), 8)
    }

    #[test]
    fn shapes_are_drawn_on_white_at_the_size_that_is_wanted() {
        let picture = decoded("<rect width='2' height='2' transform='translate(2)' fill='black'/><text/>").unwrap();
        assert_eq!(picture.pixels, [255, 255, 255, 255, 0, 0, 0, 0].repeat(4));
    }

    /// Black, and one pixel large.
    const DOT: &str = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==";

    fn photograph(base64: &str) -> String {
        format!("<image width='2' height='2' href='data:image/png;base64,{base64}'/>")
    }

    #[test]
    fn lettering_and_photographs_are_drawn() {
        let ink = |inside: &str| decoded(inside).unwrap().pixels.iter().map(|&grey| 255 - u32::from(grey)).sum::<u32>();
        let written = |style: &str, word: &str| ink(&format!("<text y='1.6' font-size='2' {style}>{word}</text>"));
        assert!(written("font-family='Unheard Of'", "AB") > 500 && written("", "अ") > 200);
        assert!(written("font-weight='bold'", "AB") > written("", "AB"));
        assert_eq!(ink(&photograph(DOT)), 16 * 255);
    }

    #[test]
    fn what_cannot_be_drawn_whole_is_refused_with_its_cause() {
        let beside =
            format!("<image width='4' height='2' href='{}/src/studio/page/icon.svg'/>", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(decoded(&beside), Err("fault-picture-linked"));
        assert_eq!(decoded("<text>猫</text>"), Err("fault-picture-lettering"));
        let deep = "<g>".repeat(200);
        for damaged in ["<g>", &deep, &(deep.clone() + &"</g>".repeat(200)), &photograph(&DOT[..60])] {
            assert_eq!(decoded(damaged), Err(super::DAMAGED), "{damaged}");
        }
    }
}
