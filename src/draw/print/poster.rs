//! A big drawing, spread over several sheets.

use kurbo::{Rect, Size, Vec2};

use super::paper::{LARGE_PRINT, Sheet};
use crate::draw::tools::pen::Pen;
use crate::draw::tools::speech::Speech;
use crate::model::{Value, message};
use crate::scene::geometry::polyline;
use crate::scene::{Item, Page, Style};
use crate::spec::values::{self, Refusal};

/// How many sheets a board is spread over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Poster {
    pub across: usize,
    pub down: usize,
}

const OVERLAP: f64 = 10.0;

impl Poster {
    pub const ONE_SHEET: Self = Self { across: 1, down: 1 };
    pub const MOST: usize = 6;
    pub const LARGEST: Self = Self { across: Self::MOST, down: Self::MOST };

    pub fn read(typed: &str) -> Result<Self, Refusal> {
        let count = |part: &str| values::whole_in(part, 1..=Self::MOST).ok();
        let counts = typed.split_once(['x', 'X', '×']).and_then(|(across, down)| count(across).zip(count(down)));
        counts.map(|(across, down)| Self { across, down }).ok_or_else(|| {
            let complaint = message!("fault-poster", typed = Value::typed(typed));
            Refusal::bad(complaint, message!("advice-poster-size", most = Self::MOST))
        })
    }

    /// Every poster, from the fewest sheets up.
    pub fn by_size() -> Vec<Self> {
        let sides = 1..=Self::MOST;
        let mut all =
            Vec::from_iter(sides.clone().flat_map(|across| sides.clone().map(move |down| Self { across, down })));
        all.sort_by_key(|poster| (poster.across * poster.down, poster.across.abs_diff(poster.down)));
        all
    }

    fn stride(sheet: Sheet) -> Size {
        sheet.printable.inset(-rim(sheet)).size() - Size::new(OVERLAP, OVERLAP)
    }

    /// The room for the drawing, on the joined sheets.
    pub fn whole(self, sheet: Sheet) -> Rect {
        if self == Self::ONE_SHEET {
            return sheet.printable;
        }
        let first = sheet.printable.inset(-rim(sheet) - 1.0);
        let stride = Self::stride(sheet);
        let others = Size::new(stride.width * (self.across - 1) as f64, stride.height * (self.down - 1) as f64);
        first.with_size(first.size() + others)
    }

    /// The sheets, in rows from the top, and in the order of reading.
    pub fn cut(self, items: Vec<Item>, sheet: Sheet, speech: &Speech) -> Vec<Page> {
        if self == Self::ONE_SHEET {
            return vec![speech.finished(sheet.size, items)];
        }
        let frame = sheet.printable.inset(-rim(sheet));
        let stride = Self::stride(sheet);
        let page = |(column, row): (usize, usize)| {
            let shift = -Vec2::new(stride.width * column as f64, stride.height * row as f64);
            let mut items = vec![Item::Window { frame, shift, items: seen_in(frame - shift, &items) }];
            self.marks(&mut Pen::new(&mut items).speaking(speech), frame, (column, row), sheet.large_print);
            speech.finished(sheet.size, items)
        };
        (0..self.down).flat_map(|row| (0..self.across).map(move |column| (column, row))).map(page).collect()
    }

    /// Dashes to cut along, and ticks that show where the next sheet's cut edge goes.
    fn marks(self, pen: &mut Pen, frame: Rect, (column, row): (usize, usize), is_large: bool) {
        let edge = frame.inset(0.3);
        let reach = frame.inset(4.5);
        if column > 0 {
            pen.dashed(&polyline([(edge.x0, reach.y0), (edge.x0, reach.y1)]), 0.3, 2.0);
        }
        if row > 0 {
            pen.dashed(&polyline([(reach.x0, edge.y0), (reach.x1, edge.y0)]), 0.3, 2.0);
        }
        let (x, y) = (frame.x1 - OVERLAP, frame.y1 - OVERLAP);
        let upright = [[(x, reach.y0), (x, edge.y0)], [(x, edge.y1), (x, reach.y1)]]
            .into_iter()
            .filter(|_| column + 1 < self.across);
        let level =
            [[(reach.x0, y), (edge.x0, y)], [(edge.x1, y), (reach.x1, y)]].into_iter().filter(|_| row + 1 < self.down);
        upright.chain(level).for_each(|tick| pen.line(&polyline(tick), 0.5));
        let how = pen.words().say(if column + row == 0 { "poster-first" } else { "poster-next" });
        let place = [("row", row + 1), ("rows", self.down), ("column", column + 1), ("columns", self.across)];
        let place = pen.words().say_with("poster-sheet", place.map(|(name, number)| (name, number.into())));
        // In large print there is no room to say how, and the page of rules does so.
        let (note, size) = if is_large { (place, LARGE_PRINT) } else { (format!("{place} {how}"), 3.0) };
        let size = pen.size_within(&note, frame.width() - OVERLAP - 6.0, size, Style::Regular);
        pen.write(&note, (frame.x0 + 4.0, frame.y0 - 0.6 - 0.3 * size), size, Style::Regular, 0.0);
    }
}

/// The rim just inside each sheet's margins, which holds only the marks for joining.
fn rim(sheet: Sheet) -> f64 {
    if sheet.large_print { 8.0 } else { 5.0 }
}

fn seen_in(frame: Rect, items: &[Item]) -> Vec<Item> {
    let seen = |item: &Item| match item {
        Item::Group(name, items) => Some(Item::Group(name, seen_in(frame, items))),
        _ => item.bounds().overlaps(frame).then(|| item.clone()),
    };
    items.iter().filter_map(seen).collect()
}
