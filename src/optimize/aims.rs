//! The aims of play: what makes a game that suits also fun. They are our taste, not research.

use crate::analysis::Play;
use crate::model::{Board, Code, Diagnostic, Jump, Kind, Message, SettledGroup, Value, message};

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
    /// Whoever asks for no snakes wants no setbacks, and is not told that there are none.
    has_snakes: bool,
}

/// Each method tells by how much an aim is missed, as a share of it. It is zero where the aim is met.
impl Aims {
    pub fn new(board: &Board, group: SettledGroup, has_snakes: bool) -> Self {
        Self {
            most_slides: if group.age.is_some_and(|age| age <= 5) { 1.0 } else { 1.3 },
            most_no_climb: [(3, 0.15), (6, 0.25)].into_iter().find(|&(most, _)| group.players <= most).map(|aim| aim.1),
            highest_roll: board.rules.highest_roll(),
            has_snakes,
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
        if self.has_snakes { shortfall(slides, FEWEST_SLIDES * climbs) } else { 0.0 }
    }

    pub fn too_few_climbers(self, no_climb: f64) -> f64 {
        self.most_no_climb.map_or(0.0, |most| shortfall(most, no_climb))
    }

    pub fn too_safe_a_lead(self, leader_loses: f64) -> f64 {
        if self.has_snakes { shortfall(leader_loses, LEADER_LOSES) } else { 0.0 }
    }
}

/// The share of what is needed that is lacking.
fn shortfall(had: f64, needed: f64) -> f64 {
    if had < needed { 1.0 - had / needed } else { 0.0 }
}

/// A warning that names each aim that a board misses.
pub fn missed_aims(board: &Board, group: SettledGroup, play: Play) -> Option<Diagnostic> {
    let aims = Aims::new(board, group, board.jumps_of(Kind::Snake).next().is_some());
    let Play { climbs, slides, no_climb, halfway } = play;
    let way = || board.theme.way(Kind::Ladder);
    let balance = |id: &'static str| {
        message!(id, slides = (10.0 * slides).round() / 10.0, climbs = (10.0 * climbs).round() / 10.0)
    };
    let has_short_ladder = board.jumps.iter().any(|&jump| aims.short_ladder(jump) > 0.0);
    let no_climb = no_climb.filter(|&chance| aims.too_few_climbers(chance) > 0.0);
    let leader_loses = halfway.map(|halfway| halfway.leader_loses).filter(|&chance| aims.too_safe_a_lead(chance) > 0.0);
    let missed = [
        (aims.too_many_slides(climbs, slides) > 0.0).then(|| balance("fault-dull-many-slides")),
        (aims.too_few_slides(climbs, slides) > 0.0).then(|| balance("fault-dull-few-slides")),
        no_climb.map(|chance| message!("fault-dull-no-climb", way = way(), share = Message::percent(chance))),
        has_short_ladder.then(|| message!("fault-dull-short-ladder", way = way(), highest = aims.highest_roll)),
        leader_loses.map(|chance| message!("fault-dull-safe-lead", share = Message::percent(chance))),
    ];
    let missed = Vec::from_iter(missed.into_iter().flatten());
    (!missed.is_empty()).then(|| Diagnostic::new(Code::DullGame, message!("fault-dull", aims = Value::all_of(missed))))
}
