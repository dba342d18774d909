//! What a board's world looks like.

mod built_in;
#[cfg(feature = "studio")]
mod card;
mod cast;

#[cfg(feature = "studio")]
pub use built_in::supply;
#[cfg(feature = "studio")]
pub use card::card;
#[cfg(feature = "studio")]
pub use cast::wanted;
pub use cast::{Cast, cast, check, friends};

#[cfg(feature = "studio")]
use crate::draw::art::Art;
use crate::draw::art::Figure;
use crate::draw::tools::palette::Palette;
use crate::model::{Board, Kind};

/// `None` for black and white.
pub fn palette(board: &Board) -> Option<Palette> {
    board.colour.then(|| Palette::of_world(board.world()))
}

pub fn way(board: &Board, kind: Kind) -> Figure {
    if kind == Kind::Ladder { Figure::up(board.world().up) } else { Figure::down(board.world().down) }
}

/// A user's drawing as an SVG file of plain shapes, if it can be one without loss.
#[cfg(feature = "studio")]
pub fn plain_svg(file: &[u8]) -> Option<String> {
    Art::plain_svg(file)
}

/// Picks the faces and the scenery. Each design seed gives other jumps, and so other characters.
pub fn seed(board: &Board) -> u64 {
    let numbers = board.jumps.iter().flat_map(|jump| [jump.from, jump.to]).chain([board.last()]);
    numbers.fold(0, |seed, number| (31 * seed + number as u64) % 1_000_003)
}

#[cfg(test)]
mod tests;
