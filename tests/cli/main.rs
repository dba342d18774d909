//! Drives the real binary, as a user would.

mod actions;
mod adders;
mod advice;
mod bad_boards;
mod bumping;
mod figures;
mod files;
mod gallery;
mod harness;
mod languages;
mod lessons;
mod lists;
mod making;
mod manual;
mod portraits;
mod printing;
mod saved;
mod server;
mod settings;
mod stickers;
mod studio;
mod worlds;
