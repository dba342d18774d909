//! A user's own catalogue, from the disk.

use std::path::{Path, PathBuf};

use super::failure::Failure;
use super::files;
use crate::model::{Code, Diagnostic, Language, Value, limits, message};

/// Where a language's catalogue is, if that is a file whose path starts from this folder.
pub fn path(language: &Language, folder: &Path) -> Option<PathBuf> {
    let Language::Beside { path, .. } = language else { return None };
    // A board that was written on Windows should print anywhere.
    Some(folder.join(&**path)).filter(|path| path.exists()).or_else(|| Some(folder.join(path.replace('\\', "/"))))
}

/// The language, with the text of its catalogue.
pub fn read(language: &Language, folder: &Path) -> Result<Language, Failure> {
    let Some(file) = path(language, folder) else { return Ok(language.clone()) };
    let help =
        "In a board file, its path starts from that file's own folder. `rungs languages` names the built-in ones.";
    // UTF-16 takes up to twice the room.
    let bytes = files::read_plain(&file, 2 * limits::CATALOGUE_BYTES + 2)
        .map_err(|error| files::unreadable("catalogue", &file, &error, help))?;
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    let language = Language::Beside { path: language.name().into(), text: Some(text.as_ref().into()) };
    let faults = if is_garbled && bytes.len() <= limits::CATALOGUE_BYTES {
        Diagnostic::new(Code::BadCatalogue, message!("fault-catalogue-garbled", name = Value::typed(language.name())))
            .into()
    } else {
        crate::words::faults(&language)
    };
    if faults.is_empty() { Ok(language) } else { Err(Failure::of(&file.to_string_lossy())(faults)) }
}
