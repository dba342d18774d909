//! The sizes and the counts of jumps that are worth trying, best first.

use super::actions::with_actions;
use super::options::DesignOptions;
use crate::model::{Board, Grid, Group, Jump, PathKind, SettledGroup, limits};
use crate::optimize::aims::Aims;
use crate::optimize::looks::seed_dislike;
use crate::optimize::search::{affordable_rolls, as_raced, natural_rolls};

/// Full rectangles that use a page well, as (squares, columns).
const SIZES: [(usize, usize); 21] = [
    (100, 10),
    (90, 10),
    (80, 10),
    (72, 9),
    (64, 8),
    (56, 8),
    (49, 7),
    (48, 8),
    (42, 7),
    (40, 8),
    (35, 7),
    (30, 6),
    (28, 7),
    (24, 6),
    (20, 5),
    (16, 4),
    (15, 5),
    (12, 4),
    (9, 3),
    (8, 4),
    (6, 3),
];
/// A trail has no rows to fill, so up to this length any will do.
const LONGEST_ODD_TRAIL: usize = 30;
/// How much a seed may prefer one size to another that fits the time better.
const SEED_LIKING: f64 = 0.12;
/// The rest of a board's squares start a jump, or are seldom landed on.
const SHARE_FOR_LABELS: f64 = 0.7;
/// A board looks lively, and not crowded, with a jump to about this many squares.
const SQUARES_FOR_A_JUMP: f64 = 5.5;

/// Every grid that the options allow, largest first.
pub fn allowed_grids(options: &DesignOptions) -> Vec<Grid> {
    let mut grids = grids_for_the_age(options);
    let path = options.empty_board(grids[0]).path;
    let mut leave_out = |is_bad: &dyn Fn(&Grid) -> bool| {
        // Where none is good enough, the smallest comes nearest.
        let smallest = grids.last().copied();
        grids.retain(|grid| !is_bad(grid));
        grids.extend(smallest.filter(|_| grids.is_empty()));
    };
    leave_out(&|grid| options.too_small.contains(&(path, *grid)));
    leave_out(&|grid| options.cramped.contains(grid));
    grids
}

impl DesignOptions {
    /// A board of each size that might be chosen, with all on it that takes room on its page.
    pub fn sizes(&self) -> Vec<Board> {
        let stand_in = |grid: Grid| {
            let mut board = self.empty_board(grid);
            board = with_actions(board.clone(), self.actions, self.seed).unwrap_or(board);
            board.group = self.group_with_tasks();
            board.group.repeats = board.group.repeats.or(self.practice.map(|_| limits::REPEATS));
            if !board.rules.together && self.open_chance().is_some() {
                board.group = Group { head_start: Some(grid.squares / 2), ..board.group }.seated();
            }
            let labels = self.pack.iter().flat_map(|pack| pack.samples());
            board.labels = (1..grid.squares).zip(labels.collect::<Vec<_>>().into_iter().cycle()).collect();
            board.with_jumps([Jump::between(1, grid.squares - 1), Jump::between(grid.squares - 2, 1)])
        };
        allowed_grids(self).into_iter().map(stand_in).collect()
    }

    /// The same on a grid, if that is what a design would fall back on.
    pub fn other_sizes(&self) -> Vec<Board> {
        self.on_a_grid_instead().map_or_else(Vec::new, |options| options.sizes())
    }
}

/// The group as a search weighs it.
pub fn racers(options: &DesignOptions) -> SettledGroup {
    as_raced(&options.all_rules(), options.group.settled())
}

/// About how much of the time the long games on the largest board would take, up to 1.
pub fn share_of_time(options: &DesignOptions) -> f64 {
    typical_rolls(options) / affordable_rolls(racers(options))
}

