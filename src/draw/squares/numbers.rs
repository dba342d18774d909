//! A square's number, and the pips that go with it.

use kurbo::{Point, Rect, Vec2};

use super::field::Field;
use super::track::{Track, ink};
use crate::draw::art::Disc;
use crate::draw::tools::pen::Pen;
use crate::draw::tools::speech::Speech;
use crate::model::{Board, Numbers, Square};
use crate::scene::geometry::{circle, polyline, rounded};
use crate::scene::{BLACK, Text};

/// The clear paper round each number.
pub const HALO: f64 = 0.036;
const MOST_PIPS: usize = 10;

pub struct Number {
    text: Text,
    /// If not, its room is kept for a child to write in.
    is_shown: bool,
    pips: Vec<Disc>,
}

/// What a number must share its square with.
struct Neighbours {
    has_picture: bool,
    /// On a board whose labels are the point of it, the numbers leave them more room.
    is_wordy: bool,
    jump_above: bool,
    jump_below: bool,
}

/// Where a numeral and its pips go, from the middle of the square.
struct Spot {
    centre: Vec2,
    size: f64,
    widest: f64,
    pips: Vec2,
    pip_pitch: f64,
}

impl Number {
    pub fn new(board: &Board, track: &Track, square: Square, speech: &Speech) -> Self {
        let ways = || {
            let others = board.jumps.iter().flat_map(|jump| [(jump.from, jump.to), (jump.to, jump.from)]);
            others.filter(|&(end, _)| end == square).map(|(_, other)| track.path.way(square, other))
        };
        let has_action = board.actions.contains_key(&square);
        let neighbours = Neighbours {
            has_picture: has_action || square == board.last() || board.labels.contains_key(&square),
            is_wordy: board.is_wordy(),
            jump_above: ways().any(|way| way.y <= 0.0),
            jump_below: ways().any(|way| way.y > 0.0),
        };
        let count = Some(board.number_of(square)).filter(|&count| board.numbers == Numbers::Dots && count <= MOST_PIPS);
        let line = speech.numeral(board.number_of(square));
        let spot = if track.is_trail() { neighbours.on_stone(count.is_some()) } else { neighbours.in_corner() };
        let size = spot.size.min(spot.widest / line.width);
        let middle = track.square(square).center();
        let origin = match track.is_trail() {
            true => middle + spot.centre - size * line.ink.center().to_vec2(),
            false => middle + spot.centre,
        };
        Self {
            text: Text { line, origin, size, colour: BLACK },
            is_shown: board.shows_number(square),
            pips: pips(count.unwrap_or(0), middle + spot.pips, spot.pip_pitch),
        }
    }

    pub fn block(&self, field: &mut Field, margin: f64) {
        field.block(ink(&self.text).inset(margin), 0.04);
        self.pips.iter().for_each(|pip| field.block_disc(Disc { radius: pip.radius + margin, ..*pip }));
    }

    /// `jumps` is the clearance from them.
    pub fn draw(self, pen: &mut Pen, jumps: &Field) {
        let area = ink(&self.text);
        let reach = HALO + pen.width(0.03);
        let is_near = jumps.least_in(area, 0.0) < reach + 0.03;
        if jumps.at(area.center()) < 0.06 || (!self.is_shown && jumps.least_in(area, 0.0) < 0.0) {
            // A jump that only vanished under a halo would seem to end here.
            pen.outlined(&rounded(area.inset(reach + 0.005), 0.1), 0.016);
        } else if is_near && self.is_shown {
            pen.as_read(self.text.middle()).halo(&self.text.outline(), HALO);
        }
        for pip in self.pips.iter().filter(|pip| jumps.at(pip.centre) < pip.radius + HALO) {
            pen.halo(&circle(pip.centre, pip.radius), HALO);
        }
        self.pips.iter().for_each(|pip| pen.dot(pip.centre, pip.radius));
        if self.is_shown {
            pen.put(self.text);
        } else {
            let line = Rect::from_center_size((area.center().x, area.y1 + 0.02), (area.width().max(0.28), 0.0));
            pen.line(&polyline([(line.x0.max(area.x0 - 0.05), line.y0), (line.x1, line.y0)]), 0.012);
        }
    }
}

impl Neighbours {
    fn is_alone(&self) -> bool {
        !(self.has_picture || self.jump_above || self.jump_below)
    }

    /// On a grid every numeral begins at the same place.
    fn in_corner(&self) -> Spot {
        let (pips, pip_pitch) = if self.is_alone() { ((0.0, 0.17), 0.15) } else { ((0.22, -0.27), 0.082) };
        let (baseline, size) = if self.is_wordy { (-0.25, 0.22) } else { (-0.155, 0.33) };
        Spot { centre: Vec2::new(-0.41, baseline), size, widest: 0.62, pips: pips.into(), pip_pitch }
    }

    /// In the middle, or else away from the jumps.
    fn on_stone(&self, has_pips: bool) -> Spot {
        let spot = |centre: (f64, f64), size, widest| Spot {
            centre: centre.into(),
            size,
            widest,
            pips: Vec2::ZERO,
            pip_pitch: 0.0,
        };
        let plain = match (self.has_picture, self.jump_above, self.jump_below) {
            (false, false, false) if has_pips => {
                return Spot { pips: Vec2::new(0.0, 0.15), pip_pitch: 0.14, ..spot((0.0, -0.2), 0.36, 0.5) };
            }
            (false, false, false) => spot((0.0, 0.0), 0.5, 0.72),
            (false, true, false) => spot((0.0, 0.17), 0.42, 0.6),
            (false, false, true) => spot((0.0, -0.235), 0.35, 0.52),
            (false, true, true) => spot((-0.23, -0.1), 0.28, 0.36),
            (true, ..) if self.is_wordy && !has_pips => spot((0.0, -0.345), 0.19, 0.3),
            (true, ..) => spot((0.0, -0.29), 0.27, 0.42),
        };
        if !has_pips {
            return plain;
        }
        let y = plain.centre.y.clamp(-0.2, 0.15);
        Spot { pips: Vec2::new(0.125, y), pip_pitch: 0.098, ..spot((-0.26, y), 0.3, 0.24) }
    }
}

/// In rows of five, as on a ten frame.
fn pips(count: usize, centre: Point, pitch: f64) -> Vec<Disc> {
    let middle = Vec2::new(count.min(5) as f64 - 1.0, count.div_ceil(5) as f64 - 1.0) / 2.0;
    let place = |index: usize| Vec2::new((index % 5) as f64, (index / 5) as f64) - middle;
    (0..count).map(|index| Disc { centre: centre + pitch * place(index), radius: 0.37 * pitch }).collect()
}
