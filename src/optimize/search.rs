//! A board and its options, made ready to search.

use super::aims::Aims;
use super::looks::Taste;
use super::options::{Goal, SearchOptions};
use super::placement::Placement;
use super::screens::MeanScreen;
use super::work::Work;
use crate::model::{Board, Code, Diagnostic, Jump, Kind, Rules, SettledGroup, Square, Step, Value, limits, message};

pub struct Search {
    /// The board with only the jumps that stay.
    pub kept: Board,
    /// With the group as it is raced.
    pub options: SearchOptions,
    /// The group as it is.
    pub group: SettledGroup,
    pub placement: Placement,
    /// The kinds of the jumps to place.
    pub wanted: Vec<Kind>,
    /// The screen of which each run has a copy.
    pub means: MeanScreen,
    pub aims: Aims,
    pub taste: Taste,
    /// All players' rolls in a typical game, as a fit would have it.
    pub typical_rolls: f64,
    pub earlier: Earlier,
}

/// The boards of a set that have been made already.
#[derive(Clone, Default)]
pub struct Earlier {
    /// For each board, how many jumps it has, and where the one from each square ends.
    boards: Vec<(usize, Vec<Option<Square>>)>,
}

impl Earlier {
    pub fn count(&self) -> usize {
        self.boards.len()
    }

    pub fn add(&mut self, jumps: &[Jump]) {
        let mut ends = vec![None; jumps.iter().map(|jump| jump.from + 1).max().unwrap_or(0)];
        jumps.iter().for_each(|jump| ends[jump.from] = Some(jump.to));
        self.boards.push((jumps.len(), ends));
    }

    /// How many jumps would have to move, for none of them to share over half of its jumps with these.
    pub fn shared_too_many(&self, jumps: &[Jump]) -> usize {
        let over = |(count, ends): &(usize, Vec<Option<Square>>)| {
            let shared = jumps.iter().filter(|jump| ends.get(jump.from) == Some(&Some(jump.to))).count();
            shared.saturating_sub(jumps.len().min(*count) / 2)
        };
        self.boards.iter().map(over).sum()
    }
}

/// The plain race that a search weighs in place of a group's game. A team is one token that waits for the rival's
/// rolls.
pub fn as_raced(rules: &Rules, group: SettledGroup) -> SettledGroup {
    let mut level = group;
    level.head_starts.0.fill(0);
    if !rules.together {
        return level;
    }
    let rivals_faces = if rules.rival_steps > 0 { rules.rival_faces } else { 0 };
    let seconds_per_roll = group.seconds_per_roll * (1.0 + rivals_faces as f64 / rules.die.faces.len() as f64);
    SettledGroup { players: 1, play_on: false, seconds_per_roll, ..level }
}

/// All players' rolls in a typical game on a lively board of this size. It is less than on an empty one, since
/// ladders are to win over snakes, and the more so at a big table, where somebody is always lucky.
pub fn natural_rolls(board: &Board, group: SettledGroup) -> f64 {
    let players = group.players as f64;
    let faces = &board.rules.die.faces;
    let roll = faces.iter().sum::<usize>() as f64 / faces.len() as f64 * board.rules.dice_count as f64;
    let waits_to_finish = if board.rules.finish == crate::model::Finish::Any { 0.5 } else { 0.6 * roll };
    let luck = if group.play_on { 1.0 } else { libm::pow(players, -0.25) };
    (0.85 * players * luck * (board.last() as f64 / roll.max(0.5) + waits_to_finish)).floor().max(1.0)
}

/// The most rolls in a typical game that still lets nine in ten end in time. The more players, the less games vary.
pub fn affordable_rolls(group: SettledGroup) -> f64 {
    let long_over_typical = 1.3 + 0.45 / (group.players as f64).sqrt();
    group.turns_allowed(1.0).map_or(f64::MAX, |rolls| (rolls as f64 / long_over_typical).round().max(1.0))
}

