//! Designing, optimizing and shortening.

use super::BoardFile;
use super::figures::analyze_game;
use crate::check;
use crate::draw::{self, Assets, Paper, Poster, Print};
use crate::model::{Board, Diagnostic, Faults, Grid, Group, Progress, SettledGroup, message, threads};
use crate::optimize::{self, DesignOptions, Found, Goal, SearchOptions};
use crate::report::{Analysed, Shortened};
use crate::scene::Fonts;

/// Whatever a search says of its board, only the general solver's figures are reported.
fn confirm(found: Found, group: SettledGroup, was_fitted: bool) -> Result<Analysed, Faults> {
    let mut analysed = analyze_game(&check::check(&found.board)?, group)?;
    if was_fitted {
        analysed.warnings.extend(optimize::missed_aims(&found.board, group, analysed.figures.play));
    }
    Ok(Analysed { evaluations: Some(found.evaluations), ..analysed })
}

/// The options, less the sizes whose squares are too small for the age, or for their pack to be read across a table.
pub(super) fn sized_for_print(mut options: DesignOptions, print: &Print, fonts: &Fonts) -> DesignOptions {
    let assets = Assets { fonts: fonts.clone(), ..Assets::default() };
    if let Some(age) = options.group.youngest().filter(|_| options.squares.is_none()) {
        // A board for one ordinary sheet may be printed on either kind. Larger squares and type get more sheets later.
        let is_ordinary = print.poster == Poster::ONE_SHEET && [Paper::A4, Paper::Letter].contains(&print.paper);
        let papers = if is_ordinary { vec![Paper::A4, Paper::Letter] } else { vec![print.paper] };
        let on = |paper| Print { paper, square_mm: None, large_print: false, ..*print };
        let prints = Vec::from_iter(papers.into_iter().map(on));
        let is_too_small = |board: &Board| {
            draw::smallest_side(board, &prints, &assets).is_some_and(|side| side < Grid::least_side(age))
        };
        let sizes = [options.sizes(), options.other_sizes()].concat();
        let too_small = threads::map(&sizes, |board| is_too_small(board).then_some((board.path, board.grid)));
        options.too_small = too_small.into_iter().flatten().collect();
    }
    if let Some(pack) = &options.pack {
        options.cramped = draw::cramped(&options.sizes(), &pack.samples(), print, &assets);
    }
    options
}

pub fn design(options: &DesignOptions, progress: &Progress) -> Result<Vec<Analysed>, Faults> {
    options.group.settled().needed_budget()?;
    let analyse = |found: Found| {
        let group = found.board.group.settled();
        let mut analysed = confirm(found, group, true)?;
        let Analysed { board, figures, .. } = &analysed;
        let missed = options
            .wanted_chance()
            .and_then(|wins| optimize::missed_chance(board, figures, wins, options.open_chance().is_some()));
        analysed.advice = optimize::time_over(options, board, &figures.timing);
        analysed.warnings.extend(missed);
        Ok(analysed)
    };
    let found = optimize::design(options, progress)?;
    let mut designed = threads::map(found, analyse).into_iter().collect::<Result<Vec<_>, Faults>>()?;
    let boards = Vec::from_iter(designed.iter().map(|analysed| &analysed.board));
    // Each piece of advice is tried, so a set gets it once. The cure for too little practice is a longer game too.
    let few_rounds = |each: &Analysed| optimize::few_rounds(options, &each.board, &each.figures.timing, progress);
    let too_short =
        optimize::little_practice(options, &boards, progress).or_else(|| designed.iter().find_map(few_rounds));
    let remark = options.pack.as_ref().and_then(|pack| optimize::remark_on_dealing(pack, &boards));
    designed[0].warnings.extend(too_short.into_iter().chain(remark));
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

impl BoardFile {
    /// The file with the rival's steps, or else the first seat's head start, that come nearest to a chance of winning.
    /// Its board has the whole group, and a warning comes with it if that is not near.
    pub fn for_chance(
        &self,
        group: &Group,
        wins: f64,
        progress: &Progress,
    ) -> Result<(Self, Option<Diagnostic>), Faults> {
        let mut file = self.clone();
        file.board.group = group.or(&file.board.group);
        file.board = optimize::for_chance(&file.board, wins, progress).map_err(|faults| file.explain(faults))?;
        let figures = optimize::watched(&file.game()?, progress, |solved| solved.figures(file.board.group.settled()))?;
        let missed = optimize::missed_chance(&file.board, &figures, wins, true);
        Ok((file, missed))
    }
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
