//! Shares out a board's page.
//!
//! The page is a stack of bands: the header, the board, the start, the picture rules and the small print. All but the
//! board can be squeezed. The page takes the easiest arrangement that costs the squares little, and no more than
//! the players' age allows.

use kurbo::{Point, Rect, Size, Vec2};

use super::layout::PageLayout;
use super::lettering::Lettering;
use super::sunset;
use crate::draw::squares::track::{Start, Track, UP, WALL};
use crate::model::{Board, Grid, Ground, Path, PathKind};
use crate::scene::geometry::unit;

/// A length on A4 at its tightest and at its easiest. Larger paper scales it.
type Band = [f64; 2];

const HEADER: Band = [15.0, 24.0];
/// With a goal standing in it.
const TALL_HEADER: Band = [23.0, 42.0];
/// For the title, over the sun's steps.
const OVER_THE_SUN: Band = [14.0, 24.0];
const SUN_ROW: Band = [18.5, 23.0];
/// Between the edge of a world's picture and what is in it.
const MOUNT: Band = [2.0, 4.0];
const START: Band = [12.0, 17.0];
/// With scenery beside the start.
const TALL_START: Band = [14.0, 25.0];
const CARD_ROW: Band = [21.0, 26.0];
const GAP: Band = [1.5, 3.0];
const SMALL_PRINT: Band = [2.8, 3.4];
const OWN_INSTRUCTIONS: Band = [3.4, 4.2];
/// The room between the start and the cards beside it, where a world's hero stands.
const HERO: Band = [2.0, 26.0];

const NARROWEST_CARD: f64 = 27.0;
const TALLEST_HEADER: f64 = 66.0;
const NARROWEST_ROW_GAP: f64 = 2.5;
const BROADEST_ROAD: f64 = 3.6;
/// In squares, for both sides together.
const LEANING: f64 = 0.12;
const STEPS_OF_EASE: usize = 8;
/// The share of their greatest size that the squares keep, and that they keep if they are small or hold a lesson.
const SHARE_KEPT: [f64; 2] = [0.87, 0.96];
const SMALL_SQUARE: f64 = 20.0;

/// What is to go on a page.
#[derive(Clone, Copy)]
pub struct Contents<'a> {
    pub board: &'a Board,
    pub path: &'a Path,
    pub lettering: &'a Lettering,
    /// The side that the squares should reach, if they can, besides what the players' age asks for.
    pub least_side: f64,
}

/// One way of sharing out the page.
#[derive(Clone, Copy)]
struct Sharing<'a> {
    contents: Contents<'a>,
    content: Rect,
    scale: f64,
    /// From 0, at its tightest, to 1.
    ease: f64,
    are_cards_by_start: bool,
}

pub fn best_layout(contents: Contents, content: Rect) -> PageLayout {
    let scale = libm::pow(content.width().min(content.height()) / 194.0, 0.7);
    let tightest = Sharing { contents, content, scale, ease: 0.0, are_cards_by_start: false };
    let eases = (0..=STEPS_OF_EASE).rev().map(|step| step as f64 / STEPS_OF_EASE as f64);
    let sharings =
        eases.flat_map(|ease| [false, true].map(|are_cards_by_start| Sharing { ease, are_cards_by_start, ..tightest }));
    let sided: Vec<(Sharing, f64)> = sharings.filter_map(|sharing| Some((sharing, sharing.side()?))).collect();
    let greatest = sided.iter().map(|&(_, side)| side).fold(0.0, f64::max);
    let board = contents.board;
    let for_the_age = Grid::least_side(board.group.youngest().unwrap_or(usize::MAX));
    let needed = (for_the_age.max(contents.least_side) + 0.01).min(greatest);
    let wanted = needed.max(SHARE_KEPT[usize::from(board.is_wordy() || greatest < SMALL_SQUARE)] * greatest);
    let (sharing, side) = sided.into_iter().find(|&(_, side)| side >= wanted).unwrap_or((tightest, greatest));
    sharing.layout(side)
}

