//! The keys of a board file, the other names people use for them, and advice on wrong ones.

use super::tree::{Node, Value};
use crate::model::{Code, Diagnostic, english};

/// A group of keys that stand side by side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Top,
    Rules,
    Group,
}

impl Section {
    pub const ALL: [Self; 3] = [Self::Top, Self::Rules, Self::Group];

    pub fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Top => &[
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
                "pictures",
                "instructions",
                "theme",
                "path",
                "colour",
                "numbers",
                "count_by",
                "language",
                "digits",
                "catalogue",
                "group",
                "rules",
            ],
            Self::Rules => {
                &["die", "dice_count", "start", "finish", "roll_again", "third_in_a_row", "enter_on", "chains", "bump"]
            }
            Self::Group => &["age", "players", "minutes", "seconds_per_roll", "seconds_per_task", "play_on"],
        }
    }

    /// The key that someone meant by this.
    pub fn find(self, typed: &str) -> Option<&'static str> {
        let typed = plain(typed);
        let meant = ALIASES.iter().find(|(alias, _)| *alias == typed).map_or(typed.as_str(), |(_, key)| key);
        self.keys().iter().copied().find(|key| *key == meant)
    }

    fn whereabouts(self) -> &'static str {
        match self {
            Self::Top => "at the left edge of the file, not indented",
            Self::Rules => "under `rules:`, indented by two spaces",
            Self::Group => "under `group:`, indented by two spaces",
        }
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
        _ => nearest(typed, section.keys().iter().copied().chain(aliases)),
    }
}

/// The fault for a key that `section` does not have, with the value given for it.
pub fn unknown(section: Section, typed: &str, value: Option<&Node>) -> Diagnostic {
    let shown = english::quoted(typed);
    let fault = |message: &str, help: String| Diagnostic::worded(Code::UnknownKey, format!("{shown} {message}"), help);
    let first_item = value.and_then(|node| if let Value::List(items) = &node.value { items.first() } else { value });
    let number = first_item.and_then(Node::text).and_then(|text| text.split(',').next()?.parse::<usize>().ok());
    if let Some(square) = number.filter(|_| plain(typed) == "roll_again") {
        let help = format!(
            "For a square, write `{square}: roll again` under `actions:`. For a throw, write `roll_again: highest` \
             under `rules:`."
        );
        return fault("is a rule of the dice, not a list of squares.", help);
    }
    if let Some(home) = Section::ALL.into_iter().find(|other| other.find(typed).is_some()) {
        return fault("is in the wrong place.", format!("Move it so that it stands {}.", home.whereabouts()));
    }
    match plain(typed).as_str() {
        "size" | "board_size" => {
            let side = number.unwrap_or(10);
            let area = side.saturating_mul(side);
            let help = format!("Write `squares: {side}` for {side} in all, or `squares: {area}` for {side} by {side}.");
            fault("could mean the squares in all, or along one side.", help)
        }
        "dice" => {
            let n = number.unwrap_or(2);
            let help =
                format!("Under `rules:`, write `die: {n}` for faces 1 to {n}, or `dice_count: {n}` to throw {n}.");
            fault("could mean the faces of the die, or how many dice.", help)
        }
        "rows" | "width" | "height" => {
            fault("is not a setting.", "Give `squares` and `columns`, and the rows follow from them.".into())
        }
        key if key.parse::<usize>().is_ok() => {
            let help = "Indent it by two spaces under `ladders:`, `snakes:`, `actions:` or `labels:`.";
            fault("looks like a square, but it stands among the settings.", help.into())
        }
        _ => {
            let help = match meant(section, typed) {
                Some(key) => format!("Did you mean `{key}`?"),
                None => format!("The settings here are {}.", english::all_of(section.keys())),
            };
            fault("is not a setting.", help)
        }
    }
}
