//! What to do about a fault, as data. The command line names flags for it, and the studio names its own fields.

use std::ops::RangeInclusive;

use super::{ChosenWorld, Group, Kind, Message, Rule};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Advice {
    /// Sentences that come first, and are true in every front end.
    pub note: Option<Message>,
    /// Any one of these is enough.
    pub steps: Vec<Step>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Step {
    /// A clause that names no setting, such as "move or remove the snake 17→6".
    Plain(Message),
    Rule(Rule),
    /// Give an age or minutes.
    TimeLimit,
    Minutes(f64),
    /// Design for this many at each table.
    Players(usize),
    Squares(usize),
    Counts {
        ladders: usize,
        snakes: usize,
        theme: ChosenWorld,
    },
    /// The squares that a ladder may gain, or a snake lose.
    Lengths {
        kind: Kind,
        squares: RangeInclusive<usize>,
        theme: ChosenWorld,
    },
    /// Design with this many action squares.
    Actions(usize),
    /// Drop the placement rules.
    PlaceFreely,
    /// Make a set of this many boards.
    Boards(usize),
    Poster {
        across: usize,
        down: usize,
    },
    /// Supply a font file.
    Font,
    /// Begin from a blank board.
    Starter,
    Shorten,
    /// Place this board's jumps afresh.
    Optimize,
    Design(Group),
}

impl Advice {
    /// A note, and then the steps.
    pub fn new(note: Message, steps: impl IntoIterator<Item = Step>) -> Self {
        Self { note: Some(note), steps: steps.into_iter().collect() }
    }
}

impl From<Message> for Advice {
    fn from(note: Message) -> Self {
        Self::new(note, [])
    }
}

impl From<Step> for Advice {
    fn from(step: Step) -> Self {
        vec![step].into()
    }
}

impl From<Vec<Step>> for Advice {
    fn from(steps: Vec<Step>) -> Self {
        Self { note: None, steps }
    }
}
