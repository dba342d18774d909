//! One function for each job, on text and bytes. The command line and the studio do their work through these.

mod assets;
mod binding;
mod drawing;
mod emoji;
mod figures;
mod file;
mod fonts;
mod lessons;
#[cfg(feature = "studio")]
mod own_world;
pub mod public;
mod saving;
mod searches;
mod stickers;
#[cfg(feature = "cli")]
mod studies;

pub use assets::carried_pictures;
#[cfg(feature = "cli")]
pub use assets::{Pictures, picture_names_mut, picture_pixels};
#[cfg(feature = "studio")]
pub use assets::{font, picture_paths, picture_within, text_of};
#[cfg(feature = "cli")]
pub use binding::{Printed, PrintedPages, Sheets};
pub use drawing::render;
#[cfg(feature = "studio")]
pub use drawing::{bind, preview, sheets};
pub use emoji::find_pictures;
pub use figures::{analyze, check, simulate};
#[cfg(feature = "cli")]
pub use file::of_board;
pub use file::{BoardFile, open, open_set};
#[cfg(feature = "studio")]
pub use lessons::{Dealt, no_answers, text_of_lessons};
pub use lessons::{deal, design_for};
#[cfg(feature = "cli")]
pub use lessons::{picture_to_carry, rename};
#[cfg(feature = "studio")]
pub use own_world::WorldFolder;
#[cfg(feature = "studio")]
pub use saving::{free_name, rename_picture, saved};
#[cfg(feature = "cli")]
pub use saving::{is_pdf, whole};
pub use searches::{design, optimize, shorten};
pub use stickers::{Stickers, stickers};
#[cfg(feature = "cli")]
pub use studies::{Exports, adders, animation, exports, report_page, variants};

#[cfg(all(test, feature = "cli"))]
mod tests;
