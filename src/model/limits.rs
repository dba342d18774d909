//! The sizes within which every job is quick and small.

pub const LEAST_SQUARES: usize = 4;
pub const SQUARES: usize = 1_000;
pub const DICE: usize = 4;
pub const FACES: usize = 100;
pub const HIGHEST_ROLL: usize = 100;
pub const PLAYERS: usize = 40;
pub const TOKENS: usize = 20;
pub const YOUNGEST: usize = 2;
pub const OLDEST: usize = 120;
/// The most minutes in a budget, and seconds in a roll.
pub const TIME: f64 = 10_000.0;
pub const BOARD_BYTES: usize = 1 << 20;
pub const ASSET_BYTES: usize = 30 << 20;
pub const LABEL_CHARACTERS: usize = 200;
pub const TITLE_CHARACTERS: usize = 200;
pub const INSTRUCTION_CHARACTERS: usize = 2_000;
/// A board on which one player needs more turns than this, on average, is `endless`.
pub const MEAN_TURNS: f64 = 5_000.0;
