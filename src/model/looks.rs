//! How a board looks. No figure depends on any of it.

use super::{Board, Digits, Kind, Language, Message, PathKind, keywords, message};

keywords! {
    /// The world that a board is set in: how its ways up and down are drawn and named, and its scenery.
    #[non_exhaustive]
    Theme {
        /// Ladders and snakes, with no scenery.
        Snakes = "snakes",
        /// Ladders and playground slides.
        Slides = "slides",
        /// Ladders, snakes and jungle animals.
        Jungle = "jungle",
        /// Bubbles, eels and sea creatures.
        Sea = "sea",
        /// Rockets, comets and aliens.
        Space = "space",
    }
}

keywords! {
    /// Which squares show their numbers.
    #[non_exhaustive]
    Numbers {
        /// Every square.
        All = "all",
        /// The first, every fifth and the last. A child writes in the rest.
        Fives = "fives",
        /// No square.
        None = "none",
        /// Every square, with pips to count up to 10.
        Dots = "dots",
    }
}

impl Theme {
    /// "snake", or what this world has for one.
    pub(crate) fn way(self, kind: Kind) -> Message {
        message!("fault-way", theme = self, kind)
    }

    /// "2 snakes".
    pub(crate) fn ways(self, kind: Kind, count: usize) -> Message {
        message!("fault-ways", theme = self, kind, count)
    }

    pub(crate) fn noun(self, kind: Kind) -> &'static str {
        let [up, down] = match self {
            Self::Snakes | Self::Jungle => ["ladder", "snake"],
            Self::Slides => ["ladder", "slide"],
            Self::Sea => ["bubble trail", "eel"],
            Self::Space => ["rocket", "comet"],
        };
        if kind == Kind::Ladder { up } else { down }
    }
}

/// Declares the fields of a board that `Looks` can change.
macro_rules! looks {
    ($($field:ident: $type:ty),+ $(,)?) => {
        /// Changes to a board's looks. Whatever is left out stays as it is.
        #[derive(Debug, Clone, Default)]
        pub struct Looks {
            $(pub $field: Option<$type>),+
        }

        impl Looks {
            pub fn of(board: &Board) -> Self {
                Self { $($field: Some(board.$field.clone())),+ }
            }

            pub fn on(&self, board: Board) -> Board {
                Board { $($field: self.$field.clone().unwrap_or(board.$field),)+ ..board }
            }
        }
    };
}

looks! {
    instructions: Option<String>,
    note: Option<String>,
    highlight: Option<String>,
    theme: Theme,
    path: PathKind,
    colour: bool,
    numbers: Numbers,
    count_by: usize,
    language: Language,
    digits: Digits,
}
