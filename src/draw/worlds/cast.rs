//! Which of a world's pictures plays which part.

use super::built_in;
use crate::draw::art::Art;
use crate::draw::tools::assets::Assets;
use crate::model::{Board, ChosenWorld, Code, Diagnostic, Keyword, Place, Theme, Value, World, message};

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

/// `None` for a world with no pictures. Any of a user's that `check` would refuse are left out.
pub fn cast(board: &Board, assets: &Assets) -> Option<Cast> {
    board.world().has_pictures().then(|| match board.theme {
        ChosenWorld::BuiltIn(theme) => Cast::of(built_in::pictures(theme)),
        _ => {
            Cast::of(own_pictures(board.world(), assets).into_iter().filter_map(|(name, art)| Some((name, art.ok()?))))
        }
    })
}

/// The board's cast, or else that of the first world which has one.
pub fn friends(board: &Board, assets: &Assets) -> Cast {
    cast(board, assets).or_else(|| lender().map(|theme| Cast::of(built_in::pictures(theme)))).unwrap_or_default()
}

fn lender() -> Option<Theme> {
    Theme::ALL.iter().copied().find(|theme| theme.world().has_pictures())
}

/// The file that a browser must supply before the board's `cast`, or its `friends`, are all there.
#[cfg(feature = "studio")]
pub fn wanted(board: &Board, with_friends: bool) -> Option<String> {
    match (&board.theme, board.world().has_pictures()) {
        (&ChosenWorld::BuiltIn(theme), true) => built_in::wanted(theme),
        (_, false) if with_friends => built_in::wanted(lender()?),
        _ => None,
    }
}

/// Whether every picture of a user's own world can be drawn.
pub fn check(board: &Board, assets: &Assets) -> Result<(), Diagnostic> {
    let ChosenWorld::Own(own) = &board.theme else { return Ok(()) };
    own_pictures(&own.world, assets).into_iter().try_for_each(|(name, art)| {
        let fault = |id: &'static str| Diagnostic::new(Code::BadPicture, message!(id, name = Value::typed(name)));
        art.map(drop).map_err(|id| fault(id).at(Place::Key("world")))
    })
}

/// In order of their files' names, each with the id of its fault if it has one.
fn own_pictures<'a>(world: &'a World, assets: &Assets) -> Vec<(&'a str, Result<Art, &'static str>)> {
    let drawings = world
        .drawings
        .iter()
        .map(|(name, text)| (name.as_str(), Art::of_shapes(text.as_bytes()).ok_or("fault-world-drawing")));
    let photos = world.pictures.iter().map(|path| {
        let art = assets.pictures.get(path).cloned().map(Art::of_pixels).ok_or("fault-world-lacks-picture");
        (path.rsplit('/').next().unwrap_or(path), art)
    });
    let mut all = Vec::from_iter(drawings.chain(photos));
    all.sort_by_key(|(name, _)| name.to_lowercase());
    all
}

impl Cast {
    /// The first word of a file's name is its part. Pictures with other names fill the parts that are left.
    fn of<'a>(pictures: impl Iterator<Item = (&'a str, Art)>) -> Self {
        let mut cast = Self::default();
        let mut spare = Vec::new();
        for (name, art) in pictures {
            let name = name.to_lowercase();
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
