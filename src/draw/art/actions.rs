//! The signs on action squares, for children who cannot read. Each fits a circle of radius 1 about the origin.
//! A white arrow goes on and a black one goes back, and each has a pip for every hop.

use kurbo::{Affine, BezPath, Point, Rect, Vec2};

use super::icons;
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::model::{Action, Board, Square};
use crate::scene::geometry::{
    arc, circle, closed, curve, ellipse, frame, heading, polygon, polyline, rectangle, rounded,
};
use crate::scene::{BLACK, Colour, Text, WHITE};

const LINE: f64 = 0.085;
const CLEAR: f64 = 0.14;
/// More hops than this are given as a number.
const MOST_PIPS: usize = 6;

/// `onward` and `backward` are the ways from its square to the next and to the one before.
pub fn sign(pen: &mut Pen, board: &Board, square: Square, action: Action, [onward, backward]: [Vec2; 2]) {
    match action {
        Action::Forward(hops) => hop_arrow(pen, onward, hops, WHITE),
        Action::Back(hops) => hop_arrow(pen, backward, hops, BLACK),
        Action::GoTo(to) if to > square => signpost(pen, board.number_of(to), onward, WHITE),
        Action::GoTo(to) => signpost(pen, board.number_of(to), backward, BLACK),
        Action::BackToStart => homeward(pen, backward),
        Action::Miss(turns) => sleeper(pen, turns),
        Action::RollAgain => roll_again(pen),
    }
}

fn solid(pen: &mut Pen, shape: &BezPath, fill: Colour) {
    pen.halo(shape, CLEAR);
    pen.fill(shape, fill);
    pen.line(shape, LINE);
}

fn number(pen: &mut Pen, number: usize, centre: Point, room: f64, colour: Colour) {
    let line = pen.speech().numeral(number);
    let size = (room / line.ink.width()).min(0.85);
    pen.put(Text { origin: centre - size * line.ink.center().to_vec2(), line, size, colour });
}

fn hop_arrow(pen: &mut Pen, way: Vec2, hops: usize, fill: Colour) {
    let half = if hops <= 3 { 0.33 } else { 0.44 };
    let outline =
        [(-0.92, -half), (0.28, -half), (0.28, -0.74), (1.04, 0.0), (0.28, 0.74), (0.28, half), (-0.92, half)];
    let along = frame(Point::ZERO, way);
    solid(pen, &(along * polygon(outline)), fill);
    let ink = if fill == BLACK { WHITE } else { BLACK };
    if hops > MOST_PIPS {
        return number(pen, hops, along * Point::new(-0.15, 0.0), if way.x == 0.0 { 0.7 } else { 1.2 }, ink);
    }
    let rows = if hops <= 3 { vec![(hops, 0.0)] } else { vec![(hops.div_ceil(2), -0.2), (hops / 2, 0.2)] };
    let radius = if hops <= 3 { 0.18 } else { 0.15 };
    for (count, y) in rows {
        for pip in 0..count {
            let x = -0.14 + 0.47 * (pip as f64 - (count - 1) as f64 / 2.0);
            pen.fill(&circle(along * Point::new(x, y), radius), ink);
        }
    }
}

/// A board on a post, which names the square to go to.
fn signpost(pen: &mut Pen, to: usize, way: Vec2, fill: Colour) {
    let side = if way.x < 0.0 { -1.0 } else { 1.0 };
    let outline = [(-0.82, -0.68), (0.52, -0.68), (1.0, -0.2), (0.52, 0.28), (-0.82, 0.28)];
    solid(pen, &rectangle(Rect::new(-0.12, -0.88, 0.12, 0.88)), WHITE);
    pen.line(&polyline([(-0.45, 0.88), (0.45, 0.88)]), LINE);
    let board = polygon(outline.map(|(x, y)| (side * x, y)));
    pen.fill(&board, fill);
    pen.line(&board, LINE);
    number(pen, to, Point::new(-0.04 * side, -0.2), 1.25, if fill == BLACK { WHITE } else { BLACK });
}

