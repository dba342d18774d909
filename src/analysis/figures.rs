//! A game's chain, solved, and the figures that follow from it for a group.

use std::sync::Arc;

use serde::Serialize;
use statrs::distribution::DiscreteCDF;

use super::curve::Curve;
use super::games::Table;
use super::joint::{Joint, Team};
use super::length::{Length, Summary};
use super::lengths::Lengths;
use super::meter::{self, Meter, UNMETERED, spend};
use super::observed::Observed;
use super::practice::{self, Practice, TasksByTurn};
use super::solo::Solo;
use super::stepper::Stepper;
use super::team::TeamGame;
use super::verdict::{Minutes, Timing};
use super::{bumping, climbing, leader, race};
#[cfg(feature = "cli")]
use crate::check::Rest;
use crate::check::{self, Game};
use crate::model::{Board, Diagnostic, Kind, Move, SettledGroup, Square, Throw};

/// A game's chain, solved for one player. Every figure for a plain race follows from it.
pub struct Analysis<'a> {
    pub game: &'a Game,
    pub solo: Solo<'a>,
    curve: Arc<Curve>,
    meter: Meter<'a>,
}

/// Everything that `analyze` reports.
#[derive(Debug, Clone)]
pub struct Figures {
    pub lengths: Lengths<Length>,
    pub summaries: Lengths<Summary>,
    pub win_chance_by_seat: Vec<f64>,
    pub team: Option<Team>,
    /// Whether each player's game is an independent run from the common start.
    pub is_plain_race: bool,
    /// The simulated games that the group's figures come from, if those are not exact. One player's always are.
    pub sample: Option<Observed>,
    /// In the order of the board's jumps, and then of its actions.
    pub uses: Vec<f64>,
    /// For each square, the times that one token is on it in a game.
    #[cfg_attr(not(feature = "studio"), expect(dead_code))]
    pub visits: Vec<f64>,
    /// The same, but for the times that it is carried on at once.
    pub rests: Vec<f64>,
    pub play: Play,
    /// The game as the group plays it.
    pub timing: Timing,
    pub minutes_to_win: Minutes,
    pub minutes_to_last: Minutes,
    /// The rolls of one of the shortest games.
    pub shortest: Vec<(Throw, Move)>,
}

impl Figures {
    /// Plain words for as many of the lengths, in their order, as tell something new.
    #[cfg(feature = "cli")]
    pub fn titles(&self) -> &'static [&'static str] {
        match (self.team, self.timing.group.players) {
            (Some(_), _) => &["Turns with no rival", "Rounds to the end", "All turns to the end"],
            (None, 1) if self.is_plain_race => &Lengths::<()>::TITLES[..1],
            _ => &Lengths::<()>::TITLES,
        }
    }
}

/// What a game is like to play.
#[derive(Debug, Clone, Copy)]
pub struct Play {
    /// The ladders and the snakes that one player takes on the way home, on average.
    pub climbs: f64,
    pub slides: f64,
    /// The chance that the last player in turn has taken no ladder when the game is won.
    pub no_climb: Option<f64>,
    pub halfway: Option<Halfway>,
}

#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Halfway {
    /// Half the rounds of a typical game.
    pub round: u64,
    /// The chance that a player who is then alone in front does not win.
    pub leader_loses: f64,
    pub method: &'static str,
}

impl<'a> Analysis<'a> {
    pub fn new(game: &'a Game) -> Result<Self, Diagnostic> {
        Self::metered(game, UNMETERED)
    }

    pub fn metered(game: &'a Game, meter: Meter<'a>) -> Result<Self, Diagnostic> {
        let solo = Solo::new(game)?;
        spend(meter, solo.work)?;
        let min = game.shortest().iter().map(|leg| leg.turns as u64).sum();
        let curve = Arc::new(Curve::new(&solo, &mut Stepper::new(&solo.states), min, meter)?);
        Ok(Self { game, solo, curve, meter })
    }

    pub fn solo_turns(&self) -> Length {
        Length::rounds_to_win(&self.curve, 1)
    }