fn grids_for_the_age(options: &DesignOptions) -> Vec<Grid> {
    let most = options.group.age_guide().map_or(100, |guide| guide.most_squares);
    match (options.squares, options.columns) {
        (Some(squares), Some(columns)) => vec![Grid { squares, columns }],
        (Some(squares), None) => vec![Grid::with_default_columns(squares)],
        (None, Some(columns)) => {
            let sizes = (2..=(most / columns).max(2)).rev().map(|rows| rows * columns);
            sizes
                .map(|squares| Grid { squares: squares.clamp(limits::LEAST_SQUARES, limits::SQUARES), columns })
                .collect()
        }
        (None, None) => {
            let mut grids = Vec::from(SIZES.map(|(squares, columns)| Grid { squares, columns }));
            if options.empty_board(grids[0]).path == PathKind::Trail {
                let odd_lengths = (10..LONGEST_ODD_TRAIL).filter(|&length| SIZES.iter().all(|size| size.0 != length));
                grids.extend(odd_lengths.map(Grid::with_default_columns));
                grids.sort_by_key(|grid| std::cmp::Reverse(grid.squares));
            }
            grids.retain(|grid| grid.squares <= most);
            grids
        }
    }
}

/// All players' rolls in a typical game: as many as the time allows, or as the largest board takes.
/// So more time never asks for a shorter game.
pub fn typical_rolls(options: &DesignOptions) -> f64 {
    let group = racers(options);
    natural_rolls(&options.empty_board(allowed_grids(options)[0]), group).min(affordable_rolls(group))
}

/// About how many boards of a size it takes to use every item.
pub fn boards_for_the_list(options: &DesignOptions, grid: Grid) -> usize {
    let room = (SHARE_FOR_LABELS * grid.squares as f64) as usize;
    let items = options.pack.as_ref().map_or(0, |pack| pack.items().len());
    items.div_ceil(room.saturating_sub(options.actions).max(1)).max(1)
}

/// From the one whose games are most naturally as long as is wanted, to the least.
pub fn grids(options: &DesignOptions) -> Vec<Grid> {
    let wanted = typical_rolls(options);
    let misfit = |grid: &Grid| {
        let ratio = natural_rolls(&options.empty_board(*grid), racers(options)) / wanted;
        // Ladders can shorten a board that is too big, but only snakes could stretch one that is too small.
        let misfit = if ratio >= 1.0 { ratio - 1.0 } else { 2.0 * (1.0 / ratio - 1.0) };
        // A whole list on one board is worth a board that is half as big again.
        let more_boards = 1.0 - 1.0 / boards_for_the_list(options, *grid) as f64;
        misfit + more_boards + SEED_LIKING * seed_dislike(grid.squares as u64, options.seed)
    };
    let mut grids = allowed_grids(options);
    grids.sort_by(|a, b| misfit(a).total_cmp(&misfit(b)));
    grids
}

/// The (ladders, snakes) to try on a board: enough ladders for nearly everyone to meet one, and then other mixes.
pub fn counts(options: &DesignOptions, board: &Board) -> Vec<(usize, usize)> {
    let squares = board.last() as f64;
    let lively = if squares <= 100.0 { squares } else { 10.0 * squares.sqrt() } / SQUARES_FOR_A_JUMP;
    // A token lands on about one square in every mean roll.
    let misses_a_ladder = (1.0 - 2.0 / (board.rules.highest_roll() + board.rules.dice_count) as f64).max(0.3);
    let most_no_climb = Aims::new(board, racers(options), true).most_no_climb.unwrap_or(0.4);
    let needed = (libm::log(most_no_climb) / libm::log(misses_a_ladder)).min(squares / 5.0);
    let ladders = needed.max(0.55 * lively).round().max(1.0) as usize;
    let snakes = (lively - ladders as f64).max(0.5 * ladders as f64).round().max(1.0) as usize;
    let fewer = |count: usize| (2 * count / 3).max(1);
    let mut counts = Vec::new();
    let mixes =
        [(ladders, snakes), (ladders + 1, snakes), (ladders, fewer(snakes)), (fewer(ladders), fewer(snakes)), (1, 1)];
    for (ladders, snakes) in mixes {
        let mix = (options.ladders.unwrap_or(ladders), options.snakes.unwrap_or(snakes));
        counts.extend(Some(mix).filter(|mix| !counts.contains(mix)));
    }
    counts
}
