//! The keys of a board file, the other names people use for them, and advice on wrong ones.

use super::settings::{Kind, Settings};
use super::tree::{Node, Value};
use crate::model::{self, Code, Diagnostic, Group, Looks, Rules, english, message};

/// A group of keys that stand side by side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Top,
    Rules,
    Group,
}

impl Section {
    pub const ALL: [Self; 3] = [Self::Top, Self::Rules, Self::Group];

    /// In the order in which they are written.
    pub fn keys(self) -> Vec<&'static str> {
        fn of<T: Settings>() -> impl Iterator<Item = &'static str> {
            T::table().iter().map(|setting| setting.key)
        }
        let first = [
            "format",
            "name",
            "squares",
            "columns",
            "ladders",
            "snakes",
            "jumps",
            "actions",
            "miss_a_turn",
            "labels",
            "list",
            "pictures",
        ];
        match self {
            Self::Top => {
                first.into_iter().chain(of::<Looks>()).chain(["catalogue", "world", "group", "rules"]).collect()
            }
            Self::Rules => of::<Rules>().collect(),
            Self::Group => of::<Group>().chain(["seats"]).collect(),
        }
    }

    /// The key that someone meant by this.
    pub fn find(self, typed: &str) -> Option<&'static str> {
        let typed = plain(typed);
        let meant = ALIASES.iter().find(|(alias, _)| *alias == typed).map_or(typed.as_str(), |(_, key)| key);
        self.keys().into_iter().find(|key| *key == meant)
    }
}

pub const ALIASES: &[(&str, &str)] =
    &[("title", "name"), ("chutes", "snakes"), ("slides", "snakes"), ("color", "colour")];

/// A key or keyword in lower case, with `_` for a dash or a space.
pub fn plain(typed: &str) -> String {
    let typed = narrow(typed);
    let parts = typed.trim().trim_end_matches('.').split(|c: char| c.is_whitespace() || matches!(c, '-' | '_' | '–'));
    english::joined(parts.filter(|part| !part.is_empty()), "_").to_lowercase()
}

/// Text with the full-width letters and digits of East Asian keyboards made ordinary.
pub fn narrow(typed: &str) -> String {
    let ordinary = |letter: char| char::from_u32(u32::from(letter) - 0xfee0).unwrap_or(letter);
    typed.chars().map(|letter| if ('！'..='～').contains(&letter) { ordinary(letter) } else { letter }).collect()
}

/// Whether a key's value is a person's own words.
pub fn holds_words(key: &str) -> bool {
    key == "name" || Looks::find(key).is_some_and(|setting| matches!(setting.kind, Kind::Words(_)))
}

pub fn is_known(typed: &str) -> bool {
    typed.len() < 30 && Section::ALL.iter().any(|section| section.find(typed).is_some())
}

/// The choice that a misspelling is close to.
pub fn nearest<'a>(typed: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = plain(typed).chars().take(40).collect();
    let scored = choices.into_iter().map(|choice| (strsim::normalized_damerau_levenshtein(&typed, choice), choice));
    scored.filter(|(likeness, _)| *likeness >= 0.5).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, choice)| choice)
}

/// The key of this section that a wrong one was most likely meant for.
pub fn meant(section: Section, typed: &str) -> Option<&'static str> {
    let aliases = ALIASES.iter().map(|(alias, _)| *alias).filter(|_| section == Section::Top);
    match plain(typed).as_str() {
        "size" | "board_size" | "rows" | "width" | "height" => Some("squares"),
        _ => nearest(typed, section.keys().into_iter().chain(aliases)),
    }
}

/// The fault for a key that `section` does not have, with the value given for it.
pub fn unknown(section: Section, typed: &str, value: Option<&Node>) -> Diagnostic {
    let first_item = value.and_then(|node| if let Value::List(items) = &node.value { items.first() } else { value });
    let number = first_item.and_then(Node::text).and_then(|text| text.split(',').next()?.parse::<usize>().ok());
    let home = Section::ALL.into_iter().find(|other| other.find(typed).is_some());
    let fault = match (plain(typed).as_str(), number, home) {
        ("roll_again", Some(square), _) => message!("fault-roll-again-squares", square),
        (.., Some(home)) => message!("fault-misplaced-key", section = format!("{home:?}").to_lowercase()),
        ("size" | "board_size", ..) => {
            let side = number.unwrap_or(10);
            message!("fault-size-key", side, area = side.saturating_mul(side))
        }
        ("dice", ..) => message!("fault-dice-key", number = number.unwrap_or(2)),
        ("rows" | "width" | "height", ..) => message!("fault-rows-key"),
        (key, ..) if key.parse::<usize>().is_ok() => message!("fault-loose-square"),
        _ => return not_a_key(typed, meant(section, typed), &section.keys()),
    };
    Diagnostic::new(Code::UnknownKey, fault.with("typed", model::Value::typed(typed)))
}

/// The fault for a key that is none of these.
pub fn not_among(typed: &str, keys: &[&str]) -> Diagnostic {
    not_a_key(typed, nearest(typed, keys.iter().copied()), keys)
}

fn not_a_key(typed: &str, meant: Option<&str>, keys: &[&str]) -> Diagnostic {
    let help = match meant {
        Some(word) => message!("advice-did-you-mean", word),
        None => message!("advice-known-keys", keys = model::Value::all_of(keys.iter().copied())),
    };
    Diagnostic::new(Code::UnknownKey, message!("fault-unknown-key", typed = model::Value::typed(typed))).advised(help)
}
