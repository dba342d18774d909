//! Every label with its answer: square by square for one board, or once for all the boards that share them.

use kurbo::Rect;

use super::table::{self, Cells};
use crate::draw::kit::Stationery;
use crate::draw::labels::Content;
use crate::draw::rules::tasks::tasks;
use crate::draw::tools::assets::missing_glyph;
use crate::model::{Diagnostic, Label, Place, Square};
use crate::scene::geometry::polyline;
use crate::scene::{Page, Paragraph, Style};

/// The room for a square's number, in sizes of the type.
const NUMBER: f64 = 2.9;

struct Row {
    square: Square,
    label: Content,
    answer: Paragraph,
}

impl Stationery<'_> {
    pub fn answers(&self) -> Result<Vec<Page>, Diagnostic> {
        let tasks = tasks(self.board);
        let on_squares = self.board.labels.iter().filter(|(_, label)| tasks.contains(label));
        let rows = on_squares.map(|(&square, label)| self.row(square, label)).collect::<Result<Vec<_>, _>>()?;
        Ok(self.list("answers", &rows, NUMBER * self.type_size()))
    }

    /// Each board has the labels on other squares, so there are no numbers.
    pub fn shared_answers(&self) -> Result<Vec<Page>, Diagnostic> {
        let tasks = self.measured(tasks(self.board), |_| true)?;
        let rows = tasks.iter().map(|task| self.row(task.squares[0], task.label)).collect::<Result<Vec<_>, _>>()?;
        Ok(self.list("lesson-answers", &rows, 0.0))
    }

    fn list(&self, id: &str, rows: &[Row], number_width: f64) -> Vec<Page> {
        let (form, size) = (self.plain_form(id), self.type_size());
        let cells = Cells { type_size: size };
        let [label_letters, answer_letters] = self.longest();
        let share = (label_letters / (label_letters + answer_letters)).clamp(0.25, 0.7);
        let columns = |row: Rect| {
            let split = row.x0 + number_width + share * (row.width() - number_width);
            [Rect { x0: row.x0 + number_width, x1: split, ..row }, Rect { x0: split, ..row }]
        };
        let height = |index: usize, width: f64| {
            let [label, answer] = columns(Rect::new(0.0, 0.0, width, 0.0)).map(|cell| cell.width());
            cells.label_height(&rows[index].label, label).max(cells.text_height(&rows[index].answer, answer))
        };
        let body = self.body(&form);
        let narrowest = number_width + 0.62 * size * (label_letters + answer_letters);
        let most_columns = ((body.width() / narrowest) as usize).clamp(1, 3);
        let page = |places: table::Rows| {
            self.page(&form, |pen| {
                for (index, area) in places {
                    let Row { square, label, answer } = &rows[index];
                    let [left, right] = columns(area);
                    if number_width > 0.0 {
                        let number = pen.words().number(self.board.number_of(*square));
                        let size = pen.size_within(&number, number_width - 3.0, self.at_least(3.6), Style::Bold);
                        let at = (area.x0 + number_width / 2.0 - 0.5, area.center().y + 0.35 * size);
                        pen.write(&number, at, size, Style::Bold, 0.5);
                        pen.line(&polyline([(left.x0 - 1.0, area.y0), (left.x0 - 1.0, area.y1)]), 0.3);
                    }
                    pen.line(&polyline([(area.x0, area.y1), (area.x1, area.y1)]), 0.3);
                    cells.draw_label(pen, label, left);
                    cells.draw_text(pen, answer, right);
                }
            })
        };
        table::flow(rows.len(), body, most_columns, height).into_iter().map(page).collect()
    }

    fn row(&self, square: Square, label: &Label) -> Result<Row, Diagnostic> {
        let answer = label.answer.clone().or_else(|| label.result()).unwrap_or_default();
        let answer = Paragraph::new(&answer, &self.assets.fonts, Style::Bold)
            .map_err(|letter| missing_glyph(letter, Place::Label(square)))?;
        Ok(Row { square, label: Content::new(label, square, self.assets)?, answer })
    }

    /// The room that the longest label and the longest answer need, in letters.
    fn longest(&self) -> [f64; 2] {
        let label = |label: &Label| label.text.chars().count() + if label.picture.is_some() { 6 } else { 0 };
        let answer = |label: &Label| label.answer.as_ref().map_or(0, |answer| answer.chars().count());
        let longest = |letters: fn(&Label) -> usize| self.board.labels.values().map(letters).fold(4, usize::max) as f64;
        [longest(label) + 1.0, longest(answer) + 1.0]
    }
}
