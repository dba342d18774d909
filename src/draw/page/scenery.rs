//! Stands a world's pictures on whatever paper the game leaves bare: the hero by the start, and then the biggest
//! that fits in the roomiest place, again and again.

use kurbo::{Affine, Point};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use super::bare_paper::{BarePaper, Silhouette};
use super::layout::PageLayout;
use crate::draw::art::{Art, Clipart};
use crate::draw::tools::pen::Pen;
use crate::draw::worlds::Cast;
use crate::scene::Item;
use crate::scene::geometry::length;

/// In millimetres on A4.
const CELL: f64 = 1.0;
/// The cells of paper that stay bare round a picture.
const CLEAR: f32 = 1.9;
/// Of a file's own size. Any smaller, and its details would run together.
const BIG_SIZES: [f64; 6] = [1.25, 1.05, 0.9, 0.76, 0.64, 0.54];
/// A small hero is better than none.
const HERO_SIZES: [f64; 7] = [1.05, 0.9, 0.76, 0.64, 0.54, 0.47, 0.4];
const SMALL_SIZES: [f64; 3] = [1.0, 0.82, 0.66];
/// The cells of room at which a big picture is worth trying, and a small one.
const ROOM_FOR_BIG: f32 = 9.5;
const ROOM_FOR_SMALL: f32 = 5.0;
/// So that the page stays airy, and light on ink.
const MOST_PROPS: usize = 12;
/// In large print, for eyes that clutter would confuse.
const FEW_PROPS: usize = 3;
/// More cells than this stay bare round other pictures and the title, or they would run together.
const ELBOW_ROOM: f64 = 2.2;
const CELLS_BETWEEN_SMALL: f64 = 15.0;

/// A picture in its place.
struct Prop {
    picture: Clipart,
    to_page: Affine,
}

pub struct Stage {
    pub paper: BarePaper,
    /// The level on the page that every picture's feet must be below.
    foothold: Option<f64>,
    scale: f64,
    props: Vec<Prop>,
}

/// A picture at one size.
struct Scaled {
    to_cells: Affine,
    silhouette: Silhouette,
}

impl Scaled {
    fn new(picture: &Clipart, size: f64) -> Self {
        let to_cells = Affine::scale(size / CELL) * Affine::translate(-picture.bounds.origin().to_vec2());
        Self { to_cells, silhouette: Silhouette::of(picture.outlines(), to_cells) }
    }
}

impl Stage {
    pub fn fill(&mut self, cast: &Cast, layout: &PageLayout, is_busy: bool, seed: u64) {
        let mut random = Random::seed_from_u64(seed);
        let start = layout.start();
        let by_start = match layout.track.is_trail() {
            true => Point::new(start.center().x, start.y0 - 12.0 * layout.scale),
            false => Point::new(start.x1 + 13.0 * layout.scale, start.center().y),
        };
        if let Some(hero) = &cast.hero {
            self.stand(Clipart::new(hero, random.next_u64()), &HERO_SIZES, self.paper.cell_at(by_start), 18);
        }

        let [mut big, mut small] = [&cast.big, &cast.small].map(|files| {
            let mut files = files.to_vec();
            files.shuffle(&mut random);
            files
        });
        // The room only ever shrinks, so a cell that has too little is struck off for good.
        let mut open = Vec::from_iter(self.paper.cells());
        while self.props.len() < if is_busy { MOST_PROPS } else { FEW_PROPS } {
            open.retain(|&cell| self.paper.room_at(cell) >= ROOM_FOR_SMALL);
            let rooms = open.iter().map(|&cell| (cell, self.paper.room_at(cell)));
            let Some((cell, room)) = rooms.max_by(|a, b| a.1.total_cmp(&b.1)) else { break };
            let mut fits = |file: &Art, sizes: &[f64]| {
                self.stand(Clipart::new(file, random.next_u64()), sizes, cell, room as usize)
            };
            // None stands twice.
            if let Some(index) =
                big.iter().take(if room >= ROOM_FOR_BIG { 4 } else { 0 }).position(|file| fits(file, &BIG_SIZES))
            {
                big.remove(index);
                continue;
            }
            let stood = small.iter().take(3).position(|file| fits(file, &SMALL_SIZES));
            stood.into_iter().for_each(|index| _ = small.remove(index));
            let reach = if stood.is_some() { CELLS_BETWEEN_SMALL } else { f64::from(room) };
            open.retain(|other| {
                (other.0.abs_diff(cell.0).pow(2) + other.1.abs_diff(cell.1).pow(2)) as f64 > reach * reach
            });
        }
    }

    pub fn draw(&self, pen: &mut Pen) {
        self.props.iter().for_each(|prop| prop.picture.draw(&mut pen.within(prop.to_page)));
    }

    /// `drawn` is all that is on the page so far.
    pub fn new(layout: &PageLayout, drawn: &[Item], foothold: Option<f64>) -> Self {
        // Bigger paper has bigger pictures, and not more of them.
        let scale = (layout.content.area() / (194.0 * 267.0)).sqrt();
        let mut paper = BarePaper::new(layout.place.inset(-0.5 * scale), CELL * scale);
        drawn.iter().for_each(|item| paper.take_item(item));
        let named =
            |name: &'static str| drawn.iter().filter(move |item| matches!(item, Item::Group(own, _) if *own == name));
        ["title", "goal", "sun"]
            .into_iter()
            .flat_map(named)
            .for_each(|item| paper.take_box(item.bounds().inset(ELBOW_ROOM * scale), |_| true));
        paper.take_box(layout.cards, |_| layout.place.contains_rect(layout.cards));
        let track = &layout.track;
        for square in 0..=track.last() {
            let area = if square == 0 { layout.start() } else { layout.on_page(track.paving(square)) };
            paper.take_box(area, |point| !track.is_trail() || length(point - area.center()) < layout.side / 2.0);
        }
        paper.measure();
        Self { paper, foothold, scale, props: Vec::new() }
    }

    /// At the first size that fits with its middle within `reach` cells of a cell, and where it has the most room.
    fn stand(&mut self, picture: Clipart, sizes: &[f64], (column, row): (usize, usize), reach: usize) -> bool {
        let fit = |&size: &f64| {
            let scaled = Scaled::new(&picture, size);
            let around = |middle: usize, extent: usize| {
                (middle.saturating_sub(reach + extent / 2)..=(middle + reach).saturating_sub(extent / 2))
                    .step_by(1 + reach / 12)
            };
            let mut best: Option<((usize, usize), f32)> = None;
            let height = scaled.silhouette.rows.len();
            let has_foothold =
                |top: &usize| self.foothold.is_none_or(|level| self.paper.corner((0, top + height)).y > level);
            for top in around(row, height).filter(has_foothold) {
                for left in around(column, scaled.silhouette.across) {
                    let enough = best.map_or(CLEAR, |(_, room)| room + 0.01);
                    best = self
                        .paper
                        .room_under(&scaled.silhouette, (left, top), enough)
                        .map(|room| ((left, top), room))
                        .or(best);
                }
            }
            best.map(|(corner, _)| (scaled, corner))
        };
        let Some((scaled, corner)) = sizes.iter().find_map(fit) else { return false };
        self.paper.take_silhouette(&scaled.silhouette, corner, ELBOW_ROOM as usize);
        self.paper.measure();
        let to_page =
            Affine::translate(self.paper.corner(corner).to_vec2()) * Affine::scale(CELL * self.scale) * scaled.to_cells;
        self.props.push(Prop { picture, to_page });
        true
    }
}
