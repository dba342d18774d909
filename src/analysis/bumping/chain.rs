//! Steps the chain of all the players' places, until what is left of it shrinks by the same factor at every turn.
//!
//! Until somebody wins, one spread holds the game. After that, turns and rounds part company, since a player who is
//! home sits out. So the rest of the game is followed twice: by how many still play, and by which seats do.

use super::turn::{Turns, add};
use crate::analysis::curve::Curve;
use crate::analysis::joint::Joint;
use crate::analysis::length::{Length, power};
use crate::analysis::meter::{Meter, spend};
use crate::check::Moves;
use crate::model::Diagnostic;

/// The multiplications after which it is quicker to play games.
const MOST_WORK: u64 = 8_000_000_000;
const MOST_TURNS: usize = 2_000_000;
const ROUNDS_BETWEEN_LOOKS: usize = 4;

/// What is left of a length past the steps that were taken: its chance, and the share of that which ends at each step.
#[derive(Clone, Copy)]
struct Tail {
    left: f64,
    hazard: f64,
}

impl Tail {
    /// The tail, if one step left the spread's shape as it was, or left too little to matter.
    fn found(before: &[f64], after: &[f64], ended: f64) -> Option<Self> {
        let [was, left] = [before, after].map(|spread| spread.iter().sum::<f64>());
        let hazard = (ended / was).min(1.0);
        if left < 1e-13 {
            return Some(Self { left, hazard: if ended > 0.0 { hazard } else { 1.0 } });
        }
        let kept = left / was;
        let change: f64 = before.iter().zip(after).map(|(before, after)| (after - kept * before).abs()).sum();
        (hazard > 0.0 && (change < 1e-14 * left || change < 1e-12 * hazard)).then_some(Self { left, hazard })
    }

    fn after(self, ends: Vec<f64>) -> Length {
        Length::of(Curve::tabled(ends, self.left, self.hazard))
    }
}

struct Chain<'a> {
    players: usize,
    /// For one token, two, and so on.
    turns: Vec<Turns<'a>>,
    /// The games that nobody has won. Once their tail is known, this is only their total.
    unwon: Vec<f64>,
    unwon_tail: Option<Tail>,
    /// The others, by how many still play, and by which seats do, as bits. Entry 0 collects the games that end.
    by_count: Vec<Vec<f64>>,
    by_seats: Vec<Vec<f64>>,
    work: u64,
}

impl<'a> Chain<'a> {
    fn new(moves: &'a Moves, players: usize) -> Self {
        let empty = |tokens: u32| vec![0.0; moves.rests.len().pow(tokens)];
        let mut unwon = empty(players as u32);
        unwon[moves.first] = 1.0;
        Self {
            players,
            turns: (1..=players).map(|tokens| Turns::new(moves, tokens)).collect(),
            unwon,
            unwon_tail: None,
            by_count: (0..players as u32).map(empty).collect(),
            by_seats: (0..(1usize << players) - 1).map(|seats| empty(seats.count_ones())).collect(),
            work: 0,
        }
    }

    /// Gives the chance that this turn wins.
    fn play(&mut self, seat: usize) -> f64 {
        let Self { players, ref mut turns, ref mut by_count, ref mut by_seats, ref mut work, .. } = *self;
        let mut play = |spreads: &mut [Vec<f64>], from: usize, to: usize, tokens: usize| {
            *work += turns[tokens - 1].play(&mut spreads[from], MOST_WORK.saturating_sub(*work));
            add(&mut spreads[to], 1.0, &turns[tokens - 1].left_behind);
        };
        (1..players).for_each(|tokens| play(by_count, tokens, tokens - 1, tokens));
        for seats in (1..by_seats.len()).filter(|seats| seats >> seat & 1 == 1) {
            play(by_seats, seats, seats ^ 1 << seat, seats.count_ones() as usize);
        }
        let everyone = &mut turns[players - 1];
        match self.unwon_tail {
            None => *work += everyone.play(&mut self.unwon, MOST_WORK.saturating_sub(*work)),
            Some(_) if self.unwon[0] < 1e-30 => everyone.left_behind.fill(0.0),
            Some(Tail { hazard, .. }) => {
                everyone.left_behind.iter_mut().chain(&mut self.unwon).for_each(|chance| *chance *= 1.0 - hazard);
            }
        }
        add(&mut by_count[players - 1], 1.0, &everyone.left_behind);
        add(&mut by_seats[((1 << players) - 1) ^ 1 << seat], 1.0, &everyone.left_behind);
        everyone.left_behind.iter().sum()
    }

