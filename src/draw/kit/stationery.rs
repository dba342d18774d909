//! What every sheet but the board's own has: a heading, the name of its board, and directions.

use kurbo::Rect;

use crate::draw::print::paper::{LARGE_PRINT, Sheet};
use crate::draw::tools::assets::Assets;
use crate::draw::tools::pen::Pen;
use crate::draw::tools::speech::Speech;
use crate::draw::worlds;
use crate::model::{Board, Diagnostic};
use crate::scene::geometry::{polyline, spaced};
use crate::scene::{Align, Page, Paragraph, Style};

/// In millimetres, like all else on these sheets.
const TYPE: f64 = 4.2;
const HEADING: f64 = 12.0;
const RULER: f64 = 100.0;

/// What each of a board's further sheets begins from.
pub struct Stationery<'a> {
    pub(in crate::draw) board: &'a Board,
    pub(in crate::draw) speech: Speech,
    pub(in crate::draw) assets: &'a Assets,
    paper: Sheet,
    title: Paragraph,
}

/// One kind of sheet.
pub struct Form {
    heading: String,
    directions: Paragraph,
    /// A line to check the printer's scale by.
    has_ruler: bool,
}

impl Form {
    pub fn with_ruler(self) -> Self {
        Self { has_ruler: true, ..self }
    }
}

impl<'a> Stationery<'a> {
    pub fn new(board: &'a Board, paper: Sheet, assets: &'a Assets) -> Result<Self, Diagnostic> {
        let title = Paragraph::leniently(&crate::words::title(board), &assets.fonts, Style::Bold);
        Ok(Self { board, paper, speech: Speech::new(board, assets)?, assets, title })
    }

    /// For sheets that belong to the boards of these names.
    pub fn titled(self, titles: &[&str]) -> Self {
        let title = match titles {
            [first, _, _, .., last] => format!("{first} … {last}"),
            _ => titles.join(" · "),
        };
        Self { title: self.own_words(&title, Style::Bold), ..self }
    }

    /// People's own words, whose letters have been checked.
    pub(in crate::draw) fn own_words(&self, text: &str, style: Style) -> Paragraph {
        Paragraph::leniently(text, &self.assets.fonts, style)
    }

    pub(in crate::draw) fn is_large_print(&self) -> bool {
        self.paper.large_print
    }

    /// The size for type that is usually of this size.
    pub(in crate::draw) fn at_least(&self, usual: f64) -> f64 {
        if self.is_large_print() { usual.max(LARGE_PRINT) } else { usual }
    }

    pub(in crate::draw) fn type_size(&self) -> f64 {
        self.at_least(TYPE)
    }

    /// `heading` is the id of a message.
    pub(in crate::draw) fn form(&self, heading: &str, directions: &str) -> Form {
        let directions = self.speech.paragraph(directions, Style::Regular);
        Form { heading: self.speech.words.say(heading), directions, has_ruler: false }
    }

    /// The form of a message that has a heading and takes no values.
    pub(in crate::draw) fn plain_form(&self, id: &str) -> Form {
        self.form(&format!("{id}.heading"), &self.speech.words.say(id))
    }

    /// The boxes of the heading, the title, the directions and the body, from the top down.
    fn parts(&self, form: &Form) -> [Rect; 4] {
        let area = self.paper.printable.inset(-0.5);
        let tall = |text: &Paragraph, size, most: f64| text.height(area.width(), size).min(most) + 0.01;
        let title = tall(&self.title, self.at_least(5.5), if self.is_large_print() { 34.0 } else { 14.0 });
        let directions = tall(&form.directions, self.type_size(), 0.45 * area.height());
        let heading = Rect { y1: area.y0 + self.heading_height(form), ..area };
        let title = Rect { y0: heading.y1, y1: heading.y1 + title, ..area };
        let directions = Rect { y0: title.y1 + 3.0, y1: title.y1 + 3.0 + directions, ..area };
        let foot = if form.has_ruler { self.ruler_note().height() + 3.0 } else { 0.0 };
        [heading, title, directions, Rect { y0: directions.y1 + 5.0, y1: area.y1 - foot, ..area }]
    }

    /// In large print a long heading takes a second line, and is not made smaller.
    fn heading_height(&self, form: &Form) -> f64 {
        let is_long =
            self.speech.line(&form.heading, Style::Bold).width * LARGE_PRINT > self.paper.printable.width() - 2.0;
        if is_long && self.is_large_print() { 2.0 * HEADING } else { HEADING }
    }

    /// What a form leaves to be filled.
    pub(in crate::draw) fn body(&self, form: &Form) -> Rect {
        self.parts(form)[3]
    }

    pub(in crate::draw) fn page(&self, form: &Form, draw: impl FnOnce(&mut Pen)) -> Page {
        let [heading, title, directions, _] = self.parts(form);
        self.speech.page(self.paper.size, |pen| {
            let words = self.speech.paragraph(&form.heading, Style::Bold);
            pen.paragraph(&words, Rect { y1: heading.y1 - 0.5, ..heading }, 10.0, Align::Start);
            pen.paragraph(&self.title, title, self.at_least(5.5), Align::Start);
            pen.paragraph(&form.directions, directions, self.type_size(), Align::Start);
            draw(&mut pen.on_page().with(worlds::palette(self.board)));
            if form.has_ruler {
                self.ruler(pen);
            }
        })
    }

    fn ruler_words(&self) -> Paragraph {
        self.speech.paragraph(&self.speech.words.say("kit-scale"), Style::Regular)
    }

    /// The box for the words beside the ruler.
    fn ruler_note(&self) -> Rect {
        let area = self.paper.printable.inset(-0.5);
        let x0 = area.x0 + RULER + 3.0;
        let height = self.ruler_words().height(area.x1 - x0, self.at_least(3.3)).min(0.2 * area.height());
        Rect { x0, y0: area.y1 - height - 0.01, ..area }
    }

    fn ruler(&self, pen: &mut Pen) {
        let Rect { x0, y1, .. } = self.paper.printable.inset(-0.5);
        let ticks = spaced(x0, x0 + RULER, 10.0).flat_map(|x| polyline([(x, y1), (x, y1 - 2.5)]));
        pen.line(&polyline([(x0, y1), (x0 + RULER, y1)]).into_iter().chain(ticks).collect(), 0.3);
        pen.paragraph(&self.ruler_words(), self.ruler_note(), self.at_least(3.3), Align::Start);
    }
}
