//! Diagnostics in the page's own terms: its fields' names for keys, and a button for each step that one tap can take.

use serde_json::{Value, json};

use crate::model::{Advice, Diagnostic, Finish, Place, Position, Rule, Step, english};
use crate::report::advice::plainly;
use crate::report::{self, Voice, merged};

/// What the page calls each setting whose value can be wrong.
const FIELDS: &[(&str, &str)] = &[
    ("age", "The age"),
    ("players", "Players"),
    ("minutes", "Minutes"),
    ("seconds_per_roll", "“Seconds a roll”"),
    ("play_on", "“Play until everyone is home”"),
    ("squares", "“Squares”"),
    ("columns", "“Columns”"),
    ("theme", "“World”"),
    ("path", "“Path”"),
    ("colour", "“Ink”"),
    ("numbers", "“Numbers”"),
    ("count_by", "The step to count in"),
    ("language", "“Language of the board”"),
    ("digits", "“Digits”"),
    ("seconds_per_task", "“Seconds for each word or sum”"),
    ("bump", "“Landing on another token”"),
    ("die", "The die"),
    ("dice_count", "“How many dice”"),
    ("start", "“Tokens start”"),
    ("finish", "“A roll past the last square”"),
    ("roll_again", "“Roll again”"),
    ("third_in_a_row", "“A third in a row”"),
    ("enter_on", "“Rolls that enter”"),
    ("chains", "“Where one jump ends on another”"),
];

/// Words that the core sets off as a name, where the page has none to give.
const UNQUOTED: &[(&str, &str)] =
    &[("of `instructions`", "of your instructions"), ("`you chose`", "you chose"), ("`That file`", "That file")];

pub struct OnPage;

impl Voice for OnPage {
    fn step(&self, step: &Step) -> Option<String> {
        match step {
            Step::Optimize => Some("press “Make it fit”".into()),
            Step::PlaceFreely | Step::Starter => None,
            _ => Some(plainly(step).to_string()),
        }
    }
}

/// A button, and what the page is to do when it is pressed. Those that can stand under the verdict have the `name`
/// of a message. The rest go with a diagnostic, and have a `label` in its English.
pub fn fix(step: &Step) -> Option<Value> {
    let label = json!({"label": english::capitalised(&plainly(step).to_string())});
    let set = |key: &str, value: Value| json!({"settings": {key: value}});
    let ask_for = |field: &str, number: usize| json!({"list": {field: number.to_string()}});
    let task = |task: &str| json!({"name": task, "task": task});
    Some(merged(match *step {
        Step::Rule(Rule::Finish(Finish::Any)) => [json!({"name": "any-roll"}), set("rules.finish", json!("any"))],
        Step::Rule(ref rule) => [label, set(&format!("rules.{}", rule.key()), json!(rule.value()))],
        Step::Minutes(minutes) => [json!({"name": "minutes", "amount": minutes}), set("group.minutes", json!(minutes))],
        Step::Players(players) => [label, set("group.players", json!(players))],
        Step::Squares(squares) => [label, set("squares", json!(squares))],
        Step::Boards(count) => [label, ask_for("count", count)],
        Step::Actions(count) => [label, ask_for("actions", count)],
        Step::Poster { across, down } => [label, json!({"print": {"poster": format!("{across}x{down}")}})],
        Step::Font => return Some(task("font")),
        Step::Optimize => return Some(task("fit")),
        Step::Shorten => return Some(task("shorten")),
        Step::Design(_) => return Some(task("design")),
        _ => return None,
    }))
}

/// The button that designs a board again with a smaller die, to fill the time with one game.
pub fn longer_game(step: &Step) -> Option<Value> {
    let Step::Rule(rule @ Rule::Die(die)) = step else { return None };
    Some(json!({"name": "longer", "amount": die.highest(), "task": "redesign", "rules": {"die": rule.value()}}))
}

/// For a board that the page holds.
pub fn list(diagnostics: &[Diagnostic]) -> Value {
    diagnostics.iter().map(on_page).collect()
}

/// For a file that could not be read. Its keys are named, since its text is what must be mended.
pub fn list_for_file(diagnostics: &[Diagnostic]) -> Value {
    let requoted = |fault: &Diagnostic| Diagnostic {
        message: with_quotation_marks(&fault.message.to_string()).into(),
        help: with_quotation_marks(&OnPage.help(fault)).into(),
        ..fault.clone()
    };
    report::diagnostics::list(&diagnostics.iter().map(requoted).collect::<Vec<_>>(), &OnPage)
}

fn on_page(diagnostic: &Diagnostic) -> Value {
    let Diagnostic { message, help, places, positions, .. } = diagnostic;
    let message = message.to_string();
    let said = OnPage.help(&Diagnostic { help: Advice { steps: Vec::new(), ..help.clone() }, ..diagnostic.clone() });
    // The reader begins a message about a wrong value with its key.
    let about_value =
        FIELDS.iter().find_map(|&(key, name)| Some((key, name, message.strip_prefix(&format!("`{key}`"))?)));
    let (message, note) = match about_value {
        // A list needs brackets in a file, but not in a field.
        Some((_, name, rest)) => (format!("{name}{rest}"), said.replace(['[', ']'], "")),
        // The page lists the actions, so only the number can be wrong.
        None if message.starts_with("The action on") => (message.clone(), "Give it another number.".into()),
        None => (UNQUOTED.iter().fold(message.clone(), |text, (old, new)| text.replace(old, new)), said),
    };
    let margin = places.contains(&Place::Key("margin")).then(|| "margin".into());
    let keys = positions.iter().filter_map(key_at).chain(margin);
    let advice = |steps| with_quotation_marks(&OnPage.advice(&Advice { note: Some(note.clone().into()), steps }));
    // Which font file to choose needs saying, as well as a button.
    let without_buttons = help.steps.iter().filter(|step| **step == Step::Font || fix(step).is_none());
    let worded = json!({
        "message": with_quotation_marks(&message),
        "help": advice(help.steps.clone()),
        "note": advice(without_buttons.cloned().collect()),
        "fixes": help.steps.iter().filter_map(fix).collect::<Vec<_>>(),
        "keys": about_value.map(|(key, ..)| key.to_owned()).into_iter().chain(keys).collect::<Vec<_>>(),
    });
    merged([report::diagnostics::list(std::slice::from_ref(diagnostic), &OnPage)[0].take(), worded])
}

/// The key that begins at a position in the JSON that the page sent: a setting, or the square of an action or a label.
fn key_at(position: &Position) -> Option<String> {
    let found: String = position.text.chars().skip(position.column.saturating_sub(1)).take(position.width).collect();
    Some(found.split_once("\":")?.0.trim_start_matches('"').into())
}

/// Backticks are for terminals.
fn with_quotation_marks(text: &str) -> String {
    let quoted = |(index, part): (usize, &str)| if index % 2 == 1 { format!("“{part}”") } else { part.into() };
    text.split('`').enumerate().map(quoted).collect()
}
