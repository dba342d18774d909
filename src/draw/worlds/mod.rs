//! What each theme looks like. A world with scenery is one folder here.

mod jungle;
mod sea;
mod space;
mod world;

use crate::draw::art::Figure;
use crate::draw::tools::palette::Palette;
use crate::model::{Board, Kind, Theme};
pub use world::{Cast, Ground, Sky, World};

const SNAKES: World = World {
    up: Figure::LADDER,
    down: Figure::SNAKE,
    palette: Palette::USUAL,
    ground: Ground::None,
    sky: Sky::Clear,
    cast: None,
};
const SLIDES: World = World { down: Figure::SLIDE, ..SNAKES };

pub fn of(theme: Theme) -> &'static World {
    match theme {
        Theme::Snakes => &SNAKES,
        Theme::Slides => &SLIDES,
        Theme::Jungle => &jungle::WORLD,
        Theme::Sea => &sea::WORLD,
        Theme::Space => &space::WORLD,
    }
}

/// `None` for black and white.
pub fn palette(board: &Board) -> Option<&'static Palette> {
    board.colour.then(|| &of(board.theme).palette)
}

pub fn figure(theme: Theme, kind: Kind) -> Figure {
    if kind == Kind::Ladder { of(theme).up } else { of(theme).down }
}

/// Picks the faces and the scenery. Each design seed gives other jumps, and so other characters.
pub fn seed(board: &Board) -> u64 {
    let numbers = board.jumps.iter().flat_map(|jump| [jump.from, jump.to]).chain([board.last()]);
    numbers.fold(0, |seed, number| (31 * seed + number as u64) % 1_000_003)
}
