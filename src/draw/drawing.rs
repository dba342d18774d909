//! A board's own pages, on the paper that suits it best.

use kurbo::Point;

use super::page::layout::PageLayout;
use super::page::lettering::Lettering;
use super::page::sharing::{Contents, best_layout};
use super::page::{self, Drawn, overleaf};
use super::print::large::smallest_type;
use super::print::options::Print;
use super::print::paper::{LARGE_PRINT, Sheet};
use super::print::poster::Poster;
use super::tools::assets::Assets;
use super::tools::speech::Speech;
use crate::model::{Board, Code, Diagnostic, Faults, Jump, Path, Place, Square, Step, Value, message};
use crate::scene::Page;

/// A token of the usual size covers a smaller square's number, in millimetres.
const SMALLEST_SQUARE: f64 = 15.0;
/// A smaller square has no room for a number and a cue in large print.
const LARGE_PRINT_SQUARE: f64 = 26.0;
const MOST_CURES_TRIED: usize = 4;
const MOST_JUMPS_NAMED: usize = 3;

/// A board's pages.
pub struct Drawing {
    pub pages: Vec<Page>,
    /// Each square's top left corner, from square 1, and its side, in millimetres.
    #[cfg_attr(not(feature = "studio"), expect(dead_code))]
    pub corners: Vec<Point>,
    pub side: f64,
    /// The middle of where the tokens wait, unless that is square 1.
    #[cfg_attr(not(feature = "studio"), expect(dead_code))]
    pub start: Option<Point>,
    /// The width of each of the sun's steps, if a team races it.
    pub sun_step: Option<f64>,
    /// Where each jump starts and ends.
    #[cfg_attr(not(feature = "studio"), expect(dead_code))]
    pub ends: Vec<(Jump, [Point; 2])>,
    /// The squares whose labels must be printed on cards.
    pub on_cards: Vec<Square>,
    /// About the size of the squares, the labels and the way that the jumps lie.
    pub warnings: Vec<Diagnostic>,
}

/// A board with its words measured, ready to be laid out on any number of sheets.
struct Job<'a> {
    board: &'a Board,
    path: Path,
    lettering: Lettering,
    speech: Speech,
    print: &'a Print,
    assets: &'a Assets,
}

/// A board on some sheets.
struct Spread {
    poster: Poster,
    sheet: Sheet,
    layout: PageLayout,
}

impl<'a> Job<'a> {
    fn new(board: &'a Board, print: &'a Print, assets: &'a Assets) -> Result<Self, Diagnostic> {
        let speech = Speech::new(board, assets)?;
        let lettering = Lettering::new(board, print.blank, &speech, assets)?;
        let lettering = if print.large_print { lettering.for_large_print() } else { lettering };
        Ok(Self { board, path: board.path(), lettering, speech, print, assets })
    }

    /// The side that was asked for, or 0.
    fn least_side(&self) -> f64 {
        self.print.square_mm.unwrap_or(0.0).max(if self.print.large_print { LARGE_PRINT_SQUARE } else { 0.0 })
    }

    /// With the sheets lying the way that gives the biggest squares.
    fn spread(&self, poster: Poster) -> Spread {
        let contents =
            Contents { board: self.board, path: &self.path, lettering: &self.lettering, least_side: self.least_side() };
        let on = |sheet| Spread { poster, sheet, layout: best_layout(contents, poster.whole(sheet)) };
        let spreads = self.print.sheets().rev().map(on);
        spreads.max_by(|a, b| a.layout.side.total_cmp(&b.layout.side)).expect("paper can lie at least one way")
    }

    /// From the fewest sheets up.
    fn spreads_with(&self, side: f64) -> impl Iterator<Item = Spread> {
        Poster::by_size().into_iter().map(|poster| self.spread(poster)).filter(move |spread| spread.layout.side >= side)
    }

    /// The poster that was asked for if it gives this side, or else the smallest that does, or else the largest.
    fn reaching(&self, side: f64) -> Spread {
        let asked = Some(self.spread(self.print.poster)).filter(|asked| asked.layout.side >= side);
        asked.or_else(|| self.spreads_with(side).next()).unwrap_or_else(|| self.spread(Poster::LARGEST))
    }

    fn draw(&self, spread: &Spread) -> Result<Drawn, Faults> {
        page::draw(self.board, &spread.layout, &self.lettering, &self.speech, self.assets)
    }

    /// In large print, it takes more sheets until its smallest word is large enough.
    fn drawn(&self) -> Result<(Spread, Drawn), Faults> {
        let mut spread = self.reaching(self.least_side());
        let mut drawn = self.draw(&spread)?;
        while self.print.large_print && smallest_type(&drawn.items) < LARGE_PRINT {
            let times = (LARGE_PRINT / smallest_type(&drawn.items)).clamp(1.05, 1.5);
            let larger = self.reaching(times * spread.layout.side);
            if larger.layout.side <= spread.layout.side {
                break;
            }
            drawn = self.draw(&larger)?;
            spread = larger;
        }
        Ok((spread, drawn))
    }

