//! What a world is made of.

use crate::draw::art::Figure;
use crate::draw::tools::palette::Palette;

pub struct World {
    pub up: Figure,
    pub down: Figure,
    pub palette: Palette,
    pub ground: Ground,
    pub sky: Sky,
    pub cast: Option<Cast>,
}

/// What a world's pictures stand on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    /// Bare paper, with no sky either.
    None,
    /// These two reach nearly to the top of the page, and everything stands on them.
    Hills,
    Drifts,
    /// These two lie low, and things float above them.
    Seabed,
    Craters,
}

/// What is scattered over a world's sky.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sky {
    Clear,
    Clouds,
    Bubbles,
    Stars,
    Snow,
}

/// A world's pictures, each the text of an SVG file.
pub struct Cast {
    /// Waits by the start.
    pub hero: &'static str,
    /// Stands over the last square.
    pub goal: &'static str,
    pub big: &'static [&'static str],
    pub small: &'static [&'static str],
    pub tokens: &'static [&'static str],
}

/// The files `PREFIX-NAME.svg` that lie beside the caller.
macro_rules! files {
    ($prefix:literal: $($name:literal)+) => {
        &[$(include_str!(concat!($prefix, "-", $name, ".svg"))),+]
    };
}
pub(super) use files;
