//! PDF, all vector. Black and greys are in DeviceGray, which printers do not mix from coloured inks.

use std::collections::BTreeMap;
use std::io::Read;
use std::sync::Arc;

use flate2::{Compression, bufread::ZlibEncoder};

use kurbo::{BezPath, PathEl, Point, QuadBez, Vec2};
use lopdf::{Object, StringFormat, dictionary};
use printpdf::{
    Color, CurTransMat, DictItem, ExternalStream, ExternalXObject, Greyscale, Line, LineCapStyle, LineDashPattern,
    LineJoinStyle, LinePoint, Mm, Op, PaintMode, PdfDocument, PdfPage, PdfSaveOptions, Polygon, PolygonRing, Pt, Rgb,
    WindingOrder, XObject, XObjectId, XObjectTransform,
};

use super::pdf_fonts::{Subsets, utf16};
use crate::model::{Diagnostic, threads};
use crate::scene::{Colour, Item, Picture, Scene, Shape, geometry};

pub fn write(scene: &Scene, credit: Option<&str>) -> Result<Vec<u8>, Diagnostic> {
    let mut document = PdfDocument::new("");
    let subsets = Subsets::of(scene);
    subsets.embed(&mut document)?;
    let mut pictures = Vec::new();
    for page in &scene.pages {
        let ops =
            vec![Op::SetLineCapStyle { cap: LineCapStyle::Round }, Op::SetLineJoinStyle { join: LineJoinStyle::Round }];
        let mut writer = Writer {
            ops,
            height: page.size.height,
            shift: Vec2::ZERO,
            inks: Inks::default(),
            subsets: &subsets,
            pictures: &mut pictures,
        };
        writer.items(&page.items);
        document.pages.push(PdfPage::new(Mm(page.size.width as f32), Mm(page.size.height as f32), writer.ops));
    }
    for (index, picture) in pictures.iter().enumerate() {
        document.resources.xobjects.map.insert(picture_id(index), image(picture));
    }
    Ok(finish(document.to_lopdf_document(&PdfSaveOptions::default(), &mut Vec::new()), scene, credit))
}

/// Asks viewers not to scale the page, and drops whatever would differ from run to run.
fn finish(mut file: lopdf::Document, scene: &Scene, credit: Option<&str>) -> Vec<u8> {
    file.version = "1.7".into();
    file.trailer.remove(b"ID");
    let mut info = dictionary! {
        "Title" => Object::String(utf16(&scene.title), StringFormat::Hexadecimal),
        "Creator" => Object::string_literal("Rungs"),
    };
    credit.into_iter().for_each(|credit| info.set("Subject", Object::string_literal(credit)));
    let info = file.add_object(info);
    file.trailer.set("Info", info);
    if let Ok(catalog) = file.catalog_mut() {
        catalog.set("ViewerPreferences", dictionary! { "PrintScaling" => "None" });
        catalog.set("Lang", Object::string_literal(scene.language.as_str()));
    }
    super::attachments::attach(&mut file, &scene.attachments);
    file.prune_objects();
    threads::map(file.objects.values_mut().filter_map(|object| object.as_stream_mut().ok()), compress);
    let mut bytes = Vec::new();
    file.save_to(&mut bytes).expect("writing to memory cannot fail");
    bytes
}

/// lopdf's own squeezes as hard as it can, which takes a fifth of the time to draw a board.
fn compress(stream: &mut lopdf::Stream) {
    if stream.allows_compression && !stream.dict.has(b"Filter") {
        let mut packed = Vec::new();
        let packing = ZlibEncoder::new(stream.content.as_slice(), Compression::new(3)).read_to_end(&mut packed);
        packing.expect("reading from memory cannot fail");
        stream.dict.set("Filter", "FlateDecode");
        stream.set_content(packed);
    }
}

fn picture_id(index: usize) -> XObjectId {
    XObjectId(format!("P{index}"))
}

fn image(picture: &Picture) -> XObject {
    let name = |name: &str| DictItem::Name(name.into());
    let entries = [
        ("Type", name("XObject")),
        ("Subtype", name("Image")),
        ("ColorSpace", name(if picture.is_grey() { "DeviceGray" } else { "DeviceRGB" })),
        ("BitsPerComponent", DictItem::Int(8)),
        ("Width", DictItem::Int(picture.width.into())),
        ("Height", DictItem::Int(picture.height.into())),
    ];
    let mut dict = BTreeMap::from(entries.map(|(key, value)| (key.to_owned(), value)));
    let jpeg = super::picture::jpeg(picture);
    dict.extend(jpeg.is_some().then(|| ("Filter".into(), name("DCTDecode"))));
    let stream =
        ExternalStream { dict, compress: jpeg.is_none(), content: jpeg.unwrap_or_else(|| picture.pixels.clone()) };
    XObject::External(ExternalXObject { stream, width: None, height: None, dpi: None })
}

/// What has been set already, and need not be said again.
#[derive(Clone, Copy, Default)]
struct Inks {
    fill: Option<Colour>,
    line: Option<Colour>,
    width: Option<f64>,
    dash: Option<f64>,
}

struct Writer<'a> {
    ops: Vec<Op>,
    height: f64,
    shift: Vec2,
    inks: Inks,
    subsets: &'a Subsets,
    pictures: &'a mut Vec<Arc<Picture>>,
}

const POINTS_PER_MM: f64 = 72.0 / 25.4;

fn points(millimetres: f64) -> Pt {
    Pt(((millimetres * POINTS_PER_MM * 100.0).round() / 100.0) as f32)
}

