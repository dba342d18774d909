//! What would work, when a wish cannot be met. Each suggestion has been tried.

use super::search::{Outcome, Search};
use super::{Goal, Wish};
use crate::analysis::{Timing, timing_of};
use crate::check;
use crate::model::{Board, Code, Diagnostic, Finish, Kind, Party, Progress, Rules, words};

/// The work for finding out whether something is possible at all.
pub const PROBE: f64 = 4e7;

pub fn why_not(search: &Search, outcome: &Outcome) -> Diagnostic {
    match outcome.nearest.as_ref().and_then(|board| timing_of(board, search.wish.party)) {
        Some(timing) => {
            let mut cures = vec![more_time(&timing), "fewer snakes".into()];
            cures.extend((search.kept.rules.finish != Finish::Any).then(|| "--finish any".into()));
            let help = format!("Try {}. `rungs design` chooses a size that fits the time.", words::one_of(cures));
            no_time(&format!("layout of these {} squares", search.kept.last()), &timing, help)
        }
        None => no_room(search),
    }
}

pub fn more_time(timing: &Timing) -> String {
    format!("--minutes {}", (timing.minutes.p90 * 1.05).ceil())
}

pub fn no_time(what: &str, quickest: &Timing, help: String) -> Diagnostic {
    let message = format!(
        "For {}, no {what} was found that ends within {}. On the quickest, 1 game in 10 takes about {}.",
        quickest.party.describe(),
        words::duration(quickest.party.budget.unwrap_or_default()),
        words::duration(quickest.minutes.p90),
    );
    Diagnostic::new(Code::TooLong, message, help)
}

pub fn no_room(search: &Search) -> Diagnostic {
    let board = &search.kept;
    for (kind, flag) in [(Kind::Ladder, "--climb"), (Kind::Snake, "--drop")] {
        let choices = search.placement.of(kind);
        if choices.all.is_empty() && search.wanted.contains(&kind) {
            let (noun, least, most) = (board.theme.noun(kind), choices.spans.start(), choices.spans.end());
            let help = match board.grid.rows() {
                1 if !search.wish.free => {
                    "A jump must change row. Use fewer columns, or `rungs optimize --free`.".into()
                }
                _ => format!("Try {flag} 1..{}, or --{kind}s {}.", board.last() - 1, board.jumps_of(kind).count()),
            };
            return Diagnostic::new(
                Code::NoRoom,
                format!("No {noun} of {least} to {most} squares fits on this board."),
                help,
            );
        }
    }
    let counts = |ladders, snakes| {
        format!("{} and {}", words::count(ladders, "ladder"), words::count(snakes, board.theme.noun(Kind::Snake)))
    };
    let (ladders, snakes) = (search.count(Kind::Ladder), search.count(Kind::Snake));
    let help = match counts_that_fit(search) {
        Some((ladders, snakes)) => {
            format!("There is room for {}: use --ladders {ladders} --snakes {snakes}.", counts(ladders, snakes))
        }
        None => match check::check(board) {
            Err(mut faults) => return faults.swap_remove(0),
            Ok(_) => "Try other counts, more squares, or fewer kept jumps.".into(),
        },
    };
    let tidy =
        if search.wish.free { "" } else { " so that they are well spread, none crosses another and each gets used" };
    let message = format!("No way was found to place {} on {} squares{tidy}.", counts(ladders, snakes), board.last());
    Diagnostic::new(Code::NoRoom, message, help)
}

/// Smaller counts, in the same proportion, for which a board was found.
fn counts_that_fit(search: &Search) -> Option<(usize, usize)> {
    let board = &search.kept;
    let (wanted, ladders) = (search.wanted.len(), search.wanted.iter().filter(|&&kind| kind == Kind::Ladder).count());
    let first = wanted.checked_sub(1)?.min(board.last() / 2);
    let mut totals = std::iter::successors(Some(first), |&total| (total > 0).then(|| total * 4 / 5));
    totals.find_map(|total| {
        let new_ladders = (total * ladders).div_ceil(wanted);
        let counts = (
            board.jumps_of(Kind::Ladder).count() + new_ladders,
            board.jumps_of(Kind::Snake).count() + total - new_ladders,
        );
        let wish = Wish { goal: Goal::Mean, ladders: Some(counts.0), snakes: Some(counts.1), ..search.wish.clone() };
        Search::new(board, &wish).ok()?.run(PROBE, &[], &Progress::default()).best.map(|_| counts)
    })
}

/// The next thing to try for a board that runs too long. `name` is how the user refers to the board.
pub fn quick_fix(board: &Board, party: Party, name: &str, group_flags: &str) -> String {
    let any_roll_wins = board.with_rules(Rules { finish: Finish::Any, ..board.rules.clone() });
    match timing_of(&any_roll_wins, party).filter(Timing::suits) {
        Some(timing) => format!(
            "Try: let any roll win (--finish any), and 9 games in 10 end within about {}.",
            words::duration(timing.minutes.p90)
        ),
        None => format!(
            "Try: `rungs shorten {name}{group_flags}` to mend this board, or `rungs design{group_flags}` for a new one."
        ),
    }
}
