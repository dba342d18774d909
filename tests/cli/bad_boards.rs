use crate::harness::{Desk, files_in, matches_stored};

/// Each `NAME.yaml` stands beside `NAME.txt`, which is what `rungs check` says about it.
#[test]
fn each_bad_board_gets_its_message() {
    let (desk, mut changed) = (Desk::new(), Vec::new());
    for file in files_in("tests/bad-boards", ".yaml") {
        let name = file.file_name().unwrap().to_str().unwrap();
        let ran = desk.write(name, std::fs::read(&file).unwrap()).run(&format!("check {name}"));
        let code = name.split('.').next().unwrap();
        let is_warning = ran.err.starts_with(&format!("warning[{code}]"));
        assert!(is_warning || ran.err.contains(&format!("error[{code}]")), "{name}:\n{}", ran.err);
        assert_eq!(ran.status, i32::from(!is_warning), "{name}");
        if !matches_stored(&file.with_extension("txt"), ran.err.as_bytes()) {
            changed.push(ran.err);
        }
    }
    assert!(
        changed.is_empty(),
        "These messages changed. If they are right, run with RUNGS_BLESS=1.\n{}",
        changed.concat()
    );
}

#[test]
fn a_diagnostic_in_json_has_its_place_and_its_squares() {
    let ran = Desk::new()
        .feed("analyze - --json", "squares: 40\nladders: {2: 25}\nsnakes: 12→3, 13→3, 14→3, 15→3, 16→3, 17→3");
    let fault = &serde_json::from_str::<serde_json::Value>(&ran.out).unwrap()["diagnostics"][0];
    assert_eq!((ran.status, fault["code"].as_str(), fault["severity"].as_str()), (1, Some("trap"), Some("error")));
    assert_eq!((&fault["line"], &fault["squares"]), (&3.into(), &(3..=11).collect()));
    assert!([9, 15, 21, 27, 33, 39].contains(&fault["column"].as_u64().unwrap()));
}

#[test]
fn text_from_a_board_cannot_command_the_terminal() {
    let desk = Desk::new();
    desk.write("a.yaml", r#"{squares: 9, name: "\e[2J\a\u009b\u202e=1+1"}"#)
        .write("b.yaml", r#"{squares: 9, "\e]0;x\a": 1}"#);
    for words in [
        "analyze a.yaml --csv a.csv",
        "analyze a.yaml --json",
        "optimize a.yaml",
        "render a.yaml",
        "check b.yaml",
        "check b.yaml --json",
    ] {
        let ran = desk.run(words);
        let shown = ran.out + &ran.err;
        assert!(
            !shown.is_empty() && !shown.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202e}'),
            "{words}: {shown:?}"
        );
    }
    assert!(!desk.text("a.csv").contains('='));
}
