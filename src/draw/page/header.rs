//! The top of the page: the goal over the last square, and the title beside it.

use kurbo::{Affine, Point, Rect};

use super::layout::PageLayout;
use crate::draw::art::{Clipart, icons};
use crate::draw::labels::{self, SMALLEST_TYPE, Shortfall};
use crate::draw::tools::assets::Assets;
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::draw::worlds;
use crate::model::{Board, Code, Diagnostic, Place, message};
use crate::scene::geometry::{polyline, rounded};
use crate::scene::{Align, Cluster, Paragraph, Text, TextLine, WHITE};

// In millimetres on A4.
const TALLEST_GOAL: f64 = 58.0;
const TALLEST_SIGN: f64 = 19.0;
const TALLEST_FLAG: f64 = 26.0;
const TALLEST_TITLE: f64 = 30.0;
const LARGEST_TITLE: f64 = 19.0;
/// Smaller letters are too fine to colour in, or to show a colour inside their outlines.
const SMALLEST_HOLLOW: [f64; 2] = [8.0, 4.5];

/// Draws the board's own goal, or its world's, or else a flag. Gives the room that it took.
pub fn goal(
    pen: &mut Pen,
    board: &Board,
    layout: &PageLayout,
    assets: &Assets,
    shortfall: &mut Shortfall,
) -> Result<Option<Rect>, Diagnostic> {
    let finish = layout.on_page(layout.track.paving(board.last()));
    let bottom = finish.y0 - 0.03 * layout.side;
    let room =
        Rect { y0: (layout.header.y0 + 0.5).max(bottom - TALLEST_GOAL * layout.scale), y1: bottom, ..layout.header };
    let standing = |width: f64, height: f64| {
        let x = finish.center().x.min(room.x1 - width / 2.0 - 0.5).max(room.x0 + width / 2.0 + 0.5);
        Rect::new(x - width / 2.0, room.y1 - height, x + width / 2.0, room.y1)
    };
    if let Some(label) = board.labels.get(&board.last()) {
        let (post, border) = (0.05 * room.height(), 0.07 * room.height());
        let most = ((1.6 * room.height()).min(0.4 * room.width()), room.height() - post - 2.0 * border);
        let is_words = label.picture.is_none() && label.text.contains(char::is_alphanumeric);
        // Words alone would fill the room, and shout down the title.
        let most = if is_words { (most.0, most.1.min(TALLEST_SIGN * layout.scale)) } else { most };
        let framed = labels::Framed::new((board.last(), label), most.into(), assets, shortfall)?;
        let area = standing(framed.size().width + 2.0 * border, framed.size().height + 2.0 * border + post);
        let frame = Rect { y1: area.y1 - post, ..area };
        let x = finish.center().x.max(frame.x0 + 2.0 * border).min(frame.x1 - 2.0 * border);
        pen.tube(&polyline([(x, frame.y1), (x, area.y1 - border / 2.0)]), 1.4 * border, 0.6, Tint::Stone);
        pen.tinted(&rounded(frame, 1.2 * border), Tint::Goal, 0.7);
        pen.outlined(&rounded(frame.inset(-0.7 * border), 0.5 * border), 0.4);
        framed.draw(pen, frame.center());
        return Ok(Some(area));
    }
    if let Some(goal) = worlds::cast(board, assets).and_then(|cast| cast.goal) {
        let goal = Clipart::new(&goal, worlds::seed(board));
        let size = room.height() / goal.bounds.height();
        let area = standing(size * goal.bounds.width(), room.height());
        goal.draw(&mut pen.at(area.origin() - size * goal.bounds.origin().to_vec2(), size));
        return Ok(Some(area));
    }
    Ok(flag(pen, layout, finish, (room.height() / 1.22).min(TALLEST_FLAG * layout.scale)))
}

