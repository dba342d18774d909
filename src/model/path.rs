//! Where each square lies. Drawing, placement and the studio all read it from here, and no figure depends on it.

use kurbo::{Point, Rect, Vec2};

use super::{Grid, Square, keywords, trail};

keywords! {
    /// The way that the squares run over the page.
    #[non_exhaustive]
    PathKind {
        /// A grid whose rows run right and left in turn.
        Zigzag = "zigzag",
        /// A grid whose rows all run the same way.
        Rows = "rows",
        /// A winding road of stepping stones.
        Trail = "trail",
    }
}

/// The room between two rows and at their ends, for the lane that leads from the end of one to the start of the next.
pub const ROW_GAP: f64 = 0.24;

/// Its unit is a square's side, or a stone's width, measured right and down from the top left.
#[derive(Debug, Clone)]
pub struct Path {
    pub kind: PathKind,
    /// From the start, which is 0, to the last square.
    centres: Vec<Point>,
    /// The row of each, from 0 at the bottom. A trail's rows change in the middle of each bend.
    rows: Vec<usize>,
    /// A box round all the squares.
    pub area: Rect,
    /// The line that a trail follows, in short pieces. It is empty on a grid.
    pub road: Vec<Point>,
    /// The room between one row of a grid and the next.
    pub row_gap: f64,
    /// The height of a row. It is more than 1 only where a lone row has been broadened.
    pub breadth: f64,
}

impl Path {
    pub fn new(kind: PathKind, grid: Grid) -> Self {
        if kind == PathKind::Trail {
            let trail::Trail { stones, road, area } = trail::of(grid.squares);
            let (centres, rows) = stones.into_iter().unzip();
            return Self { kind, centres, rows, area, road, row_gap: 0.0, breadth: 1.0 };
        }
        let grid = Grid { columns: grid.columns.min(grid.squares), ..grid };
        let row_gap = if kind == PathKind::Rows { ROW_GAP } else { 0.0 };
        let pitch = 1.0 + row_gap;
        let place = |square: Square| {
            let cell = grid.cell(square);
            let column = if kind == PathKind::Rows { (square - 1) % grid.columns } else { cell.column };
            (Point::new(row_gap + column as f64 + 0.5, (grid.rows() - 1 - cell.row) as f64 * pitch + 0.5), cell.row)
        };
        // On a grid the page decides where tokens wait, so the start counts as lying on square 1.
        let (centres, rows) = [1].into_iter().chain(1..=grid.squares).map(place).unzip();
        let area = Rect::new(0.0, 0.0, grid.columns as f64 + 2.0 * row_gap, (grid.rows() - 1) as f64 * pitch + 1.0);
        Self { kind, centres, rows, area, road: Vec::new(), row_gap, breadth: 1.0 }
    }

    /// The height between the middles of the highest square and the lowest.
    pub fn climb(&self) -> f64 {
        let (top, bottom) = self.levels();
        bottom - top
    }

    fn levels(&self) -> (f64, f64) {
        self.centres
            .iter()
            .fold((f64::MAX, f64::MIN), |(top, bottom), centre| (top.min(centre.y), bottom.max(centre.y)))
    }

    /// With its rows so many times further apart, to fill a page. The squares keep their size.
    pub fn spread(&self, factor: f64) -> Self {
        let (top, _) = self.levels();
        let moved = |points: &[Point]| points.iter().map(|at| Point::new(at.x, top + factor * (at.y - top))).collect();
        Self {
            centres: moved(&self.centres),
            road: moved(&self.road),
            area: Rect { y1: self.area.y1 + (factor - 1.0) * self.climb(), ..self.area },
            row_gap: (1.0 + self.row_gap) * factor - 1.0,
            ..self.clone()
        }
    }

    /// A grid of one row, with room above and below each square.
    pub fn broadened(&self, breadth: f64) -> Self {
        let centres = self.centres.iter().map(|centre| Point::new(centre.x, breadth / 2.0)).collect();
        Self { centres, area: Rect { y1: breadth, ..self.area }, breadth, row_gap: 0.0, ..self.clone() }
    }

    pub fn last(&self) -> Square {
        self.centres.len() - 1
    }

    pub fn centre(&self, square: Square) -> Point {
        self.centres[square]
    }

    pub fn square(&self, square: Square) -> Rect {
        Rect::from_center_size(self.centre(square), (1.0, 1.0))
    }

    pub fn row(&self, square: Square) -> usize {
        self.rows[square]
    }

    pub fn row_count(&self) -> usize {
        self.row(self.last()) + 1
    }

    /// From one square's centre to another's.
    pub fn way(&self, from: Square, to: Square) -> Vec2 {
        self.centre(to) - self.centre(from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Keyword;

    #[test]
    fn squares_never_overlap_and_lie_within_the_area() {
        for &kind in PathKind::ALL {
            for squares in (4..70).chain([100, 333, 1000]) {
                let path = Path::new(kind, Grid::with_default_columns(squares));
                for one in 1..=squares {
                    assert!(path.area.inset(1e-9).contains_rect(path.square(one)), "{kind} {squares}: {one}");
                    assert!((1..one).all(|other| path.way(one, other).length() > 0.999), "{kind} {squares}: {one}");
                }
                let is_a_step = |square| path.way(square, square + 1).length() < 1.3;
                assert!(kind == PathKind::Rows || (1..squares).all(is_a_step), "{kind} {squares}");
            }
        }
    }
}
