//! Who plays, and how much time they have.

use super::{AgeGuide, Code, Diagnostic, Place, Seat, Square, Step, english, limits, message};

/// Whom a board is for, as far as anyone has said.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Group {
    pub age: Option<usize>,
    pub players: Option<usize>,
    pub minutes: Option<f64>,
    pub seconds_per_roll: Option<f64>,
    /// Added each time that a task is done.
    pub seconds_per_task: Option<f64>,
    /// The times that a task is done whenever a token comes to rest on a label.
    pub repeats: Option<usize>,
    pub play_on: Option<bool>,
    /// In order of play. It is empty if nobody has been named.
    pub seats: Vec<Seat>,
    /// A wish for whoever sits first. `seated` moves it into that seat.
    pub head_start: Option<Square>,
}

impl Group {
    /// These wishes, with the gaps filled from `defaults`.
    pub fn or(&self, defaults: &Self) -> Self {
        let (age, players, seats) = if self.seats.is_empty() {
            // An age that is asked for takes the place of the seats' own.
            let seat = |seat: &Seat| Seat { age: seat.age.filter(|_| self.age.is_none()), ..seat.clone() };
            (self.age.or(defaults.age), self.players.or(defaults.players), defaults.seats.iter().map(seat).collect())
        } else {
            // Someone who is named again keeps their picture.
            let seat = |seat: &Seat| match defaults.seats.iter().find(|known| known.name == seat.name) {
                Some(known) if seat.picture.is_none() && seat.name.is_some() => Seat {
                    picture: known.picture.clone(),
                    crop: known.crop,
                    age: seat.age.or(known.age),
                    ..seat.clone()
                },
                _ => seat.clone(),
            };
            let seats: Vec<Seat> = self.seats.iter().map(seat).collect();
            let has_ages = seats.iter().any(|seat| seat.age.is_some());
            (self.age.or(defaults.youngest().filter(|_| !has_ages)), self.players, seats)
        };
        let merged = Self {
            age,
            players,
            minutes: self.minutes.or(defaults.minutes),
            seconds_per_roll: self.seconds_per_roll.or(defaults.seconds_per_roll),
            seconds_per_task: self.seconds_per_task.or(defaults.seconds_per_task),
            repeats: self.repeats.or(defaults.repeats),
            play_on: self.play_on.or(defaults.play_on),
            seats,
            head_start: self.head_start.or(defaults.head_start),
        };
        merged.seated()
    }

    pub fn number_of_players(&self) -> usize {
        self.players.unwrap_or(if self.seats.is_empty() { 2 } else { self.seats.len() })
    }

    /// The fault in naming some players and counting others.
    pub fn miscounted(&self) -> Option<Diagnostic> {
        let seats = self.seats.len();
        let players = self.players.filter(|&players| seats > 0 && players != seats)?;
        Some(
            Diagnostic::new(Code::BadValue, message!("fault-seats-miscounted", seats, players))
                .at(Place::Key("players")),
        )
    }

    /// The age that the game must suit.
    pub fn youngest(&self) -> Option<usize> {
        self.seats.iter().filter_map(|seat| seat.age).chain(self.age).min()
    }

    /// The same group, with a seat for every player if any needs one, and any head start in the first.
    pub fn seated(&self) -> Self {
        let mut seats = self.seats.clone();
        if !seats.is_empty() || self.head_start > Some(0) {
            seats.resize(self.number_of_players(), Seat::default());
        }
        if let (Some(first), Some(square)) = (seats.first_mut(), self.head_start) {
            first.head_start = square;
        }
        Self { seats, head_start: None, ..self.clone() }
    }

    /// A file says nothing of what makes no difference, so that an older Rungs opens it.
    pub fn as_saved(&self) -> Self {
        Self {
            seconds_per_task: self.seconds_per_task.filter(|&seconds| seconds > 0.0),
            repeats: self.repeats.filter(|&times| times > 1),
            ..self.seated()
        }
    }

