//! Proves that no way of settling the undecided stickers can make a board suit.
//!
//! Imagine a player who may choose, at every landing, whether an undecided square is covered. No fixed set
//! of stickers gets a token home by turn t more often than that player's best play for t, and a group's game
//! only gets shorter as each player's does. So if even that is too slow, every such set is.

use crate::analysis::{Meter, power, still_playing_on, still_racing, work_of_sum};
use crate::model::{Arrival, Board, Count, Course, SettledGroup, Square, Then, Turn};

/// A bound that takes more work than this saves none.
const MOST_WORK: u64 = 150_000_000;
/// The work of compiling a square of a board.
const WORK_FOR_A_SQUARE: u64 = 100;
/// Rolls again within a turn are followed this far. Beyond that, the best is assumed.
const ROLLS_FOLLOWED: usize = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sticker {
    Off,
    On,
    Undecided,
}

pub struct Bound {
    board: Board,
    counts: Vec<Count>,
    /// The most turns that a roll from any square uses up on average, and the same without the winning roll's.
    turns_per_roll: f64,
    turns_per_roll_on_the_way: f64,
}

/// For each square, all that may come of landing on it.
fn choices(course: &Course, is_undecided: impl Fn(Square) -> bool) -> Vec<Vec<Arrival>> {
    let of_landing = |landed| {
        let covered = course.set_off(landed).filter(|&square| is_undecided(square));
        covered.map(|square| course.plain_arrival(square)).chain([course.arrival(landed)]).collect()
    };
    (0..=course.last).map(of_landing).collect()
}

impl Bound {
    pub fn new(board: &Board, meter: Meter) -> Self {
        let course = Course::new(board);
        let counts = course.counts();
        let choices = choices(&course, |_| true);
        let most_turns = |home: Then| {
            let turns = |count: &Count| {
                let thens = count.landed.iter().flat_map(|&on| &choices[on]).map(|arrival| arrival.then);
                let thens = thens.map(|then| if then == Then::Home { home } else { then }).chain([Then::Nothing]);
                count.chance * thens.map(|then| then.turns(count.earns_another)).fold(0, usize::max) as f64
            };
            counts.chunk_by(|a, b| a.from == b.from).map(|counts| counts.iter().map(turns).sum()).fold(0.0, f64::max)
        };
        // A third in a row ends a turn that would have gone on. At most this share of all rolls are such thirds.
        let again = if board.rules.counts_runs() { board.rules.chance_of_another() } else { 0.0 };
        let runs = |length: usize| power(again, length as u64);
        let thirds = runs(Turn::LONGEST_RUN) / (0..Turn::LONGEST_RUN).map(runs).sum::<f64>();
        // If that was the last of the work, the first question will say so.
        let _ = meter(50 * counts.len() as u64 + WORK_FOR_A_SQUARE * course.last as u64);
        Self {
            board: board.clone(),
            turns_per_roll: most_turns(Then::Home) + thirds,
            turns_per_roll_on_the_way: most_turns(Then::Nothing) + thirds,
            counts,
        }
    }

    /// False only if no board with these stickers, one for each square, suits a group that does not bump.
    pub fn might_suit(&self, stickers: &[Sticker], group: SettledGroup, meter: Meter) -> bool {
        // A rival can end a game as soon as any stickers, so nothing is ruled out for a team.
        if self.board.rules.together {
            return true;
        }
        let players = group.players as u64;
        let fewest_rolls = 1.0 / self.turns_per_roll;
        let most = group.turns_allowed(fewest_rolls).unwrap_or(u64::MAX).min(MOST_WORK);
        let turns = if group.play_on { most } else { most / players + 1 };
        let to_sum = if group.play_on { work_of_sum(turns as usize + 1, group.players) } else { 0 };
        let Some(still) = (to_sum < MOST_WORK).then(|| self.best_play(stickers, group, turns, meter)).flatten() else {
            return true;
        };
        // The winning roll uses up at most one turn more than it otherwise would.
        let least_mean: f64 = still.iter().sum();
        let rolls_per_turn = (1.0 - 1.0 / least_mean) / self.turns_per_roll_on_the_way;
        let allowed = group.turns_allowed(rolls_per_turn.max(fewest_rolls)).unwrap_or(most);
        let runs_over = if group.play_on {
            if meter(to_sum).is_break() {
                return true;
            }
            still_playing_on(&still, group.players, still.len())[allowed as usize]
        } else {
            still_racing(|turn| still[turn as usize], players, allowed)
        };
        runs_over <= 0.1 + 1e-9
    }

