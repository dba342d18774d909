//! Puts a board's page together, from the bottom layer up.

use kurbo::{Point, Rect};

use super::board::Plan;
use super::landscape::Landscape;
use super::layout::PageLayout;
use super::lettering::Lettering;
use super::scenery::Stage;
use super::{header, start, sunset};
use crate::draw::labels::{SMALLEST_TYPE, Shortfall};
use crate::draw::rules::cards;
use crate::draw::tools::assets::Assets;
use crate::draw::tools::pen::Pen;
use crate::draw::tools::speech::Speech;
use crate::draw::worlds;
use crate::model::{Board, Code, Diagnostic, Faults, Jump, Place, message};
use crate::scene::geometry::{polyline, rounded};
use crate::scene::{Align, Item, Style};

pub struct Drawn {
    pub items: Vec<Item>,
    /// Where each of the board's jumps starts and ends.
    pub ends: Vec<[Point; 2]>,
    /// The jumps that lie over stones which are not their own.
    pub tangled: Vec<Jump>,
    /// The width of each of the sun's steps, if a team races it.
    pub sun_step: Option<f64>,
    pub shortfall: Shortfall,
}

pub fn draw(
    board: &Board,
    layout: &PageLayout,
    lettering: &Lettering,
    speech: &Speech,
    assets: &Assets,
) -> Result<Drawn, Faults> {
    if layout.print_size < SMALLEST_TYPE {
        let (id, key) = match (&board.instructions, board.language.own_text()) {
            (None, Some(_)) => ("fault-no-room-for-rules", "language"),
            _ => ("fault-no-room-for-instructions", "instructions"),
        };
        return Err(Diagnostic::new(Code::NoRoom, message!(id)).at(Place::Key(key)).into());
    }
    let (world, palette) = (board.world(), worlds::palette(board));
    let mut items = Vec::new();
    let mut pen = Pen::new(&mut items).with(palette).speaking(speech);
    let mut shortfall = Shortfall::default();
    let goal = pen.group("goal", |pen| header::goal(pen, board, layout, assets, &mut shortfall))?;
    let sky = header::beside(layout, goal);
    let for_sun =
        Rect { y0: sky.y0 + (0.36 * sky.height()).min(24.0 * layout.scale), y1: sky.y1 - layout.scale, ..sky };
    let sun = pen.group("sun", |pen| sunset::draw(pen, board, for_sun, layout.scale));
    let for_title = sun.map_or(sky, |(steps, _)| Rect { y1: steps.y0 + layout.scale, ..sky });
    pen.group("title", |pen| header::title(pen, &lettering.title, for_title, layout.scale))?;
    let landscape = Landscape::new(world, layout, sun.map_or(0.0, |(steps, _)| steps.y1 - 2.0), worlds::seed(board));

    let plan = Plan::new(board, &layout.track, layout.side, lettering.least_type, speech, assets)?;
    let ends = plan.tips().map(|tips| tips.map(|tip| layout.origin + layout.side * tip.to_vec2())).collect();
    let tangled = plan.tangled();
    plan.draw(&mut pen.at(layout.origin, layout.side).for_art(), landscape.is_some(), &mut shortfall, |pen| {
        start::marks(&mut pen.on_page(), layout, lettering)
    });

    pen.group("rules", |pen| {
        if landscape.is_some() && layout.place.contains_rect(layout.cards) {
            pen.outlined(&rounded(layout.cards, 3.0 * layout.scale), 0.4);
        }
        let spare = layout.cards.width() - 1.4 * cards::SIZE.width * layout.scale * lettering.cards.len() as f64;
        cards::draw(
            pen,
            board,
            &lettering.cards,
            layout.cards.inflate(-0.5 - spare.max(0.0) / 2.0, -0.5),
            layout.scale,
        );
        let align = if board.instructions.is_none() { Align::Centre } else { Align::Start };
        pen.paragraph(&lettering.small_print, layout.small_print, layout.print_size, align);
        if let Some(words) = lettering.artist.as_ref().filter(|_| !world.has_pictures() && palette.is_none()) {
            artist(pen, layout, words);
        }
    });

    let mut below = Vec::new();
    if world.has_pictures() || landscape.is_some() {
        let is_busy = lettering.least_type == 0.0;
        let mut stage = Stage::new(layout, &items, landscape.as_ref().and_then(Landscape::foothold));
        worlds::cast(board, assets).iter().for_each(|cast| stage.fill(cast, layout, is_busy, worlds::seed(board)));
        let mut pen = Pen::new(&mut below).with(palette);
        if let Some(landscape) = &landscape {
            pen.group("landscape", |pen| {
                landscape.draw(pen);
                if is_busy {
                    landscape.draw_details(pen, &stage.paper);
                }
            });
        }
        pen.group("scenery", |pen| stage.draw(pen));
    }
    below.append(&mut items);
    Ok(Drawn { items: below, ends, tangled, sun_step: sun.map(|(_, width)| width), shortfall })
}

/// A line for the name of whoever colours it in, if there is room beside the start.
fn artist(pen: &mut Pen, layout: &PageLayout, words: &str) {
    let size = 4.2 * layout.scale;
    let start = layout.start();
    let y = start.y0 + (0.75 * start.height()).min(14.0 * layout.scale);
    let room = Rect::new(start.x1.max(start.x0 + 34.0 * layout.scale) + 2.0 * size, y, layout.content.x1 - 1.0, y);
    let line_from = room.x0 + (pen.speech().line(words, Style::Regular).width + 0.5) * size;
    if y + size / 2.0 < layout.cards.y0 && !layout.track.is_trail() && room.x1 - line_from > 8.0 * size {
        pen.write(words, room.origin(), size, Style::Regular, 0.0);
        pen.line(&polyline([(line_from, y), (room.x1, y)]), 0.3);
    }
}
