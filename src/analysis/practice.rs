//! How often a player meets a board's labels.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use super::curve::Curve;
use super::reduction::{Reduction, Rows};
use super::solo::{Solo, States};
use super::stepper::Stepper;
use crate::check::Leg;
use crate::model::{Label, Square};

/// About a second of arithmetic. Only hundreds of different labels on a huge board need more.
const MOST_WORK: usize = 1_000_000_000;

/// But for `by_seat`, these are for one player who plays to the finish.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Practice {
    /// The mean times that they come to rest on a label.
    pub tasks_per_player: f64,
    /// The mean number of different labels that they meet, unless that is too much work to find.
    pub distinct_per_player: Option<f64>,
    /// How many different labels the board has.
    pub different_labels: usize,
    /// The mean tasks that each seat does in the game as this group plays it, repeats included.
    pub by_seat: Vec<f64>,
    /// `simulated` where tokens bump, and otherwise `exact`.
    pub by_seat_method: &'static str,
}

impl Practice {
    pub(super) fn new(solo: &Solo, by_seat: Vec<f64>, is_simulated: bool) -> Self {
        let mut homes: BTreeMap<&Label, Vec<Square>> = BTreeMap::new();
        for (&square, label) in &solo.states.game.board().labels {
            homes.entry(label).or_default().push(square);
        }
        let homes: Vec<Vec<Square>> = homes.into_values().collect();
        Self {
            tasks_per_player: tasks(solo),
            distinct_per_player: chances_of_meeting(solo, &homes).map(|chances| chances.iter().sum()),
            different_labels: homes.len(),
            by_seat,
            by_seat_method: if is_simulated { "simulated" } else { "exact" },
        }
    }
}

fn tasks(solo: &Solo) -> f64 {
    solo.states.game.board().labels.keys().fold(0.0, |sum, &square| sum + solo.rests[square])
}

/// The share of all rolls that end on a label.
pub fn tasks_per_roll(solo: &Solo) -> f64 {
    tasks(solo) / (solo.rolls_per_turn * solo.mean())
}

/// For each state, the mean times that a leg from it comes to rest on a label.
pub(super) fn tasks_from(states: &States) -> Vec<f64> {
    let (legs, labels) = (states.game.legs(), &states.game.board().labels);
    let from = |&stop| {
        let mut tasks = 0.0;
        legs.each_roll(stop, |ways, played| {
            if played.landed.is_some() && labels.contains_key(&played.to) {
                tasks += legs.chance(ways);
            }
        });
        tasks
    };
    states.game.stops().iter().map(from).collect()
}

/// Where tokens are can take longer to settle than how soon they get home.
const TURNS_TO_SETTLE: u64 = 2_000;

/// The mean times that one token comes to rest on a label in each of its turns.
#[derive(Clone)]
pub(super) struct TasksByTurn {
    /// From the first turn, until past where the curve was stepped. From there on they shrink as it does.
    stepped: Vec<f64>,
    curve: Arc<Curve>,
    in_all: f64,
}

impl TasksByTurn {
    pub fn new(solo: &Solo, curve: &Arc<Curve>) -> Self {
        let (mut stepper, tasks_from) = (Stepper::new(&solo.states), tasks_from(&solo.states));
        let mut spread = stepper.certainly_on(solo.states.start);
        let play = |_| {
            (spread.total() > 1e-16).then_some(())?;
            stepper.forward(&mut spread);
            Some(stepper.rolls().iter().zip(&tasks_from).map(|(rolls, tasks)| rolls * tasks).sum())
        };
        Self {
            stepped: (0..curve.stepped() + TURNS_TO_SETTLE).map_while(play).collect(),
            curve: curve.clone(),
            in_all: tasks(solo),
        }
    }

    /// From the first turn, until next to nothing is left.
    pub fn each(&self) -> impl Iterator<Item = f64> {
        const MOST_TURNS: u64 = 4_000_000;
        let last = self.stepped.last().copied().unwrap_or(0.0);
        let tail = (1..MOST_TURNS).map(move |later| last * self.curve.kept(later)).take_while(|&tasks| tasks > 1e-16);
        self.stepped.iter().copied().chain(tail)
    }
}

/// Each seat's landings in a race. A seat has a turn only if nobody else is home, unless they play on.
pub(super) fn racing(seats: &[TasksByTurn], plays_on: bool) -> Vec<f64> {
    let landings = |(seat, own): (usize, &TasksByTurn)| {
        if plays_on || seats.len() == 1 {
            return own.in_all;
        }
        let others = || seats.iter().enumerate().filter(|&(other, _)| other != seat);
        let is_had = |turn: u64| -> f64 {
            others().map(|(other, theirs)| theirs.curve.still_playing(turn - u64::from(other > seat))).product()
        };
        let chances = (1..).map(is_had).take_while(|&chance| chance > 1e-16);
        own.each().zip(chances).map(|(tasks, chance)| tasks * chance).sum()
    };
    seats.iter().enumerate().map(landings).collect()
}

