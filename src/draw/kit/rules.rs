//! How to play: the picture rules, the rules in full, and tips.

use kurbo::Rect;

use super::stationery::Stationery;
use crate::draw::rules::wording::{self, Icon};
use crate::draw::rules::{Headed, cards, tips};
use crate::draw::tools::pen::Pen;
use crate::model::Board;
use crate::scene::geometry::spaced;
use crate::scene::{Align, Page, Paragraph, Style};

/// What the rules' sheet says of a board, apart from how long it takes. Boards that say the same can share one.
pub fn said(board: &Board) -> Vec<String> {
    let cards = wording::cards(board, false).into_iter().flat_map(|card| card.lines);
    let rules = wording::in_full(board).into_iter().chain(tips::tips(board)).map(|(_, rule)| rule);
    cards.chain(rules).chain(board.instructions.clone()).chain(board.note.clone()).collect()
}

enum Row {
    /// A heading, and beside it what is said.
    Rule(Paragraph, Paragraph),
    /// A picture rule in large print.
    Card(Icon, Paragraph),
    Heading(Paragraph),
}

impl Stationery<'_> {
    /// `length` is a sentence on how long games last.
    pub fn rules(&self, length: &str) -> Vec<Page> {
        let form = self.form("kit-rules", "").with_ruler();
        let body = self.body(&form);
        let cards = if self.board.instructions.is_none() { wording::cards(self.board, false) } else { Vec::new() };
        let (strip, listed) = if self.is_large_print() { (&[][..], &cards[..]) } else { (&cards[..], &[][..]) };
        let strip_height = match strip.len() {
            0 => 0.0,
            1..=5 => 42.0,
            _ => 66.0,
        };
        let card =
            |card: &wording::Card| Row::Card(card.icon, self.speech.paragraph(&card.lines.join(" "), Style::Bold));
        let rows = Vec::from_iter(listed.iter().map(card).chain(self.rows(length)));
        let height = |size| rows.iter().map(|row| row.height(body.width(), size)).sum::<f64>();
        let (largest, least) = (self.at_least(4.6), self.at_least(3.0));
        let size = spaced(largest, least, 0.1).find(|&size| height(size) <= body.height() - strip_height);
        let size = size.unwrap_or(self.type_size());

        let mut sheets = vec![Vec::new()];
        let mut top = body.y0 + strip_height;
        for (index, row) in rows.iter().enumerate() {
            let tall = |row: &Row| row.height(body.width(), size).min(body.height());
            let kept_with_it = rows.get(index + 1).filter(|_| matches!(row, Row::Heading(_))).map_or(0.0, tall);
            if top + tall(row) + kept_with_it > body.y1 + 1e-6 && top > body.y0 {
                sheets.push(Vec::new());
                top = body.y0;
            }
            sheets
                .last_mut()
                .into_iter()
                .for_each(|sheet| sheet.push((row, Rect { y0: top, y1: top + tall(row), ..body })));
            top += tall(row);
        }
        let page = |(number, rows): (usize, Vec<(&Row, Rect)>)| {
            self.page(&form, |pen| {
                if number == 0 {
                    cards::draw(pen, self.board, strip, Rect { y1: body.y0 + strip_height - 6.0, ..body }, 1.1);
                }
                rows.into_iter().for_each(|(row, area)| row.draw(pen, self.board, area, size));
            })
        };
        sheets.into_iter().enumerate().map(page).collect()
    }

    fn rows(&self, length: &str) -> Vec<Row> {
        let (board, words) = (self.board, &self.speech.words);
        let bold = |heading: &str| self.speech.paragraph(heading, Style::Bold);
        let ours = |(heading, text): Headed| Row::Rule(bold(&heading), self.speech.paragraph(&text, Style::Regular));
        let own = |heading: &str, text: &str| Row::Rule(bold(heading), self.own_words(text, Style::Regular));
        let mut rows = match &board.instructions {
            Some(text) => {
                let headings = [words.say("kit-own-rules")].into_iter().chain(std::iter::repeat(String::new()));
                let lines = text.lines().filter(|line| !line.trim().is_empty());
                headings.zip(lines).map(|(heading, line)| own(&heading, line)).collect()
            }
            None => Vec::from_iter(wording::in_full(board).into_iter().map(ours)),
        };
        rows.extend(board.note.as_ref().map(|note| own(&words.say("note-heading"), note)));
        rows.extend(board.instructions.is_none().then(|| ours((words.say("rule-length.heading"), length.into()))));
        rows.push(Row::Heading(bold(&words.say("tips"))));
        rows.extend(tips::tips(board).into_iter().map(ours));
        rows
    }
}

/// The width of the column of headings, and the side of a picture, in sizes of the type.
const HEADINGS: f64 = 10.0;
const ICON: f64 = 2.6;

impl Row {
    fn height(&self, width: f64, size: f64) -> f64 {
        let (left, right) = (HEADINGS * size - 4.0, width - HEADINGS * size);
        size + match self {
            Self::Rule(heading, text) => f64::max(heading.height(left, size), text.height(right, size)),
            Self::Card(_, text) => f64::max(ICON * size, text.height(width - (1.4 * ICON + 0.5) * size, size)),
            Self::Heading(text) => size + text.height(width, 1.5 * size),
        }
    }

    fn draw(&self, pen: &mut Pen, board: &Board, area: Rect, size: f64) {
        match self {
            Self::Rule(heading, text) => {
                pen.paragraph(heading, Rect { x1: area.x0 + HEADINGS * size - 4.0, ..area }, size, Align::Start);
                pen.paragraph(text, Rect { x0: area.x0 + HEADINGS * size, ..area }, size, Align::Start);
            }
            Self::Card(icon, text) => {
                let radius = ICON * size / 2.0;
                cards::draw_icon(&mut pen.at((area.x0 + 1.4 * radius, area.y0 + radius), 0.92 * radius), board, *icon);
                let room = Rect { x0: area.x0 + (1.4 * ICON + 0.5) * size, y0: area.y0 + 0.7 * size, ..area };
                pen.paragraph(text, room, size, Align::Start);
            }
            Self::Heading(text) => {
                _ = pen.paragraph(text, Rect { y0: area.y0 + size, ..area }, 1.5 * size, Align::Start)
            }
        }
    }
}
