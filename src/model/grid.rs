//! Where each square lies.

use super::Square;

/// Squares in rows that alternate direction, from 1 at the bottom left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Grid {
    pub squares: usize,
    pub columns: usize,
}

/// A place on the grid, counted from the bottom left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    pub column: usize,
    pub row: usize,
}

impl Grid {
    /// The nearest thing to a full, slightly wide rectangle.
    pub fn with_default_columns(squares: usize) -> Self {
        let narrowest = (1..).find(|c| c * c >= squares).unwrap_or(1);
        let columns = (narrowest..)
            .take_while(|c| 100 * c * c <= 256 * squares)
            .find(|&c| squares.is_multiple_of(c))
            .unwrap_or(narrowest);
        Self { squares, columns }
    }

    /// The least side of a designed board's squares, in millimetres. A smaller child needs more room for a hand.
    pub fn least_side(age: usize) -> f64 {
        match age {
            ..=2 => 34.0,
            3 => 25.0,
            4 => 22.0,
            _ => 17.0,
        }
    }

    pub fn rows(self) -> usize {
        self.squares.div_ceil(self.columns)
    }

    pub fn has(self, square: Square) -> bool {
        (1..=self.squares).contains(&square)
    }

    pub fn cell(self, square: Square) -> Cell {
        let (row, along) = ((square - 1) / self.columns, (square - 1) % self.columns);
        let column = if row % 2 == 0 { along } else { self.columns - 1 - along };
        Cell { column, row }
    }

    pub fn square(self, Cell { column, row }: Cell) -> Option<Square> {
        let from_right = self.columns.checked_sub(column + 1)?;
        let square = row * self.columns + 1 + if row % 2 == 0 { column } else { from_right };
        self.has(square).then_some(square)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn default_columns_fill_the_rectangle_when_they_can() {
        let columns = [4, 10, 12, 20, 23, 24, 30, 40, 100, 1000].map(|n| Grid::with_default_columns(n).columns);
        assert_eq!(columns, [2, 5, 4, 5, 5, 6, 6, 8, 10, 40]);
    }

    #[test]
    fn one_is_bottom_left_and_every_number_appears_once() {
        for (squares, columns) in [(25, 5), (64, 8), (28, 7), (23, 5), (10, 10), (5, 1)] {
            let grid = Grid { squares, columns };
            assert_eq!(grid.cell(1), Cell { column: 0, row: 0 });
            for square in 1..=squares {
                assert_eq!(grid.square(grid.cell(square)), Some(square));
            }
            for square in 1..squares {
                let (a, b) = (grid.cell(square), grid.cell(square + 1));
                assert_eq!(a.row.abs_diff(b.row) + a.column.abs_diff(b.column), 1);
            }
        }
    }
}
