//! The colours of the tokens, the spinner and the die.

use crate::draw::art::shapes::SUNSHINE;
use crate::draw::rules::dice::Face;
use crate::draw::tools::palette::Tint;
use crate::scene::Colour;

/// Red, blue, yellow, green, purple, orange, turquoise and pink. Black can be read on each.
const BRIGHT: [u32; 8] = [0xf4796f, 0x6db7f2, 0xfadf56, 0x7dd07a, 0xb799e8, 0xf9a952, 0x5fd6cf, 0xf9aed3];

/// Each further eight tokens are paler, so that no two at the largest table are alike.
pub fn of_token(index: usize) -> Tint {
    paler(Colour::hex(BRIGHT[index % BRIGHT.len()]), (index / BRIGHT.len()) as f64 * 0.18)
}

/// What a face lies on.
pub fn behind(face: Face) -> Tint {
    match face {
        Face::Number(number) => paler(Colour::hex(BRIGHT[number.saturating_sub(1) % BRIGHT.len()]), 0.5),
        Face::Shape(shape) => paler(shape.colour(), 0.78),
        Face::Sun => paler(SUNSHINE, 0.65),
    }
}

fn paler(Colour(levels): Colour, share: f64) -> Tint {
    Tint::Own(Colour(levels.map(|level| level + (f64::from(255 - level) * share.min(1.0)) as u8)))
}