    /// All players' turns until the last is home, known at least as far as `wanted`, where tokens do not bump.
    pub fn turns_to_last(&self, players: usize, wanted: u64) -> Result<Length, Diagnostic> {
        Length::turns_to_last(&self.curve, players, wanted, self.meter)
    }

    /// Something from the analysis of a token that begins on a square.
    fn begun_on<T>(&self, square: Square, job: impl FnOnce(&Analysis) -> T) -> Result<T, Diagnostic> {
        if square == self.game.course().rules.start {
            return Ok(job(self));
        }
        Ok(job(&Analysis::metered(&self.game.begun_on(square)?, self.meter)?))
    }

    /// Something for each seat, from the analysis of its token alone.
    fn by_seat<T: Clone>(&self, table: &Table, job: impl Fn(&Analysis) -> T) -> Result<Vec<T>, Diagnostic> {
        let mut seats: Vec<T> = Vec::new();
        for (seat, &start) in table.starts.iter().enumerate() {
            seats.push(match table.starts[..seat].iter().position(|&earlier| earlier == start) {
                Some(earlier) => seats[earlier].clone(),
                None => self.begun_on(start, &job)?,
            });
        }
        Ok(seats)
    }

    fn table(&self, group: SettledGroup) -> Result<Table<'a>, Diagnostic> {
        check::head_starts(self.game.board(), group)
            .next()
            .map_or_else(|| Ok(Table::new(self.game.course(), group)), Err)
    }

    fn team_game(&self, rival_steps: usize) -> Result<TeamGame, Diagnostic> {
        TeamGame::new(&self.solo.states, rival_steps, self.meter)
    }

    /// A team's chance against a rival of one step, two, and so on.
    pub fn team_chances(&self, most_steps: usize) -> Result<Vec<f64>, Diagnostic> {
        Ok(self.team_game(most_steps)?.wins_within)
    }

    /// A team's game against a rival of at least one step, whatever the board's own rules say of playing together.
    pub fn against_rival(&self, steps: usize, group: SettledGroup) -> Result<(Timing, Team), Diagnostic> {
        let game = self.team_game(steps)?;
        let team = game.team();
        Ok((self.timing_from(Some(&game.joint(group.players)), group)?, team))
    }

    /// Each seat's chance of winning a race, if tokens did not bump.
    pub fn chances_unbumped(&self, group: SettledGroup) -> Result<Vec<f64>, Diagnostic> {
        Ok(race::to_win(&self.by_seat(&self.table(group)?, |seat| seat.curve.clone())?).1)
    }

    /// `None` for a plain race, whose figures are formulas of one player's.
    fn joint(&self, group: SettledGroup) -> Result<Option<Joint>, Diagnostic> {
        let (table, rules) = (self.table(group)?, &self.game.course().rules);
        // This also proves that a token can get home from each head start.
        let curves = self.by_seat(&table, |seat| seat.curve.clone())?;
        Ok(if table.has_rival() {
            Some(self.team_game(rules.rival_steps)?.joint(group.players))
        } else if rules.together {
            Some(Joint::of_team(self.solo_turns(), group.players, Team { win_chance: 1.0, close_finish: 0.0 }))
        } else if table.tokens_meet() {
            let allowed = self.paced(group).turns_allowed(self.solo.rolls_per_turn);
            Some(bumping::joint(&table, allowed, self.meter)?)
        } else if table.has_head_starts() {
            Some(race::joint(&curves, self.meter)?)
        } else {
            None
        })
    }

    pub fn timing(&self, group: SettledGroup) -> Result<Timing, Diagnostic> {
        self.timing_from(self.joint(group)?.as_ref(), group)
    }

    /// A quick guess at a group that bumps, from a few games: its timing, and the first seat's chance of winning.
    pub fn roughly(&self, group: SettledGroup, games: u64) -> Result<(Timing, f64), Diagnostic> {
        let table = self.table(group)?;
        self.by_seat(&table, |_| ())?;
        let seen = bumping::roughly(&table, games, self.meter)?;
        let turns = Length::seen(if group.play_on { &seen.lengths.turns_to_last } else { &seen.lengths.turns_to_win });
        Ok((Timing::new(self.paced(group), turns, self.solo.rolls_per_turn, Some(games)), seen.win_chance_by_seat()[0]))
    }

    /// The group, with whatever this board does to its pace.
    fn paced(&self, group: SettledGroup) -> SettledGroup {
        SettledGroup { tasks_per_roll: practice::tasks_per_roll(&self.solo), ..group }
    }

    fn timing_from(&self, joint: Option<&Joint>, group: SettledGroup) -> Result<Timing, Diagnostic> {
        let (group, rolls_per_turn) = match joint.and_then(|joint| joint.pace) {
            Some(pace) => (SettledGroup { tasks_per_roll: pace.tasks_per_roll, ..group }, pace.rolls_per_turn),
            None => (self.paced(group), self.solo.rolls_per_turn),
        };
        let turns = match (joint, group.play_on) {
            (Some(joint), true) => joint.turns_to_last.clone(),
            (Some(joint), false) => joint.turns_to_win.clone(),
            (None, true) => self.turns_to_last(group.players, group.turns_allowed(rolls_per_turn).unwrap_or(0))?,
            (None, false) => Length::turns_to_win(&self.curve, group.players),
        };
        let games = joint.and_then(|joint| joint.sample.as_ref()).map(Observed::games);
        let team_wins = joint.and_then(|joint| joint.team).map(|team| team.win_chance);
        Ok(Timing { team_wins, ..Timing::new(group, turns, rolls_per_turn, games) })
    }

    /// A team's is that of its one token.
    pub fn play(&self, group: SettledGroup) -> Play {
        let (climbs, slides) = (self.solo.uses_of(Kind::Ladder), self.solo.uses_of(Kind::Snake));
        let table = Table::new(self.game.course(), group);
        if table.tokens_meet() || table.has_head_starts() {
            return Play { climbs, slides, no_climb: None, halfway: None };
        }
        let players = if self.game.course().rules.together { 1 } else { group.players };
        let states = &self.solo.states;
        let round = Length::rounds_to_win(&self.curve, players).inverse_cdf(0.5) / 2;
        let leader_loses = leader::leader_loses(states, &self.curve, players, round);
        Play {
            climbs,
            slides,
            no_climb: climbing::no_climb(states, &self.curve, players),
            halfway: leader_loses.map(|leader_loses| Halfway { round, leader_loses, method: "exact" }),
        }
    }

    /// `None` for a board with no labels.
    pub fn practice(&self, group: SettledGroup) -> Result<Option<Practice>, Diagnostic> {
        if self.game.board().labels.is_empty() {
            return Ok(None);
        }
        let (table, rules) = (self.table(group)?, &self.game.course().rules);
        let alone = |seat: &Analysis| TasksByTurn::new(&seat.solo, &seat.curve);
        let landings = if table.has_rival() {
            practice::taking_turns(self.team_game(rules.rival_steps)?.tasks.into_iter(), group.players)
        } else if rules.together {
            practice::taking_turns(alone(self).each(), group.players)
        } else if table.tokens_meet() {
            table.landings_on(|square| self.game.board().labels.contains_key(&square), self.meter)?
        } else {
            practice::racing(&self.by_seat(&table, alone)?, group.play_on)
        };
        let by_seat = landings.into_iter().map(|landings| landings * group.repeats as f64).collect();
        Ok(Some(Practice::new(&self.solo, by_seat, table.tokens_meet())))
    }

    pub fn figures(&self, group: SettledGroup) -> Result<Figures, Diagnostic> {
        let players = group.players;
        let joint = self.joint(group)?;
        let is_plain_race = joint.is_none();
        let timed = |play_on| {
            let budget = group.budget.filter(|_| play_on == group.play_on);
            self.timing_from(joint.as_ref(), SettledGroup { play_on, budget, ..group })
        };
        let (to_win, to_last) = (timed(false)?, timed(true)?);
        let Joint {
            rounds_to_win, turns_to_win, rounds_to_last, turns_to_last, win_chance_by_seat, sample, team, ..
        } = joint.unwrap_or_else(|| {
            let to_last = (Length::rounds_to_last(&self.curve, players), to_last.turns.clone());
            let chances = if players == 1 { vec![1.0] } else { to_win.turns.chance_by_seat() };
            Joint::new((Length::rounds_to_win(&self.curve, players), to_win.turns.clone()), to_last, chances)
        });
        let solo_turns = self.solo_turns();
        let lengths = Lengths { solo_turns, rounds_to_win, turns_to_win, rounds_to_last, turns_to_last };
        Ok(Figures {
            summaries: lengths.map(Length::summary),
            win_chance_by_seat,
            team,
            is_plain_race,
            sample,
            lengths,
            uses: self.solo.uses.clone(),
            visits: self.solo.visits.clone(),
            minutes_to_win: to_win.minutes,
            minutes_to_last: to_last.minutes,
            timing: if group.play_on { to_last } else { to_win },
            rests: self.solo.rests.clone(),
            play: self.play(group),
            shortest: self.game.shortest().into_iter().flat_map(|leg| self.game.legs().rolls_of(leg)).collect(),
        })
    }

    /// The chance of being on each square, from 0 to the last, before the first turn and after each.
    #[cfg(feature = "cli")]
    pub fn whereabouts(&self) -> impl Iterator<Item = Vec<f64>> {
        let mut stepper = Stepper::new(&self.solo.states);
        let mut spread = stepper.certainly_on(self.solo.states.start);
        let mut home = 0.0;
        std::iter::repeat_with(move || {
            let mut chances = vec![0.0; self.game.board().last()];
            for (wait, chance) in stepper.situations().zip(spread.iter()) {
                chances[self.solo.states.square(wait.state)] += chance;
            }
            chances.push(home);
            home += stepper.forward(&mut spread);
            chances
        })
    }

    /// The one-turn transition matrix, over every situation that a token can be in between turns.
    #[cfg(feature = "cli")]
    pub fn matrix(&self) -> (Vec<Rest>, Vec<Vec<f64>>) {
        let states = &self.solo.states;
        let home = Rest { square: self.game.board().last(), turns_to_miss: 0 };
        let mut stepper = Stepper::new(states);
        // Each rest before home, with its place in a spread.
        let situations = stepper.situations().enumerate();
        let mut rests: Vec<(Rest, usize)> = situations
            .filter(|(_, wait)| self.game.stops()[wait.state] < home.square)
            .map(|(place, wait)| (Rest { square: states.square(wait.state), turns_to_miss: wait.turns }, place))
            .collect();
        rests.sort_unstable();
        let row = |&(_, place): &(Rest, usize)| {
            let mut spread = stepper.filled(0.0);
            spread.ready.iter_mut().chain(&mut spread.waiting).skip(place).take(1).for_each(|chance| *chance = 1.0);
            let gets_home = stepper.forward(&mut spread);
            let chances: Vec<f64> = spread.iter().collect();
            rests.iter().map(|&(_, place)| chances[place]).chain([gets_home]).collect()
        };
        let stays_home = rests.iter().map(|_| 0.0).chain([1.0]).collect();
        let rows = rests.iter().map(row).chain([stays_home]).collect();
        (rests.iter().map(|&(rest, _)| rest).chain([home]).collect(), rows)
    }
}

/// How long a board's game lasts, or `None` if it cannot be played.
pub fn timing_of(board: &Board, group: SettledGroup) -> Option<Timing> {
    with_meter(board, UNMETERED, |analysis| analysis.timing(group))
}

/// Something from a board's analysis, or `None` if the board cannot be played or the meter runs out.
pub fn with_meter<T>(board: &Board, meter: Meter, job: impl FnOnce(&Analysis) -> Result<T, Diagnostic>) -> Option<T> {
    spend(meter, meter::work_to_set_up(board)).ok()?;
    job(&Analysis::metered(&check::playable(board)?, meter).ok()?).ok()
}
