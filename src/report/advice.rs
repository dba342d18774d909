//! Advice in words. Each step has plain words, to which a front end adds how to take it there.

use crate::model::{Advice, Diagnostic, Kind, Message, Step, english, message};
use crate::words::Speaker;

/// How one front end speaks.
pub trait Voice {
    fn speaker(&self) -> Speaker {
        Speaker::english()
    }

    /// A step as a clause, or `None` if it cannot be taken there.
    fn step(&self, step: &Step) -> Option<String>;

    fn advice(&self, advice: &Advice) -> String {
        let speaker = self.speaker();
        let steps = advice.steps.iter().filter_map(|step| self.step(step));
        let steps = steps.reduce(|some, one| speaker.say(&message!("advice-or", some, one)));
        let sentence =
            steps.map(|steps| speaker.say(&message!("advice-sentence", steps = english::capitalised(&steps))));
        sentences([advice.note.as_ref().map(|note| speaker.say(note)), sentence])
    }

    /// All that there is to say about curing a fault.
    fn help(&self, fault: &Diagnostic) -> String {
        sentences([self.speaker().help(&fault.message), Some(self.advice(&fault.help))])
    }
}

fn sentences(parts: [Option<String>; 2]) -> String {
    english::joined(parts.into_iter().flatten().filter(|part| !part.is_empty()), " ")
}

/// For someone who has a board file, and nothing else.
pub struct InFile;

impl Voice for InFile {
    fn step(&self, step: &Step) -> Option<String> {
        let line = match step {
            Step::Rule(rule) if rule.value().contains(',') => format!("{}: [{}]", rule.key(), rule.value()),
            Step::Rule(rule) => format!("{}: {}", rule.key(), rule.value()),
            Step::Squares(squares) => format!("squares: {squares}"),
            _ => return Some(plainly(step).to_string()),
        };
        Some(format!("{} (`{line}`)", plainly(step)))
    }
}

/// A step as a clause that names no flag, key or button.
pub fn plainly(step: &Step) -> Message {
    match *step {
        Step::Plain(ref clause) => clause.clone(),
        Step::Rule(ref rule) => message!(format!("advice-{}", rule.key().replace('_', "-")), value = rule.mention()),
        Step::TimeLimit => message!("advice-time-limit"),
        Step::Minutes(minutes) => message!("advice-minutes", minutes),
        Step::Players(players) => message!("advice-players", players),
        Step::Squares(squares) => message!("advice-squares", squares),
        Step::Counts { ladders, snakes, ref theme } => message!(
            "advice-counts",
            ladders = theme.ways(Kind::Ladder, ladders),
            snakes = theme.ways(Kind::Snake, snakes)
        ),
        Step::Lengths { kind, ref squares, ref theme } => {
            message!("advice-lengths", way = theme.way(kind), kind, least = *squares.start(), most = *squares.end())
        }
        Step::Actions(count) => message!("advice-actions", count),
        Step::PlaceFreely => message!("advice-place-freely"),
        Step::Boards(count) => message!("advice-boards", count),
        Step::Poster { across, down } => message!("advice-poster", across, down),
        Step::Font => message!("advice-font"),
        Step::Starter => message!("advice-starter"),
        Step::Shorten => message!("advice-shorten"),
        Step::Optimize => message!("advice-optimize"),
        Step::Design(_) => message!("advice-design"),
    }
}
