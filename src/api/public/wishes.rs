//! What a search is asked for.

use super::error::within;
use super::{Error, Group, Lesson, Looks, Rule, Seat};
use crate::api::BoardFile;
use crate::model::limits;
use crate::optimize::{self, DesignOptions, SearchOptions};
use crate::spec::values;

/// Wishes for a new board. Whatever is left out is chosen to suit the group.
///
/// ```
/// use rungs::{Board, Design, Group, Movement, Rule};
///
/// let wishes = Design::default().rules([Rule::Move(Movement::Match), Rule::Together(true)]);
/// let board = Board::design_with(&Group::default().age(2), &wishes)?;
/// assert!(board.analyze(&Group::default())?.team_win_chance() > Some(0.7));
/// # Ok::<(), rungs::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct Design {
    looks: Looks,
    rules: Vec<Rule>,
    seats: Vec<Seat>,
    squares: Option<usize>,
    wins: Option<usize>,
    pub(super) lesson: Option<Lesson>,
    practice: Option<usize>,
    count: Option<usize>,
    seed: Option<u64>,
}

impl Design {
    /// How it is drawn. The jumps are placed to lie well on the path that is named.
    pub fn looks(self, looks: &Looks) -> Self {
        Self { looks: looks.clone(), ..self }
    }

    /// Rules to keep, whatever the age.
    pub fn rules(mut self, rules: impl IntoIterator<Item = Rule>) -> Self {
        self.rules.extend(rules);
        self
    }

    /// The players, in order of play.
    pub fn seats(mut self, seats: impl IntoIterator<Item = Seat>) -> Self {
        self.seats.extend(seats);
        self
    }

    /// How long the board is.
    pub fn squares(self, count: usize) -> Self {
        Self { squares: Some(count), ..self }
    }

    /// How often the team, or else the first seat, should win. It chooses the rival's steps, or a head start.
    pub fn wins(self, percent: usize) -> Self {
        Self { wins: Some(percent), ..self }
    }

    /// Words or sums for the squares.
    pub fn lesson(self, lesson: &Lesson) -> Self {
        Self { lesson: Some(lesson.clone()), ..self }
    }

    /// The least tasks of the lesson that each player should do, on average. It chooses the size, the die and the
    /// repeats.
    pub fn practice(self, tasks: usize) -> Self {
        Self { practice: Some(tasks), ..self }
    }

    /// How many different boards [`Board::design_set`](super::Board::design_set) is to give.
    pub fn count(self, boards: usize) -> Self {
        Self { count: Some(boards), ..self }
    }

    /// Another seed gives another board. The first is 1.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    pub(super) fn checked(&self, group: &Group) -> Result<DesignOptions, Error> {
        let group = crate::model::Group { seats: Seat::checked(self.seats.clone())?, ..group.checked()? };
        Error::unless(Vec::from_iter(group.miscounted()))?;
        let up_to = |key, number: Option<usize>, most| {
            number.map(|number| within(key, number, |typed| values::whole_in(typed, 1..=most))).transpose()
        };
        Ok(DesignOptions {
            group,
            looks: self.looks.checked()?,
            rules: Rule::checked(self.rules.clone())?,
            squares: self.squares.map(|count| within("squares", count, values::squares)).transpose()?,
            wins: self.wins.map(|percent| within("wins", percent, optimize::read_wins)).transpose()?,
            practice: up_to("practice", self.practice, optimize::MOST_PRACTICE)?,
            count: up_to("count", self.count, limits::BOARDS)?.unwrap_or(1),
            seed: self.seed.unwrap_or(1),
            ..DesignOptions::default()
        })
    }
}

/// What makes one layout of jumps better than another.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Goal {
    /// It suits the group, fills its time, and looks good.
    Fit,
    /// The group's long games are as short as can be.
    Shortest,
    /// One player needs the fewest turns on average.
    LeastMean,
    /// One player needs this many turns on average.
    Mean(f64),
}

/// Wishes for placing a board's jumps afresh.
///
/// ```
/// use rungs::{Board, Goal, Group, Search};
///
/// let board = Board::builder(20).ladder(3, 11).snake(19, 2).build()?;
/// let shorter = board.optimize(&Group::default(), &Search::new(Goal::Shortest).keep([3]))?;
/// assert!(shorter.ladders().contains(&(3, 11)));
/// # Ok::<(), rungs::Error>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Search {
    goal: Goal,
    counts: Option<[usize; 2]>,
    keep: Vec<usize>,
    seed: u64,
}

impl Search {
    /// With as many ladders and snakes as the board has.
    pub fn new(goal: Goal) -> Self {
        Self { goal, counts: None, keep: Vec::new(), seed: 1 }
    }

    /// How many of each there are to be, with any that are kept.
    pub fn jumps(self, ladders: usize, snakes: usize) -> Self {
        Self { counts: Some([ladders, snakes]), ..self }
    }

    /// Leaves the jumps that start on these squares where they are.
    pub fn keep(mut self, squares: impl IntoIterator<Item = usize>) -> Self {
        self.keep.extend(squares);
        self
    }

    /// Another seed gives another layout. The first is 1.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    pub(super) fn checked(&self, file: &BoardFile, group: &crate::model::Group) -> Result<SearchOptions, Error> {
        let goal = match self.goal {
            Goal::Fit => optimize::Goal::Fit,
            Goal::Shortest => optimize::Goal::Shortest,
            Goal::LeastMean => optimize::Goal::Mean,
            Goal::Mean(turns) => optimize::Goal::Target(within("mean", turns, values::time)?),
        };
        let count = |key, index: usize| {
            let read = |typed: &str| values::whole_in(typed, 0..=limits::SQUARES);
            self.counts.map(|counts| within(key, counts[index], read)).transpose()
        };
        Ok(SearchOptions {
            ladders: count("ladders", 0)?,
            snakes: count("snakes", 1)?,
            keep: self.keep.clone(),
            seed: self.seed,
            ..SearchOptions::new(goal, file.group(group))
        })
    }
}
