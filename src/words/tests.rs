use super::*;
use crate::model::Language;

fn own(text: &str) -> Language {
    Language::Carried { name: "my.ftl".into(), text: text.into() }
}

#[test]
fn every_language_has_every_message_and_uses_only_what_it_is_given() {
    let ids = |catalogue| outline::all(catalogue).into_keys().filter(|id| !id.starts_with('-')).collect::<Vec<_>>();
    let english = ids(Catalogue::english());
    for catalogue in Catalogue::built_in() {
        let (code, has) = (catalogue.code(), ids(catalogue));
        assert_eq!(faults(&own(catalogue.source())), [], "{code}");
        assert_eq!(
            lacking(&Board { language: own(catalogue.printed_source()), ..crate::samples::built_in("phonics") }),
            None,
            "{code}"
        );
        assert_eq!(Vec::from_iter(english.iter().filter(|id| !has.contains(id))), [""; 0], "{code} lacks these");
        assert_eq!(Vec::from_iter(has.iter().filter(|id| !english.contains(id))), [""; 0], "only {code} has these");
    }
}

fn words(code: &str, digits: Digits) -> Words {
    let board = crate::samples::written("squares: 30\ncount_by: 5");
    Words::of(&Board { language: Catalogue::in_locale(code).language(), digits, ..board })
}

#[test]
fn a_language_is_found_by_its_code_its_locale_or_its_name() {
    let found = ["ES", "pt_BR.UTF-8", "ar-EG", "français", "German", "sv"].map(Catalogue::find);
    assert_eq!(found.map(|found| found.map_or("", Catalogue::code)), ["es", "pt", "ar", "fr", "de", ""]);
}

#[test]
fn plurals_are_the_languages_own() {
    let length = |code, players: usize| {
        let values = [("players", players.into()), ("typical", 1.5.into()), ("long", 3.into()), ("until", "".into())];
        words(code, Digits::Latin).say_with("rule-length", values)
    };
    for (players, said) in [(1, "لاعب واحد"), (2, "لاعبَين اثنين"), (3, "3 لاعبين"), (11, "11 لاعبًا")]
    {
        assert!(length("ar", players).contains(said), "{players}");
    }
    assert!(length("fr", 2).contains("1,5 minute,"));
    assert!(length("en", 2).contains("1.5 minutes"));
}

#[test]
fn numerals_are_native_only_when_asked_and_follow_the_counting() {
    let numerals = [("hi", Digits::Native), ("ar", Digits::Native), ("ar", Digits::Latin), ("es", Digits::Native)];
    let numerals = numerals.map(|(code, digits)| words(code, digits).numerals("10.5"));
    assert_eq!(numerals, ["१०.५", "١٠٫٥", "10.5", "10,5"]);
    assert!(
        words("en", Digits::Latin)
            .say_with("rule-finish", [("finish", "any".into()), ("until", "winner".into())])
            .contains("pass 150 ")
    );
}

#[test]
fn a_catalogue_that_cannot_be_used_says_why() {
    let cases = [
        ("start = a\ntitle = { $theme ->\n [sea] b\n}".into(), "from line 2"),
        ("start = { $name }".into(), "no value for `$name` in `start`"),
        ("start = { begin }".into(), "uses `begin` in `start`"),
        ("start = { begin }\nbegin = { start }".into(), "goes round in a circle"),
        ("language-digits = 012".into(), "ten numerals"),
        ("start = { 12345678901234567890123 ->\n *[one] a\n}".into(), "too long a number"),
        (format!("start = {}", "{".repeat(200)), "too many brackets"),
        (format!("start = {}", "a".repeat(300_000)), "256 KB"),
    ];
    for (text, why) in cases {
        assert!(faults(&own(&text)).first().is_some_and(|fault| fault.message.to_string().contains(why)), "{why}");
    }
}

#[test]
fn only_labels_that_are_figures_take_native_numerals() {
    let file = "squares: 9\nlanguage: hi\ndigits: native\nlabels: {1: 12 + 7 =, 2: 2 cats, 3: 3️⃣, 4: {text: legs, answer: '4'}}";
    let labels = with_printed_sums(&crate::samples::written(file)).labels;
    let written = Vec::from_iter(labels.values().flat_map(|label| label.writing()));
    assert_eq!(written, ["१२ + ७ =", "१९", "2 cats", "3️⃣", "legs", "४"]);
}

/// Every file in a folder whose name has this ending.
fn texts(folder: &std::path::Path, ending: &str) -> String {
    let text = |entry: std::io::Result<std::fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => texts(&path, ending),
        path if path.to_string_lossy().ends_with(ending) => std::fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    std::fs::read_dir(folder).unwrap().map(text).collect()
}

#[test]
fn english_has_every_fault_that_the_code_names_and_no_other() {
    let code = texts(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), ".rs");
    let is_id = |text: &&str| {
        ["fault-", "advice-", "verdict-"].iter().any(|start| text.strip_prefix(start).is_some_and(|id| !id.is_empty()))
            && text.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-')
    };
    let named: BTreeSet<&str> = code.split('"').filter(is_id).collect();
    let english = outline::all(Catalogue::english());
    assert_eq!(Vec::from_iter(named.iter().filter(|id| !english.contains_key(**id))), [&""; 0], "English lacks these");
    let of_rules = crate::model::Rules::default().each();
    let is_used = |id: &str| {
        named.contains(id)
            || english.values().any(|parts| parts.references.contains(id))
            || of_rules.iter().any(|rule| id == format!("advice-{}", rule.key().replace('_', "-")))
    };
    let unused = english.keys().map(String::as_str).filter(is_id).filter(|id| !is_used(id));
    assert_eq!(Vec::from_iter(unused), [""; 0], "nothing says these");
}
