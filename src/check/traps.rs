//! Explains a board on which a token can get stuck: how it gets there, why it stays, and what frees it.

use petgraph::algo::astar;
use petgraph::graph::{DiGraph, NodeIndex};

use super::game::playable;
use super::graph::TurnGraph;
use crate::model::{
    Board, Code, Diagnostic, Die, Finish, Kind, Place, Rule, Special, Square, Step, ThirdInARow, english,
};

pub fn explain(board: &Board, graph: &TurnGraph) -> Diagnostic {
    let endless = graph.endless_turns();
    if !endless.is_empty() {
        return endless_turn(board, endless);
    }
    let stuck = graph.stuck();
    let why = why_it_stays(board, graph, &stuck);
    let (code, message) = if graph.leads_home(board.rules.start) {
        let squares = english::ranges(&stuck);
        let route = way_in(graph, &stuck);
        (Code::Trap, format!("A token can get stuck for ever on {squares}. It can get there {route}. {why}"))
    } else {
        (Code::Unwinnable, format!("Nobody can ever reach {}. {why}", board.last()))
    };
    let removals = specials_to_remove(board, graph);
    let mut steps = Vec::new();
    if let Some(specials) = &removals {
        let specials = english::all_of(specials.iter().map(|&special| board.describe(special)));
        steps.push(Step::plain(format!("move or remove the {specials}")));
    }
    steps.extend(rules_that_free(board).into_iter().map(Step::Rule));
    if let ([square], Code::Trap, None) = (stuck.as_slice(), code, &removals) {
        steps.push(Step::plain(format!("start {} on {square}", english::a(board.theme.noun(Kind::Snake)))));
    }
    if steps.is_empty() {
        steps.push(Step::plain("use a die that can roll a 1, and leave gaps between the jumps"));
    }
    let mut fault = Diagnostic::worded(code, message, steps).on(stuck.into_iter().filter(|&square| square > 0));
    fault.places = match removals {
        Some(specials) => specials.into_iter().take(3).map(Special::place).collect(),
        None => ["enter_on", "dice_count", "die", "finish"].map(Place::Key).into(),
    };
    fault
}

fn endless_turn(board: &Board, squares: Vec<Square>) -> Diagnostic {
    let message = format!("A turn that gets to {} never ends: every roll leads to another.", english::ranges(&squares));
    let mut fault = Diagnostic::worded(Code::Loop, message, "Move a “roll again” square, or what leads back to it.");
    fault.places = squares.iter().filter_map(|&square| board.special_on(square)).take(3).map(Special::place).collect();
    fault.on(squares.into_iter().filter(|&square| square > 0))
}

fn way_in(graph: &TurnGraph, stuck: &[Square]) -> String {
    let way = graph.shortest_way(|stop| stuck.binary_search(&stop).is_ok());
    let route: Vec<Square> = way.iter().skip(1).map(|leg| graph.legs.square(leg.from)).collect();
    match route.as_slice() {
        [] => "on its first move".into(),
        [first, _, _, .., a, b, c, d] => format!("by way of {first}, …, {a}, {b}, {c} and {d}"),
        _ => format!("by way of {}", english::all_of(route)),
    }
}

fn why_it_stays(board: &Board, graph: &TurnGraph, stuck: &[Square]) -> String {
    let farthest = stuck.last().copied().unwrap_or(0);
    let needed = board.last() - farthest;
    let course = &graph.legs.course;
    let set_off = graph.set_off_from(&[farthest]).into_iter();
    let down: Vec<Square> = set_off.filter(|&square| course.arrival(square).rest < square).collect();
    if board.rules.highest_roll() == 0 {
        "This die never moves a token.".into()
    } else if !down.is_empty() {
        let are_jumps = down.iter().all(|&square| board.jump_from(square).is_some());
        let noun = if are_jumps { board.theme.noun(Kind::Snake) } else { "move back" };
        format!(
            "No turn gets beyond {farthest}, as the way on is blocked by {} at {}.",
            english::a(noun),
            english::ranges(&down)
        )
    } else if farthest == 0
        && !board.rules.enter_on.is_empty()
        && board.rules.enter_on.iter().all(|&roll| roll > needed)
    {
        let rolls = english::one_of(&board.rules.enter_on);
        format!("A token enters only on a roll of {rolls}, which would take it past the last square.")
    } else if needed < board.rules.highest_roll() {
        format!("From {farthest} it takes exactly {needed} to finish, and the dice cannot roll that.")
    } else {
        format!("No turn ever ends beyond {farthest}.")
    }
}

/// Changes to a single rule, each of which makes the board sound.
fn rules_that_free(board: &Board) -> Vec<Rule> {
    let gentle = vec![
        Rule::Finish(Finish::Bounce),
        Rule::Finish(Finish::Any),
        Rule::ThirdInARow(ThirdInARow::Play),
        Rule::EnterOn(Vec::new()),
    ];
    let drastic = vec![Rule::DiceCount(1), Rule::Die(Die::plain(6))];
    let works = |rule: &Rule| {
        let changed = board.with_rule(rule.clone());
        changed.rules != board.rules && playable(&changed).is_some()
    };
    let mut tried = [gentle, drastic].into_iter().map(|rules| Vec::from_iter(rules.into_iter().filter(works)));
    tried.find(|rules| !rules.is_empty()).unwrap_or_default()
}

/// Jumps and actions without which the board is sound: for each trap in turn, the fewest that open a way out.
fn specials_to_remove(board: &Board, graph: &TurnGraph) -> Option<Vec<Special>> {
    const MOST_TRAPS: usize = 5;
    let mut removed = Vec::new();
    let mut graph = graph.clone();
    for _ in 0..MOST_TRAPS {
        removed.extend(way_out(&graph).filter(|squares| !squares.is_empty())?);
        graph = TurnGraph::new(&board.keeping(|special| !removed.contains(&special.square())));
        if graph.every_game_ends() {
            return Some(board.specials().filter(|special| removed.contains(&special.square())).collect());
        }
    }
    None
}

/// The fewest special squares that the farthest stuck token must ignore to be free.
fn way_out(turns: &TurnGraph) -> Option<Vec<Square>> {
    let mut graph = DiGraph::<(), Option<Square>>::new();
    let nodes: Vec<NodeIndex> = turns.legs.stops().iter().map(|_| graph.add_node(())).collect();
    for stop in (0..nodes.len()).filter(|&stop| !turns.leads_home(stop)) {
        for leg in turns.legs.from(stop) {
            graph.add_edge(nodes[stop], nodes[leg.to], None);
        }
        for square in turns.set_off_from(&[stop]) {
            graph.add_edge(nodes[stop], nodes[square], Some(square));
        }
    }
    let is_free = |node: NodeIndex| turns.leads_home(node.index());
    let (_, path) =
        astar(&graph, nodes[*turns.stuck().last()?], is_free, |edge| usize::from(edge.weight().is_some()), |_| 0)?;
    let ignored = |pair: &[NodeIndex]| graph.edges_connecting(pair[0], pair[1]).map(|edge| *edge.weight()).min()?;
    Some(path.windows(2).filter_map(ignored).collect())
}
