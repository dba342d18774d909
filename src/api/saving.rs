//! A board as a file that needs no other beside it, and the boards that a PDF carries.
//!
//! In a set, a picture is carried by the first board that shows it, and the later ones borrow it from there.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::assets::{Pictures, picture_names_mut, picture_paths};
use crate::draw::Print;
use crate::export::{self, Format, picture_file};
use crate::model::{Board, Code, Diagnostic, Language, limits, message};
use crate::scene::{Attachment, Picture};
use crate::spec;

/// Base64 takes four bytes for three.
const MOST_PICTURE_BYTES: usize = limits::CARRIED_BYTES / 4 * 3;

/// The board with its catalogue and these pictures inside it. Only their pixels go in, so nothing of their metadata.
pub fn whole(board: &Board, pictures: &Pictures) -> Board {
    let language = match board.language.clone().carried() {
        Language::Carried { name, text } => Language::Carried { name: file_name(&name).into(), text },
        built_in => built_in,
    };
    let mut longest_side = Picture::LONGEST_SIDE;
    loop {
        let file = |(name, picture): (&String, &Arc<Picture>)| {
            (name.clone(), picture_file(&picture.within(longest_side)).into())
        };
        let pictures: BTreeMap<String, Arc<[u8]>> = pictures.iter().map(file).collect();
        if pictures.values().map(|file| file.len()).sum::<usize>() <= MOST_PICTURE_BYTES || longest_side <= 1 {
            return Board { language, pictures, ..board.clone() };
        }
        longest_side = longest_side * 2 / 3;
    }
}

/// The board's file, with the pictures that it shows inside it. They go in as they are, if that is small enough for
/// the file to be opened again. A board that is not yet right is saved whole too.
#[cfg(feature = "studio")]
pub fn saved(board: &Board) -> String {
    if board.pictures.values().map(|file| file.len()).sum::<usize>() <= MOST_PICTURE_BYTES {
        return spec::to_yaml(board);
    }
    let decoded = |(name, file): (&String, &Arc<[u8]>)| {
        Some((name.clone(), Picture::decode(file, Picture::LONGEST_SIDE).ok()?.into()))
    };
    spec::to_yaml(&whole(board, &board.pictures.iter().filter_map(decoded).collect()))
}

fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// Gives one of a board's pictures another name, wherever it is shown.
pub fn rename_picture(board: &mut Board, old: &str, new: &str) {
    picture_names_mut(board).filter(|name| *name == old).for_each(|name| *name = new.into());
    let file = board.pictures.remove(old);
    board.pictures.extend(file.map(|file| (new.to_owned(), file)));
}

/// The first of `cat.png`, `2-cat.png` and so on that is free.
pub fn free_name(name: &str, is_free: impl Fn(&str) -> bool) -> String {
    let names = [name.to_owned()].into_iter().chain((2..).map(|number| format!("{number}-{name}")));
    names.into_iter().find(|name| is_free(name)).unwrap_or_default()
}

/// A PDF is passed around, so it does not tell where on a disk its pictures were.
fn without_folders(board: &Board, pictures: &Pictures) -> (Board, Pictures) {
    let (mut renamed, mut shown) = (board.clone(), Pictures::new());
    let paths = picture_paths(board);
    for (path, picture) in pictures.iter().filter(|(path, _)| paths.contains_key(path.as_str())) {
        let is_elsewhere = path.starts_with(['/', '\\']) || path.contains(':') || path.starts_with("..");
        let name = match is_elsewhere {
            true => free_name(file_name(path), |name| !paths.contains_key(name) && !shown.contains_key(name)),
            false => path.clone(),
        };
        rename_picture(&mut renamed, path, &name);
        shown.insert(name, picture.clone());
    }
    (renamed, shown)
}

/// The files to go inside a drawing of some boards, each of which comes with its pictures as they are printed.
pub(super) fn attachments(boards: &[(&Board, &Pictures)], print: &Print, format: Format) -> Vec<Attachment> {
    if format != Format::Pdf || print.no_source {
        return Vec::new();
    }
    let mut carried = Pictures::new();
    let attachment = |(number, &(board, pictures)): (usize, &(&Board, &Pictures))| {
        let (board, mut pictures) = without_folders(board, pictures);
        pictures.retain(|name, picture| carried.insert(name.clone(), picture.clone()).as_ref() != Some(picture));
        let digits = boards.len().to_string().len();
        let name = if boards.len() == 1 { "board.yaml".into() } else { format!("board-{number:0digits$}.yaml") };
        Attachment { name, bytes: spec::to_yaml(&whole(&board, &pictures)).into() }
    };
    (1..).zip(boards).map(attachment).collect()
}

pub fn is_pdf(file: &[u8]) -> bool {
    file.starts_with(b"%PDF-")
}

/// The board files inside a PDF. There is at least one.
pub(super) fn board_files(pdf: &[u8]) -> Result<Vec<Vec<u8>>, Diagnostic> {
    if pdf.len() > limits::PDF_BYTES {
        return Err(Diagnostic::new(
            Code::TooLarge,
            message!("fault-pdf-too-large", megabytes = limits::PDF_BYTES >> 20),
        ));
    }
    let is_board = |name: &str| name.starts_with("board") && name.ends_with(".yaml");
    match export::attachments(pdf, is_board, limits::PDF_BYTES) {
        None => Err(Diagnostic::new(Code::Syntax, message!("fault-pdf-damaged"))),
        Some(files) if files.is_empty() => Err(Diagnostic::new(Code::Syntax, message!("fault-pdf-has-no-board"))),
        Some(files) => Ok(files.into_iter().map(|file| file.bytes).collect()),
    }
}

/// Gives each board of a set the pictures that it borrows from those before it.
pub(super) fn lend_pictures<'a>(boards: impl IntoIterator<Item = &'a mut Board>) {
    let mut carried = BTreeMap::new();
    for board in boards {
        carried.extend(board.pictures.clone());
        let shown = picture_paths(board).into_keys().filter_map(|name| carried.get_key_value(name));
        board.pictures = shown.map(|(name, file)| (name.clone(), Arc::clone(file))).collect();
    }
}
