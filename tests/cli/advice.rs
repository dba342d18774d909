//! What a message suggests is run, just as it is worded.

use crate::harness::Desk;

/// Each run of flags with values in a message's help, such as `--ladders 4 --snakes 3`.
fn suggestions(told: &str) -> Vec<Vec<(String, String)>> {
    let help = told.split_once("help:").map_or("", |(_, help)| help);
    let words = Vec::from_iter(help.split_whitespace().map(|word| word.trim_matches(['`', '(', ')', ',', ';', '.'])));
    let runs = words.chunk_by(|a, b| a.starts_with("--") != b.starts_with("--") && !a.chars().all(char::is_alphabetic));
    let flags = |run: &[&str]| {
        let pairs = run.windows(2).filter(|pair| pair[0].starts_with("--") && pair[1].starts_with(char::is_numeric));
        Vec::from_iter(pairs.map(|pair| (pair[0].to_owned(), pair[1].to_owned())))
    };
    runs.map(flags).filter(|flags| !flags.is_empty()).collect()
}

fn with(command: &str, flags: &[(String, String)]) -> String {
    let mut words = Vec::from_iter(command.split(' '));
    for (flag, value) in flags {
        match words.iter().position(|word| word == flag) {
            Some(at) => words[at + 1] = value,
            None => words.extend([flag.as_str(), value]),
        }
    }
    words.join(" ")
}

#[test]
fn a_refused_wish_is_granted_once_its_advice_is_taken() {
    let desk = Desk::new();
    for wish in [
        "design --age 3 --minutes 2 --ladders 8 --snakes 8",
        "design --age 8 --players 20 --minutes 1",
        "optimize age-4 --players 9 --minutes 2 --effort 0.1",
    ] {
        let refusal = desk.run(wish);
        let suggested = suggestions(&refusal.err);
        assert!(refusal.status == 1 && !suggested.is_empty(), "{wish}: {}", refusal.err);
        suggested.iter().for_each(|flags| drop(desk.ok(&with(wish, flags))));
    }
}

#[test]
fn a_poster_that_is_too_small_advises_one_that_is_not() {
    let desk = Desk::new();
    desk.write("wide.yaml", "squares: 120\ncolumns: 40");
    let wish = "render wide.yaml --poster 2x2 --orientation portrait";
    let told = desk.run(wish).err;
    let [flags] = &suggestions(&told)[..] else { panic!("{told}") };
    let cured = desk.run(&with(wish, flags));
    assert_eq!((cured.status, cured.err.as_str()), (0, ""));
}

#[test]
fn a_time_that_is_too_short_is_told_the_least() {
    let desk = Desk::new();
    desk.refuses("analyze age-2 --minutes 0.009", 2, "at least 0.01");
    desk.ok("analyze age-2 --minutes 0.01");
}

#[test]
fn the_command_that_prints_a_chosen_chance_works() {
    let desk = Desk::new();
    let jobs = [("age-5 --player Mia:5 --player Leo:7 --finish any", "Miahasaheadstart"), ("age-3 --together", "sun")];
    for (flags, printed) in jobs {
        let said = desk.ok(&format!("analyze {flags} --wins 70"));
        let command = said.split("`rungs ").find(|rest| rest.starts_with("render")).unwrap().split('`').next().unwrap();
        desk.ok(&format!("{command} -o b.pdf --force"));
        assert!(desk.pdf_text("b.pdf")[0].contains(printed), "{command}");
        let [wanted, kept] = [format!("{flags} --wins 70"), "b.pdf".into()].map(|board| {
            let figures = desk.json(&format!("analyze {board}"));
            [figures["board"]["rules"].clone(), figures["turns_to_win"].clone()]
        });
        assert!(wanted == kept && !kept[1].is_null(), "{command}");
    }
}
