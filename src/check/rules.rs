//! Rules that cannot work together, or that would do nothing.

use crate::model::{Board, Code, Diagnostic, Finish, Place, RollAgain, limits, words};

pub fn faults(board: &Board) -> Vec<Diagnostic> {
    let rules = &board.rules;
    let highest = rules.highest_roll();
    if highest > limits::HIGHEST_ROLL {
        let message = format!("These dice can roll {highest}, over the limit of {}.", limits::HIGHEST_ROLL);
        let fault = Diagnostic::new(Code::TooLarge, message, "Use fewer dice, or a smaller die.");
        return vec![fault.at(Place::Key("dice_count")).at(Place::Key("die"))];
    }
    let mut faults = Vec::new();
    let mut bad = |key, message: &str, help: &str| {
        faults.push(Diagnostic::new(Code::BadValue, message, help).at(Place::Key(key)))
    };
    let throws = rules.throws();
    if rules.roll_again == RollAgain::Doubles && rules.dice_count == 1 {
        bad("roll_again", "One die cannot roll doubles.", "Use `dice_count: 2`, or `roll_again: highest`.");
    } else if throws.iter().all(|(throw, _)| throw.again) {
        let help = "Use a die with different faces, or `roll_again: never`.";
        bad("roll_again", "Every roll of this die would earn another, so no turn would end.", help);
    }
    if rules.counts_streaks() && rules.roll_again == RollAgain::Never {
        let message = format!("`third_in_a_row: {}` does nothing, as nobody rolls again.", rules.third_in_a_row);
        bad("third_in_a_row", &message, "Add `roll_again: highest`, or use `third_in_a_row: play`.");
    }
    if !rules.enter_on.is_empty() {
        let mut moving: Vec<usize> = throws.iter().map(|(throw, _)| throw.total).filter(|&total| total > 0).collect();
        moving.dedup();
        if rules.start == 1 {
            let message = "`enter_on` does nothing, as tokens start on the board already.";
            bad("enter_on", message, "Use `start: 0`, or `enter_on: any`.");
        } else if !rules.enter_on.iter().any(|roll| moving.contains(roll)) {
            let message = format!(
                "No token could enter the board, as a roll of {} never moves one.",
                words::one_of(&rules.enter_on)
            );
            let help = match moving.as_slice() {
                [] => "Use a die with a face above 0.".into(),
                rolls => format!("Choose `enter_on` from the rolls that can come up: {}.", words::ranges(rolls)),
            };
            bad("enter_on", &message, &help);
        }
    }
    if rules.finish == Finish::Bounce && highest > board.last() {
        let message = format!("A roll of {highest} could bounce right off a board of {} squares.", board.last());
        bad("finish", &message, "Use `finish: any` or `finish: exact`, or a smaller die.");
    }
    faults
}
