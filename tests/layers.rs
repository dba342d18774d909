//! Data flows one way through the source, and only the command line knows what it runs in.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Each folder may use only those before it.
const LAYERS: [&str; 14] = [
    "model", "words", "spec", "check", "analysis", "adders", "optimize", "scene", "draw", "export", "report", "api",
    "studio", "cli",
];
/// The folders in which data also flows one way from file to file.
const WITHOUT_CIRCLES: [&str; 7] = ["check", "analysis", "adders", "optimize", "draw", "export", "report"];
const WORLDLY: [&str; 7] = ["fs", "net", "env", "time", "process", "thread", "stdin"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let product = entries.filter(|path| path.file_stem().is_some_and(|name| name != "tests"));
    let files = product.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|ending| ending == "rs")).collect()
}

/// Every name in the paths that start with a root, however they are nested in braces.
fn names_under<'a>(root: &str, code: &'a str) -> Vec<&'a str> {
    let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let path = |rest: &'a str| {
        let mut depth = 0;
        let ends = |letter: char| {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            depth < 0 || (depth == 0 && !is_in_name(letter) && !":}".contains(letter))
        };
        &rest[..rest.find(ends).unwrap_or(rest.len())]
    };
    let paths = code.split(&format!("{root}::")).skip(1).map(path).collect::<Vec<_>>();
    paths.into_iter().flat_map(|path| path.split(move |letter| !is_in_name(letter))).collect()
}

fn without_tests(code: &str) -> &str {
    code.split("#[cfg(test)]\nmod tests {").next().unwrap()
}

/// What a file in a layer does that it may not.
fn breaches(layer: &str, code: &str) -> Vec<String> {
    let code = without_tests(code);
    let later = &LAYERS[LAYERS.iter().position(|other| *other == layer).unwrap() + 1..];
    let mut found: Vec<&str> = names_under("crate", code).into_iter().filter(|name| later.contains(name)).collect();
    if layer == "report" {
        found.extend(names_under("crate", code).into_iter().filter(|name| ["scene", "draw", "export"].contains(name)));
    }
    if layer != "cli" {
        found.extend(names_under("std", code).into_iter().filter(|name| WORLDLY.contains(name)));
        found.extend(["println!", "eprint!", "print!("].into_iter().filter(|printer| code.contains(printer)));
        let messages = code.lines().filter(|line| line.contains('"') && !line.trim_start().starts_with("//"));
        let has_flag = |line: &&str| line.split("--").skip(1).any(|rest| rest.starts_with(char::is_lowercase));
        found.extend(messages.filter(|line| has_flag(line) || line.contains("`rungs ")));
    }
    found.into_iter().map(String::from).collect()
}

#[test]
fn each_layer_uses_only_those_below_it() {
    for layer in LAYERS {
        for file in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer)) {
            assert_eq!(breaches(layer, &std::fs::read_to_string(&file).unwrap()), [""; 0], "{}", file.display());
        }
    }
}

#[test]
fn a_breach_is_noticed_however_it_is_written() {
    let cases = [
        ("use std::{fmt, fs};", "fs"),
        ("use std::{\n    collections::{BTreeMap},\n    time::Instant,\n};", "time"),
        ("let now = std::time::Instant::now();", "time"),
        ("use crate::{model::{Board, Jump}, draw::Paper};", "draw"),
        ("crate::cli::run()", "cli"),
        ("\"Try --minutes 9.\"", "\"Try --minutes 9.\""),
    ];
    for (code, breach) in cases {
        assert_eq!(breaches("check", code), [breach]);
    }
    assert_eq!(breaches("check", "use std::fmt; use crate::{model, spec}; let time = 3;"), [""; 0]);
}

/// The product's files, without their tests, by their modules' paths.
type Modules = BTreeMap<Vec<String>, String>;

