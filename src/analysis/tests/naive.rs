//! The rules once more, as plainly as possible and die by die. It shares no code with the solver or `Course`.

use std::collections::{BTreeMap, BTreeSet};

use crate::analysis::Summary;
use crate::model::{Action, Board, Chains, Finish, Movement, RollAgain, Square, ThirdInARow};

/// A square, and how many turns are to be missed.
pub type Place = (Square, usize);
pub type Chances = BTreeMap<Place, f64>;

/// Where a turn ends, and what happens in it on average.
#[derive(Default)]
pub struct Turn {
    pub ends: Chances,
    rolls: f64,
    uses: BTreeMap<Square, f64>,
}

/// Where a roll leads, the squares that it sets off, and the action that holds where it ends. `None` if it stays put.
pub fn moved(board: &Board, at: Square, roll: usize) -> Option<(Square, Vec<Square>, Option<Action>)> {
    let (rules, last) = (&board.rules, board.grid.squares);
    let may_enter = at > 0 || rules.enter_on.is_empty() || rules.enter_on.contains(&roll);
    if roll == 0 || !may_enter || (at + roll > last && rules.finish == Finish::Exact) {
        return None;
    }
    let (mut square, mut forward, mut taken) = (at, true, Vec::new());
    for _ in 0..roll {
        if square == last && rules.finish == Finish::Any {
            break;
        }
        forward &= square < last;
        square = if forward { square + 1 } else { square - 1 };
    }
    loop {
        let action = board.actions.get(&square).copied();
        let to = match action {
            Some(Action::Forward(squares)) => Some(square + squares),
            Some(Action::Back(squares)) => Some(square - squares),
            Some(Action::GoTo(to)) => Some(to),
            Some(Action::BackToStart) => Some(0),
            Some(Action::Miss(_) | Action::RollAgain) => return Some((square, [taken, vec![square]].concat(), action)),
            None => board.jumps.iter().find(|jump| jump.from == square).map(|jump| jump.to),
        };
        let Some(to) = to.filter(|_| taken.is_empty() || rules.chains == Some(Chains::Follow)) else {
            return Some((square, taken, None));
        };
        taken.push(square);
        if to == 0 {
            return Some((rules.start, taken, None));
        }
        square = to;
    }
}

/// For each way that the dice can fall, their total and whether it earns another roll.
/// In matching, the hops from a square to the next with each shape.
pub fn throws(board: &Board, at: Square) -> Vec<(usize, bool)> {
    let rules = &board.rules;
    if rules.movement == Movement::Match {
        let shapes = || rules.die.faces.iter();
        let printed = Vec::from_iter(shapes().cycle().take(board.grid.squares - 1).skip(at));
        let hops = |shape| 1 + printed.iter().take_while(|&&other| other != shape).count();
        return shapes().map(|shape| (hops(shape), false)).collect();
    }
    let mut throws: Vec<Vec<usize>> = vec![Vec::new()];
    for _ in 0..rules.dice_count {
        let longer = |faces: &Vec<usize>| rules.die.faces.iter().map(|&face| [&faces[..], &[face]].concat()).collect();
        throws = throws.iter().flat_map::<Vec<_>, _>(longer).collect();
    }
    let highest = throws.iter().map(|faces| faces.iter().sum::<usize>()).max();
    let again = |faces: &[usize]| match rules.roll_again {
        RollAgain::Never => false,
        RollAgain::Highest => Some(faces.iter().sum()) == highest,
        RollAgain::Doubles => faces.windows(2).all(|pair| pair[0] == pair[1]),
    };
    throws.iter().map(|faces| (faces.iter().sum(), again(faces))).collect()
}

