//! Data flows one way through the source, and only the two outer layers touch the world.

use std::path::{Path, PathBuf};

/// Each folder may use only those before it.
const LAYERS: [&str; 13] = [
    "model", "spec", "check", "analysis", "adders", "optimize", "scene", "draw", "export", "report", "api", "studio",
    "cli",
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let product = entries.filter(|path| path.file_stem().is_some_and(|name| name != "tests"));
    product.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[test]
fn each_layer_uses_only_those_below_it() {
    for (index, layer) in LAYERS.into_iter().enumerate() {
        for file in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer)) {
            let code = std::fs::read_to_string(&file).unwrap();
            let used = code.split("crate::").skip(1).flat_map(|path| match path.strip_prefix('{') {
                Some(list) => list.split('}').next().unwrap().split(", ").collect(),
                None => vec![path.split(|c: char| !c.is_alphanumeric()).next().unwrap()],
            });
            used.for_each(|other| assert!(!LAYERS[index + 1..].contains(&other), "{} uses {other}", file.display()));
            let worldly = ["std::fs", "std::net", "std::env", "std::time", "std::process", "println!", "io::stdin"];
            let allowed = if layer == "cli" {
                &worldly[..]
            } else if layer == "studio" {
                &worldly[1..2]
            } else {
                &[]
            };
            worldly
                .iter()
                .for_each(|way| assert!(allowed.contains(way) || !code.contains(way), "{} uses {way}", file.display()));
        }
    }
}
