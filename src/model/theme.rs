//! The built-in worlds. Each is a folder in `worlds`, which `build.rs` finds.

use std::sync::LazyLock;

use super::{Down, Kind, Message, Up, World, keywords};

struct Folder {
    file: &'static str,
    pictures: &'static [&'static str],
}

// Declares `Theme`, and `FOLDERS` in the same order.
include!(concat!(env!("OUT_DIR"), "/themes.rs"));

static WORLDS: LazyLock<Vec<World>> = LazyLock::new(|| {
    let read = |folder: &Folder| World {
        pictures: folder.pictures.iter().map(|&name| name.into()).collect(),
        ..World::parse(folder.file).expect("the built-in worlds are sound")
    };
    FOLDERS.iter().map(read).collect()
});

impl Theme {
    pub(crate) fn world(self) -> &'static World {
        &WORLDS[self as usize]
    }

    pub(crate) fn way(self, kind: Kind) -> Message {
        self.world().way(kind)
    }

    pub(crate) fn ways(self, kind: Kind, count: usize) -> Message {
        self.world().ways(kind, count)
    }

    pub(crate) fn noun(self, kind: Kind) -> &'static str {
        use super::Keyword;
        match (kind, self.world()) {
            (Kind::Ladder, World { up: Up::Bubbles, .. }) => "bubble trail",
            (Kind::Ladder, world) => world.up.word(),
            (Kind::Snake, world) => Down::word(world.down),
        }
    }
}
