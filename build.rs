//! Lists the catalogues and the page's files, so that a new one is a file and nothing else.

use std::path::Path;
use std::{env, fs};

const FOLDER: &str = "src/words/languages";

/// Each file that the studio serves, by its address.
fn list_the_page() -> std::io::Result<()> {
    const PAGE: &str = "src/studio/page";
    println!("cargo::rerun-if-changed={PAGE}");
    let mut files = Vec::new();
    let mut folders = vec![String::new()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(format!("{PAGE}/{folder}"))? {
            let entry = entry?;
            let name = format!("{folder}{}", entry.file_name().to_string_lossy());
            if entry.file_type()?.is_dir() {
                folders.push(name + "/");
            } else {
                let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{PAGE}/{name}\")");
                files.push(format!("({name:?}, include_bytes!({path})),"));
            }
        }
    }
    files.sort();
    let out = env::var_os("OUT_DIR").expect("Cargo names a folder for what is built");
    fs::write(Path::new(&out).join("page.rs"), format!("&[{}]", files.concat()))
}

fn main() -> std::io::Result<()> {
    list_the_page()?;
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
