//! Draws into a scene in whatever units suit the thing being drawn.

use kurbo::{Affine, BezPath, Point, Rect, Size};

use super::palette::{Palette, Tint, depth, shade};
use super::speech::Speech;
use crate::scene::geometry::{circle, frame, unit};
use crate::scene::{Align, BLACK, Colour, Item, Page, Paragraph, Shape, Stroke, Style, Text, WHITE, geometry};
use crate::words::Words;

/// Anything thinner, in millimetres, is lost in a photocopier.
pub const THINNEST: f64 = 0.3;

pub struct Pen<'a> {
    items: &'a mut Vec<Item>,
    to_page: Affine,
    /// Multiplies every line's width.
    weight: f64,
    /// `None` for black and white.
    palette: Option<Palette>,
    /// Which of its shades a way down has.
    shade: usize,
    speech: &'a Speech,
}

impl<'a> Pen<'a> {
    /// A pen that works in millimetres.
    pub fn new(items: &'a mut Vec<Item>) -> Self {
        Self { items, to_page: Affine::IDENTITY, weight: 1.0, palette: None, shade: 0, speech: Speech::english() }
    }

    /// What it draws must then go on a page that the same speech finishes.
    pub fn speaking(self, speech: &'a Speech) -> Self {
        Self { speech, ..self }
    }