/// Each seat's landings in a team, from those of each turn.
pub(super) fn taking_turns(by_turn: impl Iterator<Item = f64>, players: usize) -> Vec<f64> {
    let mut seats = vec![0.0; players];
    by_turn.enumerate().for_each(|(turn, tasks)| seats[turn % players] += tasks);
    seats
}

/// For each set of squares, the chance that a player ever comes to rest on one of them.
///
/// With the rolls that do so taken out of the chain, h(s) = p(such a roll) + Σ p h(s′).
pub fn chances_of_meeting(solo: &Solo, sets: &[Vec<Square>]) -> Option<Vec<f64>> {
    let states = &solo.states;
    let game = solo.states.game;
    let legs = game.legs();
    let course = game.course();
    let rests: Vec<Square> = (0..=course.last).map(|landed| course.arrival(landed).rest).collect();
    let mut rolls = 0;
    game.stops().iter().for_each(|&stop| legs.each_roll(stop, |_, _| rolls += 1));
    let chance = |squares: &Vec<Square>| {
        let barred: Vec<bool> = rests.iter().map(|rest| squares.contains(rest)).collect();
        let mut moves = Rows::default();
        let mut exits = Vec::new();
        let mut meets = Vec::new();
        for &stop in game.stops() {
            let clear = legs.avoiding(&barred, stop);
            let ways = |legs: &mut dyn Iterator<Item = &Leg>| legs.map(|leg| leg.ways).sum::<u128>();
            meets.push(legs.chance(legs.all_ways - ways(&mut clear.iter())));
            exits.push(legs.chance(legs.all_ways - ways(&mut clear.iter().filter(|leg| states.of(leg.to).is_some()))));
            moves.push_row(clear.iter().filter_map(|leg| Some((states.of(leg.to)?, leg.chance))));
        }
        let chain = Reduction::new(&moves, &exits);
        chain.totals(&mut meets);
        let work =
            40 * rolls + states.count().pow(2) / 2 + (chain.size() / states.count()).saturating_mul(chain.size()) / 4;
        (work <= MOST_WORK / sets.len()).then_some(meets[states.start])
    };
    sets.iter().map(chance).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::Analysis;
    use crate::model::Turn;

    fn game(text: &str) -> crate::check::Game {
        crate::check::check(&crate::spec::read(text.as_bytes()).board.unwrap()).unwrap()
    }

    #[test]
    fn a_short_race_is_as_worked_by_hand() {
        // A token rests on 1, 2 and 3 with chances 1/2, 3/4 and 5/8, and can never skip both 1 and 2.
        let race = game("squares: 4\nlabels: {1: a, 2: a, 3: b}\nrules: {die: 2, finish: any}\ngroup: {players: 1}");
        let analysis = Analysis::new(&race).unwrap();
        let expected = Practice {
            tasks_per_player: 1.875,
            distinct_per_player: Some(1.625),
            different_labels: 2,
            by_seat: vec![1.875],
            by_seat_method: "exact",
        };
        assert_eq!(analysis.practice(crate::samples::players(1)).unwrap(), Some(expected));
        // It takes 2.875 rolls of 10 seconds, and the middle game has 3.
        let group = crate::model::Group { seconds_per_task: Some(23.0), ..race.board().group.clone() }.settled();
        let minutes = analysis.timing(group).unwrap().minutes.median;
        assert!((minutes - 3.0 * (10.0 + 23.0 * 1.875 / 2.875) / 60.0).abs() < 1e-12, "{minutes}");
    }

    #[test]
    fn different_labels_are_as_found_by_following_every_roll() {
        let board = "squares: 12\nladders: {2: 7}\nsnakes: {10: 1}\nactions: {5: roll again}\n\
                     labels: {1: a, 2: b, 5: c, 7: a, 9: d, 12: e}\nrules: ";
        for rules in ["{die: 3}", "{die: 3, start: 1, finish: bounce, roll_again: highest, third_in_a_row: cancel}"] {
            let game = game(&format!("{board}{rules}"));
            let (course, labels) = (game.course(), &game.board().labels);
            let mut playing =
                BTreeMap::from([((Turn::from(course.rules.start), std::collections::BTreeSet::new()), 1.0)]);
            let mut distinct = 0.0;
            for _ in 0..300 {
                for ((turn, met), chance) in std::mem::take(&mut playing) {
                    for (throw, _) in course.rules.throws() {
                        let (played, mut met) = (course.roll(turn, throw), met.clone());
                        met.extend(played.landed.and_then(|_| labels.get(&played.to)));
                        match played.to == course.last {
                            true => distinct += chance / 3.0 * met.len() as f64,
                            false => *playing.entry((played.next_turn(), met)).or_default() += chance / 3.0,
                        }
                    }
                }
            }
            let practice = Practice::new(&Solo::new(&game).unwrap(), Vec::new(), false);
            assert!(
                (practice.distinct_per_player.unwrap() - distinct).abs() < 1e-8,
                "{rules}: {practice:?}, {distinct}"
            );
        }
    }
}
