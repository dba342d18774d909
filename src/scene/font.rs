//! One face of a font file, at one weight.

pub(super) mod bundled;
mod choice;
mod region;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

pub use choice::Fonts;
use harfrust::{Buffer, Feature, ShapeOptions, ShapePlan, ShapePlanKey, ShaperFont};
use kurbo::{Affine, BezPath, Rect, Shape};
use skrifa::instance::{Location, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};

use super::Colour;

pub type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

const WEIGHT: Tag = Tag::new(b"wght");

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Regular,
    Bold,
}

#[derive(Clone)]
pub struct Font(Arc<Face>);

struct Face {
    bytes: Bytes,
    index: u32,
    /// Where it lies on a variable font's axes.
    location: Location,
    style: Style,
    name: String,
    is_colour: bool,
    units_per_em: f64,
    shaper: harfrust::Font,
    /// These take longer to work out than a word takes to shape, so they are kept.
    plans: Mutex<Vec<Arc<ShapePlan>>>,
    inks: Mutex<BTreeMap<u16, Option<Rect>>>,
    /// The same face made bold, if its weight can be varied.
    bold: Option<Font>,
}

impl std::fmt::Debug for Font {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.name())
    }
}

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        let (this, other) = (&self.0, &other.0);
        Arc::ptr_eq(&this.bytes, &other.bytes) && (this.index, this.style) == (other.index, other.style)
    }
}

impl Font {
    /// `None` unless it is a TrueType or OpenType font with outlines.
    pub fn new(bytes: Bytes, index: u32) -> Option<Self> {
        Self::at_weight(bytes, index, Style::Regular)
    }

    /// A variable font begins at whatever weight its maker drew first, often the thinnest, so one is always asked for.
    fn at_weight(bytes: Bytes, index: u32, asked: Style) -> Option<Self> {
        let tables = FontRef::from_index((*bytes).as_ref(), index).ok()?;
        tables.outline_glyphs().format()?;
        let location = tables.axes().location([(WEIGHT, if asked == Style::Bold { 700.0 } else { 400.0 })]);
        let units_per_em = f64::from(tables.metrics(Size::unscaled(), &location).units_per_em);
        let shaper = harfrust::Font::new(bytes.clone(), index).filter(|_| units_per_em > 0.0)?;
        let shaper = shaper.instance_builder().normalized_coords(location.coords().iter().copied()).build();
        let varies = tables.axes().get_by_tag(WEIGHT).is_some();
        let (style, name) = match name_in(&tables) {
            name if varies => (asked, format!("{}-{asked:?}", family_of(&name))),
            name if tables.attributes().weight.value() >= 600.0 => (Style::Bold, name),
            name => (Style::Regular, name),
        };
        let bold = (varies && asked == Style::Regular).then(|| Self::at_weight(bytes.clone(), index, Style::Bold));
        let is_colour = has_colour(&tables);
        let bold = bold.flatten();
        let (plans, inks) = Default::default();
        let face = Face { bytes, index, location, style, name, is_colour, units_per_em, shaper, plans, inks, bold };
        Some(Self(Arc::new(face)))
    }

    /// Whether a font file has an outline for any of these characters. It is quick, and copies nothing.
    #[cfg(feature = "cli")]
    pub fn offers(bytes: &[u8], index: u32, letters: &[char]) -> bool {
        FontRef::from_index(bytes, index).is_ok_and(|tables| {
            let map = tables.charmap();
            let outlines = tables.outline_glyphs();
            letters.iter().any(|&letter| {
                map.map(letter).is_some_and(|glyph| glyph != GlyphId::NOTDEF && outlines.get(glyph).is_some())
            })
        })
    }

    /// Whether a font file holds pictures in colour, as an emoji font does.
    #[cfg(feature = "studio")]
    pub fn is_colour_file(bytes: &[u8]) -> bool {
        FontRef::from_index(bytes, 0).is_ok_and(|tables| has_colour(&tables))
    }

    pub fn is_colour(&self) -> bool {
        self.0.is_colour
    }

    /// Whether its licence lets a document carry part of it.
    pub fn may_be_embedded(&self) -> bool {
        const USES: u16 = 0x000e;
        const RESTRICTED: u16 = 0x0002;
        const ONLY_WHOLE_OR_AS_BITMAPS: u16 = 0x0300;
        let rights = self.tables().os2().map_or(0, |table| table.fs_type());
        rights & USES != RESTRICTED && rights & ONLY_WHOLE_OR_AS_BITMAPS == 0
    }

    /// The file, and the font's place in it.
    pub fn source(&self) -> (&[u8], u32) {
        ((*self.0.bytes).as_ref(), self.0.index)
    }

