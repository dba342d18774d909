//! Numbers and keywords as people type them, in a file or after a flag.

use std::ops::RangeInclusive;

use super::keys;
use crate::model::{Code, Diagnostic, Die, Keyword, Language, RollAgain, Theme, english, limits};
use crate::words::Catalogue;

pub use super::keys::nearest;

/// Why a value will not do. `complaint` completes a sentence that starts with the setting's name.
#[derive(Debug)]
pub struct Refusal {
    code: Code,
    complaint: String,
    help: String,
}

impl Refusal {
    pub(super) fn bad(complaint: impl Into<String>, help: impl Into<String>) -> Self {
        Self { code: Code::BadValue, complaint: complaint.into(), help: help.into() }
    }

    fn large(complaint: String, help: String) -> Self {
        Self { code: Code::TooLarge, complaint, help }
    }

    pub fn about(self, subject: &str) -> Diagnostic {
        Diagnostic::worded(self.code, format!("{subject} {}.", self.complaint), self.help)
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "it {}. {}", self.complaint, self.help)
    }
}

impl std::error::Error for Refusal {}

/// A whole number: `8`, `08`, `8.0`, `1,000`. One too big to hold is as big as can be.
pub fn whole(typed: &str) -> Result<usize, Refusal> {
    let text = keys::narrow(typed);
    let text = text.trim().trim_start_matches('+');
    let text =
        text.split_once('.').filter(|(_, rest)| matches!(*rest, "" | "0" | "00")).map_or(text, |(whole, _)| whole);
    let grouped = text.split_once(',').filter(|(head, rest)| head.len() == 1 && *rest == "000");
    let digits = grouped.map_or(text.to_owned(), |(head, rest)| format!("{head}{rest}"));
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        let complaint = format!("must be a whole number, not {}", english::quoted(typed));
        return Err(Refusal::bad(complaint, "Write it in digits alone, with no sign or unit."));
    }
    Ok(digits.parse().unwrap_or(usize::MAX))
}

pub fn whole_in(typed: &str, range: RangeInclusive<usize>) -> Result<usize, Refusal> {
    let (number, (least, most)) = (whole(typed)?, range.into_inner());
    let help = format!("Choose a number from {least} to {}.", english::thousands(most as u64));
    if number < least {
        Err(Refusal::bad(format!("must be at least {least}, not {number}"), help))
    } else if number > most {
        Err(Refusal::large(format!("is over the limit of {}", english::thousands(most as u64)), help))
    } else {
        Ok(number)
    }
}

/// Whole numbers: `1, 2 and 6`, `1 2 6`, `1..3`, `1 to 3`.
pub fn wholes(typed: &str) -> Result<Vec<usize>, Refusal> {
    let text = keys::narrow(typed).to_lowercase();
    // A dash makes a range only between two numbers, and then it does not cling to the second alone.
    let is_minus = |(at, dash): (usize, &str)| {
        let (before, after) = (&text[..at], &text[at + dash.len()..]);
        let is_digit = |letter: char| letter.is_ascii_digit();
        after.trim_start().starts_with(is_digit)
            && (!before.trim_end().ends_with(is_digit) || (!before.ends_with(is_digit) && after.starts_with(is_digit)))
    };
    if text.match_indices(['-', '–', '−']).any(is_minus) {
        let complaint = format!("must be whole numbers, and none negative, not {}", english::quoted(typed));
        return Err(Refusal::bad(complaint, "Leave out the minus sign. For a range, write 1..3."));
    }
    let spaced = text.replace("..", " to ").replace(['-', '–'], " to ");
    let parts = spaced.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '[' | ']'));
    let mut parts = parts.filter(|part| !matches!(*part, "" | "and" | "or"));
    let refusal = || {
        let complaint = format!("must be whole numbers, not {}", english::quoted(typed));
        Refusal::bad(complaint, "Separate them with commas, as in 1, 2, 6.")
    };
    let mut numbers: Vec<usize> = Vec::new();
    while let Some(part) = parts.next() {
        match numbers.last().copied().filter(|_| part == "to") {
            Some(first) => {
                let last = parts.next().and_then(|part| whole(part).ok()).filter(|&last| last >= first);
                numbers.extend((first..=last.ok_or_else(refusal)?).skip(1).take(limits::SQUARES + 1));
            }
            None => numbers.push(whole(part).map_err(|_| refusal())?),
        }
        if numbers.len() > limits::SQUARES {
            return Err(too_many_numbers());
        }
    }
    if numbers.is_empty() { Err(refusal()) } else { Ok(numbers) }
}

