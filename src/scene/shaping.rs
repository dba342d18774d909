//! One line of text to positioned glyphs, in any script and direction.

use std::ops::Range;

use harfrust::{Buffer, Direction, Feature, Language, Tag};
use kurbo::{Affine, BezPath, Rect, Vec2};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::font::{Font, Fonts, Style, bundled, is_unseen};

/// A letter, with any marks on it, that no font has.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MissingGlyph(pub String);

/// Shaped text, in ems from the left end of its baseline.
#[derive(Debug, Clone, Default)]
pub struct TextLine {
    pub text: String,
    /// From left to right.
    pub clusters: Vec<Cluster>,
    pub width: f64,
    pub ink: Rect,
}

/// The glyphs that together stand for a piece of the text.
#[derive(Debug, Clone)]
pub struct Cluster {
    pub text: String,
    pub font: Font,
    pub glyphs: Vec<(u16, Vec2)>,
    /// Where it begins on the line, and how far on the next one does.
    pub left: f64,
    pub advance: f64,
    /// Whether it is part of text that runs from the right.
    pub is_backwards: bool,
    /// Whether it is an emoji that is to be printed in colour.
    pub is_coloured: bool,
}

impl TextLine {
    pub fn new(text: &str, fonts: &Fonts, style: Style) -> Result<Self, MissingGlyph> {
        Self::in_paragraph(text, fonts, style, None)
    }

    /// Text of our own, in the bundled fonts.
    pub fn plain(text: &str, style: Style) -> Self {
        Self::leniently(text, &Fonts::default(), style)
    }

    /// For text whose letters have been checked. Any that no font has are left out.
    pub fn leniently(text: &str, fonts: &Fonts, style: Style) -> Self {
        Self::new(text, fonts, style)
            .or_else(|_| Self::new(&fonts.drawable(text, style), fonts, style))
            .unwrap_or_default()
    }

    /// In one font, whether or not it has outlines for the text.
    pub(super) fn in_font(text: &str, font: &Font) -> Option<Self> {
        let mut line = Self::default();
        line.append(text, 0..text.len(), font, None, None, false).ok().map(|()| line)
    }

    /// `direction` is that of the paragraph, if it is not to be taken from this line.
    pub(super) fn in_paragraph(
        text: &str,
        fonts: &Fonts,
        style: Style,
        direction: Option<Level>,
    ) -> Result<Self, MissingGlyph> {
        let mut line = Self { text: text.into(), ..Self::default() };
        if text.is_empty() {
            return Ok(line);
        }
        let (levels, stretches) = ParagraphBidiInfo::new(text, direction).visual_runs(0..text.len());
        for stretch in stretches {
            let backwards = levels[stretch.start].is_rtl();
            let stretch = &text[stretch];
            let mut runs = runs(stretch, fonts, style)?;
            if backwards {
                runs.reverse();
            }
            for (run, font, script) in runs {
                line.append(stretch, run, font, script, fonts.language(), backwards)?;
            }
        }
        for cluster in &mut line.clusters {
            cluster.is_coloured = fonts.colours_emoji && bundled::emoji() == Some(&cluster.font);
        }
        let inks = line.glyphs().filter_map(|(font, glyph, at)| Some(font.ink(glyph)? + at));
        line.ink = inks.reduce(|all, ink| all.union(ink)).unwrap_or_default();
        Ok(line)
    }

    fn append(
        &mut self,
        stretch: &str,
        run: Range<usize>,
        font: &Font,
        script: Option<Script>,
        language: Option<&str>,
        backwards: bool,
    ) -> Result<(), MissingGlyph> {
        let mut buffer = Buffer::new();
        let text = &stretch[run.clone()];
        buffer.push_str(text);
        // Arabic letters stay joined where the weight changes within a word.
        buffer.set_pre_context(&stretch[..run.start]);
        buffer.set_post_context(&stretch[run.end..]);
        buffer.set_direction(if backwards { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.set_language(language.and_then(Language::new));
        buffer.guess_segment_properties();
        // A child who is learning to read must see `f` and `i` as two letters.
        let apart = [b"liga", b"clig"].map(|tag| Feature::new(Tag::new(tag), 0, ..));
        let features = if script == Some(Script::Latin) { apart.as_slice() } else { &[] };
        font.shape(&mut buffer, features).ok_or_else(|| MissingGlyph(text.into()))?;
        let mut starts: Vec<usize> = buffer.glyph_infos().iter().map(|glyph| glyph.cluster as usize).collect();
        starts.sort_unstable();
        let mut places = buffer.glyph_positions().iter();
        for glyphs in buffer.glyph_infos().chunk_by(|a, b| a.cluster == b.cluster) {
            let start = glyphs[0].cluster as usize;
            let end = starts.get(starts.partition_point(|&other| other <= start)).copied().unwrap_or(text.len());
            let mut cluster = Cluster {
                text: text[start..end].into(),
                font: font.clone(),
                glyphs: Vec::new(),
                left: self.width,
                advance: 0.0,
                is_backwards: backwards,
                is_coloured: false,
            };
            for (glyph, place) in glyphs.iter().zip(&mut places) {
                let offset = Vec2::new(f64::from(place.x_offset), -f64::from(place.y_offset)) / font.units_per_em();
                match u16::try_from(glyph.glyph_id) {
                    Ok(id @ 1..) => cluster.glyphs.push((id, offset + Vec2::new(self.width, 0.0))),
                    _ if cluster.text.chars().all(is_unseen) => continue,
                    _ => return Err(MissingGlyph(cluster.text)),
                }
                self.width += f64::from(place.x_advance) / font.units_per_em();
            }
            self.clusters.push(Cluster { advance: self.width - cluster.left, ..cluster });
        }
        Ok(())
    }

    pub fn glyphs(&self) -> impl Iterator<Item = (&Font, u16, Vec2)> {
        self.clusters.iter().flat_map(|cluster| cluster.glyphs.iter().map(|&(glyph, at)| (&cluster.font, glyph, at)))
    }

    pub fn outline(&self) -> BezPath {
        self.glyphs().flat_map(|(font, glyph, at)| Affine::translate(at) * font.outline(glyph)).collect()
    }
}

type Run<'a> = (Range<usize>, &'a Font, Option<Script>);

/// Cuts text wherever the font or the script changes. A word keeps to one font if any has all of it.
fn runs<'a>(text: &str, fonts: &'a Fonts, style: Style) -> Result<Vec<Run<'a>>, MissingGlyph> {
    let mut runs: Vec<Run> = Vec::new();
    let highlights = fonts.highlights_in(text);
    for (word_start, word) in text.split_word_bound_indices() {
        let whole = fonts.covering(word, style);
        for (start, letter) in word.grapheme_indices(true) {
            let is_highlighted = highlights.iter().any(|range| range.contains(&(word_start + start)));
            let font = match is_highlighted {
                true => fonts.covering(word, Style::Bold).or_else(|| fonts.covering(letter, Style::Bold)),
                false => whole.or_else(|| fonts.covering(letter, style)),
            };
            let font = font.ok_or_else(|| MissingGlyph(letter.into()))?;
            let script =
                letter.chars().map(|c| c.script()).find(|script| !matches!(script, Script::Common | Script::Inherited));
            let (start, end) = (word_start + start, word_start + start + letter.len());
            match runs.last_mut() {
                Some((run, same, so_far)) if *same == font && script.zip(*so_far).is_none_or(|(a, b)| a == b) => {
                    (run.end, *so_far) = (end, so_far.or(script));
                }
                _ => runs.push((start..end, font, script)),
            }
        }
    }
    Ok(runs)
}
