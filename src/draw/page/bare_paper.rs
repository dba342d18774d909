//! Which parts of a page have nothing on them yet, as a grid of cells.

use kurbo::{Affine, BezPath, PathEl, Point, Rect};

use crate::scene::Item;
use crate::scene::geometry::{length, spaced};

pub struct BarePaper {
    to_cells: Affine,
    across: usize,
    down: usize,
    /// For each cell, its distance in cells from the nearest that is taken. Stale until `measure` is called.
    room: Vec<f32>,
}

/// The cells that a picture covers, as the first and last column of each row, from a corner of its box.
pub struct Silhouette {
    pub rows: Vec<(usize, usize)>,
    pub across: usize,
}

/// Visits points along an outline, less than a unit apart.
fn trace(path: &BezPath, view: Affine, visit: &mut impl FnMut(Point)) {
    let (mut first, mut last) = (Point::ZERO, Point::ZERO);
    kurbo::flatten(path.iter().map(|element| view * element), 0.3, |element| {
        let to = match element {
            PathEl::MoveTo(to) => {
                (first, last) = (to, to);
                to
            }
            _ => element.end_point().unwrap_or(first),
        };
        spaced(0.0, 1.0, 0.6 / length(to - last).max(0.6)).for_each(|share| visit(last.lerp(to, share)));
        last = to;
    });
}

impl Silhouette {
    /// `to_cells` puts the corner of the outlines' box at the origin.
    pub fn of<'a>(outlines: impl Iterator<Item = &'a BezPath>, to_cells: Affine) -> Self {
        let mut rows: Vec<(usize, usize)> = Vec::new();
        let mut note = |point: Point| {
            let (column, row) = (point.x as usize, point.y as usize);
            rows.resize(rows.len().max(row + 1), (usize::MAX, 0));
            rows[row] = (rows[row].0.min(column), rows[row].1.max(column));
        };
        outlines.for_each(|outline| trace(outline, to_cells, &mut note));
        Self { across: rows.iter().map(|row| row.1 + 1).max().unwrap_or(0), rows }
    }

    fn cells(&self) -> impl Iterator<Item = (usize, usize)> {
        self.rows.iter().enumerate().flat_map(|(row, &(first, last))| (first..=last).map(move |column| (column, row)))
    }
}

impl BarePaper {
    /// Its edges count as taken.
    pub fn new(area: Rect, cell: f64) -> Self {
        let [across, down] = [area.width(), area.height()].map(|side| (side / cell) as usize + 2);
        let is_edge =
            |index: usize| [0, across - 1].contains(&(index % across)) || [0, down - 1].contains(&(index / across));
        let room = (0..across * down).map(|index| if is_edge(index) { 0.0 } else { f32::MAX }).collect();
        let to_cells =
            Affine::translate((1.0, 1.0)) * Affine::scale(cell.recip()) * Affine::translate(-area.origin().to_vec2());
        Self { to_cells, across, down, room }
    }

    /// The page's point at a cell's top left corner.
    pub fn corner(&self, (column, row): (usize, usize)) -> Point {
        self.to_cells.inverse() * Point::new(column as f64, row as f64)
    }

    pub fn cells(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let across = self.across;
        (0..self.room.len()).map(move |index| (index % across, index / across))
    }

    pub fn room_at(&self, (column, row): (usize, usize)) -> f32 {
        if column < self.across && row < self.down { self.room[row * self.across + column] } else { 0.0 }
    }

    /// The distance from a point to the nearest thing, in the page's units.
    pub fn room_round(&self, point: Point) -> f64 {
        f64::from(self.room_at(self.cell_at(point))) / self.to_cells.as_coeffs()[0]
    }

    pub fn cell_at(&self, point: Point) -> (usize, usize) {
        let cell = self.to_cells * point;
        (cell.x as usize, cell.y as usize)
    }

    fn take(&mut self, (column, row): (usize, usize)) {
        if column < self.across && row < self.down {
            self.room[row * self.across + column] = 0.0;
        }
    }

