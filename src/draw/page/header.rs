//! The top of the page: the goal over the last square, and the title beside it.

use kurbo::{Affine, Point, Rect};

use super::layout::PageLayout;
use crate::draw::art::{Clipart, icons};
use crate::draw::labels::{self, SMALLEST_TYPE, Shortfall};
use crate::draw::squares::track::CORNER;
use crate::draw::tools::assets::Assets;
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::draw::worlds;
use crate::model::{Board, Code, Diagnostic, Place, message};
use crate::scene::geometry::{polyline, rounded};
use crate::scene::{Align, Paragraph, Text, WHITE};

/// Draws the board's own goal, or its world's, or else a flag. Gives the room that it took.
pub fn goal(
    pen: &mut Pen,
    board: &Board,
    layout: &PageLayout,
    assets: &Assets,
    shortfall: &mut Shortfall,
) -> Result<Option<Rect>, Diagnostic> {
    let finish = layout.on_page(layout.track.square(board.last()));
    let room =
        Rect { y1: finish.y0 - 0.03 * layout.side, y0: layout.header.y0.max(layout.content.y0) + 0.5, ..layout.header };
    let standing = |width: f64, height: f64| {
        let x = finish.center().x.min(room.x1 - width / 2.0 - 0.5).max(room.x0 + width / 2.0 + 0.5);
        Rect::new(x - width / 2.0, room.y1 - height, x + width / 2.0, room.y1)
    };
    if let Some(label) = board.labels.get(&board.last()) {
        let area = standing(1.25 * room.height(), room.height());
        let inside = frame_on_post(pen, area, finish.center().x);
        labels::in_frame(pen, (board.last(), label), inside, assets, shortfall)?;
        return Ok(Some(area));
    }
    if let Some(cast) = &worlds::of(board.theme).cast {
        let goal = Clipart::new(cast.goal, worlds::seed(board));
        let size = room.height() / goal.bounds.height();
        let area = standing(size * goal.bounds.width(), room.height());
        goal.draw(&mut pen.at(area.origin() - size * goal.bounds.origin().to_vec2(), size));
        return Ok(Some(area));
    }
    Ok(flag(pen, layout, finish, room.height() / 1.22))
}

/// Gives the room inside the frame.
fn frame_on_post(pen: &mut Pen, area: Rect, post: f64) -> Rect {
    let unit = area.height();
    let frame = Rect { y1: area.y1 - 0.08 * unit, ..area };
    pen.tube(&polyline([(post, frame.y1), (post, area.y1 - 0.02 * unit)]), 0.07 * unit, 0.6, Tint::Stone);
    pen.tinted(&rounded(frame, 0.12 * unit), Tint::Goal, 0.7);
    pen.outlined(&rounded(frame.inset(-0.055 * unit), 0.07 * unit), 0.4);
    frame.inset(-0.09 * unit)
}

/// It gives way where it would squeeze the title into a corner.
fn flag(pen: &mut Pen, layout: &PageLayout, finish: Rect, tall: f64) -> Option<Rect> {
    let inset = if layout.track.is_trail() { 0.5 } else { CORNER + 0.03 } * layout.side;
    let flies_left = finish.x0 + inset + 0.95 * tall > layout.content.x1;
    let (pole, way) = if flies_left { (finish.x1 - inset, -1.0) } else { (finish.x0 + inset, 1.0) };
    let area = Rect::new(pole - 0.2 * way * tall, finish.y0 - 1.2 * tall, pole + 0.95 * way * tall, finish.y0).abs();
    (beside(layout.header, area).width() > 0.6 * layout.header.width()).then(|| {
        icons::flag(&mut pen.at(Point::new(pole, finish.y0), tall).within(Affine::scale_non_uniform(way, 1.0)));
        area
    })
}

/// The wider side.
fn beside(header: Rect, goal: Rect) -> Rect {
    let [before, after] = [Rect { x1: goal.x0, ..header }, Rect { x0: goal.x1, ..header }];
    if before.width() > after.width() { before } else { after }
}

/// Latin, Greek, Cyrillic, Arabic and Devanagari. Other letters are too intricate.
fn can_be_hollow(letter: char) -> bool {
    matches!(letter, '\0'..='\u{52f}' | '\u{600}'..='\u{6ff}' | '\u{900}'..='\u{97f}' | '’')
}

/// In letters to colour in, unless they are small.
pub fn title(pen: &mut Pen, title: &Paragraph, layout: &PageLayout, goal: Option<Rect>) -> Result<(), Diagnostic> {
    let area = goal.map_or(layout.header, |goal| beside(layout.header, goal.inset(2.0 * layout.scale)));
    let area = Rect { y1: (area.y1 - 3.0 * layout.scale).min(area.y0 + 24.0 * layout.scale), ..area }
        .inset(-0.6 * layout.scale);
    let size = title.size_to_fit(area.size(), 17.0 * layout.scale);
    if size < SMALLEST_TYPE {
        return Err(Diagnostic::new(Code::NoRoom, message!("fault-no-room-for-name")).at(Place::Key("name")));
    }
    for line in title.set(area, size, Align::Centre) {
        if size > 9.0 && line.line.text.chars().all(can_be_hollow) {
            // The text lies under its own outline, where it can be found and read aloud.
            let outline = pen.speech().turn_about(line.middle()) * line.outline();
            pen.put(Text { colour: WHITE, ..line });
            pen.line(&outline, size / 15.0);
            pen.fill(&outline, pen.colour_of(Tint::Goal));
        } else {
            pen.put(line);
        }
    }
    Ok(())
}
