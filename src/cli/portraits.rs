//! The pictures that make a board a child's own: the players' photos, and the goal.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::assets;
use super::failure::Failure;
use crate::api;
use crate::export::picture_file;
use crate::model::{Board, Group, Illustration, Seat, english, limits};
use crate::scene::Picture;
use crate::spec::values;

#[derive(Args)]
#[command(next_help_heading = "Your own pictures")]
pub struct PortraitFlags {
    /// A player's picture, for their token; give it once for each
    #[arg(long, value_name = "NAME=FILE", value_parser = name_and_file)]
    photo: Vec<(String, PathBuf)>,
    /// A picture of the place that the path leads to
    #[arg(long, value_name = "FILE")]
    goal_picture: Option<PathBuf>,
    /// What that place is called, such as "Grandma's house"
    #[arg(long, value_name = "TEXT", value_parser = values::name)]
    goal_name: Option<String>,
}

fn name_and_file(typed: &str) -> Result<(String, PathBuf), String> {
    let parts = typed.split_once('=').filter(|(name, file)| !name.trim().is_empty() && !file.is_empty());
    let (name, file) = parts.ok_or("give a player's name and a file, as in Mia=mia.jpg")?;
    Ok((values::name(name).map_err(|refusal| refusal.to_string())?, file.into()))
}

/// The pictures that the flags name, each as a board carries it.
pub struct Portraits<'a> {
    flags: &'a PortraitFlags,
    photos: Vec<Arc<[u8]>>,
    goal: Option<Arc<[u8]>>,
}

impl PortraitFlags {
    pub fn paths(&self) -> impl Iterator<Item = PathBuf> {
        self.photo.iter().map(|(_, path)| path).chain(&self.goal_picture).cloned()
    }

    pub fn read(&self) -> Result<Portraits<'_>, Failure> {
        let photos = self.photo.iter().map(|(_, path)| carried(path, "--photo")).collect::<Result<_, _>>()?;
        let goal = self.goal_picture.as_ref().map(|path| carried(path, "--goal-picture")).transpose()?;
        Ok(Portraits { flags: self, photos, goal })
    }

    /// The group, with a seat for each player who has a photo. Where nobody has a name yet, the photos name them.
    pub fn seated(&self, group: &Group) -> Result<Group, Failure> {
        if self.photo.is_empty() {
            return Ok(group.clone());
        }
        let mut group = group.seated();
        if group.seats.is_empty() {
            let players = group.players.unwrap_or(self.photo.len().clamp(2, limits::PLAYERS));
            group.seats = vec![Seat::default(); players];
        }
        for (name, _) in &self.photo {
            if seat_of(&group, name).is_some() {
                continue;
            }
            let names = english::one_of(group.seats.iter().filter_map(|seat| seat.name.as_deref()));
            let free = group.seats.iter_mut().find(|seat| seat.name.is_none()).ok_or_else(|| {
                let message = format!("--photo names {}, who is not one of the players.", english::quoted(name));
                Failure::usage(message, format!("Name {names}, or add that player."))
            })?;
            free.name = Some(name.clone());
        }
        Ok(group)
    }
}

fn seat_of(group: &Group, name: &str) -> Option<usize> {
    let first =
        |is_it: &dyn Fn(&str) -> bool| group.seats.iter().position(|seat| seat.name.as_deref().is_some_and(is_it));
    first(&|known| known == name).or_else(|| first(&|known| known.to_lowercase() == name.to_lowercase()))
}

/// It is saved afresh, so that it is small and no longer says where it was taken.
fn carried(path: &Path, flag: &str) -> Result<Arc<[u8]>, Failure> {
    let file = assets::picture_file(path, &format!("Give {flag} the path of a picture."))?;
    let picture =
        api::picture_within(&path.to_string_lossy(), None, &file, Picture::LONGEST_SIDE).map_err(Failure::of(flag))?;
    Ok(picture_file(&picture).into())
}

impl Portraits<'_> {
    /// The pictures go inside the board, so that its file is whole by itself.
    pub fn add_to(&self, board: &mut Board) -> Result<(), Failure> {
        board.group = self.flags.seated(&board.group)?;
        for ((name, _), file) in self.flags.photo.iter().zip(&self.photos) {
            let picture = Some(carry(board, name, file));
            if let Some(place) = seat_of(&board.group, name) {
                let seat = &mut board.group.seats[place];
                (seat.picture, seat.crop) = (picture, None);
            }
        }
        let picture = self.goal.as_ref().map(|file| Illustration::Image(carry(board, "goal", file)));
        if picture.is_some() || self.flags.goal_name.is_some() {
            let goal = board.labels.entry(board.grid.squares).or_default();
            goal.text = self.flags.goal_name.clone().unwrap_or(std::mem::take(&mut goal.text));
            goal.picture = picture.or(goal.picture.take());
            goal.answer = None;
        }
        Ok(())
    }
}

/// Gives the name that the board knows it by, which none of its other pictures has.
fn carry(board: &mut Board, about: &str, file: &Arc<[u8]>) -> String {
    let is_free = |name: &str| !board.pictures.contains_key(name) && !api::picture_paths(board).contains_key(name);
    let name = api::free_name(&english::file_name(about), is_free);
    board.pictures.insert(name.clone(), file.clone());
    name
}
