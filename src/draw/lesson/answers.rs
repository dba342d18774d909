//! Every square's label, with its answer.

use kurbo::Rect;

use super::{Stationery, TYPE, table};
use crate::draw::labels::Content;
use crate::draw::tools::assets::missing_glyph;
use crate::model::{Diagnostic, Label, Place, Square};
use crate::scene::geometry::polyline;
use crate::scene::{Page, Paragraph, Style};

/// The room for a square's number, and the label's share of the rest.
const NUMBER: f64 = 11.0;
const LABEL_SHARE: f64 = 0.62;

struct Row {
    square: Square,
    label: Content,
    answer: Paragraph,
}

fn cells(row: Rect) -> [Rect; 2] {
    let split = row.x0 + NUMBER + LABEL_SHARE * (row.width() - NUMBER);
    [Rect { x0: row.x0 + NUMBER, x1: split, ..row }, Rect { x0: split, ..row }]
}

impl Stationery<'_> {
    pub fn answers(&self) -> Result<Vec<Page>, Diagnostic> {
        let rows = self.board.labels.iter().map(|(&square, label)| self.row(square, label));
        let rows: Vec<Row> = rows.collect::<Result<_, _>>()?;
        let height = |index: usize, width: f64| {
            let [label, answer] = cells(Rect::new(0.0, 0.0, width, 0.0)).map(|cell| cell.width());
            table::label_height(&rows[index].label, label).max(table::text_height(&rows[index].answer, answer)).max(7.5)
        };
        let pages = table::flow(rows.len(), self.body("answers"), self.most_columns(), height);
        let page = |places: table::Rows| {
            self.page("answers", |pen| {
                for (index, area) in places {
                    let Row { square, label, answer } = &rows[index];
                    let number = pen.words().number(self.board.number_of(*square));
                    let size = pen.size_within(&number, NUMBER - 3.0, 0.85 * TYPE, Style::Bold);
                    pen.write(
                        &number,
                        (area.x0 + NUMBER / 2.0 - 0.5, area.center().y + 0.35 * size),
                        size,
                        Style::Bold,
                        0.5,
                    );
                    let [left, right] = cells(area);
                    pen.line(&polyline([(left.x0 - 1.0, area.y0), (left.x0 - 1.0, area.y1)]), 0.3);
                    pen.line(&polyline([(area.x0, area.y1), (area.x1, area.y1)]), 0.3);
                    table::draw_label(pen, label, left);
                    table::draw_text(pen, answer, right);
                }
            })
        };
        Ok(pages.into_iter().map(page).collect())
    }

    fn row(&self, square: Square, label: &Label) -> Result<Row, Diagnostic> {
        let worked_out = || label.result().map(|result| result.to_string());
        let answer = label.answer.clone().or_else(worked_out).unwrap_or_default();
        let answer = Paragraph::new(&answer, &self.assets.fonts, Style::Bold)
            .map_err(|letter| missing_glyph(letter, Place::Label(square)))?;
        Ok(Row { square, label: Content::new(label, square, self.assets)?, answer })
    }

    fn most_columns(&self) -> usize {
        let letters = |label: &Label| {
            let picture = if label.picture.is_some() { 6 } else { 0 };
            let answer = label.answer.as_ref().map_or(0, |answer| 2 * answer.chars().count());
            answer.max(picture + label.text.chars().count())
        };
        match self.board.labels.values().map(letters).max().unwrap_or(0) {
            ..=12 => 3,
            13..=22 => 2,
            _ => 1,
        }
    }
}
