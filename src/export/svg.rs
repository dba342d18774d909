//! SVG, in millimetres. Glyphs are drawn as outlines, so no font is needed, and the words lie unseen on
//! top of them, to be found, selected and read aloud.

use std::sync::Arc;

use base64::Engine;
use kurbo::{Affine, BezPath, PathEl, Point};
use svg::node::element::path::Data;
use svg::node::element::{self, Animate, ClipPath, Definitions, Group, Image, Path, Title, Use};
use svg::{Document, Node};

use crate::model::english;
use crate::scene::{Colour, Font, Item, Page, Picture, Shape, Text, WHITE, geometry};

/// Glyphs are defined at this many units to the em.
const EM: f64 = 100.0;

pub fn write(page: &Page, title: &str, credit: Option<&str>) -> String {
    let (width, height) = (round(page.size.width), round(page.size.height));
    let mut writer = Writer {
        definitions: Definitions::new(),
        glyphs: Vec::new(),
        pictures: Vec::new(),
        windows: 0,
        names: Vec::new(),
    };
    let body = writer.group(&page.items).set("stroke-linecap", "round").set("stroke-linejoin", "round");
    let document = Document::new()
        .set("xmlns:xlink", "http://www.w3.org/1999/xlink")
        .set("width", format!("{width}mm"))
        .set("height", format!("{height}mm"))
        .set("viewBox", (0, 0, width, height))
        .add(Title::new(xml_text(title)))
        .add(writer.definitions)
        .add(element::Rectangle::new().set("width", width).set("height", height).set("fill", colour(WHITE)))
        .add(body);
    let document = credit
        .into_iter()
        .fold(document, |document, credit| document.add(element::Description::new().add(svg::node::Text::new(credit))));
    format!("{document}\n")
}

struct Writer {
    definitions: Definitions,
    glyphs: Vec<(Font, u16)>,
    pictures: Vec<Arc<Picture>>,
    windows: usize,
    /// Those of the groups so far.
    names: Vec<&'static str>,
}

impl Writer {
    /// No two elements may share an id.
    fn id(&mut self, name: &'static str) -> String {
        self.names.push(name);
        match self.names.iter().filter(|&&other| other == name).count() {
            1 => name.into(),
            count => format!("{name}-{count}"),
        }
    }
    fn group(&mut self, items: &[Item]) -> Group {
        items.iter().fold(Group::new(), |group, item| group.add(self.item(item)))
    }

    fn item(&mut self, item: &Item) -> Box<dyn Node> {
        match item {
            Item::Shape(shape) => Box::new(path(shape)),
            Item::Text(text) => Box::new(self.text(text)),
            Item::Picture(frame, picture) => {
                let place = format!(
                    "translate({} {}) scale({:.6})",
                    round(frame.x0),
                    round(frame.y0),
                    frame.width() / f64::from(picture.width)
                );
                Box::new(Use::new().set("xlink:href", format!("#p{}", self.picture(picture))).set("transform", place))
            }
            Item::Group(name, items) => Box::new(self.group(items).set("id", self.id(name))),
            Item::Window { frame, shift, items } => {
                self.windows += 1;
                let id = format!("w{}", self.windows);
                self.definitions.append(
                    ClipPath::new()
                        .set("id", id.as_str())
                        .add(Path::new().set("d", data(&geometry::rectangle(*frame)))),
                );
                let view =
                    self.group(items).set("transform", format!("translate({} {})", round(shift.x), round(shift.y)));
                Box::new(Group::new().set("clip-path", format!("url(#{id})")).add(view))
            }
            Item::Flipbook { frames, seconds_each } => {
                let count = frames.len() as f64;
                Box::new(frames.iter().enumerate().fold(Group::new(), |book, (index, frame)| {
                    let turn = Animate::new()
                        .set("attributeName", "visibility")
                        .set("calcMode", "discrete")
                        .set("values", "hidden;visible;hidden")
                        .set("keyTimes", format!("0;{:.5};{:.5}", index as f64 / count, (index + 1) as f64 / count))
                        .set("dur", format!("{}s", round(count * seconds_each)))
                        .set("repeatCount", "indefinite");
                    book.add(
                        self.group(frame).set("visibility", if index == 0 { "visible" } else { "hidden" }).add(turn),
                    )
                }))
            }
        }
    }

    fn text(&mut self, text: &Text) -> Group {
        let place =
            format!("translate({} {}) scale({:.5})", round(text.origin.x), round(text.origin.y), text.size / EM);
        let mut group = Group::new().set("transform", place).set("fill", colour(text.colour));
        for (font, glyph, at) in text.line.glyphs() {
            let known = self.glyphs.iter().position(|(other, id)| *id == glyph && other == font);
            let index = known.unwrap_or_else(|| {
                let outline = data(&(Affine::scale(EM) * font.outline(glyph)));
                self.definitions.append(Path::new().set("id", format!("g{}", self.glyphs.len())).set("d", outline));
                self.glyphs.push((font.clone(), glyph));
                self.glyphs.len() - 1
            });
            group.append(
                Use::new()
                    .set("xlink:href", format!("#g{index}"))
                    .set("x", round(at.x * EM))
                    .set("y", round(at.y * EM)),
            );
        }
        // Opacity, not fill, as a colour emoji font ignores the fill.
        let unseen = element::Text::new(xml_text(&text.line.text)).set("font-size", EM).set("opacity", 0);
        group.add(unseen.set("textLength", round(text.line.width.max(0.0) * EM)))
    }

    fn picture(&mut self, picture: &Arc<Picture>) -> usize {
        self.pictures.iter().position(|other| Arc::ptr_eq(other, picture)).unwrap_or_else(|| {
            let file = base64::engine::general_purpose::STANDARD.encode(super::png::encode(picture));
            let image = Image::new()
                .set("id", format!("p{}", self.pictures.len()))
                .set("width", picture.width)
                .set("height", picture.height);
            self.definitions.append(image.set("xlink:href", format!("data:image/png;base64,{file}")));
            self.pictures.push(picture.clone());
            self.pictures.len() - 1
        })
    }
}

/// The svg crate escapes markup, but XML has no way to write a control character.
fn xml_text(text: &str) -> String {
    english::harmless(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

fn path(shape: &Shape) -> Path {
    let mut path = Path::new().set("d", data(&shape.path)).set("fill", shape.fill.map_or("none".into(), colour));
    if let Some(stroke) = shape.stroke {
        path = path.set("stroke", colour(stroke.colour)).set("stroke-width", round(stroke.width));
        path = stroke.dash.into_iter().fold(path, |path, dash| path.set("stroke-dasharray", round(dash)));
    }
    path
}

fn data(path: &BezPath) -> Data {
    let numbers =
        |points: &[Point]| -> Vec<f32> { points.iter().flat_map(|point| [round(point.x), round(point.y)]).collect() };
    path.iter().fold(Data::new(), |data, element| match element {
        PathEl::MoveTo(to) => data.move_to(numbers(&[to])),
        PathEl::LineTo(to) => data.line_to(numbers(&[to])),
        PathEl::QuadTo(a, to) => data.quadratic_curve_to(numbers(&[a, to])),
        PathEl::CurveTo(a, b, to) => data.cubic_curve_to(numbers(&[a, b, to])),
        PathEl::ClosePath => data.close(),
    })
}

fn colour(Colour([red, green, blue]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// To a hundredth, which is finer than any printer. Adding zero turns −0 into 0.
fn round(number: f64) -> f32 {
    ((number * 100.0).round() / 100.0 + 0.0) as f32
}