    pub fn age_guide(&self) -> Option<AgeGuide> {
        AgeGuide::of(self.youngest()?)
    }

    /// The mean of the seats' paces, if any seat has an age. One with none is as quick as the oldest child.
    fn pace_of_seats(&self) -> Option<f64> {
        self.seats.iter().find_map(|seat| seat.age)?;
        let guides = self.seats.iter().filter_map(|seat| AgeGuide::of(seat.age.unwrap_or(limits::OLDEST)));
        Some(guides.map(|guide| guide.seconds_per_roll).sum::<f64>() / self.seats.len() as f64)
    }

    /// Settles every open question from the guide to the group's age.
    pub fn settled(&self) -> SettledGroup {
        let seated = self.seated();
        let guide = seated.age_guide();
        let usual_pace = seated.pace_of_seats().or(guide.map(|guide| guide.seconds_per_roll));
        SettledGroup {
            age: seated.youngest(),
            players: self.number_of_players(),
            budget: self.minutes.or(guide.map(|guide| guide.minutes)),
            seconds_per_roll: self.seconds_per_roll.or(usual_pace).unwrap_or(10.0),
            seconds_per_task: self.seconds_per_task.unwrap_or(0.0),
            repeats: self.repeats.unwrap_or(1),
            tasks_per_roll: 0.0,
            play_on: self.play_on.unwrap_or(false),
            head_starts: HeadStarts(std::array::from_fn(|place| {
                seated.seats.get(place).map_or(0, |seat| seat.head_start)
            })),
        }
    }
}

/// A group with nothing left to default.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct SettledGroup {
    pub age: Option<usize>,
    pub players: usize,
    /// The minutes within which nine games in ten should end.
    pub budget: Option<f64>,
    pub seconds_per_roll: f64,
    pub seconds_per_task: f64,
    pub repeats: usize,
    /// The share of rolls that end on a label. It is 0 until a board says otherwise.
    pub tasks_per_roll: f64,
    /// Whether play goes on until everyone is home.
    pub play_on: bool,
    pub head_starts: HeadStarts,
}

/// By seat, as far as there are players. 0 is the common start.
// A bare array in `SettledGroup` crashes rustc 1.95 when a closure captures it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct HeadStarts(pub [Square; limits::PLAYERS]);

impl SettledGroup {
    /// "age 3 with 4 players".
    pub fn describe(&self) -> String {
        let players = english::count(self.players, "player");
        self.age.map_or(players.clone(), |age| format!("age {age} with {players}"))
    }

    /// The budget, for a job that cannot do without one.
    pub fn needed_budget(&self) -> Result<f64, Diagnostic> {
        let unknown = || Diagnostic::new(Code::BadValue, message!("fault-no-time-limit")).steps([Step::TimeLimit]);
        self.budget.ok_or_else(unknown)
    }

    /// The mean seconds that a roll takes, with any task that it leads to.
    pub fn pace(&self) -> f64 {
        self.seconds_per_roll + self.tasks_per_roll * self.seconds_per_task * self.repeats as f64
    }

    /// "10 seconds a roll and 5 a task".
    pub fn describe_pace(&self) -> String {
        let has_tasks = self.seconds_per_task * self.tasks_per_roll > 0.0;
        let tasks = if has_tasks { format!(" and {} a task", self.seconds_per_task) } else { String::new() };
        format!("{} seconds a roll{tasks}", self.seconds_per_roll)
    }

    pub fn minutes_per_turn(&self, rolls_per_turn: f64) -> f64 {
        rolls_per_turn * self.pace() / 60.0
    }

    /// The most turns, all players' together, that fit in the budget.
    pub fn turns_allowed(&self, rolls_per_turn: f64) -> Option<u64> {
        // A game that ends on the very minute is in time, whatever the rounding.
        Some((self.budget? / self.minutes_per_turn(rolls_per_turn) * (1.0 + 1e-12)) as u64)
    }
}
