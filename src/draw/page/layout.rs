//! Where everything on a board's page goes, in millimetres.

use kurbo::{Point, Rect, Size, Vec2};

use super::lettering::Lettering;
use crate::draw::rules::cards;
use crate::draw::squares::track::{Start, Track, WALL};
use crate::draw::worlds;
use crate::model::{Board, Path, PathKind};
use crate::scene::geometry::unit;

// On A4. Larger paper scales them.
const HEADER: f64 = 23.0;
/// With a goal standing in it.
const TALL_HEADER: f64 = 33.0;
pub const BAY: f64 = 17.0;
/// With scenery beside the bay.
const TALL_BAY: f64 = 24.0;
pub const CARDS_BESIDE: f64 = 43.0;
/// For more cards than one column holds at a size that can be read.
const TWO_COLUMNS_BESIDE: f64 = 64.0;
const CARDS_IN_A_ROW: usize = 6;
/// Of a card's full height: for one row, for one row under a picture that needs the room, and for two rows.
const CARD_ROWS: [f64; 3] = [0.92, 0.76, 1.45];
const GAP: f64 = 3.0;
/// In squares, for both sides together.
const LEANING: f64 = 0.1;
const SMALL_PRINT: f64 = 3.4;
const OWN_INSTRUCTIONS: f64 = 4.2;

pub struct PageLayout {
    pub track: Track,
    /// The board's top left corner, and the side of a square.
    pub origin: Point,
    pub side: f64,
    /// Whether the start and the cards are left of the board, not below it.
    pub beside: bool,
    pub scale: f64,
    pub content: Rect,
    pub header: Rect,
    pub cards: Rect,
    pub small_print: Rect,
    pub print_size: f64,
}

impl PageLayout {
    /// The arrangement with the biggest squares.
    pub fn best(board: &Board, path: &Path, lettering: &Lettering, content: Rect) -> Self {
        let [below, beside] = [false, true].map(|beside| Self::new(board, path, lettering, content, beside));
        if beside.side > below.side { beside } else { below }
    }

    fn new(board: &Board, path: &Path, lettering: &Lettering, content: Rect, beside: bool) -> Self {
        let scale = libm::pow(content.width().min(content.height()) / 194.0, 0.7);
        let has_scenery = worlds::of(board.theme).cast.is_some();
        let most = Size::new(content.width(), 0.35 * content.height());
        let usual_size = if board.instructions.is_none() { SMALL_PRINT } else { OWN_INSTRUCTIONS };
        let print_size = lettering.small_print.size_to_fit(most, scale * usual_size);
        let small_print =
            Rect { y0: content.y1 - lettering.small_print.height(most.width, print_size) - 0.01, ..content };
        let cards = match lettering.cards.len() {
            0 => 0.0,
            1..=CARDS_IN_A_ROW => scale * (CARD_ROWS[usize::from(has_scenery)] * cards::SIZE.height + GAP),
            _ => scale * (CARD_ROWS[2] * cards::SIZE.height + GAP),
        };
        let bay = match (path.kind, has_scenery) {
            (PathKind::Trail, _) => 0.0,
            (_, true) => TALL_BAY,
            (_, false) => BAY,
        };
        let header = scale * if has_scenery || board.labels.contains_key(&board.last()) { TALL_HEADER } else { HEADER };
        let cards_beside = if lettering.cards.len() > CARDS_IN_A_ROW { TWO_COLUMNS_BESIDE } else { CARDS_BESIDE };
        let (left, bottom) = if beside { (scale * cards_beside, 0.0) } else { (0.0, scale * bay + cards) };
        let room = Rect::new(content.x0 + left, content.y0 + header, content.x1, small_print.y0 - scale * GAP - bottom);
        let shape = path.area.size();
        // Half of the outer wall lies outside the squares, and a fin or a rail may lean over it.
        let side = (room.width() / (shape.width + WALL + LEANING)).min(room.height() / (shape.height + WALL));
        let area = Rect::from_center_size(room.center(), shape * side);
        let over_bay = area.y1 - if path.kind == PathKind::Trail { 0.0 } else { side + scale * GAP };
        let cards = match beside {
            true => Rect::new(content.x0, content.y0, room.x0 - scale * GAP, over_bay),
            false => Rect::new(content.x0, small_print.y0 - cards, content.x1, small_print.y0 - scale * GAP),
        };
        let start = (board.rules.start == 0).then(|| start(path, beside, scale * BAY / side));
        Self {
            track: Track { path: path.clone(), start },
            origin: area.origin(),
            side,
            beside,
            scale,
            content,
            header: Rect { y0: area.y0 - header, y1: area.y0, ..room },
            cards,
            small_print,
            print_size,
        }
    }

    pub fn on_page(&self, area: Rect) -> Rect {
        area.scale_from_origin(self.side) + self.origin.to_vec2()
    }
}

/// `depth` is that of a bay below the board, in squares.
fn start(path: &Path, beside: bool, depth: f64) -> Start {
    let first = path.square(1);
    if path.kind == PathKind::Trail {
        Start { door: unit(path.way(1, 0)), area: path.square(0) }
    } else if beside {
        Start { door: Vec2::new(-1.0, 0.0), area: Rect::new(first.x0 - 0.42, first.y1 - 0.42, first.x0, first.y1) }
    } else {
        let side = depth.min(0.5);
        Start {
            door: Vec2::new(0.0, 1.0),
            area: Rect::from_origin_size((first.x0, first.y1 + 0.1 * depth), (side, side)),
        }
    }
}
