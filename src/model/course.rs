//! The one definition of a move: a board and its rules, compiled to a table of where each landing leads.
//! Whatever plays, solves, searches or explains a game reads it from here.

use super::{
    After, Board, Bump, Chains, Effect, Finish, Jump, Move, Rules, Special, Square, Then, ThirdInARow, Throw, Turn,
};

/// A board made ready for play. Its jumps and actions must lie on the board.
#[derive(Debug, Clone)]
pub struct Course {
    pub last: Square,
    pub rules: Rules,
    effects: Vec<Effect>,
    arrivals: Vec<Arrival>,
    jumps: Vec<Jump>,
    action_squares: Vec<Square>,
}

/// What comes of landing on a square.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Arrival {
    pub rest: Square,
    pub then: Then,
}

/// One throw, counted out from one square. No jump or action changes it.
#[derive(Debug, Clone, Copy)]
pub struct Count {
    pub from: Square,
    pub total: usize,
    /// `None` if the token stays put.
    pub landed: Option<Square>,
    pub earns_another: bool,
    pub chance: f64,
}

impl Course {
    pub fn new(board: &Board) -> Self {
        let last = board.last();
        let mut effects = vec![Effect::Nothing; last + 1];
        board.specials().for_each(|special| effects[special.square()] = special.effect());
        let mut course = Self {
            last,
            rules: board.rules.clone(),
            effects,
            arrivals: Vec::new(),
            jumps: board.jumps.clone(),
            action_squares: board.all_actions().map(|(square, _)| square).collect(),
        };
        course.arrivals = (0..=last).map(|square| course.follow(square)).collect();
        course
    }

    /// Puts these jumps in place of the present ones, and mends only the entries that they change.
    /// False if a chain then goes round for ever.
    pub fn set_jumps(&mut self, jumps: &[Jump]) -> bool {
        // A search changes one or two at a time, so those before and after are passed over.
        let is_same = |(old, new): &(&Jump, &Jump)| old == new;
        let first = self.jumps.iter().zip(jumps).take_while(is_same).count();
        let (old, new) = (&self.jumps[first..], &jumps[first..]);
        let after = old.iter().rev().zip(new.iter().rev()).take_while(is_same).count();
        let (old, new) = (first..self.jumps.len() - after, &new[..new.len() - after]);
        for index in old {
            let from = self.jumps[index].from;
            self.effects[from] = Effect::Nothing;
            self.arrivals[from] = self.plain_arrival(from);
        }
        for &jump in new {
            self.effects[jump.from] = Special::Jump(jump).effect();
            self.arrivals[jump.from] = self.follow(jump.from);
        }
        jumps.clone_into(&mut self.jumps);
        if !self.follows_chains() {
            return true;
        }
        // One changed link changes every chain that leads to it.
        let starts: Vec<Square> = self.special_squares().collect();
        starts.iter().for_each(|&square| self.arrivals[square] = self.follow(square));
        starts.iter().all(|&square| self.set_off(square).count() <= starts.len())
    }

    /// Plays one roll of a turn.
    pub fn roll(&self, turn: Turn, throw: Throw) -> Move {
        if throw.again && usize::from(turn.run) + 1 == Turn::LONGEST_RUN {
            let to = self.after_a_third(turn.began, turn.at);
            return Move { landed: None, to, after: After::TurnEnds { missed: 0 } };
        }
        let landed = self.count_out(turn.at, throw.total);
        let Arrival { rest, then } = landed.map_or(self.plain_arrival(turn.at), |square| self.arrivals[square]);
        let after = match then.turns(throw.again) {
            _ if then == Then::Home => After::Home,
            0 => After::RollAgain(Turn {
                run: if throw.again && self.rules.counts_runs() { turn.run + 1 } else { 0 },
                began: if self.rules.third_in_a_row == ThirdInARow::Cancel { turn.began } else { rest },
                at: rest,
            }),
            turns => After::TurnEnds { missed: turns - 1 },
        };
        Move { landed, to: rest, after }
    }

    /// Where a third in a row leaves a token, under rules that count them.
    pub fn after_a_third(&self, began: Square, at: Square) -> Square {
        match self.rules.third_in_a_row {
            ThirdInARow::Cancel => began,
            ThirdInARow::Restart => self.rules.start,
            ThirdInARow::Stop | ThirdInARow::Play => at,
        }
    }

    /// The square from which a move sends any other token back to the start, to owe no more missed turns.
    pub fn bumps_on(&self, played: Move) -> Option<Square> {
        let is_safe = played.to == self.rules.start || played.to == self.last;
        (self.rules.bump == Bump::Start && played.landed.is_some() && !is_safe).then_some(played.to)
    }

    /// Where counting out a roll ends, if the token moves at all.
    fn count_out(&self, from: Square, roll: usize) -> Option<Square> {
        let enter_on = &self.rules.enter_on;
        if roll == 0 || (from == 0 && !enter_on.is_empty() && !enter_on.contains(&roll)) {
            return None;
        }
        let reach = from + roll;
        match self.rules.finish {
            _ if reach <= self.last => Some(reach),
            Finish::Exact => None,
            Finish::Bounce => Some(2 * self.last - reach),
            Finish::Any => Some(self.last),
        }
    }

