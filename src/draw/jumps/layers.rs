//! Which jump passes over which, so that no end is hidden, and how those that touch are told apart.

use kurbo::{Rect, Shape};

use super::route::Route;
use crate::draw::art::Disc;
use crate::draw::tools::palette::SHADES;
use crate::model::Kind;
use crate::scene::geometry::{length, polyline};

/// With more jumps than this the page is a thicket in any order.
const MOST_WEIGHED: usize = 80;

/// The routes' indices, from the bottom layer to the top.
pub fn bottom_up(routes: &[Route]) -> Vec<usize> {
    let mut waiting: Vec<usize> = (0..routes.len()).collect();
    waiting.sort_by_key(|&index| {
        (!routes[index].passage.figure.is_straight(), -(100.0 * routes[index].spine.length()) as i64)
    });
    if routes.len() > MOST_WEIGHED {
        return waiting;
    }
    let reach = |route: &Route| polyline(route.spine.points.iter().copied()).bounding_box().inset(0.45);
    let shapes: Vec<(Rect, Vec<Disc>)> = routes.iter().map(|route| (reach(route), route.discs().collect())).collect();
    let harm = |(under, route): (usize, &Route)| -> Vec<f64> {
        let covered = |(over, (area, discs)): (usize, &(Rect, Vec<Disc>))| match over != under
            && area.overlaps(shapes[under].0)
        {
            true => harm_of_hiding(route, discs),
            false => 0.0,
        };
        shapes.iter().enumerate().map(covered).collect()
    };
    let harm: Vec<Vec<f64>> = routes.iter().enumerate().map(harm).collect();
    // Lay down next whichever loses least by lying under all the rest.
    let mut order = Vec::new();
    while !waiting.is_empty() {
        let regret = |&place: &usize| {
            waiting
                .iter()
                .map(|&other| (harm[waiting[place]][other] - harm[other][waiting[place]]).max(0.0))
                .sum::<f64>()
        };
        let next = (0..waiting.len()).min_by(|a, b| regret(a).total_cmp(&regret(b))).unwrap_or(0);
        order.push(waiting.remove(next));
    }
    order
}

/// A plain crossing does no harm. Hiding an end, or the stretch next to it, does, and so does hiding a long stretch.
fn harm_of_hiding(route: &Route, over: &[Disc]) -> f64 {
    let is_hidden =
        |disc: &Disc| over.iter().any(|other| length(other.centre - disc.centre) < other.radius + 0.6 * disc.radius);
    let stretch = |from: f64, to: f64| route.stretch(from, to).filter(is_hidden).count() as f64;
    let whole = route.spine.length();
    let long_run = if route.passage.figure.is_straight() { (stretch(0.0, whole) - 10.0).max(0.0) } else { 0.0 };
    8.0 * route.ends().filter(is_hidden).count() as f64 + stretch(0.0, 0.5) + stretch(whole - 0.5, whole) + long_run
}

/// A shade for each way down: the one that has been used least, of those that the fewest of its neighbours have.
pub fn shades(routes: &[Route]) -> Vec<usize> {
    let mut shades = vec![0; routes.len()];
    let downs = Vec::from_iter((0..routes.len()).filter(|&index| routes[index].passage.jump.kind == Kind::Snake));
    for (place, &index) in downs.iter().enumerate() {
        let earlier = &downs[place.saturating_sub(MOST_WEIGHED)..place];
        let harm = |&shade: &usize| {
            let alike = earlier.iter().filter(|&&other| shades[other] == shade);
            (alike.clone().filter(|&&other| routes[other].touches(&routes[index])).count(), alike.count())
        };
        shades[index] = (0..SHADES).min_by_key(harm).unwrap_or_default();
    }
    shades
}
