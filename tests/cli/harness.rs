use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The files in one of the project's folders that have this ending, in order.
pub fn files_in(folder: &str, ending: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(project(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<PathBuf> = entries.filter(|path| path.to_string_lossy().ends_with(ending)).collect();
    files.sort();
    files
}

/// Compares with a stored file. With `RUNGS_BLESS` set it stores the new one, and still reports the difference.
pub fn matches_stored(path: &Path, made: &[u8]) -> bool {
    let is_same = std::fs::read(path).is_ok_and(|stored| stored == made);
    if !is_same && std::env::var_os("RUNGS_BLESS").is_some() {
        std::fs::write(path, made).unwrap();
    }
    is_same
}

/// An empty folder to work in.
pub struct Desk(tempfile::TempDir);

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn files(&self) -> Vec<String> {
        let mut names: Vec<String> = std::fs::read_dir(self.0.path())
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// `words` are split at spaces, but for those in double quotes.
    pub fn command(&self, words: &str) -> Command {
        let parts = words
            .split('"')
            .enumerate()
            .flat_map(|(index, part)| if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() });
        let mut command = Command::new(env!("CARGO_BIN_EXE_rungs"));
        command.args(parts).current_dir(self.0.path()).env("LC_ALL", "en_GB.UTF-8").env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn feed(&self, words: &str, input: &str) -> Ran {
        let mut child = self.command(words).spawn().unwrap();
        // A command that does not read its input may have closed it already.
        child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: output.status.code().unwrap(), out, err }
    }

    pub fn run(&self, words: &str) -> Ran {
        self.feed(words, "")
    }

    /// What a command that succeeds prints.
    pub fn ok(&self, words: &str) -> String {
        let ran = self.run(words);
        assert_eq!(ran.status, 0, "rungs {words}\n{}{}", ran.out, ran.err);
        ran.out
    }

    pub fn json(&self, words: &str) -> Value {
        let out = self.ok(&format!("{words} --json"));
        assert_eq!(out.lines().count(), 1);
        serde_json::from_str(&out).unwrap()
    }

    /// Checks that a command fails with this status and these words, and writes nothing.
    pub fn refuses(&self, words: &str, status: i32, why: &str) {
        let (before, ran) = (self.files(), self.run(words));
        assert!(ran.status == status && ran.err.contains(why), "rungs {words}: {}\n{}", ran.status, ran.err);
        assert_eq!((ran.out.as_str(), self.files()), ("", before), "rungs {words}");
    }

    /// Each page's text, read back through the PDF's own maps from glyphs to characters.
    pub fn pdf_text(&self, name: &str) -> Vec<String> {
        let pdf = lopdf::Document::load_mem(&self.bytes(name)).unwrap();
        pdf.get_pages().keys().map(|&page| pdf.extract_text(&[page]).unwrap().split_whitespace().collect()).collect()
    }
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}
