//! Where jumps may go. Left alone, a search for short games puts a ladder from 1 to the finish and hides
//! the snakes where nobody lands.

use std::ops::{Range, RangeInclusive};

use kurbo::Vec2;

use super::clash::Segment;
use super::options::{Goal, SearchOptions};
use crate::model::{Board, Jump, Kind, Path, PathKind, Square};

/// Every jump must be taken at least this often in one player's game.
pub const LEAST_USES: f64 = 0.1;
/// The most that a jump goes sideways for each square's side that it rises.
const FLATTEST: f64 = 2.0;

pub struct Placement {
    pub path: Path,
    pub free: bool,
    chains_allowed: bool,
    /// For each square, the one that lies each way from it: down-left to up-right, with itself in the middle.
    neighbours: Vec<[Option<Square>; 9]>,
    /// For each square: 0 in the left half of the page, 1 in the right, and 2 in the middle.
    halves: Vec<u8>,
    /// The squares' centres, as a `Segment` has them.
    points: Vec<(f32, f32)>,
    pub ladders: Choices,
    pub snakes: Choices,
}

/// Every jump of one kind that would be allowed on its own.
pub struct Choices {
    pub lengths: RangeInclusive<usize>,
    /// In rising order.
    pub all: Vec<Jump>,
    by_start: Vec<Range<usize>>,
    kind: Kind,
    /// For each start, whether each square can be its end.
    ends: Vec<Vec<bool>>,
}

impl Choices {
    pub fn from(&self, square: Square) -> &[Jump] {
        &self.all[self.by_start[square].clone()]
    }

    pub fn has(&self, jump: Jump) -> bool {
        self.ends.get(jump.from).and_then(|ends| ends.get(jump.to)) == Some(&true) && self.kind == jump.kind
    }
}

impl Placement {
    /// For a board that holds only the jumps to keep.
    pub fn new(kept: &Board, options: &SearchOptions) -> Self {
        let path = kept.path();
        let last = kept.last();
        let half = |square| match path.centre(square).x - path.area.center().x {
            ..-0.25 => 0,
            0.25.. => 1,
            _ => 2,
        };
        let none = |kind| Choices { lengths: 1..=1, all: Vec::new(), by_start: Vec::new(), kind, ends: Vec::new() };
        let mut placement = Self {
            free: options.free,
            chains_allowed: kept.rules.chains.is_some(),
            neighbours: (0..=last).map(|square| neighbours(&path, square)).collect(),
            halves: (0..=last).map(half).collect(),
            points: (0..=last).map(|square| (path.centre(square).x as f32, path.centre(square).y as f32)).collect(),
            ladders: none(Kind::Ladder),
            snakes: none(Kind::Snake),
            path,
        };
        let across = last
            .div_ceil(placement.path.row_count())
            .max(kept.grid.columns * usize::from(kept.path != PathKind::Trail));
        let usual = |percent: usize, at_least: usize| match options.free {
            true => 1..=last,
            false => last.div_ceil(10)..=(last * percent / 100).max(across + 2).max(at_least),
        };
        // A fit wants ladders that gain more than a roll, so there must be some to choose from.
        let good_climb = if options.goal == Goal::Fit { kept.rules.highest_roll() + 3 } else { 0 };
        placement.ladders =
            placement.choices(kept, options, Kind::Ladder, options.climb.clone().unwrap_or(usual(40, good_climb)));
        placement.snakes = placement.choices(kept, options, Kind::Snake, options.drop.clone().unwrap_or(usual(30, 0)));
        placement
    }

    fn choices(&self, kept: &Board, options: &SearchOptions, kind: Kind, lengths: RangeInclusive<usize>) -> Choices {
        let last = kept.last();
        let mut may_start = vec![true; last + 1];
        kept.all_actions().map(|(square, _)| square).chain([0, last]).for_each(|square| may_start[square] = false);
        let mut may_end = if self.free { vec![true; last + 1] } else { may_start.clone() };
        options
            .group
            .head_starts
            .0
            .iter()
            .filter(|&&square| square < last)
            .for_each(|&square| may_start[square] = false);
        // A jump must not make a chain with an action, unless it is placed freely and the rules allow for chains.
        for special in kept.with_jumps([]).specials().filter(|_| !self.free || !self.chains_allowed) {
            special.end().into_iter().for_each(|square| may_start[square] = false);
            may_end[special.square()] &= !special.effect().moves_the_token();
        }
        let is_allowed = |&jump: &Jump| {
            jump.kind == kind
                && jump.length() > 0
                && lengths.contains(&jump.length())
                && may_end[jump.to]
                && (self.free || self.lies_well(jump))
                && !kept.jumps.iter().any(|&other| self.clash(jump, other))
        };
        let mut all = Vec::new();
        let mut by_start = Vec::new();
        for (from, &may_start) in may_start.iter().enumerate() {
            let first = all.len();
            all.extend((1..=last).filter(|_| may_start).map(|to| Jump::between(from, to)).filter(is_allowed));
            by_start.push(first..all.len());
        }
        let mut ends = vec![vec![false; last + 1]; last + 1];
        all.iter().for_each(|jump| ends[jump.from][jump.to] = true);
        Choices { lengths, all, by_start, kind, ends }
    }

