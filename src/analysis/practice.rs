//! How often a player meets a board's labels.

use std::collections::BTreeMap;

use serde::Serialize;

use super::reduction::{Reduction, Rows};
use super::solo::{Solo, States};
use crate::check::Leg;
use crate::model::{Label, Square};

/// About a second of arithmetic. Only hundreds of different labels on a huge board need more.
const MOST_WORK: usize = 1_000_000_000;

/// For one player who plays to the finish.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Practice {
    /// The mean times that they come to rest on a label.
    pub tasks_per_player: f64,
    /// The mean number of different labels that they meet, unless that is too much work to find.
    pub distinct_per_player: Option<f64>,
    /// How many different labels the board has.
    pub different_labels: usize,
}

impl Practice {
    /// `None` for a board with no labels.
    pub fn of(solo: &Solo) -> Option<Self> {
        let mut homes: BTreeMap<&Label, Vec<Square>> = BTreeMap::new();
        for (&square, label) in &solo.states.game.board().labels {
            homes.entry(label).or_default().push(square);
        }
        let homes: Vec<Vec<Square>> = homes.into_values().collect();
        (!homes.is_empty()).then(|| Self {
            tasks_per_player: tasks(solo),
            distinct_per_player: chances_of_meeting(solo, &homes).map(|chances| chances.iter().sum()),
            different_labels: homes.len(),
        })
    }
}

fn tasks(solo: &Solo) -> f64 {
    solo.states.game.board().labels.keys().fold(0.0, |sum, &square| sum + solo.rests[square])
}

/// The share of all rolls that end on a label.
pub fn tasks_per_roll(solo: &Solo) -> f64 {
    tasks(solo) / (solo.rolls_per_turn * solo.mean())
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
        (work <= MOST_WORK / sets.len()).then_some(meets[States::START])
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
        let expected = Practice { tasks_per_player: 1.875, distinct_per_player: Some(1.625), different_labels: 2 };
        assert_eq!(Practice::of(&analysis.solo), Some(expected));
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
            let practice = Practice::of(&Solo::new(&game).unwrap()).unwrap();
            assert!(
                (practice.distinct_per_player.unwrap() - distinct).abs() < 1e-8,
                "{rules}: {practice:?}, {distinct}"
            );
        }
    }
}