pub fn too_many_numbers() -> Refusal {
    Refusal::large("has over 1,000 numbers".into(), "List fewer.".into())
}

/// A number of minutes or seconds: `7`, `7.5`, `7,5`.
pub fn time(typed: &str) -> Result<f64, Refusal> {
    let help = "Write a number from 0.01 to 10,000 with no unit or separator, such as 10 or 7.5.";
    // `1,000` could be a thousand or one.
    let decimal_comma = typed.split_once(',').is_some_and(|(_, rest)| rest.trim().len() < 3);
    let text = keys::narrow(typed).replace(',', if decimal_comma { "." } else { "," });
    match text.trim().parse::<f64>() {
        Ok(number) if number > limits::TIME => Err(Refusal::large("is over the limit of 10,000".into(), help.into())),
        Ok(number) if number >= limits::LEAST_TIME => Ok(number),
        Ok(number) if number > 0.0 => Err(Refusal::bad(format!("must be at least 0.01, not {number}"), help)),
        _ => Err(Refusal::bad(format!("must be a number above zero, not {}", english::quoted(typed)), help)),
    }
}

/// The side of a square in millimetres: `35`, `35 mm`, `3,5 cm`, `1.5 in`.
pub fn square_mm(typed: &str) -> Result<f64, Refusal> {
    let text = keys::narrow(typed).trim().to_lowercase();
    let units = [("mm", 1.0), ("cm", 10.0), ("in", 25.4), ("inch", 25.4), ("inches", 25.4), ("\"", 25.4), ("", 1.0)];
    let side = units.into_iter().find_map(|(unit, size)| Some(time(text.strip_suffix(unit)?).ok()? * size));
    let (least, most) = limits::STICKER_MM.into_inner();
    side.filter(|side| limits::STICKER_MM.contains(side)).ok_or_else(|| {
        let complaint = format!("must be from {least} to {most} mm, not {}", english::quoted(typed));
        Refusal::bad(complaint, "Measure one square of your board, and write it as 35, 3.5cm or 1.4in.")
    })
}

pub fn time_or_zero(typed: &str) -> Result<f64, Refusal> {
    if matches!(whole(typed), Ok(0)) { Ok(0.0) } else { time(typed) }
}

pub fn keyword<K: Keyword>(typed: &str) -> Result<K, Refusal> {
    K::from_word(&keys::plain(typed)).ok_or_else(|| {
        let choices = || K::ALL.iter().map(|choice| choice.word());
        let complaint = format!("must be {}, not {}", english::one_of(choices()), english::quoted(typed));
        let help = nearest(typed, choices()).map(|word| format!("Did you mean `{word}`?"));
        Refusal::bad(complaint, help.unwrap_or_else(|| "Write one of those words.".into()))
    })
}

pub fn yes_or_no(typed: &str) -> Result<bool, Refusal> {
    match keys::plain(typed).as_str() {
        "true" | "yes" | "on" => Ok(true),
        "false" | "no" | "off" => Ok(false),
        _ => Err(Refusal::bad(format!("must be true or false, not {}", english::quoted(typed)), "Write one of those.")),
    }
}

pub fn theme(typed: &str) -> Result<Theme, Refusal> {
    if keys::plain(typed) == "chutes" { Ok(Theme::Slides) } else { keyword(typed) }
}

pub fn count_by(typed: &str) -> Result<usize, Refusal> {
    whole_in(typed, 1..=100)
}

/// A code, a locale or a name, or else the path of a catalogue that is yet to be read.
pub fn language(typed: &str) -> Result<Language, Refusal> {
    if typed.trim().to_lowercase().ends_with(".ftl") {
        return Ok(Language::Beside { path: typed.trim().into(), text: None });
    }
    built_in_language(typed)
}

