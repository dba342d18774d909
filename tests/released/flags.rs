//! The flags. Each line of `flags.txt` is a command, and then its flags, each followed by the values that it listed.

use std::fs;

use super::{RELEASES, folder_with_boards, record, rungs};

/// The part of a command's help that is about one flag, or about its arguments if there is no flag.
fn entry<'a>(help: &'a str, flag: Option<&str>) -> Vec<&'a str> {
    // Descriptions are indented further than this.
    let is_heading = |line: &str| !line.is_empty() && !line.starts_with("       ");
    let is_wanted = |line: &str| match flag {
        Some(flag) => line.split([' ', ',', '[', '=']).filter(|word| !word.is_empty()).take(2).any(|word| word == flag),
        None => line.starts_with("  <"),
    };
    let mut lines = help.lines().skip_while(|line| !(is_heading(line) && is_wanted(line)));
    lines.next().into_iter().chain(lines.take_while(|line| !is_heading(line))).collect()
}

#[test]
fn every_flag_is_still_offered_and_takes_its_values() {
    for release in RELEASES {
        let folder = folder_with_boards(release);
        let help_after = |words: &str| rungs(words, &folder).arg("--help").output().unwrap();
        for line in fs::read_to_string(record(release, "flags.txt")).unwrap().lines() {
            let (command, promised) = line.split_once(' ').unwrap();
            let help = String::from_utf8(help_after(command).stdout).unwrap();
            let mut flag = None;
            for word in promised.split(' ') {
                if word.starts_with('-') {
                    flag = Some(word);
                    assert!(!entry(&help, flag).is_empty(), "rungs {command} has lost {word}");
                    continue;
                }
                let words = [Some(command), flag, Some(word)].into_iter().flatten().collect::<Vec<_>>().join(" ");
                let about = entry(&help, flag).join(" ");
                let mut offered = about.split(|letter: char| !letter.is_alphanumeric() && letter != '-');
                assert!(offered.any(|value| value == word), "the help no longer offers rungs {words}");
                // A wrong value is refused before the help is shown.
                assert!(help_after(&words).status.success(), "rungs {words} is refused");
            }
        }
    }
}
