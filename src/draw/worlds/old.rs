//! For callers that have yet to move to `cast`, `way` and `Board::world`.

use std::sync::LazyLock;

use super::built_in;
use crate::draw::art::{Art, Figure};
use crate::model::{Keyword, Kind, Theme};

pub struct World {
    pub cast: Option<Cast>,
}

pub struct Cast {
    pub hero: &'static str,
    pub goal: &'static str,
    pub big: &'static [&'static str],
    pub small: &'static [&'static str],
    pub tokens: &'static [&'static str],
}

pub fn of(theme: Theme) -> &'static World {
    static ALL: LazyLock<Vec<World>> = LazyLock::new(|| {
        let world = |&theme: &Theme| {
            let named = |part: &str| -> &'static [&'static str] {
                let files = built_in::pictures(theme).filter(|(name, _)| name.starts_with(part));
                Vec::from_iter(
                    files.filter_map(|(_, art)| if let Art::BuiltIn(file) = art { Some(file) } else { None }),
                )
                .leak()
            };
            let cast = theme.world().has_pictures().then(|| Cast {
                hero: named("hero")[0],
                goal: named("goal")[0],
                big: named("big"),
                small: named("small"),
                tokens: named("token"),
            });
            World { cast }
        };
        Theme::ALL.iter().map(world).collect()
    });
    &ALL[theme as usize]
}

pub fn figure(theme: Theme, kind: Kind) -> Figure {
    if kind == Kind::Ladder { Figure::up(theme.world().up) } else { Figure::down(theme.world().down) }
}
