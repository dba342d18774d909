//! Files are read up to a limit, and written whole or not at all.

mod board;
mod endings;
mod place;
mod staging;
mod writer;

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

pub use board::{changed_board, language_in};
pub use endings::{drawing_format, format_of, is_board, is_json};
pub use writer::{Content, Output, Writer};

use super::failure::Failure;
use crate::model::english;

/// The name for standard input or output.
const STANDARD: &str = "-";

pub fn cause(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => "there is no such file or folder".into(),
        ErrorKind::PermissionDenied => "permission is denied".into(),
        ErrorKind::IsADirectory => "it is a folder".into(),
        ErrorKind::NotADirectory => "part of its path is not a folder".into(),
        ErrorKind::StorageFull => "the disk is full".into(),
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only".into(),
        _ => error.to_string().split(" (os error").next().unwrap_or_default().trim_end_matches('.').to_lowercase(),
    }
}

/// At most one byte more than `limit`, which is enough to show that a file is too large.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new(STANDARD) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// For a path that a board gives, which must not make the program wait on a pipe or a device.
pub fn read_plain(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    match path.metadata()?.is_file() {
        true => read(path, limit),
        false => Err(io::Error::other("it is a folder or a device, not a file")),
    }
}

pub fn unreadable(what: &str, path: &Path, error: &io::Error, help: &str) -> Failure {
    Failure::usage(format!("Cannot read the {what} {}: {}.", path.display(), cause(error)), help)
}

/// The folder that a file is in, also for a bare name.
fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// `big.svg` and 2 give `big-2.svg`.
pub fn numbered(path: &Path, number: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}.{}", path.extension().unwrap_or_default().display()));
    path.with_file_name(name)
}

/// "a.pdf and a.yaml", with a long list cut short.
pub fn names(outputs: &[Output]) -> String {
    let name = |output: &Output| match output.path.to_string_lossy().as_ref() {
        STANDARD => "standard output".into(),
        path => english::harmless(path),
    };
    let names: Vec<String> = outputs.iter().map(name).collect();
    match names.as_slice() {
        [first, _, _, .., last] => format!("{first} to {last}"),
        _ => english::all_of(names),
    }
}

/// A reply, with the files that were written.
#[derive(serde::Serialize)]
pub struct Wrote<R> {
    #[serde(flatten)]
    reply: R,
    files: Vec<String>,
}

pub fn wrote<R>(outputs: &[Output], reply: R) -> Wrote<R> {
    Wrote { reply, files: outputs.iter().map(|output| output.path.to_string_lossy().into()).collect() }
}
