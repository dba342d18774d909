//! A board's whole page: title, board, start, picture rules, small print and scenery.

mod bare_paper;
pub mod board;
mod header;
pub mod layout;
pub mod lettering;
mod scenery;
mod start;

use kurbo::{Point, Rect};

use crate::draw::labels::{Labels, SMALLEST_TYPE, Shortfall};
use crate::draw::rules::cards;
use crate::draw::tools::assets::Assets;
use crate::draw::tools::pen::Pen;
use crate::draw::tools::speech::Speech;
use crate::draw::worlds;
use crate::model::{Board, Code, Diagnostic, Faults, Place, message};
use crate::scene::geometry::polyline;
use crate::scene::{Align, Item, Style};
use board::Plan;
use layout::{BAY, PageLayout};
use lettering::Lettering;

pub struct Drawn {
    pub items: Vec<Item>,
    /// Where each of the board's jumps starts and ends.
    pub ends: Vec<[Point; 2]>,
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
    let palette = worlds::palette(board);
    let cast = worlds::of(board.theme).cast.as_ref();
    let mut items = Vec::new();
    let mut pen = Pen::new(&mut items).with(palette).speaking(speech);
    let mut shortfall = Shortfall::default();
    let goal = pen.group("goal", |pen| header::goal(pen, board, layout, assets, &mut shortfall))?;
    pen.group("title", |pen| header::title(pen, &lettering.title, layout, goal))?;

    let plan = Plan::new(board, &layout.track, speech, Labels::new(board, layout.side, assets)?);
    let ends = plan.tips().map(|tips| tips.map(|tip| layout.origin + layout.side * tip.to_vec2())).collect();
    pen.group("bay", |pen| start::floor(pen, layout));
    plan.draw(&mut pen.at(layout.origin, layout.side).for_art(), &mut shortfall, |pen| {
        start::marks(&mut pen.on_page(), layout, lettering)
    });

    pen.group("rules", |pen| {
        cards::draw(pen, board, &lettering.cards, layout.cards, layout.scale);
        let align = if board.instructions.is_none() { Align::Centre } else { Align::Start };
        pen.paragraph(&lettering.small_print, layout.small_print, layout.print_size, align);
        if let Some(words) = lettering.artist.as_ref().filter(|_| cast.is_none() && palette.is_none()) {
            artist(pen, layout, words);
        }
    });
    if let Some(cast) = cast {
        let placed = scenery::place(cast, layout, &items, worlds::seed(board));
        Pen::new(&mut items).with(palette).group("scenery", |pen| placed.iter().for_each(|prop| prop.draw(pen)));
    }
    Ok(Drawn { items, ends, shortfall })
}

/// A line for the name of whoever colours it in, if there is room beside the bay.
fn artist(pen: &mut Pen, layout: &PageLayout, words: &str) {
    let size = 4.2 * layout.scale;
    let y = layout.on_page(layout.track.area()).y1 + 0.75 * BAY * layout.scale;
    let room = Rect::new(start::right_end(layout) + 2.0 * size, y, layout.content.x1 - 1.0, y);
    let line_from = room.x0 + (pen.speech().line(words, Style::Regular).width + 0.5) * size;
    if !layout.beside && !layout.track.is_trail() && room.x1 - line_from > 8.0 * size {
        pen.write(words, room.origin(), size, Style::Regular, 0.0);
        pen.line(&polyline([(line_from, y), (room.x1, y)]), 0.3);
    }
}
