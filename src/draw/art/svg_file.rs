//! An SVG file that holds only what a scene can: shapes in flat colours, with plain lines.

#[cfg(feature = "studio")]
use kurbo::PathEl;
use kurbo::{Affine, BezPath, Point, Rect, Shape};
use rand::Rng;
use rand_xoshiro::SplitMix64;
use resvg::usvg::tiny_skia_path::{self as skia, PathSegment};
use resvg::usvg::{self, BlendMode, FillRule, Node, Opacity, Paint, PaintOrder, roxmltree};

use crate::scene::Colour;

/// A group whose id starts so shows one of its children: a face, a pose or a pattern.
const EITHER: &str = "either";
/// A file hides all but one of them, so that it looks right in an editor.
const SHOW_EVERY_CHOICE: &str = r#"[id|="either"] > * { display: inline }"#;
/// Shallow enough for a browser's stack.
const DEEPEST: u32 = 100;
/// More would slow the search for bare paper, and swell the PDF.
const MOST_SEGMENTS: usize = 20_000;

/// In whole numbers, this is finer than a printer.
#[cfg(feature = "studio")]
const WRITTEN_SIDE: f64 = 999.0;

#[derive(Clone)]
pub struct Part {
    pub outline: BezPath,
    pub fill: Option<Colour>,
    pub line: Option<(Colour, f64)>,
}

impl Part {
    pub fn ink(&self) -> Rect {
        self.outline.bounding_box().inset(self.line.map_or(0.0, |(_, width)| width / 2.0))
    }
}

pub enum Shapes {
    One(Part),
    All(Vec<Shapes>),
    Either(Vec<Shapes>),
}

impl Shapes {
    /// In the units of the file's `viewBox`. `None` if any of the picture would be lost.
    pub fn read(file: &str) -> Option<Self> {
        let document = roxmltree::Document::parse(file).ok()?;
        // usvg may drop these without a word.
        let is_foreign = |node: roxmltree::Node| ["text", "image", "feImage"].contains(&node.tag_name().name());
        if document.descendants().any(is_foreign) {
            return None;
        }
        let options =
            usvg::Options { style_sheet: Some(SHOW_EVERY_CHOICE.into()), max_depth: DEEPEST, ..Default::default() };
        let tree = usvg::Tree::from_xmltree(&document, &options, &usvg::Resolvers::default()).ok()?;
        let page = tree.size().to_rect(0.0, 0.0)?;
        let ink = tree.root().abs_bounding_box()?;
        let slack = 0.02 * page.width().max(page.height());
        // What lies off its page is not part of the picture.
        let past = [-ink.left(), -ink.top(), ink.right() - page.right(), ink.bottom() - page.bottom()];
        if past.into_iter().any(|distance| distance > slack) {
            return None;
        }
        let view = document.root_element().attribute("viewBox").unwrap_or_default().split([' ', ',']);
        let to_units = match *view.filter_map(|number| number.parse().ok()).collect::<Vec<f64>>() {
            [x, y, width, _] if width > 0.0 => {
                Affine::translate((x, y)) * Affine::scale(width / f64::from(page.width()))
            }
            _ => Affine::IDENTITY,
        };
        let mut segments_left = MOST_SEGMENTS;
        group(tree.root(), to_units, &mut segments_left)
    }