fn turn_from(board: &Board, (began, misses): Place) -> Turn {
    let (rules, mut turn) = (&board.rules, Turn::default());
    if misses > 0 || began == board.grid.squares {
        turn.ends.insert((began, misses.saturating_sub(1)), 1.0);
        return turn;
    }
    // By square, and by the throws in a row that have earned another.
    let mut rolling = BTreeMap::from([((began, 0), 1.0)]);
    for _ in 0..5_000 {
        if rolling.values().sum::<f64>() < 1e-20 {
            break;
        }
        for ((at, run), chance) in std::mem::take(&mut rolling) {
            turn.rolls += chance;
            let throws = throws(board, at);
            for &(roll, again) in &throws {
                let chance = chance / throws.len() as f64;
                let mut end_on = |place| *turn.ends.entry(place).or_default() += chance;
                match (again && run == 2, rules.third_in_a_row) {
                    (true, ThirdInARow::Stop) => end_on((at, 0)),
                    (true, ThirdInARow::Cancel) => end_on((began, 0)),
                    (true, ThirdInARow::Restart) => end_on((rules.start, 0)),
                    _ => {
                        let (to, taken, action) = moved(board, at, roll).unwrap_or((at, Vec::new(), None));
                        taken.into_iter().for_each(|start| *turn.uses.entry(start).or_default() += chance);
                        match action {
                            Some(Action::Miss(turns)) => end_on((to, turns)),
                            _ if to == board.grid.squares || !(again || action.is_some()) => end_on((to, 0)),
                            _ => *rolling.entry((to, if again { (run + 1) % 3 } else { 0 })).or_default() += chance,
                        }
                    }
                }
            }
        }
    }
    turn
}

/// A turn from every place that a token can get to.
pub struct Model {
    pub turns: BTreeMap<Place, Turn>,
    pub start: Place,
    pub home: Place,
}

/// One player's game, followed until next to nothing is left.
pub struct Journey {
    /// The chance of needing just t turns.
    pub lengths: Vec<f64>,
    pub rolls: f64,
    pub uses: BTreeMap<Square, f64>,
}

impl Model {
    pub fn new(board: &Board) -> Self {
        let start = (board.rules.start, 0);
        let (mut turns, mut waiting) = (BTreeMap::new(), vec![start]);
        while let Some(place) = waiting.pop() {
            turns.entry(place).or_insert_with(|| {
                let turn = turn_from(board, place);
                waiting.extend(turn.ends.keys());
                turn
            });
        }
        Self { turns, start, home: (board.grid.squares, 0) }
    }

    pub fn has_endless_turn(&self) -> bool {
        self.turns.values().any(|turn| turn.ends.values().sum::<f64>() < 1.0 - 1e-9)
    }

    /// The squares that a token can get to between turns, and never get home from.
    pub fn stuck(&self) -> BTreeSet<Square> {
        let mut free = BTreeSet::from([self.home]);
        for _ in 0..self.turns.len() {
            for (&place, turn) in &self.turns {
                if turn.ends.keys().any(|end| free.contains(end)) {
                    free.insert(place);
                }
            }
        }
        self.turns.keys().filter(|place| !free.contains(place)).map(|place| place.0).collect()
    }

    pub fn after_a_turn(&self, before: &Chances) -> Chances {
        let mut after = Chances::new();
        for (place, chance) in before {
            self.turns[place].ends.iter().for_each(|(&end, odds)| *after.entry(end).or_default() += chance * odds);
        }
        after
    }

    pub fn journey(&self, from: Place) -> Journey {
        let mut journey = Journey { lengths: vec![0.0], rolls: 0.0, uses: BTreeMap::new() };
        let mut chances = Chances::from([(from, 1.0)]);
        while chances.values().sum::<f64>() > 1e-17 {
            for (place, chance) in &chances {
                let turn = &self.turns[place];
                journey.rolls += chance * turn.rolls;
                turn.uses.iter().for_each(|(&start, uses)| *journey.uses.entry(start).or_default() += chance * uses);
            }
            chances = self.after_a_turn(&chances);
            journey.lengths.push(chances.remove(&self.home).unwrap_or(0.0));
        }
        journey
    }
}

