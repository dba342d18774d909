//! A world of the user's own, from the disk.

use std::path::Path;

use super::failure::Failure;
use super::files;
use crate::api::WorldFolder;
use crate::model::{ChosenWorld, limits};

/// The world, read from its folder if it names one whose path starts from here. Otherwise it stays as it is.
pub fn read(chosen: &ChosenWorld, from: &Path) -> Result<ChosenWorld, Failure> {
    let ChosenWorld::Unread(path) = chosen else { return Ok(chosen.clone()) };
    // A board that was written on Windows should print anywhere.
    let spellings = [from.join(&**path), from.join(path.replace('\\', "/"))];
    let Some(folder) = spellings.into_iter().find(|folder| folder.is_dir()) else { return Ok(chosen.clone()) };
    let unreadable =
        |what, path: &Path, error| files::unreadable(what, path, &error, "A world is a folder of pictures.");
    let entries = folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<_> = entries.map_err(|error| unreadable("world", &folder, error))?;
    paths.sort();
    let name_of = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut world = WorldFolder::new(&name_of(&folder.canonicalize().unwrap_or(folder.clone())));
    for path in paths.iter().filter(|path| WorldFolder::takes(&name_of(path)) && !path.is_dir()) {
        let file = files::read_plain(path, limits::ASSET_BYTES).map_err(|error| unreadable("file", path, error))?;
        world.add(&name_of(path), &file).map_err(Failure::of(&path.to_string_lossy()))?;
    }
    world.world().map_err(Failure::of(path))
}
