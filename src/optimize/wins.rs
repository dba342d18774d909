//! The rival, or the head start, that comes nearest to a wanted chance of winning.

use statrs::distribution::DiscreteCDF;

use super::allowance::watched;
use crate::analysis::{Analysis, Figures};
use crate::check;
use crate::model::{
    Board, Code, Diagnostic, Faults, Group, Message, Place, Progress, Rule, Square, Step, limits, message, threads,
};
use crate::spec::values::{self, Refusal};

/// A chance this near the one that was wanted will do.
pub const NEAR_ENOUGH: f64 = 0.05;
/// Where tokens bump, each head start is tried in games of about this many turns in all, and the nearest few in full.
const ROUGH_TURNS: u64 = 200_000;
const TRIED_IN_FULL: usize = 4;

/// A percentage, with or without its sign, as a share.
pub fn read_wins(typed: &str) -> Result<f64, Refusal> {
    Ok(values::number_in(typed.trim().trim_end_matches('%').trim_end(), 1.0..=100.0)? / 100.0)
}

/// The board, with its group, changed so that the team or else the first seat wins about this share of games.
pub fn for_chance(board: &Board, wins: f64, progress: &Progress) -> Result<Board, Faults> {
    if board.rules.together {
        let steps = watched(&check::check(board)?, progress, |analysis| rival_steps(analysis, wins))?;
        return Ok(board.with_rule(Rule::RivalSteps(steps)));
    }
    someone_to_beat(&board.group)?;
    let group_from = |square| Group { head_start: Some(square), ..board.group.clone() }.seated();
    let board = Board { group: group_from(0), ..board.clone() };
    let square = watched(&check::check(&board)?, progress, |analysis| head_start(analysis, wins, &group_from))?;
    Ok(Board { group: group_from(square), ..board })
}

pub fn someone_to_beat(group: &Group) -> Result<(), Diagnostic> {
    let alone = || Diagnostic::new(Code::BadValue, message!("fault-wins-alone")).at(Place::Key("players"));
    if group.number_of_players() > 1 { Ok(()) } else { Err(alone().steps([Step::Rule(Rule::Together(true))])) }
}

pub fn rival_steps(analysis: &Analysis, wins: f64) -> Result<usize, Diagnostic> {
    if wins >= 1.0 {
        return Ok(0);
    }
    let chances = (1..).zip(analysis.team_chances(limits::RIVAL_STEPS)?);
    Ok(chances.min_by(|a, b| (a.1 - wins).abs().total_cmp(&(b.1 - wins).abs())).map_or(0, |(steps, _)| steps))
}

/// A later square can be a worse start, so all are tried. A game that was in time stays so.
fn head_start(
    analysis: &Analysis,
    wins: f64,
    group_from: &(dyn Fn(Square) -> Group + Sync),
) -> Result<Square, Diagnostic> {
    let board = analysis.game.board();
    let level = analysis.timing(group_from(0).settled())?;
    let tokens_meet = board.rules.tokens_meet(level.group.players);
    let games = (ROUGH_TURNS / level.turns.inverse_cdf(0.5)).clamp(20, 4_000);
    let miss = |square| {
        let group = group_from(square).settled();
        let chance = if tokens_meet {
            analysis.roughly(group, games).ok()?.1
        } else {
            analysis.chances_unbumped(group).ok()?[0]
        };
        Some(((chance - wins).abs(), square))
    };
    // A square that cannot be begun on has no figures, and drops out.
    let squares = [0].into_iter().chain(board.rules.start + 1..board.last());
    let mut nearest = Vec::from_iter(threads::map(squares, miss).into_iter().flatten());
    nearest.sort_by(|a, b| a.0.total_cmp(&b.0));
    let in_full = |(_, square): (f64, Square)| {
        let figures = analysis.figures(group_from(square).settled()).ok()?;
        (figures.timing.suits() || !level.suits()).then_some(((figures.win_chance_by_seat[0] - wins).abs(), square))
    };
    let tried = nearest.into_iter().filter_map(in_full).take(if tokens_meet { TRIED_IN_FULL } else { 1 });
    Ok(tried.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |(_, square)| square))
}

/// A warning, if a board could not be brought near the chance that was wanted.
pub fn missed_chance(board: &Board, figures: &Figures, wins: f64, was_chosen: bool) -> Option<Diagnostic> {
    let chance = figures.win_chance_by_seat[0];
    let why = match board.rules.rival_steps {
        _ if !was_chosen => "given",
        _ if !board.rules.together => "head-start",
        limits::RIVAL_STEPS if chance < wins => "most-steps",
        1 if chance > wins => "one-step",
        _ => "steps",
    };
    let message = message!("fault-wins-missed", wanted = Message::percent(wins), found = Message::percent(chance), why);
    ((chance - wins).abs() > NEAR_ENOUGH).then(|| Diagnostic::new(Code::DullGame, message))
}