/// The mark of the start.
pub fn house(pen: &mut Pen) {
    let walls = rectangle(Rect::new(-0.62, -0.05, 0.62, 0.8));
    let roof = polygon([(-0.92, -0.02), (0.0, -0.88), (0.92, -0.02)]);
    [&walls, &roof].into_iter().for_each(|part| pen.halo(part, CLEAR));
    pen.outlined(&walls, 0.12);
    pen.tinted(&roof, Tint::Goal, 0.12);
    pen.fill(&rectangle(Rect::new(-0.2, 0.26, 0.2, 0.8)), BLACK);
}

fn homeward(pen: &mut Pen, backward: Vec2) {
    let mut pen = pen.within(Affine::scale_non_uniform(if backward.x > 0.0 { -1.0 } else { 1.0 }, 1.0));
    let arrow = [(0.2, 0.2), (0.62, -0.22), (0.62, 0.02), (1.0, 0.02), (1.0, 0.38), (0.62, 0.38), (0.62, 0.62)];
    solid(&mut pen, &polygon(arrow), BLACK);
    house(&mut pen.at((-0.42, -0.02), 0.68));
}

/// A face asleep in a striped nightcap, with the number of turns if there is more than one.
fn sleeper(pen: &mut Pen, turns: usize) {
    let face = ellipse((-0.08, 0.22), 0.62, 0.58);
    let mut cap = polyline([(0.47, -0.12)]);
    cap.curve_to((0.28, -0.9), (-0.88, -0.88), (-0.95, 0.12));
    cap.line_to((-0.66, -0.08));
    let cap = closed(cap);
    [&face, &cap].into_iter().for_each(|part| pen.halo(part, CLEAR));
    [&face, &cap].into_iter().for_each(|part| pen.outlined(part, 0.07));
    let stripes = [[(0.08, -0.2), (0.14, -0.46)], [(-0.22, -0.22), (-0.22, -0.59)], [(-0.5, -0.2), (-0.62, -0.46)]];
    pen.line(&stripes.into_iter().flat_map(polyline).collect(), 0.13);
    pen.tube(&curve([(-0.65, -0.04), (-0.1, -0.16), (0.48, -0.1)]), 0.17, 0.06, Tint::Plain);
    pen.outlined(&circle((-0.95, 0.22), 0.14), 0.06);
    [-0.34, 0.18].into_iter().for_each(|x| pen.line(&arc((x, 0.16), 0.16, 25.0, 155.0), 0.07));
    pen.fill(&ellipse((-0.08, 0.56), 0.08, 0.095), BLACK);
    let speech = pen.speech();
    let zed = |at: Point, size: f64| {
        speech.turn_about(at.x)
            * frame(at, Vec2::new(size, 0.0))
            * polyline([(-1.0, -1.1), (1.0, -1.1), (-1.0, 1.1), (1.0, 1.1)])
    };
    pen.line(&zed(Point::new(0.72, -0.52), 0.15), 0.075);
    if turns == 1 {
        pen.line(&zed(Point::new(0.8, -0.02), 0.1), 0.065);
    } else {
        solid(pen, &circle((0.66, 0.45), 0.34), BLACK);
        number(&mut pen.at((0.66, 0.45), 0.75), turns, Point::ZERO, 1.0, WHITE);
    }
}

/// A die in a round arrow. No other sign has a curved one.
fn roll_again(pen: &mut Pen) {
    pen.halo(&circle(Point::ZERO, 0.86), CLEAR);
    pen.line(&arc(Point::ZERO, 0.8, 45.0, 335.0), 0.12);
    let tip = frame((0.8 * heading(342.0)).to_point(), 0.15 * heading(72.0));
    pen.fill(&(tip * polygon([(2.0, 0.0), (-1.5, -1.8), (-0.7, 0.0), (-1.5, 1.8)])), BLACK);
    let mut die = pen.within(frame(Point::new(-0.04, 0.0), 0.4 * heading(-12.0)));
    die.outlined(&rounded(Rect::new(-1.0, -1.0, 1.0, 1.0), 0.35), 0.17);
    icons::face(&mut die, 5);
}
