//! An SVG file as pixels. It is drawn whole or refused, and it may load nothing from outside itself.

use std::sync::atomic::{AtomicBool, Ordering};

use image::RgbaImage;
use resvg::usvg::{self, ImageHrefResolver, ImageKind, roxmltree};

pub const DAMAGED: &str = "fault-picture-damaged";
/// Deeper than any drawing program nests its groups, and shallow enough for a thread's stack.
const DEEPEST: u32 = 100;

pub fn drawn(bytes: &[u8], longest_side: u32) -> Result<RgbaImage, &'static str> {
    let text = String::from_utf8_lossy(bytes);
    let xml = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(&text, xml).map_err(|_| DAMAGED)?;
    let [reaches_out, has_bitmaps] = [false; 2].map(AtomicBool::new);
    let embedded = ImageHrefResolver::default_data_resolver();
    let image_href = ImageHrefResolver {
        resolve_string: Box::new(|_, _, _| {
            reaches_out.store(true, Ordering::Relaxed);
            None
        }),
        resolve_data: Box::new(|kind, data, options, resolvers| {
            let picture = embedded(kind, data, options, resolvers);
            has_bitmaps.fetch_or(!matches!(picture, Some(ImageKind::SVG(_))), Ordering::Relaxed);
            picture
        }),
    };
    let resolvers = usvg::Resolvers { image_href };
    let options = usvg::Options { max_depth: DEEPEST, ..Default::default() };
    let tree = usvg::Tree::from_xmltree(&document, &options, &resolvers).map_err(|_| DAMAGED)?;
    if reaches_out.load(Ordering::Relaxed) {
        return Err("fault-picture-linked");
    }
    // resvg is built without what draws these, and would leave them out in silence.
    let is_written = |node: roxmltree::Node| node.is_text() && node.text().is_some_and(|text| !text.trim().is_empty());
    let has_lettering =
        document.descendants().any(|node| node.has_tag_name("text") && node.descendants().any(is_written));
    if has_lettering || has_bitmaps.load(Ordering::Relaxed) {
        return Err("fault-picture-not-shapes");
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

    #[test]
    fn what_cannot_be_drawn_whole_is_refused_with_its_cause() {
        let beside =
            format!("<image width='4' height='2' href='{}/src/studio/page/icon.svg'/>", env!("CARGO_MANIFEST_DIR"));
        let faults = [&beside, "<text>A</text>", "<g>", &"<g>".repeat(200), &("<g>".repeat(200) + &"</g>".repeat(200))];
        assert_eq!(
            faults.map(|inside| decoded(inside).unwrap_err()),
            [
                "fault-picture-linked",
                "fault-picture-not-shapes",
                "fault-picture-damaged",
                "fault-picture-damaged",
                "fault-picture-damaged"
            ]
        );
    }
}