/// A team's game: the chance that it ends on each turn and that it is won, and each turn's landings on a label.
pub fn team(board: &Board) -> (Vec<f64>, f64, Vec<f64>) {
    let rules = &board.rules;
    let rivals_faces = if rules.rival_steps > 0 { rules.rival_faces } else { 0 };
    let (mut lengths, mut wins, mut tasks) = (vec![0.0], 0.0, Vec::new());
    // By square, and by the rival's steps.
    let mut between_turns = Chances::from([((rules.start, 0), 1.0)]);
    while between_turns.values().sum::<f64>() > 1e-17 {
        let (mut rolling, mut ended, mut landings) = (std::mem::take(&mut between_turns), 0.0, 0.0);
        while rolling.values().sum::<f64>() > 1e-20 {
            for ((at, steps), chance) in std::mem::take(&mut rolling) {
                let faces = Vec::from_iter(throws(board, at).into_iter().map(Some).chain(vec![None; rivals_faces]));
                let chance = chance / faces.len() as f64;
                for face in faces {
                    let moved = face.and_then(|(roll, _)| moved(board, at, roll));
                    landings +=
                        chance * f64::from(moved.as_ref().is_some_and(|moved| board.labels.contains_key(&moved.0)));
                    let (to, _, action) = moved.unwrap_or((at, Vec::new(), None));
                    let steps = steps + usize::from(face.is_none());
                    match action {
                        _ if to == board.grid.squares => (wins, ended) = (wins + chance, ended + chance),
                        _ if face.is_none() && steps == rules.rival_steps => ended += chance,
                        Some(_) => *rolling.entry((to, steps)).or_default() += chance,
                        None => *between_turns.entry((to, steps)).or_default() += chance,
                    }
                }
            }
        }
        lengths.push(ended);
        tasks.push(landings);
    }
    (lengths, wins, tasks)
}

/// The chance of more than t turns.
pub fn still(lengths: &[f64]) -> Vec<f64> {
    let mut still = vec![0.0; lengths.len()];
    (1..lengths.len()).rev().for_each(|turn| still[turn - 1] = still[turn] + lengths[turn]);
    still
}

/// The lengths of two independent games made into one, pair by pair.
pub fn joined(one: &[f64], other: &[f64], join: impl Fn(usize, usize) -> usize) -> Vec<f64> {
    let mut lengths = vec![0.0; join(one.len() - 1, other.len() - 1) + 1];
    for (a, &chance) in one.iter().enumerate() {
        let likely = other.iter().rposition(|other| chance * other > 1e-24).map_or(0, |last| last + 1);
        other[..likely].iter().enumerate().for_each(|(b, other)| lengths[join(a, b)] += chance * other);
    }
    lengths
}

/// Goes round the table turn by turn: the chance that the game ends on each, and each seat's chance of winning.
pub fn race(stills: &[&[f64]]) -> (Vec<f64>, Vec<f64>) {
    let (mut lengths, mut seats, mut going) = (vec![0.0], vec![0.0; stills.len()], 1.0);
    for round in 1.. {
        for (seat, still) in stills.iter().enumerate() {
            let ends = going * (1.0 - still[round] / still[round - 1]);
            going *= still[round] / still[round - 1];
            seats[seat] += ends;
            lengths.push(ends);
            if going < 1e-18 {
                return (lengths, seats);
            }
        }
    }
    unreachable!()
}

/// `min` is given, as the chance of it may be too small to keep.
pub fn summary(lengths: &[f64], min: usize) -> Summary {
    let average = |of: &dyn Fn(f64) -> f64| lengths.iter().zip(0..).map(|(p, t)| p * of(f64::from(t))).sum::<f64>();
    let mean = average(&|length| length);
    let (still, likeliest) = (still(lengths), lengths.iter().copied().fold(0.0, f64::max));
    let within = |share: f64| still.iter().position(|left| 1.0 - left >= share - 1e-12).unwrap() as u64;
    Summary {
        mean,
        sd: average(&|length| (length - mean).powi(2)).sqrt(),
        min: min as u64,
        mode: lengths.iter().position(|&chance| chance >= likeliest - 1e-12).unwrap() as u64,
        median: within(0.5),
        p90: within(0.9),
        p99: within(0.99),
    }
}
