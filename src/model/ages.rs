//! What suits each age. These are rules of thumb, not research results.

use super::Finish;

#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AgeGuide {
    pub age: usize,
    /// Nine games in ten should end within this time.
    pub minutes: f64,
    pub seconds_per_roll: f64,
    /// This, the die and the finish guide only the design of a new board.
    pub most_squares: usize,
    pub die: usize,
    pub finish: Finish,
}

impl AgeGuide {
    pub fn of(age: usize) -> Option<Self> {
        AGE_GUIDES.into_iter().rfind(|guide| guide.age <= age)
    }
}

/// The last serves every older age.
pub const AGE_GUIDES: [AgeGuide; 5] = [
    AgeGuide { age: 2, minutes: 7.0, seconds_per_roll: 20.0, most_squares: 16, die: 2, finish: Finish::Any },
    AgeGuide { age: 3, minutes: 9.0, seconds_per_roll: 15.0, most_squares: 30, die: 3, finish: Finish::Any },
    AgeGuide { age: 4, minutes: 12.0, seconds_per_roll: 12.0, most_squares: 50, die: 6, finish: Finish::Any },
    AgeGuide { age: 5, minutes: 14.0, seconds_per_roll: 10.0, most_squares: 80, die: 6, finish: Finish::Any },
    AgeGuide { age: 6, minutes: 20.0, seconds_per_roll: 8.0, most_squares: 100, die: 6, finish: Finish::Exact },
];
