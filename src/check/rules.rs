//! Rules that cannot work together, or that would do nothing.

use crate::model::{
    Action, Board, Code, Diagnostic, Die, Finish, Place, RollAgain, Rule, Step, ThirdInARow, Value, limits, message,
};

pub fn faults(board: &Board) -> Vec<Diagnostic> {
    if let Some(fault) = too_large(board) {
        return vec![fault];
    }
    let rules = &board.rules;
    let mut faults = Vec::new();
    let mut bad = |key, message, fixes: &[Rule]| {
        let steps = fixes.iter().cloned().map(Step::Rule);
        faults.push(Diagnostic::new(Code::BadValue, message).steps(steps).at(Place::Key(key)));
    };
    let throws = rules.throws();
    if rules.roll_again == RollAgain::Doubles && rules.dice_count == 1 {
        bad(
            "roll_again",
            message!("fault-doubles-with-one-die"),
            &[Rule::DiceCount(2), Rule::RollAgain(RollAgain::Highest)],
        );
    } else if throws.iter().all(|(throw, _)| throw.again) {
        let fixes = [Rule::Die(Die::plain(6)), Rule::RollAgain(RollAgain::Never)];
        bad("roll_again", message!("fault-always-again"), &fixes);
    }
    if rules.counts_runs() && rules.roll_again == RollAgain::Never {
        let fixes = [Rule::RollAgain(RollAgain::Highest), Rule::ThirdInARow(ThirdInARow::Play)];
        bad("third_in_a_row", message!("fault-idle-third"), &fixes);
    }
    if !rules.enter_on.is_empty() {
        let moving: Vec<usize> = throws.iter().map(|(throw, _)| throw.total).filter(|&total| total > 0).collect();
        let any_roll = Rule::EnterOn(Vec::new());
        if rules.start == 1 {
            bad("enter_on", message!("fault-idle-entry"), &[Rule::Start(0), any_roll]);
        } else if !rules.enter_on.iter().any(|roll| moving.contains(roll)) {
            let message = message!("fault-no-entry", rolls = Value::one_of(rules.enter_on.clone()));
            match moving.last() {
                Some(&highest) => bad("enter_on", message, &[Rule::EnterOn(vec![highest]), any_roll]),
                None => bad("enter_on", message, &[Rule::Die(Die::plain(6))]),
            }
        }
    }
    let highest = rules.highest_roll();
    if rules.finish == Finish::Bounce && highest > board.last() {
        let message = message!("fault-bounces-off", highest, last = board.last());
        bad("finish", message, &[Rule::Finish(Finish::Any), Rule::Finish(Finish::Exact)]);
    }
    faults
}

fn too_large(board: &Board) -> Option<Diagnostic> {
    let highest = board.rules.highest_roll();
    if highest > limits::HIGHEST_ROLL {
        let fault =
            Diagnostic::new(Code::TooLarge, message!("fault-highest-roll", highest, limit = limits::HIGHEST_ROLL));
        return Some(fault.at(Place::Key("dice_count")).at(Place::Key("die")));
    }
    let most = limits::CANCELLABLE_STATES / board.last();
    let roll_agains = board.actions.values().filter(|&&action| action == Action::RollAgain).count();
    (board.rules.third_in_a_row == ThirdInARow::Cancel && roll_agains > most).then(|| {
        Diagnostic::new(Code::TooLarge, message!("fault-many-roll-agains", most))
            .steps([Step::Plain(message!("advice-remove-some")), Step::Rule(Rule::ThirdInARow(ThirdInARow::Stop))])
            .at(Place::Key("third_in_a_row"))
    })
}
