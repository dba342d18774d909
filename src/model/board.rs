//! A board as its author wrote it. It may still be wrong: `check` decides.

use std::collections::{BTreeMap, BTreeSet};

use super::{Grid, Group, Rules, Square, keywords};

keywords! {
    Kind { Ladder = "ladder", Snake = "snake" }
}
keywords! {
    /// How the ways down are drawn and named.
    Theme { Snakes = "snakes", Slides = "slides" }
}

impl Theme {
    pub fn noun(self, kind: Kind) -> &'static str {
        match (kind, self) {
            (Kind::Ladder, _) => "ladder",
            (Kind::Snake, Self::Snakes) => "snake",
            (Kind::Snake, Self::Slides) => "slide",
        }
    }
}

/// A ladder or a snake.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub struct Jump {
    pub kind: Kind,
    pub from: Square,
    pub to: Square,
}

impl Jump {
    /// A ladder if it rises, a snake if not.
    pub fn between(from: Square, to: Square) -> Self {
        let kind = if to > from { Kind::Ladder } else { Kind::Snake };
        Self { kind, from, to }
    }

    /// The squares gained or lost.
    pub fn span(self) -> usize {
        self.from.abs_diff(self.to)
    }
}

impl std::fmt::Display for Jump {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}→{}", self.from, self.to)
    }
}

/// What is drawn in a square.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Label {
    Text(String),
    /// A picture's path, relative to the board file.
    Image(String),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Board {
    pub name: Option<String>,
    pub grid: Grid,
    /// Ladders first, then snakes, each by rising start.
    pub jumps: Vec<Jump>,
    pub miss_a_turn: BTreeSet<Square>,
    pub labels: BTreeMap<Square, Label>,
    pub instructions: Option<String>,
    pub theme: Theme,
    pub group: Group,
    pub rules: Rules,
}

impl Board {
    pub fn bare(grid: Grid) -> Self {
        Self {
            name: None,
            grid,
            jumps: Vec::new(),
            miss_a_turn: BTreeSet::new(),
            labels: BTreeMap::new(),
            instructions: None,
            theme: Theme::Snakes,
            group: Group::default(),
            rules: Rules::default(),
        }
    }

    pub fn with_jumps(&self, jumps: impl IntoIterator<Item = Jump>) -> Self {
        let mut jumps: Vec<Jump> = jumps.into_iter().collect();
        jumps.sort_unstable();
        Self { jumps, ..self.clone() }
    }

    pub fn with_rules(&self, rules: Rules) -> Self {
        Self { rules, ..self.clone() }
    }

    pub fn last(&self) -> Square {
        self.grid.squares
    }

    pub fn jumps_of(&self, kind: Kind) -> impl Iterator<Item = Jump> {
        self.jumps.iter().copied().filter(move |jump| jump.kind == kind)
    }

    pub fn jump_from(&self, square: Square) -> Option<Jump> {
        self.jumps.iter().copied().find(|jump| jump.from == square)
    }

    /// "snake 17→7", in the theme's words.
    pub fn describe(&self, jump: Jump) -> String {
        format!("{} {jump}", self.theme.noun(jump.kind))
    }

    /// Whether its labels are the point of it.
    pub fn is_wordy(&self) -> bool {
        3 * self.labels.len() > self.last()
    }

    pub fn title(&self) -> &str {
        self.name.as_deref().unwrap_or(match self.theme {
            Theme::Snakes => "Snakes and Ladders",
            Theme::Slides => "Slides and Ladders",
        })
    }
}
