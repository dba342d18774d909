//! PNG, at 300 dots per inch.

use kurbo::{BezPath, PathEl};
use tiny_skia as skia;

use crate::scene::{Colour, Item, Page, Picture, Shape, geometry};

const DOTS_PER_MM: f64 = 300.0 / 25.4;

/// A page with no colour on it is written in grey, which is a third of the size.
pub fn write(page: &Page, credit: Option<&str>) -> Vec<u8> {
    let canvas = paint(page, DOTS_PER_MM);
    let colours = canvas.pixels().iter().map(|pixel| Colour([pixel.red(), pixel.green(), pixel.blue()]));
    let (kind, pixels): (_, Vec<u8>) = match colours.clone().all(Colour::is_grey) {
        true => (png::ColorType::Grayscale, colours.map(|colour| colour.0[0]).collect()),
        false => (png::ColorType::Rgb, colours.flat_map(|colour| colour.0).collect()),
    };
    file(canvas.width(), canvas.height(), kind, &pixels, credit)
}

pub fn encode(picture: &Picture) -> Vec<u8> {
    let kind = if picture.is_grey() { png::ColorType::Grayscale } else { png::ColorType::Rgb };
    file(picture.width, picture.height, kind, &picture.pixels, None)
}

fn file(width: u32, height: u32, kind: png::ColorType, pixels: &[u8], credit: Option<&str>) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    let per_metre = (DOTS_PER_MM * 1000.0).round() as u32;
    encoder.set_color(kind);
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit: png::Unit::Meter }));
    let credited = credit.map_or(Ok(()), |credit| encoder.add_text_chunk("Copyright".into(), credit.into()));
    let written = credited.and_then(|()| encoder.write_header()).and_then(|mut writer| writer.write_image_data(pixels));
    written.expect("a picture has as many pixels as it says");
    file
}

/// The page as a grey printer would show it.
#[cfg(test)]
pub fn rasterise(page: &Page, dots_per_mm: f64) -> Picture {
    let canvas = paint(page, dots_per_mm);
    let grey = |pixel: &skia::PremultipliedColorU8| {
        (0.3 * f32::from(pixel.red()) + 0.59 * f32::from(pixel.green()) + 0.11 * f32::from(pixel.blue())).round() as u8
    };
    Picture::grey(canvas.width(), canvas.height(), canvas.pixels().iter().map(grey).collect())
}

fn paint(page: &Page, dots_per_mm: f64) -> skia::Pixmap {
    let [width, height] = [page.size.width, page.size.height].map(|side| (side * dots_per_mm).round().max(1.0) as u32);
    let mut canvas = skia::Pixmap::new(width, height).expect("paper is of a modest size");
    canvas.fill(skia::Color::WHITE);
    draw(&mut canvas, &page.items, skia::Transform::from_scale(dots_per_mm as f32, dots_per_mm as f32), None);
    canvas
}

fn draw(canvas: &mut skia::Pixmap, items: &[Item], view: skia::Transform, mask: Option<&skia::Mask>) {
    for item in items {
        match item {
            Item::Shape(shape) => draw_shape(canvas, shape, view, mask),
            Item::Text(text) => {
                draw_shape(canvas, &Shape { path: text.outline(), fill: Some(text.colour), stroke: None }, view, mask)
            }
            Item::Picture(frame, picture) => {
                let opaque: Vec<u8> = match picture.is_grey() {
                    true => picture.pixels.iter().flat_map(|&grey| [grey, grey, grey, 255]).collect(),
                    false => picture.pixels.chunks(3).flat_map(|pixel| [pixel[0], pixel[1], pixel[2], 255]).collect(),
                };
                let Some(source) = skia::PixmapRef::from_bytes(&opaque, picture.width, picture.height) else {
                    continue;
                };
                let scale = (frame.width() / f64::from(picture.width)) as f32;
                let place = view.pre_translate(frame.x0 as f32, frame.y0 as f32).pre_scale(scale, scale);
                let smooth = skia::PixmapPaint { quality: skia::FilterQuality::Bicubic, ..Default::default() };
                canvas.draw_pixmap(0, 0, source, &smooth, place, mask);
            }
            Item::Group(_, items) => draw(canvas, items, view, mask),
            Item::Window { frame, shift, items } => {
                let Some((mut window, frame)) =
                    skia::Mask::new(canvas.width(), canvas.height()).zip(path(&geometry::rectangle(*frame)))
                else {
                    continue;
                };
                window.fill_path(&frame, skia::FillRule::Winding, false, view);
                draw(canvas, items, view.pre_translate(shift.x as f32, shift.y as f32), Some(&window));
            }
            Item::Flipbook { frames, .. } => frames.iter().take(1).for_each(|frame| draw(canvas, frame, view, mask)),
        }
    }
}

fn draw_shape(canvas: &mut skia::Pixmap, shape: &Shape, view: skia::Transform, mask: Option<&skia::Mask>) {
    let Some(path) = path(&shape.path) else { return };
    let paint = |Colour([red, green, blue])| {
        let mut paint = skia::Paint::default();
        paint.set_color_rgba8(red, green, blue, 255);
        paint
    };
    if let Some(colour) = shape.fill {
        canvas.fill_path(&path, &paint(colour), skia::FillRule::Winding, view, mask);
    }
    if let Some(stroke) = shape.stroke {
        let style = skia::Stroke {
            width: stroke.width as f32,
            line_cap: skia::LineCap::Round,
            line_join: skia::LineJoin::Round,
            dash: stroke.dash.and_then(|dash| skia::StrokeDash::new(vec![dash as f32; 2], 0.0)),
            ..Default::default()
        };
        canvas.stroke_path(&path, &paint(stroke.colour), &style, view, mask);
    }
}

fn path(source: &BezPath) -> Option<skia::Path> {
    let mut path = skia::PathBuilder::new();
    for element in source {
        match element {
            PathEl::MoveTo(to) => path.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => path.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(a, to) => path.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32),
            PathEl::CurveTo(a, b, to) => {
                path.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, to.x as f32, to.y as f32)
            }
            PathEl::ClosePath => path.close(),
        }
    }
    path.finish()
}
