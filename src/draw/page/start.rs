//! What is written where the tokens wait: on the pad that a road sets off from, or on the first stone of a trail.

use kurbo::{Point, Rect};

use super::layout::PageLayout;
use super::lettering::Lettering;
use crate::draw::art::actions;
use crate::draw::tools::pen::Pen;
use crate::scene::Align;

/// The word, and the house that signs on the board point to. The pen works in millimetres.
pub fn marks(pen: &mut Pen, layout: &PageLayout, lettering: &Lettering) {
    let room = match (layout.track.is_trail(), layout.track.start.is_some()) {
        (true, _) => on_stone(pen, layout, lettering),
        (false, true) => on_pad(pen, layout, lettering),
        (false, false) => under_first(pen, layout),
    };
    if let Some(start) = &lettering.start {
        pen.paragraph(start, room, (9.5 * layout.scale).max(0.25 * layout.side), Align::Centre);
    }
}

fn on_stone(pen: &mut Pen, layout: &PageLayout, lettering: &Lettering) -> Rect {
    let stone = layout.start();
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

fn on_pad(pen: &mut Pen, layout: &PageLayout, lettering: &Lettering) -> Rect {
    let pad = layout.start();
    let mut room = pad.inflate(-0.25 * pad.height(), -0.14 * pad.height());
    if lettering.has_house {
        // The end of a snake may lie before it.
        room.x0 = pad.x0 + 0.85 * pad.height();
        actions::house(&mut pen.at((room.x0 + room.height() / 2.0, room.center().y), room.height() / 2.0));
        room.x0 += 1.1 * room.height();
    } else if lettering.start.is_none() {
        actions::house(&mut pen.at(room.center(), room.height() / 2.0));
    }
    room
}

/// With no pad, an arrow points up at square 1.
fn under_first(pen: &mut Pen, layout: &PageLayout) -> Rect {
    let room = layout.start();
    let tall = room.height().min(12.0 * layout.scale);
    let at = |down: f64| Point::new(room.x0 + 0.4 * tall, room.y0 + down * tall);
    pen.bare_arrow(&[at(0.85), at(0.22)], 0.09 * tall, 0.2 * tall);
    Rect::new(room.x0 + 0.75 * tall, at(0.15).y, room.x0 + 3.5 * tall, at(0.95).y)
}
