//! Numbers and keywords as people type them, in a file or after a flag.

use std::ops::RangeInclusive;

use super::keys;
use crate::model::{
    ChosenWorld, Code, Diagnostic, Die, Keyword, Language, Message, RollAgain, Seat, Theme, Value, limits, message,
};
use crate::words::Catalogue;

pub use super::keys::nearest;

/// Why a value will not do. Its `complaint` still lacks the `subject`.
#[derive(Debug)]
pub struct Refusal {
    code: Code,
    complaint: Message,
    help: Message,
}

impl Refusal {
    pub fn bad(complaint: Message, help: Message) -> Self {
        Self { code: Code::BadValue, complaint, help }
    }

    fn large(complaint: Message, help: Message) -> Self {
        Self { code: Code::TooLarge, complaint, help }
    }

    pub(super) fn not_text() -> Self {
        Self::bad(message!("fault-not-text"), message!("advice-quotes"))
    }

    fn not_one_of(typed: &str, choices: impl IntoIterator<Item = impl Into<Value>>, help: Message) -> Self {
        Self::bad(message!("fault-not-a-choice", choices = Value::one_of(choices), typed = Value::typed(typed)), help)
    }

    pub fn about(self, subject: impl Into<Value>) -> Diagnostic {
        Diagnostic::new(self.code, self.complaint.with("subject", subject)).advised(self.help)
    }
}

/// For the command line, which has already named the flag.
impl std::fmt::Display for Refusal {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{} {}", self.complaint.clone().with("subject", "it"), self.help)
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
        let complaint = message!("fault-not-whole", typed = Value::typed(typed));
        return Err(Refusal::bad(complaint, message!("advice-digits-alone")));
    }
    Ok(digits.parse().unwrap_or(usize::MAX))
}

pub fn whole_in(typed: &str, range: RangeInclusive<usize>) -> Result<usize, Refusal> {
    let number = whole(typed)?;
    within(number as f64, *range.start() as f64..=*range.end() as f64).map(|_| number)
}

fn within(number: f64, range: RangeInclusive<f64>) -> Result<f64, Refusal> {
    let (least, most) = range.into_inner();
    let help = message!("advice-number-in", least, most);
    if number < least {
        Err(Refusal::bad(message!("fault-under-least", least, number), help))
    } else if number > most {
        Err(Refusal::large(message!("fault-over-most", most), help))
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
        let complaint = message!("fault-negative", typed = Value::typed(typed));
        return Err(Refusal::bad(complaint, message!("advice-no-minus")));
    }
    let spaced = text.replace("..", " to ").replace(['-', '–'], " to ");
    let parts = spaced.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '[' | ']'));
    let mut parts = parts.filter(|part| !matches!(*part, "" | "and" | "or"));
    let refusal = || Refusal::bad(message!("fault-not-wholes", typed = Value::typed(typed)), message!("advice-commas"));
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
    Refusal::large(message!("fault-many-numbers", most = limits::SQUARES), message!("advice-list-fewer"))
}

/// `7`, `7.5`, `7,5`.
fn decimal(typed: &str) -> Option<f64> {
    // `1,000` could be a thousand or one.
    let decimal_comma = typed.split_once(',').is_some_and(|(_, rest)| rest.trim().len() < 3);
    let text = keys::narrow(typed).replace(',', if decimal_comma { "." } else { "," });
    // Adding nothing turns -0 into 0.
    text.trim().parse::<f64>().ok().filter(|number| !number.is_nan()).map(|number| number + 0.0)
}

pub fn number_in(typed: &str, range: RangeInclusive<f64>) -> Result<f64, Refusal> {
    let help = message!("advice-plain-number", least = *range.start(), most = *range.end());
    let refusal = || Refusal::bad(message!("fault-not-a-number", typed = Value::typed(typed)), help);
    within(decimal(typed).ok_or_else(refusal)?, range)
}

/// A number of minutes or seconds.
pub fn time(typed: &str) -> Result<f64, Refusal> {
    number_in(typed, limits::LEAST_TIME..=limits::TIME)
}

/// `35`, `35 mm`, `3,5 cm`, `1.5 in`.
pub fn millimetres_in(typed: &str, range: RangeInclusive<f64>) -> Result<f64, Refusal> {
    let text = keys::narrow(typed).trim().to_lowercase();
    let units = [("mm", 1.0), ("cm", 10.0), ("in", 25.4), ("inch", 25.4), ("inches", 25.4), ("\"", 25.4), ("", 1.0)];
    let length = units.into_iter().find_map(|(unit, size)| Some(decimal(text.strip_suffix(unit)?)? * size));
    length.filter(|length| range.contains(length)).ok_or_else(|| {
        let (least, most) = range.into_inner();
        Refusal::bad(message!("fault-length", least, most, typed = Value::typed(typed)), message!("advice-length"))
    })
}

