//! Diagnostics in the page's language and its own terms, with a button for each step that one tap can take.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::model::{
    Advice, Diagnostic, Finish, Keyword, Message, Place, Rule, Square, Step, english, keywords, message,
};
use crate::report::advice::plainly;
use crate::report::{Voice, Worded};
use crate::words::{Catalogue, Speaker, Where};

#[derive(Clone, Copy)]
pub struct OnPage(Speaker);

impl Voice for OnPage {
    fn speaker(&self) -> Speaker {
        self.0
    }

    fn step(&self, step: &Step) -> Option<String> {
        (!matches!(step, Step::PlaceFreely | Step::Starter)).then(|| self.say(&plainly(step)))
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "Diagnostic"))]
pub struct Shown {
    #[serde(flatten)]
    worded: Worded,
    /// The help, less what the `fixes` say.
    note: String,
    fixes: Vec<Fix>,
    /// What to mark, the chief culprit first.
    places: Vec<Part>,
}

/// A part of a board.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum Part {
    Key(&'static str),
    Jump([Square; 2]),
    Action(Square),
    Label(Square),
}

impl From<Place> for Part {
    fn from(place: Place) -> Self {
        match place {
            Place::Key(key) => Self::Key(key),
            Place::Jump(jump) | Place::Repeat(jump) => Self::Jump([jump.from, jump.to]),
            Place::Action(square) => Self::Action(square),
            Place::Label(square) => Self::Label(square),
        }
    }
}

keywords! {
    /// Something that the page can start.
    Task { Font = "font", Fit = "fit", Shorten = "shorten", Design = "design", Redesign = "redesign" }
}

/// A button. The page makes its changes, and then starts its task.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fix {
    label: String,
    /// With `amount`, what a page needs to word the label for itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<&'static str>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    amount: Option<f64>,
    /// New values for the board, by keys such as `rules.finish`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    settings: Option<Changes>,
    /// New wishes for a design.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    list: Option<Changes>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    print: Option<Changes>,
    /// The rules to design again with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rules: Option<Changes>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    task: Option<Task>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Changes(
    #[cfg_attr(test, ts(type = "Record<string, string | number | boolean>"))] BTreeMap<String, serde_json::Value>,
);

fn change(key: &str, value: impl Into<serde_json::Value>) -> Option<Changes> {
    Some(Changes([(key.into(), value.into())].into()))
}

impl OnPage {
    /// In English, for a language that has no catalogue.
    pub fn new(language: &str) -> Self {
        Self(Speaker { catalogue: Catalogue::in_locale(language), at: Where::Page })
    }

    /// For a file that was opened. Its keys are named, since its text is what must be mended.
    pub fn about_a_file(self) -> Self {
        Self(Speaker { at: Where::File, ..self.0 })
    }

    pub fn say(self, message: &Message) -> String {
        self.0.say(message)
    }

    pub fn diagnostics(self, diagnostics: &[Diagnostic]) -> Vec<Shown> {
        diagnostics.iter().map(|diagnostic| self.shown(diagnostic)).collect()
    }

    fn shown(self, diagnostic: &Diagnostic) -> Shown {
        let steps = &diagnostic.help.steps;
        // Which font file to choose needs saying, as well as a button.
        let without_buttons = steps.iter().filter(|step| **step == Step::Font || self.fix(step).is_none());
        let help = Advice { steps: without_buttons.cloned().collect(), ..diagnostic.help.clone() };
        Shown {
            worded: Worded::new(diagnostic, &self),
            note: self.help(&Diagnostic { help, ..diagnostic.clone() }),
            fixes: steps.iter().filter_map(|step| self.fix(step)).collect(),
            places: diagnostic.culprits().into_iter().map(Part::from).collect(),
        }
    }

    pub fn fix(self, step: &Step) -> Option<Fix> {
        let plain = Fix { label: english::capitalised(&self.say(&plainly(step))), ..Fix::default() };
        let task = |task: Task| {
            let label = self.say(&message!(format!("page-fix-{task}")));
            Fix { label, name: Some(task.word()), task: Some(task), ..Fix::default() }
        };
        Some(match *step {
            Step::Rule(Rule::Together(is_team)) => Fix { settings: change("rules.together", is_team), ..plain },
            Step::Rule(ref rule) => Fix {
                name: (*rule == Rule::Finish(Finish::Any)).then_some("any-roll"),
                settings: change(&format!("rules.{}", rule.key()), rule.value()),
                ..plain
            },
            Step::Minutes(minutes) => Fix {
                name: Some("minutes"),
                amount: Some(minutes),
                settings: change("group.minutes", minutes),
                ..plain
            },
            Step::Players(players) => Fix { settings: change("group.players", players), ..plain },
            Step::Squares(squares) => Fix { settings: change("squares", squares), ..plain },
            Step::Boards(count) => Fix { list: change("count", count.to_string()), ..plain },
            Step::Actions(count) => Fix { list: change("actions", count.to_string()), ..plain },
            Step::Poster { across, down } => Fix { print: change("poster", format!("{across}x{down}")), ..plain },
            Step::Font => task(Task::Font),
            Step::Optimize => task(Task::Fit),
            Step::Shorten => task(Task::Shorten),
            Step::Design(_) => task(Task::Design),
            _ => return None,
        })
    }

    /// The button that designs a board again with a smaller die, to fill the time with one game.
    pub fn longer_game(self, step: &Step) -> Option<Fix> {
        let Step::Rule(rule @ Rule::Die(die)) = step else { return None };
        Some(Fix {
            label: self.say(&message!("page-fix-longer", amount = die.highest())),
            name: Some("longer"),
            amount: Some(die.highest() as f64),
            rules: change("die", rule.value()),
            task: Some(Task::Redesign),
            ..Fix::default()
        })
    }
}
