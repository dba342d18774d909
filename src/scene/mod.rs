//! Shapes and shaped text in millimetres, from the top left of a page. It knows no game and no file format.

pub mod emoji;
mod font;
pub mod geometry;
mod mirror;
mod paragraph;
mod picture;
mod shaping;

use std::sync::Arc;

pub use font::{Font, Fonts, Style};
use kurbo::{Affine, BezPath, Point, Rect, Shape as _, Size, Vec2};
pub use mirror::reflection;
pub use paragraph::{Align, Breaks, Paragraph};
pub use picture::Picture;
pub use shaping::{Cluster, MissingGlyph, TextLine};

/// Red, green and blue, each up to 255.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

pub const BLACK: Colour = Colour::grey(0);
pub const WHITE: Colour = Colour::grey(255);

impl Colour {
    pub const fn grey(level: u8) -> Self {
        Self([level; 3])
    }

    /// As it is written in CSS, such as `0xa5d8f5`.
    pub const fn hex(digits: u32) -> Self {
        let [_, red, green, blue] = digits.to_be_bytes();
        Self([red, green, blue])
    }

    pub fn is_grey(self) -> bool {
        self == Self::grey(self.0[0])
    }
}

#[derive(Debug, Clone, Default)]
pub struct Scene {
    pub title: String,
    /// A code such as `es`.
    pub language: String,
    pub pages: Vec<Page>,
    /// For a format that can hold other files.
    pub attachments: Vec<Attachment>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Attachment {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Debug, Clone)]
pub struct Page {
    pub size: Size,
    /// From the bottom layer up.
    pub items: Vec<Item>,
}

#[derive(Debug, Clone)]
pub enum Item {
    Shape(Shape),
    Text(Text),
    Picture(Rect, Arc<Picture>),
    /// Items that belong together, under a name by which an editor can find them.
    Group(&'static str, Vec<Item>),
    /// Items moved by `shift`, and seen only through `frame`.
    Window {
        frame: Rect,
        shift: Vec2,
        items: Vec<Item>,
    },
    /// Frames shown in turn, for ever. A format that cannot move shows the first.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    Flipbook {
        frames: Vec<Vec<Item>>,
        seconds_each: f64,
    },
}

#[derive(Debug, Clone)]
pub struct Shape {
    pub path: BezPath,
    pub fill: Option<Colour>,
    pub stroke: Option<Stroke>,
}

/// Always with round caps and joins.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f64,
    /// The length of each dash, and of each gap.
    pub dash: Option<f64>,
}

#[derive(Debug, Clone)]
pub struct Text {
    pub line: TextLine,
    /// The left end of the baseline.
    pub origin: Point,
    pub size: f64,
    pub colour: Colour,
}

impl Text {
    /// From the line's own units to the page's.
    pub fn transform(&self) -> Affine {
        Affine::translate(self.origin.to_vec2()) * Affine::scale(self.size)
    }

    pub fn outline(&self) -> BezPath {
        self.transform() * self.line.outline()
    }
}

impl Item {
    /// A box round all of its ink.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Shape(Shape { path, stroke, .. }) => {
                path.bounding_box().inset(stroke.map_or(0.0, |stroke| stroke.width / 2.0))
            }
            Self::Text(text) => text.transform().transform_rect_bbox(text.line.ink),
            Self::Picture(frame, _) | Self::Window { frame, .. } => *frame,
            Self::Group(_, items) => bounds_of(items),
            Self::Flipbook { frames, .. } => bounds_of(frames.iter().flatten()),
        }
    }

    /// Visits this item and all that it holds.
    pub fn visit<'a>(&'a self, visitor: &mut impl FnMut(&'a Self)) {
        visitor(self);
        match self {
            Self::Group(_, items) | Self::Window { items, .. } => items.iter().for_each(|item| item.visit(visitor)),
            Self::Flipbook { frames, .. } => frames.iter().flatten().for_each(|item| item.visit(visitor)),
            _ => {}
        }
    }
}

fn bounds_of<'a>(items: impl IntoIterator<Item = &'a Item>) -> Rect {
    items.into_iter().map(Item::bounds).reduce(|a, b| a.union(b)).unwrap_or_default()
}