    fn tables(&self) -> FontRef<'_> {
        let (bytes, index) = self.source();
        FontRef::from_index(bytes, index).expect("it was read when the font was made")
    }

    /// Turns a buffer's letters into glyphs. Its direction must be set.
    pub(super) fn shape(&self, buffer: &mut Buffer, features: &[Feature]) -> Option<()> {
        let (font, script, direction) = (&self.0.shaper, buffer.script(), buffer.direction());
        let key = ShapePlanKey::new(font, script, direction).language(buffer.language()).features(features);
        let mut plans = self.0.plans.lock().unwrap_or_else(PoisonError::into_inner);
        let plan = plans.iter().find(|plan| key.matches(plan)).cloned().unwrap_or_else(|| {
            plans.push_mut(ShapePlan::new(font, direction, script, buffer.language(), features).into()).clone()
        });
        drop(plans);
        harfrust::shape(&ShaperFont::new(font), buffer, ShapeOptions::new().features(features).plan(Some(&plan))).ok()
    }

    pub(super) fn units_per_em(&self) -> f64 {
        self.0.units_per_em
    }

    pub fn name(&self) -> String {
        self.0.name.clone()
    }

    pub fn family(&self) -> &str {
        family_of(&self.0.name)
    }

    /// Whether it can draw every character that needs drawing.
    pub fn covers(&self, text: &str) -> bool {
        let map = self.tables().charmap();
        // Shaping makes any space that a font lacks from its ordinary one.
        let glyph = |letter: char| map.map(letter).or_else(|| map.map(' ').filter(|_| letter.is_whitespace()));
        // Where a font has a picture, its outline is often blank.
        let shows = |glyph: GlyphId| !self.0.is_colour || self.outline(glyph.to_u32() as u16).area().abs() > 1e-4;
        let has = |letter| glyph(letter).is_some_and(|glyph| glyph != GlyphId::NOTDEF && shows(glyph));
        text.chars().all(|letter| is_unseen(letter) || has(letter))
    }

    /// The shapes of a glyph in colour, from the bottom up. Paper has no see-through ink, so faint ones are left out.
    pub(super) fn layers(&self, glyph: u16) -> Option<Vec<(BezPath, Colour)>> {
        let tables = self.tables();
        let (layers, palette) = (tables.colr().ok()?, tables.cpal().ok()?.color_records_array()?.ok()?);
        let layer = |index| {
            let (glyph, colour) = layers.v0_layer(index)?;
            let colour = palette.get(usize::from(colour)).filter(|colour| colour.alpha > 128)?;
            Some((self.outline(glyph.to_u16()), Colour([colour.red, colour.green, colour.blue])))
        };
        Some(layers.v0_base_glyph(glyph.into())?.filter_map(layer).collect())
    }

    /// The box round a glyph's outline, if it has one.
    pub(super) fn ink(&self, glyph: u16) -> Option<Rect> {
        let measured = || Some(self.outline(glyph)).filter(|path| !path.is_empty()).map(|path| path.bounding_box());
        *self.0.inks.lock().unwrap_or_else(PoisonError::into_inner).entry(glyph).or_insert_with(measured)
    }

    /// In ems, with y running down from the baseline.
    pub fn outline(&self, glyph: u16) -> BezPath {
        let mut tracer = Tracer(BezPath::new());
        let settings = DrawSettings::unhinted(Size::unscaled(), &self.0.location);
        let outlines = self.tables().outline_glyphs();
        if outlines.get(glyph.into()).is_none_or(|outline| outline.draw(settings, &mut tracer).is_err()) {
            return BezPath::new();
        }
        Affine::scale_non_uniform(1.0 / self.units_per_em(), -1.0 / self.units_per_em()) * tracer.0
    }
}

/// Its PostScript name, such as `Andika-Bold`.
fn name_in(tables: &FontRef) -> String {
    let name = tables.localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
    name.map_or("Font".into(), |name| name.chars().filter(|c| c.is_ascii_alphanumeric() || *c == '-').collect())
}

fn family_of(name: &str) -> &str {
    name.split('-').next().unwrap_or(name)
}

fn has_colour(tables: &FontRef) -> bool {
    [b"COLR", b"CBDT", b"sbix", b"SVG "].into_iter().any(|tag| tables.table_data(Tag::new(tag)).is_some())
}

/// Joiners, direction marks, variation selectors and the like, which steer shaping but draw nothing.
pub(super) fn is_unseen(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
            | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..='\u{e0fff}'
    )
}

struct Tracer(BezPath);

impl OutlinePen for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to((cx, cy), (x, y));
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.0.curve_to((ax, ay), (bx, by), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}

#[cfg(test)]
mod tests;
