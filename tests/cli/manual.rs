use crate::harness::{Desk, files_in, project};

fn pages() -> Vec<String> {
    files_in("docs", ".md")
        .into_iter()
        .chain([project("README.md")])
        .map(|page| std::fs::read_to_string(page).unwrap())
        .collect()
}

/// The contents of each fenced block in this language.
fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// Whether a row of a table names it as code. Prose does not count, since most keys are everyday words.
fn is_in_a_table(page: &str, name: &str) -> bool {
    page.lines().any(|line| line.starts_with('|') && line.contains(&format!("`{name}`")))
}

fn commands(desk: &Desk) -> Vec<String> {
    let help = desk.ok("--help");
    let listed = help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    listed
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !["", "help"].contains(name))
        .map(String::from)
        .collect()
}

/// Runs an example, and gives what it printed. The studio never ends by itself, and has tests of its own.
fn try_out(desk: &Desk, example: &str) -> String {
    let words = example.split(" > ").next().unwrap().split("  ").next().unwrap();
    let ran = desk.run(if words.starts_with("studio") { "studio --help" } else { words });
    let is_refusal = words.starts_with("check") && ran.status == 1;
    assert!(ran.status == 0 || is_refusal, "rungs {words}\n{}", ran.err);
    ran.err + &ran.out
}

fn desk_with_samples() -> Desk {
    let desk = Desk::new();
    desk.write("words.txt", "sun\nsock\n🐸\n").ok("new toddler -o my.yaml");
    desk
}

#[test]
fn the_commands_in_the_docs_run_and_print_what_is_shown() {
    let mut tried = 0;
    for page in pages() {
        let desk = desk_with_samples();
        for example in blocks(&page, "sh")
            .flat_map(str::lines)
            .filter_map(|line| line.strip_prefix("rungs ").or(line.strip_prefix("cargo run --release -- ")))
        {
            try_out(&desk, example);
            tried += 1;
        }
        for transcript in blocks(&page, "console").flat_map(|block| block.split("$ rungs ").skip(1)) {
            let (example, shown) = transcript.split_once('\n').unwrap();
            let printed = try_out(&desk_with_samples(), example);
            assert!(
                shown.lines().filter(|line| *line != "…").all(|line| printed.contains(line)),
                "rungs {example} now prints:\n{printed}"
            );
        }
        for board in blocks(&page, "yaml") {
            let ran = desk.feed("check -", board);
            assert_eq!(ran.status, 0, "{}", ran.err);
        }
    }
    assert!(tried > 20);
}

#[test]
fn the_examples_in_the_help_run() {
    let desk = desk_with_samples();
    for command in commands(&desk) {
        let help = desk.ok(&format!("{command} --help"));
        let examples: Vec<&str> = help.lines().filter_map(|line| line.strip_prefix("  rungs ")).collect();
        assert!(!examples.is_empty() || ["list", "schema"].contains(&command.as_str()), "{command} has no example");
        examples.into_iter().for_each(|example| drop(try_out(&desk, example)));
    }
}

#[test]
fn every_command_flag_key_field_and_code_is_documented() {
    let (desk, manual) = (Desk::new(), pages().concat());
    let is_in = |text: &str, word: &str| {
        text.split(|c: char| !c.is_alphanumeric() && !"-_$".contains(c)).any(|other| other == word)
    };
    let (reference, man_page) = (std::fs::read_to_string(project("docs/commands.md")).unwrap(), desk.ok("man"));
    for command in commands(&desk) {
        let help = desk.ok(&format!("{command} --help"));
        let flags = help.split(|c: char| !c.is_alphanumeric() && c != '-').filter(|word| word.starts_with("--"));
        for word in flags.chain([command.as_str()]) {
            assert!(is_in(&reference, word) && is_in(&man_page, word), "{command}: {word} is not documented");
        }
    }
    let (schema, figures) = (desk.json("schema"), desk.json("analyze age-3 --fraction"));
    let (top, simulated) = (&schema["properties"], desk.json("simulate age-3 --games 9 --trace"));
    let of_files = std::fs::read_to_string(project("docs/board-file.md")).unwrap();
    for section in [top, &top["rules"]["properties"], &top["group"]["properties"]] {
        for key in section.as_object().unwrap().keys() {
            assert!(is_in_a_table(&of_files, key), "the key {key} is in no table of board-file.md");
        }
    }
    for field in [figures, simulated].iter().flat_map(|reply| reply.as_object().unwrap().keys()) {
        assert!(is_in_a_table(&reference, field), "the field {field} is in no table of commands.md");
    }
    let source = std::fs::read_to_string(project("src/model/diagnostic.rs")).unwrap();
    let codes: Vec<&str> = source.lines().filter_map(|line| line.split_once(" = \"")?.1.strip_suffix("\",")).collect();
    assert!(codes.len() > 15);
    codes.into_iter().for_each(|code| assert!(manual.contains(&format!("`{code}`")), "{code} is not documented"));
}

#[test]
fn links_to_files_lead_somewhere() {
    for page in files_in("docs", ".md").into_iter().chain([project("README.md")]) {
        let text = std::fs::read_to_string(&page).unwrap();
        for link in text
            .split("](")
            .skip(1)
            .chain(text.split("src=\"").skip(1))
            .filter_map(|rest| rest.split([')', '#', '"']).next())
            .filter(|link| !link.starts_with("https://"))
        {
            assert!(link.is_empty() || page.with_file_name(link).exists(), "{}: {link}", page.display());
        }
    }
}

#[test]
fn the_help_for_design_begins_with_what_most_people_need() {
    let help = Desk::new().ok("design --help");
    let flags = help.lines().filter_map(|line| line.trim_start().strip_prefix("--")?.split([' ', '[']).next());
    assert_eq!(flags.take(7).collect::<Vec<_>>(), ["age", "players", "minutes", "move", "together", "theme", "kit"]);
}
