//! Up the bubbles and down the eels, to the treasure.

mod bubbles;
mod eel;

use super::world::{Cast, Ground, Sky, World, files};
use crate::draw::tools::palette::Palette;
use crate::scene::Colour;

pub const WORLD: World = World {
    up: bubbles::FIGURE,
    down: eel::FIGURE,
    palette: Palette {
        sign: Colour::hex(0xfbe4ee),
        road: Colour::hex(0xe3f5ee),
        stone: Colour::hex(0xa9e0c4),
        sky: Colour::hex(0xdff2fb),
        ground: Colour::hex(0xfaeccb),
        horizon: Colour::hex(0xfdf5e0),
        ..Palette::USUAL
    },
    ground: Ground::Seabed,
    sky: Sky::Bubbles,
    cast: Some(Cast {
        hero: include_str!("hero.svg"),
        goal: include_str!("goal.svg"),
        big: files!("big":
            "clam" "crab" "octopus" "reef" "seahorse" "seal" "shark" "submarine" "turtle" "whale" "wreck"),
        small: files!("small":
            "anchor" "bottle" "coral" "fish" "hermit-crab" "jellyfish" "pufferfish" "seaweed" "shell" "starfish"),
        tokens: files!("token": "diver" "fish" "octopus" "turtle" "crab" "whale" "seal" "starfish"),
    }),
};
