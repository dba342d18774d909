//! What each release promised. A folder beside this file holds what the program of that commit wrote and answered.
//! Neither those records nor this test may change to let a later release pass.
//!
//! A record gives `values`, which must stay equal, or `fields`, which must stay there and keep their types. Later
//! releases may add fields, and reword the sentences, which are recorded as empty text.
//!
//! `shelf.json` is what that commit's studio left in a browser. `tests/browser/cases/released.js` opens it.

mod catalogue;
mod flags;
mod library;
mod routes;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const RELEASES: [&str; 2] = ["50fc937", "754823e"];

fn record(release: &str, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(release).join(name)
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn folder_with_boards(release: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for file in fs::read_dir(record(release, "boards")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    folder
}

fn rungs(words: &str, folder: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rungs"));
    command.args(words.split(' ')).current_dir(folder).env("LC_ALL", "en_GB.UTF-8").stdin(Stdio::null());
    command
}

fn assert_values(found: &Value, promised: &Value, place: &str) {
    match (found, promised) {
        (Value::Object(found), Value::Object(promised)) => {
            for (key, value) in promised {
                assert_values(
                    found.get(key).unwrap_or_else(|| panic!("{place} lacks {key}")),
                    value,
                    &format!("{place}.{key}"),
                );
            }
            let is_a_new_square = |key: &&String| key.parse::<u32>().is_ok() && !promised.contains_key(*key);
            assert_eq!(found.keys().find(is_a_new_square), None, "{place}");
        }
        (Value::Array(found), Value::Array(promised)) => {
            assert_eq!(found.len(), promised.len(), "{place}");
            found.iter().zip(promised).for_each(|(found, promised)| assert_values(found, promised, place));
        }
        (Value::Number(found), Value::Number(promised)) if promised.is_f64() => {
            let (found, promised) = (found.as_f64().unwrap(), promised.as_f64().unwrap());
            assert!((found - promised).abs() <= 1e-9 * promised.abs().max(1.0), "{place}: {found} was {promised}");
        }
        (Value::String(_), Value::String(sentence)) if sentence.is_empty() => {}
        _ => assert_eq!(found, promised, "{place}"),
    }
}

fn assert_fields(found: &Value, promised: &Value, place: &str) {
    match (found, promised) {
        (Value::Object(found), Value::Object(promised)) => {
            for (key, value) in promised {
                assert_fields(
                    found.get(key).unwrap_or_else(|| panic!("{place} lacks {key}")),
                    value,
                    &format!("{place}.{key}"),
                );
            }
        }
        (Value::Array(found), Value::Array(promised)) => {
            // A better board may draw fewer warnings.
            assert!(!found.is_empty() || promised.is_empty() || place.ends_with("diagnostics"), "{place} is empty");
            found.iter().zip(promised).for_each(|(found, promised)| assert_fields(found, promised, place));
        }
        (_, Value::Null) => {}
        _ => assert_eq!(std::mem::discriminant(found), std::mem::discriminant(promised), "{place}: {found}"),
    }
}

fn assert_kept(found: &Value, promise: &Value, place: &str) {
    match promise.get("values") {
        Some(values) => assert_values(found, values, place),
        None => assert_fields(found, &promise["fields"], place),
    }
}

#[test]
fn boards_open_whole_and_commands_keep_their_statuses_fields_and_figures() {
    for release in RELEASES {
        for promise in json_lines(&fs::read_to_string(record(release, "commands.jsonl")).unwrap()) {
            let words = promise["run"].as_str().unwrap();
            let ran = rungs(words, &folder_with_boards(release)).arg("--json").output().unwrap();
            let printed = String::from_utf8(ran.stdout).unwrap();
            assert_eq!(ran.status.code().unwrap(), promise["status"], "rungs {words}\n{printed}");
            assert_kept(&json_lines(&printed).into(), &promise, &format!("rungs {words}: "));
        }
    }
}
