//! The labels that could not be printed as one would wish, and the warnings about them.

use super::{POINT, SMALL_TYPE};
use crate::draw::Poster;
use crate::model::{Advice, Board, Code, Diagnostic, Place, Square, Step, english};

#[derive(Debug, Default)]
pub struct Shortfall {
    /// The squares that have a mark, and their label on a card.
    pub on_cards: Vec<Square>,
    /// The squares whose type is small, each with its size in millimetres.
    pub small: Vec<(Square, f64)>,
}

impl Shortfall {
    /// `cure` finds a poster that has no small type, given how many times wider its squares must be at least.
    pub fn warnings(&self, board: &Board, cure: impl FnOnce(f64) -> Option<Poster>) -> Vec<Diagnostic> {
        self.about_cards().into_iter().chain(self.about_small_type(board, cure)).collect()
    }

    fn about_cards(&self) -> Option<Diagnostic> {
        let message = format!(
            "There is too little room to read the label on {}, so a ? there points to a sheet of cards.",
            english::count(self.on_cards.len(), "square")
        );
        let help = "To do without cards, use shorter labels, fewer squares or larger paper.";
        let warning =
            Diagnostic::worded(Code::QuestionCards, message, help).at(Place::Label(*self.on_cards.iter().min()?));
        Some(warning.on(self.on_cards.iter().copied()))
    }

    fn about_small_type(&self, board: &Board, cure: impl FnOnce(f64) -> Option<Poster>) -> Option<Diagnostic> {
        let &(square, size) = self.small.iter().min_by(|a, b| a.1.total_cmp(&b.1))?;
        let message = format!(
            "The type is under 9 pt on {}: {} on {square} prints at {:.1} pt.",
            english::count(self.small.len(), "square"),
            english::quoted(&board.labels.get(&square)?.text),
            (10.0 * size / POINT).floor() / 10.0
        );
        let poster = cure(SMALL_TYPE / size).map(|Poster { across, down }| Step::Poster { across, down });
        let steps = poster.into_iter().chain([Step::plain("use shorter labels or fewer squares")]);
        let warning = Diagnostic::worded(Code::SmallLabels, message, Advice::new("", steps)).at(Place::Label(square));
        Some(warning.on(self.small.iter().map(|&(square, _)| square)))
    }
}
