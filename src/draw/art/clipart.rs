//! A picture that is kept as a file: one of ours, or a user's own.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use kurbo::{Affine, BezPath, Rect, Shape};
use rand::SeedableRng;
use rand_xoshiro::SplitMix64;

use super::svg_file::{Part, Shapes};
use crate::draw::tools::pen::{Pen, THINNEST};
use crate::model::limits;
use crate::scene::geometry::rounded;
use crate::scene::{BLACK, Colour, Picture, WHITE};

/// The longer side of a user's picture as big scenery and as small, in millimetres.
const BIG: f64 = 38.0;
const SMALL: f64 = 17.0;
/// The white round a picture of pixels, as a share of its longer side.
const MOUNT: f64 = 0.04;

#[derive(Clone)]
pub enum Art {
    /// The text of an SVG file whose unit is a millimetre. It is read when it is first drawn.
    BuiltIn(&'static str),
    /// These two come with the length that their longer side is drawn at.
    Shapes(Arc<Shapes>, f64),
    Pixels(Arc<Picture>, f64),
}

impl Art {
    /// `None` unless it is an SVG file that shapes can show whole.
    pub fn of_shapes(file: &[u8]) -> Option<Self> {
        let text = str::from_utf8(file).ok().filter(|text| text.len() <= limits::BOARD_BYTES)?;
        let art = Self::Shapes(Arc::new(Shapes::read(text)?), BIG);
        (Clipart::new(&art, 0).bounds.size().min_side() > BIG / 100.0).then_some(art)
    }

    /// The same drawing, as an SVG file with nothing else in it. `None` unless shapes can show it whole.
    #[cfg(feature = "studio")]
    pub fn plain_svg(file: &[u8]) -> Option<String> {
        let Self::Shapes(shapes, _) = Self::of_shapes(file)? else { return None };
        Some(shapes.written()).filter(|plain| Self::of_shapes(plain.as_bytes()).is_some())
    }

    pub fn of_pixels(picture: Arc<Picture>) -> Self {
        Self::Pixels(picture, BIG)
    }

    /// As small scenery. Ours keep the size that they were drawn at.
    pub fn small(&self) -> Self {
        let mut small = self.clone();
        if let Self::Shapes(_, side) | Self::Pixels(_, side) = &mut small {
            *side = SMALL;
        }
        small
    }
}

/// One look of a picture. Its unit is a millimetre.
pub struct Clipart {
    parts: Vec<Part>,
    /// Shown on top of the parts, which are then its mount.
    pixels: Option<(Rect, Arc<Picture>)>,
    pub bounds: Rect,
    /// Ours are drawn to be coloured in. A user's may have shapes with no line round them.
    is_ours: bool,
}

impl Clipart {
    /// The seed picks its face, its pose or its pattern, where it has several.
    pub fn new(art: &Art, seed: u64) -> Self {
        match art {
            Art::BuiltIn(file) => Self::of_shapes(&built_in(file), seed),
            Art::Shapes(shapes, side) => Self::of_shapes(shapes, seed).with_side(*side),
            Art::Pixels(picture, side) => Self::mounted(picture, *side),
        }
    }

    fn of_shapes(shapes: &Shapes, seed: u64) -> Self {
        let mut parts = Vec::new();
        shapes.gather(&mut SplitMix64::seed_from_u64(seed), &mut parts);
        let bounds = parts.iter().map(|part| part.outline.bounding_box()).reduce(|a, b| a.union(b));
        Self { parts, pixels: None, bounds: bounds.unwrap_or_default(), is_ours: true }
    }

    fn with_side(mut self, side: f64) -> Self {
        let ink = self.parts.iter().map(Part::ink).reduce(|a, b| a.union(b)).unwrap_or(Rect::new(0.0, 0.0, 1.0, 1.0));
        let scale = side / ink.size().max_side().max(1e-9);
        let resize = Affine::scale(scale) * Affine::translate(-ink.origin().to_vec2());
        for part in &mut self.parts {
            part.outline.apply_affine(resize);
            part.line = part.line.map(|(colour, width)| (colour, width * scale));
        }
        Self { bounds: resize.transform_rect_bbox(ink), is_ours: false, ..self }
    }

    /// Pixels cannot be see-through, so they go on a card.
    fn mounted(picture: &Arc<Picture>, side: f64) -> Self {
        let [width, height] = [picture.width, picture.height].map(f64::from);
        let scale = side * (1.0 - 2.0 * MOUNT) / width.max(height);
        let area = Rect::new(0.0, 0.0, width * scale, height * scale);
        let bounds = area.inset(MOUNT * side);
        let card = Part { outline: rounded(bounds, MOUNT * side), fill: Some(WHITE), line: Some((BLACK, 0.4)) };
        Self { parts: vec![card], pixels: Some((area, picture.clone())), bounds, is_ours: true }
    }

    pub fn outlines(&self) -> impl Iterator<Item = &BezPath> {
        self.parts.iter().map(|part| &part.outline)
    }

    pub fn draw(&self, pen: &mut Pen) {
        self.draw_with(pen, Arc::clone);
    }

    /// A pen that is turned does not turn pixels, so they may have to be turned first.
    pub fn draw_with(&self, pen: &mut Pen, turned: impl Fn(&Arc<Picture>) -> Arc<Picture>) {
        // Our lines grow more slowly than the picture, so that big and small ones look as if one pen drew them.
        let finer = if self.is_ours { pen.millimetres().sqrt().recip() } else { 1.0 };
        for Part { outline, fill, line } in &self.parts {
            let shown = |colour, instead| if pen.is_in_colour() { colour } else { instead };
            let inside = fill.map(|colour| shown(colour, if is_dark(colour) { BLACK } else { WHITE }));
            let line =
                line.map(|(colour, width)| (shown(colour, if colour == WHITE { WHITE } else { BLACK }), width * finer));
            let would_vanish = !self.is_ours && inside == Some(WHITE) && inside != *fill;
            pen.shape(outline, inside, line.or(would_vanish.then(|| (BLACK, 1.3 * THINNEST / pen.millimetres()))));
        }
        if let Some((area, picture)) = &self.pixels {
            pen.picture(*area, turned(if pen.is_in_colour() { picture.in_colour() } else { picture }));
        }
    }

    /// Clears the paper under it, and for a margin round it.
    pub fn halo(&self, pen: &mut Pen, margin: f64) {
        let is_body =
            |part: &&Part| part.fill.is_some() && part.outline.bounding_box().area() > self.bounds.area() / 25.0;
        self.parts.iter().filter(is_body).for_each(|part| pen.halo(&part.outline, margin));
    }
}

/// Whether a colour stands for black, as the greys of drawing programs do.
fn is_dark(Colour(levels): Colour) -> bool {
    levels.into_iter().all(|level| level < 80)
}

fn built_in(file: &'static str) -> Arc<Shapes> {
    static READ: Mutex<BTreeMap<&str, Arc<Shapes>>> = Mutex::new(BTreeMap::new());
    let mut read = READ.lock().unwrap_or_else(PoisonError::into_inner);
    read.entry(file).or_insert_with(|| Arc::new(Shapes::read(file).unwrap_or(Shapes::All(Vec::new())))).clone()
}
