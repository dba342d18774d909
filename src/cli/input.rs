//! A BOARD argument: a file, standard input, or the name of a built-in board.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::failure::Failure;
use super::{catalogue, files, world};
use crate::api::{self, BoardFile};
use crate::model::{Board, Diagnostic, Faults, Language, Looks, Rule, english, limits};
use crate::spec::{self, BuiltIn, values};

#[derive(Clone)]
pub struct Input {
    /// As the user gave it.
    pub source: String,
    pub file: BoardFile,
    /// Which it is, from 1, in a PDF of several.
    pub number: Option<usize>,
    /// The board file as it was saved. A PDF's is not kept.
    pub bytes: Arc<[u8]>,
    /// Where its pictures are looked for.
    pub folder: PathBuf,
    /// Where its own catalogue is looked for.
    pub catalogue_folder: PathBuf,
    /// What to call a drawing of it.
    pub stem: PathBuf,
    /// None for a built-in board.
    path: Option<PathBuf>,
    /// The file of a user's own catalogue.
    catalogue: Option<PathBuf>,
}

impl Input {
    /// Another board, in this one's name.
    pub fn with_board(&self, board: Board) -> Self {
        let mut file = BoardFile::made(board);
        file.changes.clone_from(&self.file.changes);
        Self { file, bytes: Arc::default(), ..self.clone() }
    }

    /// "set.pdf, board 2".
    pub fn name(&self) -> String {
        self.number.map_or(self.source.clone(), |number| format!("{}, board {number}", self.source))
    }

    /// Some of its diagnostics, which say which board of a PDF they are about.
    pub fn numbered(&self, diagnostics: Vec<Diagnostic>) -> Vec<Diagnostic> {
        let Some(number) = self.number else { return diagnostics };
        diagnostics.iter().map(|diagnostic| api::of_board(number, diagnostic)).collect()
    }

    pub fn picture_path(&self, name: &str) -> PathBuf {
        // A board that was written on Windows should print anywhere.
        Some(self.folder.join(name))
            .filter(|path| path.exists())
            .unwrap_or_else(|| self.folder.join(name.replace('\\', "/")))
    }

    /// The board's file, and those of its catalogue and its pictures.
    pub fn paths(&self) -> impl Iterator<Item = PathBuf> {
        let pictures = api::picture_paths(&self.file.board).into_keys();
        let beside = pictures.filter(|name| !self.file.board.pictures.contains_key(*name));
        self.path.iter().chain(&self.catalogue).cloned().chain(beside.map(|name| self.picture_path(name)))
    }
}

pub fn open(argument: &Path, changes: &[Rule]) -> Result<Input, Failure> {
    open_in_looks(argument, changes, &Looks::default())
}

/// Of a PDF with several boards, the first.
pub fn open_in_looks(argument: &Path, changes: &[Rule], looks: &Looks) -> Result<Input, Failure> {
    Ok(read(argument, looks, |bytes| api::open(bytes, changes).map(|file| vec![file]))?.swap_remove(0))
}

/// Every board that the file holds. There is at least one.
pub fn open_set(argument: &Path, changes: &[Rule], looks: &Looks) -> Result<Vec<Input>, Failure> {
    read(argument, looks, |bytes| api::open_set(bytes, changes))
}

fn read(
    argument: &Path,
    looks: &Looks,
    open: impl Fn(&[u8]) -> Result<Vec<BoardFile>, Faults>,
) -> Result<Vec<Input>, Failure> {
    let source = argument.to_string_lossy().into_owned();
    // A file of the same name wins over a built-in board, but a folder does not.
    let built_in = BuiltIn::find(spec::BOARDS, &source).filter(|_| !argument.is_file());
    let bytes = match built_in {
        Some(built_in) => built_in.text.into(),
        None => files::read(argument, limits::PDF_BYTES)
            .map_err(|error| files::unreadable("board", argument, &error, &advice(argument, &source)))?,
    };
    let files = open(&bytes).map_err(Failure::of(&source))?;
    let bytes: Arc<[u8]> = if api::is_pdf(&bytes) { Arc::default() } else { bytes.into() };
    let folder = argument.parent().unwrap_or(Path::new(""));
    // A flag's path starts from where the command was given.
    let from = if looks.language.is_some() { Path::new("") } else { folder };
    let is_set = files.len() > 1;
    let input = |(number, mut file): (usize, BoardFile)| {
        file.restyle(looks);
        file.restyle(&Looks { theme: Some(world::read(&file.board.theme, folder)?), ..Looks::default() });
        let catalogue = catalogue::path(&file.board.language, from);
        if file.board.language.own_text().is_none() {
            file.board.language = catalogue::read(&file.board.language, from)?;
        }
        // Our English words give way to the language's own. No catalogue has the rules of Adders and Ladders.
        if built_in.is_some_and(|board| board.name != "adders") && file.board.language != Language::English {
            file.board.name = None;
            file.board.instructions = None;
        }
        let stem = argument.file_stem().filter(|_| source != "-");
        Ok(Input {
            source: source.clone(),
            number: is_set.then_some(number),
            bytes: bytes.clone(),
            folder: folder.into(),
            catalogue_folder: from.into(),
            stem: stem.map_or_else(|| english::file_name(&crate::words::title(&file.board)).into(), PathBuf::from),
            path: built_in.is_none().then(|| argument.into()),
            catalogue,
            file,
        })
    };
    (1..).zip(files).map(input).collect()
}

fn advice(argument: &Path, source: &str) -> String {
    // Notepad adds .txt to a name, and Windows then hides it.
    let on_disk = ["yaml", "yml", "txt", "pdf"]
        .map(|ending| argument.with_added_extension(ending))
        .into_iter()
        .find(|path| path.is_file());
    let names = || spec::BOARDS.iter().map(|board| board.name);
    let first_word = source.split(' ').next().unwrap_or_default();
    let built_in = values::nearest(source, names()).or_else(|| values::nearest(first_word, names()));
    match (on_disk, BuiltIn::find(spec::TEMPLATES, source), built_in) {
        (Some(path), ..) => format!("Did you mean {}?", path.display()),
        (_, Some(template), _) => {
            format!("That is a template. `rungs new {} -o my.yaml` makes a board from it.", template.name)
        }
        (_, _, Some(name)) => format!("Did you mean the built-in board `{name}`?"),
        _ => "Give the path of a board file, or a name from `rungs list`.".into(),
    }
}
