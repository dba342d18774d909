//! All of a board's labels, in one size of type as far as they can be.

use kurbo::{Point, Rect, Size};

use super::content::{Content, Placed, Setting};
use super::fitting::{Fit, Room};
use super::free_room;
use super::shortfall::Shortfall;
use super::type_sizes::{POINT, SMALL_TYPE};
use crate::draw::squares::company::has_small_numbers;
use crate::draw::squares::field::Field;
use crate::draw::squares::track::Track;
use crate::draw::tools::assets::Assets;
use crate::draw::tools::pen::Pen;
use crate::model::{Board, Diagnostic, Faults, Label, Square};

/// Type of this size can be read across a table.
const LARGE_TYPE: f64 = 14.0 * POINT;
const SMALLEST_NUMBER: f64 = 7.0 * POINT;
const CAPTION: f64 = 0.18;
const UNDER_A_PHOTO: f64 = 0.14;

struct Entry {
    square: Square,
    content: Content,
    is_question: bool,
    is_on_card: bool,
    wanted: Setting,
}

pub struct Labels {
    entries: Vec<Entry>,
    /// A square with nothing in it but its number.
    empty: Room,
}

/// The largest type that looks right, in squares. It is larger on a board of single letters and pairs.
pub fn largest_type<'a>(mut labels: impl Iterator<Item = &'a Label>) -> f64 {
    let is_long = |label: &Label| label.text.contains(char::is_alphanumeric) && label.text.chars().count() > 2;
    if labels.any(is_long) { 0.32 } else { 0.48 }
}

/// The type size that a label has room for in the best of some boxes, with no word cut.
pub fn type_size_alone(content: &Content, boxes: &[Rect], largest: f64) -> f64 {
    let type_size = if content.has_picture() {
        largest.min(if content.has_photo() { UNDER_A_PHOTO } else { CAPTION })
    } else {
        largest
    };
    let size_in = |area: &Rect| {
        let picture_height = content.picture_alone().picture_height_in(area.size(), 0.0).min(0.5 * area.height());
        content.type_size_in(area.size(), Setting { type_size, picture_height })
    };
    boxes.iter().map(size_in).fold(0.0, f64::max)
}

/// The least of the sizes that are not far below the rest. `least` gives that bound from the middle size.
fn shared(mut sizes: Vec<f64>, least: impl Fn(f64) -> f64) -> f64 {
    sizes.sort_by(f64::total_cmp);
    let bound = sizes.get(sizes.len() / 2).map_or(0.0, |&middle| least(middle));
    sizes.into_iter().find(|&size| size >= bound).unwrap_or(f64::MAX)
}

impl Entry {
    fn new(square: Square, content: Content, label: &Label, type_size: f64, empty: &Room) -> Self {
        let type_size = type_size.max(SMALL_TYPE / empty.unit);
        let picture_in = |area: &Rect| {
            let at_least = content.picture_alone().picture_height_in(area.size(), 0.0).min(0.35 * area.height());
            let most = Setting { type_size, picture_height: at_least };
            let fits = content.type_size_in(area.size(), most) >= type_size - 1e-9;
            if fits { content.picture_height_in(area.size(), type_size) } else { at_least }
        };
        let picture_height = empty.bare.iter().map(picture_in).fold(0.0, f64::max);
        let wanted = Setting { type_size, picture_height };
        Self { square, content, is_question: label.is_sentence(), is_on_card: false, wanted }
    }

    fn fit(&self, room: &Room) -> Option<Fit> {
        room.fit(&self.content, self.is_question, self.wanted)
    }

    fn move_to_card(&mut self) {
        self.content = Content::MARK;
        self.is_on_card = true;
        self.wanted.picture_height = 0.42;
    }

    /// `None` if even its mark would hide something.
    fn place(&self, room: &Room, type_size: f64, shortfall: &mut Shortfall) -> Option<Placed> {
        shortfall.on_cards.extend(self.is_on_card.then_some(self.square));
        let fit = self.fit(room)?;
        let printed = fit.type_size().map(|size| size.min(type_size) * room.unit);
        shortfall.small.extend(printed.filter(|&size| size < SMALL_TYPE - 1e-6).map(|size| (self.square, size)));
        room.place(&fit, Setting { type_size, ..self.wanted })
    }
}

/// Moves to cards whatever does not fit. If that is many of the questions, the rest go too, to keep one rule.
fn sort_out<'a>(entries: &mut [Entry], rooms: impl Iterator<Item = &'a Room>) {
    for (entry, room) in entries.iter_mut().zip(rooms) {
        if entry.fit(room).is_none() {
            entry.move_to_card();
        }
    }
    let mut questions: Vec<&mut Entry> = entries.iter_mut().filter(|entry| entry.is_question).collect();
    if 3 * questions.iter().filter(|entry| entry.is_on_card).count() > questions.len() {
        questions.iter_mut().for_each(|entry| entry.move_to_card());
    }
}

impl Labels {
    /// All but the last square's, which is the goal. `side` is a square's, in millimetres.
    pub fn new(board: &Board, side: f64, assets: &Assets) -> Result<Self, Faults> {
        let measured = measured(board, assets)?;
        let bare = free_room::usual(board, has_small_numbers(board));
        let middle = bare[0].center();
        let empty = Room { bare, over_jumps: Vec::new(), middle, unit: side };
        let largest = largest_type(measured.iter().map(|(_, label, _)| *label));
        let alone = |content: &Content| type_size_alone(content, &empty.bare, largest);
        let worded = measured.iter().map(|(.., content)| content).filter(|content| content.words.is_some());
        let common = shared(worded.map(alone).collect(), |middle| {
            (LARGE_TYPE / side).clamp(0.55 * middle, 0.7 * middle).max(SMALL_TYPE / side)
        });
        // Beside a photo even a big number keeps to the corner.
        let for_photos = Room { bare: free_room::usual(board, true), over_jumps: Vec::new(), ..empty };
        let entry = |(square, label, content): (Square, &Label, Content)| {
            let type_size = alone(&content).min(common);
            Entry::new(square, content, label, type_size, if label.image().is_some() { &for_photos } else { &empty })
        };
        let mut entries: Vec<Entry> = measured.into_iter().map(entry).collect();
        sort_out(&mut entries, std::iter::repeat(&empty));
        Ok(Self { entries, empty })
    }

