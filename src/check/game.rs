//! A board that is proved to work.

use super::graph::TurnGraph;
use super::legs::{Leg, Legs, Stop};
use super::{layout, rules, ways};
use crate::model::{Board, Code, Course, Diagnostic, Place, Square, message};

/// A board on which every game ends, sooner or later.
#[derive(Debug, Clone)]
pub struct Game {
    board: Board,
    pub(super) graph: TurnGraph,
}

/// The faults that show without playing the board.
pub fn faults_on_sight(board: &Board) -> Vec<Diagnostic> {
    let mut faults = layout::faults(board);
    faults.extend(rules::faults(board));
    faults.extend(ways::faults(board));
    faults
}

/// `check` without the cost of an explanation, for searches.
pub fn playable(board: &Board) -> Option<Game> {
    faults_on_sight(board).is_empty().then(|| Game::prove(board).ok())?
}

impl Game {
    /// For a board with no faults on sight. If a token can get stuck, it gives the graph that shows where.
    pub(super) fn prove(board: &Board) -> Result<Self, Box<TurnGraph>> {
        let graph = TurnGraph::new(board);
        if graph.every_game_ends() { Ok(Self { board: board.clone(), graph }) } else { Err(Box::new(graph)) }
    }

    /// The game of a token that is placed on a square before the last.
    pub fn begun_on(&self, square: Square) -> Result<Self, Diagnostic> {
        let graph = self.graph.clone().begun_on(square);
        if !graph.every_game_ends() {
            let fault = Diagnostic::new(Code::Trap, message!("fault-head-start-traps", square));
            return Err(fault.at(Place::Key("head_start")).on([square]));
        }
        Ok(Self { board: self.board.clone(), graph })
    }

    pub fn start(&self) -> Square {
        self.graph.start
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn legs(&self) -> &Legs {
        &self.graph.legs
    }

    pub fn course(&self) -> &Course {
        &self.graph.legs.course
    }

    /// The stops from which a token can ever roll. The squares rise.
    pub fn stops(&self) -> &[Stop] {
        &self.graph.reached
    }

    /// The legs of a game with the fewest turns.
    pub fn shortest(&self) -> Vec<Leg> {
        self.graph.shortest_way(|stop| stop == self.board.last())
    }
}
