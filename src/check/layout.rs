//! Faults in where things are put on the board.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;

use crate::model::{
    Action, Board, Chains, Code, Diagnostic, Down, Jump, Kind, Message, Place, Rule, Special, Square, Step, Value,
    limits, message,
};

pub fn faults(board: &Board) -> Vec<Diagnostic> {
    let mut faults = Vec::new();
    // What each square does, where that is sound.
    let mut sound: Vec<Option<Special>> = vec![None; board.last() + 1];
    let actions = board.actions.iter().map(|(&square, &action)| Special::Action(square, action));
    for special in board.jumps.iter().copied().map(Special::Jump).chain(actions) {
        if let Some(fault) = misplaced(board, special) {
            faults.push(as_released(board, special, fault.at(special.place())));
        } else if let Some(first) = sound[special.square()] {
            faults.push(as_released(board, special, duplicate(board, first, special)));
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
    for &square in board.labels.keys() {
        faults.extend(off_board(board, "label", "", square).map(|fault| fault.at(Place::Label(square))));
    }
    faults.extend(board.theme.fault());
    faults
}

/// "snake", or "“back 2”".
fn thing(board: &Board, special: Special) -> Message {
    match special {
        Special::Jump(jump) => board.theme.way(jump.kind),
        Special::Action(_, action) => action.mention(),
    }
}

/// What a message calls the square that sets something off.
fn part(special: Special) -> &'static str {
    if matches!(special, Special::Jump(_)) { "start" } else { "action" }
}

fn off_board(board: &Board, part: &str, thing: impl Into<Value>, square: Square) -> Option<Diagnostic> {
    let last = board.last();
    (!board.grid.has(square)).then(|| {
        Diagnostic::new(Code::OffBoard, message!("fault-off-board", part, thing = thing.into(), square, last))
            .steps([Step::Plain(message!("advice-square-on-board", last))])
            .steps((last..=limits::SQUARES).contains(&square).then_some(Step::Squares(square)))
            .on([square])
    })
}

fn misplaced(board: &Board, special: Special) -> Option<Diagnostic> {
    let (square, part) = (special.square(), part(special));
    // A search checks many sound boards, so no message is made for those.
    let outside =
        |part, square| (!board.grid.has(square)).then(|| off_board(board, part, thing(board, special), square))?;
    let end_outside = || outside("end", special.end()?);
    let on_finish = || {
        let message = || message!("fault-on-finish", part, thing = thing(board, special), square, earlier = square - 1);
        (square == board.last()).then(|| Diagnostic::new(Code::JumpOnFinish, message()).on([square]))
    };
    outside(part, square).or_else(|| match special {
        Special::Jump(jump) => end_outside().or_else(|| wrong_way(board, jump)).or_else(on_finish),
        Special::Action(_, action) => on_finish().or_else(end_outside).or_else(|| leads_nowhere(square, action)),
    })
}

fn wrong_way(board: &Board, Jump { kind, from, to }: Jump) -> Option<Diagnostic> {
    let way = || board.theme.way(kind);
    let message = if from == to {
        message!("fault-goes-nowhere", way = way(), square = from)
    } else if Jump::between(from, to).kind == kind {
        return None;
    } else if to == 0 {
        return off_board(board, "end", way(), to);
    } else {
        // A file has keys for snakes and slides, but none for eels or rockets.
        let down = if board.world().down == Down::Slide { "slides" } else { "snakes" };
        let key = Value::Key(if kind == Kind::Ladder { down } else { "ladders" });
        message!("fault-wrong-way", way = way(), kind, from, to, key)
    };
    Some(Diagnostic::new(Code::WrongWay, message).on([from]))
}

fn leads_nowhere(square: Square, action: Action) -> Option<Diagnostic> {
    let (code, id) = match action {
        Action::Back(squares) if squares > square => (Code::OffBoard, "fault-before-start"),
        Action::GoTo(to) if to == square => (Code::WrongWay, "fault-there-already"),
        _ => return None,
    };
    Some(Diagnostic::new(code, message!(id, action = action.mention(), square)).on([square]))
}

fn duplicate(board: &Board, first: Special, second: Special) -> Diagnostic {
    let [one, other] = [first, second].map(|special| board.mention(special));
    let square = first.square();
    let (message, place) = match second {
        Special::Jump(jump) if first == second => (message!("fault-listed-twice", one), Place::Repeat(jump)),
        Special::Jump(_) => (message!("fault-same-start", one, other, square), second.place()),
        Special::Action(..) => {
            let [thing, other_thing] = [first, second].map(|special| thing(board, special));
            (message!("fault-same-square", square, thing, other_thing), second.place())
        }
    };
    Diagnostic::new(Code::DuplicateStart, message).on([square]).at(place).at(first.place())
}

fn chain(board: &Board, first: Special, second: Special) -> Diagnostic {
    let [one, other] = [first, second].map(|special| board.mention(special));
    let (square, end) = (second.square(), Message::square(second.end().unwrap_or(0)));
    Diagnostic::new(Code::Chain, message!("fault-chain", part = part(second), one, other, square, end))
        .steps([Chains::Follow, Chains::Stop].map(|chains| Step::Rule(Rule::Chains(Some(chains)))))
        .at(first.place())
        .at(second.place())
        .on([square])
}

fn loops(board: &Board, chained: impl Iterator<Item = (Special, Special)>) -> Vec<Diagnostic> {
    let links = chained.map(|(first, second)| (first.square() as u32, second.square() as u32));
    let rings = kosaraju_scc(&DiGraph::<(), ()>::from_edges(links)).into_iter().filter(|ring| ring.len() > 1);
    rings
        .map(|ring| {
            let mut squares: Vec<Square> = ring.iter().map(|node| node.index()).collect();
            squares.sort_unstable();
            let fault = Diagnostic::new(Code::Loop, message!("fault-circle", squares = Value::ranges(&squares)))
                .steps([Step::Plain(message!("advice-move-an-end")), Step::Rule(Rule::Chains(Some(Chains::Stop)))]);
            let culprits = squares.iter().take(3).filter_map(|&square| board.special_on(square));
            culprits.fold(fault, |fault, one| fault.at(one.place())).on(squares)
        })
        .collect()
}

/// A square that `miss_a_turn` cannot have has always been a `bad-value`, and programs rely on the code.
fn as_released(board: &Board, special: Special, fault: Diagnostic) -> Diagnostic {
    let is_listed = board.lists_misses && matches!(special, Special::Action(_, Action::Miss(1)));
    if is_listed && fault.code != Code::OffBoard { Diagnostic { code: Code::BadValue, ..fault } } else { fault }
}
