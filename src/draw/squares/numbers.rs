//! A square's number, and the pips that go with it. A board's numerals are all of one size.

use std::ops::RangeInclusive;

use kurbo::{BezPath, Point, Rect, Vec2};

use super::company::{Company, has_small_numbers};
use super::field::Field;
use super::track::{Track, UP, ink};
use crate::draw::art::Disc;
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::draw::tools::speech::Speech;
use crate::model::{Action, Board, Numbers, Square};
use crate::scene::geometry::{circle, polyline, rounded, solid, unit};
use crate::scene::{BLACK, Style, Text, TextLine};

/// The clear paper round each number.
pub const HALO: f64 = 0.036;
/// A route only estimates the room that its picture takes. A fin, a leg or a waving arm may stray this far beyond it.
const STRAYING: f64 = 0.2;
const MOST_PIPS: usize = 10;
/// The height of the tag on a stone's rim, in ems of its number.
const TAG: f64 = 1.35;
const SMALLEST_TAG: f64 = 0.235;

pub struct Number {
    text: Text,
    /// If not, its room is kept for a child to write in.
    is_shown: bool,
    pips: Vec<Disc>,
    /// What it is written on, where it leaves its stone to something else.
    tag: Option<Rect>,
    /// Where it would rather be, if no jump passes there.
    middle: Option<Point>,
}

/// Where a numeral and its pips go, from the middle of the square.
#[derive(Default)]
struct Spot {
    /// Its middle on a stone, and the left end of its baseline in a corner.
    at: Vec2,
    is_in_corner: bool,
    is_on_tag: bool,
    largest: f64,
    widest: f64,
    pips: Vec2,
    pip_pitch: f64,
}

impl Spot {
    fn new(at: (f64, f64), largest: f64, widest: f64) -> Self {
        Self { at: at.into(), largest, widest, ..Self::default() }
    }

    fn with_pips(self, at: (f64, f64), pip_pitch: f64) -> Self {
        Self { pips: at.into(), pip_pitch, ..self }
    }
}

impl Number {
    /// From square 1. `sizes` keeps them smaller than a lesson's words, and large in large print.
    pub fn all(board: &Board, track: &Track, speech: &Speech, sizes: RangeInclusive<f64>) -> Vec<Self> {
        let is_small = has_small_numbers(board);
        let style = if board.is_wordy() { Style::Regular } else { Style::Bold };
        let measure = |square: Square| {
            let company = Company::of(board, track, square);
            let number = board.number_of(square);
            let pips = if board.numbers == Numbers::Dots && number <= MOST_PIPS { number } else { 0 };
            let spot = match track.is_trail() {
                true if is_small || company.is_crowded => on_tag(track, square, &company, is_small),
                true => on_stone(&company, pips > 0),
                false => on_road(track, square, &company, is_small, pips > 0),
            };
            (square, speech.line(&speech.words.number(number), style), spot, pips, company.is_alone())
        };
        let measured: Vec<(Square, TextLine, Spot, usize, bool)> = (1..=board.last()).map(measure).collect();
        let fitting = measured.iter().map(|(_, line, spot, ..)| spot.largest.min(spot.widest / line.width));
        let size = fitting.fold(*sizes.end(), f64::min);
        // Small numbers have a little room to grow.
        let size = if is_small { size.max(sizes.start().min(1.15 * size)) } else { size };
        let place = |(square, line, spot, count, is_alone): (Square, TextLine, Spot, usize, bool)| {
            let centre = track.square(square).center();
            let to_middle = size * line.ink.center().to_vec2();
            let origin = if spot.is_in_corner { centre + spot.at } else { centre + spot.at - to_middle };
            let mut text = Text { line, origin, size, colour: BLACK };
            let tag = spot.is_on_tag.then(|| tag_round(&mut text, track.square(square)));
            // A signpost is no use if its square cannot be found.
            let is_named = board.actions.values().any(|&action| action == Action::GoTo(square));
            let may_move = spot.is_in_corner && is_alone && !is_small && count == 0;
            Self {
                text,
                is_shown: board.shows_number(square) || is_named,
                pips: pips(count, centre + spot.pips, spot.pip_pitch),
                tag,
                middle: may_move.then_some(centre - to_middle),
            }
        };
        measured.into_iter().map(place).collect()
    }

    /// Moves to the middle of its square, or as near as the jumps let it.
    pub fn settle(&mut self, jumps: &Field) {
        let Some(middle) = self.middle else { return };
        let is_clear = |origin: &Point| jumps.least_in(ink(&self.text) + (*origin - self.text.origin), 0.05) >= 0.05;
        let spots = [0.0, -0.08, 0.08, -0.15, 0.15].map(|aside| middle + Vec2::new(aside, 0.0));
        self.text.origin = spots.into_iter().find(is_clear).unwrap_or(self.text.origin);
    }

    pub fn block(&self, field: &mut Field, margin: f64) {
        match self.tag {
            Some(tag) => field.block(tag.inset(margin - 0.01), tag.height() / 2.0 - 0.01),
            None => field.block(ink(&self.text).inset(margin), 0.04),
        }
        self.pips.iter().for_each(|pip| field.block_disc(Disc { radius: pip.radius + margin, ..*pip }));
    }

