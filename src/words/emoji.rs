//! The emoji that a word names, by Unicode's own names for them.

use super::Catalogue;

/// See `emoji/make.py`. The first row names the languages.
const NAMES: &str = include_str!("emoji/names.tsv");
/// It begins a name that may well mean something else.
const UNSURE: char = '~';

/// The emoji's names in one language.
pub struct EmojiNames {
    all: Vec<Named>,
    /// The words that a list may put before a noun.
    articles: &'static [&'static str],
}

struct Named {
    emoji: &'static str,
    #[cfg_attr(not(feature = "studio"), expect(dead_code))]
    name: &'static str,
    folded: String,
    is_sure: bool,
}

impl EmojiNames {
    /// A language that the table lacks has no names.
    pub fn in_language(catalogue: &Catalogue) -> Self {
        let code = catalogue.code().split('-').next().unwrap_or_default();
        let mut rows = NAMES.lines().map(|row| Vec::from_iter(row.split('\t')));
        let column = rows.next().and_then(|codes| codes.iter().position(|known| *known == code));
        let names = |row: Vec<&'static str>| {
            let cell = column.and_then(|column| row.get(column)).copied().unwrap_or_default();
            cell.split_terminator('|').map(move |marked| {
                let name = marked.trim_start_matches(UNSURE);
                Named { emoji: row[0], name, folded: folded(name), is_sure: name == marked }
            })
        };
        Self { all: rows.flat_map(names).collect(), articles: articles(code) }
    }

    /// The picture of a word, only if that is the whole of its name.
    pub fn picture_of(&self, word: &str) -> Option<&'static str> {
        let word = folded(word);
        let nouns = self.articles.iter().filter_map(|article| word.strip_prefix(article));
        let named = |noun: &str| self.all.iter().find(|named| named.is_sure && named.folded == noun);
        [word.as_str()].into_iter().chain(nouns).find_map(named).map(|named| named.emoji)
    }

    /// Each emoji with a name that holds some text, and that name. The nearest come first.
    #[cfg(feature = "studio")]
    pub fn search(&self, text: &str) -> Vec<(&'static str, &'static str)> {
        let text = folded(text);
        let mut found =
            Vec::from_iter(self.all.iter().filter(|named| !text.is_empty() && named.folded.contains(&text)));
        found.sort_by_key(|named| {
            let words = || named.folded.split(' ');
            (!words().any(|word| word == text), !words().any(|word| word.starts_with(&text)), named.folded.len())
        });
        let mut seen = std::collections::BTreeSet::new();
        found.into_iter().filter(|named| seen.insert(named.emoji)).map(|named| (named.emoji, named.name)).collect()
    }
}

fn articles(language: &str) -> &'static [&'static str] {
    match language {
        "en" => &["a ", "an ", "the "],
        "ar" => &["ال"],
        "de" => &["der ", "die ", "das ", "ein ", "eine "],
        "es" => &["el ", "la ", "los ", "las ", "un ", "una "],
        "fr" => &["le ", "la ", "les ", "l'", "un ", "une "],
        "pt" => &["o ", "a ", "os ", "as ", "um ", "uma "],
        _ => &[],
    }
}

/// Without whatever a name may or may not be typed with. Accents stay, since they tell words apart.
fn folded(text: &str) -> String {
    let is_arabic_vowel = |letter: char| matches!(letter, '\u{64b}'..='\u{652}');
    let words = Vec::from_iter(text.trim().trim_end_matches(['.', '!']).split_whitespace());
    words.join(" ").to_lowercase().replace('’', "'").replace('œ', "oe").replace(is_arabic_vowel, "")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(code: &str) -> EmojiNames {
        EmojiNames::in_language(Catalogue::in_locale(code))
    }

    #[test]
    fn a_word_gets_the_picture_that_it_names() {
        let cases = [
            ("en", "Frog", "🐸"),
            ("en", "an apple", "🍎"),
            ("es", "el gato", "🐈"),
            ("fr", "l’oeuf", "🥚"),
            ("de", "der Hund", "🐕"),
            ("pt", "leão", "🦁"),
            ("hi", "मछली", "🐟"),
            ("ar", "الشَّمْس", "☀️"),
        ];
        for (code, word, emoji) in cases {
            assert_eq!(names(code).picture_of(word), Some(emoji), "{word}");
        }
    }

    #[test]
    fn a_word_that_only_comes_near_a_name_gets_none() {
        let english = names("en");
        for word in ["Leo", "pick", "cream", "red", "face", "gato", "the", "plus", ""] {
            assert_eq!(english.picture_of(word), None, "{word}");
        }
        assert_eq!((names("es").picture_of("pie"), english.picture_of("pie")), (Some("🦶"), Some("🥧")));
    }

    #[test]
    fn a_search_puts_the_whole_name_first() {
        let found = names("en").search("cat");
        assert_eq!(found[0], ("🐈", "cat"));
        assert!(found.contains(&("🐱", "cat face")) && names("en").search("pick").contains(&("⛏️", "pick")));
    }
}
