//! A label measured, and set in a box: a picture, words, or a picture over its caption.

use std::sync::Arc;

use kurbo::{Point, Rect, Size, Vec2};
use unicode_segmentation::UnicodeSegmentation;

use crate::draw::squares::track::ink;
use crate::draw::tools::assets::{Assets, missing_glyph};
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::model::{Board, Code, Diagnostic, Label, Place, Square, Value, message};
use crate::scene::geometry::rounded;
use crate::scene::{Align, Breaks, Fonts, MissingGlyph, Paragraph, Picture, Style, Text, TextLine};

/// The gap between a picture and its caption, as a share of their box's height.
const GAP: f64 = 0.04;

#[derive(Clone)]
enum Art {
    Photo(Arc<Picture>),
    /// Emoji or other signs, in ems, and the box round their ink.
    Symbols(Vec<Text>, Rect),
    /// It stands for a label that is on a card.
    Mark,
}

#[derive(Clone)]
pub struct Content {
    art: Option<Art>,
    pub words: Option<Paragraph>,
    /// A word such as "t-shirt" gives up a little size to stay on one line.
    is_one_word: bool,
}

/// How large a label's two parts are to be.
#[derive(Debug, Clone, Copy)]
pub struct Setting {
    pub type_size: f64,
    pub picture_height: f64,
}

pub struct Placed {
    /// A box round its ink.
    pub area: Rect,
    /// Whether it lies over a jump, and needs clear paper under it.
    pub on_plate: bool,
    lines: Vec<Text>,
    art: Option<(Rect, Art)>,
}

fn ink_of(lines: &[Text]) -> Option<Rect> {
    lines.iter().map(ink).reduce(|a, b| a.union(b))
}

impl Art {
    /// A long row, such as of things to count, is folded into a block. `None` if it has no ink.
    fn symbols(text: &str, fonts: &Fonts) -> Result<Option<Self>, MissingGlyph> {
        let paragraph = Paragraph::new(text, fonts, Style::Regular)?;
        let count = text.graphemes(true).count().max(1) as f64;
        let rows = if text.contains('\n') { 1.0 } else { (count / 1.5).sqrt().round() };
        let one_row = TextLine::leniently(&text.replace('\n', " "), fonts, Style::Regular).width;
        let width = one_row * ((count / rows).ceil() + 0.5) / count;
        let lines = paragraph.set(Rect::new(0.0, 0.0, width, 0.0), 1.0, Align::Centre);
        Ok(ink_of(&lines).filter(|ink| ink.area() > 0.0).map(|ink| Self::Symbols(lines, ink)))
    }

    fn width_over_height(&self) -> f64 {
        match self {
            Self::Photo(picture) => f64::from(picture.width) / f64::from(picture.height),
            Self::Symbols(_, ink) => ink.width() / ink.height(),
            Self::Mark => 0.82,
        }
    }

    fn height_in(&self, room: Size) -> f64 {
        let tallest = match self {
            Self::Photo(_) => room.height,
            // A dash or a dot is not blown up to fill the box.
            Self::Symbols(_, ink) => 0.8 * room.max_side() * ink.height(),
            Self::Mark => 0.6 * room.max_side(),
        };
        tallest.min(room.height).min(room.width / self.width_over_height())
    }

    fn draw(&self, pen: &mut Pen, area: Rect) {
        match self {
            Self::Photo(picture) => pen.picture(area, picture.clone()),
            Self::Symbols(lines, ink) => {
                let em = area.height() / ink.height();
                let mut pen = pen.at(area.origin() - em * ink.origin().to_vec2(), em);
                lines.iter().for_each(|line| pen.put(line.clone()));
            }
            Self::Mark => {
                let mark = pen.words().say("question-mark");
                let mut pen = pen.at(area.center(), area.height());
                pen.tinted(&rounded(Rect::new(-0.38, -0.47, 0.38, 0.47), 0.12), Tint::Sign, 0.05);
                pen.write(&mark, (0.0, 0.29), 0.8, Style::Bold, 0.5);
            }
        }
    }
}

impl Content {
    pub const MARK: Self = Self { art: Some(Art::Mark), words: None, is_one_word: false };

    pub fn new(label: &Label, square: Square, assets: &Assets) -> Result<Self, Diagnostic> {
        Self::in_style(label, square, (&assets.fonts, Style::Regular), assets)
    }

    /// A word or a sum is the boldest thing in its square, unless only some of its letters are to be.
    pub fn on_board(label: &Label, square: Square, board: &Board, assets: &Assets) -> Result<Self, Diagnostic> {
        let is_bold = !label.is_sentence() && board.highlight.is_none();
        let fonts = assets.fonts.highlighting(board.highlight.as_deref().unwrap_or_default());
        Self::in_style(label, square, (&fonts, if is_bold { Style::Bold } else { Style::Regular }), assets)
    }