    fn about_size(&self, side: f64, drawn: &Drawn) -> Option<Diagnostic> {
        let tenths = format!("{:.1}", (side * 10.0).floor() / 10.0);
        let warning = |message| Diagnostic::new(Code::SmallSquares, message).at(Place::Key("squares"));
        if let Some(wanted) = self.print.square_mm.filter(|&wanted| side < wanted) {
            return Some(warning(message!("fault-squares-out-of-reach", side = tenths, wanted)));
        }
        if self.print.large_print && smallest_type(&drawn.items) < LARGE_PRINT {
            return Some(warning(message!("fault-large-print-out-of-reach")));
        }
        (side < SMALLEST_SQUARE).then(|| {
            let cure = match self.spreads_with(SMALLEST_SQUARE).next().map(|spread| spread.poster) {
                Some(Poster { across, down }) => Step::Poster { across, down },
                None => Step::Plain(message!("advice-squarer-poster")),
            };
            warning(message!("fault-small-squares", side = tenths)).steps([cure])
        })
    }

    fn about_labels(&self, side: f64, drawn: &Drawn) -> Vec<Diagnostic> {
        drawn.shortfall.warnings(self.board, |times_wider| {
            // The jumps take other ways on other paper, so a cure is drawn before it is offered.
            let cures = |spread: &Spread| self.draw(spread).is_ok_and(|drawn| drawn.shortfall.small.is_empty());
            self.spreads_with(times_wider * side).take(MOST_CURES_TRIED).find(cures).map(|spread| spread.poster)
        })
    }
}

fn is_in_no_label(letters: &str, board: &Board, assets: &Assets) -> bool {
    let fonts = assets.fonts.highlighting(letters);
    !board.labels.is_empty() && board.labels.values().all(|label| fonts.highlights_in(&label.text).is_empty())
}

fn about_tangles(tangled: &[Jump]) -> Option<Diagnostic> {
    let jumps = Value::all_of(tangled.iter().copied().take(MOST_JUMPS_NAMED));
    let warning = Diagnostic::new(Code::TangledJumps, message!("fault-tangled-jumps", count = tangled.len(), jumps));
    Some(warning.steps([Step::Optimize]).at(Place::Jump(*tangled.first()?)).on(tangled.iter().map(|jump| jump.from)))
}

/// The least side of a square on any of several papers, in millimetres, before any jump is routed. `None` if the
/// board's words cannot be drawn. They take longest, so they are measured once.
pub fn smallest_side(board: &Board, prints: &[Print], assets: &Assets) -> Option<f64> {
    let mut job = Job::new(board, prints.first()?, assets).ok()?;
    let side = |print| {
        job.print = print;
        job.reaching(job.least_side()).layout.side
    };
    prints.iter().map(side).reduce(f64::min)
}

/// How a poster is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Showing {
    Sheets,
    /// As one page, which is how it looks once its sheets are joined.
    #[cfg(feature = "studio")]
    Joined,
}

/// The board need not be playable, but its jumps, labels and marks must lie on it.
pub fn board(board: &Board, print: &Print, assets: &Assets) -> Result<Drawing, Faults> {
    shown(board, print, assets, Showing::Sheets)
}

pub fn shown(board: &Board, print: &Print, assets: &Assets, showing: Showing) -> Result<Drawing, Faults> {
    super::worlds::check(board, assets)?;
    let emptied = Board { labels: Default::default(), ..board.keeping(|_| false) };
    let board = if print.blank { &emptied } else { board };
    // With no letters to stand out, the words are bold as usual.
    let idle = board.highlight.as_deref().filter(|letters| is_in_no_label(letters, board, assets));
    let board = if idle.is_some() { &Board { highlight: None, ..board.clone() } } else { board };
    let job = Job::new(board, print, assets)?;
    let (Spread { poster, sheet, layout }, drawn) = job.drawn()?;
    let mut warnings = Vec::from_iter(job.about_size(layout.side, &drawn));
    warnings.extend(job.about_labels(layout.side, &drawn));
    warnings.extend(about_tangles(&drawn.tangled));
    warnings.extend(idle.map(|letters| {
        let message = message!("fault-highlight-unused", letters = Value::typed(letters));
        Diagnostic::new(Code::UnusedWords, message).at(Place::Key("highlight"))
    }));

    let Drawn { items, ends, sun_step, shortfall, .. } = drawn;
    let speech = &job.speech;
    let mut pages = match showing {
        Showing::Sheets => poster.cut(items, sheet, speech),
        #[cfg(feature = "studio")]
        Showing::Joined => vec![speech.finished((2.0 * poster.whole(sheet).center().to_vec2()).to_size(), items)],
    };
    if print.large_print && showing == Showing::Sheets {
        let rules = Lettering::new(board, print.blank, speech, assets)?;
        let is_poster = poster != Poster::ONE_SHEET;
        pages.extend(overleaf::pages(board, &rules, is_poster, print.upright(), speech));
        warnings.extend(crate::words::lacking_among(board, |id| is_poster && id == "poster-joining"));
    }
    let turn = speech.turn_about(layout.content.center().x);
    let ends = board.jumps.iter().copied().zip(ends).map(|(jump, tips)| (jump, tips.map(|tip| turn * tip))).collect();
    let corner = |square| turn.transform_rect_bbox(layout.on_page(layout.track.square(square))).origin();
    let corners = (1..=board.last()).map(corner).collect();
    let start = layout.track.start.map(|_| turn * layout.start().center());
    Ok(Drawing { pages, corners, start, ends, side: layout.side, sun_step, on_cards: shortfall.on_cards, warnings })
}
