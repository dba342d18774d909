//! A board's path, and what each square carries.

pub mod badges;
pub mod company;
pub mod cues;
pub mod field;
pub mod head_starts;
pub mod matching;
pub mod numbers;
pub mod returns;
pub mod stones;
pub mod track;
pub mod walls;
