//! A small picture of a world, to choose it by: its hero, between its ways up and down.

use kurbo::{Affine, Rect, Size};

use super::cast::cast;
use crate::draw::art::{Clipart, Figure};
use crate::draw::tools::assets::Assets;
use crate::draw::tools::palette::Palette;
use crate::draw::tools::pen::Pen;
use crate::model::{Board, Ground};
use crate::scene::Page;
use crate::scene::geometry::{closed, polyline, rectangle};

const SIDE: f64 = 60.0;

pub fn card(board: &Board, assets: &Assets) -> Page {
    let world = board.world();
    let palette = Palette::of_world(world);
    let mut items = Vec::new();
    let mut pen = Pen::new(&mut items).with(Some(palette));
    if world.ground != Ground::None {
        pen.fill(&rectangle(Rect::new(0.0, 0.0, SIDE, SIDE)), palette.sky);
        let mut ground = polyline([(SIDE, 44.0), (SIDE, SIDE), (0.0, SIDE), (0.0, 44.0)]);
        ground.curve_to((20.0, 38.0), (40.0, 48.0), (SIDE, 44.0));
        pen.fill(&closed(ground), palette.ground);
    }
    let hero = cast(board, assets).and_then(|cast| cast.hero);
    let (size, [up, down]) = match hero {
        Some(_) => (8.0, [(12.0, 12.0), (45.0, 12.0)]),
        None => (14.0, [(11.0, 30.0), (38.0, 28.0)]),
    };
    Figure::up(world.up).miniature(&mut pen.at(up, size), true);
    Figure::down(world.down).miniature(&mut pen.at(down, size), false);
    if let Some(hero) = hero.map(|hero| Clipart::new(&hero, 0)) {
        let scale = 40.0 / hero.bounds.size().max_side();
        let foot = Affine::translate((-hero.bounds.center().x, -hero.bounds.y1));
        hero.draw(&mut pen.at((SIDE / 2.0, SIDE - 2.0), scale).within(foot));
    }
    Page { size: Size::new(SIDE, SIDE), items }
}
