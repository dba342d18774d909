//! The shape of a trail: a belt round pulleys that stand left and right in turn, with stones evenly along it.
//! A bend is wider than the rows are apart, so the rows slope, and each bend holds a pocket for scenery.

use std::f64::consts::{FRAC_PI_2, PI};
use std::sync::LazyLock;

use kurbo::{Point, Rect, Vec2};

// In widths of a stone.
/// From each stone straight to the next, so that the gap for an arrowhead is as wide on a bend as anywhere.
const STONE_PITCH: f64 = 1.22;
const BEND_RADIUS: f64 = 0.93;
const ROW_PITCH: f64 = 1.72;
/// The room for a stone and its rim.
const STONE_ROOM: f64 = 1.12;
/// The height of the room for a trail on a page, over its width.
const PAGE_SHAPE: f64 = 0.9;

pub struct Trail {
    /// From the start's, each with its row.
    pub stones: Vec<(Point, usize)>,
    pub road: Vec<Point>,
    pub area: Rect,
}

/// With the number of rows that gives the biggest stones on a page.
pub fn of(squares: usize) -> Trail {
    let trails = (2..).map_while(|rows| Belt::for_squares(rows, squares)).map(|belt| belt.trail(squares));
    let extent = |trail: &Trail| trail.area.width().max(trail.area.height() / PAGE_SHAPE);
    trails
        .min_by(|a, b| extent(a).total_cmp(&extent(b)))
        .unwrap_or_else(|| Belt { rows: 1, half_width: STONE_PITCH * squares as f64 / 2.0 + 0.01 }.trail(squares))
}

#[derive(Clone, Copy)]
struct Belt {
    rows: usize,
    /// From the middle of the page to a pulley's centre.
    half_width: f64,
}

/// How far along a row or a bend each of its points lies.
fn shares() -> impl Iterator<Item = f64> {
    const PIECES: usize = 24;
    (0..=PIECES).map(|piece| piece as f64 / PIECES as f64)
}

/// How far to one side of a row each of its points lies, as a share of its length.
static SWAYS: LazyLock<Vec<f64>> =
    LazyLock::new(|| shares().map(|share| 0.035 * libm::sin(2.0 * PI * share) * libm::sin(PI * share)).collect());

fn heading(radians: f64) -> Vec2 {
    Vec2::new(libm::cos(radians), -libm::sin(radians))
}

fn distance(from: Point, to: Point) -> f64 {
    (to - from).hypot2().sqrt()
}

/// As many stones as fit along a road, each with its row.
fn stones_along(road: &[(Point, usize)]) -> Vec<(Point, usize)> {
    let mut stones = vec![road[0]];
    let mut last = road[0].0;
    for pair in road.windows(2) {
        let (mut from, (to, row)) = (pair[0].0, pair[1]);
        while distance(last, to) >= STONE_PITCH {
            let (near, far) = (distance(last, from), distance(last, to));
            from = from.lerp(to, (STONE_PITCH - near) / (far - near));
            last = from;
            stones.push((last, row));
        }
    }
    stones
}

impl Belt {
    /// The narrowest with that many rows that holds the start and the squares. `None` if it would have room to spare.
    fn for_squares(rows: usize, squares: usize) -> Option<Self> {
        let holds_them = |half_width: f64| stones_along(&Self { rows, half_width }.road()).len() > squares;
        let (mut narrow, mut wide) = (0.6, STONE_PITCH * squares as f64 / rows as f64 + 1.0);
        if holds_them(narrow) {
            return None;
        }
        for _ in 0..16 {
            let middle = f64::midpoint(narrow, wide);
            *(if holds_them(middle) { &mut wide } else { &mut narrow }) = middle;
        }
        Some(Self { rows, half_width: wide })
    }

    fn pulley(self, row: usize) -> Point {
        Point::new(if row.is_multiple_of(2) { self.half_width } else { -self.half_width }, -ROW_PITCH * row as f64)
    }

    /// Points along it from the bottom left, each with its row.
    fn road(self) -> Vec<(Point, usize)> {
        let mirrored = |way: Vec2, row: usize| if row.is_multiple_of(2) { way } else { Vec2::new(-way.x, way.y) };
        if self.rows == 1 {
            let point = |share: f64| Point::new(2.0 * self.half_width * share, 0.3 * libm::sin(2.0 * PI * share));
            return shares().map(|share| (point(share), 0)).collect();
        }
        let between_pulleys = distance(self.pulley(0), self.pulley(1));
        let slope = libm::atan2(ROW_PITCH, 2.0 * self.half_width) - libm::asin(2.0 * BEND_RADIUS / between_pulleys);
        // The first row and the last are nearly level, and reach right across.
        let outer_row = heading(0.3 * slope) * (2.0 * self.half_width + BEND_RADIUS - 0.1);
        let bend = |row: usize| {
            let [first, last] =
                [row == 0, row + 2 == self.rows].map(|is_outer| if is_outer { 0.3 * slope } else { slope });
            shares().map(move |share| {
                let angle = first - FRAC_PI_2 + share * (PI - first - last);
                (self.pulley(row) + BEND_RADIUS * mirrored(heading(angle), row), row + usize::from(share > 0.5))
            })
        };
        let bends: Vec<Vec<(Point, usize)>> = (0..self.rows - 1).map(|row| bend(row).collect()).collect();
        let mut road = vec![(bends[0][0].0 - outer_row, 0)];
        for row in 0..self.rows {
            let from = road[road.len() - 1].0;
            let to = bends.get(row).map_or(from + mirrored(outer_row, row), |bend| bend[0].0);
            let point = |(share, &sway): (f64, &f64)| (from.lerp(to, share) + sway * (to - from).turn_90(), row);
            road.extend(shares().zip(&*SWAYS).skip(1).map(point));
            road.extend(bends.get(row).into_iter().flatten().skip(1));
        }
        road
    }

    fn trail(self, squares: usize) -> Trail {
        let road = self.road();
        let mut stones = stones_along(&road);
        stones.truncate(squares + 1);
        let rooms = stones.iter().map(|&(centre, _)| Rect::from_center_size(centre, (STONE_ROOM, STONE_ROOM)));
        let area = rooms.reduce(|a, b| a.union(b)).unwrap_or_default();
        let shift = -area.origin().to_vec2();
        Trail {
            stones: stones.into_iter().map(|(centre, row)| (centre + shift, row)).collect(),
            road: road.into_iter().map(|(point, _)| point + shift).collect(),
            area: area + shift,
        }
    }
}
