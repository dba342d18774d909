//! Explains a board on which a token can get stuck: how it gets there, why it stays, and what frees it.

use petgraph::algo::astar;
use petgraph::graph::{DiGraph, NodeIndex};

use super::graph::TurnGraph;
use super::playable;
use crate::model::{Board, Code, Diagnostic, Die, Finish, Jump, Kind, Place, Rules, Square, ThirdInARow, words};

pub fn explain(board: &Board, graph: &TurnGraph) -> Diagnostic {
    let stuck = graph.stuck();
    let why = why_it_stays(board, graph, &stuck);
    let (code, message) = if graph.leads_home(board.rules.start) {
        let way = graph.shortest_way(|square| stuck.binary_search(&square).is_ok());
        let route: Vec<String> = way.iter().skip(1).map(|leg| leg.from.to_string()).collect();
        let route = match route.as_slice() {
            [] => "on its first move".into(),
            [first, _, _, .., a, b, c, d] => format!("by way of {first}, …, {a}, {b}, {c} and {d}"),
            _ => format!("by way of {}", words::all_of(route)),
        };
        (
            Code::Trap,
            format!("A token can get stuck for ever on {}. It can get there {route}. {why}", words::ranges(&stuck)),
        )
    } else {
        (Code::Unwinnable, format!("Nobody can ever reach {}. {why}", board.last()))
    };
    let removals = jumps_to_remove(board, graph);
    let mut cures: Vec<String> = Vec::new();
    if let Some(jumps) = &removals {
        cures.push(format!("move or remove the {}", words::all_of(jumps.iter().map(|&jump| board.describe(jump)))));
    }
    let rules = rule_cures(board);
    if !rules.is_empty() {
        cures.push(format!("use {}", words::one_of(rules)));
    }
    if let ([square], Code::Trap) = (stuck.as_slice(), code)
        && removals.is_none()
    {
        cures.push(format!("start a {} on {square}", board.theme.noun(Kind::Snake)));
    }
    let help = match cures.as_slice() {
        [] => "Use a die that can roll a 1, and leave gaps between the jumps.".into(),
        _ => format!("{}.", words::capitalised(&cures.join("; or "))),
    };
    let fault = Diagnostic::new(code, message, help).on(stuck.into_iter().filter(|&square| square > 0));
    match removals {
        Some(jumps) => jumps.into_iter().take(3).fold(fault, |fault, jump| fault.at(Place::Jump(jump))),
        None => ["dice_count", "die", "finish"].into_iter().fold(fault, |fault, key| fault.at(Place::Key(key))),
    }
}

fn why_it_stays(board: &Board, graph: &TurnGraph, stuck: &[Square]) -> String {
    let farthest = stuck.last().copied().unwrap_or(0);
    let needed = board.last() - farthest;
    let taken = graph.jumps_taken_from(&[farthest]);
    let down: Vec<Square> = taken.iter().filter(|jump| jump.kind == Kind::Snake).map(|jump| jump.from).collect();
    if board.rules.highest_roll() == 0 {
        "This die never moves a token.".into()
    } else if needed < board.rules.highest_roll() && down.is_empty() {
        format!("From {farthest} it takes exactly {needed} to finish, and the dice cannot roll that.")
    } else if down.is_empty() {
        format!("No turn ever ends beyond {farthest}.")
    } else {
        let noun = board.theme.noun(Kind::Snake);
        format!("No turn gets beyond {farthest}, as the way on is blocked by a {noun} at {}.", words::ranges(&down))
    }
}

/// Changes to a single rule, each of which makes the board sound.
fn rule_cures(board: &Board) -> Vec<&'static str> {
    let own = &board.rules;
    let gentle = [
        ("`finish: bounce`", Rules { finish: Finish::Bounce, ..own.clone() }),
        ("`finish: any`", Rules { finish: Finish::Any, ..own.clone() }),
        ("`third_in_a_row: play`", Rules { third_in_a_row: ThirdInARow::Play, ..own.clone() }),
        ("`enter_on: any`", Rules { enter_on: Vec::new(), ..own.clone() }),
    ];
    let drastic = [
        ("`dice_count: 1`", Rules { dice_count: 1, ..own.clone() }),
        ("`die: 6`", Rules { die: Die::plain(6), ..own.clone() }),
    ];
    let cures = |changes: &[(&'static str, Rules)]| -> Vec<&'static str> {
        let works = |rules: &Rules| rules != own && playable(&board.with_rules(rules.clone())).is_some();
        changes.iter().filter(|(_, rules)| works(rules)).map(|(words, _)| *words).collect()
    };
    Some(cures(&gentle)).filter(|cures| !cures.is_empty()).unwrap_or_else(|| cures(&drastic))
}

/// Jumps without which the board is sound: for each trap in turn, the fewest that open a way out.
fn jumps_to_remove(board: &Board, graph: &TurnGraph) -> Option<Vec<Jump>> {
    const MOST_TRAPS: usize = 5;
    let (mut removed, mut graph) = (Vec::new(), graph.clone());
    for _ in 0..MOST_TRAPS {
        removed.extend(way_out(&graph).filter(|jumps| !jumps.is_empty())?);
        graph = TurnGraph::new(&board.with_jumps(board.jumps.iter().copied().filter(|jump| !removed.contains(jump))));
        if graph.stuck().is_empty() {
            removed.sort_unstable();
            return Some(removed);
        }
    }
    None
}

/// The fewest jumps that the farthest stuck token must ignore to be free.
fn way_out(turns: &TurnGraph) -> Option<Vec<Jump>> {
    let course = &turns.legs.course;
    let mut graph = DiGraph::<(), Option<Jump>>::new();
    let nodes: Vec<NodeIndex> = (0..=course.last).map(|_| graph.add_node(())).collect();
    for square in (0..course.last).filter(|&square| !turns.leads_home(square)) {
        for leg in turns.legs.from(square) {
            graph.add_edge(nodes[square], nodes[leg.to], None);
        }
        for jump in turns.jumps_taken_from(&[square]) {
            graph.add_edge(nodes[square], nodes[jump.from], Some(jump));
        }
    }
    let is_free = |node: NodeIndex| turns.leads_home(node.index());
    let (_, path) =
        astar(&graph, nodes[*turns.stuck().last()?], is_free, |edge| usize::from(edge.weight().is_some()), |_| 0)?;
    let ignored = |pair: &[NodeIndex]| graph.edges_connecting(pair[0], pair[1]).map(|edge| *edge.weight()).min()?;
    Some(path.windows(2).filter_map(ignored).collect())
}
