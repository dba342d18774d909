//! Designed boards on every path and in every world, in black and white and in colour.

use rayon::prelude::*;

use super::checks::{assert_jumps_are_plain, assert_numbers_untouched, assert_printable, group};
use crate::draw::tools::palette::Palette;
use crate::draw::{self, Assets, Paper, Print};
use crate::export::{Format, export, rasterise};
use crate::model::{Board, Group, Keyword, Looks, PathKind, Progress, Theme};
use crate::optimize::{DesignOptions, design};
use crate::scene::{Colour, Page, Scene};

fn designed(age: usize, path: PathKind, seed: u64) -> Board {
    let group = Group { age: Some(age), ..Group::default() };
    let options = DesignOptions {
        group,
        looks: Looks { path: Some(path), ..Looks::default() },
        seed,
        ..DesignOptions::default()
    };
    design(&options, &Progress::default()).unwrap().remove(0).board
}

/// The share of the page that a grey printer would cover.
fn ink(page: &Page) -> f64 {
    let pixels = rasterise(page, 4.0).pixels;
    pixels.iter().map(|&grey| f64::from(255 - grey)).sum::<f64>() / (255.0 * pixels.len() as f64)
}

#[test]
fn every_world_on_every_path_is_plain_light_and_small() {
    // World by world, so that a new one leaves the others' boards as they were.
    let cases = Vec::from_iter(
        (0..).zip(Theme::ALL.iter().flat_map(|&theme| PathKind::ALL.iter().map(move |&path| (path, theme)))),
    );
    cases.into_par_iter().with_max_len(1).for_each(|(case, (path, theme)): (u64, _)| {
        let age = 2 + (case + case / 5) as usize % 5;
        let board = Board { theme: theme.into(), ..designed(age, path, case) };
        let drawn = |board: &Board| draw::board(board, &Print::on(Paper::A4), &Assets::default()).unwrap();
        let drawing = drawn(&board);
        assert_printable(&drawing.pages[0], case);
        assert_numbers_untouched(&drawing, case);
        assert_jumps_are_plain(&board, &drawing, case);
        let has_scenery = !group(&drawing.pages[0], "scenery").is_empty();
        assert_eq!(has_scenery, theme.world().has_pictures(), "{case}");

        let coloured = drawn(&Board { colour: true, ..board });
        assert_eq!(coloured.ends, drawing.ends, "{case}");
        let [plain_ink, coloured_ink] = [&drawing, &coloured].map(|drawing| ink(&drawing.pages[0]));
        // People pay for ink, so a sky and a ground that cover the page must be very pale.
        let mut on_bare_paper = coloured.pages[0].clone();
        on_bare_paper.items.retain(|item| !matches!(item, crate::scene::Item::Group("landscape", _)));
        let for_landscape = coloured_ink - ink(&on_bare_paper);
        assert!(
            plain_ink < coloured_ink && coloured_ink - for_landscape < 0.16,
            "{case}: {plain_ink} and {coloured_ink}"
        );
        assert!(for_landscape < 0.04, "{case}: {for_landscape}");
        let pdf = export(Scene { pages: coloured.pages, ..Scene::default() }, Format::Pdf).unwrap().concat();
        assert!(pdf.len() < 300_000, "{case}: {} bytes", pdf.len());
    });
}

#[test]
fn up_and_down_differ_in_blue_and_are_pale_enough_for_black_numbers() {
    let grey = |Colour([red, green, blue])| 0.3 * f64::from(red) + 0.59 * f64::from(green) + 0.11 * f64::from(blue);
    for &theme in Theme::ALL {
        let palette = Palette::of_world(theme.world());
        // The common kinds of colour blindness confuse red with green, and leave blue against yellow.
        assert!(palette.up.0[2].abs_diff(palette.down.0[2]) > 100, "{theme}");
        assert!([palette.goal, palette.sign, palette.road].into_iter().all(|colour| grey(colour) > 200.0), "{theme}");
    }
}
