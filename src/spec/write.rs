//! A `Board` to text that is easy to edit by hand, and that reads back as the same board.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde_json::{Map, Value, json};

use super::settings::{Setting, Settings, as_typed};
use crate::model::{Action, Board, ChosenWorld, Jump, Kind, Label, Language, Looks, Rules, Square, english};

/// The earliest version that can hold the board, so that an older Rungs opens all that it can play.
fn format(board: &Board) -> usize {
    fn of(settings: &impl Settings) -> usize {
        settings.unusual().map(|(setting, value)| setting.format_of(&value)).max().unwrap_or(1)
    }
    let group = board.group.as_saved();
    let has_new_labels = board.labels.values().any(|label| {
        label.answer.is_some() || label.emoji().is_some() || (label.picture.is_some() && !label.text.is_empty())
    });
    let has_snake_to_start = board.jumps.iter().any(|jump| jump.to == 0);
    let has_actions = board.actions.len() > listed_misses(board).len();
    let of_the_rest = match () {
        _ if list(board).is_some() => 3,
        _ if !group.seats.is_empty() => 3,
        _ if has_new_labels || has_snake_to_start || has_actions || !board.pictures.is_empty() => 2,
        _ => 1,
    };
    of_the_rest.max(of(&Looks::of(board))).max(of(&group)).max(of(&board.rules))
}

/// The squares to write under `miss_a_turn`, and not as actions.
fn listed_misses(board: &Board) -> Vec<Square> {
    let misses = board.all_actions().filter(|&(_, action)| board.lists_misses && action == Action::Miss(1));
    misses.map(|(square, _)| square).collect()
}

fn unusual(settings: &impl Settings) -> Map<String, Value> {
    settings.unusual().map(|(setting, value)| (setting.key.into(), value)).collect()
}

/// The rules that are not as usual, and those that are to be written anyway.
fn rules(rules: &Rules, is_always_written: impl Fn(&Setting<Rules>) -> bool) -> Value {
    let unusual = unusual(rules);
    let written = Rules::table().iter().filter(|rule| is_always_written(rule) || unusual.contains_key(rule.key));
    without_nulls(written.map(|rule| (rule.key, rule.get(rules))).collect())
}

/// The board as a JSON object that is itself a board file. The rules of format 1 are all spelt out.
pub fn to_json(board: &Board) -> Value {
    let some = |entries: Map<String, Value>| (!entries.is_empty()).then_some(entries);
    let jump = |Jump { from, to, .. }| (from.to_string(), if to == 0 { json!("start") } else { json!(to) });
    let jumps = |kind| -> Map<_, _> { board.jumps_of(kind).map(jump).collect() };
    let misses = listed_misses(board);
    let actions = board.all_actions().filter(|(square, _)| misses.binary_search(square).is_err());
    let actions = actions.map(|(square, action)| (square.to_string(), json!(action.to_string())));
    let pictures = board.pictures.iter().map(|(name, file)| (name.clone(), json!(BASE64.encode(file))));
    let labels = board.labels.iter().map(|(square, each)| (square.to_string(), label(each)));
    let saved = board.group.as_saved();
    let mut group = unusual(&saved);
    group.extend(saved.seats.first().map(|_| ("seats".into(), json!(saved.seats))));
    let mut file = json!({
        "format": format(board),
        "name": board.name,
        "squares": board.grid.squares,
        "columns": board.grid.columns,
        "ladders": jumps(Kind::Ladder),
        "snakes": jumps(Kind::Snake),
        "actions": some(actions.collect()),
        "miss_a_turn": misses.first().map(|_| &misses),
        "labels": some(labels.collect()),
        "list": list(board),
    });
    unusual(&Looks::of(board)).into_iter().for_each(|(key, value)| file[key] = value);
    file["group"] = json!(some(group));
    file["rules"] = rules(&board.rules, |rule| rule.format == 1);
    file["catalogue"] = json!(board.language.own_text().filter(|_| matches!(board.language, Language::Carried { .. })));
    file["world"] = json!(matches!(board.theme, ChosenWorld::Own(_)).then(|| board.world().written()));
    file["pictures"] = json!(some(pictures.collect()));
    without_nulls(file)
}

