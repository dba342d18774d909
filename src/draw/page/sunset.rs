//! The sun's steps across the sky, which a team races. It sinks a little at each, and at the last it is night.

use kurbo::{Point, Rect, Vec2};

use crate::draw::art::{motifs, shapes};
use crate::draw::squares::stones::dart;
use crate::draw::tools::palette::{Tint, blend};
use crate::draw::tools::pen::Pen;
use crate::model::Board;
use crate::scene::geometry::{arc, circle, closed, frame, heading};
use crate::scene::{BLACK, Colour};

/// In millimetres on A4.
const SMALLEST_STEP: f64 = 14.0;
const LARGEST_STEP: f64 = 25.0;
const GOAL_WIDTH: f64 = 48.0;
/// From one step's middle to the next, in their widths.
const PITCH: f64 = 1.06;
/// From noon to dusk.
const SKIES: [Colour; 4] = [Colour::hex(0xfffbd6), Colour::hex(0xffe9a8), Colour::hex(0xfcc4a0), Colour::hex(0xdcb4e0)];
const NIGHT: Colour = Colour::hex(0x6f6fb8);
const HILL: Colour = Colour::hex(0xbfe0a4);

/// With the one that the sun starts on. 0 if nobody races it.
fn count(board: &Board) -> usize {
    if board.rules.together && board.rules.rival_steps > 0 { board.rules.rival_steps + 1 } else { 0 }
}

/// How many rows they need, on a page of this width.
pub fn rows(board: &Board, width: f64) -> usize {
    count(board).div_ceil((((width - GOAL_WIDTH) / (PITCH * SMALLEST_STEP)) as usize).max(1)).min(2)
}

/// As large as they fit at the bottom of an area. Gives the room that they took, and the width of one.
pub fn draw(pen: &mut Pen, board: &Board, area: Rect, scale: f64) -> Option<(Rect, f64)> {
    let count = count(board);
    let width_in = |rows: usize| {
        let pitch = f64::min(area.width() / count.div_ceil(rows) as f64, area.height() / rows as f64);
        (pitch / PITCH).min(LARGEST_STEP * scale)
    };
    let rows = (1..=count.min(4)).rev().max_by(|&a, &b| width_in(a).total_cmp(&width_in(b)))?;
    let (width, columns) = (width_in(rows), count.div_ceil(rows));
    let pitch = PITCH * width;
    let size = pitch * Vec2::new(columns as f64, rows as f64);
    let taken = Rect::from_origin_size((area.center().x - size.x / 2.0, area.y1 - size.y), size.to_size());
    let centre = |step: usize| {
        let (row, along) = (step / columns, step % columns);
        // A second row runs back, so that each step is next to the one before.
        let column = if row.is_multiple_of(2) { along } else { columns - 1 - along };
        taken.origin() + pitch * Vec2::new(column as f64 + 0.5, row as f64 + 0.5)
    };
    for step in 0..count {
        let lateness = step as f64 / (count - 1) as f64;
        pen.group("step", |pen| draw_step(&mut pen.at(centre(step), width / 2.0), lateness));
    }
    for step in 1..count {
        let (from, to) = (centre(step - 1), centre(step));
        let dart = frame(from.midpoint(to), 0.85 * (to - from)) * dart();
        pen.halo(&dart, 0.02 * width);
        pen.fill(&dart, BLACK);
    }
    Some((taken, width))
}

/// A round window on the sky, of radius 1. `lateness` runs from 0 to 1.
fn draw_step(pen: &mut Pen, lateness: f64) {
    let window = circle(Point::ZERO, 1.0);
    let is_night = lateness == 1.0;
    pen.fill(&window, pen.colour_of(Tint::Own(if is_night { NIGHT } else { sky_at(lateness) })));
    if lateness == 0.0 {
        shapes::sun(&mut pen.at(Point::ZERO, 0.86));
        return pen.line(&window, 0.09);
    }
    if is_night {
        for (x, y, size) in [(-0.48, -0.42, 0.17), (0.02, -0.68, 0.13), (0.5, -0.44, 0.17)] {
            let star = frame(Point::new(x, y), Vec2::new(size, 0.0)) * motifs::star();
            pen.tinted(&star, Tint::Own(shapes::SUNSHINE), 0.03);
        }
        shapes::sleeping_sun(&mut pen.at((0.0, 0.3), 0.62));
    } else {
        shapes::sun(&mut pen.at((0.0, 0.72 * lateness - 0.4), 0.56));
    }
    let mut hill = arc(Point::ZERO, 1.0, 38.0, 142.0);
    hill.quad_to(Point::new(0.0, 0.22), heading(38.0).to_point());
    pen.tinted(&closed(hill), Tint::Own(if is_night { blend(HILL, NIGHT, 0.55) } else { HILL }), 0.04);
    pen.line(&window, if is_night { 0.09 } else { 0.05 });
}

fn sky_at(lateness: f64) -> Colour {
    let along = lateness * (SKIES.len() - 1) as f64;
    let earlier = (along as usize).min(SKIES.len() - 2);
    blend(SKIES[earlier], SKIES[earlier + 1], along - earlier as f64)
}
