//! One player's place at the table.

use serde::Serialize;

use super::Square;

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Seat {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub age: Option<usize>,
    /// The name of the picture for this player's token, as a label would give it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crop: Option<Crop>,
    /// Where this player's token begins. 0 is the common start.
    #[serde(skip_serializing_if = "num_traits::Zero::is_zero")]
    pub head_start: Square,
}

/// The part of a picture that a token shows.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Crop {
    /// The point to put in the middle, as shares of the picture's width and height.
    pub x: f64,
    pub y: f64,
    /// At 1 the picture just fills the token.
    pub zoom: f64,
}

impl Default for Crop {
    fn default() -> Self {
        Self { x: 0.5, y: 0.5, zoom: 1.0 }
    }
}
