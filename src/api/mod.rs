//! One function for each job, on text and bytes. The command line and the studio do their work through these.

mod assets;
mod binding;
mod drawing;
mod emoji;
mod figures;
mod file;
mod fonts;
mod lessons;
mod own_world;
pub mod public;
mod saving;
mod searches;
mod stickers;

pub use assets::{
    Pictures, carried_pictures, font, picture_names_mut, picture_paths, picture_pixels, picture_within, text_of,
};
pub use binding::{Printed, PrintedPages, Sheets};
pub use drawing::{animation, bind, preview, render, report_page, sheets};
pub use emoji::find_pictures;
pub use figures::{Exports, analyze, check, exports, simulate, variants};
pub use file::{BoardFile, of_board, open, open_set};
pub use lessons::{Dealt, deal, design_for, no_answers, picture_to_carry, text_of_lessons};
pub use own_world::WorldFolder;
pub use saving::{free_name, is_pdf, rename_picture, saved, whole};
pub use searches::{adders, design, optimize, shorten};
pub use stickers::{Stickers, stickers};

#[cfg(all(test, feature = "cli"))]
mod tests;
