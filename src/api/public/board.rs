//! A sound board, and every job that can be done with one.

use super::error::{in_words, within};
use super::{Analysis, Design, Error, Group, Job, Lesson, Looks, Print, Rule, Search, Seat, Shortening, Simulation};
use crate::api::{self, BoardFile};
use crate::draw::{Assets, Paper};
use crate::export::Format;
use crate::model::{self, Action, Kind};
use crate::spec::{self, BuiltIn};

/// A board on which every game can be finished. Its squares are numbered from 1, and 0 is the start.
#[derive(Debug, Clone)]
pub struct Board(pub(super) BoardFile);

/// Getting one.
impl Board {
    /// Reads and checks a board file, in YAML or JSON and in any common encoding.
    ///
    /// # Errors
    /// Every fault in the file, each with its line and a fix.
    pub fn from_yaml(file: impl AsRef<[u8]>) -> Result<Self, Error> {
        Self::checked(api::open(file.as_ref(), &[]).map_err(Error)?)
    }

    /// The boards inside a PDF that Rungs made. There is at least one.
    ///
    /// # Errors
    /// If the PDF is damaged, or has no board inside it.
    pub fn from_pdf(file: impl AsRef<[u8]>) -> Result<Vec<Self>, Error> {
        api::open_set(file.as_ref(), &[]).map_err(Error)?.into_iter().map(Self::checked).collect()
    }

    /// One of the boards that `rungs list` names, such as `classic` or `chutes`.
    pub fn built_in(name: &str) -> Option<Self> {
        Self::from_yaml(BuiltIn::find(spec::BOARDS, name)?.text).ok()
    }

    /// Designs a board that suits a group. The same group and seed give the same board within one release.
    ///
    /// # Errors
    /// If the group has neither an age nor minutes, or no board is quick enough for it.
    pub fn design(group: &Group, seed: u64) -> Result<Self, Error> {
        Self::design_with(group, &Design::default().seed(seed))
    }

    /// As [`Board::design`], with the jumps placed to lie well on the path that the looks name.
    ///
    /// # Errors
    /// As for [`Board::design`], or if the looks are out of range.
    pub fn design_with_looks(group: &Group, looks: &Looks, seed: u64) -> Result<Self, Error> {
        Self::design_with(group, &Design::default().looks(looks).seed(seed))
    }

    /// As [`Board::design`], with any wishes.
    ///
    /// # Errors
    /// As for [`Board::design`], or if the wishes cannot be met.
    pub fn design_with(group: &Group, wishes: &Design) -> Result<Self, Error> {
        Ok(Self::design_set(group, wishes)?.swap_remove(0))
    }

    /// As many boards as were wished for, or as it takes to use a whole list. [`Board::check`] tells of any wish that
    /// was not quite met.
    ///
    /// # Errors
    /// As for [`Board::design_with`].
    pub fn design_set(group: &Group, wishes: &Design) -> Result<Vec<Self>, Error> {
        Job::default().design(group, wishes)
    }

    pub(super) fn made(board: model::Board, warnings: Vec<model::Diagnostic>) -> Self {
        let mut file = BoardFile::made(board);
        file.warnings = warnings;
        Self(file)
    }

    pub(super) fn checked(file: BoardFile) -> Result<Self, Error> {
        file.game().map_err(Error)?;
        Ok(Self(file))
    }
}

/// What is on it.
impl Board {
    /// The title that is printed.
    pub fn title(&self) -> String {
        crate::words::title(&self.0.board)
    }

    /// How many squares it has, which is the number of the last.
    pub fn squares(&self) -> usize {
        self.0.board.last()
    }

    /// The squares in a row.
    pub fn columns(&self) -> usize {
        self.0.board.grid.columns
    }

    /// Each ladder's foot and top, by rising foot.
    pub fn ladders(&self) -> Vec<(usize, usize)> {
        self.0.board.jumps_of(Kind::Ladder).map(|jump| (jump.from, jump.to)).collect()
    }

    /// Each snake's head and tail, by rising head.
    pub fn snakes(&self) -> Vec<(usize, usize)> {
        self.0.board.jumps_of(Kind::Snake).map(|jump| (jump.from, jump.to)).collect()
    }

    /// Each square that tells a player what to do, by rising square.
    pub fn actions(&self) -> Vec<(usize, Action)> {
        self.0.board.all_actions().collect()
    }

    /// The words on each square that has a label. They are empty for a picture with no caption.
    pub fn labels(&self) -> Vec<(usize, &str)> {
        self.0.board.labels.iter().map(|(&square, label)| (square, label.text.as_str())).collect()
    }

    /// Every rule, the usual ones included.
    pub fn rules(&self) -> Vec<Rule> {
        Rule::all_of(&self.0.board.rules)
    }

    /// The players, in order of play. It is empty if the board names none.
    pub fn seats(&self) -> Vec<Seat> {
        self.0.board.group.seats.iter().map(Seat::of).collect()
    }

    /// The board as a tidy file that [`Board::from_yaml`] reads back unchanged.
    pub fn to_yaml(&self) -> String {
        spec::to_yaml(&self.0.board)
    }
}

/// Changing it.
impl Board {
    /// The same game, drawn another way.
    ///
    /// # Errors
    /// If the looks are out of range.
    pub fn with_looks(&self, looks: &Looks) -> Result<Self, Error> {
        Ok(Self(BoardFile::made(looks.checked()?.on(self.0.board.clone()))))
    }

