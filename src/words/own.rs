//! What may be wrong with a user's own catalogue.

use std::collections::{BTreeMap, BTreeSet};

use super::outline::Parts;
use super::{ALWAYS_GIVEN, Catalogue, outline};
use crate::model::{Code, Diagnostic, Language, Place, english, limits};

/// Fluent's parser recurses into each bracket, and a browser's stack is small.
const BRACKETS_IN_A_MESSAGE: usize = 100;
/// Fluent's plural rules cannot take a longer one.
const LONGEST_NUMBER: usize = 9;

/// Why a text cannot be used as a catalogue, and the cure.
pub(super) struct Unsound(String, &'static str);

pub(super) fn syntax(text: &str) -> Result<(), Unsound> {
    if text.len() > limits::CATALOGUE_BYTES {
        return Err(Unsound("is over the limit of 256 KB".into(), "Keep only the messages that are printed."));
    }
    let mut brackets = 0;
    for (number, line) in (1..).zip(text.lines()) {
        let starts_message = line
            .split_once('=')
            .is_some_and(|(id, _)| id.trim_end().chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)));
        brackets = if starts_message { 0 } else { brackets } + line.matches(['{', '(']).count();
        if brackets > BRACKETS_IN_A_MESSAGE {
            return Err(Unsound(format!("has too many brackets in the message on line {number}"), "Simplify it."));
        }
    }
    if let Err((_, errors)) = fluent_syntax::parser::parse_runtime(text) {
        let start = errors[0].slice.as_ref().unwrap_or(&errors[0].pos).start.min(text.len());
        let index = text.as_bytes()[..start].iter().filter(|&&byte| byte == b'\n').count();
        let line = english::quoted(text.lines().nth(index).unwrap_or_default());
        return Err(Unsound(
            format!("cannot be read from line {}, {line}", index + 1),
            "A message is `name = words`, with its further lines indented. Close each `{`, and mark one choice of \
             each set with `*`.",
        ));
    }
    let catalogue = Catalogue::unread(text);
    match outline::all(&catalogue).iter().find(|(_, parts)| parts.numbers.iter().any(|n| n.len() > LONGEST_NUMBER)) {
        Some((id, _)) => Err(Unsound(format!("has too long a number in `{id}`"), "Write it outside the braces.")),
        None => Ok(()),
    }
}

fn diagnostic(language: &Language, code: Code, what: &str, help: &str) -> Diagnostic {
    let message = format!("The catalogue {} {what}.", english::quoted(language.name()));
    Diagnostic::worded(code, message, help).at(Place::Key("language"))
}

/// Why a user's own catalogue cannot be used.
pub fn faults(language: &Language) -> Vec<Diagnostic> {
    let Some(text) = language.own_text() else { return Vec::new() };
    let fault = |code, what: &str, help: &str| diagnostic(language, code, what, help);
    if let Err(Unsound(what, help)) = syntax(text) {
        return vec![fault(Code::BadCatalogue, &what, help)];
    }
    let catalogue = Catalogue::new(text);
    let own = outline::all(&catalogue);
    let english = outline::printed(Catalogue::english());
    let mut faults = Vec::new();
    for (id, wanted) in &english {
        let Some(parts) = own.get(id) else { continue };
        let given = || wanted.variables.iter().copied().chain(ALWAYS_GIVEN).collect::<BTreeSet<_>>();
        if let Some(unknown) = parts.variables.difference(&given()).next() {
            let help = format!("It may use {}.", english::all_of(given().iter().map(|name| format!("`${name}`"))));
            faults.push(fault(Code::BadCatalogue, &format!("has no value for `${unknown}` in `{id}`"), &help));
        }
    }
    for (id, parts) in &own {
        if let Some(unknown) = parts.references.iter().find(|other| !own.contains_key(*other)) {
            let what = format!("uses `{unknown}` in `{id}`, but does not define it");
            faults.push(fault(Code::BadCatalogue, &what, "Add it, or correct its spelling. A value starts with `$`."));
        }
    }
    if let Some(id) = own.keys().find(|id| leads_back(&own, id)) {
        let what = format!("goes round in a circle from `{id}`");
        faults.push(fault(Code::BadCatalogue, &what, "A message cannot use itself, or another that uses it."));
    }
    if catalogue.fact("language-digits").is_some_and(|digits| digits.chars().count() != 10) {
        let help = "Write the numerals for 0 to 9, with nothing between them.";
        faults.push(fault(Code::BadCatalogue, "does not have ten numerals in `language-digits`", help));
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
pub fn lacking(language: &Language) -> Option<Diagnostic> {
    let catalogue = language.own_text().map(|_| Catalogue::of(language))?;
    let own = outline::all(&catalogue);
    let english = outline::printed(Catalogue::english());
    let lacking: Vec<_> = english.keys().filter(|id| !own.contains_key(*id)).collect();
    let what = format!("lacks {}: {}", english::count(lacking.len(), "message"), english::all_of(&lacking));
    let help = "Copy each from the English catalogue, and translate it. Until then it is printed in English.";
    (!lacking.is_empty()).then(|| diagnostic(language, Code::MissingMessage, &what, help))
}
