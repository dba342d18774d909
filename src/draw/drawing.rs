//! A board's own pages, on the paper that suits it best.

use kurbo::Point;

use super::page;
use super::page::layout::PageLayout;
use super::page::lettering::Lettering;
use super::print::options::Print;
use super::print::paper::Sheet;
use super::print::poster::Poster;
use super::tools::assets::Assets;
use super::tools::speech::Speech;
use crate::model::{Board, Code, Diagnostic, Faults, Jump, Path, Place, Square, Step, message};
use crate::scene::Page;

/// A token of the usual size covers a smaller square's number, in millimetres.
const SMALLEST_SQUARE: f64 = 15.0;
const MOST_CURES_TRIED: usize = 4;

/// A board's pages.
pub struct Drawing {
    pub pages: Vec<Page>,
    /// Each square's top left corner, from square 1, and its side, in millimetres.
    pub corners: Vec<Point>,
    pub side: f64,
    /// Where each jump starts and ends.
    pub ends: Vec<(Jump, [Point; 2])>,
    /// The squares whose labels must be printed on cards.
    pub on_cards: Vec<Square>,
    /// About the size of the squares, the labels and the way that the jumps lie.
    pub warnings: Vec<Diagnostic>,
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
pub fn square_side(board: &Board, print: &Print, assets: &Assets) -> Option<f64> {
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
            None => Step::plain(message!("advice-squarer-poster")),
        };
        let message = message!("fault-small-squares", side = format!("{:.1}", (layout.side * 10.0).floor() / 10.0));
        Diagnostic::new(Code::SmallSquares, message).steps([help]).at(Place::Key("squares"))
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
    let warnings = warning.into_iter().chain(label_warnings).collect();
    Ok(Drawing { pages, corners, ends, side: layout.side, on_cards: shortfall.on_cards, warnings })
}
