//! The labels that could not be printed as one would wish, and the warnings about them.

use super::type_sizes::{POINT, SMALL_TYPE};
use crate::draw::print::poster::Poster;
use crate::model::{Board, Code, Diagnostic, Place, Square, Step, Value, message};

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
        let message = message!("fault-question-cards", count = self.on_cards.len());
        let warning = Diagnostic::new(Code::QuestionCards, message).at(Place::Label(*self.on_cards.iter().min()?));
        Some(warning.on(self.on_cards.iter().copied()))
    }

    fn about_small_type(&self, board: &Board, cure: impl FnOnce(f64) -> Option<Poster>) -> Option<Diagnostic> {
        let &(square, size) = self.small.iter().min_by(|a, b| a.1.total_cmp(&b.1))?;
        let label = Value::typed(&board.labels.get(&square)?.text);
        let points = format!("{:.1}", (10.0 * size / POINT).floor() / 10.0);
        let message = message!("fault-small-labels", count = self.small.len(), label, square, points);
        let poster = cure(SMALL_TYPE / size).map(|Poster { across, down }| Step::Poster { across, down });
        let steps = poster.into_iter().chain([Step::Plain(message!("advice-shorter-labels"))]);
        let warning = Diagnostic::new(Code::SmallLabels, message).steps(steps).at(Place::Label(square));
        Some(warning.on(self.small.iter().map(|&(square, _)| square)))
    }
}
