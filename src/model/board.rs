//! A board as its author wrote it. It may still be wrong: `check` decides.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{
    Action, ChosenWorld, Digits, Grid, Group, Jump, Kind, Label, Language, Listing, Message, Numbers, Path, PathKind,
    Rule, Rules, Special, Square, World, message,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Board {
    pub name: Option<String>,
    pub grid: Grid,
    /// Ladders first, then snakes, each by rising start.
    pub jumps: Vec<Jump>,
    pub actions: BTreeMap<Square, Action>,
    /// Whether its file wrote `miss 1` in the older way, which programs that read its JSON rely on.
    pub lists_misses: bool,
    pub labels: BTreeMap<Square, Label>,
    pub list: Listing,
    /// The picture files that the board carries inside it, by name.
    pub pictures: BTreeMap<String, Arc<[u8]>>,
    /// Printed in place of the rules.
    pub instructions: Option<String>,
    /// Printed with the rules.
    pub note: Option<String>,
    /// The letters that are set in bold wherever a label has them.
    pub highlight: Option<String>,
    pub theme: ChosenWorld,
    pub path: PathKind,
    pub colour: bool,
    pub numbers: Numbers,
    /// Square 3 is printed as three times this.
    pub count_by: usize,
    pub language: Language,
    pub digits: Digits,
    pub group: Group,
    pub rules: Rules,
}

impl Board {
    pub fn bare(grid: Grid) -> Self {
        Self {
            name: None,
            grid,
            jumps: Vec::new(),
            lists_misses: false,
            actions: BTreeMap::new(),
            labels: BTreeMap::new(),
            list: Listing::default(),
            pictures: BTreeMap::new(),
            instructions: None,
            note: None,
            highlight: None,
            theme: ChosenWorld::PLAIN,
            path: PathKind::Zigzag,
            colour: false,
            numbers: Numbers::All,
            count_by: 1,
            language: Language::English,
            digits: Digits::Latin,
            group: Group::default(),
            rules: Rules::default(),
        }
    }

    pub fn with_jumps(&self, jumps: impl IntoIterator<Item = Jump>) -> Self {
        let mut jumps: Vec<Jump> = jumps.into_iter().collect();
        jumps.sort_unstable();
        Self { jumps, ..self.clone() }
    }

    pub fn with_rule(&self, rule: Rule) -> Self {
        Self { rules: self.rules.changed(&[rule]), ..self.clone() }
    }

    /// The board with only some of its jumps and actions.
    pub fn keeping(&self, keep: impl Fn(Special) -> bool) -> Self {
        let mut board = self.clone();
        board.jumps.retain(|&jump| keep(Special::Jump(jump)));
        board.actions.retain(|&square, &mut action| keep(Special::Action(square, action)));
        board
    }

    /// The board as far as a nearer finish. Whatever led past it leads to it.
    pub fn ending_at(&self, last: Square) -> Self {
        let mut board = self.keeping(|special| special.square() < last);
        board.grid = Grid { squares: last, columns: self.grid.columns.min(last) };
        board.labels.retain(|&square, _| square <= last);
        board.jumps.iter_mut().for_each(|jump| jump.to = jump.to.min(last));
        for (&square, action) in &mut board.actions {
            if Special::Action(square, *action).end() > Some(last) {
                *action = Action::GoTo(last);
            }
        }
        board
    }

    pub fn last(&self) -> Square {
        self.grid.squares
    }

    pub fn world(&self) -> &World {
        self.theme.world()
    }

    pub fn path(&self) -> Path {
        Path::new(self.path, self.grid)
    }

    pub fn jumps_of(&self, kind: Kind) -> impl Iterator<Item = Jump> {
        self.jumps.iter().copied().filter(move |jump| jump.kind == kind)
    }

    pub fn jump_from(&self, square: Square) -> Option<Jump> {
        self.jumps.iter().copied().find(|jump| jump.from == square)
    }

    /// By rising square.
    pub fn all_actions(&self) -> impl Iterator<Item = (Square, Action)> + use<> {
        self.actions.clone().into_iter()
    }

    /// The jumps, and then the actions.
    pub fn specials(&self) -> impl Iterator<Item = Special> {
        let actions = self.all_actions().map(|(square, action)| Special::Action(square, action));
        self.jumps.iter().copied().map(Special::Jump).chain(actions)
    }

    pub fn special_on(&self, square: Square) -> Option<Special> {
        let action = || self.actions.get(&square).map(|&action| Special::Action(square, action));
        self.jump_from(square).map(Special::Jump).or_else(action)
    }

    /// "snake", in the theme's words, or "“back 2”".
    pub fn noun(&self, special: Special) -> String {
        match special {
            Special::Jump(jump) => self.theme.way(jump.kind).to_string(),
            Special::Action(_, action) => format!("“{action}”"),
        }
    }

    /// "snake 17→7", or "“back 2” on 14".
    pub fn mention(&self, special: Special) -> Message {
        match special {
            Special::Jump(jump) => message!("fault-the-jump", way = self.theme.way(jump.kind), jump),
            Special::Action(square, action) => message!("fault-the-action", action = action.mention(), square),
        }
    }

    /// "snake 17→7", or "“back 2” on 14".
    pub fn describe(&self, special: Special) -> String {
        match special {
            Special::Jump(jump) => format!("{} {jump}", self.noun(special)),
            Special::Action(square, _) => format!("{} on {square}", self.noun(special)),
        }
    }

    /// The different labels: first those of its list, in that order, and then any others by square.
    pub fn labels_in_list_order(&self) -> Vec<&Label> {
        let mut seen = std::collections::BTreeSet::new();
        let listed = self.list.order.iter().filter_map(|square| self.labels.get(square));
        listed.chain(self.labels.values()).filter(|label| seen.insert(*label)).collect()
    }

    /// Whether its labels are the point of it.
    pub fn is_wordy(&self) -> bool {
        3 * self.labels.len() > self.last()
    }

    /// The number that a square goes by on paper.
    pub fn number_of(&self, square: Square) -> usize {
        square * self.count_by
    }

    pub fn shows_number(&self, square: Square) -> bool {
        match self.numbers {
            Numbers::All | Numbers::Dots => true,
            Numbers::Fives => square == 1 || square == self.last() || square.is_multiple_of(5),
            Numbers::None => false,
        }
    }
}
