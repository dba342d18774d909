//! Which of a world's pictures plays which part.

use super::built_in;
use crate::draw::art::Art;
use crate::model::{Board, Keyword, Theme};

#[derive(Default)]
pub struct Cast {
    /// Waits by the start.
    pub hero: Option<Art>,
    /// Stands over the last square.
    pub goal: Option<Art>,
    pub big: Vec<Art>,
    pub small: Vec<Art>,
    pub tokens: Vec<Art>,
}

/// `None` for a world with no pictures.
pub fn cast(board: &Board) -> Option<Cast> {
    board.world().has_pictures().then(|| Cast::of(built_in::pictures(board.theme)))
}

/// The board's cast, or else that of the first world which has one.
pub fn friends(board: &Board) -> Cast {
    let lender = || Theme::ALL.iter().find(|theme| theme.world().has_pictures());
    cast(board).or_else(|| lender().map(|&theme| Cast::of(built_in::pictures(theme)))).unwrap_or_default()
}

impl Cast {
    /// The first word of a file's name is its part. Pictures with other names fill the parts that are left.
    fn of<'a>(pictures: impl Iterator<Item = (&'a str, Art)>) -> Self {
        let mut cast = Self::default();
        let mut spare = Vec::new();
        for (path, art) in pictures {
            let name = path.rsplit('/').next().unwrap_or(path).to_lowercase();
            match name.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default() {
                "hero" if cast.hero.is_none() => cast.hero = Some(art),
                "goal" if cast.goal.is_none() => cast.goal = Some(art),
                "big" => cast.big.push(art),
                "small" => cast.small.push(art.small()),
                "token" => cast.tokens.push(art),
                _ => spare.push(art),
            }
        }
        if cast.tokens.is_empty() {
            cast.tokens = cast.hero.iter().chain(&spare).chain(&cast.big).cloned().collect();
        }
        let mut spare = spare.into_iter();
        cast.hero = cast.hero.or_else(|| spare.next());
        cast.goal = cast.goal.or_else(|| spare.next());
        cast.big.extend(spare);
        if cast.small.is_empty() {
            cast.small = cast.big.iter().map(Art::small).collect();
        }
        cast
    }
}
