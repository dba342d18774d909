//! Cards to cut out, for the labels that do not fit in their squares.

use kurbo::{Rect, Size};

use super::tasks::Task;
use crate::draw::kit::Stationery;
use crate::draw::labels::{Content, Setting};
use crate::draw::tools::pen::Pen;
use crate::model::{Diagnostic, Square};
use crate::scene::geometry::polyline;
use crate::scene::{Align, Breaks, Page, Style};

/// About the size of a playing card, on its side.
const LEAST: Size = Size::new(74.0, 44.0);
const PADDING: f64 = 4.0;
const SQUARES_LINE: f64 = 8.5;
const LARGEST_TYPE: f64 = 6.5;
/// No word is cut for the sake of larger type than this.
const WHOLE_WORDS_FROM: f64 = 3.6;

impl Stationery<'_> {
    pub fn question_cards(&self, squares: &[Square]) -> Result<Vec<Page>, Diagnostic> {
        let mut tasks =
            self.measured(Vec::from_iter(self.board.labels.values()), |square| squares.contains(&square))?;
        tasks.sort_by_key(|task| task.squares[0]);
        let form = self.plain_form("question-cards");
        let area = self.body(&form);
        let least = if self.is_large_print() { Size::new(area.width(), 1.4 * LEAST.height) } else { LEAST };
        let across = ((area.width() / least.width) as usize).max(1);
        let down = ((area.height() / least.height) as usize).max(1);
        let size = Size::new(area.width() / across as f64, area.height() / down as f64);
        let card = |index: usize| {
            let corner = ((index % across) as f64 * size.width, (index / across) as f64 * size.height);
            Rect::from_origin_size(area.origin() + corner, size)
        };
        let room = face(card(0)).size();
        let fitted: Vec<(Content, f64)> = tasks.iter().map(|task| fitted(&task.content, room)).collect();
        let shared = fitted.iter().map(|&(_, size)| size).fold(LARGEST_TYPE, f64::min).max(self.at_least(4.5));
        let cards = Vec::from_iter(tasks.iter().zip(&fitted));
        let page = |cards: &[(&Task, &(Content, f64))]| {
            self.page(&form, |pen| {
                for (index, (task, (content, size))) in cards.iter().enumerate() {
                    cut_lines(pen, card(index), index < across, index % across == 0);
                    self.name_squares(pen, &task.squares, card(index).inset(-PADDING));
                    let face = face(card(index));
                    let setting = Setting { type_size: size.min(shared), picture_height: room.height };
                    content.set(face, setting, face.center()).draw(pen);
                }
            })
        };
        Ok(cards.chunks(across * down).map(page).collect())
    }

    fn name_squares(&self, pen: &mut Pen, squares: &[Square], card: Rect) {
        let words = pen.words();
        let numbers = words.list(squares.iter().map(|&square| self.board.number_of(square)));
        let text = words.say_with("question-squares", [("count", squares.len().into()), ("squares", numbers.into())]);
        let line = Rect { y1: card.y0 + SQUARES_LINE, ..card };
        pen.paragraph(&pen.speech().paragraph(&text, Style::Bold), line, self.at_least(5.0), Align::Start);
    }
}

/// The part of a card that is for its label.
fn face(card: Rect) -> Rect {
    let inside = card.inset(-PADDING);
    Rect { y0: inside.y0 + SQUARES_LINE, ..inside }
}

fn fitted(content: &Content, room: Size) -> (Content, f64) {
    let picture_height = content.picture_alone().picture_height_in(room, 0.0).min(0.35 * room.height);
    let whole = content.type_size_in(room, Setting { type_size: LARGEST_TYPE, picture_height });
    if whole >= WHOLE_WORDS_FROM {
        return (content.clone(), whole);
    }
    let broken = content.breaking(Breaks::Anywhere);
    let size = broken.type_size_in(room, Setting { type_size: WHOLE_WORDS_FROM, picture_height });
    (broken, size)
}

/// Neighbours share a line, as two sets of dashes on top of each other would run together.
fn cut_lines(pen: &mut Pen, card: Rect, is_top: bool, is_first: bool) {
    let Rect { x0, y0, x1, y1 } = card;
    let sides = [
        (true, [(x1, y0), (x1, y1)]),
        (true, [(x0, y1), (x1, y1)]),
        (is_top, [(x0, y0), (x1, y0)]),
        (is_first, [(x0, y0), (x0, y1)]),
    ];
    pen.dashed(&sides.into_iter().filter(|side| side.0).flat_map(|side| polyline(side.1)).collect(), 0.3, 2.0);
}