    pub fn speech(&self) -> &'a Speech {
        self.speech
    }

    pub fn words(&self) -> &'a Words {
        &self.speech.words
    }

    /// For shapes that are letters, with their middle at `x`. They stay the right way round on a mirrored page.
    pub fn as_read(&mut self, x: f64) -> Pen<'_> {
        self.within(self.speech.turn_about(x))
    }

    pub fn with(self, palette: Option<Palette>) -> Self {
        Self { palette, ..self }
    }

    /// Back in millimetres, from the page's corner.
    pub fn on_page(&mut self) -> Pen<'_> {
        Pen::new(self.items).with(self.palette).speaking(self.speech)
    }

    /// Whatever is drawn inside goes under a name.
    pub fn group<T>(&mut self, name: &'static str, draw: impl FnOnce(&mut Pen) -> T) -> T {
        let mut items = Vec::new();
        let result = draw(&mut Pen { items: &mut items, ..*self });
        self.items.extend((!items.is_empty()).then_some(Item::Group(name, items)));
        result
    }

    pub fn is_in_colour(&self) -> bool {
        self.palette.is_some()
    }

    pub fn colour_of(&self, tint: Tint) -> Colour {
        let shaded = |colour| match tint {
            Tint::Down => shade(colour, self.shade),
            Tint::OwnDown(_) => depth(colour, self.shade),
            _ => colour,
        };
        self.palette.map_or(WHITE, |palette| shaded(palette.of(tint)))
    }

    pub fn shade(&self) -> usize {
        self.shade
    }

    pub fn shaded(&mut self, shade: usize) -> Pen<'_> {
        Pen { items: self.items, shade, ..*self }
    }

    pub fn within(&mut self, frame: Affine) -> Pen<'_> {
        Pen { items: self.items, to_page: self.to_page * frame, ..*self }
    }

    /// A pen with its origin at a point, and a unit of this size.
    pub fn at(&mut self, origin: impl Into<Point>, size: f64) -> Pen<'_> {
        self.within(frame(origin.into(), (size, 0.0).into()))
    }

    /// The art's widths suit a unit of 19 mm. Bigger drawings look better with relatively finer lines.
    pub fn for_art(self) -> Self {
        Self { weight: libm::pow(19.0 / self.millimetres(), 0.3).min(1.0), ..self }
    }

    /// The size of this pen's unit on the page.
    pub fn millimetres(&self) -> f64 {
        self.to_page.determinant().abs().sqrt()
    }

    /// How wide a line of this nominal width really comes out, in the pen's units.
    pub fn width(&self, nominal: f64) -> f64 {
        (nominal * self.weight).max(THINNEST / self.millimetres())
    }

    fn push(&mut self, path: &BezPath, fill: Option<Colour>, stroke: Option<(Colour, f64)>, dash: Option<f64>) {
        if path.is_empty() {
            return;
        }
        let scale = self.millimetres();
        let stroke = stroke.map(|(colour, width)| Stroke {
            colour,
            width: (width * scale).max(THINNEST),
            dash: dash.map(|dash| dash * scale),
        });
        self.items.push(Item::Shape(Shape { path: self.to_page * path, fill, stroke }));
    }

    /// With a line of exactly this width, if it has one.
    pub fn shape(&mut self, path: &BezPath, fill: Option<Colour>, line: Option<(Colour, f64)>) {
        self.push(path, fill, line, None);
    }

    pub fn line(&mut self, path: &BezPath, width: f64) {
        self.coloured_line(path, width, BLACK);
    }

    pub fn coloured_line(&mut self, path: &BezPath, width: f64, colour: Colour) {
        self.push(path, None, Some((colour, self.width(width))), None);
    }

    pub fn dashed(&mut self, path: &BezPath, width: f64, dash: f64) {
        self.push(path, None, Some((BLACK, self.width(width))), Some(dash));
    }

    pub fn fill(&mut self, path: &BezPath, colour: Colour) {
        self.push(path, Some(colour), None, None);
    }

    pub fn dot(&mut self, centre: impl Into<Point>, radius: f64) {
        self.fill(&circle(centre, radius), BLACK);
    }

    /// A shape with a black edge that stays white in colour too.
    pub fn outlined(&mut self, path: &BezPath, width: f64) {
        self.tinted(path, Tint::Plain, width);
    }

    /// A shape with a black edge, coloured in or to colour in.
    pub fn tinted(&mut self, path: &BezPath, tint: Tint, width: f64) {
        self.push(path, Some(self.colour_of(tint)), Some((BLACK, self.width(width))), None);
    }

    /// Colours bare paper, and in black and white does nothing.
    pub fn wash(&mut self, path: &BezPath, tint: Tint) {
        if self.colour_of(tint) != WHITE {
            self.fill(path, self.colour_of(tint));
        }
    }

    /// Clears the paper under a shape, and for a margin round it.
    pub fn halo(&mut self, path: &BezPath, margin: f64) {
        self.push(path, Some(WHITE), Some((WHITE, 2.0 * margin)), None);
    }

    /// Clears the paper on both sides of a line.
    pub fn rub_out(&mut self, path: &BezPath, margin: f64) {
        self.push(path, None, Some((WHITE, 2.0 * margin)), None);
    }

    /// A rod with round ends and a black edge.
    pub fn tube(&mut self, path: &BezPath, thickness: f64, edge: f64, tint: Tint) {
        let edge = self.width(edge);
        self.push(path, None, Some((BLACK, thickness + edge)), None);
        if (thickness - edge) * self.millimetres() >= THINNEST {
            self.push(path, None, Some((self.colour_of(tint), thickness - edge)), None);
        }
    }

    /// An open-headed arrow along a smooth line, which breaks whatever it crosses.
    pub fn arrow(&mut self, points: &[Point], width: f64, head: f64) {
        self.rub_out(&arrow(points, head), self.width(width) / 2.0 + 0.55 * head);
        self.bare_arrow(points, width, head);
    }

    pub fn bare_arrow(&mut self, points: &[Point], width: f64, head: f64) {
        self.line(&arrow(points, head), width);
    }

    /// Text stays upright, so the pen must not be turned or mirrored.
    pub fn put(&mut self, text: Text) {
        self.items.push(Item::Text(Text {
            origin: self.to_page * text.origin,
            size: text.size * self.millimetres(),
            ..text
        }));
    }

    /// One line of our own words. `anchor` is 0 if they start at the point, 0.5 if centred, 1 if they end there.
    pub fn write(&mut self, words: &str, at: impl Into<Point>, size: f64, style: Style, anchor: f64) {
        let line = self.speech.line(words, style);
        let at = at.into();
        self.put(Text { origin: Point::new(at.x - anchor * line.width * size, at.y), line, size, colour: BLACK });
    }

    /// The largest size, up to `size`, at which a line of our own words is no wider than this.
    pub fn size_within(&self, words: &str, width: f64, size: f64, style: Style) -> f64 {
        size.min(width / self.speech.line(words, style).width)
    }

    /// Sets a paragraph as large as it fits, up to `size`. Gives the height used.
    pub fn paragraph(&mut self, paragraph: &Paragraph, area: Rect, size: f64, align: Align) -> f64 {
        let size = paragraph.size_to_fit(area.size(), size);
        let lines = paragraph.set(area, size, align);
        // A paragraph starts on the side that its letters ask for. A lone line, as in a table, follows a mirrored page.
        let keeps_its_side = self.speech.is_right_to_left && (paragraph.is_right_to_left() || lines.len() > 1);
        for mut line in lines {
            if keeps_its_side {
                line.mirror(area.center().x);
            }
            self.put(line);
        }
        paragraph.height(area.width(), size)
    }

    pub fn picture(&mut self, area: Rect, picture: std::sync::Arc<crate::scene::Picture>) {
        let picture = if self.palette.is_some() { picture.in_colour().clone() } else { picture };
        self.items.push(Item::Picture(self.to_page.transform_rect_bbox(area), picture));
    }
}

impl Speech {
    /// A page, drawn in millimetres.
    pub fn page(&self, size: Size, draw: impl FnOnce(&mut Pen)) -> Page {
        let mut items = Vec::new();
        draw(&mut Pen::new(&mut items).speaking(self));
        self.finished(size, items)
    }
}

fn arrow(points: &[Point], head: f64) -> BezPath {
    let [.., before, tip] = *points else { return BezPath::new() };
    let barbs = frame(tip, head * unit(tip - before)) * geometry::polyline([(-1.0, -0.9), (0.0, 0.0), (-1.0, 0.9)]);
    geometry::curve(points.iter().copied()).into_iter().chain(barbs).collect()
}