    fn in_style(
        label: &Label,
        square: Square,
        (fonts, style): (&Fonts, Style),
        assets: &Assets,
    ) -> Result<Self, Diagnostic> {
        let lacking = |letter| missing_glyph(letter, Place::Label(square));
        let is_only_signs = label.picture.is_none() && !label.text.contains(char::is_alphanumeric);
        let symbols = if is_only_signs { Some(label.text.as_str()) } else { label.emoji() };
        let art = match (label.image(), symbols) {
            (Some(path), _) => Some(Art::Photo(assets.pictures.get(path).cloned().ok_or_else(|| {
                let message = message!("fault-label-picture-not-supplied", name = Value::typed(path), square);
                Diagnostic::new(Code::BadPicture, message).at(Place::Label(square)).on([square])
            })?)),
            (None, Some(symbols)) => Art::symbols(symbols, &assets.fonts).map_err(lacking)?,
            (None, None) => None,
        };
        let has_words = !is_only_signs && !label.text.trim().is_empty();
        let words = has_words.then(|| Paragraph::new(&label.text, fonts, style));
        Ok(Self {
            art,
            words: words.transpose().map_err(lacking)?,
            is_one_word: !label.text.contains(char::is_whitespace),
        })
    }

    pub fn has_picture(&self) -> bool {
        self.art.is_some()
    }

    pub fn has_photo(&self) -> bool {
        matches!(self.art, Some(Art::Photo(_)))
    }

    pub fn picture_alone(&self) -> Self {
        Self { art: self.art.clone(), words: None, is_one_word: false }
    }

    pub fn breaking(&self, breaks: Breaks) -> Self {
        Self {
            art: self.art.clone(),
            words: self.words.as_ref().map(|words| words.breaking(breaks)),
            is_one_word: false,
        }
    }

    /// The largest type, up to the setting's, that leaves room for a picture of the setting's height. 0 if none does.
    pub fn type_size_in(&self, room: Size, most: Setting) -> f64 {
        let reserved = match &self.art {
            Some(art) if art.height_in(room) < most.picture_height - 1e-9 => return 0.0,
            Some(_) => most.picture_height + GAP * room.height,
            None => 0.0,
        };
        let rest = Size::new(room.width, room.height - reserved);
        let Some(words) = &self.words else { return most.type_size };
        let wrapped = words.size_to_fit(rest, most.type_size);
        if !self.is_one_word || wrapped <= 0.0 {
            return wrapped;
        }
        let one_line = Size::new(rest.width, 1.001 * words.height(f64::MAX, wrapped));
        Some(words.size_to_fit(one_line, wrapped)).filter(|&size| size >= 0.75 * wrapped).unwrap_or(wrapped)
    }

    /// What type of this size leaves for the picture.
    pub fn picture_height_in(&self, room: Size, type_size: f64) -> f64 {
        let rest = Size::new(room.width, (room.height - self.caption_height(room, type_size)).max(0.0));
        self.art.as_ref().map_or(0.0, |art| art.height_in(rest))
    }

    /// With the gap above it, if it is under a picture.
    fn caption_height(&self, room: Size, type_size: f64) -> f64 {
        let gap = if self.has_picture() { GAP * room.height } else { 0.0 };
        self.words.as_ref().map_or(0.0, |words| words.height(room.width, type_size) + gap)
    }

    /// Within a box, with its middle as near to a point as may be.
    pub fn set(&self, area: Rect, setting: Setting, towards: Point) -> Placed {
        let Setting { type_size, picture_height } = setting;
        let tall = picture_height.min(self.picture_height_in(area.size(), type_size));
        let height = tall + self.caption_height(area.size(), type_size);
        let top = (towards.y - height / 2.0).min(area.y1 - height).max(area.y0);
        let art = self.art.clone().filter(|_| tall > 0.0).map(|art| {
            (Rect::from_center_size((area.center().x, top + tall / 2.0), (tall * art.width_over_height(), tall)), art)
        });
        let mut lines = self.words.as_ref().map_or_else(Vec::new, |words| {
            let band = Rect { y0: top + height - words.height(area.width(), type_size), y1: top + height, ..area };
            words.set(band, type_size, Align::Centre)
        });
        let parts = ink_of(&lines).into_iter().chain(art.as_ref().map(|(area, _)| *area));
        let whole = parts.reduce(|a, b| a.union(b)).unwrap_or(Rect::from_center_size(area.center(), Size::ZERO));
        let slack = ((area.width() - whole.width()) / 2.0).max(0.0);
        let shift = Vec2::new((towards.x - area.center().x).clamp(-slack, slack), 0.0);
        lines.iter_mut().for_each(|line| line.origin += shift);
        Placed { area: whole + shift, on_plate: false, lines, art: art.map(|(area, art)| (area + shift, art)) }
    }
}

impl Placed {
    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    pub fn picture_height(&self) -> f64 {
        self.art.as_ref().map_or(0.0, |(area, _)| area.height())
    }

    pub fn draw(self, pen: &mut Pen) {
        if self.on_plate {
            pen.outlined(&rounded(self.area.inset(0.035), 0.04), 0.014);
        }
        self.art.iter().for_each(|(area, art)| art.draw(pen, *area));
        self.lines.into_iter().for_each(|line| pen.put(line));
    }
}
