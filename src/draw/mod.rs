//! Boards, kits and plots to a `Scene`.

mod art;
mod figures;
mod jumps;
pub mod kit;
mod labels;
mod lesson;
mod page;
mod print;
mod rules;
mod squares;
pub mod stickers;
mod tools;
mod worlds;

use kurbo::Point;

use crate::model::{Board, Code, Diagnostic, Faults, Jump, Path, Place, Square, Step};
use crate::scene::Page;
pub use figures::{animation, report};
pub use labels::cramped;
pub use lesson::Stationery;
use page::layout::PageLayout;
use page::lettering::Lettering;
pub use print::paper::{Margin, Orientation, Paper, Sheet};
pub use print::poster::Poster;
pub use rules::wording::game_length;
pub use tools::assets::Assets;
use tools::speech::Speech;

/// A token of the usual size covers a smaller square's number, in millimetres.
const SMALLEST_SQUARE: f64 = 15.0;
const MOST_CURES_TRIED: usize = 4;

/// How a board is to be printed.
#[derive(Debug, Clone, Copy)]
pub struct Print {
    pub paper: Paper,
    pub orientation: Orientation,
    pub poster: Poster,
    pub margin: Margin,
    /// The numbered path alone.
    pub blank: bool,
    pub kit: bool,
    /// The kit, with a spinner and tokens for each board of a set.
    pub kit_each: bool,
    pub answers: bool,
}

impl Print {
    pub fn on(paper: Paper) -> Self {
        let margin = Margin::default();
        Self {
            paper,
            orientation: Orientation::Auto,
            poster: Poster::ONE_SHEET,
            margin,
            blank: false,
            kit: false,
            kit_each: false,
            answers: false,
        }
    }

    /// The sheet for every page but the board's own.
    pub fn upright(&self) -> Sheet {
        self.margin.on(self.paper.upright())
    }

    /// Each way that the board's sheets may lie.
    pub fn sheets(&self) -> impl DoubleEndedIterator<Item = Sheet> {
        self.paper.sizes(self.orientation).into_iter().map(|size| self.margin.on(size))
    }
}

/// A board's pages.
pub struct Drawing {
    pub pages: Vec<Page>,
    /// Each square's top left corner, from square 1, and its side, in millimetres.
    pub corners: Vec<Point>,
    pub side: f64,
    /// Where each jump starts and ends.
    pub ends: Vec<(Jump, [Point; 2])>,
    /// About the size of the squares.
    pub warning: Option<Diagnostic>,
    /// The squares whose labels must be printed on cards.
    pub on_cards: Vec<Square>,
    pub label_warnings: Vec<Diagnostic>,
}

/// The way of laying the sheets that gives the biggest squares.
fn best_layout(board: &Board, path: &Path, lettering: &Lettering, print: &Print) -> (Sheet, PageLayout) {
    let layout = |sheet| (sheet, PageLayout::best(board, path, lettering, print.poster.whole(sheet)));
    print
        .sheets()
        .rev()
        .map(layout)
        .max_by(|a, b| a.1.side.total_cmp(&b.1.side))
        .expect("paper can lie at least one way")
}

/// In millimetres. `None` if the board's words cannot be drawn.
fn square_side(board: &Board, print: &Print, assets: &Assets) -> Option<f64> {
    let lettering = Lettering::new(board, true, &Speech::new(board, assets).ok()?, assets).ok()?;
    Some(best_layout(board, &board.path(), &lettering, print).1.side)
}

/// The board need not be playable, but its jumps, labels and marks must lie on it.
pub fn board(board: &Board, print: &Print, assets: &Assets) -> Result<Drawing, Faults> {
    let emptied = Board { labels: Default::default(), ..board.keeping(|_| false) };
    let board = if print.blank { &emptied } else { board };
    let speech = &Speech::new(board, assets)?;
    let lettering = Lettering::new(board, print.blank, speech, assets)?;
    let path = board.path();
    let lay_out = |poster| best_layout(board, &path, &lettering, &Print { poster, ..*print });
    let posters_with = |side: f64| Poster::by_size().into_iter().filter(move |&poster| lay_out(poster).1.side >= side);
    let (sheet, layout) = lay_out(print.poster);
    let warning = (layout.side < SMALLEST_SQUARE).then(|| {
        let help = match posters_with(SMALLEST_SQUARE).next() {
            Some(Poster { across, down }) => Step::Poster { across, down },
            None => Step::plain("choose the columns so that the board is nearer a square, and print it as a poster"),
        };
        let message = format!(
            "The squares are only {:.1} mm wide, which is small for small hands.",
            (layout.side * 10.0).floor() / 10.0
        );
        Diagnostic::worded(Code::SmallSquares, message, help).at(Place::Key("squares"))
    });
    let draw = |layout: &PageLayout| page::draw(board, layout, &lettering, speech, assets);
    let page::Drawn { items, ends, shortfall } = draw(&layout)?;
    let label_warnings = shortfall.warnings(board, |times_wider| {
        // The jumps take other ways on other paper, so a cure is drawn before it is offered.
        let cures = |&poster: &Poster| draw(&lay_out(poster).1).is_ok_and(|drawn| drawn.shortfall.small.is_empty());
        posters_with(times_wider * layout.side).take(MOST_CURES_TRIED).find(cures)
    });
    let pages = print.poster.cut(items, sheet, speech);
    let turn = speech.turn_about(layout.content.center().x);
    let ends = board.jumps.iter().copied().zip(ends).map(|(jump, tips)| (jump, tips.map(|tip| turn * tip))).collect();
    let corner = |square| turn.transform_rect_bbox(layout.on_page(layout.track.square(square))).origin();
    let corners = (1..=board.last()).map(corner).collect();
    Ok(Drawing { pages, corners, ends, side: layout.side, warning, on_cards: shortfall.on_cards, label_warnings })
}

#[cfg(test)]
mod tests;
