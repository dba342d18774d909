//! A picture that is kept as a small SVG file. `docs/architecture.md` says what such a file may hold.

use kurbo::{BezPath, Rect, Shape};
use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;
use svg::node::Attributes;
use svg::node::element::tag::Type;
use svg::parser::{Event, Parser};

use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::scene::geometry::{circle, ellipse};
use crate::scene::{BLACK, Colour};

/// Its unit is a millimetre of the file.
pub struct Clipart {
    parts: Vec<(BezPath, Inks)>,
    pub bounds: Rect,
}

/// How a part is painted. A group hands these down.
#[derive(Clone, Copy, Default)]
struct Inks {
    fill: Option<Colour>,
    line: Option<Colour>,
    width: f64,
}

struct Element<'a> {
    name: &'a str,
    attributes: Attributes,
    children: Vec<Element<'a>>,
}

impl Clipart {
    /// The seed picks one child of each group of the class `either`: a face, a pose or a pattern.
    pub fn new(file: &str, seed: u64) -> Self {
        let mut parts = Vec::new();
        let mut random = SplitMix64::seed_from_u64(seed);
        for element in elements(&mut Parser::new(file)) {
            element.gather(Inks::default(), &mut random, &mut parts);
        }
        let bounds = parts.iter().map(|(path, _)| path.bounding_box()).reduce(|a, b| a.union(b)).unwrap_or_default();
        Self { parts, bounds }
    }

    pub fn outlines(&self) -> impl Iterator<Item = &BezPath> {
        self.parts.iter().map(|(path, _)| path)
    }

    pub fn draw(&self, pen: &mut Pen) {
        // Lines grow more slowly than the picture, so that big and small ones look as if one pen drew them.
        let finer = pen.millimetres().sqrt().recip();
        for (path, Inks { fill, line, width }) in &self.parts {
            let fill = fill.map(|colour| if colour == BLACK { BLACK } else { pen.colour_of(Tint::Own(colour)) });
            pen.shape(path, fill, line.map(|colour| (colour, width * finer)));
        }
    }

    /// Clears the paper under it, and for a margin round it.
    pub fn halo(&self, pen: &mut Pen, margin: f64) {
        let is_body = |path: &BezPath| path.bounding_box().area() > self.bounds.area() / 25.0;
        let bodies = self.parts.iter().filter(|(path, inks)| inks.fill.is_some() && is_body(path));
        bodies.for_each(|(path, _)| pen.halo(path, margin));
    }
}

/// Up to the end of the element that holds them.
fn elements<'a>(parser: &mut Parser<'a>) -> Vec<Element<'a>> {
    let mut found = Vec::new();
    while let Some(event) = parser.next() {
        match event {
            Event::Tag(_, Type::End, _) => break,
            Event::Tag(name, Type::Start, attributes) => {
                found.push(Element { name, attributes, children: elements(parser) })
            }
            Event::Tag(name, Type::Empty, attributes) => found.push(Element { name, attributes, children: Vec::new() }),
            _ => {}
        }
    }
    found
}

impl Element<'_> {
    fn text(&self, name: &str) -> Option<&str> {
        self.attributes.get(name).map(|value| &**value)
    }

    fn number(&self, name: &str) -> Option<f64> {
        self.text(name)?.parse().ok()
    }

    fn outline(&self) -> Option<BezPath> {
        let centre = (self.number("cx").unwrap_or(0.0), self.number("cy").unwrap_or(0.0));
        match self.name {
            "path" => BezPath::from_svg(self.text("d")?).ok(),
            "circle" => Some(circle(centre, self.number("r")?)),
            "ellipse" => Some(ellipse(centre, self.number("rx")?, self.number("ry")?)),
            _ => None,
        }
    }

    fn gather(&self, outer: Inks, random: &mut SplitMix64, parts: &mut Vec<(BezPath, Inks)>) {
        let inks = Inks {
            fill: self.text("fill").map_or(outer.fill, colour),
            line: self.text("stroke").map_or(outer.line, colour),
            width: self.number("stroke-width").unwrap_or(outer.width),
        };
        parts.extend(self.outline().map(|outline| (outline, inks)));
        let (skipped, taken) = match self.text("class") {
            Some("either") => (random.next_u32() as usize % self.children.len().max(1), 1),
            _ => (0, self.children.len()),
        };
        self.children.iter().skip(skipped).take(taken).for_each(|child| child.gather(inks, random, parts));
    }
}

/// `#abc` or `#aabbcc`. Anything else is no paint at all.
fn colour(text: &str) -> Option<Colour> {
    let digits = text.strip_prefix('#')?;
    let doubled: String = digits.chars().flat_map(|digit| [digit; 2]).collect();
    u32::from_str_radix(if digits.len() == 3 { &doubled } else { digits }, 16).ok().map(Colour::hex)
}