    /// Whether it rises steeply enough from its lower end and, on a trail, passes over no stone.
    fn lies_well(&self, jump: Jump) -> bool {
        let (low, high) = (jump.from.min(jump.to), jump.from.max(jump.to));
        let way = self.path.way(low, high);
        let rows = self.path.row(high) - self.path.row(low);
        let is_steep = rows > 0 && way.x.abs() <= FLATTEST * -way.y + 1e-9;
        let passes_over = |stone| stone != low && stone != high && self.segment(jump).is_near(self.points[stone]);
        let is_clear = || rows == 1 && jump.length() > 1 && !(0..=self.path.last()).any(passes_over);
        is_steep && (self.path.kind != PathKind::Trail || is_clear())
    }

    pub fn of(&self, kind: Kind) -> &Choices {
        if kind == Kind::Ladder { &self.ladders } else { &self.snakes }
    }

    /// The square that lies one of nine ways from another.
    pub fn beside(&self, square: Square, way: usize) -> Option<Square> {
        self.neighbours[square][way]
    }

    /// Whole squares to the right and up, from a jump's lower end to its upper.
    pub fn slant(&self, jump: Jump) -> (i32, i32) {
        let way = self.path.way(jump.from.min(jump.to), jump.from.max(jump.to));
        let whole = |length: f64| (length + 0.5f64.copysign(length)) as i32;
        (whole(way.x), whole(-way.y).max(0))
    }

    /// Whether two jumps may not be on the board together.
    pub fn clash(&self, one: Jump, other: Jump) -> bool {
        if self.free {
            return one.from == other.from || (!self.chains_allowed && (one.to == other.from || other.to == one.from));
        }
        self.segment(one).clashes(self.segment(other))
    }

    #[inline(always)]
    pub fn segment(&self, jump: Jump) -> Segment {
        Segment { start: jump.from as f32, from: self.points[jump.from], to: self.points[jump.to] }
    }

    /// How many ends would have to move for the jumps to be spread over both halves and every row.
    pub fn lopsidedness(&self, jumps: &[Jump]) -> usize {
        let mut halves = [0usize; 3];
        let mut rows = [0u64; 16];
        for square in jumps.iter().flat_map(|jump| [jump.from, jump.to]) {
            halves[usize::from(self.halves[square])] += 1;
            rows[self.path.row(square) / 64] |= 1 << (self.path.row(square) % 64);
        }
        let mut bare_rows = 0;
        if jumps.len() >= self.path.row_count() {
            // A row that holds only the last square is excused.
            let needed = self.path.row(self.path.last() - 1) + 1;
            bare_rows = (0..needed).filter(|row| rows[row / 64] >> (row % 64) & 1 == 0).count();
        }
        halves[0].max(halves[1]).saturating_sub(4 * jumps.len() / 3) + bare_rows
    }
}

fn neighbours(path: &Path, square: Square) -> [Option<Square>; 9] {
    let row_pitch = path.area.height() / path.row_count() as f64;
    let is_close =
        |other: &Square| path.row(*other).abs_diff(path.row(square)) <= 1 && path.way(square, *other).x.abs() < 2.0;
    let close: Vec<Square> = (1..=path.last()).filter(is_close).collect();
    std::array::from_fn(|way| {
        let step = Vec2::new((way % 3) as f64 - 1.0, row_pitch * (1.0 - (way / 3) as f64));
        let miss = |other: Square| (path.way(square, other) - step).hypot2();
        close.iter().copied().min_by(|&a, &b| miss(a).total_cmp(&miss(b))).filter(|&other| miss(other) < 0.8)
    })
}
