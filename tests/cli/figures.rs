use serde_json::{Value, json};

use crate::harness::{Desk, files_in, number};

fn lines(out: &str) -> Vec<Value> {
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn analyze_gives_the_known_figures_with_the_verdict_first() {
    let desk = Desk::new();
    assert!((number(&desk.json("analyze classic")["solo_turns"]["mean"]) - 59.416733).abs() < 1e-6);
    assert_eq!(desk.json("analyze classic")["verdict"], Value::Null);
    let chutes = desk.json("analyze chutes --age 3 --players 4");
    assert!((number(&chutes["solo_turns"]["mean"]) - 39.225122).abs() < 1e-6);
    assert_eq!([&chutes["rounds_to_last"]["p90"], &chutes["turns_to_win"]["p90"]], [105, 116]);
    assert_eq!(
        chutes["minutes"],
        json!({"seconds_per_roll": 15.0, "rolls_per_turn": 1.0, "median": 17.5, "p90": 29.0})
    );
    let verdict = "Too long for age 3 with 4 players: a typical game takes about 18 minutes, and 1 game in 10 takes about 29 minutes or more. The time allowed is 9 minutes.\nTry: ";
    assert!(desk.ok("analyze chutes --age 3 --players 4").starts_with(verdict));
    let again = desk.feed("analyze - --age 3 --players 4 --json", &chutes["board"].to_string());
    assert_eq!(lines(&again.out), [chutes]);
}

#[test]
fn a_suggested_command_keeps_the_flags_and_can_be_pasted() {
    let desk = Desk::new();
    desk.write("our board.yaml", desk.ok("new chutes"));
    let flags = "--age 4 --players 3 --die 1,2,2,6 --roll-again highest";
    let told = desk.ok(&format!("analyze \"our board.yaml\" {flags}"));
    let suggested: Vec<&str> = told.split("`rungs ").skip(1).filter_map(|rest| rest.split('`').next()).collect();
    assert_eq!(suggested, [format!("shorten \"our board.yaml\" {flags}"), format!("design {flags}")]);
    suggested.into_iter().for_each(|command| drop(desk.ok(command)));
}

#[test]
fn every_rule_flag_overrides_the_file() {
    let flags = "--die 1,2,2 --dice-count 2 --start 0 --finish BOUNCE --roll-again doubles --third-in-a-row stop --enter-on 3,4 --chains stop";
    let rules = json!({
        "die": [1, 2, 2],
        "dice_count": 2,
        "start": 0,
        "finish": "bounce",
        "roll_again": "doubles",
        "third_in_a_row": "stop",
        "enter_on": [3, 4],
        "chains": "stop",
    });
    assert_eq!(Desk::new().json(&format!("analyze age-3 {flags}"))["board"]["rules"], rules);
}

#[test]
fn check_gives_a_line_for_each_board_and_the_worst_status() {
    let desk = Desk::new();
    let ran = desk.run("check chutes age-2 --age 3 --json");
    let [chutes, small] = &lines(&ran.out)[..] else { panic!("{}", ran.out) };
    assert_eq!((ran.status, &chutes["diagnostics"][0]["code"], &small["ok"]), (1, &json!("too-long"), &json!(true)));
    let ran = desk.run("check chutes --dice-count 2 --json");
    let trap = &lines(&ran.out)[0]["diagnostics"][0];
    assert_eq!((ran.status, &trap["code"], &trap["squares"]), (1, &json!("trap"), &json!([99])));
    assert_eq!(desk.run("check clasic chutes --age 3").status, 2);
    desk.refuses("analyze clasic", 2, "`classic`");
}

#[test]
fn every_board_and_template_is_built_in_works_and_suits_its_own_group() {
    let desk = Desk::new();
    let listed = desk.json("list");
    for (shelf, ending) in [("boards", ".yaml"), ("templates", ".yaml")] {
        let files = files_in(shelf, ending);
        assert_eq!(files.len(), listed[shelf].as_array().unwrap().len());
        for file in files {
            let name = file.file_stem().unwrap().to_str().unwrap();
            let board = if shelf == "boards" { name.into() } else { format!("{name}.yaml") };
            desk.ok(&format!("new {name} -o {name}.yaml"));
            assert_eq!(desk.json(&format!("check {board}"))["diagnostics"], json!([]), "{name}");
            assert_eq!(desk.json(&format!("render {board} -o x.svg"))["diagnostics"], json!([]), "{name}");
        }
    }
}

#[test]
fn compare_shows_a_variant_that_traps_beside_the_others() {
    let desk = Desk::new();
    let rows = lines(&desk.ok("compare chutes --variants --json"));
    let means: Vec<String> = rows[..5].iter().map(|row| format!("{:.6}", number(&row["solo_turns"]["mean"]))).collect();
    assert_eq!(means, ["39.225122", "39.225122", "43.324597", "35.834938", "32.799362"]);
    assert_eq!(rows[5]["diagnostics"][0]["code"], "trap");
    assert!(desk.ok("compare chutes --variants").contains("trap: a token can get stuck on 99"));
}

#[test]
fn simulate_is_repeatable_and_tells_the_very_game_that_it_counts() {
    let desk = Desk::new();
    let [one, two] = [1, 2]
        .map(|threads| desk.json(&format!("simulate classic --players 3 --games 40000 --seed 5 --threads {threads}")));
    assert!(one == two && one["games"] == 40_000 && number(&one["fit"]["p_value"]) > 0.001);
    let game = desk.json("simulate age-5 --games 1 --trace");
    let winning = game["trace"].as_array().unwrap().iter().position(|step| step["to"] == 64).unwrap();
    assert_eq!(game["turns_to_win"]["min"], winning + 1);
    assert!(
        desk.ok("simulate age-5 --games 1 --trace")
            .contains(&format!("wins in round {}.", game["rounds_to_win"]["min"]))
    );
}

#[test]
fn the_exported_tables_add_up() {
    let desk = Desk::new();
    let figures =
        desk.json("analyze age-5 --csv lengths.csv --matrix matrix.csv --report report.pdf --animate turns.svg");
    let table = |name| -> Vec<Vec<f64>> {
        desk.text(name)
            .lines()
            .skip(1)
            .map(|row| row.split(',').skip(1).map(|cell| cell.parse().unwrap()).collect())
            .collect()
    };
    let (lengths, matrix) = (table("lengths.csv"), table("matrix.csv"));
    for (column, name) in desk.text("lengths.csv").lines().next().unwrap().split(',').skip(1).enumerate() {
        let total: f64 = lengths.iter().map(|row| row[column]).sum();
        let expected = name.strip_suffix("_more").map_or(1.0, |length| number(&figures[length]["mean"]));
        assert!((total - expected).abs() < 1e-7, "{name}: {total}");
    }
    assert!(matrix.iter().all(|row| row.len() == matrix.len() && (row.iter().sum::<f64>() - 1.0).abs() < 1e-12));
    assert!(desk.text("matrix.csv").contains("13 (missing a turn)"));
    assert!(desk.pdf_text("report.pdf").concat().contains("Suitsage5with3players"));
    assert!(desk.text("turns.svg").matches("<animate ").count() > 20);
}

#[test]
fn a_board_that_is_owned_gets_the_rival_or_the_head_start_for_a_chance() {
    let desk = Desk::new();
    desk.write("b.yaml", "{squares: 20, ladders: {3: 11}, snakes: {17: 6}, rules: {die: 3, finish: any}}");
    let team = desk.json("analyze b.yaml --together --move match --wins 70");
    assert_eq!(team["board"]["rules"]["rival_steps"], 6);
    assert!((number(&team["team"]["win_chance"]) - 0.694027).abs() < 1e-6);
    let race = desk.ok("analyze b.yaml --player Mia:3 --player Dad --wins 71");
    assert!(race.contains("Mia starts on 12, and wins 71% of games.") && race.contains("--head-start 12"), "{race}");
    let story = desk.ok("simulate b.yaml --together --rival-steps 1 --rival-faces 2 --move match --games 1 --trace");
    assert!(story.contains("gets the sun") && story.contains("bedtime"), "{story}");
    desk.refuses("analyze b.yaml --head-start 3", 1, "ladder 3→11");
    desk.refuses("analyze b.yaml --players 1 --wins 70", 1, "races alone");
}

#[test]
fn a_design_for_age_two_mentions_the_ways_of_playing_that_were_not_chosen() {
    let mentions =
        |flags| ["--move match", "--together"].map(|way| Desk::new().ok(&format!("design {flags}")).contains(way));
    assert_eq!(
        ["--age 2", "--age 2 --together", "--age 3"].map(mentions),
        [[true, true], [true, false], [false, false]]
    );
}
