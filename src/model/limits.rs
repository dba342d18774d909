//! The sizes within which every job is quick and small.

pub const LEAST_SQUARES: usize = 4;
pub const SQUARES: usize = 1_000;
pub const DICE: usize = 4;
pub const FACES: usize = 100;
pub const HIGHEST_ROLL: usize = 100;
pub const PLAYERS: usize = 40;
/// In one set.
pub const BOARDS: usize = 100;
/// The groups that one list may be split into, and the length of each one's name.
pub const GROUPS: usize = 40;
pub const GROUP_CHARACTERS: usize = 60;
#[cfg(feature = "cli")]
pub const TOKENS: usize = 20;
pub const YOUNGEST: usize = 2;
pub const OLDEST: usize = 120;
pub const MISSED_TURNS: usize = 9;
/// `roll again` squares times all squares, where a turn can be cancelled: each pair may be a state of the chain.
pub const CANCELLABLE_STATES: usize = 20_000;
/// The players, and the most squares, for which a game with bumping is solved. Any other is simulated.
pub const SOLVED_WITH_BUMPING: [(usize, usize); 2] = [(2, 150), (3, 50)];
/// The least and the most minutes in a budget, and seconds in a roll.
pub const LEAST_TIME: f64 = 0.01;
pub const TIME: f64 = 10_000.0;
/// The side of a square that a sticker may cover.
pub const STICKER_MM: std::ops::RangeInclusive<f64> = 8.0..=150.0;
pub const BOARD_BYTES: usize = 1 << 20;
/// What the pictures inside a board file may add to it.
pub const CARRIED_BYTES: usize = 40 << 20;
/// A PDF that is opened as its boards, and also those boards when they are unpacked.
pub const PDF_BYTES: usize = 100 << 20;
pub const CATALOGUE_BYTES: usize = 256 << 10;
pub const WORLD_PICTURES: usize = 60;
pub const ASSET_BYTES: usize = 30 << 20;
/// What a board's pictures are shrunk to, in all. It leaves 300 dots an inch on any one sheet.
pub const PICTURE_PIXELS: usize = 50_000_000;
pub const LABEL_CHARACTERS: usize = 200;
pub const TITLE_CHARACTERS: usize = 200;
pub const INSTRUCTION_CHARACTERS: usize = 2_000;
/// A board on which one player needs more turns than this, on average, is `endless`.
pub const MEAN_TURNS: f64 = 5_000.0;
pub const NAME_CHARACTERS: usize = 40;
pub const NOTE_CHARACTERS: usize = 300;
pub const RIVAL_STEPS: usize = 20;
pub const RIVAL_FACES: usize = 20;
pub const REPEATS: usize = 10;
pub const ZOOM: f64 = 10.0;
/// What may be asked for, as the least side of a square and as the foot of a token.
pub const SQUARE_MM: std::ops::RangeInclusive<f64> = 8.0..=300.0;
pub const TOKEN_MM: std::ops::RangeInclusive<f64> = 10.0..=100.0;
