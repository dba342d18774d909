//! Times a changed board: first without bumping, which is quick, and then with it if the rules have it.

use statrs::statistics::Distribution;

use crate::analysis::{Timing, with_meter};
use crate::model::{Board, Bump, Finish, Rule, SettledGroup, Special, Square};
use crate::optimize::allowance::Allowance;
use crate::optimize::bound::{Bound, Sticker};

/// A first look at bumping plays about this many turns.
const ROUGH_TURNS: u64 = 300_000;

/// One way to make a board suit.
#[derive(Debug, Clone)]
pub struct Shortening {
    /// The jumps and actions to hide under stickers.
    pub cover: Vec<Special>,
    /// The finishing rule, if it changes.
    pub finish: Option<Finish>,
    pub finish_at: Option<Square>,
    pub board: Board,
    pub timing: Timing,
}

impl Shortening {
    /// The long games' minutes, with ties broken by the mean.
    pub(super) fn length(&self) -> f64 {
        self.timing.minutes.p90 + 1e-6 * self.timing.turns.mean().unwrap_or_default()
    }
}

pub struct Stopwatch<'a> {
    pub board: &'a Board,
    pub group: SettledGroup,
    /// For timing options in full, as `analyze` would. Once it is spent, an option must plainly suit in a few games.
    confirming: Allowance<'a>,
}

impl<'a> Stopwatch<'a> {
    pub fn new(board: &'a Board, group: SettledGroup, confirming: Allowance<'a>) -> Self {
        Self { board, group, confirming }
    }

    fn without_bumping(&self, board: &Board, allowance: &Allowance) -> Option<Timing> {
        let board = board.with_rule(Rule::Bump(Bump::Never));
        with_meter(&board, &|work| allowance.spend(work), |analysis| analysis.timing(self.group))
    }

    /// The board with these changes, whether it then suits or not. It has yet to be confirmed.
    pub fn covering(&self, finish: Finish, cover: &[Special], allowance: &Allowance) -> Option<Shortening> {
        let mut cover = cover.to_vec();
        cover.sort_unstable_by_key(|special| special.square());
        let shows = |special: Special| cover.binary_search_by_key(&special.square(), |other| other.square()).is_err();
        let board = self.board.with_rule(Rule::Finish(finish)).keeping(shows);
        let finish = (finish != self.board.rules.finish).then_some(finish);
        Some(Shortening { timing: self.without_bumping(&board, allowance)?, cover, finish, finish_at: None, board })
    }

    /// The board raced to a square, if that suits.
    pub fn racing_to(&self, last: Square, allowance: &Allowance) -> Option<Shortening> {
        let board = self.board.with_rule(Rule::Finish(Finish::Any)).ending_at(last);
        let meter = &|work| allowance.spend(work);
        Bound::new(&board, meter).might_suit(&vec![Sticker::Off; last + 1], self.group, meter).then_some(())?;
        let timing = self.without_bumping(&board, allowance)?;
        let finish = (self.board.rules.finish != Finish::Any).then_some(Finish::Any);
        self.confirmed(Shortening { cover: Vec::new(), finish, finish_at: Some(last), board, timing }, allowance)
    }

    /// The option with its true timing, if it suits.
    pub fn confirmed(&self, option: Shortening, allowance: &Allowance) -> Option<Shortening> {
        option.timing.suits().then_some(())?;
        if !option.board.rules.tokens_meet(self.group.players) {
            return Some(option);
        }
        let games = (ROUGH_TURNS / self.group.turns_allowed(1.0)?.max(1)).clamp(200, 2_000);
        let rough =
            with_meter(&option.board, &|work| allowance.spend(work), |all| Ok(all.roughly(self.group, games)?.0));
        let rough = rough.filter(|rough| rough.suits() || rough.is_too_close())?;
        let full = with_meter(&option.board, &|work| self.confirming.spend(work), |all| all.timing(self.group));
        let timing = if self.confirming.is_spent() { rough } else { full? };
        timing.suits().then_some(Shortening { timing, ..option })
    }
}
