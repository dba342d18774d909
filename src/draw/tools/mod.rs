//! What everything is drawn with: the pen, its colours, and the fonts, pictures and words that it is given.

pub mod assets;
pub mod palette;
pub mod pen;
pub mod speech;
