//! The placement rules once more, with ruler and floats. It shares no code with the search.

use crate::analysis::Solo;
use crate::check;
use crate::model::{Board, Jump, Kind, PathKind, Square};
use crate::optimize::{Goal, SearchOptions};

type Point = (f64, f64);

fn centre(board: &Board, square: Square) -> Point {
    if board.path != PathKind::Zigzag {
        let centre = board.path().centre(square);
        return (centre.x - 0.5, -centre.y);
    }
    let (columns, square) = (board.grid.columns, square.max(1));
    let (row, along) = ((square - 1) / columns, (square - 1) % columns);
    (if row % 2 == 0 { along } else { columns - 1 - along } as f64, row as f64)
}

fn distance(point: Point, [a, b]: [Point; 2]) -> f64 {
    let (x, y) = (b.0 - a.0, b.1 - a.1);
    let along = (((point.0 - a.0) * x + (point.1 - a.1) * y) / (x * x + y * y)).clamp(0.0, 1.0);
    (point.0 - a.0 - along * x).hypot(point.1 - a.1 - along * y)
}

fn cross([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    let turn = (b.0 - a.0) * (d.1 - c.1) - (b.1 - a.1) * (d.0 - c.0);
    let along_one = ((c.0 - a.0) * (d.1 - c.1) - (c.1 - a.1) * (d.0 - c.0)) / turn;
    let along_other = ((c.0 - a.0) * (b.1 - a.1) - (c.1 - a.1) * (b.0 - a.0)) / turn;
    (0.0..=1.0).contains(&along_one) && (0.0..=1.0).contains(&along_other)
}

pub fn may_stand_alone(board: &Board, options: &SearchOptions, jump: Jump) -> bool {
    let (asked, share) = if jump.kind == Kind::Ladder { (&options.climb, 0.4) } else { (&options.drop, 0.3) };
    let (squares, span) = (board.last() as f64, jump.length() as f64);
    let across = if board.path == PathKind::Trail {
        board.last().div_ceil(board.path().row_count())
    } else {
        board.grid.columns
    };
    let good_climb =
        if options.goal == Goal::Fit && jump.kind == Kind::Ladder { board.rules.highest_roll() + 3 } else { 0 };
    let usual = squares / 10.0..=(share * squares + 1e-9).max((across + 2).max(good_climb) as f64);
    let in_range = asked.as_ref().map_or(options.free || usual.contains(&span), |range| range.contains(&jump.length()));
    let (from, to) = (centre(board, jump.from), centre(board, jump.to));
    let is_open = |square: &Square| *square != board.last() && !board.actions.contains_key(square);
    let is_led_to = board.with_jumps([]).specials().any(|action| action.end() == Some(jump.from));
    let mut stones =
        (0..=board.last()).filter(|stone| board.path == PathKind::Trail && ![jump.from, jump.to].contains(stone));
    let rises = (to.1 - from.1) * if jump.kind == Kind::Ladder { 1.0 } else { -1.0 };
    let is_tidy = rises > 0.0
        && (from.0 - to.0).abs() <= 2.0 * rises + 1e-9
        && stones.all(|stone| distance(centre(board, stone), [from, to]) >= 0.7);
    in_range && (options.free || (is_tidy && !is_led_to && [jump.from, jump.to].iter().all(is_open)))
}

pub fn keep_clear(board: &Board, one: Jump, other: Jump) -> bool {
    let [a, b] = [one, other].map(|jump| [centre(board, jump.from), centre(board, jump.to)]);
    let is_clear = |ends: [Point; 2], line| ends.iter().all(|&end| distance(end, line) >= 0.7);
    one.from.abs_diff(other.from) > 1 && !cross(a, b) && is_clear(a, b) && is_clear(b, a)
}

fn is_spread(board: &Board) -> bool {
    let ends: Vec<Point> = board.jumps.iter().flat_map(|jump| [jump.from, jump.to]).map(|s| centre(board, s)).collect();
    let path = board.path();
    let middle = (path.area.width() - 1.0) / 2.0;
    let halves = [-1.0, 1.0].map(|side| ends.iter().filter(|end| (end.0 - middle) * side > 0.25).count());
    let rows = path.row_count();
    let row_is_used = |square| {
        board.jumps.iter().any(|jump| [jump.from, jump.to].map(|end| path.row(end)).contains(&path.row(square)))
    };
    halves.iter().all(|half| 3 * half <= 2 * ends.len())
        && (board.jumps.len() < rows || (1..board.last()).all(row_is_used))
}

/// The first rule that a board breaks.
pub fn breach(board: &Board, options: &SearchOptions) -> Option<&'static str> {
    let is_new = |jump: &&Jump| !options.keep.contains(&jump.from);
    let new = || board.jumps.iter().filter(is_new);
    if !new().all(|&jump| may_stand_alone(board, options, jump)) {
        return Some("slant, ends or range");
    }
    let is_clear = |&jump: &Jump| board.jumps.iter().all(|&other| other == jump || keep_clear(board, jump, other));
    if !options.free && !new().all(is_clear) {
        return Some("clearance");
    }
    if !options.free && new().count() > 0 && !is_spread(board) {
        return Some("spread");
    }
    let Some(uses) = check::playable(board).and_then(|game| Some(Solo::new(&game).ok()?.uses)) else {
        return Some("check");
    };
    let is_idle = board.jumps.iter().zip(uses).any(|(jump, uses)| is_new(&jump) && uses < 0.1);
    (!options.free && is_idle).then_some("uses")
}