/// It gives way where it would squeeze the title into a corner.
fn flag(pen: &mut Pen, layout: &PageLayout, finish: Rect, tall: f64) -> Option<Rect> {
    let pole = finish.center().x;
    let way = if pole + 0.95 * tall > layout.content.x1 { -1.0 } else { 1.0 };
    let area = Rect::new(pole - 0.2 * way * tall, finish.y0 - 1.2 * tall, pole + 0.95 * way * tall, finish.y0).abs();
    (beside(layout, Some(area)).width() > 0.6 * layout.header.width()).then(|| {
        icons::flag(&mut pen.at(Point::new(pole, finish.y0), tall).within(Affine::scale_non_uniform(way, 1.0)));
        area
    })
}

/// What the goal leaves of the header, on its wider side.
pub fn beside(layout: &PageLayout, goal: Option<Rect>) -> Rect {
    let header = layout.header;
    let Some(goal) = goal.map(|goal| goal.inset(2.0 * layout.scale)) else { return header };
    let [before, after] = [Rect { x1: goal.x0, ..header }, Rect { x0: goal.x1, ..header }];
    if before.width() > after.width() { before } else { after }
}

/// Latin, Greek, Cyrillic, Arabic and Devanagari, and their punctuation. Other letters are too intricate.
fn can_be_hollow(cluster: &Cluster) -> bool {
    let is_simple = |letter| matches!(letter, '\0'..='\u{52f}' | '\u{600}'..='\u{6ff}' | '\u{900}'..='\u{97f}' | '\u{1e00}'..='\u{1eff}' | '\u{2000}'..='\u{2027}');
    cluster.text.chars().all(is_simple)
}

/// At the top of an area, in letters to colour in unless they are small.
pub fn title(pen: &mut Pen, title: &Paragraph, area: Rect, scale: f64) -> Result<(), Diagnostic> {
    let area =
        Rect { y1: (area.y1 - scale).min(area.y0 + TALLEST_TITLE * scale), ..area }.inflate(-1.5 * scale, -0.6 * scale);
    // One line is better than two, unless it would be much smaller.
    let wrapped = title.size_to_fit(area.size(), LARGEST_TITLE * scale);
    let on_one_line = title.size_to_fit((area.width(), title.height(f64::MAX, wrapped) + 0.01).into(), wrapped);
    let size = if on_one_line > 0.8 * wrapped { on_one_line } else { wrapped };
    if size < SMALLEST_TYPE {
        return Err(Diagnostic::new(Code::NoRoom, message!("fault-no-room-for-name")).at(Place::Key("name")));
    }
    let area = Rect { y1: area.y1.min(area.y0 + title.height(area.width(), size) + 4.0 * scale), ..area };
    let colour = pen.colour_of(Tint::Goal);
    let is_large = size > SMALLEST_HOLLOW[usize::from(colour != WHITE)];
    for text in title.set(area, size, Align::Centre) {
        let part = |is_hollow: bool| {
            let clusters =
                text.line.clusters.iter().filter(|cluster| (is_large && can_be_hollow(cluster)) == is_hollow);
            let clusters: Vec<Cluster> = clusters.cloned().collect();
            let is_whole = clusters.len() == text.line.clusters.len();
            let own = clusters.iter().map(|cluster| cluster.text.as_str()).collect();
            // Both parts keep the whole line's box, so that a mirrored page moves them together.
            let line = TextLine { text: if is_whole { text.line.text.clone() } else { own }, clusters, ..text.line };
            Some(Text { line, ..text }).filter(|part| !part.line.clusters.is_empty())
        };
        if let Some(hollow) = part(true) {
            // The text lies under its own outline, where it can be found and read aloud.
            let outline = pen.speech().turn_about(hollow.middle()) * hollow.outline();
            pen.put(Text { colour: WHITE, ..hollow });
            pen.line(&outline, size / 12.0);
            pen.fill(&outline, colour);
        }
        part(false).into_iter().for_each(|solid| pen.put(solid));
    }
    Ok(())
}
