//! Rules that a board's own instructions keep off its page.

use crate::model::{Board, Chains, Code, Diagnostic, Die, Place, Rule, Rules, Value, message};

/// The players would play by the usual rules, and none of the figures would be theirs.
pub fn hidden_rules(board: &Board) -> Option<Diagnostic> {
    board.instructions.as_ref()?;
    let usual = Rules::default();
    let is_unusual = |rule: &Rule| match rule {
        Rule::Die(die) => die.simplest() != Die::plain(6),
        Rule::Chains(chains) => *chains == Some(Chains::Follow),
        _ => !usual.each().contains(rule),
    };
    let rules = board.rules.each().into_iter().filter(is_unusual).map(|rule| rule.key());
    let group = board.group.seated();
    let of_group = [
        ("play_on", group.play_on == Some(true)),
        ("repeats", group.repeats > Some(1)),
        ("head_start", group.seats.iter().any(|seat| seat.head_start > 0)),
    ];
    let keys = Vec::from_iter(rules.chain(of_group.into_iter().filter_map(|(key, is_set)| is_set.then_some(key))));
    let message = message!(
        "fault-replaced-rules",
        count = keys.len(),
        rules = Value::all_of(keys.iter().copied().map(Value::Key))
    );
    (!keys.is_empty()).then(|| Diagnostic::new(Code::ReplacedRules, message).at(Place::Key("instructions")))
}
