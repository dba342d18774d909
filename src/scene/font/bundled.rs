//! The fonts that come with the program. A browser is sent those for Hindi, Arabic and emoji only when it needs them.

use std::sync::{Arc, OnceLock};

use unicode_script::Script;
#[cfg(feature = "studio")]
use unicode_script::UnicodeScript;
#[cfg(feature = "studio")]
use unicode_segmentation::UnicodeSegmentation;

#[cfg(feature = "studio")]
use super::Style;
use super::{Font, Fonts};

struct Bundled {
    #[cfg_attr(not(feature = "studio"), expect(dead_code))]
    file: &'static str,
    bytes: Option<&'static [u8]>,
    /// The script that it is for, where it may have to be fetched. Emoji are among the `Common` signs.
    #[cfg_attr(not(feature = "studio"), expect(dead_code))]
    script: Option<Script>,
}

macro_rules! bundled {
    ($file:literal) => {
        Bundled { file: $file, bytes: Some(include_bytes!(concat!("../../../fonts/", $file))), script: None }
    };
    ($file:literal, $script:expr) => {
        Bundled {
            file: $file,
            #[cfg(not(target_family = "wasm"))]
            bytes: bundled!($file).bytes,
            #[cfg(target_family = "wasm")]
            bytes: None,
            script: $script,
        }
    };
}

/// In the order in which they are tried.
static FILES: [Bundled; 8] = [
    bundled!("Andika-Regular.ttf"),
    bundled!("Andika-Bold.ttf"),
    bundled!("NotoEmoji-Regular.ttf", Some(Script::Common)),
    bundled!("NotoSansDevanagari-Regular.ttf", Some(Script::Devanagari)),
    bundled!("NotoSansDevanagari-Bold.ttf", Some(Script::Devanagari)),
    bundled!("NotoSansArabic-Regular.ttf", Some(Script::Arabic)),
    bundled!("NotoSansArabic-Bold.ttf", Some(Script::Arabic)),
    bundled!("TwemojiMozilla.ttf", None),
];
const EMOJI: usize = 2;
/// It is last, and no text is laid out with it.
const IN_COLOUR: usize = FILES.len() - 1;

static FONTS: [OnceLock<Font>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];

fn font(index: usize) -> Option<&'static Font> {
    let read = |bytes| Font::new(Arc::new(bytes), 0).expect("the bundled fonts are sound");
    FILES[index].bytes.map(|bytes| FONTS[index].get_or_init(|| read(bytes))).or(FONTS[index].get())
}

pub fn all<'a>() -> impl Iterator<Item = &'a Font> + Clone {
    (0..IN_COLOUR).filter_map(|index| -> Option<&'a Font> { font(index) })
}

pub fn emoji() -> Option<&'static Font> {
    font(EMOJI)
}

pub fn emoji_in_colour() -> Option<&'static Font> {
    font(IN_COLOUR)
}

impl Fonts {
    /// Each family that is bundled, and the names of the emoji, with their licences.
    #[cfg(feature = "studio")]
    pub const LICENCES: [(&str, &str); 5] = [
        ("Andika", include_str!("../../../fonts/OFL-Andika.txt")),
        ("Noto Emoji", include_str!("../../../fonts/OFL-NotoEmoji.txt")),
        ("Noto Sans Devanagari and Noto Sans Arabic", include_str!("../../../fonts/OFL-NotoSans.txt")),
        ("Twemoji", include_str!("../../../fonts/LICENSE-Twemoji.txt")),
        ("Unicode's names of emoji", include_str!("../../../fonts/LICENSE-Unicode.txt")),
    ];

    /// The file of the bundled font for Latin letters.
    #[cfg(feature = "studio")]
    pub fn bundled_file(style: Style) -> &'static [u8] {
        FILES[usize::from(style == Style::Bold)].bytes.unwrap_or_default()
    }

    /// The bundled files that some text needs, and that have yet to be supplied.
    #[cfg(feature = "studio")]
    pub fn wanted(text: &str) -> Vec<&'static str> {
        let absent =
            |file: &&str| FILES.iter().enumerate().any(|(index, each)| each.file == *file && font(index).is_none());
        files_for(text).filter(absent).collect()
    }

    /// The same, for some text whose emoji are to be in colour. It can tell only once it has the plain ones.
    #[cfg(feature = "studio")]
    pub fn wanted_for_colour(text: &str) -> Option<&'static str> {
        let fonts = Self::default();
        let is_emoji = |letter: &str| {
            !letter.is_ascii() && fonts.covering(letter, Style::Regular).is_some_and(|font| Some(font) == emoji())
        };
        (emoji_in_colour().is_none() && text.graphemes(true).any(is_emoji)).then_some(FILES[IN_COLOUR].file)
    }

    /// Keeps a font for all later text, if it is one of those that `wanted` can name. Says whether it did.
    #[cfg(feature = "studio")]
    pub fn supply(font: &Font) -> bool {
        let name = format!("{}.ttf", font.name());
        let slot = FILES.iter().position(|bundled| bundled.bytes.is_none() && bundled.file == name);
        slot.is_some_and(|index| FONTS[index].set(font.clone()).is_ok())
    }
}

/// The files, beyond those that a browser always has, that some text needs.
#[cfg(feature = "studio")]
pub(super) fn files_for(text: &str) -> impl Iterator<Item = &'static str> {
    let is_lacking = |letter: char| font(0).is_some_and(|latin| !latin.covers(letter.encode_utf8(&mut [0; 4])));
    let is_for = move |script, letter: char| {
        let scripts = letter.script_extension();
        let is_shared = scripts.is_common() || scripts.is_inherited();
        match script {
            // U+FE0F asks for the picture form of a sign.
            Script::Common => {
                letter == '\u{fe0f}' || (letter > '\u{2000}' && letter.script() == Script::Common && is_lacking(letter))
            }
            // Marks such as the Arabic comma belong to several scripts. Ours are those that Andika lacks.
            _ => letter >= '\u{600}' && !is_shared && scripts.contains_script(script),
        }
    };
    let is_in = move |script| {
        text.chars().any(|letter| !letter.is_ascii() && !letter.is_whitespace() && is_for(script, letter))
    };
    FILES.iter().filter(move |bundled| bundled.script.is_some_and(is_in)).map(|bundled| bundled.file)
}