/// The side of a square on a board that is owned.
pub fn square_mm(typed: &str) -> Result<f64, Refusal> {
    millimetres_in(typed, limits::STICKER_MM).map_err(|refusal| Refusal { help: message!("advice-measure"), ..refusal })
}

pub fn keyword<K: Keyword>(typed: &str) -> Result<K, Refusal> {
    K::from_word(&keys::plain(typed).replace('_', "-")).ok_or_else(|| {
        let choices = || K::ALL.iter().map(|choice| choice.word());
        let help = nearest(typed, choices()).map(|word| message!("advice-did-you-mean", word));
        Refusal::not_one_of(typed, choices(), help.unwrap_or(message!("advice-one-of-those")))
    })
}

pub fn yes_or_no(typed: &str) -> Result<bool, Refusal> {
    match keys::plain(typed).as_str() {
        "true" | "yes" | "on" => Ok(true),
        "false" | "no" | "off" => Ok(false),
        _ => Err(Refusal::not_one_of(typed, ["true", "false"], message!("advice-one-of-those"))),
    }
}

/// A built-in world, or else the path of a folder that is yet to be read.
pub fn theme(typed: &str) -> Result<ChosenWorld, Refusal> {
    let built_in = if keys::plain(typed) == "chutes" { Ok(Theme::Slides) } else { keyword::<Theme>(typed) };
    let may_be_path = !typed.trim().is_empty() && !typed.starts_with(['[', '{']);
    built_in
        .map(Into::into)
        .or_else(|refusal| if may_be_path { Ok(ChosenWorld::Unread(typed.trim().into())) } else { Err(refusal) })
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
        Refusal::not_one_of(typed, Catalogue::built_in().iter().map(Catalogue::code), message!("advice-own-language"))
    })
}

pub fn roll_again(typed: &str) -> Result<RollAgain, Refusal> {
    match keyword(typed) {
        Err(_) if matches!(yes_or_no(typed), Ok(false)) => Ok(RollAgain::Never),
        Err(refusal) if wholes(typed).is_ok() => Err(Refusal { help: message!("advice-roll-again-where"), ..refusal }),
        rule => rule,
    }
}

/// A die: its highest face (`6`, `d6`), or all its faces (`1,1,2`, `[4]`).
pub fn die(typed: &str) -> Result<Die, Refusal> {
    let highest = typed.trim().trim_start_matches(['d', 'D']);
    if !highest.contains(',') && whole(highest).is_ok() {
        return whole_in(highest, 1..=limits::FACES).map(Die::plain);
    }
    let help = message!("advice-faces");
    let die = Die { faces: wholes(typed).map_err(|refusal| Refusal { help, ..refusal })? };
    if die.faces.len() > limits::FACES || die.highest() > limits::HIGHEST_ROLL {
        let complaint = message!("fault-large-die", faces = limits::FACES, highest = limits::HIGHEST_ROLL);
        return Err(Refusal::large(complaint, message!("advice-smaller-die")));
    }
    Ok(die)
}

pub fn start(typed: &str) -> Result<usize, Refusal> {
    whole_in(typed, 0..=1).map_err(|_| Refusal::not_one_of(typed, ["0", "1"], message!("advice-start-where")))
}

/// The rolls that enter the board, rising. None for `any`.
pub fn enter_on(typed: &str) -> Result<Vec<usize>, Refusal> {
    let help = message!("advice-rolls");
    let mut rolls = match keys::plain(typed).as_str() {
        "any" => Vec::new(),
        _ => wholes(typed).map_err(|refusal| Refusal { help, ..refusal })?,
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

pub fn head_start(typed: &str) -> Result<usize, Refusal> {
    whole_in(typed, 0..=limits::SQUARES)
}

pub fn name(typed: &str) -> Result<String, Refusal> {
    short_enough(typed.trim(), limits::NAME_CHARACTERS)
}

/// `Mia`, `Mia:3`, or an age alone.
pub fn seat(typed: &str) -> Result<Seat, Refusal> {
    let (name, years) = match typed.rsplit_once([':', '：']) {
        Some((name, years)) => (name, Some(years).filter(|years| !years.trim().is_empty())),
        None if decimal(typed).is_some() && !typed.contains(char::is_alphabetic) => ("", Some(typed)),
        None => (typed, None),
    };
    let name = Some(self::name(name)?).filter(|name| !name.is_empty());
    Ok(Seat { name, age: years.map(age).transpose()?, ..Seat::default() })
}

#[cfg(feature = "studio")]
pub fn title(typed: &str) -> Result<String, Refusal> {
    short_enough(typed, limits::TITLE_CHARACTERS)
}

pub fn short_enough(text: &str, most: usize) -> Result<String, Refusal> {
    match text.chars().count() {
        length if length > most => {
            Err(Refusal::large(message!("fault-long-text", length, most), message!("advice-shorten-text")))
        }
        _ => Ok(text.into()),
    }
}
