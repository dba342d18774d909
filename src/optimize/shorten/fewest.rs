//! Tries every set of one change, then of two, and so on, but for those that the bound rules out.

use super::stopwatch::{Shortening, Stopwatch};
use crate::check;
use crate::model::{Finish, Keyword, Progress, Rule, SettledGroup, Special, threads};
use crate::optimize::allowance::Allowance;
use crate::optimize::bound::{Bound, Sticker};

/// In multiplications.
pub const WORK_FOR_EACH_FINISH: u64 = 800_000_000;
const MOST_OPTIONS: usize = 3;

/// `specials` are in the order in which to try them. `None` if it runs out of work first.
pub fn fewest_changes(stopwatch: &Stopwatch, specials: &[Special], progress: &Progress) -> Option<Vec<Shortening>> {
    let board = stopwatch.board;
    let branch = |&finish: &Finish| {
        let finishing = board.with_rule(Rule::Finish(finish));
        let allowance = Allowance::new(WORK_FOR_EACH_FINISH, progress);
        check::faults_on_sight(&finishing).is_empty().then_some(())?;
        let bound = Bound::new(&finishing, &|work| allowance.spend(work));
        let stickers = vec![Sticker::Off; board.last() + 1];
        Some(Branch { stopwatch, finish, specials, stickers, bound, found: Vec::new(), allowance })
    };
    let mut branches: Vec<Branch> = Finish::ALL.iter().filter_map(branch).collect();
    for changes in 1..=specials.len() + 1 {
        let search = |branch: &mut Branch| branch.cover(0, changes - usize::from(branch.finish != board.rules.finish));
        threads::map(&mut branches, search);
        let mut found: Vec<Shortening> = branches.iter_mut().flat_map(Branch::confirmed).collect();
        if !found.is_empty() {
            keep_the_quickest(&mut found);
            return Some(found);
        }
        branches.iter().all(|branch| !branch.allowance.is_spent()).then_some(())?;
    }
    Some(Vec::new())
}

fn keep_the_quickest(options: &mut Vec<Shortening>) {
    options.sort_by(|a, b| a.length().total_cmp(&b.length()));
    options.truncate(MOST_OPTIONS);
}

/// The search under one finishing rule.
struct Branch<'a> {
    stopwatch: &'a Stopwatch<'a>,
    finish: Finish,
    specials: &'a [Special],
    /// For each square.
    stickers: Vec<Sticker>,
    bound: Bound,
    /// The quickest that suit without bumping.
    found: Vec<Shortening>,
    allowance: Allowance<'a>,
}

impl Branch<'_> {
    fn stick(&mut self, specials: &[Special], sticker: Sticker) {
        specials.iter().for_each(|special| self.stickers[special.square()] = sticker);
    }

    /// Tries every way to put exactly `left` more stickers on the special squares from `first` on.
    fn cover(&mut self, first: usize, left: usize) {
        let specials = self.specials;
        if left == 0 {
            self.stick(&specials[first..], Sticker::Off);
            return self.weigh();
        }
        for next in first..(specials.len() + 1).saturating_sub(left) {
            self.stick(&specials[first..next], Sticker::Off);
            self.stick(&specials[next..], Sticker::Undecided);
            if !self.is_promising() {
                break;
            }
            self.stick(&specials[next..=next], Sticker::On);
            self.cover(next + 1, left - 1);
        }
    }

    /// Once there are enough options, another must be as quick as the slowest of them.
    fn is_promising(&self) -> bool {
        let to_beat = self.found.get(MOST_OPTIONS - 1).map(|slowest| slowest.timing.minutes.p90);
        let group = SettledGroup { budget: to_beat.or(self.stopwatch.group.budget), ..self.stopwatch.group };
        !self.allowance.is_spent() && self.bound.might_suit(&self.stickers, group, &|work| self.allowance.spend(work))
    }

    fn weigh(&mut self) {
        if self.is_promising() {
            let is_covered = |special: &Special| self.stickers[special.square()] == Sticker::On;
            let cover: Vec<Special> = self.specials.iter().copied().filter(is_covered).collect();
            let option = self.stopwatch.covering(self.finish, &cover, &self.allowance);
            self.found.extend(option.filter(|option| option.timing.suits()));
            keep_the_quickest(&mut self.found);
        }
    }

    fn confirmed(&mut self) -> Vec<Shortening> {
        self.found.drain(..).filter_map(|option| self.stopwatch.confirmed(option, &self.allowance)).collect()
    }
}