    /// Every game that is not over, on one of the two clocks.
    fn still_going(&self, clock: &[Vec<f64>]) -> Vec<f64> {
        clock[1..].iter().flatten().chain(&self.unwon).copied().collect()
    }
}

/// `None` if it takes too long to settle.
pub fn solve(moves: &Moves, players: usize, meter: Meter) -> Result<Option<Joint>, Diagnostic> {
    let mut chain = Chain::new(moves, players);
    // The chance of each length, from 0.
    let mut wins = vec![0.0];
    let mut last_turns = vec![0.0];
    let mut last_rounds = vec![0.0];
    for round in 1..MOST_TURNS / players {
        let looks = round % ROUNDS_BETWEEN_LOOKS == 0;
        let worked = chain.work;
        let is_won = chain.unwon_tail.is_some();
        let before_round = (looks && is_won).then(|| chain.still_going(&chain.by_seats));
        let mut before_turn = None;
        let (mut won, mut ended) = (0.0, 0.0);
        for seat in 0..players {
            if looks && seat == players - 1 {
                before_turn = Some(if is_won { chain.still_going(&chain.by_count) } else { chain.unwon.clone() });
            }
            (won, ended) = (chain.play(seat), std::mem::take(&mut chain.by_count[0][0]));
            wins.extend((!is_won).then_some(won));
            last_turns.push(ended);
        }
        let ended_in_round = std::mem::take(&mut chain.by_seats[0][0]);
        last_rounds.push(ended_in_round);
        spend(meter, chain.work - worked)?;
        if chain.work > MOST_WORK {
            break;
        }
        match (before_turn, before_round, chain.unwon_tail) {
            (Some(before), _, None) => {
                chain.unwon_tail = Tail::found(&before, &chain.unwon, won);
                chain.unwon_tail.into_iter().for_each(|tail| chain.unwon = vec![tail.left]);
            }
            (Some(before_turn), Some(before_round), Some(win_tail)) => {
                let turns = Tail::found(&before_turn, &chain.still_going(&chain.by_count), ended);
                let rounds = Tail::found(&before_round, &chain.still_going(&chain.by_seats), ended_in_round);
                if let Some((turns, rounds)) = turns.zip(rounds) {
                    let to_last = (rounds.after(last_rounds), turns.after(last_turns));
                    return Ok(Some(joint(players, wins, win_tail, to_last)));
                }
            }
            _ => {}
        }
    }
    Ok(None)
}

/// `wins` covers a whole number of rounds.
fn joint(players: usize, wins: Vec<f64>, tail: Tail, to_last: (Length, Length)) -> Joint {
    let kept = |seat: usize| power(1.0 - tail.hazard, seat as u64);
    let shares: f64 = (0..players).map(kept).sum();
    let seat = |seat| wins[1 + seat..].iter().step_by(players).sum::<f64>() + tail.left * kept(seat) / shares;
    let rounds = [0.0].into_iter().chain(wins[1..].chunks(players).map(|round| round.iter().sum()));
    let chances = (0..players).map(seat).collect();
    let rounds = Tail { hazard: (tail.hazard * shares).min(1.0), ..tail }.after(rounds.collect());
    Joint::new((rounds, tail.after(wins)), to_last, chances)
}
