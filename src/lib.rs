//! Designs, checks and prints Snakes and Ladders boards whose length suits the children who will play them.
//!
//! From YAML to figures to a PDF:
//!
//! ```
//! use rungs::{Board, Format, Group, Paper};
//!
//! let board = Board::from_yaml(
//!     "squares: 20\nladders: {3: 9, 11: 19}\nsnakes: {13: 7, 17: 14}\nrules: {die: 3, finish: any}",
//! )?;
//!
//! let analysis = board.analyze(&Group::default().age(3).players(2))?;
//! assert_eq!(analysis.suits(), Some(true));
//! println!("{analysis}");
//!
//! let pdf = board.render(Format::Pdf, Paper::A4)?;
//! assert!(pdf.starts_with(b"%PDF"));
//! # Ok::<(), rungs::Error>(())
//! ```
//!
//! A board built in code and drawn as a trail, and the shop's board made shorter:
//!
//! ```
//! use rungs::{Board, Finish, Format, Group, Looks, Paper, PathKind, Rule, Theme};
//!
//! let board = Board::builder(20).ladder(3, 11).snake(17, 6).rules([Rule::Finish(Finish::Any)]).build()?;
//! assert_eq!(board.snakes(), [(17, 6)]);
//! let looks = Looks::default().path(PathKind::Trail).theme(Theme::Sea).colour(true);
//! let svg = board.with_looks(&looks)?.render(Format::Svg, Paper::Letter)?;
//!
//! let (chutes, group) = (Board::built_in("chutes").unwrap(), Group::default().age(5));
//! assert!(chutes.check(&group).is_err());
//! let best = &chutes.shorten(&group)?[0];
//! println!("To end in time, {best}.");
//! best.board().check(&group)?;
//! # Ok::<(), rungs::Error>(())
//! ```
//!
//! [`Design`], [`Search`] and [`Print`] hold the choices for designing, optimizing and printing. A [`Job`] lets long
//! work be watched and cancelled.
//!
//! Nothing that is exported here touches files, the terminal, the network or the clock.

#![forbid(unsafe_code)]
#![warn(missing_docs)]
// The unit tests use jobs that only the command line offers.
#![cfg(any(feature = "cli", not(test)))]

#[cfg(feature = "cli")]
mod adders;
mod analysis;
mod api;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod check;
#[cfg(feature = "cli")]
mod cli;
mod draw;
mod export;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod fuzz;
mod model;
mod optimize;
mod report;
#[cfg(test)]
mod samples;
mod scene;
mod spec;
// For the crate in `web`. It is no part of the library's interface.
#[cfg(feature = "studio")]
#[doc(hidden)]
pub mod studio;
mod words;

pub use api::public::*;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run;
pub use draw::{Orientation, Paper};
pub use export::Format;
pub use model::{Action, Bump, Chains, Finish, Movement, Numbers, Operation, PathKind, RollAgain, Theme, ThirdInARow};
