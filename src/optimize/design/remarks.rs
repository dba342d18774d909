//! What a board's length leaves to be said, and what to do about it.

use super::making::choose;
use super::options::DesignOptions;
use super::plans::typical_rolls;
use crate::analysis::{FEWEST_ROUNDS, Figures, Timing, duration, timing_of};
use crate::model::{Advice, Board, Code, Diagnostic, Die, Finish, Grid, Group, Progress, Rule, Step, limits, message};
use crate::optimize::search::Earlier;
use crate::optimize::shorten::race_to;

/// The largest smaller die with which a game would take at least so many rolls.
fn smaller_die(options: &DesignOptions, board: &Board, rolls: f64) -> Option<Step> {
    let dice = [4, 3, 2].into_iter().filter(|&highest| highest < board.rules.die.highest());
    let is_long_enough = |rule: &Rule| {
        let options =
            DesignOptions { rules: [options.rules.as_slice(), std::slice::from_ref(rule)].concat(), ..options.clone() };
        crate::check::playable(&options.empty_board(board.grid)).is_some() && typical_rolls(&options) >= rolls
    };
    dice.map(|highest| Rule::Die(Die::plain(highest))).find(is_long_enough).map(Step::Rule)
}

/// For a designed board that leaves time for another game.
pub fn time_over(options: &DesignOptions, board: &Board, timing: &Timing) -> Option<Advice> {
    let options = &options.for_search();
    timing.games_in_budget().filter(|&games| games >= 2)?;
    let step = smaller_die(options, board, 1.3 * typical_rolls(options))?;
    Some(Advice::new(message!("advice-longer-game"), [step]))
}

/// A warning, for a designed board whose games are over before anyone has had many turns.
pub fn few_rounds(options: &DesignOptions, board: &Board, figures: &Figures) -> Option<Diagnostic> {
    let options = &options.for_search();
    let group = figures.timing.group;
    let rounds = figures.timing.is_brief().then(|| figures.timing.rounds())?;
    let enough_rolls = |players: usize| ((FEWEST_ROUNDS + 1) * players as u64) as f64;
    let is_enough = |other: Group| {
        enough_rolls(other.settled().players) <= typical_rolls(&DesignOptions { group: other, ..options.clone() })
    };
    let budget = group.budget?;
    let more_minutes = (1..=20).map(|tries| (budget * libm::pow(1.25, f64::from(tries))).ceil());
    let minutes = more_minutes
        .take_while(|&minutes| minutes <= limits::TIME)
        .find(|&minutes| is_enough(Group { minutes: Some(minutes), ..options.group.clone() }));
    let players =
        (2..group.players).rev().find(|&players| is_enough(Group { players: Some(players), ..options.group.clone() }));
    let steps = [
        minutes.map(Step::Minutes),
        players.map(Step::Players),
        smaller_die(options, board, enough_rolls(group.players)),
    ];
    let steps: Vec<Step> = steps.into_iter().flatten().collect();
    let note = steps.is_empty().then(|| message!("advice-hard-to-lengthen"));
    Some(Diagnostic::new(Code::ShortGame, message!("fault-few-rounds", rounds)).advised(Advice { note, steps }))
}

/// What to try for a board that runs too long. `given` are the rules that a new design would be given too.
pub fn quick_fix(board: &Board, group: Group, given: &[Rule], timing: &Timing) -> Advice {
    let any_roll_wins = Rule::Finish(Finish::Any);
    if let Some(timing) = timing_of(&board.with_rule(any_roll_wins.clone()), timing.group).filter(Timing::suits) {
        let note = message!("advice-one-rule", long = duration(timing.shown_long()));
        return Advice::new(note, [Step::Rule(any_roll_wins)]);
    }
    // Both jobs fall back on their smallest board, so it is enough that that suits.
    let can_shorten = race_to(limits::LEAST_SQUARES, board, timing.group).is_some();
    let smallest = DesignOptions { group: group.clone(), rules: given.into(), ..DesignOptions::default() };
    let can_design = [Grid { squares: 6, columns: 3 }, Grid { squares: 12, columns: 4 }].into_iter().any(|grid| {
        let options =
            DesignOptions { squares: Some(grid.squares), ladders: Some(1), snakes: Some(1), ..smallest.clone() };
        choose(&options, &Earlier::default(), &Progress::default()).is_ok()
    });
    let steps = [can_shorten.then_some(Step::Shorten), can_design.then_some(Step::Design(group))];
    let steps: Vec<Step> = steps.into_iter().flatten().collect();
    if steps.is_empty() { Step::Minutes(timing.minutes.p90.ceil()).into() } else { steps.into() }
}