    /// `others` is the clearance from the jumps, and from all else that may have come near. `floor` is its square's
    /// tint.
    pub fn draw(self, pen: &mut Pen, others: &Field, floor: Tint) {
        let floor = pen.colour_of(floor);
        let clear = |pen: &mut Pen, path: &BezPath| pen.shape(path, Some(floor), Some((floor, 2.0 * HALO)));
        let area = ink(&self.text);
        let reach = HALO + pen.width(0.03);
        let clearance = others.least_in(area, 0.0);
        if let Some(tag) = self.tag {
            pen.outlined(&rounded(tag, tag.height() / 2.0), 0.018);
        } else if others.at(area.center()) < 0.06 || (!self.is_shown && clearance < 0.0) {
            // A jump that only vanished under a halo would seem to end here.
            pen.outlined(&rounded(area.inset(reach + 0.005), 0.1), 0.016);
        } else if clearance < STRAYING && self.is_shown {
            // A speck of a jump in the loop of an 8 would make it a blot.
            clear(&mut pen.as_read(self.text.middle()), &solid(&self.text.outline()));
        }
        for pip in self.pips.iter().filter(|pip| others.at(pip.centre) < pip.radius + STRAYING) {
            clear(pen, &circle(pip.centre, pip.radius));
        }
        self.pips.iter().for_each(|pip| pen.dot(pip.centre, pip.radius));
        if self.is_shown {
            pen.put(self.text);
        } else {
            let half = area.width().max(if self.tag.is_some() { 0.13 } else { 0.28 }) / 2.0;
            let left = (area.center().x - half).max(area.x0 - 0.05);
            let line = polyline([(left, area.y1 + 0.02), (area.center().x + half, area.y1 + 0.02)]);
            pen.group("blank", |pen| pen.line(&line, 0.012));
        }
    }
}

/// In the corner, which leaves a lane for the jumps.
fn on_road(track: &Track, square: Square, company: &Company, is_small: bool, has_pips: bool) -> Spot {
    let pips = if company.is_alone() && !is_small { ((0.0, 0.17), 0.15) } else { ((0.23, -0.3), 0.07) };
    let (baseline, largest) = if is_small { (-0.275, 0.19) } else { (-0.14, 0.34) };
    let widest = if company.is_crowded || has_pips && !company.is_alone() { 0.31 } else { 0.58 };
    if track.path.breadth > 1.7 {
        // A road of one row is broad enough for a big number above each square.
        let above = -0.25 * (1.0 + track.path.breadth);
        return Spot::new((0.0, above), if is_small { 0.3 } else { 0.56 }, 0.7).with_pips(pips.0, pips.1);
    }
    if square == track.last() {
        return Spot::new((0.0, baseline - 0.35 * largest), largest, 0.58).with_pips((0.0, 0.38), 0.06);
    }
    let is_wall = |way: Vec2| track.walls_of(square).any(|wall| wall == way);
    let is_rounded = is_wall(UP) && is_wall(Vec2::new(-1.0, 0.0));
    let at = if is_rounded { (-0.31, baseline + 0.015) } else { (-0.37, baseline) };
    Spot { is_in_corner: true, ..Spot::new(at, largest, widest).with_pips(pips.0, pips.1) }
}

/// In the middle, or else away from the jumps.
fn on_stone(company: &Company, has_pips: bool) -> Spot {
    if company.is_alone() && has_pips {
        return Spot::new((0.0, -0.2), 0.36, 0.5).with_pips((0.0, 0.15), 0.14);
    }
    let plain = match (company.has_picture, company.jump_above(), company.jump_below()) {
        (true, ..) if company.is_last => Spot::new((0.0, -0.235), 0.42, 0.5),
        (true, ..) => Spot::new((0.0, -0.27), 0.33, 0.42),
        (false, false, false) => Spot::new((0.0, 0.0), 0.5, 0.72),
        (false, true, false) => Spot::new((0.0, 0.18), 0.42, 0.56),
        (false, false, true) => Spot::new((0.0, -0.225), 0.42, 0.5),
        (false, true, true) => Spot::new((-0.21, -0.06), 0.36, 0.4),
    };
    let y = plain.at.y.clamp(-0.18, 0.15);
    if has_pips { Spot::new((-0.22, y), 0.3, 0.28).with_pips((0.16, y), 0.09) } else { plain }
}

/// On the rim, at the first corner that neither the road nor a jump runs through.
fn on_tag(track: &Track, square: Square, company: &Company, is_small: bool) -> Spot {
    let ways = || company.jumps.iter().copied().chain(track.onward(square)).chain(track.backward(square));
    let crowding = |corner: &Vec2| ways().map(|way| unit(way).dot(unit(*corner))).fold(0.78, f64::max);
    let corners = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(Vec2::from);
    let corner = corners.into_iter().min_by(|a, b| crowding(a).total_cmp(&crowding(b))).unwrap_or(corners[0]);
    let spot = Spot {
        is_on_tag: true,
        ..Spot::new((0.37 * corner.x, 0.37 * corner.y), if is_small { 0.17 } else { 0.26 }, 0.34)
    };
    spot.with_pips((0.0, 0.38 * corner.y), 0.052)
}

/// A large one is moved in, so that its number stays within the stone's box.
fn tag_round(text: &mut Text, stone: Rect) -> Rect {
    let (area, room) = (ink(text), stone.inset(-0.02));
    let inwards = |low: f64, high: f64| low.max(0.0) + high.min(0.0);
    text.origin +=
        Vec2::new(inwards(room.x0 - area.x0, room.x1 - area.x1), inwards(room.y0 - area.y0, room.y1 - area.y1));
    let height = (TAG * text.size).max(SMALLEST_TAG);
    Rect::from_center_size(ink(text).center(), ((area.width() + 0.62 * height).max(height), height))
}

/// In rows of five, as on a ten frame.
fn pips(count: usize, centre: Point, pitch: f64) -> Vec<Disc> {
    let middle = Vec2::new(count.min(5) as f64 - 1.0, count.div_ceil(5) as f64 - 1.0) / 2.0;
    let place = |index: usize| Vec2::new((index % 5) as f64, (index / 5) as f64) - middle;
    (0..count).map(|index| Disc { centre: centre + pitch * place(index), radius: 0.37 * pitch }).collect()
}
