use crate::harness::Desk;

#[test]
fn a_board_file_is_replaced_only_with_force() {
    let desk = Desk::new();
    desk.write("my.yaml", "squares: 9");
    for words in [
        "new blank -o my.yaml",
        "design --age 2 -o my.pdf",
        "optimize age-2 -o my.yaml",
        "analyze my.yaml --csv my.yaml",
    ] {
        desk.refuses(words, 2, "--force");
        assert_eq!(desk.text("my.yaml"), "squares: 9");
    }
    desk.ok("new blank -o my.yaml --force");
    assert_eq!(desk.text("my.yaml"), desk.ok("new blank"));
    desk.ok("new blank -o my.yaml");
}

#[test]
fn if_one_file_cannot_be_written_none_is() {
    let desk = Desk::new();
    desk.write("old.csv", "old").write("taken.yaml/inside", "");
    desk.refuses("analyze classic --csv old.csv --matrix nowhere/m.csv", 2, "no such file or folder");
    desk.refuses("design --age 2 -o taken.pdf", 2, "it is a folder");
    assert_eq!(desk.text("old.csv"), "old");
}

#[test]
fn a_read_only_file_is_left_alone() {
    let desk = Desk::new();
    let mut permissions = desk.write("old.pdf", "old").path("old.pdf").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(desk.path("old.pdf"), permissions).unwrap();
    desk.refuses("render counting -o old.pdf", 2, "permission is denied");
    assert_eq!(desk.text("old.pdf"), "old");
}

/// A limit on file size stops a write half-way: as a kill does, or, with its signal ignored, as a full disk does.
#[cfg(unix)]
#[test]
fn a_write_that_is_cut_short_leaves_the_old_file_whole() {
    for (prelude, status) in [("trap '' XFSZ;", Some(2)), ("", None)] {
        let desk = Desk::new();
        let script = format!("{prelude} ulimit -c 0; ulimit -f 8; exec \"$0\" render counting -o old.pdf");
        let mut shell = std::process::Command::new("sh");
        let output = shell
            .args(["-c", &script, env!("CARGO_BIN_EXE_rungs")])
            .current_dir(desk.write("old.pdf", "old").path(""))
            .output()
            .unwrap();
        assert_eq!((output.status.code(), desk.text("old.pdf").as_str()), (status, "old"));
        assert!(status.is_none() || desk.files() == ["old.pdf"]);
    }
}

#[test]
fn a_title_cannot_send_a_file_elsewhere() {
    let desk = Desk::new();
    desk.ok("design --age 2 --name ../x");
    assert_eq!(desk.feed("render -", "squares: 9\nname: /tmp/../Mia's").status, 0);
    assert_eq!(desk.files(), ["tmp-mias.pdf", "x.pdf", "x.yaml"]);
}

#[test]
fn a_closed_pipe_is_not_a_crash() {
    let desk = Desk::new();
    let mut child = desk.command("simulate classic --games 1 --trace --players 40 --play-on").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &[][..]));
}
