//! The one place that decides what an output may replace.
//!
//! An input is never replaced. A board file is replaced only with `--force`, and so is anything else by a board file.
//! A drawing or a table replaces the rest, since it can be made again.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use serde::Serialize;

use super::place::Place;
use super::staging::{self, Planned};
use super::{STANDARD, cause, endings, numbered, read};
use crate::cli::failure::{Done, Failure};
use crate::cli::terminal::Terminal;
use crate::model::limits;
use crate::spec;

#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Board,
    Drawing,
    Table,
}

/// A file to be written.
pub struct Output {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    content: Content,
}

impl Output {
    pub fn board(path: &Path, text: String) -> Self {
        Self { path: path.into(), bytes: text.into(), content: Content::Board }
    }

    pub fn drawing(path: &Path, bytes: Vec<u8>) -> Self {
        Self { path: path.into(), bytes, content: Content::Drawing }
    }

    pub fn table(path: &Path, bytes: Vec<u8>) -> Self {
        Self { path: path.into(), bytes, content: Content::Table }
    }

    /// The first keeps the name, and the others are numbered from 2.
    pub fn pages(path: &Path, files: &[Vec<u8>]) -> Vec<Self> {
        let name = |page| if page == 1 { path.into() } else { numbered(path, page) };
        (1..).zip(files).map(|(page, bytes)| Self::drawing(&name(page), bytes.clone())).collect()
    }

    fn is_there(&self) -> bool {
        self.path.is_file() && staging::holds(&self.path, &self.bytes)
    }
}

pub struct Writer<'a> {
    terminal: &'a Terminal,
    inputs: Vec<PathBuf>,
}

impl<'a> Writer<'a> {
    /// `inputs` are all the files that the command was given.
    pub fn new(terminal: &'a Terminal, inputs: impl IntoIterator<Item = PathBuf>) -> Self {
        Self { terminal, inputs: inputs.into_iter().collect() }
    }

    /// Refuses a name before the work is done.
    pub fn check(&self, path: &Path, content: Content) -> Done {
        match self.place(path, content)? {
            Place::File(file) if file.exists() && !self.may_replace(&file, content) => Err(taken(path)),
            // Only a trial shows whether a folder may be written to.
            Place::File(file) => {
                tempfile::tempfile_in(super::folder_of(&file)).map(drop).map_err(|error| unwritable(path, &error))
            }
            _ => Ok(()),
        }
    }

    /// Writes all of them or none, and gives them back.
    pub fn write(&self, outputs: Vec<Output>) -> Result<Vec<Output>, Failure> {
        match self.try_to_write(&outputs, |file, content| self.may_replace(file, content))? {
            Some(index) => Err(taken(&outputs[index].path)),
            None => Ok(outputs),
        }
    }

    /// Writes the first of these sets that replaces nothing.
    pub fn write_first_free(&self, sets: impl Iterator<Item = Vec<Output>>) -> Result<Vec<Output>, Failure> {
        let is_free = |output: &Output| output.path.symlink_metadata().is_err() || output.is_there();
        for outputs in sets.filter(|outputs| outputs.iter().all(is_free)) {
            if self.try_to_write(&outputs, |_, _| false)?.is_none() {
                return Ok(outputs);
            }
        }
        Err(Failure::usage("Every name is taken.", "Choose one with -o."))
    }

    /// Prints a command's result, in whichever form was asked for.
    pub fn result<R: Serialize>(
        &self,
        outputs: &[Output],
        json: impl FnOnce() -> R,
        words: impl FnOnce() -> String,
    ) -> Done {
        if self.terminal.json { self.terminal.result(json, words) } else { self.say(outputs, &words()) }
    }

    /// Words keep out of the way of a file that went to standard output.
    pub fn say(&self, outputs: &[Output], words: &str) -> Done {
        if outputs.iter().any(|output| matches!(Place::of(&output.path), Ok(Place::StandardOutput))) {
            self.terminal.note(words);
            return Ok(());
        }
        self.terminal.say(words)
    }

    /// Gives the index of an output whose name is taken, if that is why nothing was written.
    fn try_to_write(
        &self,
        outputs: &[Output],
        may_replace: impl Fn(&Path, Content) -> bool,
    ) -> Result<Option<usize>, Failure> {
        let mut places = Vec::new();
        for output in outputs {
            let place = self.place(&output.path, output.content)?;
            if place != Place::Stream && places.contains(&place) {
                let message = format!("Two different files would both be called {}.", output.path.display());
                return Err(Failure::usage(message, "Give each its own name."));
            }
            places.push(place);
        }
        let mut indices = Vec::new();
        let mut files = Vec::new();
        for (index, (Output { path, bytes, content }, place)) in outputs.iter().zip(&places).enumerate() {
            match place {
                Place::StandardOutput => self.terminal.bytes(bytes)?,
                Place::Stream => append(path, bytes).map_err(|error| unwritable(path, &error))?,
                Place::File(path) => {
                    indices.push(index);
                    files.push(Planned { path, bytes, may_replace: may_replace(path, *content) });
                }
            }
        }
        match staging::put_in_place(&files) {
            Ok(()) => Ok(None),
            Err((file, error)) if error.kind() == ErrorKind::AlreadyExists => Ok(Some(indices[file])),
            Err((file, error)) => Err(unwritable(&outputs[indices[file]].path, &error)),
        }
    }

    fn place(&self, path: &Path, content: Content) -> Result<Place, Failure> {
        if self.terminal.json && path == Path::new(STANDARD) {
            return Err(Failure::usage(
                "With --json, standard output holds only the JSON.",
                "Give a file's name for -.",
            ));
        }
        if self.is_input(path) {
            let message = format!("{} is an input of this command, so it cannot be an output too.", path.display());
            return Err(Failure::usage(message, "Choose another name."));
        }
        endings::check(path, content)?;
        Place::of(path).map_err(|error| unwritable(path, &error))
    }

    pub fn is_input(&self, path: &Path) -> bool {
        // To open a pipe would disturb it.
        let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let input = |path: &PathBuf| if path == Path::new(STANDARD) { Handle::stdin().ok() } else { open(path) };
        open(path).is_some_and(|output| self.inputs.iter().filter_map(input).any(|input| input == output))
    }

    fn may_replace(&self, file: &Path, content: Content) -> bool {
        let reads_as_board = || {
            read(file, limits::BOARD_BYTES + limits::CARRIED_BYTES).is_ok_and(|old| spec::read(&old).board.is_some())
        };
        self.terminal.force || !(content == Content::Board || endings::is_board(file) || reads_as_board())
    }
}

fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match File::options().append(true).open(path)?.write_all(bytes) {
        // A reader that has gone away has had all that it wanted.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

fn taken(path: &Path) -> Failure {
    Failure::usage(format!("{} already exists.", path.display()), "Choose another name, or add --force to replace it.")
}

fn unwritable(path: &Path, error: &io::Error) -> Failure {
    if cfg!(windows) && is_open_elsewhere(path) {
        let message = format!("Cannot write {}: it is open in another program.", path.display());
        return Failure::usage(message, "Close it there, most likely in your PDF viewer, or choose another name.");
    }
    Failure::usage(
        format!("Cannot write {}: {}.", path.display(), cause(error)),
        "Choose a name in a folder that exists, has room, and that you may write to.",
    )
}

/// Windows only denies access to a file that is replaced while open. Opening it gives the true reason.
fn is_open_elsewhere(path: &Path) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    let opened = std::fs::OpenOptions::new().write(true).open(path);
    opened.is_err_and(|error| error.raw_os_error() == Some(SHARING_VIOLATION))
}