    /// An SVG file with nothing in it but these shapes: no names, and no notes of where it was kept.
    #[cfg(feature = "studio")]
    pub fn written(&self) -> String {
        let ink = self.ink().unwrap_or_default();
        let scale = WRITTEN_SIDE / ink.size().max_side().max(1e-9);
        let resize = Affine::scale(scale) * Affine::translate(-ink.origin().to_vec2());
        let [width, height] = [ink.width(), ink.height()].map(|side| (scale * side).ceil().max(1.0));
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' fill='none' stroke-linecap='round' \
             stroke-linejoin='round'>{}</svg>",
            self.elements(resize, &mut 0)
        )
    }

    /// A box round every choice, lines and all.
    #[cfg(feature = "studio")]
    fn ink(&self) -> Option<Rect> {
        match self {
            Self::One(part) => Some(part.ink()),
            Self::All(all) | Self::Either(all) => all.iter().filter_map(Self::ink).reduce(|a, b| a.union(b)),
        }
    }

    #[cfg(feature = "studio")]
    fn elements(&self, resize: Affine, choices_so_far: &mut usize) -> String {
        let paint = |Colour([red, green, blue])| format!("#{red:02x}{green:02x}{blue:02x}");
        match self {
            Self::One(Part { outline, fill, line }) => {
                let mut outline = resize * outline;
                outline.elements_mut().iter_mut().for_each(|element| *element = rounded(*element));
                let fill = fill.map(|colour| format!(" fill='{}'", paint(colour)));
                let line = line.map(|(colour, width)| {
                    format!(
                        " stroke='{}' stroke-width='{:.1}'",
                        paint(colour),
                        (width * resize.as_coeffs()[0]).max(0.1)
                    )
                });
                format!("<path d='{}'{}{}/>", outline.to_svg(), fill.unwrap_or_default(), line.unwrap_or_default())
            }
            Self::All(all) => all.iter().map(|each| each.elements(resize, choices_so_far)).collect(),
            Self::Either(choices) => {
                *choices_so_far += 1;
                let id = format!("{EITHER}-{choices_so_far}");
                let choices = choices.iter().map(|each| format!("<g>{}</g>", each.elements(resize, choices_so_far)));
                format!("<g id='{id}'>{}</g>", String::from_iter(choices))
            }
        }
    }

    /// From the bottom layer up, with one choice made in each group that offers some.
    pub fn gather(&self, random: &mut SplitMix64, parts: &mut Vec<Part>) {
        match self {
            Self::One(part) => parts.push(part.clone()),
            Self::All(all) => all.iter().for_each(|each| each.gather(random, parts)),
            Self::Either(choices) => {
                let chosen = choices.get(random.next_u32() as usize % choices.len().max(1));
                chosen.into_iter().for_each(|chosen| chosen.gather(random, parts));
            }
        }
    }
}

#[cfg(feature = "studio")]
fn rounded(element: PathEl) -> PathEl {
    match element {
        PathEl::MoveTo(to) => PathEl::MoveTo(to.round()),
        PathEl::LineTo(to) => PathEl::LineTo(to.round()),
        PathEl::QuadTo(pull, to) => PathEl::QuadTo(pull.round(), to.round()),
        PathEl::CurveTo(first, second, to) => PathEl::CurveTo(first.round(), second.round(), to.round()),
        PathEl::ClosePath => PathEl::ClosePath,
    }
}

fn group(group: &usvg::Group, outer: Affine, segments_left: &mut usize) -> Option<Shapes> {
    let is_plain = group.opacity() == Opacity::ONE
        && group.blend_mode() == BlendMode::Normal
        && group.clip_path().is_none()
        && group.mask().is_none()
        && group.filters().is_empty();
    let skia::Transform { sx, ky, kx, sy, tx, ty } = is_plain.then_some(group.transform())?;
    let frame = outer * Affine::new([sx, ky, kx, sy, tx, ty].map(f64::from));
    let child = |node: &Node| match node {
        Node::Group(inner) => self::group(inner, frame, segments_left),
        Node::Path(path) if !path.is_visible() => Some(Shapes::All(Vec::new())),
        Node::Path(path) => {
            *segments_left = segments_left.checked_sub(path.data().len())?;
            part(path, frame).map(Shapes::One)
        }
        _ => None,
    };
    let children = group.children().iter().map(child).collect::<Option<_>>()?;
    Some(if group.id().split('-').next() == Some(EITHER) { Shapes::Either(children) } else { Shapes::All(children) })
}

fn part(path: &usvg::Path, frame: Affine) -> Option<Part> {
    let flat = |paint: &Paint, opacity: Opacity| match paint {
        Paint::Color(colour) if opacity == Opacity::ONE => Some(Colour([colour.red, colour.green, colour.blue])),
        _ => None,
    };
    let fill = match path.fill() {
        Some(fill) if fill.rule() == FillRule::EvenOdd => return None,
        Some(fill) => Some(flat(fill.paint(), fill.opacity())?),
        None => None,
    };
    let line = match path.stroke() {
        Some(line) if line.dasharray().is_some() || path.paint_order() != PaintOrder::FillAndStroke => return None,
        Some(line) => {
            let width = f64::from(line.width().get()) * frame.determinant().abs().sqrt();
            Some((flat(line.paint(), line.opacity())?, width))
        }
        None => None,
    };
    let at = |point: skia::Point| frame * Point::new(point.x.into(), point.y.into());
    let mut outline = BezPath::new();
    for segment in path.data().segments() {
        match segment {
            PathSegment::MoveTo(to) => outline.move_to(at(to)),
            PathSegment::LineTo(to) => outline.line_to(at(to)),
            PathSegment::QuadTo(pull, to) => outline.quad_to(at(pull), at(to)),
            PathSegment::CubicTo(first, second, to) => outline.curve_to(at(first), at(second), at(to)),
            PathSegment::Close => outline.close_path(),
        }
    }
    outline.is_finite().then_some(Part { outline, fill, line })
}
