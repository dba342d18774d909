//! Faults in where things are put on the board.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;

use crate::model::{
    Action, Advice, Board, Chains, Code, Diagnostic, Jump, Kind, Place, Rule, Special, Square, Step, Theme, english,
    limits,
};

pub fn faults(board: &Board) -> Vec<Diagnostic> {
    let mut faults = Vec::new();
    // What each square does, where that is sound.
    let mut sound: Vec<Option<Special>> = vec![None; board.last() + 1];
    let actions = board.actions.iter().map(|(&square, &action)| Special::Action(square, action));
    for special in board.jumps.iter().copied().map(Special::Jump).chain(actions) {
        if let Some(fault) = misplaced(board, special) {
            faults.push(fault.at(special.place()));
        } else if let Some(first) = sound[special.square()] {
            faults.push(duplicate(board, first, special));
        } else {
            sound[special.square()] = Some(special);
        }
    }
    let chained = sound.iter().flatten().filter_map(|&first| Some((first, sound[first.end()?]?)));
    let chained = chained.filter(|(_, second)| second.effect().moves_the_token());
    match board.rules.chains {
        None => faults.extend(chained.map(|(first, second)| chain(board, first, second))),
        Some(Chains::Follow) => faults.extend(loops(board, chained)),
        Some(Chains::Stop) => {}
    }
    for &square in &board.miss_a_turn {
        faults.extend(pointless_miss(board, square).map(|fault| fault.at(Place::Action(square))));
    }
    for &square in board.labels.keys() {
        faults.extend(off_board(board, "A label is on", square).map(|fault| fault.at(Place::Label(square))));
    }
    faults
}

fn off_board(board: &Board, subject: &str, square: Square) -> Option<Diagnostic> {
    let last = board.last();
    (!board.grid.has(square)).then(|| {
        let message = format!("{subject} {square}, but the squares go from 1 to {last}.");
        let mut steps = vec![Step::plain(format!("choose a square from 1 to {last}"))];
        steps.extend((last..=limits::SQUARES).contains(&square).then_some(Step::Squares(square)));
        Diagnostic::worded(Code::OffBoard, message, steps).on([square])
    })
}

fn misplaced(board: &Board, special: Special) -> Option<Diagnostic> {
    let noun = board.noun(special);
    let square = special.square();
    let is_on = if matches!(special, Special::Jump(_)) { "starts on" } else { "is on" };
    let end_outside = || off_board(board, &format!("This {noun} ends on"), special.end()?);
    let on_finish = || {
        let message = format!("This {noun} {is_on} {square}, the last square, where the game is already won.");
        let help = format!("Move it to an earlier square, such as {}, or remove it.", square - 1);
        (square == board.last()).then(|| Diagnostic::worded(Code::JumpOnFinish, message, help).on([square]))
    };
    let outside = off_board(board, &format!("This {noun} {is_on}"), square);
    match special {
        Special::Jump(jump) => outside.or_else(end_outside).or_else(|| wrong_way(board, jump)).or_else(on_finish),
        Special::Action(_, action) => {
            outside.or_else(on_finish).or_else(end_outside).or_else(|| leads_nowhere(square, action))
        }
    }
}

fn wrong_way(board: &Board, Jump { kind, from, to }: Jump) -> Option<Diagnostic> {
    let noun = board.theme.noun(kind);
    let one = english::capitalised(&english::a(noun));
    let (way, other) = if kind == Kind::Ladder { ("up", Kind::Snake) } else { ("down", Kind::Ladder) };
    let fault = if from == to {
        let message = format!("This {noun} starts and ends on {from}.");
        Diagnostic::worded(Code::WrongWay, message, format!("{one} goes {way}: give it another end, or remove it."))
    } else if Jump::between(from, to).kind == kind {
        return None;
    } else if to == 0 {
        return off_board(board, &format!("This {noun} ends on"), to);
    } else {
        // A file has keys for snakes and slides, but none for eels or rockets.
        let key = if board.theme == Theme::Slides { board.theme } else { Theme::Snakes }.noun(other);
        let other = board.theme.noun(other);
        let help =
            format!("Did you mean {to} to {from}, or is this {}? If so, list it with the {key}s.", english::a(other));
        Diagnostic::worded(Code::WrongWay, format!("{one} goes {way}, but this one goes from {from} to {to}."), help)
    };
    Some(fault.on([from]))
}

