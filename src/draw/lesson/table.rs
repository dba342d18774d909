//! Rows of labels, run down the columns of as many pages as they need.

use kurbo::Rect;

use crate::draw::labels::{Content, Setting};
use crate::draw::tools::pen::Pen;
use crate::scene::{Align, Breaks, Paragraph};

const GUTTER: f64 = 6.0;
const PADDING: f64 = 1.5;
const PICTURE: f64 = 11.0;

/// The rows of one page, each with its box.
pub type Rows = Vec<(usize, Rect)>;

/// In the fewest columns, up to `most_columns`, that keep them on one page. `height` is given a row and its width.
pub fn flow(count: usize, area: Rect, most_columns: usize, height: impl Fn(usize, f64) -> f64) -> Vec<Rows> {
    let in_columns = |columns: usize| {
        let width = (area.width() + GUTTER) / columns as f64 - GUTTER;
        let mut pages = Vec::<Rows>::new();
        let mut column = 0;
        let mut top = area.y0;
        for row in 0..count {
            let tall = height(row, width).min(area.height());
            if top + tall > area.y1 + 1e-6 {
                column += 1;
                top = area.y0;
            }
            pages.resize(column / columns + 1, Rows::new());
            let left = area.x0 + (column % columns) as f64 * (width + GUTTER);
            pages[column / columns].push((row, Rect::from_origin_size((left, top), (width, tall))));
            top += tall;
        }
        pages
    };
    (1..most_columns).map(in_columns).find(|pages| pages.len() <= 1).unwrap_or_else(|| in_columns(most_columns))
}

/// How the cells of a table are set.
#[derive(Clone, Copy)]
pub struct Cells {
    pub type_size: f64,
}

impl Cells {
    /// The height of a cell of this width.
    pub fn text_height(self, text: &Paragraph, width: f64) -> f64 {
        text.breaking(Breaks::Anywhere).height(width - 2.0 * PADDING, self.type_size) + 2.0 * PADDING + 0.01
    }

    pub fn draw_text(self, pen: &mut Pen, text: &Paragraph, cell: Rect) {
        let spare = (cell.height() - self.text_height(text, cell.width())).max(0.0);
        let area = cell.inflate(-PADDING, -PADDING - spare / 2.0);
        pen.paragraph(&text.breaking(Breaks::Anywhere), area, self.type_size, Align::Start);
    }

    pub fn label_height(self, label: &Content, width: f64) -> f64 {
        label.words.iter().map(|words| self.text_height(words, width - indent(label))).fold(indent(label), f64::max)
    }

    pub fn draw_label(self, pen: &mut Pen, label: &Content, cell: Rect) {
        let frame =
            Rect::from_center_size((cell.x0 + PADDING + PICTURE / 2.0, cell.center().y), (PICTURE, PICTURE - 1.0));
        let setting = Setting { type_size: self.type_size, picture_height: PICTURE };
        label.picture_alone().set(frame, setting, frame.center()).draw(pen);
        if let Some(words) = &label.words {
            self.draw_text(pen, words, Rect { x0: cell.x0 + indent(label), ..cell });
        }
    }
}

/// A label's picture stands before its words.
fn indent(label: &Content) -> f64 {
    if label.has_picture() { PICTURE + PADDING } else { 0.0 }
}
