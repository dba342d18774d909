//! A `Board` to a checked `Game`, or diagnostics. Later stages take only a `Game`.

mod graph;
mod layout;
mod legs;
mod rules;
mod traps;

use crate::model::{Board, Code, Course, Diagnostic, Faults, Place, Square};
use graph::TurnGraph;
pub use legs::{Leg, Legs};

/// A board on which every game ends, sooner or later.
#[derive(Debug, Clone)]
pub struct Game {
    board: Board,
    graph: TurnGraph,
}

/// The faults that show without playing the board.
pub fn faults_on_sight(board: &Board) -> Vec<Diagnostic> {
    let mut faults = layout::faults(board);
    faults.extend(rules::faults(board));
    faults
}

/// Proves that the finish can be reached from wherever a token can get to, or explains why not.
pub fn check(board: &Board) -> Result<Game, Faults> {
    let faults = faults_on_sight(board);
    if !faults.is_empty() {
        return Err(faults);
    }
    let graph = TurnGraph::new(board);
    if !graph.stuck().is_empty() {
        return Err(traps::explain(board, &graph).into());
    }
    Ok(Game { board: board.clone(), graph })
}

/// `check` without the cost of an explanation, for searches.
pub fn playable(board: &Board) -> Option<Game> {
    let graph = faults_on_sight(board).is_empty().then(|| TurnGraph::new(board))?;
    graph.stuck().is_empty().then(|| Game { board: board.clone(), graph })
}

impl Game {
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn legs(&self) -> &Legs {
        &self.graph.legs
    }

    pub fn course(&self) -> &Course {
        &self.graph.legs.course
    }

    /// The squares before the last from which a token can ever roll, rising.
    pub fn squares(&self) -> &[Square] {
        &self.graph.reached
    }

    /// The legs of a game with the fewest turns.
    pub fn shortest(&self) -> Vec<Leg> {
        self.graph.shortest_way(|square| square == self.board.last())
    }

    /// Warnings about jumps that no token can ever land on.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        let taken = self.graph.jumps_taken_from(self.squares());
        let unused = self.board.jumps.iter().filter(|jump| !taken.contains(jump));
        let warn = |&jump| {
            let message = format!("No token can ever land on the {}.", self.board.describe(jump));
            let help = "Move it to a square that the dice can reach, or remove it.";
            Diagnostic::new(Code::UnusedJump, message, help).at(Place::Jump(jump)).on([jump.from])
        };
        unused.map(warn).collect()
    }
}

/// The course for a game without dice, in which only the jumps and `chains` count.
pub fn jumps_only(board: &Board) -> Result<Course, Faults> {
    let faults = layout::faults(board);
    let mut plain = Board::bare(board.grid).with_jumps(board.jumps.iter().copied());
    plain.rules.chains = board.rules.chains;
    if faults.is_empty() { Ok(Course::new(&plain)) } else { Err(faults) }
}
