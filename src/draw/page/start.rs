//! Where the tokens wait: a bay beside a grid, or the first stone of a trail.

use kurbo::{BezPath, Point, Rect};

use super::layout::{BAY, CARDS_BESIDE, PageLayout};
use super::lettering::Lettering;
use crate::draw::art::actions;
use crate::draw::squares::track::{CORNER, WALL};
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::scene::Align;
use crate::scene::geometry::{arc_on, heading, polyline, spaced};

/// A bay's wall, the arrow from it into square 1, and the room for its word.
struct Bay {
    wall: BezPath,
    arrow: Vec<Point>,
    label: Rect,
}

/// Drawn before the squares, whose walls it joins. The pen works in millimetres.
pub fn floor(pen: &mut Pen, layout: &PageLayout) {
    if !layout.track.is_trail() && layout.track.start.is_some() {
        let wall = pen.at(Point::ZERO, layout.side).for_art().width(WALL) * layout.side;
        pen.wash(&bay(layout).wall, Tint::Goal);
        pen.line(&bay(layout).wall, wall);
    }
}

/// The word, the house that signs on the board point to, and the arrow.
pub fn marks(pen: &mut Pen, layout: &PageLayout, lettering: &Lettering) {
    let mut word =
        if layout.track.is_trail() { on_stone(pen, layout, lettering) } else { in_bay(pen, layout, lettering) };
    word = word.abs();
    if let Some(start) = &lettering.start {
        pen.paragraph(start, word, (9.5 * layout.scale).max(0.2 * layout.side), Align::Centre);
    }
}

fn on_stone(pen: &mut Pen, layout: &PageLayout, lettering: &Lettering) -> Rect {
    let stone = layout.on_page(layout.track.path.square(0));
    let mut pen = pen.at(stone.center(), layout.side);
    let word = if layout.track.start.is_some() {
        actions::house(&mut pen.at((0.0, if lettering.start.is_some() { -0.17 } else { 0.0 }), 0.23));
        Rect::new(-0.36, 0.02, 0.36, 0.36)
    } else {
        let way = layout.track.path.way(0, 1);
        pen.for_art().arrow(&[(0.15 * way).to_point(), (0.48 * way).to_point()], 0.06, 0.12);
        Rect::new(-0.52, -0.3, 0.14, 0.3)
    };
    word.scale_from_origin(layout.side) + stone.center().to_vec2()
}

fn in_bay(pen: &mut Pen, layout: &PageLayout, lettering: &Lettering) -> Rect {
    let Bay { arrow, mut label, .. } = bay(layout);
    let size = layout.side.min(24.0 * layout.scale);
    pen.bare_arrow(&arrow, 0.06 * size, 0.13 * size);
    if lettering.has_house {
        let side = label.height().min(0.3 * label.width());
        actions::house(&mut pen.at((label.x0 + side / 2.0, label.center().y), side / 2.0));
        label.x0 += 1.15 * side;
    }
    label
}

/// The right end of a bay below the board.
pub fn right_end(layout: &PageLayout) -> f64 {
    bay(layout).label.x1.max(layout.on_page(layout.track.square(1)).x1) + 0.3 * BAY * layout.scale
}

fn bay(layout: &PageLayout) -> Bay {
    let first = layout.on_page(layout.track.square(1));
    // With no bay the wall is closed, and the arrow stops short of it.
    let reach =
        if layout.track.start.is_some() { 0.13 * layout.side } else { -(WALL * layout.side + 2.5 * layout.scale) };
    if layout.beside { bay_beside(layout, first, reach) } else { bay_below(layout, first, reach) }
}

/// The arrow goes `reach` into square 1.
fn bay_beside(layout: &PageLayout, first: Rect, reach: f64) -> Bay {
    let PageLayout { side, scale, .. } = *layout;
    let left = (layout.content.x0 + 1.5 * scale).max(first.x0 - CARDS_BESIDE * scale);
    let radius = (CORNER * side).min((first.x0 - left) / 2.0);
    let mut wall = polyline([(first.x0, first.y1)]);
    arc_on(&mut wall, Point::new(left + radius, first.y1 - radius), radius, 90.0, 180.0);
    arc_on(&mut wall, Point::new(left + radius, first.y0 + radius), radius, 180.0, 270.0);
    wall.line_to((first.x0, first.y0));
    let y = first.y0 + 0.7 * side;
    Bay {
        wall,
        arrow: vec![Point::new(left + 0.4 * (first.x0 - left), y), Point::new(first.x0 + reach, y)],
        label: Rect::new(left + 2.0, first.y0 + 0.08 * side, first.x0 - 2.0, first.y0 + 0.5 * side),
    }
}

fn bay_below(layout: &PageLayout, first: Rect, reach: f64) -> Bay {
    let tall = (BAY - 1.0) * layout.scale;
    let radius = 0.3 * tall;
    let bend = 0.3 * tall.min(layout.side);
    let Point { x, y } = Point::new(first.center().x, first.y1 + tall / 2.0);
    let label =
        Rect::new(x + bend + 0.45 * tall, first.y1 + 0.15 * tall, x + bend + 2.2 * tall, first.y1 + 0.85 * tall);
    let mut wall = polyline([(first.x0, first.y1)]);
    arc_on(&mut wall, Point::new(first.x0 + radius, first.y1 + tall - radius), radius, 180.0, 90.0);
    arc_on(&mut wall, Point::new(label.x1.max(first.x1) - 0.2 * tall, y), tall / 2.0, 90.0, -90.0);
    wall.line_to((first.x1, first.y1));
    let level = y.max(first.y1 - reach + bend + 0.15 * tall);
    let curve = spaced(90.0, 180.0, 30.0).map(|angle| Point::new(x + bend, level - bend) + bend * heading(angle));
    let rise = spaced(level - bend, first.y1 - reach, 0.5 * bend).skip(1).map(|y| Point::new(x, y));
    Bay { wall, arrow: [Point::new(x + 1.7 * bend, level)].into_iter().chain(curve).chain(rise).collect(), label }
}
