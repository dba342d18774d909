//! Up the ladders and down the snakes, to the tree house.

use super::world::{Cast, Ground, Sky, World, files};
use crate::draw::art::Figure;
use crate::draw::tools::palette::Palette;

pub const WORLD: World = World {
    up: Figure::LADDER,
    down: Figure::SNAKE,
    palette: Palette::USUAL,
    ground: Ground::Hills,
    sky: Sky::Clouds,
    cast: Some(Cast {
        hero: include_str!("hero.svg"),
        goal: include_str!("goal.svg"),
        big: files!("big": "crocodile" "elephant" "giraffe" "hippo" "lion" "palm" "panda" "tiger" "toucan"),
        small: files!("small":
            "bee" "butterfly" "flowers" "frog" "grass" "ladybird" "leaves" "pineapple" "snail" "toadstools"),
        tokens: files!("token": "monkey" "lion" "frog" "elephant" "tiger" "toucan" "giraffe" "hippo"),
    }),
};
