//! What a world is made of.

use crate::draw::art::Figure;
use crate::draw::tools::palette::Palette;

pub struct World {
    pub up: Figure,
    pub down: Figure,
    pub palette: Palette,
    pub cast: Option<Cast>,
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
