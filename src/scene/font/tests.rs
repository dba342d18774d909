use super::*;
use crate::scene::TextLine;

macro_rules! chosen {
    ($file:literal) => {{
        let mut fonts = Fonts::default();
        fonts.chosen.extend(Font::new(Arc::new(include_bytes!(concat!("../../../tests/fonts/", $file))), 0));
        fonts
    }};
}

fn font_for(text: &str, fonts: &Fonts, style: Style) -> String {
    TextLine::new(text, fonts, style).unwrap().clusters[0].font.name()
}

#[test]
fn a_variable_font_is_regular_or_bold_and_never_thin() {
    for (fonts, family) in [(chosen!("variable.ttf"), "Variable"), (chosen!("cff2.otf"), "Second")] {
        for (style, weight) in [(Style::Regular, 0.4), (Style::Bold, 0.7)] {
            let bar = TextLine::new("蛇", &fonts, style).unwrap().ink;
            assert!((bar.width() - weight).abs() < 0.002, "{family} {style:?} is {bar}");
            assert_eq!(font_for("蛇", &fonts, style), format!("{family}-{style:?}"));
        }
    }
}

#[test]
fn a_colour_font_gives_way_where_its_outlines_are_blank() {
    let fonts = chosen!("colour.ttf");
    assert!(fonts.chosen[0].is_colour());
    assert_eq!(font_for("🐸", &fonts, Style::Regular), "NotoEmoji-Regular");
    assert_eq!(String::from_iter(fonts.lacking("🐸蛇")), "蛇");
}

#[test]
fn a_collection_gives_the_face_for_the_language_or_else_for_the_letters() {
    let face = |language, text| font_for("蛇", &chosen!("collection.ttc").suited_to(language, text), Style::Regular);
    let cases = [
        ("ja", "蛇", "jp"),
        ("en", "蛇の", "jp"),
        ("en", "蛇 뱀", "kr"),
        ("en", "蛇", "sc"),
        ("zh-TW", "蛇の", "tc"),
        ("zh-Hant-HK", "蛇", "hk"),
    ];
    for (language, text, region) in cases {
        assert_eq!(face(language, text), format!("BarsCJK{region}-Regular"));
    }
}

#[test]
fn hindi_and_arabic_are_bundled_in_both_weights_and_fetched_by_script() {
    use unicode_script::{Script, UnicodeScript};
    let names = [("खेल", Style::Regular), ("खेल", Style::Bold), ("لعبة", Style::Bold)]
        .map(|(text, style)| font_for(text, &Fonts::default(), style));
    assert_eq!(names, ["NotoSansDevanagari-Regular", "NotoSansDevanagari-Bold", "NotoSansArabic-Bold"]);
    let files = |text| Vec::from_iter(bundled::files_for(text));
    assert_eq!(files("Échelles “1” − 2… 蛇\u{202f}!"), [""; 0]);
    let plain = bundled::emoji().unwrap();
    for letter in ('!'..='\u{1faff}').map(String::from).chain(["©\u{fe0f}".into()]) {
        let is_emoji = letter.chars().any(|each| !each.is_whitespace() && each.script() != Script::Inherited)
            && Fonts::default().covering(&letter, Style::Regular) == Some(plain);
        assert!(!is_emoji || bundled::files_for(&letter).any(|file| file == "NotoEmoji-Regular.ttf"), "{letter:?}");
    }
    assert_eq!(files("a १"), ["NotoSansDevanagari-Regular.ttf", "NotoSansDevanagari-Bold.ttf"]);
    assert_eq!(files("؟"), ["NotoSansArabic-Regular.ttf", "NotoSansArabic-Bold.ttf"]);
    assert_eq!(Fonts::wanted("खेल لعبة"), [""; 0]);
}