    /// On a lesson's board the numbers stay smaller than the words, even where a jump makes those give way.
    pub fn largest_number(&self, board: &Board) -> f64 {
        let words = self.entries.iter().filter(|entry| entry.content.words.is_some() && !entry.is_question);
        let smallest = words.map(|entry| entry.wanted.type_size).fold(f64::MAX, f64::min);
        if board.is_wordy() { (0.72 * smallest).max(SMALLEST_NUMBER / self.empty.unit) } else { f64::MAX }
    }

    /// The room that each would take in a square of its own.
    pub fn usual_areas(&self, track: &Track) -> impl Iterator<Item = Rect> {
        self.entries.iter().filter_map(|entry| {
            Some(track.part(entry.square, self.empty.place(&entry.fit(&self.empty)?, entry.wanted)?.area))
        })
    }

    /// Keeps them clear of what is `vital`, and where it can of all else in the `room`. It notes them in both.
    pub fn place(&mut self, track: &Track, vital: &mut Field, room: &mut Field, shortfall: &mut Shortfall) -> Set {
        let room_in = |entry: &Entry| Room {
            bare: free_room::boxes(track, entry.square, room, 0.022),
            over_jumps: free_room::boxes(track, entry.square, vital, 0.05),
            ..self.empty
        };
        let rooms: Vec<Room> = self.entries.iter().map(room_in).collect();
        sort_out(&mut self.entries, rooms.iter());
        let sizes = self.entries.iter().zip(&rooms).filter_map(|(entry, room)| entry.fit(room)?.type_size());
        // Questions are in small type already, so they give up less of it to match the most crowded.
        let questions = self.entries.iter().filter(|entry| entry.is_question).count();
        let share = if 2 * questions > self.entries.len() { 0.88 } else { 0.75 };
        let common = shared(sizes.collect(), |middle| (share * middle).max(SMALL_TYPE / self.empty.unit - 1e-9));
        let placed = self.entries.iter().zip(&rooms).filter_map(|(entry, room)| {
            Some((track.square(entry.square).origin(), entry.place(room, common, shortfall)?))
        });
        let placed: Vec<(Point, Placed)> = placed.collect();
        for (corner, label) in &placed {
            let area = label.area + corner.to_vec2();
            room.block(area.inset(if label.on_plate { 0.04 } else { 0.01 }), 0.0);
            vital.block(area, 0.0);
        }
        Set(placed)
    }
}

/// Labels in their places, each with its square's corner.
pub struct Set(Vec<(Point, Placed)>);

impl Set {
    pub fn draw(self, pen: &mut Pen) {
        self.0.into_iter().for_each(|(corner, label)| label.draw(&mut pen.at(corner, 1.0)));
    }
}

/// A label that stands on several squares is measured once, and is to blame only once.
fn measured<'a>(board: &'a Board, assets: &Assets) -> Result<Vec<(Square, &'a Label, Content)>, Faults> {
    let mut known = std::collections::BTreeMap::new();
    let mut all = Vec::new();
    let mut faults = Vec::new();
    for (&square, label) in board.labels.range(..board.last()) {
        let measure = || Content::on_board(label, square, board, assets).map_err(|fault| faults.push(fault)).ok();
        all.extend(known.entry(label).or_insert_with(measure).clone().map(|content| (square, label, content)));
    }
    if faults.is_empty() { Ok(all) } else { Err(faults) }
}

/// A label that has a frame to itself.
pub struct Framed {
    placed: Option<Placed>,
    /// The millimetres in its unit.
    unit: f64,
}

impl Framed {
    /// As large as it can be in this much room, in millimetres.
    pub fn new(
        (square, label): (Square, &Label),
        most: Size,
        assets: &Assets,
        shortfall: &mut Shortfall,
    ) -> Result<Self, Diagnostic> {
        let unit = most.height;
        let inside = Rect::new(0.0, 0.0, most.width / unit, 1.0);
        let room = Room { bare: vec![inside], over_jumps: Vec::new(), middle: inside.center(), unit };
        let content = Content::new(label, square, assets)?;
        let type_size = type_size_alone(&content, &room.bare, if content.has_picture() { 0.13 } else { 0.5 });
        let mut entries = [Entry::new(square, content, label, type_size, &room)];
        sort_out(&mut entries, std::iter::once(&room));
        Ok(Self { placed: entries[0].place(&room, f64::MAX, shortfall), unit })
    }

    /// With a margin round any words.
    pub fn size(&self) -> Size {
        let padded = |placed: &Placed| placed.area.inset(if placed.picture_height() > 0.0 { 0.0 } else { 0.1 }).size();
        let size = self.placed.as_ref().map_or(Size::ZERO, padded);
        Size::new(size.width.max(0.5), size.height.clamp(0.5, 1.0)) * self.unit
    }

    /// The pen works in millimetres.
    pub fn draw(self, pen: &mut Pen, centre: Point) {
        if let Some(placed) = self.placed {
            let corner = centre - self.unit * placed.area.center().to_vec2();
            placed.draw(&mut pen.at(corner, self.unit));
        }
    }
}
