//! Explains a board on which a token can get stuck: how it gets there, why it stays, and what frees it.

use petgraph::algo::astar;
use petgraph::graph::{DiGraph, NodeIndex};

use super::game::playable;
use super::graph::TurnGraph;
use crate::model::{
    Board, Code, Diagnostic, Die, Finish, Kind, Message, Place, Rule, Special, Square, Step, ThirdInARow, Value,
    message,
};

pub fn explain(board: &Board, graph: &TurnGraph) -> Diagnostic {
    let endless = graph.endless_turns();
    if !endless.is_empty() {
        return endless_turn(board, endless);
    }
    let stuck = graph.stuck();
    let why = why_it_stays(board, graph, &stuck);
    let (code, message) = if graph.leads_home(board.rules.start) {
        let route = way_in(graph, &stuck);
        let is_at_once = route.is_empty();
        (
            Code::Trap,
            message!("fault-trap", squares = Value::ranges(&stuck), is_at_once, route = Value::AllOf(route), why),
        )
    } else {
        (Code::Unwinnable, message!("fault-unwinnable", last = board.last(), why))
    };
    let removals = specials_to_remove(board, graph);
    let mut steps = Vec::new();
    if let Some(specials) = &removals {
        let specials = Value::all_of(specials.iter().map(|&special| board.mention(special)));
        steps.push(Step::Plain(message!("advice-move-or-remove", specials)));
    }
    steps.extend(rules_that_free(board).into_iter().map(Step::Rule));
    if let ([square], Code::Trap, None) = (stuck.as_slice(), code, &removals) {
        steps.push(Step::Plain(message!("advice-way-down-from", square = *square, way = board.theme.way(Kind::Snake))));
    }
    if steps.is_empty() {
        steps.push(Step::Plain(message!("advice-roll-a-one")));
    }
    let mut fault = Diagnostic::new(code, message).steps(steps).on(stuck.into_iter().filter(|&square| square > 0));
    fault.places = match removals {
        Some(specials) => specials.into_iter().take(3).map(Special::place).collect(),
        None => ["enter_on", "dice_count", "die", "finish"].map(Place::Key).into(),
    };
    fault
}

fn endless_turn(board: &Board, squares: Vec<Square>) -> Diagnostic {
    let mut fault = Diagnostic::new(Code::Loop, message!("fault-endless-turn", squares = Value::ranges(&squares)));
    fault.places = squares.iter().filter_map(|&square| board.special_on(square)).take(3).map(Special::place).collect();
    fault.on(squares.into_iter().filter(|&square| square > 0))
}

/// The squares on the shortest way into a trap, without the middle of a long one.
fn way_in(graph: &TurnGraph, stuck: &[Square]) -> Vec<Value> {
    let way = graph.shortest_way(|stop| stuck.binary_search(&stop).is_ok());
    let mut route: Vec<Value> = way.iter().skip(1).map(|leg| graph.legs.square(leg.from).into()).collect();
    if route.len() > 6 {
        route.splice(1..route.len() - 4, ["…".into()]);
    }
    route
}

fn why_it_stays(board: &Board, graph: &TurnGraph, stuck: &[Square]) -> Message {
    let (rules, course) = (&board.rules, &graph.legs.course);
    let farthest = stuck.last().copied().unwrap_or(0);
    let needed = board.last() - farthest;
    let set_off = graph.set_off_from(&[farthest]).into_iter();
    let down: Vec<Square> = set_off.filter(|&square| course.arrival(square).rest < square).collect();
    if rules.highest_roll() == 0 {
        message!("fault-stuck-die")
    } else if !down.is_empty() {
        message!("fault-stuck-blocked", farthest, squares = Value::ranges(&down))
    } else if farthest == 0 && rules.enter_on.iter().min().is_some_and(|&least| least > needed) {
        message!("fault-stuck-outside", rolls = Value::one_of(rules.enter_on.clone()))
    } else if needed < rules.highest_roll() {
        message!("fault-stuck-short", farthest, needed)
    } else {
        message!("fault-stuck", farthest)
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
