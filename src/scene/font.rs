//! Fonts: the bundled ones, and any that the user or the system adds.

use std::sync::{Arc, LazyLock};

use kurbo::{Affine, BezPath};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};

pub type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

#[derive(Clone)]
pub struct Font(Arc<Face>);

struct Face {
    bytes: Bytes,
    index: u32,
    units_per_em: f64,
    shaper: harfrust::Font,
}

impl std::fmt::Debug for Font {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.name())
    }
}

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Font {
    /// `None` unless it is a TrueType or OpenType font whose outlines can be embedded.
    pub fn new(bytes: Bytes, index: u32) -> Option<Self> {
        let tables = FontRef::from_index((*bytes).as_ref(), index).ok()?;
        tables.outline_glyphs().format()?;
        let units_per_em = f64::from(tables.metrics(Size::unscaled(), LocationRef::default()).units_per_em);
        let shaper = harfrust::Font::new(bytes.clone(), index).filter(|_| units_per_em > 0.0)?;
        Some(Self(Arc::new(Face { bytes, index, units_per_em, shaper })))
    }

    /// Whether a font file has an outline for any of these characters. It is quick, and copies nothing.
    pub fn offers(bytes: &[u8], index: u32, letters: &[char]) -> bool {
        FontRef::from_index(bytes, index).is_ok_and(|tables| {
            let (map, outlines) = (tables.charmap(), tables.outline_glyphs());
            letters.iter().any(|&letter| {
                map.map(letter).is_some_and(|glyph| glyph != GlyphId::NOTDEF && outlines.get(glyph).is_some())
            })
        })
    }

    /// The file, and the font's place in it.
    pub fn source(&self) -> (&[u8], u32) {
        ((*self.0.bytes).as_ref(), self.0.index)
    }

    fn tables(&self) -> FontRef<'_> {
        let (bytes, index) = self.source();
        FontRef::from_index(bytes, index).expect("it was read when the font was made")
    }

    pub(super) fn shaper(&self) -> &harfrust::Font {
        &self.0.shaper
    }

    pub(super) fn units_per_em(&self) -> f64 {
        self.0.units_per_em
    }

    pub fn name(&self) -> String {
        let name = self.tables().localized_strings(skrifa::string::StringId::POSTSCRIPT_NAME).english_or_first();
        name.map_or("Font".into(), |name| name.chars().filter(|c| c.is_ascii_alphanumeric() || *c == '-').collect())
    }

    /// Whether it can draw every character that needs drawing.
    pub fn covers(&self, text: &str) -> bool {
        let map = self.tables().charmap();
        text.chars().all(|letter| is_unseen(letter) || map.map(letter).is_some_and(|glyph| glyph != GlyphId::NOTDEF))
    }

    /// In ems, with y running down from the baseline.
    pub fn outline(&self, glyph: u16) -> BezPath {
        let mut tracer = Tracer(BezPath::new());
        let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
        if self
            .tables()
            .outline_glyphs()
            .get(glyph.into())
            .is_none_or(|outline| outline.draw(settings, &mut tracer).is_err())
        {
            return BezPath::new();
        }
        Affine::scale_non_uniform(1.0 / self.units_per_em(), -1.0 / self.units_per_em()) * tracer.0
    }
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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Regular,
    Bold,
}

/// The fonts to try for a piece of text. The default is the bundled ones alone.
#[derive(Debug, Clone, Default)]
pub struct Fonts {
    /// Tried before the bundled fonts.
    pub chosen: Vec<Font>,
    /// Tried after them.
    pub fallbacks: Vec<Font>,
}

static BUNDLED: LazyLock<[Font; 3]> = LazyLock::new(|| {
    let files: [&'static [u8]; 3] = [
        include_bytes!("../../fonts/Andika-Regular.ttf"),
        include_bytes!("../../fonts/Andika-Bold.ttf"),
        include_bytes!("../../fonts/NotoEmoji-Regular.ttf"),
    ];
    files.map(|file| Font::new(Arc::new(file), 0).expect("the bundled fonts are sound"))
});

impl Fonts {
    /// The file of the bundled font for letters.
    pub fn bundled_file(style: Style) -> &'static [u8] {
        BUNDLED[usize::from(style == Style::Bold)].source().0
    }

    /// The first font that can draw all of some text.
    pub fn covering(&self, text: &str, style: Style) -> Option<&Font> {
        let [regular, bold, emoji] = &*BUNDLED;
        let letters = if style == Style::Bold { bold } else { regular };
        // U+FE0F asks for the picture form of a symbol that is also a letter.
        let as_picture = text.contains('\u{fe0f}').then_some(emoji);
        as_picture
            .into_iter()
            .chain(&self.chosen)
            .chain([letters, emoji])
            .chain(&self.fallbacks)
            .find(|font| font.covers(text))
    }

    /// The characters of some text that no font has.
    pub fn lacking<'a>(&'a self, text: &'a str) -> impl Iterator<Item = char> {
        text.chars().filter(|letter| {
            !letter.is_whitespace() && self.covering(letter.encode_utf8(&mut [0; 4]), Style::Regular).is_none()
        })
    }
}