fn ink(colour: Colour) -> Color {
    let [red, green, blue] = colour.0.map(|level| (f32::from(level) / 0.255).round() / 1000.0);
    if colour.is_grey() {
        Color::Greyscale(Greyscale::new(red, None))
    } else {
        Color::Rgb(Rgb::new(red, green, blue, None))
    }
}

impl Writer<'_> {
    fn placer(&self) -> impl Fn(Point) -> printpdf::Point + use<> {
        let shift = self.shift;
        let height = self.height;
        // A twentieth of a point is finer than 1,200 dpi, and the file is much smaller for it.
        let coarse = |millimetres: f64| Pt(((millimetres * POINTS_PER_MM * 20.0).round() / 20.0) as f32);
        move |point| printpdf::Point { x: coarse(point.x + shift.x), y: coarse(height - point.y - shift.y) }
    }

    fn items(&mut self, items: &[Item]) {
        for item in items {
            match item {
                Item::Shape(shape) => self.shape(shape),
                Item::Text(text) => {
                    self.fill(text.colour);
                    self.subsets.show(text, points(text.size), self.placer(), &mut self.ops);
                }
                Item::Picture(frame, picture) => {
                    let index = self.pictures.iter().position(|other| other == picture).unwrap_or_else(|| {
                        self.pictures.push(picture.clone());
                        self.pictures.len() - 1
                    });
                    let corner = self.placer()(Point::new(frame.x0, frame.y1));
                    let matrix = CurTransMat::Raw([
                        points(frame.width()).0,
                        0.0,
                        0.0,
                        points(frame.height()).0,
                        corner.x.0,
                        corner.y.0,
                    ]);
                    let show = Op::UseXobject { id: picture_id(index), transform: XObjectTransform::default() };
                    self.ops.extend([
                        Op::SaveGraphicsState,
                        Op::SetTransformationMatrix { matrix },
                        show,
                        Op::RestoreGraphicsState,
                    ]);
                }
                Item::Group(_, items) => self.items(items),
                Item::Window { frame, shift, items } => {
                    let outside = (self.shift, self.inks);
                    self.ops
                        .extend([Op::SaveGraphicsState, self.polygon(&geometry::rectangle(*frame), PaintMode::Clip)]);
                    self.shift += *shift;
                    self.items(items);
                    self.ops.push(Op::RestoreGraphicsState);
                    (self.shift, self.inks) = outside;
                }
                Item::Flipbook { frames, .. } => frames.iter().take(1).for_each(|frame| self.items(frame)),
            }
        }
    }

    fn fill(&mut self, colour: Colour) {
        if self.inks.fill.replace(colour) != Some(colour) {
            self.ops.push(Op::SetFillColor { col: ink(colour) });
        }
    }

    fn shape(&mut self, shape: &Shape) {
        if shape.path.is_empty() {
            return;
        }
        if let Some(stroke) = shape.stroke {
            if self.inks.line.replace(stroke.colour) != Some(stroke.colour) {
                self.ops.push(Op::SetOutlineColor { col: ink(stroke.colour) });
            }
            if self.inks.width.replace(stroke.width) != Some(stroke.width) {
                // Rounded up, so that the thinnest line allowed stays so.
                self.ops.push(Op::SetOutlineThickness { pt: points(stroke.width + 0.0018) });
            }
            if std::mem::replace(&mut self.inks.dash, stroke.dash) != stroke.dash {
                let pattern = stroke.dash.into_iter().flat_map(|dash| [points(dash).0; 2]).collect();
                self.ops.push(Op::SetLineDashPattern { dash: LineDashPattern { offset: 0.0, pattern } });
            }
        }
        if let Some(colour) = shape.fill {
            self.fill(colour);
            self.ops.push(
                self.polygon(&shape.path, if shape.stroke.is_some() { PaintMode::FillStroke } else { PaintMode::Fill }),
            );
        } else {
            self.ops.extend(self.lines(&shape.path).into_iter().map(|line| Op::DrawLine { line }));
        }
    }

    fn polygon(&self, path: &BezPath, mode: PaintMode) -> Op {
        let rings = self.lines(path).into_iter().map(|line| PolygonRing { points: line.points }).collect();
        Op::DrawPolygon { polygon: Polygon { rings, mode, winding_order: WindingOrder::NonZero } }
    }

    /// Each part of a path. A closed part is drawn back to its start, as printpdf closes only the last.
    fn lines(&self, path: &BezPath) -> Vec<Line> {
        let place = self.placer();
        let mut lines = Vec::<Line>::new();
        let mut start = Point::ZERO;
        let mut at = Point::ZERO;
        for element in path {
            let (controls, to) = match element {
                PathEl::MoveTo(to) => {
                    lines.push(Line { points: Vec::new(), is_closed: false });
                    start = to;
                    (None, to)
                }
                PathEl::LineTo(to) => (None, to),
                PathEl::QuadTo(control, to) => {
                    (Some(QuadBez::new(at, control, to).raise()).map(|cubic| [cubic.p1, cubic.p2]), to)
                }
                PathEl::CurveTo(a, b, to) => (Some([a, b]), to),
                PathEl::ClosePath if at == start => continue,
                PathEl::ClosePath => (None, start),
            };
            if let Some(line) = lines.last_mut() {
                line.points.extend(
                    controls.into_iter().flatten().map(|control| LinePoint { p: place(control), bezier: true }),
                );
                line.points.push(LinePoint { p: place(to), bezier: false });
            }
            at = to;
        }
        lines
    }
}