impl Sharing<'_> {
    fn of(&self, [tight, easy]: Band) -> f64 {
        self.scale * (tight + self.ease * (easy - tight))
    }

    fn has_ground(&self) -> bool {
        self.contents.board.world().ground != Ground::None
    }

    fn is_trail(&self) -> bool {
        self.contents.path.kind == PathKind::Trail
    }

    fn mount(&self) -> f64 {
        if self.has_ground() { self.of(MOUNT) } else { 0.0 }
    }

    fn header(&self) -> f64 {
        let board = self.contents.board;
        let has_goal = board.world().has_pictures() || board.labels.contains_key(&board.last());
        let for_the_sun = match sunset::rows(board, self.content.width() / self.scale) {
            0 => 0.0,
            1 => self.of(OVER_THE_SUN) + self.of(SUN_ROW),
            rows => self.of(OVER_THE_SUN) + 0.8 * rows as f64 * self.of(SUN_ROW),
        };
        self.of(if has_goal { TALL_HEADER } else { HEADER }).max(for_the_sun)
    }

    /// The type size of the small print, and its room.
    fn small_print(&self) -> (f64, Rect) {
        let Contents { board, lettering, .. } = self.contents;
        let most = Size::new(self.content.width(), 0.35 * self.content.height());
        let usual = self.of(if board.instructions.is_none() { SMALL_PRINT } else { OWN_INSTRUCTIONS });
        let size = lettering.small_print.size_to_fit(most, usual);
        (size, Rect { y0: self.content.y1 - lettering.small_print.height(most.width, size) - 0.01, ..self.content })
    }

    /// The height of the picture rules in a strip of some width.
    fn cards(&self, width: f64) -> f64 {
        let in_a_row = ((width / (NARROWEST_CARD * self.scale)) as usize).max(1);
        self.contents.lettering.cards.len().div_ceil(in_a_row) as f64 * self.of(CARD_ROW)
    }

    /// The size of the pad that a road starts from.
    fn pad(&self, side: f64) -> Size {
        let height = (self.of(START) - 0.5).max(0.55 * side).min(1.3 * self.of(START));
        // For a house, or for the longer words that say to begin on square 1.
        let more = if self.contents.lettering.has_house || self.contents.board.rules.start > 0 { 1.5 } else { 0.0 };
        let width = (2.2 + more) * height;
        // It is as wide as the road, or else has room to turn a corner.
        Size::new(if width < 1.25 * side && more == 0.0 { side } else { width.max(side + 0.7 * height) }, height)
    }

    /// Where cards beside the start may begin.
    fn beyond_start(&self, side: f64) -> f64 {
        let left = self.content.center().x - side * self.contents.path.area.width() / 2.0;
        let for_hero = if self.has_ground() { self.of(HERO) } else { self.of(GAP) };
        left + (self.contents.path.square(1).x0 + 0.05) * side + self.pad(side).width + for_hero
    }

    /// The height of the band under a grid's first row.
    fn foot(&self, side: f64) -> f64 {
        if self.is_trail() {
            return 0.0;
        }
        let for_pad = self.pad(side).height + (self.row_gap(side) + WALL) * side;
        let for_cards = self.cards(self.content.x1 - self.mount() - self.beyond_start(side)) + self.of(GAP);
        let usual = self.of(if self.has_ground() { TALL_START } else { START });
        usual.max(for_pad).max(if self.are_cards_by_start { for_cards } else { 0.0 })
    }

    fn place(&self) -> Rect {
        let cards = if self.are_cards_by_start { 0.0 } else { self.cards(self.content.width()) };
        let gaps = self.of(GAP) * if cards > 0.0 { 1.5 } else { 1.0 };
        Rect { y1: self.small_print().1.y0 - cards - gaps, ..self.content }
    }

    /// The most that the rows may be moved apart, as a factor of their distance.
    fn most_spread(&self) -> f64 {
        match self.contents.path.kind {
            PathKind::Zigzag if self.has_ground() => 1.42,
            PathKind::Zigzag => 1.25,
            PathKind::Rows => 1.1,
            PathKind::Trail => 1.2,
        }
    }

    /// What this much ease asks for, before any room that is left over.
    fn spread(&self, side: f64) -> f64 {
        let easiest = if self.contents.path.kind == PathKind::Zigzag { 0.22 } else { 0.05 };
        self.plain_to_see(1.0 + easiest * self.ease.sqrt(), side)
    }

    /// A zigzag's rows are either plainly apart, or share a wall.
    fn plain_to_see(&self, spread: f64, side: f64) -> f64 {
        let is_a_crack = self.contents.path.kind == PathKind::Zigzag && (spread - 1.0) * side < NARROWEST_ROW_GAP;
        if is_a_crack { 1.0 } else { spread }
    }

    fn row_gap(&self, side: f64) -> f64 {
        (1.0 + self.contents.path.row_gap) * self.spread(side) - 1.0
    }

    /// `None` if there is no room for the cards beside the start.
    fn side(&self) -> Option<f64> {
        let path = self.contents.path;
        let room = self.place().inset(-self.mount());
        // Half of the outer wall lies outside the squares, and a fin or a rail may lean over it.
        let rim = if self.is_trail() { 0.0 } else { WALL };
        let by_width = room.width() / (path.area.width() + rim + if self.has_ground() { 0.0 } else { LEANING });
        let by_height = |side: f64| {
            let height = path.area.height() + (self.spread(side) - 1.0) * path.climb() + rim;
            (room.height() - self.header() - self.foot(side)) / height
        };
        // The foot and the gaps depend a little on the side, so a first guess is put to the test.
        let guess = by_width.min(by_height(0.0)).max(0.1);
        let side = guess.min(by_height(guess)).max(0.1);
        let side = side.min(by_height(side)).max(0.1);
        let has_room = !self.is_trail() && room.x1 - self.beyond_start(side) > 3.0 * NARROWEST_CARD * self.scale;
        (!self.are_cards_by_start || has_room && !self.contents.lettering.cards.is_empty()).then_some(side)
    }

    /// Height that is left over goes between the rows, and then to the header and the foot.
    fn layout(&self, side: f64) -> PageLayout {
        let Contents { board, path, .. } = self.contents;
        let (place, (print_size, small_print)) = (self.place(), self.small_print());
        let room = place.inset(-self.mount());
        let spare_for =
            |path: &Path| room.height() - self.header() - self.foot(side) - (path.area.height() + WALL) * side;
        let path = if path.row_count() == 1 && !self.is_trail() {
            path.broadened((1.0 + 0.85 * spare_for(path) / side).clamp(1.0, BROADEST_ROAD))
        } else {
            // A wider gap between the rows moves the start down too.
            let more = 0.75 * spare_for(&path.spread(self.spread(side))).max(0.0) / side / (path.climb() + 1.0);
            path.spread(self.plain_to_see((self.spread(side) + more).min(self.most_spread()), side))
        };
        let lower_start = if self.is_trail() { 0.0 } else { (path.row_gap - self.row_gap(side)).max(0.0) * side };
        let spare = (spare_for(&path) - lower_start).max(0.0);
        let tallest = if self.has_ground() { f64::MAX } else { TALLEST_HEADER * self.scale };
        let header =
            (self.header() + if self.has_ground() { 0.65 } else { 0.3 } * spare).min(tallest).max(self.header());
        let top = room.y0 + header + if self.has_ground() { 0.0 } else { 0.2 * spare };
        let origin = Point::new(room.center().x - side * path.area.width() / 2.0, top);
        let cards = match self.are_cards_by_start {
            true => {
                let left = self.beyond_start(side);
                Rect::new(left, room.y1 - self.cards(room.x1 - left), room.x1, room.y1)
            }
            false => Rect {
                y0: place.y1 + self.of(GAP),
                y1: (small_print.y0 - self.of(GAP) / 2.0).max(place.y1 + self.of(GAP)),
                ..place
            },
        };
        let start = (board.rules.start == 0).then(|| start(&path, self.pad(side) / side));
        PageLayout {
            track: Track { path, start },
            origin,
            side,
            scale: self.scale,
            content: self.content,
            place,
            header: Rect { y0: top - header, y1: top, ..room },
            cards,
            small_print,
            print_size,
        }
    }
}

/// `pad` is the size of a grid's start, in squares.
fn start(path: &Path, pad: Size) -> Start {
    if path.kind == PathKind::Trail {
        return Start { door: unit(path.way(1, 0)), area: path.square(0), pad: path.square(0) };
    }
    let corner = path.centre(1) + Vec2::new(-0.5, path.breadth / 2.0 + path.row_gap);
    let side = pad.height.min(0.6);
    Start {
        door: -UP,
        area: Rect::from_origin_size(corner + Vec2::new(0.04, 0.0), (side, side)),
        pad: Rect::from_origin_size(corner, pad),
    }
}
