//! A playground slide: a trough seen from the side and a little above. Without its steps and its rider
//! it would look like a drainpipe.

use kurbo::{BezPath, Point, Rect, Vec2};

use super::room::{Disc, HALO, disc};
use super::stance::Stance;
use super::{motifs, rider};
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::scene::BLACK;
use crate::scene::geometry::{
    Spine, arc_on, circle, closed, curve, curve_on, ease, frame, polygon, polyline, rounded, spaced,
};

pub const REACH: f64 = 0.145;
/// The steps and the rider, in the top's frame.
pub const TOP: [Disc; 4] =
    [disc(-0.13, 0.15, 0.13), disc(-0.11, -0.06, 0.11), disc(0.13, -0.27, 0.15), disc(0.14, -0.06, 0.15)];
/// Where the spine starts, in the same frame.
pub const LIP: [Point; 2] = [Point::ZERO, Point::new(0.24, 0.0)];

pub fn draw(pen: &mut Pen, &Stance { spine, top, variety, .. }: &Stance) {
    let length = spine.length();
    // A point on one side of the bed, or on the rim above it.
    let edge = |distance: f64, side: f64, is_rim: bool| {
        let half = 0.03 + 0.05 * ease(distance / 0.35) + 0.025 * ease((distance - length + 0.8) / 0.8);
        let lift = f64::from(is_rim) * ease(distance / 0.25) * (1.0 - 0.8 * ease((distance - length + 0.2) / 0.2));
        let along = spine.direction(distance);
        let out = side * along.turn_90();
        spine.at(distance)
            + Vec2::new(
                out.x * (half + 0.045 * lift) - 0.4 * half * out.y * along.x,
                0.85 * half * out.y + 0.035 - 0.07 * lift,
            )
    };
    let line =
        |side, is_rim| spaced(0.0, length, 0.11).map(|distance| edge(distance, side, is_rim)).collect::<Vec<_>>();
    let strip = |one: Vec<Point>, mut other: Vec<Point>| {
        let mut path = curve(one);
        other.reverse();
        curve_on(&mut path, &other);
        closed(path)
    };
    let bed = strip(line(1.0, false), line(-1.0, false));
    let walls = [1.0, -1.0].map(|side| strip(line(side, false), line(side, true)));
    let floor = spine.at(length).y + 0.19;
    let legs: BezPath = [0.1, 0.28]
        .into_iter()
        .map(|back| spine.at(length - back))
        .flat_map(|at| polyline([at, Point::new(at.x, floor)]))
        .collect();

    pen.halo(&(top * polygon([(-0.15, -0.17), (0.0, -0.17), (0.04, 0.26), (-0.26, 0.26)])), HALO);
    pen.rub_out(&legs, HALO + 0.015);
    [&bed, &walls[0], &walls[1]].into_iter().for_each(|part| pen.halo(part, HALO + 0.013));
    pen.line(&legs, 0.035);
    pen.line(&(top * polyline([(0.0, 0.0), (0.04, 0.26)])), 0.024);
    pen.tinted(&bed, Tint::Goal, 0.016);
    decorate(pen, spine, variety);
    walls.iter().for_each(|wall| pen.tinted(wall, Tint::Down, 0.016));
    [1.0, -1.0].into_iter().for_each(|side| pen.line(&curve(line(side, true)), 0.027));

    let mut steps = polyline([(-0.26, 0.26)]);
    arc_on(&mut steps, Point::new(-0.095, -0.085), 0.072, 195.0, 375.0);
    steps.line_to((-0.12, 0.26));
    let mut side_on = pen.within(top);
    side_on.line(
        &[0.115, 0.19].into_iter().flat_map(|y| polyline([(-0.19 - 0.27 * y, y), (-0.05 - 0.27 * y, y)])).collect(),
        0.02,
    );
    side_on.line(&steps, 0.027);
    side_on.outlined(&rounded(Rect::new(-0.205, -0.005, 0.06, 0.052), 0.025), 0.02);
    rider::draw(&mut side_on, top.inverse() * spine.at(0.15), top.inverse() * spine.at(0.34), variety);
}

/// A motif down the bed, so that two slides can be told apart where they cross.
fn decorate(pen: &mut Pen, spine: &Spine, variety: usize) {
    if spine.length() < 1.2 {
        return;
    }
    let motifs = spaced(0.6, spine.length() - 0.5, 0.3).flat_map(|distance| {
        let middle = spine.at(distance) + Vec2::new(0.0, 0.02);
        let along = spine.direction(distance);
        let upright = |size: f64| frame(middle, Vec2::new(size, 0.0));
        match variety % 5 {
            0 => frame(middle, 0.042 * along) * polygon([(1.0, 0.0), (-0.8, 1.0), (-0.3, 0.0), (-0.8, -1.0)]),
            1 => upright(0.05) * motifs::star(),
            2 => circle(middle, 0.027),
            3 => upright(0.042) * motifs::heart(),
            _ => frame(middle, 0.03 * along) * polygon([(1.9, 0.0), (0.0, 1.0), (-1.9, 0.0), (0.0, -1.0)]),
        }
    });
    pen.fill(&motifs.collect(), BLACK);
}
