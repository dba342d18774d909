//! Small pieces of English that every stage's messages share.

use std::fmt::Display;

#[cfg(feature = "studio")]
use unicode_segmentation::UnicodeSegmentation;

/// "1 snake", "2 snakes".
pub fn count(number: usize, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", thousands(number as u64))
}

/// "12,345".
pub fn thousands(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// "a, b and c".
#[cfg(feature = "cli")]
pub fn all_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    series(items, "and")
}

/// "a, b or c".
#[cfg(feature = "cli")]
pub fn one_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    series(items, "or")
}

#[cfg(feature = "cli")]
fn series<T: Display>(items: impl IntoIterator<Item = T>, joiner: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {joiner} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// "4→14 9→31", with any separator.
pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

/// "3 to 8 and 11", from numbers in rising order.
#[cfg(feature = "cli")]
pub fn ranges(numbers: &[usize]) -> String {
    all_of(numbers.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(usize::to_string).collect(),
    }))
}

/// An estimate in minutes, no finer than it deserves.
#[cfg(feature = "studio")]
pub fn rounded_minutes(minutes: f64) -> f64 {
    if minutes < 10.0 { ((minutes * 10.0).round() / 10.0).max(0.1) } else { minutes.round() }
}

/// "0.4", "7.5", "23".
#[cfg(feature = "studio")]
pub fn minutes(minutes: f64) -> String {
    match rounded_minutes(minutes) {
        rounded @ ..10.0 => rounded.to_string(),
        rounded => thousands(rounded as u64),
    }
}

/// "the start" for 0, and otherwise the number.
#[cfg(feature = "cli")]
pub fn square(square: usize) -> String {
    if square == 0 { "the start".into() } else { square.to_string() }
}

/// "1 minute", "7.5 minutes".
#[cfg(feature = "cli")]
pub fn duration(length: f64) -> String {
    match minutes(length).as_str() {
        "1" => "1 minute".into(),
        number => format!("{number} minutes"),
    }
}

/// A chance as a whole percentage that claims "0%" or "100%" only when it is so.
#[cfg(feature = "cli")]
pub fn percent(chance: f64) -> String {
    match chance {
        ..=0.0 => "0%".into(),
        ..0.01 => "under 1%".into(),
        1.0.. => "100%".into(),
        0.99.. => "over 99%".into(),
        _ => format!("{:.0}%", chance * 100.0),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Whether a character would command a terminal, or reorder what it shows.
pub fn is_command(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A user's text, safe to show on one line of a terminal.
pub fn harmless(text: &str) -> String {
    let shown = |letter: char| match letter {
        '\t' | '\n' => ' ',
        _ if is_command(letter) => '\u{fffd}',
        _ => letter,
    };
    text.chars().map(shown).collect()
}

/// The start of a user's text, safe to show in a message.
pub fn shortened(text: &str) -> String {
    const LONGEST: usize = 40;
    let start: String = text.chars().take(LONGEST).collect();
    harmless(&start) + if start.len() < text.len() { "…" } else { "" }
}

/// A user's text, shortened and set in backticks for a terminal.
#[cfg(feature = "cli")]
pub fn quoted(text: &str) -> String {
    format!("`{}`", shortened(text))
}

/// A title as a file's name that stays in its folder on every system: "../My Board!" gives "my-board".
#[cfg(feature = "studio")]
pub fn file_name(title: &str) -> String {
    const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
    let title = title.to_lowercase().replace(['\'', '’'], "");
    // A letter is taken with its accents, vowel signs and tone marks.
    let letters: Vec<&str> = title.graphemes(true).collect();
    let words = letters.split(|letter| !letter.starts_with(char::is_alphanumeric)).filter(|word| !word.is_empty());
    let name = joined(words.map(<[&str]>::concat), "-").replace(|c: char| c.is_ascii() && !c.is_alphanumeric(), "-");
    let ends = name.grapheme_indices(true).map(|(start, letter)| start + letter.len());
    match name[..ends.take_while(|&end| end <= 80).last().unwrap_or(0)].trim_end_matches('-') {
        "" => "board".into(),
        name if DEVICES.contains(&name.trim_end_matches(char::is_numeric)) => format!("{name}-board"),
        name => name.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_never_becomes_a_path_or_a_device() {
        let names = ["../x", "C:\\Mia’s Board!", "🐸", "NUL", "com1", "蛇 と はしご"].map(file_name);
        assert_eq!(names, ["x", "c-mias-board", "board", "nul-board", "com1-board", "蛇-と-はしご"]);
    }

    #[test]
    fn a_file_name_keeps_the_marks_on_its_letters() {
        for title in ["साँप सीढ़ी", "बच्चों का खेल", "เกมบันไดงูที่บ้าน", "பாம்பு ஏணி", "cafe\u{301}"]
        {
            assert_eq!(file_name(title), title.replace(' ', "-"));
        }
        // This Malayalam sign joins whatever follows it into one letter.
        assert!(!file_name("\u{d4e}/x").contains('/'));
    }

    #[test]
    fn lists_and_numbers_read_as_english() {
        assert_eq!(ranges(&[3, 4, 5, 6, 9, 10, 20]), "3 to 6, 9, 10 and 20");
        assert_eq!(count(1_002_003, "game"), "1,002,003 games");
        assert_eq!([0.01, 1.0, 7.26, 23.5].map(duration), ["0.1 minutes", "1 minute", "7.3 minutes", "24 minutes"]);
        assert_eq!([0.0, 0.001, 0.5, 0.999, 1.0].map(percent), ["0%", "under 1%", "50%", "over 99%", "100%"]);
    }
}