    /// Takes the cells of a box whose middles pass a test.
    pub fn take_box(&mut self, area: Rect, is_inside: impl Fn(Point) -> bool) {
        let cells = self.to_cells.transform_rect_bbox(area);
        let to_page = self.to_cells.inverse();
        for row in cells.y0 as usize..=(cells.y1 as usize).min(self.down) {
            for column in cells.x0 as usize..=(cells.x1 as usize).min(self.across) {
                if is_inside(to_page * Point::new(column as f64 + 0.5, row as f64 + 0.5)) {
                    self.take((column, row));
                }
            }
        }
    }

    /// Takes the cells under an item's outlines.
    pub fn take_item(&mut self, item: &Item) {
        item.visit(&mut |item| match item {
            Item::Shape(shape) => {
                let to_cells = self.to_cells;
                let reach = shape.stroke.map_or(0.0, |stroke| stroke.width / 2.0) * to_cells.as_coeffs()[0];
                trace(&shape.path, to_cells, &mut |point| {
                    let sides = [(0.0, 0.0), (-reach, 0.0), (reach, 0.0), (0.0, -reach), (0.0, reach)];
                    for (x, y) in sides.into_iter().take(if reach > 0.5 { 5 } else { 1 }) {
                        self.take(((point.x + x) as usize, (point.y + y) as usize));
                    }
                });
            }
            Item::Text(_) | Item::Picture(..) => self.take_box(item.bounds(), |_| true),
            _ => {}
        });
    }

    /// With a margin of some cells.
    pub fn take_silhouette(&mut self, silhouette: &Silhouette, (left, top): (usize, usize), margin: usize) {
        for (column, row) in silhouette.cells().map(|(column, row)| (left + column, top + row)) {
            let [before, above] = [column, row].map(|place| place.saturating_sub(margin));
            [(column, row), (before, row), (column + margin, row), (column, above), (column, row + margin)]
                .into_iter()
                .for_each(|cell| self.take(cell));
        }
    }

    /// The least room under a silhouette, or `None` as soon as that is less than `enough`.
    pub fn room_under(&self, silhouette: &Silhouette, (left, top): (usize, usize), enough: f32) -> Option<f32> {
        let room = |(column, row)| Some(self.room_at((left + column, top + row))).filter(|&room| room >= enough);
        // Most places fail at an edge, so those go first.
        let edges = silhouette.rows.iter().enumerate().filter(|(_, (first, last))| first <= last);
        let edges = edges.flat_map(|(row, &(first, last))| [(first, row), (last, row)]);
        edges.chain(silhouette.cells()).try_fold(f32::MAX, |least, cell| Some(least.min(room(cell)?)))
    }

    /// Brings the distances up to date: each row looks at the row above it, and then at the row below.
    pub fn measure(&mut self) {
        let mut rows = Vec::from_iter(self.room.chunks_mut(self.across));
        for _ in 0..2 {
            for row in 1..rows.len() {
                let (before, rest) = rows.split_at_mut(row);
                come_nearer(rest[0], before[row - 1]);
            }
            rows.reverse();
        }
    }
}

/// Lowers a row's distances by those of the next row, and then by its own.
fn come_nearer(row: &mut [f32], next: &[f32]) {
    // Unlike `f32::min`, this is one instruction.
    let least = |one: f32, other: f32| if one < other { one } else { other };
    for (room, near) in row[1..].iter_mut().zip(next.windows(3)) {
        *room = least(least(*room, near[1] + 1.0), least(near[0], near[2]) + 1.41);
    }
    // The distance seldom comes from the side, so a branch is quicker than waiting for each sum.
    let mut sideways = |cell: usize, beside: usize| {
        if row[beside] + 1.0 < row[cell] {
            row[cell] = row[beside] + 1.0;
        }
    };
    (1..next.len()).for_each(|cell| sideways(cell, cell - 1));
    (1..next.len()).rev().for_each(|cell| sideways(cell - 1, cell));
}