impl Search {
    pub fn new(board: &Board, options: &SearchOptions) -> Result<Self, Diagnostic> {
        if let Some(square) = options.keep.iter().find(|&&square| board.jump_from(square).is_none()) {
            let mut starts: Vec<_> = board.jumps.iter().map(|jump| jump.from).collect();
            starts.sort_unstable();
            let message = message!(
                "fault-nothing-to-keep",
                square = *square,
                count = starts.len(),
                starts = Value::one_of(starts)
            );
            return Err(Diagnostic::new(Code::BadValue, message));
        }
        let kept = options.kept_of(board);
        let mut wanted = Vec::new();
        for (kind, count) in [(Kind::Ladder, options.ladders), (Kind::Snake, options.snakes)] {
            let count = count.unwrap_or(board.jumps_of(kind).count());
            let staying = kept.jumps_of(kind).count();
            let Some(more) = count.checked_sub(staying) else {
                let at_least = |kind, asked: Option<usize>| {
                    asked.unwrap_or(board.jumps_of(kind).count()).max(kept.jumps_of(kind).count())
                };
                let enough = Step::Counts {
                    ladders: at_least(Kind::Ladder, options.ladders),
                    snakes: at_least(Kind::Snake, options.snakes),
                    theme: board.theme.clone(),
                };
                let message = message!("fault-keeps-too-many", kept = board.theme.ways(kind, staying), count);
                return Err(Diagnostic::new(Code::BadValue, message)
                    .steps([enough, Step::Plain(message!("advice-keep-fewer"))]));
            };
            // No board has room for a jump from every square, so a greater count need not be spelt out.
            wanted.extend(std::iter::repeat_n(kind, more.min(limits::SQUARES)));
        }
        let placement = Placement::new(&kept, options);
        let group = options.group;
        let options = &SearchOptions { group: as_raced(&board.rules, options.group), ..options.clone() };
        let mut earlier = Earlier::default();
        let could_recur = |jump: &Jump| jump.from < kept.last() && !kept.jumps.contains(jump);
        earlier.add(&Vec::from_iter(options.unlike.iter().copied().filter(could_recur)));
        Ok(Self {
            options: options.clone(),
            group,
            placement,
            wanted,
            means: MeanScreen::new(&kept),
            aims: Aims::new(board, options.group, options.snakes.unwrap_or(board.jumps_of(Kind::Snake).count()) > 0),
            taste: Taste::new(options.group.age, options.seed),
            typical_rolls: natural_rolls(board, options.group).min(affordable_rolls(options.group)),
            earlier,
            kept,
        })
    }

    /// What the search was asked for.
    pub fn asked(&self) -> SearchOptions {
        SearchOptions { group: self.group, ..self.options.clone() }
    }

    /// How many ladders or snakes the board is to have.
    pub fn count(&self, kind: Kind) -> usize {
        let asked = if kind == Kind::Ladder { self.options.ladders } else { self.options.snakes };
        asked.unwrap_or(self.kept.jumps_of(kind).count() + self.wanted.iter().filter(|&&new| new == kind).count())
    }

    /// The work for an effort of 1. It grows with the jumps to place, and with the places for each.
    pub fn usual_work(&self) -> Work {
        let choices = (self.placement.ladders.all.len() + self.placement.snakes.all.len()) as f64;
        let size = choices * self.wanted.len().pow(2) as f64;
        let (changes, products) = match self.options.goal {
            Goal::Fit => ((25.0 * size).clamp(4e4, 1.2e6), 3e9),
            Goal::Target(_) => ((300.0 * size).clamp(1e5, 8e6), 2e10),
            Goal::Shortest => ((50.0 * size).clamp(5e4, 6e6), 3e10),
            Goal::Mean => ((240.0 * size).clamp(1e5, 2.9e7), 1.2e10),
        };
        Work { changes, products }
    }

    /// A layout from elsewhere, with the kept jumps first, if the search could have found it.
    pub fn admit(&self, jumps: &[Jump]) -> Option<Vec<Jump>> {
        let new: Vec<Jump> = jumps.iter().copied().filter(|jump| !self.kept.jumps.contains(jump)).collect();
        let allowed = |(index, &jump): (usize, &Jump)| {
            self.placement.of(jump.kind).has(jump)
                && !new[..index].iter().any(|&other| self.placement.clash(jump, other))
        };
        let fits =
            new.iter().map(|jump| jump.kind).eq(self.wanted.iter().copied()) && new.iter().enumerate().all(allowed);
        fits.then(|| [self.kept.jumps.as_slice(), &new].concat())
    }
}
