//! A board, its rules and its moves, in a few words.

use crate::model::{After, Board, Chains, Course, Finish, Kind, Move, RollAgain, Rules, ThirdInARow, words};

/// "100 squares, 8 ladders and 8 snakes; one die (1 to 6); exact roll to finish."
pub fn board_and_rules(board: &Board) -> String {
    let [ladders, snakes] =
        [Kind::Ladder, Kind::Snake].map(|kind| words::count(board.jumps_of(kind).count(), board.theme.noun(kind)));
    let mut parts = vec![format!("{}, {ladders} and {snakes}", words::count(board.last(), "square"))];
    parts.extend(rules(&board.rules));
    parts.extend(
        (!board.miss_a_turn.is_empty())
            .then(|| format!("miss a turn on {}", words::count(board.miss_a_turn.len(), "square"))),
    );
    format!("{}.", parts.join("; "))
}

fn rules(rules: &Rules) -> Vec<String> {
    let dice = if rules.dice_count == 1 { "one die".into() } else { format!("{} dice", rules.dice_count) };
    let again = match rules.roll_again {
        RollAgain::Never => None,
        RollAgain::Highest => Some(format!("roll again on {}", rules.highest_roll())),
        RollAgain::Doubles => Some("roll again on doubles".into()),
    };
    let third = match rules.third_in_a_row {
        ThirdInARow::Play => None,
        ThirdInARow::Stop => Some("a third in a row ends the turn"),
        ThirdInARow::Cancel => Some("a third in a row cancels the turn"),
        ThirdInARow::Restart => Some("a third in a row goes back to the start"),
    };
    let parts = [
        Some(format!("{dice} ({})", rules.die)),
        (rules.start == 1).then(|| "start on 1".into()),
        (!rules.enter_on.is_empty()).then(|| format!("enter on {}", words::one_of(&rules.enter_on))),
        again,
        third.map(Into::into),
        rules.chains.map(|chains| {
            if chains == Chains::Follow { "chained jumps are followed" } else { "one jump at a time" }.into()
        }),
        Some(finish(rules.finish).into()),
    ];
    parts.into_iter().flatten().collect()
}

fn finish(finish: Finish) -> &'static str {
    match finish {
        Finish::Exact => "exact roll to finish",
        Finish::Bounce => "bounce back off the finish",
        Finish::Any => "any roll finishes",
    }
}

/// "Ladders: 3→9, 11→19", and the like for snakes, each on a line.
pub fn jumps(board: &Board) -> String {
    let line = |kind| {
        let jumps = words::joined(board.jumps_of(kind), ", ");
        (!jumps.is_empty()).then(|| format!("{}s: {jumps}\n", words::capitalised(board.theme.noun(kind))))
    };
    [Kind::Ladder, Kind::Snake].into_iter().filter_map(line).collect()
}

/// What a roll did: "to 4, up the ladder to 14, and rolls again".
pub fn played(board: &Board, course: &Course, from: usize, total: usize, played: Move) -> String {
    let place = |square: usize| if square == 0 { "the start".into() } else { square.to_string() };
    let mut parts = vec![match played.landed {
        Some(square) if square < from + total && square != course.last => format!("bounces back to {square}"),
        Some(square) => format!("to {square}"),
        None if played.to == from => format!("stays on {}", place(from)),
        None => format!("a third in a row, so back to {}", place(played.to)),
    }];
    for jump in played.landed.into_iter().flat_map(|square| course.jumps_from(square)) {
        let way = if jump.kind == Kind::Ladder { "up" } else { "down" };
        parts.push(format!("{way} the {} to {}", board.theme.noun(jump.kind), jump.to));
    }
    parts.extend(match played.after {
        After::RollAgain(_) => Some("and rolls again".into()),
        After::MissesNext => Some("and must miss a turn".into()),
        After::Home => Some("and is home".into()),
        After::TurnEnds => None,
    });
    parts.join(", ")
}
