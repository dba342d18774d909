//! The graph of turns: where a token can get to, and where it can get home from.

use std::collections::BTreeSet;

use petgraph::algo::astar;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{Bfs, Dfs, Reversed, Walker};

use super::legs::{Leg, Legs, Stop};
use crate::model::{Board, Square};

#[derive(Debug, Clone)]
pub struct TurnGraph {
    pub legs: Legs,
    /// A node for each stop, and an edge for each leg, weighted by its turns.
    graph: DiGraph<(), u8>,
    /// The stops before the last square that a token can get to, by the square on which their turn began.
    pub reached: Vec<Stop>,
    /// Where the token begins.
    pub start: Square,
    leads_home: Vec<bool>,
}

impl TurnGraph {
    pub fn new(board: &Board) -> Self {
        let legs = Legs::new(board);
        let stops = legs.stops();
        let mut graph = DiGraph::with_capacity(stops.len(), 6 * stops.len());
        let nodes: Vec<NodeIndex> = stops.iter().map(|_| graph.add_node(())).collect();
        for leg in (0..stops.len()).flat_map(|stop| legs.from(stop)) {
            graph.add_edge(nodes[leg.from], nodes[leg.to], leg.turns as u8);
        }
        let leads_home = leading_to(&graph, [board.last()]);
        Self { legs, graph, reached: Vec::new(), start: 0, leads_home }.begun_on(board.rules.start)
    }

    pub fn begun_on(self, start: Square) -> Self {
        let from_start = Bfs::new(&self.graph, NodeIndex::new(start)).iter(&self.graph).map(NodeIndex::index);
        let mut reached: Vec<Stop> = from_start.filter(|&stop| stop != self.legs.course.last).collect();
        reached.sort_unstable_by_key(|&stop| (self.legs.stops()[stop].began, stop));
        Self { reached, start, ..self }
    }

    pub fn leads_home(&self, stop: Stop) -> bool {
        self.leads_home[stop]
    }

    pub fn every_game_ends(&self) -> bool {
        self.reached.iter().all(|&stop| self.leads_home[stop])
    }

    /// The squares from which a player would roll again for ever, rising.
    pub fn endless_turns(&self) -> Vec<Square> {
        let may_end_turn = |stop: &Stop| self.legs.from(*stop).iter().any(|leg| leg.turns > 0);
        let ends = leading_to(&self.graph, self.reached.iter().copied().filter(may_end_turn));
        let endless = self.reached.iter().filter(|&&stop| !ends[stop]);
        Vec::from_iter(endless.map(|&stop| self.legs.square(stop)).collect::<BTreeSet<Square>>())
    }

    /// The squares on which a token can end a turn and never finish, rising.
    pub fn stuck(&self) -> Vec<Square> {
        let legs = self.reached.iter().flat_map(|&stop| self.legs.from(stop));
        let rests = legs.filter(|leg| leg.turns > 0).map(|leg| leg.to).chain([self.start]);
        let stuck: BTreeSet<Square> = rests.filter(|&square| !self.leads_home[square]).collect();
        stuck.into_iter().collect()
    }

    /// The legs from the start to the first goal, in the fewest turns and then the fewest legs.
    pub fn shortest_way(&self, is_goal: impl Fn(Stop) -> bool) -> Vec<Leg> {
        let start = NodeIndex::new(self.start);
        let turn = self.graph.node_count();
        let found = astar(
            &self.graph,
            start,
            |node| is_goal(node.index()),
            |edge| usize::from(*edge.weight()) * turn + 1,
            |_| 0,
        );
        let leg = |pair: &[NodeIndex]| {
            let legs = self.legs.from(pair[0].index()).iter().filter(|leg| leg.to == pair[1].index());
            legs.min_by_key(|leg| leg.turns).copied()
        };
        found.map_or_else(Vec::new, |(_, path)| path.windows(2).filter_map(leg).collect())
    }

    /// The special squares that can be set off on a leg from any of these stops.
    pub fn set_off_from(&self, stops: &[Stop]) -> BTreeSet<Square> {
        let course = &self.legs.course;
        let mut landed = vec![false; course.last + 1];
        for &stop in stops {
            self.legs.each_roll(stop, |_, played| played.landed.into_iter().for_each(|on| landed[on] = true));
        }
        (0..course.last).filter(|&square| landed[square]).flat_map(|square| course.set_off(square)).collect()
    }
}

/// For each stop, whether any of the goals can be reached from it.
fn leading_to(graph: &DiGraph<(), u8>, goals: impl IntoIterator<Item = Stop>) -> Vec<bool> {
    let mut leads = vec![false; graph.node_count()];
    let mut search = Dfs::empty(Reversed(graph));
    search.stack.extend(goals.into_iter().map(NodeIndex::new));
    search.iter(Reversed(graph)).for_each(|node| leads[node.index()] = true);
    leads
}
