//! One player.

use super::Error;
use super::error::within;
use crate::model;
use crate::spec::values;

/// A player, for [`Board::with_seats`](super::Board::with_seats) or [`Design::seats`](super::Design::seats).
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Seat {
    /// For the page, the token and the tally sheet.
    pub name: Option<String>,
    /// The youngest sets the time, and each sets their own pace.
    pub age: Option<usize>,
    /// The square on which their token begins. 0 is the common start.
    pub head_start: usize,
}

impl Seat {
    /// A player with no age, who begins at the start.
    pub fn named(name: &str) -> Self {
        Self { name: Some(name.into()), ..Self::default() }
    }

    /// The same player, of this age.
    #[must_use]
    pub fn aged(self, years: usize) -> Self {
        Self { age: Some(years), ..self }
    }

    /// The same player, beginning on this square.
    #[must_use]
    pub fn starting_on(self, square: usize) -> Self {
        Self { head_start: square, ..self }
    }

    pub(super) fn of(seat: &model::Seat) -> Self {
        Self { name: seat.name.clone(), age: seat.age, head_start: seat.head_start }
    }

    /// Holds the values to the same limits as a file's.
    pub(super) fn checked(seats: impl IntoIterator<Item = Self>) -> Result<Vec<model::Seat>, Error> {
        let name = |name: &str| values::short_enough(name, model::limits::NAME_CHARACTERS);
        let checked = |seat: Self| {
            Ok(model::Seat {
                name: seat.name.map(|given| within("name", given, name)).transpose()?,
                age: seat.age.map(|age| within("age", age, values::age)).transpose()?,
                head_start: within("head_start", seat.head_start, values::head_start)?,
                ..model::Seat::default()
            })
        };
        let seats = seats.into_iter().map(checked).collect::<Result<Vec<_>, Error>>()?;
        within("players", seats.len().max(1), values::players).map(|_| seats)
    }
}
