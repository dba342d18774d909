//! Ladders and snakes.

use super::{Square, keywords};

keywords! {
    Kind { Ladder = "ladder", Snake = "snake" }
}

/// A ladder or a snake. A snake to 0 leads back to the start.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Jump {
    pub kind: Kind,
    pub from: Square,
    pub to: Square,
}

impl Jump {
    /// A ladder if it rises, a snake if not.
    pub fn between(from: Square, to: Square) -> Self {
        let kind = if to > from { Kind::Ladder } else { Kind::Snake };
        Self { kind, from, to }
    }

    /// The squares gained or lost.
    pub fn length(self) -> usize {
        self.from.abs_diff(self.to)
    }
}

impl std::fmt::Display for Jump {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.to {
            0 => write!(out, "{}→start", self.from),
            to => write!(out, "{}→{to}", self.from),
        }
    }
}
