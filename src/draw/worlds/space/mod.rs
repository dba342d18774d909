//! Up the rockets and down the comets, to the moon base.

mod flight;

use super::world::{Cast, Ground, Sky, World, files};
use crate::draw::tools::palette::Palette;
use crate::scene::Colour;

pub const WORLD: World = World {
    up: flight::ROCKET,
    down: flight::COMET,
    palette: Palette {
        sign: Colour::hex(0xe3f5ee),
        road: Colour::hex(0xefecf8),
        stone: Colour::hex(0xd9d4ee),
        sky: Colour::hex(0xe6e4f8),
        ground: Colour::hex(0xececf0),
        horizon: Colour::hex(0xf5f5f8),
        ..Palette::USUAL
    },
    ground: Ground::Craters,
    sky: Sky::Stars,
    cast: Some(Cast {
        hero: include_str!("hero.svg"),
        goal: include_str!("goal.svg"),
        big: files!("big": "alien" "dog" "monster" "moon" "planet" "robot" "rover" "saucer" "sun" "telescope"),
        small: files!("small":
            "crater" "crystals" "dish" "flag" "moon-plant" "mouse" "peeping-alien" "planet" "robot" "satellite"
            "stars"),
        tokens: files!("token": "astronaut" "alien" "robot" "cat" "dog" "star" "moon" "planet"),
    }),
};