    /// For t up to `turns`, the least chance of not being home after t turns. `None` if that is too much work.
    fn best_play(&self, stickers: &[Sticker], group: SettledGroup, turns: u64, meter: Meter) -> Option<Vec<f64>> {
        meter(WORK_FOR_A_SQUARE * stickers.len() as u64).continue_value()?;
        let course = Course::new(&self.board.keeping(|special| stickers[special.square()] != Sticker::On));
        let choices = choices(&course, |square| stickers[square] == Sticker::Undecided);
        let unusual: Vec<Square> = course.special_squares().chain([course.last]).collect();
        let thens = || unusual.iter().map(|&on| course.arrival(on).then);
        let some_earn_another = self.counts.iter().any(|count| count.earns_another);
        // Where runs are counted, each length of run has values of its own, and only a square can lead round again.
        let runs = if course.rules.counts_runs() { Turn::LONGEST_RUN } else { 1 };
        let goes_round = (some_earn_another && runs == 1) || thens().any(|then| then == Then::RollAgain);
        let passes = if goes_round { ROLLS_FOLLOWED } else { 1 };
        let work_a_turn = (passes * runs * (2 * self.counts.len() + 8 * unusual.len() + 4 * course.last)) as u64;
        (turns * work_a_turn <= MOST_WORK).then_some(())?;
        meter(turns * work_a_turn).continue_value()?;
        // Row k holds each square's chance of not being home with k fewer turns to go.
        let rows = 1 + thens().map(|then| then.turns(false)).fold(1, usize::max);
        let mut past = vec![vec![1.0; course.last + 1]; rows];
        // The same, for a token that is about to roll again by its throw.
        let mut again = vec![0.0; course.last + 1];
        let mut landing = [Vec::new(), Vec::new()];
        let mut still = vec![1.0];
        for _ in 0..turns {
            past.rotate_right(1);
            // Rolls again refer to this same turn. Starting from the best case keeps every pass a true bound.
            past[0].fill(0.0);
            again.fill(0.0);
            let third = (runs > 1).then(|| self.after_a_third(&course, &choices, &past[1]));
            for run in (0..passes).flat_map(|_| (0..runs).rev()) {
                for earned in [false, true].into_iter().filter(|&earned| some_earn_another || !earned) {
                    let row = |turns: usize| if earned && turns == 0 { &again } else { &past[turns] };
                    let worth = |arrival: &Arrival| match arrival.then {
                        Then::Home => 0.0,
                        then => row(then.turns(earned))[arrival.rest],
                    };
                    let landing = &mut landing[usize::from(earned)];
                    landing.clone_from(row(Then::Nothing.turns(earned)));
                    unusual.iter().for_each(|&on| landing[on] = choices[on].iter().map(worth).fold(1.0, f64::min));
                }
                let third = third.as_ref().filter(|_| run + 1 == Turn::LONGEST_RUN);
                for counts in self.counts.chunks(self.counts.len() / course.last) {
                    let worth = |&Count { from, landed, earns_another, chance, .. }: &Count| match (third, landed) {
                        (Some(third), _) if earns_another => chance * third[from],
                        (_, Some(on)) => chance * landing[usize::from(earns_another)][on],
                        (_, None) => chance * if earns_another { again[from] } else { past[1][from] },
                    };
                    again[counts[0].from] = counts.iter().map(worth).sum();
                }
                if run == 0 {
                    past[0].copy_from_slice(&again);
                }
            }
            // No seat is quicker than the best placed one.
            let starts = group.head_starts.0[..group.players]
                .iter()
                .map(|&square| square.clamp(course.rules.start, course.last));
            still.push(starts.map(|square| past[0][square]).fold(1.0, f64::min));
        }
        Some(still)
    }

    /// For a third in a row from each square, the worth of the best square on which it might leave the token.
    fn after_a_third(&self, course: &Course, choices: &[Vec<Arrival>], worth: &[f64]) -> Vec<f64> {
        let better = |one: Square, other: Square| if worth[other] < worth[one] { other } else { one };
        let best_of_all = (0..course.last).fold(0, better);
        // Where the turn may have begun. A run from a `roll again` square may be the second of its turn.
        let at_first = |square| if course.arrival(square).then == Then::RollAgain { best_of_all } else { square };
        let mut began: Vec<Option<Square>> = (0..=course.last).map(|square| Some(at_first(square))).collect();
        for _ in 1..Turn::LONGEST_RUN {
            let mut next = vec![None; course.last + 1];
            for count in self.counts.iter().filter(|count| count.earns_another) {
                let Some(from) = began[count.from] else { continue };
                let moved = count.landed.iter().flat_map(|&on| &choices[on]).map(|arrival| arrival.rest);
                for rest in moved.chain(count.landed.is_none().then_some(count.from)) {
                    next[rest] = Some(next[rest].map_or(from, |other| better(from, other)));
                }
            }
            began = next;
        }
        (0..).zip(began).map(|(at, began)| worth[course.after_a_third(began.unwrap_or(at), at)]).collect()
    }
}
