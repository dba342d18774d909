//! Advice with the flags that carry it out. A whole command keeps the flags that were given, and can be pasted.

use std::path::Path;

use crate::model::{Board, Diagnostic, Group, Kind, Rule, Step, english};
use crate::report::Voice;
use crate::report::advice::{InFile, plainly};
use crate::spec::settings::{Settings, as_typed};

/// What the command line said about who plays, and how.
#[derive(Default)]
pub struct Given {
    pub group: Group,
    pub rules: Vec<Rule>,
    /// About the flags themselves.
    pub diagnostics: Vec<Diagnostic>,
}

pub struct InShell<'a> {
    /// The board, as the user named it.
    pub source: &'a str,
    pub given: &'a Given,
}

impl Voice for InShell<'_> {
    fn step(&self, step: &Step) -> Option<String> {
        let Given { group, rules, .. } = self.given;
        let is_file = self.source == "-" || Path::new(self.source).is_file();
        let rule_flags = rule_flags(rules);
        let on_board = |command: &str| match self.source {
            "-" => format!("save it as a file for `rungs {command}`"),
            source => format!("`rungs {command} {}{}{rule_flags}`", shell_word(source), group_flags(group)),
        };
        let how = match step {
            Step::Plain(clause) => return Some(clause.to_string()),
            // A flag would override the file, so a rule that came from one is changed there.
            Step::Rule(rule) if !is_file || rules.iter().any(|given| given.key() == rule.key()) => rule_flag(rule),
            Step::Squares(squares) if !is_file => format!("--squares {squares}"),
            Step::Rule(_) | Step::Squares(_) => return InFile.step(step),
            Step::TimeLimit => "--age or --minutes, as in --age 4".into(),
            Step::Minutes(minutes) => format!("--minutes {minutes}"),
            Step::Players(players) => format!("--players {players}"),
            Step::Counts { ladders, snakes, .. } => format!("--ladders {ladders} --snakes {snakes}"),
            Step::Lengths { kind, squares, .. } => {
                let flag = if *kind == Kind::Ladder { "--climb" } else { "--drop" };
                format!("{flag} {}..{}", squares.start(), squares.end())
            }
            Step::Actions(count) => format!("--actions {count}"),
            Step::PlaceFreely => "--free".into(),
            Step::Boards(count) => format!("--count {count}"),
            Step::Poster { across, down } => format!("--poster {across}x{down}"),
            Step::Font => "--font FILE".into(),
            Step::Starter => "`rungs new blank`".into(),
            Step::Shorten => on_board("shorten"),
            Step::Optimize => on_board("optimize"),
            Step::Design(group) => format!("`rungs design{}{rule_flags}`", group_flags(group)),
        };
        Some(format!("{} ({how})", plainly(step)))
    }
}

impl InShell<'_> {
    /// How to print a board with the head start or the sun that `--wins` chose for it.
    pub fn to_print(&self, board: &Board) -> String {
        let Given { group, rules, .. } = self.given;
        let is_team = board.rules.together;
        let others = rules.iter().filter(|rule| !matches!(rule, Rule::RivalSteps(_))).cloned();
        let rules = Vec::from_iter(others.chain(is_team.then_some(Rule::RivalSteps(board.rules.rival_steps))));
        let head_start = (!is_team).then(|| board.group.settled().head_starts.0[0]);
        let seats = group_flags(&Group { seats: group.seats.clone(), head_start, ..Group::default() });
        let source = if self.source == "-" { "-".into() } else { shell_word(self.source) };
        format!("To print the board so, run `rungs render {source}{seats}{}`.\n", rule_flags(&rules))
    }
}

fn rule_flags(rules: &[Rule]) -> String {
    rules.iter().map(|rule| format!(" {}", rule_flag(rule))).collect()
}

fn rule_flag(rule: &Rule) -> String {
    let flag = rule.key().replace('_', "-");
    match rule.value().as_str() {
        "true" => format!("--{flag}"),
        "false" => format!("--{flag}=no"),
        value => format!("--{flag} {value}"),
    }
}

fn group_flags(group: &Group) -> String {
    let settings = group.unusual().map(|(setting, value)| match value.as_bool() {
        Some(true) => format!(" --{}", setting.flag()),
        Some(false) => String::new(),
        None => format!(" --{} {}", setting.flag(), as_typed(&value)),
    });
    let seats = group.seats.iter().map(|seat| {
        let age = seat.age.map(|age| format!(":{age}")).unwrap_or_default();
        let typed = format!("{}{age}", seat.name.as_deref().unwrap_or_default());
        format!(" --player {}", if typed.is_empty() { ":".into() } else { shell_word(&typed) })
    });
    let head_start = group.head_start.or(group.seats.first().map(|seat| seat.head_start).filter(|&square| square > 0));
    settings.chain(seats).chain(head_start.map(|square| format!(" --head-start {square}"))).collect()
}

/// A path as one word of a command. Double quotes serve every shell, unless it has what they would expand.
pub fn shell_word(path: &str) -> String {
    let path = english::harmless(&if path.starts_with('-') { format!("./{path}") } else { path.into() });
    if path.chars().all(|letter| letter.is_alphanumeric() || "-_./:".contains(letter)) {
        path
    } else if cfg!(windows) || !path.contains(['$', '`', '"', '\\', '!']) {
        format!("\"{path}\"")
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}
