//! A board that a search has changed, as a file that stands in for the one it came from.

use std::path::Path;

use super::place::Place;
use super::{Output, folder_of, is_json};
use crate::cli::input::Input;
use crate::model::{Board, Group, Language};
use crate::{api, spec};

/// `group` is whom the search was for, as far as the command line said.
pub fn changed_board(input: &Input, board: &Board, group: Group, path: &Path) -> Output {
    let mut board = Board { group: group.or(&board.group).as_saved(), ..board.clone() };
    if let Some(way_back) = way_between(path, &input.folder) {
        let carried = board.pictures.clone();
        for name in api::picture_names_mut(&mut board) {
            if !carried.contains_key(name) && Path::new(name).is_relative() {
                *name = format!("{way_back}/{name}");
            }
        }
    }
    board.language = language_in(path, &board.language, &input.catalogue_folder);
    let json = || format!("{:#}\n", spec::to_json(&board));
    Output::board(path, if is_json(path) { json() } else { spec::rewrite(&input.bytes, &board) })
}

/// A language as a board file is to name it, whose own catalogue was found from another folder.
pub fn language_in(file: &Path, language: &Language, folder: &Path) -> Language {
    let Language::Beside { path, .. } = language else { return language.clone() };
    let way_back = way_between(file, folder).filter(|_| Path::new(&**path).is_relative());
    Language::Beside { path: way_back.map_or_else(|| path.clone(), |way| format!("{way}/{path}").into()), text: None }
}

/// The path from a file's folder to another folder, if they differ.
fn way_between(file: &Path, folder: &Path) -> Option<String> {
    let Ok(Place::File(_)) = Place::of(file) else { return None };
    let [from, to] = [folder_of(file), &Path::new(".").join(folder)].map(|folder| folder.canonicalize().ok());
    let way = pathdiff::diff_paths(to?, from?).filter(|way| !way.as_os_str().is_empty())?;
    Some(way.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"))
}