fn leads_nowhere(square: Square, action: Action) -> Option<Diagnostic> {
    let fault = match action {
        Action::Back(squares) if squares > square => {
            let message = format!("This “{action}” on {square} would end before the start.");
            Diagnostic::worded(Code::OffBoard, message, "Go back fewer squares, or make it “back to start”.")
        }
        Action::GoTo(to) if to == square => {
            let message = format!("This “{action}” is on {square} already.");
            Diagnostic::worded(Code::WrongWay, message, "Give it another square to go to, or remove it.")
        }
        _ => return None,
    };
    Some(fault.on([square]))
}

fn duplicate(board: &Board, first: Special, second: Special) -> Diagnostic {
    let [one, other] = [first, second].map(|special| board.describe(special));
    let square = first.square();
    let fault = |message: String, help: &str| Diagnostic::worded(Code::DuplicateStart, message, help).on([square]);
    let fault = match second {
        Special::Jump(jump) if first == second => {
            fault(format!("The {one} is listed twice."), "Remove one.").at(Place::Repeat(jump))
        }
        Special::Jump(_) => {
            let help = "A token cannot take both. Start one on another square, or remove it.";
            fault(format!("The {one} and the {other} both start on {square}."), help).at(second.place())
        }
        Special::Action(..) => {
            let message = format!("Square {square} has both the {} and the {}.", board.noun(first), board.noun(second));
            fault(message, "A square does one thing. Move one to another square, or remove it.").at(second.place())
        }
    };
    fault.at(first.place())
}

fn chain(board: &Board, first: Special, second: Special) -> Diagnostic {
    let ends = if matches!(second, Special::Jump(_)) { ["where", " starts"] } else { ["at", ""] };
    let message = format!("The {} ends {} the {}{}.", board.describe(first), ends[0], board.describe(second), ends[1]);
    let note = format!(
        "Does a token go on to {}, or rest on {}?",
        english::square(second.end().unwrap_or(0)),
        second.square()
    );
    let help = Advice::new(note, [Chains::Follow, Chains::Stop].map(|chains| Step::Rule(Rule::Chains(chains))));
    Diagnostic::worded(Code::Chain, message, help).at(first.place()).at(second.place()).on([second.square()])
}

fn loops(board: &Board, chained: impl Iterator<Item = (Special, Special)>) -> Vec<Diagnostic> {
    let links = chained.map(|(first, second)| (first.square() as u32, second.square() as u32));
    let rings = kosaraju_scc(&DiGraph::<(), ()>::from_edges(links)).into_iter().filter(|ring| ring.len() > 1);
    rings
        .map(|ring| {
            let mut squares: Vec<Square> = ring.iter().map(|node| node.index()).collect();
            squares.sort_unstable();
            let message = format!("Squares {} send a token round in a circle for ever.", english::ranges(&squares));
            let help = vec![Step::plain("move one of their ends"), Step::Rule(Rule::Chains(Chains::Stop))];
            let culprits = squares.iter().take(3).filter_map(|&square| board.special_on(square));
            culprits.fold(Diagnostic::worded(Code::Loop, message, help), |fault, one| fault.at(one.place())).on(squares)
        })
        .collect()
}

/// The list of squares that miss a turn has faults with codes of its own.
fn pointless_miss(board: &Board, square: Square) -> Option<Diagnostic> {
    off_board(board, "A turn is missed on", square).or_else(|| {
        let why = match board.special_on(square)? {
            _ if square == board.last() => "the game is already won there".into(),
            jump @ Special::Jump(_) => format!("the {} starts there", board.describe(jump)),
            _ if !board.actions.contains_key(&square) => return None,
            action => return Some(duplicate(board, action, Special::Action(square, Action::Miss(1)))),
        };
        let message = format!("Nobody can miss a turn on {square}: {why}.");
        Some(Diagnostic::worded(Code::BadValue, message, "Choose another square for it.").on([square]))
    })
}
