//! Text cut at every place where a line may end.

use std::sync::OnceLock;

use icu_segmenter::LineSegmenter;
use icu_segmenter::options::{LineBreakOptions, LineBreakWordOption};
use unicode_script::{Script, UnicodeScript};

use crate::scene::{Cluster, Paragraph, TextLine};

const SOFT_HYPHEN: char = '\u{ad}';
/// The fewest letters that a forced cut leaves on either side.
const LEAST_LETTERS: usize = 2;

/// What follows a piece. A line ends at the earliest kind that it can.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Joint {
    NewLine,
    BetweenWords,
    SoftHyphen,
    BetweenLetters,
}

/// Widths are in ems.
#[derive(Debug, Clone)]
pub struct Piece {
    pub text: String,
    pub width: f64,
    pub space_after: f64,
    /// The width of the hyphen that is printed if the line ends here.
    pub hyphen: Option<f64>,
    pub joint: Joint,
}

/// The text between two places where a line may end with no hyphen.
#[derive(Debug, Clone)]
pub struct Word {
    pub whole: Piece,
    pub line: TextLine,
    /// Where its soft hyphens were, in bytes.
    pub soft_hyphens: Vec<usize>,
}

/// Each word with the spaces after it, and with no soft hyphens but the places where they were.
pub fn words(text: &str) -> Vec<(String, Vec<usize>)> {
    let is_kept = |letter: char| !letter.is_whitespace() || matches!(letter, '\n' | '\u{a0}' | '\u{2007}' | '\u{202f}');
    let mut plain = String::new();
    let mut soft_hyphens = Vec::new();
    for letter in text.trim().chars() {
        match letter {
            SOFT_HYPHEN => soft_hyphens.push(plain.len()),
            _ => plain.push(if is_kept(letter) { letter } else { ' ' }),
        }
    }
    let mut ends = line_ends(&plain);
    ends.retain(|&at| !is_inside_sum(&plain[..at], &plain[at..]));
    let word = |pair: &[usize]| {
        let within = soft_hyphens.iter().filter(|&&at| pair[0] < at && at < pair[1]);
        (plain[pair[0]..pair[1]].to_owned(), within.map(|at| at - pair[0]).collect())
    };
    ends.windows(2).map(word).collect()
}

/// Whether a place is next to the sign in something like "12 + 7 =", which a child must see on one line.
fn is_inside_sum(before: &str, after: &str) -> bool {
    let is_term = |letter: char| letter.is_numeric() || "?_□☐…()".contains(letter);
    let is_sign = |letter: char| "+-−–×xX*·÷/:=<>".contains(letter);
    let before = before.trim_end_matches(' ');
    let comes_before_sign = before.ends_with(is_term)
        && after.strip_prefix(is_sign).is_some_and(|rest| !rest.trim_start().starts_with(char::is_alphabetic));
    let comes_after_sign =
        before.strip_suffix(is_sign).is_some_and(|rest| rest.trim_end_matches(' ').ends_with(is_term))
            && after.starts_with(|letter| is_term(letter) || is_sign(letter));
    comes_before_sign || comes_after_sign
}

/// From a text to the same text with a `|` between its words.
type WordFinder = fn(&str) -> String;

static BROWSERS_WORDS: OnceLock<WordFinder> = OnceLock::new();

impl Paragraph {
    /// A browser can find the words of Thai and its neighbours, so it need not download our means of doing so.
    #[cfg(feature = "studio")]
    pub fn find_words_with(finder: WordFinder) {
        BROWSERS_WORDS.get_or_init(|| finder);
    }
}

/// Every place where a line may end, from 0 to the text's length.
fn line_ends(text: &str) -> Vec<usize> {
    let mut options = LineBreakOptions::default();
    // Unicode lets Korean break between any two syllables, but it is written with spaces, and read by them.
    options.word_option = text.chars().any(|c| c.script() == Script::Hangul).then_some(LineBreakWordOption::KeepAll);
    if cfg!(target_family = "wasm") {
        let ends = LineSegmenter::new_for_non_complex_scripts(options).segment_str(text);
        let found = BROWSERS_WORDS.get().into_iter().flat_map(|&finder| unspaced_ends(text, finder));
        return Vec::from_iter(std::collections::BTreeSet::from_iter(ends.chain(found)));
    }
    LineSegmenter::new_lstm(options).segment_str(text).collect()
}

/// Where words meet within each stretch of a script that puts no spaces between them.
pub fn unspaced_ends(text: &str, finder: WordFinder) -> Vec<usize> {
    let mut ends = Vec::new();
    let mut start = 0;
    for stretch in text.split_inclusive(|letter| !is_unspaced(letter)) {
        let letters = stretch.trim_end_matches(|letter| !is_unspaced(letter));
        if !letters.is_empty() {
            let found = finder(letters);
            let inside = found.match_indices('|').enumerate().map(|(marks_before, (at, _))| at - marks_before);
            ends.extend(inside.filter(|&at| letters.is_char_boundary(at)).map(|at| start + at));
        }
        start += stretch.len();
    }
    ends
}

fn is_unspaced(letter: char) -> bool {
    matches!(letter.script(), Script::Thai | Script::Lao | Script::Khmer | Script::Myanmar)
}

impl Word {
    /// The word, cut at each joint up to the kind that is allowed.
    pub fn pieces(&self, allowed: Joint, hyphen: f64) -> Vec<Piece> {
        let text = &self.whole.text;
        let clusters = &self.line.clusters;
        // Arabic letters join, and no word that runs from the right is ever cut.
        if self.line.clusters.iter().any(|cluster| cluster.is_backwards) {
            return vec![self.whole.clone()];
        }
        let is_letter = |cluster: &Cluster| cluster.text.starts_with(char::is_alphabetic);
        let mut pieces = Vec::new();
        let mut start = 0;
        let mut at = 0;
        let mut left = 0.0;
        for (index, cluster) in clusters.iter().enumerate() {
            let around = clusters.get(index.saturating_sub(LEAST_LETTERS)..index + LEAST_LETTERS);
            let is_among_letters = index >= LEAST_LETTERS && around.is_some_and(|around| around.iter().all(is_letter));
            let joint = match self.soft_hyphens.contains(&at) {
                true => Some(Joint::SoftHyphen),
                false => is_among_letters.then_some(Joint::BetweenLetters),
            };
            if let Some(joint) = joint.filter(|&joint| joint <= allowed) {
                let hyphen = cluster.text.starts_with(takes_hyphens).then_some(hyphen);
                let width = cluster.left - left;
                pieces.push(Piece { text: text[start..at].into(), width, space_after: 0.0, hyphen, joint });
                (start, left) = (at, cluster.left);
            }
            at += cluster.text.len();
        }
        pieces.push(Piece { text: text[start..].into(), width: self.whole.width - left, ..self.whole.clone() });
        pieces
    }
}

fn takes_hyphens(letter: char) -> bool {
    !is_unspaced(letter)
        && !matches!(letter.script(), Script::Han | Script::Hangul | Script::Hiragana | Script::Katakana)
}