    /// The same board, with these rules in place of its own.
    ///
    /// ```
    /// use rungs::{Board, Finish, Rule};
    ///
    /// let board = Board::built_in("classic").unwrap().with_rules([Rule::Finish(Finish::Any), Rule::Die(4)])?;
    /// assert!(board.rules().contains(&Rule::Die(4)));
    /// assert_eq!(board.with_rules([Rule::DiceCount(0)]).unwrap_err().codes(), ["bad-value"]);
    /// # Ok::<(), rungs::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a rule is out of range, or some game could then not be finished.
    pub fn with_rules(&self, rules: impl IntoIterator<Item = Rule>) -> Result<Self, Error> {
        let rules = self.0.board.rules.changed(&Rule::checked(rules)?);
        Self::checked(BoardFile::made(model::Board { rules, ..self.0.board.clone() }))
    }

    /// The same board, for these players.
    ///
    /// ```
    /// use rungs::{Board, Group, Seat};
    ///
    /// let seats = [Seat::named("Mia").aged(3).starting_on(30), Seat::named("Dad")];
    /// let board = Board::built_in("chutes").unwrap().with_seats(seats)?;
    /// assert!(board.analyze(&Group::default())?.win_chance_by_seat()[0] > 0.55);
    /// # Ok::<(), rungs::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a seat is out of range, or a token cannot begin on its head start.
    pub fn with_seats(&self, seats: impl IntoIterator<Item = Seat>) -> Result<Self, Error> {
        let wanted = model::Group { seats: Seat::checked(seats)?, ..model::Group::default() };
        Self::checked(BoardFile::made(model::Board { group: wanted.or(&self.0.board.group), ..self.0.board.clone() }))
    }

    /// The same board, with the sun's steps, or else the first seat's head start, that come nearest to winning this
    /// often. [`Board::check`] warns if that is not near.
    ///
    /// # Errors
    /// If the percentage is not from 1 to 100.
    pub fn with_wins(&self, percent: usize) -> Result<Self, Error> {
        let share = within("wins", percent, crate::optimize::read_wins)?;
        let (file, missed) = self.0.for_chance(&model::Group::default(), share, &Default::default()).map_err(Error)?;
        Ok(Self::made(file.board, Vec::from_iter(missed)))
    }

    /// The board with a lesson in place of its labels, as many times as it takes to use a whole list.
    /// [`Board::check`] tells of any doubt about how the list was read.
    ///
    /// # Errors
    /// If the list cannot be read, or the board has no room for it.
    pub fn with_lesson(&self, lesson: &Lesson, seed: u64) -> Result<Vec<Self>, Error> {
        let (lessons, doubts) = lesson.read(&self.0.board.language)?;
        let dealt = api::deal(std::slice::from_ref(&self.0.board), &lessons, seed).map_err(Error)?;
        let warnings = [doubts, dealt.warnings].concat();
        Ok(dealt.boards.into_iter().map(|(_, board)| Self::made(board, warnings.clone())).collect())
    }

    /// The board with its jumps placed afresh, and with this group as its own. See [`Search`].
    ///
    /// # Errors
    /// If the wishes are out of range, or no layout meets them.
    pub fn optimize(&self, group: &Group, wishes: &Search) -> Result<Self, Error> {
        Job::default().optimize(self, group, wishes)
    }

    /// The ways to make the board suit a group: those with the fewest stickers and house rules, then a nearer finish.
    /// There is at least one. For a board that suits already, it changes nothing.
    ///
    /// # Errors
    /// If the group has no time limit, or nothing is enough.
    pub fn shorten(&self, group: &Group) -> Result<Vec<Shortening>, Error> {
        Job::default().shorten(self, group)
    }
}

/// Playing and printing it. Whatever a group leaves open comes from the board's own `group`.
impl Board {
    /// Checks that the board suits a group, as `rungs check` does, and gives any warnings in words.
    ///
    /// # Errors
    /// If the group has a time limit, and more than one game in ten would run past it.
    pub fn check(&self, group: &Group) -> Result<Vec<String>, Error> {
        let (_, warnings) = api::check(&self.0, group.checked()?).map_err(Error)?;
        Ok(warnings.iter().map(in_words).collect())
    }

    /// The figures for a group.
    ///
    /// # Errors
    /// If the group is out of range, or games would hardly ever end.
    pub fn analyze(&self, group: &Group) -> Result<Analysis, Error> {
        Job::default().analyze(self, group)
    }

    /// Plays games with seeded dice.
    ///
    /// ```
    /// use rungs::{Board, Group};
    ///
    /// let (board, group) = (Board::built_in("age-3").unwrap(), Group::default());
    /// let played = board.simulate(&group, 10_000, 1)?;
    /// assert!((played.mean_turns() - board.analyze(&group)?.mean_turns()).abs() < 0.5);
    /// # Ok::<(), rungs::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Board::analyze`], or if there are no games.
    pub fn simulate(&self, group: &Group, games: u32, seed: u64) -> Result<Simulation, Error> {
        Job::default().simulate(self, group, games, seed)
    }

    /// The board on one page, drawn with the bundled fonts. In a PDF, cards follow for any labels that do not fit.
    ///
    /// # Errors
    /// If a label is a picture that the board does not carry, or has a character that those fonts lack.
    pub fn render(&self, format: Format, paper: Paper) -> Result<Vec<u8>, Error> {
        Ok(self.print(format, &Print::on(paper))?.into_iter().next().unwrap_or_default())
    }

    /// One file for a PDF, and otherwise one for each page. See [`Print`].
    ///
    /// # Errors
    /// As for [`Board::render`], or if a choice is out of range.
    pub fn print(&self, format: Format, print: &Print) -> Result<Vec<Vec<u8>>, Error> {
        let pictures = api::carried_pictures(&self.0.board).map_err(|fault| Error(self.0.explain(fault)))?;
        let assets = Assets { pictures, ..Assets::default() };
        Ok(api::render(&self.0, &print.checked()?, format, &assets).map_err(Error)?.files)
    }
}
