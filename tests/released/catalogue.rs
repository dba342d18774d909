//! A person's own translation, made from the messages of 754823e. Its sentences must still reach the paper.

use std::fs;

use super::{folder_with_boards, json_lines, record, rungs};

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

#[test]
fn an_own_catalogue_is_still_printed() {
    let folder = folder_with_boards("754823e");
    for promise in json_lines(&fs::read_to_string(record("754823e", "catalogue.jsonl")).unwrap()) {
        let words = promise["run"].as_str().unwrap();
        let ran = rungs(words, &folder).args(["-o", "ours.pdf"]).output().unwrap();
        assert!(ran.status.success(), "rungs {words}\n{}", String::from_utf8_lossy(&ran.stderr));
        let pdf = lopdf::Document::load(folder.path().join("ours.pdf")).unwrap();
        let printed = without_spaces(&pdf.extract_text(&pdf.get_pages().into_keys().collect::<Vec<_>>()).unwrap());
        let sentences = promise["says"].as_array().unwrap().iter().map(|sentence| sentence.as_str().unwrap());
        let lost: Vec<&str> = sentences.filter(|sentence| !printed.contains(&without_spaces(sentence))).collect();
        assert!(lost.is_empty(), "rungs {words} no longer prints {lost:#?}");
    }
}
