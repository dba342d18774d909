//! Lists the catalogues, the worlds and the page's files, so that a new one is a file or a folder and nothing else.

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

/// The names in a folder, in order, but for hidden ones.
fn names_in(folder: &str) -> std::io::Result<Vec<String>> {
    let names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
    let mut names = names.collect::<std::io::Result<Vec<_>>>()?;
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}

/// A `Theme` for each folder, with its file and its pictures.
fn list_the_worlds() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=worlds");
    let mut worlds = Vec::new();
    for name in names_in("worlds")? {
        let file = fs::read_to_string(format!("worlds/{name}/world.yaml")).unwrap_or_default();
        let place = file.lines().find_map(|line| line.strip_prefix("place:")?.trim().parse().ok());
        worlds.push((place.unwrap_or(u32::MAX), name, file));
    }
    worlds.sort();
    // There, the other pictures are fetched when they are wanted.
    let is_for_a_browser = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family.contains("wasm"));
    let [mut themes, mut folders, mut pictures] = [const { String::new() }; 3];
    for (_, name, file) in &worlds {
        let variant: String = name.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
        let about = file.lines().next().and_then(|line| line.strip_prefix('#')).unwrap_or(name);
        let mut names = names_in(&format!("worlds/{name}"))?;
        names.retain(|name| name.ends_with(".svg"));
        let text = |picture: &String| match is_for_a_browser && picture != "hero.svg" {
            true => "\"\",".into(),
            false => format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/worlds/{name}/{picture}\")),"),
        };
        themes += &format!("#[doc = {about:?}] {variant} = {name:?},\n");
        folders += &format!("Folder {{ file: {file:?}, pictures: &{names:?} }},\n");
        pictures += &format!("&[{}],\n", String::from_iter(names.iter().map(text)));
    }
    let about = "The world that a board is set in: how its ways up and down are drawn and named, and its scenery.";
    let themes = format!("keywords! {{ #[doc = {about:?}] #[non_exhaustive] Theme {{ {themes} }} }}");
    let out = env::var_os("OUT_DIR").expect("Cargo names a folder for what is built");
    fs::write(Path::new(&out).join("themes.rs"), format!("{themes}\nconst FOLDERS: &[Folder] = &[{folders}];"))?;
    fs::write(Path::new(&out).join("world_pictures.rs"), format!("&[{pictures}]"))
}

fn main() -> std::io::Result<()> {
    list_the_page()?;
    list_the_worlds()?;
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut codes = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        codes.extend(entry?.file_name().to_string_lossy().strip_suffix(".ftl").map(String::from));
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));
    let source =
        |code: &String| format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{FOLDER}/{code}.ftl\")),");
    let sources: String = codes.iter().map(source).collect();
    let out = env::var_os("OUT_DIR").expect("Cargo names a folder for what is built");
    fs::write(Path::new(&out).join("catalogues.rs"), format!("&[{sources}]"))
}
