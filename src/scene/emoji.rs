//! Emoji in colour. Text is laid out with their outlines, and the coloured shapes take the outlines' place at the end.

use kurbo::{Affine, BezPath, Rect, Shape as _};

use super::font::bundled;
use super::{Cluster, Colour, Item, Scene, Shape, Stroke, Text, TextLine};

/// What a file that shows any of them must say.
pub const CREDIT: &str = "Emoji: Twemoji, by Twitter, Inc. and other contributors, with outlines added. \
                          CC BY 4.0: https://creativecommons.org/licenses/by/4.0/";

/// A line round each, so that a sheep or a cloud shows on white paper.
const EDGE: Colour = Colour::grey(50);
const EDGE_EMS: f64 = 0.05;
const MOST_OVERHANG: f64 = 1.15;

/// The shapes of one emoji, from the bottom up.
pub fn layers(emoji: &str) -> Option<Vec<(BezPath, Colour)>> {
    let font = bundled::emoji_in_colour()?;
    let one_glyph = |text: &str| match TextLine::in_font(text, font)?.glyphs().collect::<Vec<_>>()[..] {
        [(_, glyph, _), ref rest @ ..] if rest.iter().all(|&(_, glyph, _)| font.layers(glyph).is_none()) => {
            font.layers(glyph)
        }
        _ => None,
    };
    one_glyph(emoji).or_else(|| one_glyph(&emoji.replace('\u{fe0f}', "")))
}

impl Scene {
    /// Colours the emoji that are to be in colour. Says whether there were any.
    pub fn paint_emoji(&mut self) -> bool {
        self.pages.iter_mut().filter_map(|page| paint_all(&mut page.items).then_some(())).count() > 0
    }
}

fn paint_all(items: &mut [Item]) -> bool {
    let paint = |item: &mut Item| match item {
        Item::Text(text) => {
            let shapes = painted(text);
            let has_emoji = !shapes.is_empty();
            if has_emoji {
                *item = Item::Group("emoji", shapes.into_iter().map(Item::Shape).chain([item.clone()]).collect());
            }
            has_emoji
        }
        Item::Group(_, items) | Item::Window { items, .. } => paint_all(items),
        Item::Flipbook { frames, .. } => {
            frames.iter_mut().filter_map(|frame| paint_all(frame).then_some(())).count() > 0
        }
        _ => false,
    };
    items.iter_mut().map(paint).filter(|&has_emoji| has_emoji).count() > 0
}

/// Takes the outlines out of a text, which keeps its letters so that they can be copied.
fn painted(text: &mut Text) -> Vec<Shape> {
    let (to_page, size) = (text.transform(), text.size);
    let mut shapes = Vec::new();
    for cluster in text.line.clusters.iter_mut().filter(|cluster| cluster.is_coloured) {
        let Some(layers) = layers(&cluster.text) else { continue };
        let silhouette: BezPath = layers.iter().flat_map(|(path, _)| path).collect();
        let place = to_page * in_place_of(cluster, silhouette.bounding_box());
        let edge = Stroke { colour: EDGE, width: EDGE_EMS * size, dash: None };
        shapes.push(Shape { path: place * silhouette, fill: None, stroke: Some(edge) });
        shapes.extend(layers.into_iter().map(|(path, colour)| Shape {
            path: place * path,
            fill: Some(colour),
            stroke: None,
        }));
        cluster.glyphs.clear();
    }
    shapes
}

/// Fits a drawing into the room that was kept for an outline's ink.
fn in_place_of(cluster: &Cluster, drawing: Rect) -> Affine {
    let outline = cluster.glyphs.iter().flat_map(|&(glyph, at)| Affine::translate(at) * cluster.font.outline(glyph));
    let room = outline.collect::<BezPath>().bounding_box().inset(-EDGE_EMS / 2.0);
    // The two seldom have the same proportions, and a little more than the room is better than a much smaller picture.
    let scales = [room.width() / drawing.width(), room.height() / drawing.height()];
    let scale = scales[0].max(scales[1]).min(MOST_OVERHANG * scales[0].min(scales[1]));
    let scale = scale.min(room.size().max_side() / drawing.size().max_side());
    Affine::translate(room.center().to_vec2()) * Affine::scale(scale) * Affine::translate(-drawing.center().to_vec2())
}
