//! What matching, playing together and a head start each need.

use crate::model::{
    Action, Board, Bump, Code, Diagnostic, Die, Finish, Movement, Place, RollAgain, Rule, SettledGroup, Step, Value,
    message,
};

/// There are six shapes.
const MOST_SHAPES: usize = 6;

pub fn faults(board: &Board) -> Vec<Diagnostic> {
    let rules = &board.rules;
    let one_roll = [Rule::DiceCount(1), Rule::RollAgain(RollAgain::Never)];
    let mut faults = Vec::new();
    if rules.movement == Movement::Match {
        let shapes = Rule::Die(Die::plain(rules.die.highest().clamp(2, MOST_SHAPES)));
        let needs = [shapes, Rule::Finish(Finish::Any), Rule::EnterOn(Vec::new())].into_iter().chain(one_roll.clone());
        faults.extend(unmet(board, "fault-matching-needs", needs, Rule::Movement(Movement::Count)));
    }
    if rules.together {
        let needs = one_roll.into_iter().chain([Rule::Bump(Bump::Never)]);
        faults.extend(unmet(board, "fault-together-needs", needs, Rule::Together(false)));
        let misses = board.actions.iter().filter(|(_, action)| matches!(action, Action::Miss(_)));
        faults.extend(misses.map(|(&square, _)| {
            let fault = Diagnostic::new(Code::BadValue, message!("fault-together-misses", square));
            fault.at(Place::Action(square)).at(Place::Key("together")).on([square])
        }));
    } else if rules.rival_steps > 0 {
        let steps = [Rule::Together(true), Rule::RivalSteps(0)].map(Step::Rule);
        let fault = Diagnostic::new(Code::BadValue, message!("fault-rival-in-a-race"));
        faults.push(fault.steps(steps).at(Place::Key("rival_steps")));
    }
    faults.extend(head_starts(board, board.group.settled()));
    faults
}

/// A fault for each rule that a way of playing needs, and that the board has otherwise.
fn unmet(
    board: &Board,
    id: &'static str,
    needs: impl Iterator<Item = Rule>,
    instead: Rule,
) -> impl Iterator<Item = Diagnostic> {
    let rules = board.rules.each();
    needs.filter(move |need| !rules.contains(need)).map(move |need| {
        Diagnostic::new(Code::BadValue, message!(id, key = Value::Key(need.key())))
            .at(Place::Key(need.key()))
            .at(Place::Key(instead.key()))
            .steps([need, instead.clone()].map(Step::Rule))
    })
}

/// A fault for each seat that cannot begin where it is to.
pub fn head_starts(board: &Board, group: SettledGroup) -> impl Iterator<Item = Diagnostic> {
    let last = board.last();
    group.head_starts.0.into_iter().take(group.players).filter(|&square| square > 0).filter_map(move |square| {
        let message = if board.rules.together {
            message!("fault-together-head-start")
        } else if square >= last {
            message!("fault-head-start-too-far", square, last)
        } else {
            message!("fault-head-start-on-special", square, special = board.mention(board.special_on(square)?))
        };
        let fault = Diagnostic::new(Code::BadValue, message).at(Place::Key("head_start"));
        Some(fault.on(Some(square).filter(|&square| square <= last)))
    })
}
