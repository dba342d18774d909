//! Designing, optimizing, shortening, and the game of skill.

use super::Opened;
use super::figures::{analyze_game, with_analysis};
use crate::adders::Adders;
use crate::model::{Faults, Group, Party, Progress, Square};
use crate::optimize::{self, Brief, Found, Goal, Wish};
use crate::report::{Analysed, Shortened};
use crate::{check, spec};

/// Whatever a search says of its board, only the general solver's figures are reported.
fn confirm(found: Found, party: Party, was_fitted: bool) -> Result<Analysed, Faults> {
    let mut analysed = analyze_game(&check::check(&found.board)?, party)?;
    if was_fitted {
        analysed.warnings.extend(optimize::remarks(&found.board, &analysed.figures));
    }
    Ok(Analysed { evaluations: Some(found.evaluations), ..analysed })
}

pub fn design(brief: &Brief, progress: &Progress) -> Result<Vec<Analysed>, Faults> {
    let analyse = |found| {
        let mut analysed = confirm(found, spec::party(brief.group), true)?;
        analysed.warnings.extend(optimize::unused_words(&brief.labels, &analysed.board));
        Ok(analysed)
    };
    optimize::design(brief, progress)?.into_iter().map(analyse).collect()
}

pub fn optimize(opened: &Opened, wish: &Wish, progress: &Progress) -> Result<Analysed, Faults> {
    let found = optimize::optimize(&opened.board, wish, progress).map_err(|faults| opened.explain(faults))?;
    let mut analysed = confirm(found, wish.party, wish.goal == Goal::Fit)?;
    analysed.warnings.extend(opened.warnings.iter().cloned());
    Ok(analysed)
}

pub fn shorten(opened: &Opened, group: Group) -> Result<Shortened, Faults> {
    let party = opened.party(group);
    with_analysis(opened, |analysis| {
        let (before, cures) = (analysis.timing(party)?, optimize::shorten(&opened.board, party));
        if cures.options.is_empty() {
            let help = "No stickers, finishing rule or nearer finish is enough. Allow more minutes, or play with \
                        fewer players.";
            return Err(before.too_long(help.into()));
        }
        Ok(Shortened { board: opened.board.clone(), before, cures })
    })
}

pub fn adders(opened: &Opened, tokens: &[Square]) -> Result<Adders, Faults> {
    let adders = Adders::solve(&opened.board).map_err(|faults| opened.explain(faults))?;
    adders.check_tokens(tokens)?;
    Ok(adders)
}
