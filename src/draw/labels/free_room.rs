//! The boxes in a square that a label could have.

use kurbo::{Point, Rect};

use crate::draw::squares::field::Field;
use crate::draw::squares::track::Track;
use crate::model::{Board, PathKind, Square};

/// A label keeps this far inside its square.
const EDGE: f64 = 0.07;
/// A square is sampled at so many points each way, which are the bits of one number for each row.
const POINTS: usize = 37;
const NARROWEST: f64 = 0.09;

/// Where a label may go in a square that it shares only with its number, from the square's corner. The first is best.
pub fn usual(board: &Board, is_number_small: bool) -> Vec<Rect> {
    let on_stone = |top: f64| {
        [(0.09, 0.68), (0.14, 0.76), (0.2, 0.83), (0.26, 0.87), (0.29, 0.9)]
            .map(|(x, y)| Rect::new(x, top.max(1.0 - y), 1.0 - x, y))
            .into()
    };
    match (board.path == PathKind::Trail, is_number_small) {
        (false, true) => vec![Rect::new(0.09, 0.28, 1.0 - EDGE, 0.92), Rect::new(0.39, EDGE, 1.0 - EDGE, 0.92)],
        (false, false) => vec![Rect::new(0.1, 0.41, 0.9, 0.92)],
        (true, true) => on_stone(0.0),
        (true, false) => on_stone(0.38),
    }
}

/// Every box that is `margin` clear of all that a field holds and could not be made bigger, from the square's corner.
pub fn boxes(track: &Track, square: Square, field: &Field, margin: f64) -> Vec<Rect> {
    let corner = track.square(square).origin().to_vec2();
    let along = |index: usize| EDGE + (1.0 - 2.0 * EDGE) * index as f64 / (POINTS - 1) as f64;
    let is_free = |point: Point| {
        let is_inside = !track.is_trail() || (point - Point::new(0.5, 0.5)).hypot2() < 0.25;
        is_inside && field.at(point + corner) >= margin
    };
    let row = |y| (0..POINTS).filter(|&x| is_free(Point::new(along(x), along(y)))).fold(0, |row, x| row | 1 << x);
    let rows: Vec<u64> = (0..POINTS).map(row).collect();
    let mut found = Vec::new();
    for top in 0..POINTS {
        let mut free = u64::MAX;
        for bottom in top..POINTS {
            free &= rows[bottom];
            let neighbours = [top.checked_sub(1), Some(bottom + 1)].map(|row| row.and_then(|row| rows.get(row)));
            for run in runs(free).filter(|run| neighbours.iter().flatten().all(|&row| row & run != *run)) {
                found.push(Rect::new(
                    along(run.trailing_zeros() as usize),
                    along(top),
                    along(run.ilog2() as usize),
                    along(bottom),
                ));
            }
        }
    }
    found.retain(|area| area.size().min_side() >= NARROWEST);
    found.sort_by(|a, b| b.area().total_cmp(&a.area()));
    found
}

/// Each unbroken stretch of ones.
fn runs(mut bits: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let run = bits & !(bits + (bits & bits.wrapping_neg()));
        bits &= !run;
        (run != 0).then_some(run)
    })
}
