//! The rules in pictures.

use kurbo::{Point, Rect, Size, Vec2};

use super::dice;
use super::wording::{Card, Icon};
use crate::draw::art::{actions, icons};
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::draw::worlds;
use crate::model::{Board, Kind};
use crate::scene::geometry::{arc, circle, closed, heading, polyline};
use crate::scene::{BLACK, Style, Text};

/// In millimetres, at full size.
pub const SIZE: Size = Size::new(41.0, 31.0);

/// In as many columns as make them largest.
pub fn draw(pen: &mut Pen, board: &Board, cards: &[Card], area: Rect, scale: f64) {
    let cell =
        |columns: usize| Size::new(area.width() / columns as f64, area.height() / cards.len().div_ceil(columns) as f64);
    let fit = |&columns: &usize| scale.min(cell(columns).height / SIZE.height).min(cell(columns).width / SIZE.width);
    let Some(columns) = (1..=cards.len()).max_by(|a, b| fit(a).total_cmp(&fit(b))) else { return };
    let cell = cell(columns);
    for (row, cards) in cards.chunks(columns).enumerate() {
        let left = area.center().x - cell.width * cards.len() as f64 / 2.0;
        for (column, card) in cards.iter().enumerate() {
            let centre =
                Point::new(left + cell.width * (column as f64 + 0.5), area.y0 + cell.height * (row as f64 + 0.5));
            draw_card(&mut pen.at(centre, fit(&columns)), board, card, cell.width / fit(&columns) - 1.5);
        }
    }
}

fn draw_card(pen: &mut Pen, board: &Board, card: &Card, width: f64) {
    draw_icon(&mut pen.at((0.0, -5.5), 8.2), board, card.icon);
    let mut bottom = f64::MIN;
    for (words, (y, style)) in card.lines.iter().zip([(8.6, Style::Bold), (13.6, Style::Regular)]) {
        let line = pen.speech().line(words, style);
        let size = (width / line.width).min(4.4);
        // Arabic and Hindi reach further above and below the line than Latin letters do.
        let baseline = f64::max(y, bottom - size * line.ink.y0);
        bottom = baseline + size * line.ink.y1;
        pen.put(Text { origin: Point::new(-size * line.width / 2.0, baseline), line, size, colour: BLACK });
    }
}

/// Within a circle of radius 1 about the origin.
pub fn draw_icon(pen: &mut Pen, board: &Board, icon: Icon) {
    match icon {
        Icon::Die(face) => icons::die(pen, face),
        Icon::Spinner => spinner(pen, board),
        Icon::Face(face) => face.draw(pen),
        Icon::Speech(times) => speech_bubble(pen, times),
        Icon::Jump(kind) => worlds::way(board, kind).miniature(pen, kind == Kind::Ladder),
        Icon::Sign(square, action) => {
            actions::sign(pen, board, square, action, [Vec2::new(1.0, 0.0), Vec2::new(-1.0, 0.0)])
        }
        Icon::Star => icons::star(&mut pen.at((0.0, 0.08), 0.95)),
    }
}

/// The game's own shapes, round a pointer.
fn spinner(pen: &mut Pen, board: &Board) {
    let mut faces = dice::faces(&board.rules);
    faces.dedup();
    let slice = 360.0 / faces.len() as f64;
    pen.outlined(&circle(Point::ZERO, 1.0), 0.07);
    for (index, face) in faces.iter().enumerate() {
        let way = |part: f64| heading(slice * (index as f64 + part) - 90.0);
        pen.line(&polyline([Point::ZERO, way(0.5).to_point()]), 0.04);
        face.draw(&mut pen.at((0.58 * way(0.0)).to_point(), (1.5 / faces.len() as f64).min(0.36)));
    }
    pen.dot(Point::ZERO, 0.09);
}

fn speech_bubble(pen: &mut Pen, times: usize) {
    let mut bubble = arc((0.0, -0.08), 0.85, 140.0, 470.0);
    bubble.line_to((-0.85, 0.92));
    pen.tinted(&closed(bubble), Tint::Sign, 0.08);
    let times = format!("{}×", pen.words().number(times));
    pen.write(&times, (0.0, 0.22), pen.size_within(&times, 1.3, 0.85, Style::Bold), Style::Bold, 0.5);
}
