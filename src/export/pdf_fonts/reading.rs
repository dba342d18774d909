//! A line as the glyphs of a PDF, each with the text that a viewer should copy for it.
//!
//! Firefox's viewer sets the terms. It ignores `ActualText`. It takes a glyph whose text has a combining mark to have
//! no width. And it puts right-to-left text in order by reversing it, letter by letter, as far as the font stays the
//! same.

use kurbo::{Affine, BezPath, Vec2};
use unicode_bidi::{BidiClass, bidi_class};

use crate::scene::{Cluster, Font, TextLine};

/// It follows a mark that ends a line from the right, which the viewer would otherwise add to the line before. The
/// viewer passes over a space or a direction mark, but not the two together.
const LINE_END: &str = " \u{200f}";
/// Its width. The viewer does not move to a glyph that has none.
const HAIR: f64 = 0.02;

/// Lengths are in ems.
pub struct Glyph {
    /// In the order in which it lies on the page.
    pub text: String,
    pub font: Font,
    /// The font's own glyphs, from this one's left edge.
    pub parts: Vec<(u16, Vec2)>,
    /// The font in whose subset it goes.
    pub filed_under: Font,
    pub left: f64,
    pub advance: f64,
}

impl Glyph {
    pub fn outline(&self) -> BezPath {
        self.parts.iter().flat_map(|&(part, at)| Affine::translate(at) * self.font.outline(part)).collect()
    }

    /// Whether one glyph of a subset can serve for both.
    pub fn is_like(&self, other: &Self) -> bool {
        (&self.text, &self.font, self.parts.len()) == (&other.text, &other.font, other.parts.len())
            && self.parts.iter().zip(&other.parts).all(|(a, b)| a.0 == b.0 && (a.1 - b.1).hypot2() < 1e-8)
    }
}

/// From left to right.
pub fn glyphs(line: &TextLine) -> Vec<Glyph> {
    let is_leader = |cluster: &&Cluster| {
        cluster.is_backwards && cluster.text.starts_with(char::is_alphabetic) && cluster.font.may_be_embedded()
    };
    let leader = line.clusters.iter().find(is_leader);
    let mut glyphs: Vec<Glyph> = Vec::new();
    for cluster in &line.clusters {
        let glyph = |text: &str, parts, left, advance| Glyph {
            text: if cluster.is_backwards { text.chars().rev().collect() } else { text.into() },
            font: cluster.font.clone(),
            parts,
            filed_under: leader.unwrap_or(cluster).font.clone(),
            left,
            advance,
        };
        let first_mark = cluster.text.find(|letter| bidi_class(letter) == BidiClass::NSM).filter(|&at| at > 0);
        let (base, rest) = cluster.text.split_at(first_mark.unwrap_or(cluster.text.len()));
        let parts = cluster.glyphs.iter().map(|&(part, at)| (part, at - Vec2::new(cluster.left, 0.0))).collect();
        // The letter's glyph draws the marks too. Their own is blank, and only carries their text.
        let drawn = glyph(base, parts, cluster.left, cluster.advance);
        if rest.is_empty() {
            glyphs.push(drawn);
        } else if cluster.is_backwards {
            close_up_space(&mut glyphs);
            if glyphs.is_empty() {
                glyphs.push(glyph(LINE_END, Vec::new(), cluster.left - HAIR, HAIR));
            }
            glyphs.extend([glyph(rest, Vec::new(), cluster.left, 0.0), drawn]);
        } else {
            glyphs.extend([drawn, glyph(rest, Vec::new(), cluster.left + cluster.advance, 0.0)]);
        }
    }
    glyphs
}

/// Makes a last space part of the glyph before it. A viewer would find its gap only after a mark that follows.
fn close_up_space(glyphs: &mut Vec<Glyph>) {
    if let [.., before, space] = &mut glyphs[..]
        && space.text == " "
    {
        before.text.push(' ');
        before.advance += space.advance;
        glyphs.pop();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Style;

    fn texts(line: &str) -> Vec<String> {
        glyphs(&TextLine::plain(line, Style::Regular)).into_iter().map(|glyph| glyph.text).collect()
    }

    #[test]
    fn hindi_reads_in_the_order_written_and_only_blank_glyphs_carry_marks() {
        assert_eq!(texts("किसी प्रिय खेल"), ["कि", "सी", " ", "प", "्रि", "य", " ", "ख", "े", "ल"]);
    }

    #[test]
    fn arabic_reads_back_when_reversed_and_keeps_to_one_font() {
        let text = "ارمِ النرد، ولا تتقدّم.";
        assert_eq!(texts(text).concat().chars().rev().collect::<String>(), text);
        assert_eq!(texts("عالٍ")[..3], ["\u{200f} ", "\u{64d}", "ل"]);
        let all = glyphs(&TextLine::plain(text, Style::Regular));
        assert!(all.iter().all(|glyph| glyph.filed_under.name() == "NotoSansArabic-Regular"));
    }
}
