use crate::harness::Desk;

#[test]
fn a_board_file_is_replaced_only_with_force() {
    let desk = Desk::new();
    desk.write("my.yaml", "squares: 9");
    for words in [
        "new blank -o my.yaml",
        "design --age 2 -o my.pdf",
        "optimize age-2 -o my.yaml",
        "shorten chutes --age 4 -o my.yaml",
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

#[test]
fn an_input_is_never_replaced() {
    let desk = Desk::new();
    let board = "squares: 20\nladders: {3: 9}\nlabels: {2: {image: frog.png}}";
    desk.write("my.yaml", board).write("my.txt", board).write("w.yaml", "cat").write("frog.png", "frog");
    std::fs::hard_link(desk.path("my.txt"), desk.path("same.csv")).unwrap();
    for words in [
        "analyze my.yaml --csv my.yaml",
        "analyze my.txt --matrix ./my.txt",
        "analyze my.txt --csv same.csv",
        "analyze my.yaml --report frog.png",
        "render my.yaml -o frog.png",
        "optimize my.yaml -o my.yaml",
        "shorten my.yaml --age 3 -o my.yaml",
        "design --age 2 --labels w.yaml -o w.pdf",
    ] {
        desk.refuses(&format!("{words} --force"), 2, "is an input");
    }
    assert_eq!(["my.yaml", "my.txt", "w.yaml", "frog.png"].map(|name| desk.text(name)), [board, board, "cat", "frog"]);
}

#[test]
fn a_drawing_or_a_table_replaces_anything_but_a_board() {
    let desk = Desk::new();
    desk.write("board.txt", "squares: 9").write("old.csv", "old").write("old.pdf", "old");
    desk.refuses("analyze age-2 --csv board.txt", 2, "--force");
    desk.ok("analyze age-2 --csv old.csv");
    desk.ok("design --age 2 -o old.pdf");
    assert!(desk.text("old.csv").starts_with("t,") && desk.bytes("old.pdf").starts_with(b"%PDF"));
}

#[test]
fn a_file_holds_what_its_ending_says() {
    let desk = Desk::new();
    for words in ["shorten chutes --age 4 -o stickers.jpg", "optimize age-2 -o x.SVG", "new blank -o x.docx"] {
        desk.refuses(words, 2, "End its name in .yaml or .json");
    }
    desk.ok("shorten chutes --age 4 -o stickers.pdf");
    assert!(desk.bytes("stickers.pdf").starts_with(b"%PDF"));
    for words in ["analyze age-2 --csv x.xlsx", "analyze age-2 --matrix x.json"] {
        desk.refuses(words, 2, "End its name in .csv");
    }
    for words in ["new toddler", "optimize age-2 --effort 0.1", "shorten chutes --age 4"] {
        desk.ok(&format!("{words} -o x.json --force"));
        assert!(serde_json::from_slice::<serde_json::Value>(&desk.bytes("x.json")).unwrap()["squares"].is_u64());
        desk.ok("check x.json");
    }
}

#[test]
fn a_dash_is_standard_output_and_gets_the_file_alone() {
    let desk = Desk::new();
    let [table, board] = ["analyze age-2 --csv -", "shorten chutes --age 4 -o -"].map(|words| desk.ok(words));
    assert!(desk.ok("render age-2 -o x.svg").starts_with("Wrote") && desk.files() == ["x.svg"]);
    desk.ok("analyze age-2 --csv x.csv");
    desk.ok("shorten chutes --age 4 -o x.yaml");
    assert_eq!([table, board], ["x.csv", "x.yaml"].map(|name| desk.text(name)));
    assert!(desk.command("render age-2 -o -").output().unwrap().stdout.starts_with(b"%PDF"));
    desk.refuses("analyze age-2 --csv - --json", 2, "only the JSON");
    desk.refuses("analyze age-2 --csv - --matrix -", 2, "its own name");
    desk.refuses("design --age 2 -o -", 2, "needs a name");
}

#[cfg(unix)]
#[test]
fn devices_and_pipes_are_written_through() {
    let desk = Desk::new();
    let table = desk.ok("analyze age-2 --csv -");
    for script in [
        "$0 analyze age-2 --csv /dev/stdout >> log",
        "$0 analyze age-2 --csv /dev/fd/3 --matrix /dev/null 3>> log",
        "mkfifo pipe; cat pipe >> log & $0 analyze age-2 --csv pipe; wait",
    ] {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", script, env!("CARGO_BIN_EXE_rungs")]).current_dir(desk.write("log", "earlier\n").path(""));
        assert!(shell.output().unwrap().status.success());
        assert_eq!(desk.text("log"), format!("earlier\n{table}"), "{script}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_and_the_system_says_what_is_wrong_with_one() {
    let desk = Desk::new();
    desk.write("far/keep", "").write("mine.yaml", "my own");
    for (target, link) in [("far/new.yaml", "a.yaml"), ("b.yaml", "b.yaml"), ("mine.yaml", "c.pdf")] {
        std::os::unix::fs::symlink(target, desk.path(link)).unwrap();
    }
    desk.ok("new blank -o a.yaml");
    assert!(desk.path("a.yaml").is_symlink() && desk.text("far/new.yaml") == desk.ok("new blank"));
    desk.refuses("new blank -o b.yaml", 2, "too many levels of symbolic links.");
    desk.refuses("render age-2 -o c.pdf", 2, "--force");
}

#[test]
fn a_name_that_will_not_do_is_refused_before_the_search() {
    let desk = Desk::new();
    desk.write("x.yaml", "mine");
    // Each search would fail, with status 1.
    for search in ["optimize classic --keep 5", "shorten chutes --minutes 0.1 --players 9"] {
        desk.refuses(&format!("{search} -o x.yaml"), 2, "--force");
        desk.refuses(&format!("{search} -o nowhere/x.yaml"), 2, "no such file or folder");
    }
    desk.refuses("design --minutes 1 --players 20 -o nowhere/x.pdf", 2, "no such file or folder");
}

#[test]
fn designs_that_run_at_once_each_keep_their_own_pair_of_files() {
    for _ in 0..5 {
        let desk = Desk::new();
        let start = |minutes| desk.command(&format!("design --age 2 --minutes {minutes} --json")).spawn().unwrap();
        for (minutes, run) in [4.0, 5.0, 6.0, 7.0].map(|minutes| (minutes, start(minutes))) {
            let told: serde_json::Value = serde_json::from_slice(&run.wait_with_output().unwrap().stdout).unwrap();
            let [pdf, yaml] = [0, 1].map(|index| told["files"][index].as_str().unwrap());
            assert_eq!(desk.json(&format!("analyze {yaml}"))["board"]["group"]["minutes"], minutes);
            assert!(desk.command(&format!("render {yaml} -o -")).output().unwrap().stdout == desk.bytes(pdf));
        }
        assert_eq!(desk.files().len(), 8);
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_write_leaves_no_temporary_file() {
    let is_writing = |desk: &Desk| desk.files().iter().any(|name| name.starts_with(".rungs-"));
    let is_caught_writing = |signal: &str| {
        let desk = Desk::new();
        let mut killer = std::process::Command::new("sh");
        let mut run = desk.command("render age-2 --poster 4x4 -o p.svg").spawn().unwrap();
        // The shell is started early, so that the signal follows at once.
        killer.args(["-c", &format!("read go && kill -{signal} {}", run.id())]).stdin(std::process::Stdio::piped());
        let mut killer = killer.spawn().unwrap();
        while run.try_wait().unwrap().is_none() {
            if is_writing(&desk) {
                std::io::Write::write_all(killer.stdin.as_mut().unwrap(), b"\n").unwrap();
                break;
            }
        }
        let was_in_time = killer.wait().unwrap().success() && is_writing(&desk);
        let was_ended = run.wait().unwrap().code().is_none();
        assert!(!is_writing(&desk) && [0, 16].contains(&desk.files().len()), "{:?}", desk.files());
        was_in_time || was_ended
    };
    for signal in ["TERM", "HUP"] {
        assert!((0..200).any(|_| is_caught_writing(signal)), "{signal} never came during a write");
    }
}

#[test]
fn a_changed_board_keeps_its_comments_its_pictures_and_its_group() {
    let desk = Desk::new();
    let (top, bottom) = ("# For Mia\nTitle: 'Ours' # hers\nsquares: 30\n", "\n# Rules\nrules:\n  die: d4 # small\n");
    let middle = "ladders: # up\n  3: 22\nsnakes:\n  29: 2\nlabels:\n  5: {image: art/frog.png} # ribbit\n";
    desk.write("a/my.yaml", [top, middle, bottom].concat()).write("b/keep", "");
    desk.write(
        "a/art/frog.png",
        std::fs::read(crate::harness::project("tests/released/50fc937/boards/frog.png")).unwrap(),
    );
    for search in ["optimize --effort 0.1", "shorten"] {
        let told = desk.json(&format!("{search} a/my.yaml --age 4 --players 3 -o b/new.yaml --force"));
        let text = desk.text("b/new.yaml");
        assert!(text.starts_with(top) && text.contains(bottom) && text.contains("ladders: # up\n"), "{text}");
        assert!(text.contains("  5: {image: \"../a/art/frog.png\"} # ribbit\n"), "{text}");
        let minutes = if search == "shorten" { &told["options"][0]["minutes"] } else { &told["minutes"] };
        assert_eq!(&desk.json("analyze b/new.yaml")["minutes"], minutes);
        desk.ok("render b/new.yaml");
    }
}
