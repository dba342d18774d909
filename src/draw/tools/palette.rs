//! What each part of a drawing is, and the colours that a world gives them. Lines are always black.

use crate::model::{Paint, World};
use crate::scene::{Colour, WHITE};

/// What a filled part is. Without a palette every one is left white, to be coloured in.
#[derive(Debug, Clone, Copy)]
pub enum Tint {
    /// White in every palette, like an eye or the face of a stone.
    Plain,
    Up,
    Down,
    /// The start, the finish and the title.
    Goal,
    /// A square with an action.
    Sign,
    /// The road under a trail, and every other square of a grid.
    Road,
    /// The side of a stone.
    Stone,
    Sky,
    /// The nearest ground, and the farthest.
    Ground,
    Horizon,
    /// Part of a picture that brings its own colours.
    Own(Colour),
    /// A way down that must keep its hue, as mud or water must. Two that touch differ in its depth.
    OwnDown(Colour),
}

#[derive(Clone, Copy)]
pub struct Palette {
    pub up: Colour,
    pub down: Colour,
    pub goal: Colour,
    pub sign: Colour,
    pub road: Colour,
    pub stone: Colour,
    pub sky: Colour,
    /// The nearest ground, and the farthest.
    pub ground: Colour,
    pub horizon: Colour,
}

impl Palette {
    /// Where a world does not choose, blue and orange stay apart for colour-blind eyes, and all are pale enough for
    /// black to be read on them.
    pub fn of_world(world: &World) -> Self {
        let colour = |paint, usual| Colour::hex(world.palette.get(&paint).copied().unwrap_or(usual));
        Self {
            up: colour(Paint::Up, 0xa5d8f5),
            down: colour(Paint::Down, 0xf6b04e),
            goal: colour(Paint::Goal, 0xfbe877),
            sign: colour(Paint::Sign, 0xddf0fb),
            road: colour(Paint::Road, 0xfdf3d3),
            stone: colour(Paint::Stone, 0xe6c49a),
            sky: colour(Paint::Sky, 0xe6f4fc),
            ground: colour(Paint::Ground, 0xd9efc4),
            horizon: colour(Paint::Horizon, 0xeef8e2),
        }
    }

    pub fn of(&self, tint: Tint) -> Colour {
        match tint {
            Tint::Plain => WHITE,
            Tint::Up => self.up,
            Tint::Down => self.down,
            Tint::Goal => self.goal,
            Tint::Sign => self.sign,
            Tint::Road => self.road,
            Tint::Stone => self.stone,
            Tint::Sky => self.sky,
            Tint::Ground => self.ground,
            Tint::Horizon => self.horizon,
            Tint::Own(colour) | Tint::OwnDown(colour) => colour,
        }
    }
}

/// `share` of the way from one colour to another.
pub fn blend(from: Colour, to: Colour, share: f64) -> Colour {
    Colour([0, 1, 2].map(|ink| ((1.0 - share) * f64::from(from.0[ink]) + share * f64::from(to.0[ink])).round() as u8))
}

/// How many shades a way down has, so that two which touch can be told apart.
pub const SHADES: usize = 4;

/// The colour itself, and then a pinker, a paler and a greener one.
pub fn shade(colour: Colour, shade: usize) -> Colour {
    let (towards, share) = [(0, 0.0), (0xf8707c, 0.6), (0xfff6a8, 0.72), (0x9fd648, 0.62)][shade % SHADES];
    blend(colour, Colour::hex(towards), share)
}

/// The colour itself, and then a much paler, a deeper and a paler one.
pub fn depth(colour: Colour, shade: usize) -> Colour {
    let (towards, share) = [(0, 0.0), (0xffffff, 0.65), (0x303060, 0.25), (0xffffff, 0.35)][shade % SHADES];
    blend(colour, Colour::hex(towards), share)
}
