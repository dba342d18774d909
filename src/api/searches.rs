//! Designing, optimizing, shortening, and the game of skill.

use super::BoardFile;
use super::figures::analyze_game;
use crate::adders::Adders;
use crate::check;
use crate::model::{Board, Faults, Group, Progress, SettledGroup, Square, message};
use crate::optimize::{self, DesignOptions, Found, Goal, SearchOptions};
use crate::report::{Analysed, Shortened};

/// Whatever a search says of its board, only the general solver's figures are reported.
fn confirm(found: Found, group: SettledGroup, was_fitted: bool) -> Result<Analysed, Faults> {
    let mut analysed = analyze_game(&check::check(&found.board)?, group)?;
    if was_fitted {
        analysed.warnings.extend(optimize::missed_aims(&found.board, group, analysed.figures.play));
    }
    Ok(Analysed { evaluations: Some(found.evaluations), ..analysed })
}

pub fn design(options: &DesignOptions, progress: &Progress) -> Result<Vec<Analysed>, Faults> {
    options.group.settled().needed_budget()?;
    let analyse = |found| {
        let mut analysed = confirm(found, options.group_with_tasks().settled(), true)?;
        analysed.warnings.extend(optimize::few_rounds(options, &analysed.board, &analysed.figures));
        analysed.advice = optimize::time_over(options, &analysed.board, &analysed.figures.timing);
        Ok(analysed)
    };
    let mut designed =
        optimize::design(options, progress)?.into_iter().map(analyse).collect::<Result<Vec<_>, Faults>>()?;
    let boards = Vec::from_iter(designed.iter().map(|analysed| &analysed.board));
    let remark = options.pack.as_ref().and_then(|pack| optimize::remark_on_dealing(pack, &boards));
    designed[0].warnings.extend(remark);
    Ok(designed)
}

pub fn optimize(file: &BoardFile, options: &SearchOptions, progress: &Progress) -> Result<Analysed, Faults> {
    if options.goal == Goal::Fit {
        options.group.needed_budget()?;
    }
    // The jumps decide how many rolls end on a label, so the search can only go by the share of squares that have one.
    let plain_squares = file.board.last().saturating_sub(1 + file.board.jumps.len()).max(1);
    let tasks_per_roll = (file.board.labels.len() as f64 / plain_squares as f64).min(1.0);
    let options = &SearchOptions { group: SettledGroup { tasks_per_roll, ..options.group }, ..options.clone() };
    let found = optimize::optimize(&file.board, options, progress).map_err(|faults| file.explain(faults))?;
    let mut analysed = confirm(found, options.group, options.goal == Goal::Fit)?;
    analysed.warnings.extend(file.warnings.iter().cloned());
    Ok(analysed)
}

pub fn shorten(file: &BoardFile, group: Group, progress: &Progress) -> Result<Shortened, Faults> {
    let board = Board { group: group.or(&file.board.group).as_saved(), ..file.board.clone() };
    let group = file.group(&group);
    group.needed_budget()?;
    let (before, found) = optimize::shorten(&file.game()?, group, progress).map_err(|fault| file.explain(fault))?;
    if found.options.is_empty() {
        return Err(file.explain(before.too_long(message!("advice-nothing-shortens"))));
    }
    Ok(Shortened { board, before, found })
}

pub fn adders(file: &BoardFile, tokens: &[Square]) -> Result<Adders, Faults> {
    let adders = Adders::solve(&file.board).map_err(|faults| file.explain(faults))?;
    adders.check_tokens(tokens)?;
    Ok(adders)
}
