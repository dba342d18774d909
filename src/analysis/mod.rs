//! Exact figures for a checked game, and simulated games to set beside them.

mod bumping;
mod climbing;
mod curve;
mod dice;
mod figures;
mod fraction;
mod games;
mod joint;
mod leader;
mod length;
mod lengths;
mod meter;
mod observed;
pub mod practice;
mod race;
mod reduction;
mod simulate;
mod solo;
mod stepper;
mod sum;
mod team;
mod verdict;

pub use climbing::Round;
pub use figures::{Analysis, Figures, Halfway, Play, timing_of, with_meter};
pub use fraction::exact_mean;
pub use games::Played;
pub use joint::Team;
pub use length::{Length, Summary, TIE, power, still_racing};
pub use lengths::Lengths;
pub use meter::{Meter, UNMETERED};
pub use observed::{Fit, Histogram, Observed};
pub use simulate::simulate;
pub use solo::Solo;
pub use sum::{still_playing_on, work_of_sum};
#[cfg(feature = "studio")]
pub use verdict::Mood;
pub use verdict::{FEWEST_ROUNDS, Minutes, Timing, Verdict, duration};

#[cfg(feature = "cli")]
pub use crate::check::Rest;

#[cfg(test)]
mod tests;
