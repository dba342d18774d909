//! One sticker. Its unit is the side of the square that it covers.

use kurbo::{Affine, Rect};

use super::change::Change;
use crate::draw::art::{Art, Clipart, icons};
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::model::{Board, Down, Kind, PathKind, Square};
use crate::scene::Style;
use crate::scene::geometry::{circle, rounded};

pub static SNAKE: Art = Art::BuiltIn(include_str!("sleeping-snake.svg"));
pub static CAT: Art = Art::BuiltIn(include_str!("sleeping-cat.svg"));
/// A world's later tokens include stars, which would be taken for the finish.
const FRIENDS: usize = 5;

pub struct Sticker {
    pub square: Square,
    /// The finish has a flag instead.
    picture: Option<Cover>,
}

struct Cover {
    picture: Clipart,
    is_asleep: bool,
}

impl Sticker {
    pub fn all(change: &Change, friends: &[Art]) -> Vec<Self> {
        let board = change.before.0;
        let covering = |(index, square)| Self { square, picture: Some(cover(board, square, index, friends)) };
        let flag = change.new_finish().map(|square| Self { square, picture: None });
        change.covered().into_iter().enumerate().map(covering).chain(flag).collect()
    }

    pub fn is_finish(&self) -> bool {
        self.picture.is_none()
    }

    pub fn draw(&self, pen: &mut Pen, board: &Board) {
        const CUT: f64 = 0.5;
        let is_round = board.path == PathKind::Trail;
        let edge = if is_round { circle((0.5, 0.5), 0.5) } else { rounded(Rect::new(0.0, 0.0, 1.0, 1.0), 0.07) };
        pen.tinted(&edge, if self.is_finish() { Tint::Sign } else { Tint::Road }, CUT / pen.millimetres());
        let number = pen.words().number(board.number_of(self.square));
        let (at, anchor, widest, room) = match is_round {
            true => ((0.5, 0.29), 0.5, 0.46, Rect::new(0.19, 0.33, 0.81, 0.85)),
            false => ((0.075, 0.265), 0.0, 0.55, Rect::new(0.07, 0.27, 0.93, 0.94)),
        };
        pen.write(&number, at, pen.size_within(&number, widest, 0.27, Style::Bold), Style::Bold, anchor);
        match &self.picture {
            Some(Cover { picture, is_asleep }) => {
                // A sleeper's top left corner is empty, so it can come up beside the number.
                let fits_beside = *is_asleep && !pen.speech().is_right_to_left;
                let room = if is_round || fits_beside { room } else { Rect { y0: 0.33, ..room } };
                picture.draw(&mut pen.as_read(0.5).within(fitted(picture.bounds, room)));
            }
            None => finish(&mut pen.within(fitted(Rect::new(0.0, 0.0, 1.25, 1.0), room))),
        }
    }
}

/// A snake is put to sleep. Anything else gives way to a friend from the board's world.
fn cover(board: &Board, square: Square, index: usize, friends: &[Art]) -> Cover {
    let is_snake = board.jump_from(square).is_some_and(|jump| jump.kind == Kind::Snake);
    // On a plain board, the cat comes before the friends that are borrowed.
    let friend = index.checked_sub(usize::from(!board.world().has_pictures()));
    let friend = friend.and_then(|friend| friends.iter().take(FRIENDS).cycle().nth(friend));
    let (art, is_asleep) = match friend {
        _ if is_snake && board.world().down == Down::Snake => (&SNAKE, true),
        Some(friend) => (friend, false),
        None => (&CAT, true),
    };
    Cover { picture: Clipart::new(art, index as u64), is_asleep }
}

/// The star and the flag that end every board, in a box 1.25 wide and 1 tall.
fn finish(pen: &mut Pen) {
    icons::flag(&mut pen.at((0.58, 0.98), 0.84).for_art());
    icons::star(&mut pen.at((0.38, 0.67), 0.37));
}

/// Puts a picture in the middle of a room, as large as fits.
pub fn fitted(picture: Rect, room: Rect) -> Affine {
    let scale = f64::min(room.width() / picture.width(), room.height() / picture.height());
    Affine::translate(room.center().to_vec2()) * Affine::scale(scale) * Affine::translate(-picture.center().to_vec2())
}
