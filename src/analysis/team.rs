//! A team against a rival. The chain is the token's, once for each number of steps that the rival has taken.

use super::curve::Curve;
use super::joint::{Joint, Pace, Team};
use super::length::Length;
use super::meter::{Meter, spend};
use super::practice::tasks_from;
use super::solo::States;
use super::stepper::Stepper;
use crate::model::Diagnostic;

/// The loser of a close game was this many moves from winning, at most.
const CLOSE: usize = 2;

pub struct TeamGame {
    /// The chance that the game ends on each turn, from 0.
    ends: Vec<f64>,
    /// The chance of getting home before the rival's first step, before its second, and so on.
    pub wins_within: Vec<f64>,
    close_losses: f64,
    rolls: f64,
    /// The mean landings on a label in each turn, from the first.
    pub tasks: Vec<f64>,
}

impl TeamGame {
    /// For a rival of at least one step.
    pub fn new(states: &States, rival_steps: usize, meter: Meter) -> Result<Self, Diagnostic> {
        let course = states.game.course();
        let rivals_share =
            course.rules.rival_faces as f64 / (course.rules.die.faces.len() + course.rules.rival_faces) as f64;
        let mut stepper = Stepper::sharing_the_die(states, 1.0 - rivals_share);
        let tasks_from = tasks_from(states);
        let is_near_home = |state| states.square(state) + CLOSE * course.rules.highest_roll() >= course.last;
        let mut spreads = vec![stepper.filled(0.0); rival_steps];
        spreads[0] = stepper.certainly_on(states.start);
        let mut game = Self {
            ends: vec![0.0],
            wins_within: vec![0.0; rival_steps],
            close_losses: 0.0,
            rolls: 0.0,
            tasks: Vec::new(),
        };
        // The rival's steps run out, so what is left shrinks quickly on any board.
        while spreads.iter().map(|spread| spread.total()).sum::<f64>() > 1e-16 {
            spend(meter, (2 * rival_steps * stepper.cost()) as u64)?;
            let (mut ended, mut tasks) = (0.0, 0.0);
            for taken in (0..rival_steps).rev() {
                let home = stepper.forward(&mut spreads[taken]);
                game.wins_within[taken..].iter_mut().for_each(|wins| *wins += home);
                ended += home;
                for (state, &rolls) in stepper.rolls().iter().enumerate() {
                    let rival_moves = rolls * rivals_share;
                    game.rolls += rolls;
                    tasks += (rolls - rival_moves) * tasks_from[state];
                    if let Some(next) = spreads.get_mut(taken + 1) {
                        next.ready[state] += rival_moves;
                    } else {
                        ended += rival_moves;
                        game.close_losses += rival_moves * f64::from(is_near_home(state));
                    }
                }
            }
            game.ends.push(ended);
            game.tasks.push(tasks);
        }
        Ok(game)
    }

    pub fn team(&self) -> Team {
        let wins_with_spare = |spare: usize| self.wins_within.iter().nth_back(spare).copied().unwrap_or(0.0);
        // Against a rival a win is never certain, however the sum rounds.
        let win_chance = wins_with_spare(0).min(1.0 - f64::EPSILON);
        Team { win_chance, close_finish: win_chance - wins_with_spare(CLOSE) + self.close_losses }
    }

    pub fn joint(self, players: usize) -> Joint {
        let team = self.team();
        let tasks_per_roll = self.tasks.iter().sum::<f64>() / self.rolls;
        let curve = Curve::tabled(self.ends, 0.0, 1.0);
        // Without a square that gives another roll, the ratio is 1 but for rounding, which could tip a verdict.
        let rolls_per_turn = Some(self.rolls / curve.mean).filter(|&rolls| rolls > 1.0 + 1e-12).unwrap_or(1.0);
        Joint {
            pace: Some(Pace { rolls_per_turn, tasks_per_roll }),
            ..Joint::of_team(Length::of(curve), players, team)
        }
    }
}
