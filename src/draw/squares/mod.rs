//! A board's path, and what each square carries.

pub mod arrows;
pub mod badges;
pub mod cues;
pub mod field;
pub mod numbers;
pub mod stones;
pub mod track;
pub mod walls;
