//! Advice with the flags that carry it out. A whole command keeps the flags that were given, and can be pasted.

use std::path::Path;

use crate::model::{Group, Kind, Rule, Step, english};
use crate::report::Voice;
use crate::report::advice::{InFile, plainly};

/// What the command line said about who plays, and how.
#[derive(Default)]
pub struct Given {
    pub group: Group,
    pub rules: Vec<Rule>,
}

pub struct InShell<'a> {
    /// The board, as the user named it.
    pub source: &'a str,
    pub given: &'a Given,
}

impl Voice for InShell<'_> {
    fn step(&self, step: &Step) -> Option<String> {
        let Given { group, rules } = self.given;
        let is_file = self.source == "-" || Path::new(self.source).is_file();
        let rule_flags: String = rules.iter().map(|rule| format!(" {}", rule_flag(rule))).collect();
        let on_board = |command: &str| match self.source {
            "-" => format!("save it as a file for `rungs {command}`"),
            source => format!("`rungs {command} {}{}{rule_flags}`", shell_word(source), group_flags(*group)),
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
            Step::Design(group) => format!("`rungs design{}{rule_flags}`", group_flags(*group)),
        };
        Some(format!("{} ({how})", plainly(step)))
    }
}

fn rule_flag(rule: &Rule) -> String {
    format!("--{} {}", rule.key().replace('_', "-"), rule.value())
}

fn group_flags(Group { age, players, minutes, seconds_per_roll, seconds_per_task, play_on }: Group) -> String {
    let flags = [
        age.map(|age| format!(" --age {age}")),
        players.map(|players| format!(" --players {players}")),
        minutes.map(|minutes| format!(" --minutes {minutes}")),
        seconds_per_roll.map(|seconds| format!(" --seconds-per-roll {seconds}")),
        seconds_per_task.map(|seconds| format!(" --seconds-per-task {seconds}")),
        play_on.filter(|&play_on| play_on).map(|_| " --play-on".into()),
    ];
    flags.into_iter().flatten().collect()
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
