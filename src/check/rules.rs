//! Rules that cannot work together, or that would do nothing.

use crate::model::{
    Action, Board, Code, Diagnostic, Die, Finish, Place, RollAgain, Rule, Step, ThirdInARow, english, limits,
};

pub fn faults(board: &Board) -> Vec<Diagnostic> {
    if let Some(fault) = too_large(board) {
        return vec![fault];
    }
    let rules = &board.rules;
    let mut faults = Vec::new();
    let mut bad = |key, message: &str, fixes: &[Rule]| {
        let steps: Vec<Step> = fixes.iter().cloned().map(Step::Rule).collect();
        faults.push(Diagnostic::worded(Code::BadValue, message, steps).at(Place::Key(key)));
    };
    let throws = rules.throws();
    if rules.roll_again == RollAgain::Doubles && rules.dice_count == 1 {
        bad("roll_again", "One die cannot roll doubles.", &[Rule::DiceCount(2), Rule::RollAgain(RollAgain::Highest)]);
    } else if throws.iter().all(|(throw, _)| throw.again) {
        let fixes = [Rule::Die(Die::plain(6)), Rule::RollAgain(RollAgain::Never)];
        bad("roll_again", "Every roll of this die would earn another, so no turn would end.", &fixes);
    }
    if rules.counts_runs() && rules.roll_again == RollAgain::Never {
        let fixes = [Rule::RollAgain(RollAgain::Highest), Rule::ThirdInARow(ThirdInARow::Play)];
        bad("third_in_a_row", "The rule for a third in a row does nothing, as no throw earns another.", &fixes);
    }
    if !rules.enter_on.is_empty() {
        let moving: Vec<usize> = throws.iter().map(|(throw, _)| throw.total).filter(|&total| total > 0).collect();
        let any_roll = Rule::EnterOn(Vec::new());
        if rules.start == 1 {
            let message = "No roll is needed to enter, as tokens start on the board already.";
            bad("enter_on", message, &[Rule::Start(0), any_roll]);
        } else if !rules.enter_on.iter().any(|roll| moving.contains(roll)) {
            let rolls = english::one_of(&rules.enter_on);
            let message = format!("No token could enter the board, as a roll of {rolls} never moves one.");
            match moving.last() {
                Some(&highest) => bad("enter_on", &message, &[Rule::EnterOn(vec![highest]), any_roll]),
                None => bad("enter_on", &message, &[Rule::Die(Die::plain(6))]),
            }
        }
    }
    let highest = rules.highest_roll();
    if rules.finish == Finish::Bounce && highest > board.last() {
        let message = format!("A roll of {highest} could bounce right off a board of {} squares.", board.last());
        bad("finish", &message, &[Rule::Finish(Finish::Any), Rule::Finish(Finish::Exact)]);
    }
    faults
}

fn too_large(board: &Board) -> Option<Diagnostic> {
    let highest = board.rules.highest_roll();
    if highest > limits::HIGHEST_ROLL {
        let message = format!("These dice can roll {highest}, over the limit of {}.", limits::HIGHEST_ROLL);
        let fault = Diagnostic::worded(Code::TooLarge, message, "Use fewer dice, or a smaller die.");
        return Some(fault.at(Place::Key("dice_count")).at(Place::Key("die")));
    }
    let most = limits::CANCELLABLE_STATES / board.last();
    let roll_agains = board.actions.values().filter(|&&action| action == Action::RollAgain).count();
    (board.rules.third_in_a_row == ThirdInARow::Cancel && roll_agains > most).then(|| {
        let message =
            format!("Where a turn can be cancelled, a board of this size may have {most} “roll again” squares.");
        let help = vec![Step::plain("remove some"), Step::Rule(Rule::ThirdInARow(ThirdInARow::Stop))];
        Diagnostic::worded(Code::TooLarge, message, help).at(Place::Key("third_in_a_row"))
    })
}
