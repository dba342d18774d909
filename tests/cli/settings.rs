//! A setting means the same in a file and after a flag.

use serde_json::json;

use crate::harness::Desk;

const BASE: &str = "squares: 20\nladders: {3: 11}\nsnakes: {17: 6}\nrules: {die: 3, finish: any}\n";

#[test]
fn players_are_named_in_order_and_set_the_age_and_the_pace() {
    let desk = Desk::new();
    let figures = desk.write("my.yaml", BASE).json("analyze my.yaml --player Mia:2 --player Leo:6 --player Dad");
    assert_eq!((&figures["players"], &figures["minutes"]["seconds_per_roll"]), (&json!(3), &json!(12.0)));
    assert_eq!(figures["verdict"]["budget_minutes"], 7.0);
    desk.refuses("analyze my.yaml --players 3 --player Mia", 2, "List every player");
}

#[test]
fn two_ages_are_one_age_with_a_warning() {
    let desk = Desk::new();
    let figures = desk.write("my.yaml", BASE).json("analyze my.yaml --age 2,6");
    assert_eq!(figures["verdict"]["budget_minutes"], 7.0);
    assert_eq!(figures["diagnostics"][0]["code"], "two-readings");
    assert!(desk.run("analyze my.yaml --age 2,6").err.contains("--player Mia:2 --player Leo:6"));
    assert_eq!(desk.json("analyze my.yaml --age 2.6")["diagnostics"], json!([]));
}

#[test]
fn a_flag_can_switch_off_what_a_file_switches_on() {
    let desk = Desk::new();
    desk.write("my.yaml", BASE.replace("any", "any, together: yes"));
    assert_eq!(desk.json("analyze my.yaml")["board"]["rules"]["together"], true);
    assert_eq!(desk.json("analyze my.yaml --together=no")["board"]["format"], 1);
}
