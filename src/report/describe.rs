//! A board, its rules and its moves, in a few words.

use crate::analysis::Play;
use crate::analysis::practice::Practice;
use crate::model::{
    After, Board, Bump, Chains, Course, Finish, Jump, Kind, Label, Move, Movement, RollAgain, Rules, Special, Square,
    ThirdInARow, english,
};

/// "100 squares, 8 ladders and 8 snakes; one die (1 to 6); exact roll to finish."
pub fn board_and_rules(board: &Board) -> String {
    let [ladders, snakes] =
        [Kind::Ladder, Kind::Snake].map(|kind| board.theme.ways(kind, board.jumps_of(kind).count()));
    let mut parts = vec![format!("{}, {ladders} and {snakes}", english::count(board.last(), "square"))];
    parts.extend(rules(&board.rules));
    let actions = board.all_actions().count();
    parts.extend((actions > 0).then(|| english::count(actions, "action square")));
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
        Some(match rules.movement {
            Movement::Count => format!("{dice} ({})", rules.die),
            Movement::Match => format!("{} shapes to match", rules.die.faces.len()),
        }),
        rules.together.then(|| match rules.rival_steps {
            0 => "played together".into(),
            steps => format!(
                "played together against a sun with {} and {}",
                english::count(steps, "step"),
                english::count(rules.rival_faces, "face")
            ),
        }),
        (rules.start == 1).then(|| "start on 1".into()),
        (!rules.enter_on.is_empty()).then(|| format!("enter on {}", english::one_of(&rules.enter_on))),
        again,
        third.map(Into::into),
        rules.chains.map(|chains| {
            if chains == Chains::Follow { "chained jumps are followed" } else { "one jump at a time" }.into()
        }),
        (rules.bump == Bump::Start).then(|| "bump to the start".into()),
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
        let jumps = english::joined(board.jumps_of(kind), ", ");
        (!jumps.is_empty()).then(|| format!("{}s: {jumps}\n", english::capitalised(&board.theme.way(kind).to_string())))
    };
    let actions = english::joined(board.all_actions().map(|(square, action)| format!("{square}: {action}")), ", ");
    let actions = (!actions.is_empty()).then(|| format!("Actions: {actions}\n"));
    [Kind::Ladder, Kind::Snake].into_iter().filter_map(line).chain(actions).collect()
}

/// "Mia", or "Player 1".
pub fn player(board: &Board, seat: usize) -> String {
    let name = board.group.seats.get(seat).and_then(|seat| seat.name.as_deref());
    name.map_or_else(|| format!("Player {}", seat + 1), english::harmless)
}

/// What the jumps are like to play, in a sentence or two.
pub fn play(board: &Board, Play { climbs, slides, no_climb, .. }: Play) -> Vec<String> {
    let mut facts = Vec::new();
    if !board.jumps.is_empty() {
        facts.push(format!(
            "On the way home a player climbs {climbs:.1} times and slides down {slides:.1} times, on average."
        ));
    }
    if let Some(shortest) = board.jumps_of(Kind::Ladder).map(Jump::length).min() {
        let noun = board.theme.way(Kind::Ladder);
        let never = no_climb.map_or(String::new(), |chance| {
            let share = english::percent(chance);
            match board.rules.together {
                true => format!("The token takes no {noun} on {share} of its ways home. "),
                false => {
                    format!("The last to roll has had no {noun} by the time that someone wins in {share} of games. ")
                }
            }
        });
        let gain = english::count(shortest, "square");
        let roll = board.rules.highest_roll();
        facts.push(format!("{never}The shortest {noun} gains {gain}, and the highest roll {roll}."));
    }
    facts
}

/// Each move that a landing sets off: "up the ladder to 14", "back to 12".
pub fn carried(board: &Board, course: &Course, landed: Square) -> Vec<String> {
    let specials = course.set_off(landed).filter_map(|square| board.special_on(square));
    let one = |special: Special| {
        let to = special.end().unwrap_or(0);
        let way = match (special, to > special.square()) {
            (Special::Jump(_), true) => format!("up the {}", board.noun(special)),
            (Special::Jump(_), false) => format!("down the {}", board.noun(special)),
            (Special::Action(..), true) => "on".into(),
            (Special::Action(..), false) => "back".into(),
        };
        format!("{way} to {}", english::square(to))
    };
    specials.filter(|special| special.effect().moves_the_token()).map(one).collect()
}

/// What a roll did: "to 4, up the ladder to 14, and rolls again".
pub fn played(board: &Board, course: &Course, from: usize, total: usize, played: Move) -> String {
    let place = english::square;
    let mut parts = vec![match played.landed {
        Some(square) if square < from + total && square != course.last => format!("bounces back to {square}"),
        Some(square) => format!("to {square}"),
        None if played.to == from => format!("stays on {}", place(from)),
        None => format!("a third in a row, so back to {}", place(played.to)),
    }];
    parts.extend(played.landed.into_iter().flat_map(|square| carried(board, course, square)));
    parts.extend(match played.after {
        After::RollAgain(_) => Some("and rolls again".into()),
        After::TurnEnds { missed: 0 } => None,
        After::TurnEnds { missed: 1 } => Some("and must miss a turn".into()),
        After::TurnEnds { missed } => Some(format!("and must miss {missed} turns")),
        After::Home => Some("and is home".into()),
    });
    parts.join(", ")
}

/// "In this game each child reads about 7 words. A token that goes all the way lands on about 9, and meets 6 of your
/// 10."
pub fn practice(board: &Board, practice: &Practice, repeats: usize) -> String {
    let most_are =
        |kind: fn(&Label) -> bool| 2 * board.labels.values().filter(|label| kind(label)).count() > board.labels.len();
    let (verb, noun) = if most_are(Label::is_sum) {
        ("does", "sum")
    } else if most_are(Label::is_question) {
        ("answers", "question")
    } else if most_are(|label| label.picture.is_some() || Label::is_all_emoji(&label.text)) {
        ("names", "picture")
    } else {
        ("reads", "word")
    };
    let about = |mean: f64| if mean < 1.95 { format!("{mean:.1}") } else { format!("{mean:.0}") };
    let met = practice.distinct_per_player.map_or(String::new(), |distinct| {
        format!(", and meets {} of your {}", about(distinct), practice.different_labels)
    });
    let [least, most] =
        [f64::min, f64::max].map(|pick| about(practice.by_seat.iter().copied().reduce(pick).unwrap_or(0.0)));
    let each = if least == most { least } else { format!("{least} to {most}") };
    let simulated = if practice.by_seat_method == "exact" { "" } else { ", in simulated games" };
    let repeats = if repeats > 1 { format!(", with {repeats} repeats at each landing") } else { String::new() };
    format!(
        "In this game each child {verb} about {each} {noun}s{repeats}{simulated}. A token that goes all the way lands on about {}{met}.",
        about(practice.tasks_per_player)
    )
}
