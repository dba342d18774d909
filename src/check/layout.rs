//! Faults in where things are put on the board.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;

use crate::model::{Board, Chains, Code, Diagnostic, Jump, Kind, Place, Square, words};

pub fn faults(board: &Board) -> Vec<Diagnostic> {
    let mut faults = Vec::new();
    // The sound jump, if any, that starts on each square.
    let mut starts: Vec<Option<Jump>> = vec![None; board.last() + 1];
    for &jump in &board.jumps {
        if let Some(fault) = misplaced(board, jump) {
            faults.push(fault.at(Place::Jump(jump)));
        } else if let Some(first) = starts[jump.from] {
            faults.push(duplicate(board, first, jump));
        } else {
            starts[jump.from] = Some(jump);
        }
    }
    let chained = starts.iter().flatten().filter_map(|&jump| Some((jump, starts[jump.to]?)));
    match board.rules.chains {
        None => faults.extend(chained.map(|(first, second)| chain(board, first, second))),
        Some(Chains::Follow) => faults.extend(loops(board, chained)),
        Some(Chains::Stop) => {}
    }
    for &square in &board.miss_a_turn {
        faults.extend(pointless_miss(board, square).map(|fault| fault.at(Place::Miss(square))));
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
        let grow = if square > last { ", or raise `squares`" } else { "" };
        Diagnostic::new(Code::OffBoard, message, format!("Choose a square from 1 to {last}{grow}.")).on([square])
    })
}

fn misplaced(board: &Board, jump: Jump) -> Option<Diagnostic> {
    let (Jump { kind, from, to }, noun) = (jump, board.theme.noun(jump.kind));
    let outside = off_board(board, &format!("This {noun} starts on"), from);
    if let Some(fault) = outside.or_else(|| off_board(board, &format!("This {noun} ends on"), to)) {
        return Some(fault);
    }
    let (way, other) = if kind == Kind::Ladder { ("up", Kind::Snake) } else { ("down", Kind::Ladder) };
    let fault = if from == to {
        let message = format!("This {noun} starts and ends on {from}.");
        Diagnostic::new(Code::WrongWay, message, format!("A {noun} goes {way}: give it another end, or remove it."))
    } else if Jump::between(from, to).kind != kind {
        let other = board.theme.noun(other);
        let help = format!("Did you mean `{to}: {from}`, or is this a {other}? If so, move it under `{other}s`.");
        Diagnostic::new(Code::WrongWay, format!("A {noun} goes {way}, but this one goes from {from} to {to}."), help)
    } else if from == board.last() {
        let message = format!("This {noun} starts on {from}, the last square, where the game is already won.");
        let help = format!("Start it on an earlier square, such as {}, or remove it.", from - 1);
        Diagnostic::new(Code::JumpOnFinish, message, help)
    } else {
        return None;
    };
    Some(fault.on([from]))
}

fn duplicate(board: &Board, first: Jump, second: Jump) -> Diagnostic {
    let (message, help, place) = if first == second {
        (format!("The {} is listed twice.", board.describe(first)), "Remove one.", Place::Repeat(second))
    } else {
        let (one, other) = (board.describe(first), board.describe(second));
        let message = format!("The {one} and the {other} both start on {}.", first.from);
        (message, "A token cannot take both. Start one on another square, or remove it.", Place::Jump(second))
    };
    Diagnostic::new(Code::DuplicateStart, message, help).at(place).at(Place::Jump(first)).on([first.from])
}

fn chain(board: &Board, first: Jump, second: Jump) -> Diagnostic {
    let message = format!("The {} ends where the {} starts.", board.describe(first), board.describe(second));
    let help = format!(
        "Say what happens: under `rules:`, write `chains: follow` to go on to {}, or `chains: stop` to rest on {}.",
        second.to, first.to
    );
    Diagnostic::new(Code::Chain, message, help).at(Place::Jump(first)).at(Place::Jump(second)).on([first.to])
}

fn loops(board: &Board, chained: impl Iterator<Item = (Jump, Jump)>) -> Vec<Diagnostic> {
    let graph = DiGraph::<(), ()>::from_edges(chained.map(|(jump, _)| (jump.from as u32, jump.to as u32)));
    let rings = kosaraju_scc(&graph).into_iter().filter(|ring| ring.len() > 1);
    rings
        .map(|ring| {
            let mut squares: Vec<Square> = ring.iter().map(|node| node.index()).collect();
            squares.sort_unstable();
            let message = format!("The jumps from {} lead round in a circle for ever.", words::ranges(&squares));
            let fault = Diagnostic::new(Code::Loop, message, "Move one of their ends, or write `chains: stop`.");
            let jumps = squares.iter().take(3).filter_map(|&square| board.jump_from(square));
            jumps.fold(fault, |fault, jump| fault.at(Place::Jump(jump))).on(squares)
        })
        .collect()
}

fn pointless_miss(board: &Board, square: Square) -> Option<Diagnostic> {
    off_board(board, "`miss_a_turn` names square", square).or_else(|| {
        let why = match board.jump_from(square) {
            _ if square == board.last() => "the game is already won there".into(),
            Some(jump) => format!("the {} starts there", board.describe(jump)),
            None => return None,
        };
        let message = format!("Nobody can miss a turn on {square}: {why}.");
        Some(Diagnostic::new(Code::BadValue, message, "Choose another square for `miss_a_turn`.").on([square]))
    })
}
