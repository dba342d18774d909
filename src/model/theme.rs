//! The built-in worlds. Each is a folder in `worlds`, which `build.rs` finds.

use std::sync::LazyLock;

use super::{World, keywords};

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
}