pub fn built_in_language(typed: &str) -> Result<Language, Refusal> {
    Catalogue::find(&keys::narrow(typed)).map(Catalogue::language).ok_or_else(|| {
        let codes = english::one_of(Catalogue::built_in().iter().map(Catalogue::code));
        let help = "For another language, translate the English catalogue, and give its file, such as my.ftl.";
        Refusal::bad(format!("must be {codes}, not {}", english::quoted(typed)), help)
    })
}

pub fn roll_again(typed: &str) -> Result<RollAgain, Refusal> {
    let for_squares = "For a throw, write `highest`. For a square, write `16: roll again` under `actions:`.";
    match keyword(typed) {
        Err(_) if matches!(yes_or_no(typed), Ok(false)) => Ok(RollAgain::Never),
        Err(refusal) if wholes(typed).is_ok() => Err(Refusal { help: for_squares.into(), ..refusal }),
        rule => rule,
    }
}

/// A die: its highest face (`6`, `d6`), or all its faces (`1,1,2`, `[4]`).
pub fn die(typed: &str) -> Result<Die, Refusal> {
    let highest = typed.trim().trim_start_matches(['d', 'D']);
    if !highest.contains(',') && whole(highest).is_ok() {
        return whole_in(highest, 1..=limits::FACES).map(Die::plain);
    }
    let help = "Write its highest face, such as 6, or all its faces, such as [1, 1, 2, 2, 3, 3].";
    let die = Die { faces: wholes(typed).map_err(|refusal| Refusal { help: help.into(), ..refusal })? };
    if die.faces.len() > limits::FACES || die.highest() > limits::HIGHEST_ROLL {
        let complaint = format!("is over the limit of {} faces, none above {}", limits::FACES, limits::HIGHEST_ROLL);
        return Err(Refusal::large(complaint, "Use a smaller die.".into()));
    }
    Ok(die)
}

pub fn dice_count(typed: &str) -> Result<usize, Refusal> {
    whole_in(typed, 1..=limits::DICE)
}

pub fn start(typed: &str) -> Result<usize, Refusal> {
    whole_in(typed, 0..=1).map_err(|_| {
        let complaint = format!("must be 0 or 1, not {}", english::quoted(typed));
        Refusal::bad(complaint, "0 starts off the board, and 1 on square 1.")
    })
}

/// The rolls that enter the board, rising. None for `any`.
pub fn enter_on(typed: &str) -> Result<Vec<usize>, Refusal> {
    let help = "List the rolls that bring a token on, such as [1, 6], or write `any`.";
    let mut rolls = match keys::plain(typed).as_str() {
        "any" => Vec::new(),
        _ => wholes(typed).map_err(|refusal| Refusal { help: help.into(), ..refusal })?,
    };
    rolls.sort_unstable();
    rolls.dedup();
    Ok(rolls)
}

pub fn squares(typed: &str) -> Result<usize, Refusal> {
    whole_in(typed, limits::LEAST_SQUARES..=limits::SQUARES)
}

pub fn columns(typed: &str) -> Result<usize, Refusal> {
    whole_in(typed, 1..=limits::SQUARES)
}

/// A child of 3.5 is three.
pub fn age(typed: &str) -> Result<usize, Refusal> {
    let years = typed.split_once(['.', ',']).filter(|(_, part)| part.len() < 3 && whole(part).is_ok());
    whole_in(years.map_or(typed, |(years, _)| years), limits::YOUNGEST..=limits::OLDEST)
}

pub fn players(typed: &str) -> Result<usize, Refusal> {
    whole_in(typed, 1..=limits::PLAYERS)
}

pub fn title(typed: &str) -> Result<String, Refusal> {
    short_enough(typed, limits::TITLE_CHARACTERS)
}

pub fn short_enough(text: &str, most: usize) -> Result<String, Refusal> {
    match text.chars().count() {
        length if length > most => {
            let complaint = format!("has {}, over the limit of {most}", english::count(length, "character"));
            Err(Refusal::large(complaint, "Shorten it.".into()))
        }
        _ => Ok(text.into()),
    }
}
