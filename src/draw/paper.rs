//! Paper, and a big drawing spread over several sheets of it.

use kurbo::{Rect, Size, Vec2};

use super::pen::Pen;
use crate::model::keywords;
use crate::scene::geometry::polyline;
use crate::scene::{Item, Page, Style};

keywords! {
    /// A size of paper.
    #[non_exhaustive]
    Paper {
        /// 8.5 by 11 inches.
        Letter = "letter",
        /// 210 by 297 mm.
        A4 = "a4",
        /// 297 by 420 mm.
        A3 = "a3",
        /// 8.5 by 14 inches.
        Legal = "legal",
        /// 11 by 17 inches.
        Tabloid = "tabloid",
    }
}
keywords! {
    Orientation { Auto = "auto", Portrait = "portrait", Landscape = "landscape" }
}

impl Paper {
    pub(crate) fn upright(self) -> Size {
        Size::from(match self {
            Self::Letter => (215.9, 279.4),
            Self::A4 => (210.0, 297.0),
            Self::A3 => (297.0, 420.0),
            Self::Legal => (215.9, 355.6),
            Self::Tabloid => (279.4, 431.8),
        })
    }

    /// The usual paper in a locale such as `en_US.UTF-8` or `en-GB`.
    pub(crate) fn usual_in(locale: &str) -> Self {
        const LETTER: [&str; 14] = ["US", "CA", "MX", "PR", "PH", "CL", "CO", "VE", "CR", "GT", "NI", "PA", "SV", "BZ"];
        if locale.split(['_', '-', '.', '@']).skip(1).any(|part| LETTER.contains(&part)) {
            Self::Letter
        } else {
            Self::A4
        }
    }

    pub(crate) fn sheets(self, orientation: Orientation) -> Vec<Size> {
        let (upright, Size { width, height }) = (self.upright(), self.upright());
        match orientation {
            Orientation::Auto => vec![upright, Size::new(height, width)],
            Orientation::Portrait => vec![upright],
            Orientation::Landscape => vec![Size::new(height, width)],
        }
    }
}

/// How many sheets a board is spread over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Poster {
    pub across: usize,
    pub down: usize,
}

/// The rim of each sheet, which holds only the marks for joining.
const RIM: f64 = 11.0;
const OVERLAP: f64 = 10.0;

impl std::str::FromStr for Poster {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let count = |part: &str| part.trim().parse().ok().filter(|count| (1..=Self::MOST).contains(count));
        let counts = text.split_once(['x', 'X', '×']).and_then(|(across, down)| count(across).zip(count(down)));
        let help = || format!("give the sheets across and down, each from 1 to {}, as in 2x2", Self::MOST);
        counts.map(|(across, down)| Self { across, down }).ok_or_else(help)
    }
}

impl Poster {
    pub const ONE_SHEET: Self = Self { across: 1, down: 1 };
    pub const MOST: usize = 6;

    fn stride(sheet: Size) -> Size {
        Size::new(sheet.width - 2.0 * RIM - OVERLAP, sheet.height - 2.0 * RIM - OVERLAP)
    }

    /// The size of the joined sheets, and their margin.
    pub fn whole(self, sheet: Size) -> (Size, f64) {
        let stride = Self::stride(sheet);
        let size = sheet + Size::new(stride.width * (self.across - 1) as f64, stride.height * (self.down - 1) as f64);
        (size, if self == Self::ONE_SHEET { 8.0 } else { RIM + 2.0 })
    }

    /// The sheets, in rows from the top left.
    pub fn cut(self, items: Vec<Item>, sheet: Size) -> Vec<Page> {
        if self == Self::ONE_SHEET {
            return vec![Page { size: sheet, items }];
        }
        let (frame, stride) = (sheet.to_rect().inset(-RIM), Self::stride(sheet));
        let bounds: Vec<Rect> = items.iter().map(Item::bounds).collect();
        let page = |(column, row): (usize, usize)| {
            let shift = -Vec2::new(stride.width * column as f64, stride.height * row as f64);
            let seen = items.iter().zip(&bounds).filter(|&(_, &bounds)| (bounds + shift).overlaps(frame));
            let mut items = vec![Item::Window { frame, shift, items: seen.map(|(item, _)| item.clone()).collect() }];
            self.marks(&mut Pen::new(&mut items), frame, column, row);
            Page { size: sheet, items }
        };
        (0..self.down).flat_map(|row| (0..self.across).map(move |column| (column, row))).map(page).collect()
    }

    /// Dashes to cut along, and ticks that show where the next sheet's cut edge goes.
    fn marks(self, pen: &mut Pen, frame: Rect, column: usize, row: usize) {
        let (edge, reach) = (frame.inset(0.3), frame.inset(4.5));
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
        let how = if column + row == 0 {
            "Lay this sheet down first."
        } else {
            "Cut along the dashes, and glue that edge over its neighbour, up to the ticks."
        };
        let note = format!("Row {} of {}, sheet {} of {}. {how}", row + 1, self.down, column + 1, self.across);
        pen.write(&note, (frame.x0 + 4.0, frame.y0 - 1.8), 3.0, Style::Regular, 0.0);
    }
}
