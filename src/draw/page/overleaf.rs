//! In large print, the rules have pages of their own after the board.

use kurbo::{Rect, Vec2};

use super::lettering::Lettering;
use crate::draw::print::paper::{LARGE_PRINT, Sheet};
use crate::draw::rules::cards;
use crate::draw::tools::pen::Pen;
use crate::draw::tools::speech::Speech;
use crate::draw::worlds;
use crate::model::Board;
use crate::scene::{Align, Item, Page, Paragraph, Style};

/// Of a card's usual size.
const CARD_SCALE: f64 = 1.6;
const GAP: f64 = 6.0;

/// Pages that are filled from the top down.
struct Flow {
    area: Rect,
    pages: Vec<Vec<Item>>,
    y: f64,
}

impl Flow {
    /// The next band of this height, and the page that it is on.
    fn band(&mut self, height: f64) -> (Rect, &mut Vec<Item>) {
        if self.y + height > self.area.y1 || self.pages.is_empty() {
            self.pages.push(Vec::new());
            self.y = self.area.y0;
        }
        let band = Rect { y0: self.y, y1: self.y + height, ..self.area };
        self.y = band.y1;
        let last = self.pages.len() - 1;
        (band, &mut self.pages[last])
    }

    fn write(&mut self, paragraph: &Paragraph) {
        for mut line in paragraph.breaking(crate::scene::Breaks::Anywhere).set(self.area, LARGE_PRINT, Align::Centre) {
            let (band, page) = self.band(1.5 * LARGE_PRINT);
            line.origin += Vec2::new(0.0, band.y0 + 1.1 * LARGE_PRINT - line.origin.y);
            page.push(Item::Text(line));
        }
        self.y += GAP;
    }
}

/// `lettering` has the rules that the board's own page left out.
pub fn pages(board: &Board, lettering: &Lettering, is_poster: bool, sheet: Sheet, speech: &Speech) -> Vec<Page> {
    let mut flow = Flow { area: sheet.printable, pages: Vec::new(), y: 0.0 };
    let lines = lettering.cards.iter().flat_map(|card| &card.lines);
    let widest = lines.map(|words| speech.line(words, Style::Bold).width).fold(0.0, f64::max);
    let fits_half = widest * LARGE_PRINT + GAP < flow.area.width() / 2.0;
    for row in lettering.cards.chunks(if fits_half { 2 } else { 1 }) {
        let (band, page) = flow.band(CARD_SCALE * cards::SIZE.height + 2.0);
        cards::draw(&mut Pen::new(page).with(worlds::palette(board)).speaking(speech), board, row, band, CARD_SCALE);
    }
    flow.y += GAP;
    flow.write(&lettering.small_print);
    if is_poster {
        flow.write(&speech.paragraph(&speech.words.say("poster-joining"), Style::Regular));
    }
    flow.pages.into_iter().map(|items| speech.finished(sheet.size, vec![Item::Group("rules", items)])).collect()
}
