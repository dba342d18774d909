//! How a board looks. No figure depends on any of it.

use super::{Board, ChosenWorld, Digits, Language, PathKind, keywords};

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

            fn laid_over(&self, board: Board) -> Board {
                Board { $($field: self.$field.clone().unwrap_or(board.$field),)+ ..board }
            }
        }
    };
}

looks! {
    instructions: Option<String>,
    note: Option<String>,
    highlight: Option<String>,
    theme: ChosenWorld,
    path: PathKind,
    colour: bool,
    numbers: Numbers,
    count_by: usize,
    language: Language,
    digits: Digits,
}

impl Looks {
    /// The pictures of a user's own world come and go with it.
    pub fn on(&self, mut board: Board) -> Board {
        if let Some(new) = &self.theme {
            let is_gone = |name| board.theme.pictures().contains(name) && !new.pictures().contains(name);
            board.pictures = board
                .pictures
                .iter()
                .filter(|(name, _)| !is_gone(name))
                .map(|(name, file)| (name.clone(), file.clone()))
                .collect();
        }
        let mut board = self.laid_over(board);
        board.pictures.extend(board.theme.take_files());
        board
    }
}
