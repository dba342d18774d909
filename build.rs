//! Lists the catalogues, so that a new language is one file and nothing else.

use std::path::Path;
use std::{env, fs};

const FOLDER: &str = "src/words/languages";

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut codes = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        codes.extend(entry?.file_name().to_string_lossy().strip_suffix(".ftl").map(String::from));
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));
    let text = |name: &str| format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{FOLDER}/{name}\")),");
    // Messages that are yet to be translated.
    let mut drafts = Vec::new();
    for entry in fs::read_dir(format!("{FOLDER}/drafts"))? {
        drafts.push(text(&format!("drafts/{}", entry?.file_name().to_string_lossy())) + "\"\\n\",");
    }
    drafts.sort();
    let source = |code: &String| {
        format!("concat!({}{}),", text(&format!("{code}.ftl")), if code == "en" { drafts.concat() } else { "".into() })
    };
    let sources: String = codes.iter().map(source).collect();
    let out = env::var_os("OUT_DIR").expect("Cargo names a folder for what is built");
    fs::write(Path::new(&out).join("catalogues.rs"), format!("&[{sources}]"))
}