    /// Every throw from square 0, then from square 1, and so on.
    pub fn counts(&self) -> Vec<Count> {
        let throws = self.rules.throws();
        let outcomes = self.rules.outcomes() as f64;
        let count = |from, &(throw, ways): &(Throw, u64)| Count {
            from,
            total: throw.total,
            landed: self.count_out(from, throw.total),
            earns_another: throw.again,
            chance: ways as f64 / outcomes,
        };
        (0..self.last).flat_map(|from| throws.iter().map(move |throw| count(from, throw))).collect()
    }

    pub fn effect(&self, square: Square) -> Effect {
        self.effects[square]
    }

    pub fn arrival(&self, landed: Square) -> Arrival {
        self.arrivals[landed]
    }

    /// For a token that is on a square without setting it off: one that stays put, or whose square is covered.
    pub fn plain_arrival(&self, rest: Square) -> Arrival {
        Arrival { rest, then: if rest == self.last { Then::Home } else { Then::Nothing } }
    }

    /// The jumps' starts, in their order, and then the action squares.
    pub fn special_squares(&self) -> impl Iterator<Item = Square> + Clone {
        self.jumps.iter().map(|jump| jump.from).chain(self.action_squares.iter().copied())
    }

    /// The squares that a landing sets off, in order. A chain that loops is cut short.
    pub fn set_off(&self, landed: Square) -> impl Iterator<Item = Square> {
        let next = |&square: &Square| match self.effects[square] {
            Effect::Carry(to) if self.follows_chains() || !self.effects[to].moves_the_token() => Some(to),
            _ => None,
        };
        let squares = std::iter::successors(Some(landed), next).take(self.last + 1);
        squares.filter(|&square| self.effects[square] != Effect::Nothing)
    }

    /// Whether a token that lands here takes a ladder.
    pub fn climbs_from(&self, landed: Square) -> bool {
        let is_ladder = |square| self.jumps.iter().any(|jump| jump.from == square && jump.to > square);
        self.set_off(landed).any(is_ladder)
    }

    fn follows_chains(&self) -> bool {
        self.rules.chains == Some(Chains::Follow)
    }

    fn follow(&self, landed: Square) -> Arrival {
        let square = self.set_off(landed).last().unwrap_or(landed);
        match self.effects[square] {
            Effect::Nothing => self.plain_arrival(square),
            Effect::Carry(to) => self.plain_arrival(to),
            Effect::ToStart => self.plain_arrival(self.rules.start),
            Effect::Miss(turns) => Arrival { rest: square, then: Then::Miss(turns) },
            Effect::RollAgain => Arrival { rest: square, then: Then::RollAgain },
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::model::{Code, Grid};
    use crate::{check, samples};

    fn play(finish: Finish, jumps: &[(Square, Square)], from: Square, total: usize) -> Move {
        let mut board = Board::bare(Grid::with_default_columns(40));
        board.rules.finish = finish;
        let board = board.with_jumps(jumps.iter().map(|&(from, to)| Jump::between(from, to)));
        Course::new(&board).roll(Turn::from(from), Throw { total, again: false })
    }

    #[test]
    fn a_bounce_counts_back_and_can_meet_a_snake() {
        assert_eq!(play(Finish::Bounce, &[], 38, 5).to, 37);
        assert_eq!(play(Finish::Bounce, &[(37, 12)], 38, 5).to, 12);
    }

    #[test]
    fn a_ladder_to_the_finish_wins_that_turn() {
        assert_eq!(play(Finish::Exact, &[(31, 40)], 29, 2).after, After::Home);
    }

    #[test]
    fn a_table_that_is_mended_equals_one_that_is_compiled_afresh() {
        let random = &mut samples::random(3);
        for board in samples::playable_boards(11, 24) {
            let mut course = Course::new(&board);
            let mut jumps = board.jumps.clone();
            for _ in 0..20 {
                let from = random.random_range(1..board.last());
                if board.with_jumps(jumps.clone()).special_on(from).is_none() {
                    jumps.truncate(random.random_range(0..6));
                    jumps.push(Jump::between(from, random.random_range(0..from)));
                    jumps.rotate_right(random.random_range(0..2));
                }
                let changed = board.with_jumps(jumps.clone());
                let loops = check::faults_on_sight(&changed).iter().any(|fault| fault.code == Code::Loop);
                assert_eq!(course.set_jumps(&jumps), !loops, "{changed:?}");
                assert!(loops || course.arrivals == Course::new(&changed).arrivals, "{changed:?}");
            }
        }
    }

    #[test]
    fn staying_put_triggers_nothing() {
        assert_eq!(play(Finish::Exact, &[(38, 2)], 38, 5).to, 38);
        assert_eq!(play(Finish::Bounce, &[(38, 2)], 38, 4).to, 2);
    }
}
