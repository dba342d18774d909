//! Text in a PDF that reads back as it was written.
//!
//! Each font is made anew from its outlines, with one glyph for each cluster in use. So any font that can be drawn can
//! be embedded, at the weight that was drawn, and a viewer needs only the map from glyphs to text to copy a syllable.

mod reading;
mod truetype;

use kurbo::{Affine, BezPath, PathEl, Vec2};
use printpdf::{
    Codepoint, FontId, LinePoint, Op, PaintMode, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, Polygon, PolygonRing,
    Pt, TextItem, TextMatrix, WindingOrder,
};
use reading::Glyph;

use crate::model::{Code, Diagnostic, message};
use crate::scene::{Font, Item, Scene, Text};

pub struct Subsets(Vec<Subset>);

struct Subset {
    font: Font,
    /// As each was first seen. Glyph 0 of a font is for what it lacks, so these are numbered from 1.
    glyphs: Vec<Glyph>,
}

/// printpdf's own ids come from a global counter, so two runs would differ.
fn id(index: usize) -> FontId {
    FontId(format!("F{index}"))
}

impl Subset {
    /// A subset is named with six capitals, which should differ when its glyphs do.
    fn name(&self) -> String {
        let ids = self.glyphs.iter().flat_map(|glyph| &glyph.parts);
        let digest = ids.fold(0u32, |digest, &(id, _)| digest.wrapping_mul(65_599).wrapping_add(id.into()));
        let tag: String = (0..6).map(|place| char::from(b'A' + (digest / 26u32.pow(place) % 26) as u8)).collect();
        format!("{tag}+{}", self.font.name())
    }
}

impl Subsets {
    pub fn of(scene: &Scene) -> Self {
        let mut subsets = Self(Vec::new());
        let mut gather = |item: &Item| {
            if let Item::Text(text) = item {
                reading::glyphs(&text.line).into_iter().for_each(|glyph| subsets.add(glyph));
            }
        };
        scene.pages.iter().flat_map(|page| &page.items).for_each(|item| item.visit(&mut gather));
        subsets
    }

    /// Which subset has a glyph, and its number there.
    fn find(&self, glyph: &Glyph) -> Option<(usize, u16)> {
        let mut subsets = self.0.iter().enumerate().filter(|(_, subset)| subset.font == glyph.filed_under);
        subsets.find_map(|(index, subset)| {
            Some((index, 1 + subset.glyphs.iter().position(|other| other.is_like(glyph))? as u16))
        })
    }

    fn add(&mut self, glyph: Glyph) {
        if self.find(&glyph).is_none() && glyph.font.may_be_embedded() {
            let has_room =
                |subset: &&mut Subset| subset.font == glyph.filed_under && subset.glyphs.len() < truetype::MOST_GLYPHS;
            match self.0.iter_mut().find(has_room) {
                Some(subset) => subset.glyphs.push(glyph),
                None => self.0.push(Subset { font: glyph.filed_under.clone(), glyphs: vec![glyph] }),
            }
        }
    }

    pub fn embed(&self, document: &mut PdfDocument) -> Result<(), Diagnostic> {
        for (index, subset) in self.0.iter().enumerate() {
            let file = truetype::file(subset.glyphs.iter().map(|glyph| (glyph.outline(), glyph.advance)));
            let Some(mut parsed) = file.and_then(|file| ParsedFont::from_bytes(&file, 0, &mut Vec::new())) else {
                return Err(Diagnostic::new(
                    Code::BadFont,
                    message!("fault-font-unembeddable", name = subset.font.name()),
                ));
            };
            parsed.font_name = Some(subset.name());
            document.resources.fonts.map.insert(id(index), PdfFont::new(parsed));
        }
        Ok(())
    }

    /// `place` turns a point on the page into PDF's coordinates.
    pub fn show(&self, text: &Text, size: Pt, place: impl Fn(kurbo::Point) -> printpdf::Point, ops: &mut Vec<Op>) {
        let mut current = None;
        let mut shapes = BezPath::new();
        ops.push(Op::StartTextSection);
        for glyph in reading::glyphs(&text.line) {
            let Some((index, gid)) = self.find(&glyph) else {
                shapes.extend(text.transform() * Affine::translate((glyph.left, 0.0)) * glyph.outline());
                continue;
            };
            if current.replace(index) != Some(index) {
                ops.push(Op::SetFont { font: PdfFontHandle::External(id(index)), size });
            }
            let at = place(text.origin + Vec2::new(glyph.left * text.size, 0.0));
            ops.push(Op::SetTextMatrix { matrix: TextMatrix::Translate(at.x, at.y) });
            let glyph = Codepoint { gid, offset: 0.0, cid: Some(glyph.text) };
            ops.push(Op::ShowText { items: vec![TextItem::GlyphIds(vec![glyph])] });
        }
        ops.push(Op::EndTextSection);
        ops.extend((!shapes.is_empty()).then(|| filled(&shapes, place)));
    }
}

/// Letters as plain shapes, for a font whose licence forbids embedding it.
fn filled(shapes: &BezPath, place: impl Fn(kurbo::Point) -> printpdf::Point) -> Op {
    const MILLIMETRES_ASTRAY: f64 = 0.005;
    let mut rings: Vec<PolygonRing> = Vec::new();
    kurbo::flatten(shapes, MILLIMETRES_ASTRAY, |element| {
        let corner = element.end_point().map(|point| LinePoint { p: place(point), bezier: false });
        match (element, rings.last_mut()) {
            (PathEl::MoveTo(_), _) | (_, None) => rings.push(PolygonRing { points: Vec::from_iter(corner) }),
            (_, Some(ring)) => ring.points.extend(corner),
        }
    });
    Op::DrawPolygon { polygon: Polygon { rings, mode: PaintMode::Fill, winding_order: WindingOrder::NonZero } }
}

/// Text as PDF stores it.
pub fn utf16(text: &str) -> Vec<u8> {
    [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_be_bytes).collect()
}
