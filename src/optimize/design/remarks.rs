//! What a board's length leaves to be said, and what to do about it.

use super::making::choose;
use super::options::DesignOptions;
use super::plans::{racers, typical_rolls};
use super::whole::{design, least_practice};
use crate::analysis::{FEWEST_ROUNDS, Timing, duration, timing_of};
use crate::check;
use crate::model::{Advice, Board, Code, Diagnostic, Die, Finish, Grid, Group, Progress, Rule, Step, limits, message};
use crate::optimize::search::Earlier;
use crate::optimize::shorten::race_to;

/// Each kind of advice is tried on this many designs at most.
const MOST_TRIES: usize = 3;

/// Each smaller die that a board could be played with, largest first.
fn smaller_dice(board: &Board) -> impl Iterator<Item = Rule> {
    let dice = [4, 3, 2].into_iter().filter(|&highest| highest < board.rules.die.highest());
    let dice = dice.map(|highest| Rule::Die(Die::plain(highest)));
    dice.filter(|die| check::playable(&board.keeping(|_| false).with_rule(die.clone())).is_some())
}

/// Ever longer times, each with the options that have it.
fn more_minutes(options: &DesignOptions, least: f64) -> impl Iterator<Item = (Step, DesignOptions)> {
    let minutes = std::iter::successors(Some(least.ceil()), |minutes| Some((minutes * 1.25).ceil()));
    let with = |minutes| (Step::Minutes(minutes), options.with_group(|group| group.minutes = Some(minutes)));
    minutes.take(20).take_while(|&minutes| minutes <= limits::TIME).map(with)
}

/// The first of some steps after which a design, made just as the user would make it, is good.
fn first_that_works(
    steps: impl Iterator<Item = (Step, DesignOptions)>,
    is_good: impl Fn(&Board) -> bool,
    progress: &Progress,
) -> Option<Step> {
    let works =
        |options| design(options, &progress.errand()).is_ok_and(|set| set.iter().all(|found| is_good(&found.board)));
    let steps =
        Vec::from_iter(steps.take(MOST_TRIES).map(|(step, options)| (step, DesignOptions { count: 1, ..options })));
    steps.iter().find(|(_, options)| works(options)).map(|(step, _)| step.clone())
}

/// For a designed board that leaves time for another game.
pub fn time_over(options: &DesignOptions, board: &Board, timing: &Timing) -> Option<Advice> {
    timing.games_in_budget().filter(|&games| games >= 2)?;
    let rolls_with = |die: &Rule| typical_rolls(&options.with_rule(die.clone()).for_search());
    let now = rolls_with(&Rule::Die(board.rules.die.clone()));
    let die = smaller_dice(board).find(|die| rolls_with(die) >= 1.3 * now)?;
    Some(Advice::new(message!("advice-longer-game"), [Step::Rule(die)]))
}

/// A warning, for a designed board whose games are over before anyone has had many turns.
pub fn few_rounds(options: &DesignOptions, board: &Board, timing: &Timing, progress: &Progress) -> Option<Diagnostic> {
    let budget = timing.group.budget.filter(|_| timing.is_brief())?;
    let is_long_enough =
        |board: &Board| timing_of(board, board.group.settled()).is_some_and(|timing| !timing.is_brief());
    let rounds_of = |options: &DesignOptions| {
        let options = &options.clone().with_smaller_dice().pop().unwrap_or(options.clone()).for_search();
        typical_rolls(options) / racers(options).players as f64
    };
    // Only what should give a longer game than now, and a long enough one, is worth a design.
    let enough = rounds_of(options).max(FEWEST_ROUNDS as f64);
    let is_promising = |(_, options): &(Step, DesignOptions)| rounds_of(options) > enough;
    let with_players = |players| (Step::Players(players), options.with_group(|group| group.players = Some(players)));
    let fewer_players = (2..timing.group.players).rev().filter(|_| options.group.seats.is_empty()).map(with_players);
    let dice = smaller_dice(board).map(|die| (Step::Rule(die.clone()), options.with_rule(die)));
    let together = options.together_instead().map(|together| (Step::Rule(Rule::Together(true)), together));
    let steps = [
        first_that_works(together.into_iter(), is_long_enough, progress),
        first_that_works(more_minutes(options, 1.25 * budget).filter(is_promising), is_long_enough, progress),
        first_that_works(fewer_players.filter(is_promising), is_long_enough, progress),
        first_that_works(dice, is_long_enough, progress),
    ];
    let steps = Vec::from_iter(steps.into_iter().flatten());
    let note = steps.is_empty().then(|| message!("advice-hard-to-lengthen"));
    let message = message!("fault-few-rounds", rounds = timing.rounds());
    Some(Diagnostic::new(Code::ShortGame, message).advised(Advice { note, steps }))
}

/// A warning, for a set that gives less practice than was asked for.
pub fn little_practice(options: &DesignOptions, boards: &[&Board], progress: &Progress) -> Option<Diagnostic> {
    let (wanted, budget) = (options.practice? as f64, options.group.settled().budget?);
    let most = Some(boards.iter().map(|board| least_practice(board)).fold(f64::MAX, f64::min))
        .filter(|&most| most < wanted)?;
    let minutes = more_minutes(options, budget * wanted / most.max(1.0));
    let message = message!("fault-little-practice", wanted, most = most.floor(), aim = duration(budget));
    Some(Diagnostic::new(Code::ShortGame, message).steps(first_that_works(
        minutes,
        |board| least_practice(board) >= wanted,
        progress,
    )))
}

/// What to try for a board that runs too long. `given` are the rules that a new design would be given too.
pub fn quick_fix(board: &Board, group: Group, given: &[Rule], timing: &Timing) -> Advice {
    let any_roll_wins = Rule::Finish(Finish::Any);
    let with_any_roll =
        (board.rules.finish != Finish::Any).then(|| timing_of(&board.with_rule(any_roll_wins.clone()), timing.group));
    if let Some(timing) = with_any_roll.flatten().filter(Timing::suits) {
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
