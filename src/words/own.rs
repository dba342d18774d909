//! What may be wrong with a user's own catalogue.

use std::collections::{BTreeMap, BTreeSet};

use super::outline::Parts;
use super::{ALWAYS_GIVEN, Catalogue, outline};
use crate::model::{Board, Code, Diagnostic, Language, Message, Movement, Place, Value, limits, message};

/// Fluent's parser recurses into each bracket, and a browser's stack is small.
const BRACKETS_IN_A_MESSAGE: usize = 100;
/// Fluent's plural rules cannot take a longer one.
const LONGEST_NUMBER: usize = 9;

pub(super) fn syntax(text: &str) -> Result<(), Message> {
    if text.len() > limits::CATALOGUE_BYTES {
        return Err(message!("fault-catalogue-large"));
    }
    let mut brackets = 0;
    for (number, line) in (1_usize..).zip(text.lines()) {
        let starts_message = line
            .split_once('=')
            .is_some_and(|(id, _)| id.trim_end().chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)));
        brackets = if starts_message { 0 } else { brackets } + line.matches(['{', '(']).count();
        if brackets > BRACKETS_IN_A_MESSAGE {
            return Err(message!("fault-catalogue-brackets", line = number));
        }
    }
    if let Err((_, errors)) = fluent_syntax::parser::parse_runtime(text) {
        let start = errors[0].slice.as_ref().unwrap_or(&errors[0].pos).start.min(text.len());
        let index = text.as_bytes()[..start].iter().filter(|&&byte| byte == b'\n').count();
        let typed = Value::typed(text.lines().nth(index).unwrap_or_default());
        return Err(message!("fault-catalogue-syntax", line = index + 1, typed));
    }
    let catalogue = Catalogue::unread(text);
    match outline::all(&catalogue).iter().find(|(_, parts)| parts.numbers.iter().any(|n| n.len() > LONGEST_NUMBER)) {
        Some((id, _)) => Err(message!("fault-catalogue-number", id = id.as_str())),
        None => Ok(()),
    }
}

fn diagnostic(language: &Language, code: Code, message: Message) -> Diagnostic {
    Diagnostic::new(code, message.with("name", Value::typed(language.name()))).at(Place::Key("language"))
}

/// Why a user's own catalogue cannot be used.
pub fn faults(language: &Language) -> Vec<Diagnostic> {
    let Some(text) = language.own_text() else { return Vec::new() };
    let fault = |message| diagnostic(language, Code::BadCatalogue, message);
    if let Err(unsound) = syntax(text) {
        return vec![fault(unsound)];
    }
    let catalogue = Catalogue::new(text);
    let own = outline::all(&catalogue);
    let english = outline::printed(Catalogue::english());
    let mut faults = Vec::new();
    for (id, wanted) in &english {
        let Some(parts) = own.get(id) else { continue };
        let given = || wanted.variables.iter().copied().chain(ALWAYS_GIVEN).collect::<BTreeSet<_>>();
        if let Some(&unknown) = parts.variables.difference(&given()).next() {
            let known = Value::all_of(given().iter().map(|name| format!("`${name}`")));
            faults.push(fault(message!("fault-catalogue-variable", unknown, known, id = id.as_str())));
        }
    }
    for (id, parts) in &own {
        if let Some(unknown) = parts.references.iter().find(|other| !own.contains_key(*other)) {
            faults.push(fault(message!("fault-catalogue-reference", unknown = unknown.as_str(), id = id.as_str())));
        }
    }
    if let Some(id) = own.keys().find(|id| leads_back(&own, id)) {
        faults.push(fault(message!("fault-catalogue-circle", id = id.as_str())));
    }
    if catalogue.fact("language-digits").is_some_and(|digits| digits.chars().count() != 10) {
        faults.push(fault(message!("fault-catalogue-digits")));
    }
    faults
}

/// Whether a message uses itself, by way of any others.
fn leads_back(all: &BTreeMap<String, Parts>, id: &str) -> bool {
    let mut waiting = vec![id];
    let mut seen = BTreeSet::new();
    // Fluent gives up on a message long before this.
    while let Some(next) = waiting.pop().filter(|_| seen.len() < BRACKETS_IN_A_MESSAGE) {
        let used = all.get(next).into_iter().flat_map(|parts| &parts.references);
        waiting.extend(used.map(String::as_str).filter(|other| seen.insert(*other)));
    }
    seen.contains(id)
}

/// A warning that names the messages which will be printed in English.
pub fn lacking(board: &Board) -> Option<Diagnostic> {
    lacking_among(board, |id| may_print(board, id))
}

/// The same, of some messages only.
pub fn lacking_among(board: &Board, is_printed: impl Fn(&str) -> bool) -> Option<Diagnostic> {
    let language = &board.language;
    let catalogue = language.own_text().map(|_| Catalogue::of(language))?;
    let own = outline::all(&catalogue);
    let english = outline::printed(Catalogue::english());
    let lacking: Vec<_> = english.keys().filter(|id| !own.contains_key(*id) && is_printed(id)).cloned().collect();
    let count = lacking.len();
    let warning = message!("fault-catalogue-lacks", count, ids = Value::all_of(lacking));
    (count > 0).then(|| diagnostic(language, Code::MissingMessage, warning))
}

/// Some messages are for one way of playing. A catalogue from before there was that way is whole for other boards.
fn may_print(board: &Board, id: &str) -> bool {
    match id.split('-').next() {
        Some("match") => board.rules.movement == Movement::Match,
        Some("team") => board.rules.together,
        Some("seats") => !board.group.seated().seats.is_empty(),
        Some("repeats") => board.group.repeats > Some(1),
        Some("note") => board.note.is_some(),
        Some("lesson") => !board.labels.is_empty(),
        // That depends on the paper, so the drawing asks for itself.
        _ => id != "poster-joining",
    }
}