/// Every path that is written out in some code, with braces multiplied out.
fn paths(code: &str) -> Vec<Vec<String>> {
    let code = String::from_iter(
        code.lines().filter(|line| !line.trim_start().starts_with("//")).flat_map(|line| [line, " "]),
    );
    let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let (mut found, mut path, mut prefixes) = (Vec::new(), Vec::new(), Vec::<Vec<String>>::new());
    let mut rest = code.as_str();
    while let Some(letter) = rest.chars().next() {
        let (name, after) = rest.split_at(rest.find(|letter| !is_in_name(letter)).unwrap_or(rest.len()));
        if name.is_empty() {
            if letter == '}' {
                prefixes.pop();
            }
            path = prefixes.last().cloned().unwrap_or_default();
            rest = &rest[letter.len_utf8()..];
            continue;
        }
        path.push(name.to_owned());
        rest = after.strip_prefix("::").unwrap_or(after);
        if after.starts_with("::{") {
            prefixes.push(path.clone());
        } else if !after.starts_with("::") && path.len() > 1 {
            found.push(path.clone());
        }
    }
    found
}

/// The file that defines what a path names, past any that only pass the name on.
fn definer(modules: &Modules, from: &[String], path: &[String]) -> Option<Vec<String>> {
    let (name, rest) = path.split_first()?;
    let child = [from, std::slice::from_ref(name)].concat();
    let within = |module: &[String]| definer(modules, module, rest).or(Some(module.to_vec()));
    match name.as_str() {
        "crate" => within(&[]),
        "super" => within(&from[..from.len().checked_sub(1)?]),
        _ if modules.contains_key(&child) && !(rest.is_empty() && passed_on(modules, from, name).is_some()) => {
            within(&child)
        }
        _ => definer(modules, from, &passed_on(modules, from, name)?),
    }
}

fn passed_on(modules: &Modules, module: &[String], name: &str) -> Option<Vec<String>> {
    let imports = modules.get(module)?.split("use ").skip(1).filter_map(|rest| rest.split(';').next());
    let is_ours = |path: &Vec<String>| {
        ["crate", "super"].contains(&path[0].as_str()) || modules.contains_key(&[module, &path[..1]].concat())
    };
    imports.flat_map(paths).filter(is_ours).find(|path| path.last().is_some_and(|last| last == name) && path[0] != name)
}

/// The sets of files that import one another, however indirectly.
fn circles(modules: &Modules) -> Vec<Vec<String>> {
    let files = Vec::from_iter(modules.keys());
    let number = |module: &Vec<String>| files.binary_search(&module).ok().map(|number| number as u32);
    let mut imports = Vec::new();
    for (module, code) in modules {
        // To pass a name on is not to use it.
        let used = code
            .split_inclusive(';')
            .filter(|statement| !statement.contains("pub use ") && !statement.contains(") use "));
        let others = used.flat_map(paths).filter_map(|path| definer(modules, module, &path));
        imports.extend(others.filter_map(|other| number(module).zip(number(&other))));
    }
    let sets = petgraph::algo::kosaraju_scc(&petgraph::graph::DiGraph::<(), ()>::from_edges(imports));
    let named = |set: Vec<petgraph::graph::NodeIndex>| set.iter().map(|file| files[file.index()].join("/")).collect();
    sets.into_iter().filter(|set| set.len() > 1).map(named).collect()
}

#[test]
fn no_files_import_one_another_in_a_circle() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let module = |file: PathBuf| {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let names = path.iter().map(|name| name.to_string_lossy().into_owned()).filter(|name| name != "mod");
        (names.collect(), without_tests(&std::fs::read_to_string(&file).unwrap()).to_owned())
    };
    let modules: Modules = WITHOUT_CIRCLES.iter().flat_map(|layer| sources(&root.join(layer))).map(module).collect();
    assert_eq!(circles(&modules), [[""; 0]; 0]);
}

#[test]
fn a_circle_is_noticed_through_a_name_that_is_passed_on() {
    let with = |last: &str| {
        let files =
            [("a", "pub use b::{B, Other};"), ("a/b", "use super::{c::{self, C}, d};"), ("a/c", last), ("a/d", "")];
        circles(&files.map(|(path, code)| (path.split('/').map(String::from).collect(), code.into())).into()).len()
    };
    assert_eq!(
        ["use super::B;", "fn f() { crate::a::Other::new() }", "use super::b::B;", "use super::d;"].map(with),
        [1, 1, 1, 0]
    );
}
