//! What a board asks of its players.

use crate::draw::kit::Stationery;
use crate::draw::labels::Content;
use crate::model::{Diagnostic, Label, Square};

/// A label, and every square that has it.
pub struct Task<'a> {
    pub label: &'a Label,
    pub content: Content,
    pub squares: Vec<Square>,
}

impl Stationery<'_> {
    /// Each of some labels that is on a wanted square.
    pub(super) fn measured<'a>(
        &self,
        labels: Vec<&'a Label>,
        is_wanted: impl Fn(Square) -> bool,
    ) -> Result<Vec<Task<'a>>, Diagnostic> {
        let mut homes = std::collections::BTreeMap::<&Label, Vec<Square>>::new();
        for (&square, label) in self.board.labels.iter().filter(|(square, _)| is_wanted(**square)) {
            homes.entry(label).or_default().push(square);
        }
        let task = |(label, squares): (&'a Label, Vec<Square>)| {
            Ok(Task { label, content: Content::new(label, squares[0], self.assets)?, squares })
        };
        labels.into_iter().filter_map(|label| Some((label, homes.remove(label)?))).map(task).collect()
    }
}