fn list(Board { list, .. }: &Board) -> Option<Value> {
    let written = without_nulls(json!({"name": list.name, "order": list.order.first().map(|_| &list.order)}));
    (*list != Default::default()).then_some(written)
}

fn label(label: &Label) -> Value {
    if label.picture.is_none() && label.answer.is_none() {
        return json!(label.text);
    }
    without_nulls(json!({
        "text": (!label.text.is_empty()).then_some(&label.text),
        "image": label.image(),
        "emoji": label.emoji(),
        "answer": label.answer,
    }))
}

fn without_nulls(mut value: Value) -> Value {
    if let Some(map) = value.as_object_mut() {
        map.retain(|_, value| !value.is_null());
    }
    value
}

/// The board as YAML: one jump a line, and only the rules worth reading.
pub fn to_yaml(board: &Board) -> String {
    as_yaml(&settings(board))
}

/// What `to_yaml` writes.
pub fn settings(board: &Board) -> Value {
    let mut file = to_json(board);
    file["rules"] = rules(&board.rules, |rule| matches!(rule.key, "die" | "finish"));
    // A map cannot hold two jumps from one square, and a board that is still wrong must be saved whole.
    for (key, kind) in [("ladders", Kind::Ladder), ("snakes", Kind::Snake)] {
        let pairs: Vec<[usize; 2]> = board.jumps_of(kind).map(|jump| [jump.from, jump.to]).collect();
        if pairs.windows(2).any(|two| two[0][0] == two[1][0]) {
            file[key] = json!(pairs);
        }
    }
    file
}

/// Any JSON object as YAML of the same style, whether or not it is a sound board.
pub fn as_yaml(file: &Value) -> String {
    let mut text = String::new();
    for (key, value) in file.as_object().into_iter().flatten() {
        match value.as_object() {
            Some(entries) => {
                text += &format!("{}:\n", as_key(key));
                text.extend(entries.iter().map(|(key, value)| format!("  {}:{}\n", as_key(key), nested(value))));
            }
            None => text += &format!("{}: {}\n", as_key(key), inline(value)),
        }
    }
    text
}

/// What follows the colon of an indented key. Seats have a line each.
fn nested(value: &Value) -> String {
    match value.as_array().filter(|items| items.first().is_some_and(Value::is_object)) {
        Some(items) => items.iter().map(|item| format!("\n    - {}", inline(item))).collect(),
        None => format!(" {}", inline(value)),
    }
}

fn as_key(key: &str) -> String {
    if key.parse::<u64>().is_ok() || is_plain(key) { key.into() } else { quote(key) }
}

pub fn inline(value: &Value) -> String {
    match value {
        Value::String(text) if is_plain(text) => text.clone(),
        Value::String(text) => quote(text),
        Value::Array(items) => format!("[{}]", english::joined(items.iter().map(inline), ", ")),
        Value::Object(entries) => {
            format!(
                "{{{}}}",
                english::joined(entries.iter().map(|(key, value)| format!("{}: {}", as_key(key), inline(value))), ", ")
            )
        }
        Value::Null => "null".into(),
        other => as_typed(other),
    }
}

/// Whether text means itself without quotes, also to older YAML readers, for which `No` is false.
fn is_plain(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
        && text.chars().all(|c| c.is_alphanumeric() || " ._/-'!".contains(c))
        && !matches!(text.to_lowercase().as_str(), "y" | "n" | "yes" | "no" | "on" | "off" | "true" | "false" | "null")
        && serde_yaml::from_str(text).is_ok_and(|read: serde_yaml::Value| read.as_str() == Some(text))
}

/// Whether a character would be changed, refused or obeyed if it were written as it is.
pub fn must_escape(letter: char) -> bool {
    english::is_command(letter) || matches!(letter, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

fn quote(text: &str) -> String {
    let escaped = text.chars().map(|letter| match letter {
        '"' | '\\' => format!("\\{letter}"),
        '\n' => "\\n".into(),
        _ if must_escape(letter) => format!("\\u{:04X}", u32::from(letter)),
        _ => letter.into(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}
