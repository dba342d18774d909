//! What a design is asked for.

use std::ops::RangeInclusive;

use crate::model::{
    AgeGuide, Board, Die, Grid, Group, Looks, Pack, PathKind, Rule, Rules, SettledGroup, Theme, limits,
};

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

    /// Without some sizes. If the rest would be over in a few rolls, a smaller die keeps up the practice.
    pub fn avoiding(self, cramped: Vec<Grid>) -> Self {
        const SMALL_DIE: usize = 3;
        let wanted = super::plans::typical_rolls(&self.for_search());
        let options = Self { cramped, ..self };
        let is_brief = super::plans::typical_rolls(&options.for_search()) < 0.5 * wanted;
        let die = options.empty_board(Grid::with_default_columns(limits::LEAST_SQUARES)).rules.die;
        // Any other rule may have been chosen with the usual die in mind.
        let is_free = options.rules.iter().all(|rule| matches!(rule, Rule::Finish(_) | Rule::Start(_) | Rule::Bump(_)));
        match is_brief && is_free && die.highest() > SMALL_DIE {
            true => Self { rules: [options.rules, vec![Rule::Die(Die::plain(SMALL_DIE))]].concat(), ..options },
            false => options,
        }
    }

    /// An empty board of each size that might be chosen.
    pub fn sizes(&self) -> Vec<Board> {
        super::plans::allowed_grids(self).into_iter().map(|grid| self.empty_board(grid)).collect()
    }

    /// The same options with a zigzag, if a trail was only our choice for the age.
    pub(super) fn on_a_grid_instead(&self) -> Option<Self> {
        let is_our_choice = self.looks.path.is_none() && self.is_for_toddlers();
        is_our_choice
            .then(|| Self { looks: Looks { path: Some(PathKind::Zigzag), ..self.looks.clone() }, ..self.clone() })
    }

    fn is_for_toddlers(&self) -> bool {
        self.group.age.is_some_and(|age| age <= 3) && self.columns.is_none()
    }

    /// The board with nothing on its squares yet.
    pub(in crate::optimize) fn empty_board(&self, grid: Grid) -> Board {
        let for_age = |guide: AgeGuide| Rules { die: Die::plain(guide.die), finish: guide.finish, ..Rules::default() };
        let (theme, path) =
            if self.is_for_toddlers() { (Theme::Jungle, PathKind::Trail) } else { (Theme::Snakes, PathKind::Zigzag) };
        self.looks.on(Board {
            name: self.name.clone().filter(|name| !name.is_empty()),
            theme,
            path,
            group: Group { players: Some(self.group.settled().players), ..self.group.clone() },
            rules: self.group.age_guide().map_or_else(Rules::default, for_age).changed(&self.rules),
            ..Board::bare(grid)
        })
    }
}
