//! The cue on a jump's start that says where it leads: an arrow, and the number that is printed there.

use std::ops::RangeInclusive;

use kurbo::{Point, Rect, Vec2};

use super::company::has_small_numbers;
use super::field::Field;
use super::track::{Track, ink};
use crate::draw::art::actions;
use crate::draw::tools::pen::Pen;
use crate::draw::tools::speech::Speech;
use crate::model::{Board, Jump, Kind};
use crate::scene::geometry::{length, polygon, polyline, rounded, spaced};
use crate::scene::{BLACK, Style, Text, TextLine};

/// The room for the arrow, in ems.
const POINTER: f64 = 0.62;

#[derive(Clone)]
pub struct Cue {
    text: Text,
    kind: Kind,
    /// A house stands in the number's place.
    is_home: bool,
    /// It had to be put over a jump.
    pub on_plate: bool,
}

/// The clearance from what a cue must not cover, should not cover, and had better not.
pub struct Clearances<'a> {
    pub numbers: &'a Field,
    pub vital: &'a Field,
    pub room: &'a mut Field,
}

impl Cue {
    /// `None` if the jump leads to a square whose number a child is to work out.
    pub fn place(
        board: &Board,
        track: &Track,
        jump: Jump,
        sizes: RangeInclusive<f64>,
        clear: Clearances,
        speech: &Speech,
    ) -> Option<Self> {
        let is_home = jump.to == 0;
        (is_home || board.shows_number(jump.to)).then_some(())?;
        // Two digits keep the room for a house.
        let line = if is_home { TextLine::plain("00", Style::Bold) } else { speech.numeral(board.number_of(jump.to)) };
        let largest = sizes.end().min(0.75 / (line.width + POINTER));
        let sized = |share: f64, on_plate| Self {
            text: Text {
                line: line.clone(),
                origin: Point::ZERO,
                size: (largest * share).max(*sizes.start()),
                colour: BLACK,
            },
            kind: jump.kind,
            is_home,
            on_plate,
        };
        let square = track.square(jump.from);
        // A stone is too small for a cue as well, so it stands outside, by the jump.
        let inside = square.inset(if track.is_trail() { 0.42 } else { -0.05 });
        let towards_end = crate::scene::geometry::unit(track.path.way(jump.from, jump.to));
        // A stone whose number is on its rim may have room for the cue.
        let outwards = if has_small_numbers(board) { 0.0 } else { 0.6 };
        let liking = |centre: Point| match track.is_trail() {
            true => -0.1 * length(centre - square.center() - outwards * towards_end),
            false => 0.03 * ((centre.y - square.y0 - 0.56).abs() - (centre.x - square.x0 - 0.66).abs()),
        };
        let best = |cue: &Self, clear_of: &Field, enough: f64| {
            let area = cue.area();
            let spots = spaced(inside.y0 - area.y0 + 0.06, inside.y1 - area.y1 - 0.03, 0.04)
                .flat_map(|y| spaced(inside.x1 - area.x1, inside.x0 - area.x0, 0.04).map(move |x| Vec2::new(x, y)));
            let is_free = |&spot: &Vec2| {
                let area = area + spot;
                clear_of.at(area.center()) >= enough
                    && track.area().contains_rect(area)
                    && !track.stones().any(|(other, centre)| other != jump.from && length(centre - area.center()) < 0.7)
                    && clear_of.least_in(area, enough) >= enough
                    && clear.numbers.least_in(area, 0.06) >= 0.06
            };
            let merit =
                |spot: Vec2| clear.room.least_in(area + spot, f64::MIN).min(0.06) + liking(area.center() + spot);
            spots.filter(is_free).map(|spot| (merit(spot), spot)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
        };
        let mut in_the_open = [1.0, 0.88, 0.76, 0.64].into_iter().map(|share| sized(share, false));
        let (spot, mut cue) =
            in_the_open.find_map(|cue| Some((best(&cue, clear.room, 0.022)?, cue))).unwrap_or_else(|| {
                let cue = sized(0.66, true);
                let spot = best(&cue, clear.vital, -0.02).or_else(|| best(&cue, clear.numbers, 0.0));
                (spot.unwrap_or(square.center().to_vec2() + Vec2::new(-0.1, 0.3)), cue)
            });
        cue.text.origin += spot;
        clear.room.block(cue.area(), 0.02);
        Some(cue)
    }

    pub fn area(&self) -> Rect {
        let ink = ink(&self.text);
        Rect { x0: ink.x0 - POINTER * self.text.size, ..ink }
    }

    /// One that stands on a world's ground needs a plate too.
    pub fn draw(self, pen: &mut Pen, is_on_ground: bool) {
        let area = self.area();
        if self.on_plate || is_on_ground {
            pen.outlined(&rounded(area.inset(0.028), 0.05), 0.014);
        }
        let up = if self.kind == Kind::Ladder { 1.0 } else { -1.0 };
        let mut pointer = pen.at((area.x0 + 0.25 * self.text.size, area.center().y), self.text.size);
        pointer.fill(&polygon([(0.0, -0.38 * up), (0.26, 0.0), (-0.26, 0.0)]), BLACK);
        pointer.line(&polyline([(0.0, 0.0), (0.0, 0.3 * up)]), 0.14);
        match self.is_home {
            true => actions::house(&mut pen.at(ink(&self.text).center(), 0.5 * self.text.size)),
            false => pen.put(self.text),
        }
    }
}
