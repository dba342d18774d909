//! The words of a board's page, measured.

use crate::draw::print::paper::LARGE_PRINT;
use crate::draw::rules::wording::{self, Card};
use crate::draw::tools::assets::{Assets, missing_glyph};
use crate::draw::tools::speech::Speech;
use crate::model::{Board, Diagnostic, Effect, Language, Place};
use crate::scene::{Paragraph, Style};

pub struct Lettering {
    pub title: Paragraph,
    pub cards: Vec<Card>,
    pub small_print: Paragraph,
    /// A board with its own instructions may be in any language, so it has these two only if it says which.
    pub start: Option<Paragraph>,
    pub artist: Option<String>,
    /// Whether something on the board leads back to the start, which then shows the same house.
    pub has_house: bool,
    /// In millimetres. It is 0 but in large print.
    pub least_type: f64,
}

impl Lettering {
    pub fn new(board: &Board, blank: bool, speech: &Speech, assets: &Assets) -> Result<Self, Diagnostic> {
        let own = |text: &str, style, key| {
            Paragraph::new(text, &assets.fonts, style).map_err(|letter| missing_glyph(letter, Place::Key(key)))
        };
        let (cards, small_print) = match &board.instructions {
            Some(_) => (Vec::new(), own(&wording::small_print(board), Style::Regular, "instructions")?),
            None => (wording::cards(board, blank), speech.paragraph(&wording::small_print(board), Style::Regular)),
        };
        let has_our_words = board.instructions.is_none() || board.language != Language::English;
        let start = speech.words.say(if board.rules.start == 0 { "start" } else { "start-on-first" });
        Ok(Self {
            title: own(&crate::words::title(board), Style::Bold, "name")?,
            cards,
            small_print,
            start: has_our_words.then(|| speech.paragraph(&start, Style::Bold)),
            artist: has_our_words.then(|| speech.words.say("coloured-in-by")),
            has_house: board.specials().any(|special| special.effect() == Effect::ToStart),
            least_type: 0.0,
        })
    }

    /// Without the rules, which then need pages of their own.
    pub fn for_large_print(self) -> Self {
        let small_print = Paragraph::plain("", Style::Regular);
        Self { cards: Vec::new(), small_print, artist: None, least_type: LARGE_PRINT, ..self }
    }
}
