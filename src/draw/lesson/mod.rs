//! The pages that go with a board's labels: cards for those that do not fit, the answers, and a tally sheet.

mod answers;
mod question_cards;
mod table;
mod tally;

use kurbo::Rect;

use crate::draw::labels::Content;
use crate::draw::tools::assets::Assets;
use crate::draw::tools::pen::Pen;
use crate::draw::tools::speech::Speech;
use crate::draw::{Sheet, worlds};
use crate::model::{Board, Diagnostic, Label, Square};
use crate::scene::{Align, Page, Paragraph, Style};

/// In millimetres, like all else on these pages.
const TYPE: f64 = 4.2;
const HEADING: f64 = 12.0;
const TITLE: f64 = 9.0;

/// What each of a board's further pages begins from.
pub struct Stationery<'a> {
    board: &'a Board,
    paper: Sheet,
    speech: Speech,
    assets: &'a Assets,
}

/// A label, and every square that has it.
struct Task {
    content: Content,
    squares: Vec<Square>,
}

impl<'a> Stationery<'a> {
    pub fn new(board: &'a Board, paper: Sheet, assets: &'a Assets) -> Result<Self, Diagnostic> {
        Ok(Self { board, paper, speech: Speech::new(board, assets)?, assets })
    }

    /// The different labels on some squares, in the order in which they first come.
    fn tasks(&self, is_wanted: impl Fn(Square) -> bool) -> Result<Vec<Task>, Diagnostic> {
        let mut homes: std::collections::BTreeMap<&Label, Vec<Square>> = Default::default();
        for (&square, label) in self.board.labels.iter().filter(|(square, _)| is_wanted(**square)) {
            homes.entry(label).or_default().push(square);
        }
        let mut homes = Vec::from_iter(homes);
        homes.sort_by_key(|(_, squares)| squares[0]);
        let task = |(label, squares): (&Label, Vec<Square>)| {
            Ok(Task { content: Content::new(label, squares[0], self.assets)?, squares })
        };
        homes.into_iter().map(task).collect()
    }

    fn directions(&self, id: &str) -> Paragraph {
        self.speech.paragraph(&self.speech.words.say(id), Style::Regular)
    }

    /// What a page with the message of this id leaves under its heading.
    fn body(&self, id: &str) -> Rect {
        let area = self.paper.printable.inset(-0.5);
        let directions = self.directions(id).height(area.width(), TYPE).min(0.2 * area.height());
        Rect { y0: area.y0 + HEADING + TITLE + directions + 5.0, ..area }
    }

    /// The message's heading, the board's title, the message itself, and then whatever is drawn.
    fn page(&self, id: &str, draw: impl FnOnce(&mut Pen)) -> Page {
        let area = self.paper.printable.inset(-0.5);
        self.speech.page(self.paper.size, |pen| {
            let heading = self.speech.words.say(&format!("{id}.heading"));
            let size = pen.size_within(&heading, area.width(), 10.0, Style::Bold);
            pen.write(&heading, (area.x0, area.y0 + 8.5), size, Style::Bold, 0.0);
            let title = Paragraph::leniently(&crate::words::title(self.board), &self.assets.fonts, Style::Bold);
            let below = area.y0 + HEADING;
            pen.paragraph(&title, Rect { y0: below, y1: below + TITLE - 1.0, ..area }, 5.5, Align::Start);
            let room = Rect { y0: below + TITLE, y1: self.body(id).y0 - 4.0, ..area };
            pen.paragraph(&self.directions(id), room, TYPE, Align::Start);
            draw(&mut pen.on_page().with(worlds::palette(self.board)));
        })
    }
}
