//! Pictures as rows of a list, each with its file's name as its caption.

use super::cells::Row;
use super::layout::Each;
use super::roles::Role;
use super::table::{Entry, List};
use crate::model::{Code, Diagnostic, Label, PICTURE_ENDINGS, Value, message};

/// The words in the names that cameras, phones and chat programs make up.
const MADE_UP: &str = "img|image|pxl|dsc|dscn|dscf|dcim|p|pic|pict|photo|picture|mvimg|gopr|dji|sam|fb|wa|mp|hdr|e|burst|\
    cover|portrait|night|original|edited|copy|whatsapp|signal|received|snapchat|screenshot|screen|shot|scan|at|am|pm|\
    imagen|imagem|bild|foto|a|à|às|las|um|de|captura|pantalla|bildschirmfoto";

/// The pictures among a folder's files.
#[cfg(feature = "cli")]
pub fn picture_list(files: &[String]) -> Result<List, Diagnostic> {
    let mut list = List::default();
    list.add_pictures(files);
    if list.entries.is_empty() {
        Err(Diagnostic::new(Code::BadPicture, message!("fault-list-no-pictures")))
    } else {
        Ok(list)
    }
}

impl List {
    /// Adds a row for each file that can be printed, and a warning if any other is not the system's own.
    pub fn add_pictures(&mut self, files: &[String]) {
        let is_hidden = |path: &&str| name(path).starts_with('.') || ["Thumbs.db", "desktop.ini"].contains(&name(path));
        let mut files: Vec<&str> = files.iter().map(String::as_str).filter(|path| !is_hidden(path)).collect();
        files.sort_by_key(|path| {
            (
                name(path).split(|c: char| !c.is_ascii_digit()).next().and_then(|number| number.parse::<u64>().ok()),
                *path,
            )
        });
        let (pictures, others): (Vec<&str>, Vec<&str>) = files.into_iter().partition(|path| stem(path).is_some());
        self.warnings.extend(others.first().map(|first| {
            let message = message!("fault-list-other-files", count = others.len(), name = Value::typed(name(first)));
            Diagnostic::new(Code::UnusedWords, message)
        }));
        let mut captions: Vec<String> = pictures.iter().filter_map(|path| stem(path)).map(caption).collect();
        // Numbers such as 01 and 02 only keep the files in order.
        if captions.iter().any(|caption| caption.starts_with('0')) {
            captions = captions.iter().map(|caption| after_number(caption)).collect::<Option<_>>().unwrap_or(captions);
        }
        for (path, text) in pictures.into_iter().zip(captions) {
            let [word, picture] = [Role::Word, Role::Picture].map(|role| self.column_for(role));
            let mut cells = vec![String::new(); self.roles.len()];
            (cells[word], cells[picture]) = (text.clone(), path.into());
            let row = Row { cells, ..Row::whole(self.entries.len() + 1, path) };
            self.entries.push(Entry { row, label: Some(Label { text, ..Label::of_image(path) }) });
            self.each = Each::Row;
        }
    }

    fn column_for(&mut self, role: Role) -> usize {
        self.roles.iter().position(|given| *given == Some(role)).unwrap_or_else(|| {
            self.roles.push(Some(role));
            self.roles.len() - 1
        })
    }
}

fn name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The name of a file that can be printed, less its ending.
fn stem(path: &str) -> Option<&str> {
    name(path)
        .rsplit_once('.')
        .filter(|(_, ending)| PICTURE_ENDINGS.contains(&ending.to_lowercase().as_str()))
        .map(|(stem, _)| stem)
}

/// A name that no person chose gives no caption. A short number may be the very thing to read.
fn caption(stem: &str) -> String {
    let lower = stem.to_lowercase();
    let digits = stem.chars().filter(char::is_ascii_digit).count();
    let words: Vec<&str> = lower.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let is_numbered = digits >= if words.is_empty() { 6 } else { 3 };
    let is_from_a_camera = is_numbered && words.iter().all(|word| MADE_UP.split('|').any(|known| known == *word));
    let is_a_code = stem.len() >= 16 && digits > 3 && stem.chars().all(|c| c.is_ascii_hexdigit() || "-_".contains(c));
    if is_from_a_camera || is_a_code { String::new() } else { stem.replace('_', " ").trim().into() }
}

fn after_number(caption: &str) -> Option<String> {
    let rest = caption.trim_start_matches(|c: char| c.is_ascii_digit());
    let word = rest.trim_start_matches([' ', '-', '.']);
    (rest.len() < caption.len() && word.starts_with(char::is_alphabetic)).then(|| word.into())
}
