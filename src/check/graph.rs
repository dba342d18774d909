//! The graph of turns: where a token can get to, and where it can get home from.

use std::collections::BTreeSet;

use petgraph::algo::astar;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{Bfs, Reversed, Walker};

use super::{Leg, Legs};
use crate::model::{Board, Jump, Square};

#[derive(Debug, Clone)]
pub struct TurnGraph {
    pub legs: Legs,
    /// A node for each square, and an edge for each leg, weighted by its turns.
    graph: DiGraph<(), u8>,
    /// The squares before the last that a token can get to, rising.
    pub reached: Vec<Square>,
    leads_home: Vec<bool>,
}

impl TurnGraph {
    pub fn new(board: &Board) -> Self {
        let (legs, last) = (Legs::new(board), board.last());
        let mut graph = DiGraph::with_capacity(last + 1, 6 * last);
        let nodes: Vec<NodeIndex> = (0..=last).map(|_| graph.add_node(())).collect();
        for leg in (0..last).flat_map(|square| legs.from(square)) {
            graph.add_edge(nodes[leg.from], nodes[leg.to], leg.turns as u8);
        }
        let from_start = Bfs::new(&graph, nodes[board.rules.start]).iter(&graph).map(NodeIndex::index);
        let mut reached: Vec<Square> = from_start.filter(|&square| square != last).collect();
        reached.sort_unstable();
        let mut leads_home = vec![false; last + 1];
        for node in Bfs::new(Reversed(&graph), nodes[last]).iter(Reversed(&graph)) {
            leads_home[node.index()] = true;
        }
        Self { legs, graph, reached, leads_home }
    }

    pub fn leads_home(&self, square: Square) -> bool {
        self.leads_home[square]
    }

    /// The squares on which a token can end a turn and never finish, rising.
    pub fn stuck(&self) -> Vec<Square> {
        let legs = self.reached.iter().flat_map(|&square| self.legs.from(square));
        let rests = legs.filter(|leg| leg.turns > 0).map(|leg| leg.to).chain([self.legs.course.rules.start]);
        let stuck: BTreeSet<Square> = rests.filter(|&square| !self.leads_home[square]).collect();
        stuck.into_iter().collect()
    }

    /// The legs from the start to the first goal, in the fewest turns and then the fewest legs.
    pub fn shortest_way(&self, is_goal: impl Fn(Square) -> bool) -> Vec<Leg> {
        let start = NodeIndex::new(self.legs.course.rules.start);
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

    pub fn jumps_taken_from(&self, squares: &[Square]) -> BTreeSet<Jump> {
        let course = &self.legs.course;
        let mut landed = vec![false; course.last + 1];
        for &square in squares {
            self.legs.each_roll(square, |_, played| played.landed.into_iter().for_each(|on| landed[on] = true));
        }
        (0..course.last).filter(|&square| landed[square]).flat_map(|square| course.jumps_from(square)).collect()
    }
}
