//! The aims of play: what makes a game that suits also fun. They are our taste, not research.

use crate::analysis::Play;
use crate::model::{Board, Code, Diagnostic, Jump, Kind, SettledGroup, english};

/// Snakes still matter when there is at least this much of a slide for each climb.
const FEWEST_SLIDES: f64 = 1.0 / 3.0;
const LEADER_LOSES: f64 = 0.25;

#[derive(Debug, Clone, Copy)]
pub struct Aims {
    /// For each climb.
    most_slides: f64,
    /// `None` at a table so big that the game is won before many have had a chance.
    pub most_no_climb: Option<f64>,
    highest_roll: usize,
}

/// Each method tells by how much an aim is missed, as a share of it. It is zero where the aim is met.
impl Aims {
    pub fn new(board: &Board, group: SettledGroup) -> Self {
        Self {
            most_slides: if group.age.is_some_and(|age| age <= 5) { 1.0 } else { 1.3 },
            most_no_climb: [(3, 0.15), (6, 0.25)].into_iter().find(|&(most, _)| group.players <= most).map(|aim| aim.1),
            highest_roll: board.rules.highest_roll(),
        }
    }

    pub fn short_ladder(self, jump: Jump) -> f64 {
        let wanted = if jump.kind == Kind::Ladder { self.highest_roll + 1 } else { 0 };
        wanted.saturating_sub(jump.length()) as f64 / (self.highest_roll + 1) as f64
    }

    pub fn too_many_slides(self, climbs: f64, slides: f64) -> f64 {
        shortfall(self.most_slides * climbs, slides)
    }

    pub fn too_few_slides(self, climbs: f64, slides: f64) -> f64 {
        shortfall(slides, FEWEST_SLIDES * climbs)
    }

    pub fn too_few_climbers(self, no_climb: f64) -> f64 {
        self.most_no_climb.map_or(0.0, |most| shortfall(most, no_climb))
    }

    pub fn too_safe_a_lead(self, leader_loses: f64) -> f64 {
        shortfall(leader_loses, LEADER_LOSES)
    }
}

/// The share of what is needed that is lacking.
fn shortfall(had: f64, needed: f64) -> f64 {
    if had < needed { 1.0 - had / needed } else { 0.0 }
}

/// A warning that names each aim that a board misses.
pub fn missed_aims(board: &Board, group: SettledGroup, play: Play) -> Option<Diagnostic> {
    let aims = Aims::new(board, group);
    let Play { climbs, slides, no_climb, halfway } = play;
    let [ladder, snake] = [Kind::Ladder, Kind::Snake].map(|kind| board.theme.noun(kind));
    let mut missed = Vec::new();
    if aims.too_many_slides(climbs, slides) > 0.0 {
        missed.push(format!("a player slides more than they climb ({slides:.1} times to {climbs:.1})"));
    }
    if aims.too_few_slides(climbs, slides) > 0.0 {
        missed.push(format!("the {snake}s hardly matter ({slides:.1} slides to {climbs:.1} climbs)"));
    }
    if let Some(chance) = no_climb.filter(|&chance| aims.too_few_climbers(chance) > 0.0) {
        missed.push(format!("a player gets no {ladder} in {} of games", english::percent(chance)));
    }
    if board.jumps.iter().any(|&jump| aims.short_ladder(jump) > 0.0) {
        missed.push(format!("not every {ladder} gains more than a roll of {}", aims.highest_roll));
    }
    if let Some(halfway) = halfway.filter(|halfway| aims.too_safe_a_lead(halfway.leader_loses) > 0.0) {
        missed
            .push(format!("whoever leads half-way loses only {} of the time", english::percent(halfway.leader_loses)));
    }
    let message = format!("This is the best board found for what was asked, but {}.", english::all_of(&missed));
    let help = "It can still be played. Games are livelier with more time for each player, a small die, and a free choice of size and jumps.";
    (!missed.is_empty()).then(|| Diagnostic::worded(Code::DullGame, message, help))
}
