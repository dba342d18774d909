//! Where jumps may go. Left alone, a search for short games puts a ladder from 1 to the finish and hides
//! the snakes where nobody lands.

use std::ops::{Range, RangeInclusive};

use super::Wish;
use super::clash::Line;
use crate::model::{Board, Grid, Jump, Kind, Square};

/// Every jump must be taken at least this often in one player's game.
pub const LEAST_USES: f64 = 0.1;

/// A square's column and row.
pub type Spot = (i32, i32);

pub struct Placement {
    pub grid: Grid,
    pub free: bool,
    chains_allowed: bool,
    spots: Vec<Spot>,
    pub ladders: Choices,
    pub snakes: Choices,
}

/// Every jump of one kind that would be allowed on its own.
pub struct Choices {
    pub spans: RangeInclusive<usize>,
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
    pub fn new(kept: &Board, wish: &Wish) -> Self {
        let (grid, last) = (kept.grid, kept.last());
        let spot = |square| Some(grid.cell(square)).map_or((0, 0), |cell| (cell.column as i32, cell.row as i32));
        let none = |kind| Choices { spans: 1..=1, all: Vec::new(), by_start: Vec::new(), kind, ends: Vec::new() };
        let mut placement = Self {
            grid,
            free: wish.free,
            chains_allowed: kept.rules.chains.is_some(),
            spots: [(0, 0)].into_iter().chain((1..=last).map(spot)).collect(),
            ladders: none(Kind::Ladder),
            snakes: none(Kind::Snake),
        };
        let usual = |percent: usize| match wish.free {
            true => 1..=last,
            false => last.div_ceil(10)..=(last * percent / 100).max(grid.columns + 2),
        };
        placement.ladders = placement.choices(kept, Kind::Ladder, wish.climb.clone().unwrap_or(usual(40)));
        placement.snakes = placement.choices(kept, Kind::Snake, wish.drop.clone().unwrap_or(usual(30)));
        placement
    }

    fn choices(&self, kept: &Board, kind: Kind, spans: RangeInclusive<usize>) -> Choices {
        let last = kept.last();
        let open = |square| square != last && !kept.miss_a_turn.contains(&square);
        let (mut all, mut by_start) = (Vec::new(), Vec::new());
        for from in 0..=last {
            let first = all.len();
            let jumps = (1..=last).filter(|_| from > 0 && open(from)).map(|to| Jump::between(from, to));
            all.extend(jumps.filter(|&jump| {
                let (across, up) = self.slant(jump);
                jump.kind == kind
                    && jump.span() > 0
                    && spans.contains(&jump.span())
                    && (self.free || (open(jump.to) && up > 0 && across.abs() <= 2 * up))
                    && !kept.jumps.iter().any(|&other| self.clash(jump, other))
            }));
            by_start.push(first..all.len());
        }
        let mut ends = vec![vec![false; last + 1]; last + 1];
        all.iter().for_each(|jump| ends[jump.from][jump.to] = true);
        Choices { spans, all, by_start, kind, ends }
    }

    pub fn of(&self, kind: Kind) -> &Choices {
        if kind == Kind::Ladder { &self.ladders } else { &self.snakes }
    }

    pub fn spot(&self, square: Square) -> Spot {
        self.spots[square]
    }

    /// Columns to the right and rows up, from a jump's lower end to its upper.
    pub fn slant(&self, jump: Jump) -> Spot {
        minus(self.spot(jump.from.max(jump.to)), self.spot(jump.from.min(jump.to)))
    }

    /// Whether two jumps may not be on the board together.
    pub fn clash(&self, one: Jump, other: Jump) -> bool {
        if self.free {
            return one.from == other.from || (!self.chains_allowed && (one.to == other.from || other.to == one.from));
        }
        self.line(one).clashes(self.line(other))
    }

    pub fn line(&self, jump: Jump) -> Line {
        let point = |square| (self.spot(square).0 as f32, self.spot(square).1 as f32);
        Line { start: jump.from as f32, from: point(jump.from), to: point(jump.to) }
    }

    /// How many ends would have to move for the jumps to be spread over both halves and every row.
    pub fn lopsidedness(&self, jumps: &[Jump]) -> usize {
        if self.free {
            return 0;
        }
        let (mut left, mut right, mut rows) = (0usize, 0usize, [0u64; 16]);
        let middle = self.grid.columns as i32 - 1;
        for (column, row) in jumps.iter().flat_map(|jump| [self.spot(jump.from), self.spot(jump.to)]) {
            left += usize::from(2 * column < middle);
            right += usize::from(2 * column > middle);
            rows[row as usize / 64] |= 1 << (row % 64);
        }
        let mut bare_rows = 0;
        if jumps.len() >= self.grid.rows() {
            // A row that holds only the last square is excused.
            let needed = self.spot(self.grid.squares - 1).1 as usize + 1;
            bare_rows = (0..needed).filter(|row| rows[row / 64] >> (row % 64) & 1 == 0).count();
        }
        left.max(right).saturating_sub(4 * jumps.len() / 3) + bare_rows
    }
}

fn minus(a: Spot, b: Spot) -> Spot {
    (a.0 - b.0, a.1 - b.1)
}
