//! What a design is asked for.

use std::ops::RangeInclusive;

use crate::model::{
    AgeGuide, Board, Die, Finish, Grid, Group, Looks, Movement, Pack, PathKind, Rule, Rules, SettledGroup, Theme,
};

pub const MOST_PRACTICE: usize = 1_000;
/// Often enough to be happy, and not so often that it is no game.
const TEAM_WINS: f64 = 0.8;
/// Until the steps are chosen, this many stand in for them.
const SOME_RIVAL_STEPS: usize = 12;

/// Whatever is left out is chosen to suit the group.
#[derive(Debug, Clone)]
pub struct DesignOptions {
    /// It must give an age or minutes.
    pub group: Group,
    pub rules: Vec<Rule>,
    pub squares: Option<usize>,
    pub columns: Option<usize>,
    pub ladders: Option<usize>,
    pub snakes: Option<usize>,
    /// The squares that a ladder may gain, and a snake lose.
    pub climb: Option<RangeInclusive<usize>>,
    pub drop: Option<RangeInclusive<usize>>,
    /// How many action squares.
    pub actions: usize,
    pub name: Option<String>,
    pub looks: Looks,
    pub pack: Option<Pack>,
    /// The sizes on which the pack's labels would be too small to read.
    pub cramped: Vec<Grid>,
    /// The sizes whose squares would be too small for the age to play on.
    pub too_small: Vec<(PathKind, Grid)>,
    /// The share of games that the team, or else the first seat, should win.
    pub wins: Option<f64>,
    /// The least mean number of tasks for every seat.
    pub practice: Option<usize>,
    /// There are more, if it takes more to use a whole list.
    pub count: usize,
    pub seed: u64,
}

impl Default for DesignOptions {
    fn default() -> Self {
        Self {
            group: Group::default(),
            rules: Vec::new(),
            squares: None,
            columns: None,
            ladders: None,
            snakes: None,
            climb: None,
            drop: None,
            actions: 0,
            name: None,
            looks: Looks::default(),
            pack: None,
            cramped: Vec::new(),
            too_small: Vec::new(),
            wins: None,
            practice: None,
            count: 1,
            seed: 1,
        }
    }
}

impl DesignOptions {
    /// The group as it is saved with the board.
    pub fn group_with_tasks(&self) -> Group {
        self.group.or(&Group { seconds_per_task: self.pack.as_ref().map(Pack::seconds_per_task), ..Group::default() })
    }

    /// Labels are dealt last, and nearly every roll ends on one. So a search counts a task in every roll.
    pub(super) fn for_search(&self) -> Self {
        let slowest = SettledGroup { tasks_per_roll: 1.0, ..self.group_with_tasks().settled() };
        let seconds_per_roll = self.pack.as_ref().map(|_| slowest.pace()).or(self.group.seconds_per_roll);
        Self { group: Group { seconds_per_roll, seconds_per_task: Some(0.0), ..self.group.clone() }, ..self.clone() }
    }

    /// The same options with a zigzag, if a trail was only our choice for the age.
    pub(super) fn on_a_grid_instead(&self) -> Option<Self> {
        let is_our_choice = self.looks.path.is_none() && self.is_for_toddlers();
        is_our_choice
            .then(|| Self { looks: Looks { path: Some(PathKind::Zigzag), ..self.looks.clone() }, ..self.clone() })
    }

    /// The same options for a team, if they are for toddlers who race.
    pub(super) fn together_instead(&self) -> Option<Self> {
        let is_open = !self.all_rules().together && self.wins.is_none() && self.group.number_of_players() > 1;
        (is_open && self.group.youngest().is_some_and(|age| age <= 3)).then(|| self.with_rule(Rule::Together(true)))
    }

    fn is_for_toddlers(&self) -> bool {
        self.group.youngest().is_some_and(|age| age <= 3) && self.columns.is_none()
    }

    pub(super) fn with_rule(&self, rule: Rule) -> Self {
        Self { rules: [self.rules.as_slice(), &[rule]].concat(), ..self.clone() }
    }

    pub(super) fn with_group(&self, change: impl FnOnce(&mut Group)) -> Self {
        let mut options = self.clone();
        change(&mut options.group);
        options
    }

    pub(super) fn gives(&self, key: &str) -> bool {
        self.rules.iter().any(|rule| rule.key() == key)
    }

    /// The chance that was asked for, or that a team gets without asking.
    pub fn wanted_chance(&self) -> Option<f64> {
        self.wins
            .or((Rules::default().changed(&self.rules).together && !self.gives("rival_steps")).then_some(TEAM_WINS))
    }

    /// The chance that the rival's steps, or a head start, are yet to be chosen for.
    pub fn open_chance(&self) -> Option<f64> {
        self.wanted_chance().filter(|_| !self.gives("rival_steps") && self.group.settled().head_starts.0[0] == 0)
    }

    /// Those that were given, and for the rest what suits the age and the way of playing.
    pub(super) fn all_rules(&self) -> Rules {
        let for_age = |guide: AgeGuide| Rules { die: Die::plain(guide.die), finish: guide.finish, ..Rules::default() };
        let mut usual = self.group.age_guide().map_or_else(Rules::default, for_age);
        let asked = usual.changed(&self.rules);
        if asked.movement == Movement::Match {
            usual.finish = Finish::Any;
        }
        if asked.together && self.open_chance().is_some_and(|wins| wins < 1.0) {
            usual.rival_steps = SOME_RIVAL_STEPS;
        }
        // With the rival's faces, the die is still an ordinary one.
        if usual.changed(&self.rules).rival_steps > 0 && usual.die.highest() == 6 {
            usual.die = Die::plain(6_usize.saturating_sub(asked.rival_faces).max(3));
        }
        usual.changed(&self.rules)
    }

    /// The board with nothing on its squares yet.
    pub(in crate::optimize) fn empty_board(&self, grid: Grid) -> Board {
        self.looks.on(Board {
            name: self.name.clone().filter(|name| !name.is_empty()),
            theme: Theme::Jungle.into(),
            path: if self.is_for_toddlers() { PathKind::Trail } else { PathKind::Zigzag },
            group: Group { players: Some(self.group.settled().players), ..self.group.seated() },
            rules: self.all_rules(),
            ..Board::bare(grid)
        })
    }
}
