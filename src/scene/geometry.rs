//! Curves. Trigonometry goes through `libm`, so that every platform draws the same bytes.

use kurbo::{Affine, BezPath, Point, Rect, Vec2};

pub fn sin(radians: f64) -> f64 {
    libm::sin(radians)
}

/// The unit vector at an angle in degrees, clockwise from the right.
pub fn heading(degrees: f64) -> Vec2 {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    Vec2::new(cos, sin)
}

pub fn length(vector: Vec2) -> f64 {
    vector.hypot2().sqrt()
}

pub fn unit(vector: Vec2) -> Vec2 {
    vector / length(vector).max(1e-12)
}

/// Puts the origin at `origin`, with the x axis along `axis` and scaled by its length.
pub fn frame(origin: Point, axis: Vec2) -> Affine {
    Affine::new([axis.x, axis.y, -axis.y, axis.x, origin.x, origin.y])
}

/// Rises smoothly from 0 to 1 as its argument does.
pub fn ease(amount: f64) -> f64 {
    let amount = amount.clamp(0.0, 1.0);
    amount * amount * (3.0 - 2.0 * amount)
}

/// Evenly spaced numbers about `gap` apart, both ends included.
pub fn spaced(first: f64, last: f64, gap: f64) -> impl DoubleEndedIterator<Item = f64> + Clone {
    let count = ((last - first).abs() / gap).round().max(1.0) as usize;
    (0..=count).map(move |index| first + (last - first) * index as f64 / count as f64)
}

/// Straight lines through points.
pub fn polyline<P: Into<Point>>(points: impl IntoIterator<Item = P>) -> BezPath {
    let mut path = BezPath::new();
    points.into_iter().for_each(|point| line_on(&mut path, point.into()));
    path
}

pub fn polygon<P: Into<Point>>(points: impl IntoIterator<Item = P>) -> BezPath {
    closed(polyline(points))
}

pub fn closed(mut path: BezPath) -> BezPath {
    path.close_path();
    path
}

/// Goes on to a point, or begins there.
pub fn line_on(path: &mut BezPath, point: Point) {
    if path.elements().is_empty() { path.move_to(point) } else { path.line_to(point) }
}

/// Goes on along a smooth curve through points (a Catmull-Rom spline).
pub fn curve_on(path: &mut BezPath, points: &[Point]) {
    let Some(&first) = points.first() else { return };
    line_on(path, first);
    let tangent = |index: usize| {
        let (before, after) = (index.saturating_sub(1), (index + 1).min(points.len() - 1));
        (points[after] - points[before]) / (3.0 * (after - before) as f64)
    };
    for index in 1..points.len() {
        path.curve_to(points[index - 1] + tangent(index - 1), points[index] - tangent(index), points[index]);
    }
}

pub fn curve<P: Into<Point>>(points: impl IntoIterator<Item = P>) -> BezPath {
    let mut path = BezPath::new();
    curve_on(&mut path, &points.into_iter().map(Into::into).collect::<Vec<_>>());
    path
}

/// A smooth closed shape that the points pull outwards (a periodic B-spline).
pub fn blob(points: &[(f64, f64)]) -> BezPath {
    let at = |index: usize| Point::from(points[index % points.len()]);
    let knot = |index: usize| at(index + 1).lerp(at(index).midpoint(at(index + 2)), 1.0 / 3.0);
    let mut path = polyline([knot(0)]);
    for index in 0..points.len() {
        let (from, to) = (at(index + 1), at(index + 2));
        path.curve_to(from.lerp(to, 1.0 / 3.0), from.lerp(to, 2.0 / 3.0), knot(index + 1));
    }
    closed(path)
}

/// Goes on along part of a circle, between angles in degrees.
pub fn arc_on(path: &mut BezPath, centre: Point, radius: f64, from: f64, to: f64) {
    let pieces = ((to - from).abs() / 90.0).ceil().max(1.0);
    let sweep = (to - from) / pieces;
    let pull = radius * 4.0 / 3.0 * libm::tan(sweep.to_radians() / 4.0);
    line_on(path, centre + radius * heading(from));
    for piece in 0..pieces as usize {
        let (a, b) = (heading(from + sweep * piece as f64), heading(from + sweep * (piece + 1) as f64));
        path.curve_to(
            centre + radius * a + pull * a.turn_90(),
            centre + radius * b - pull * b.turn_90(),
            centre + radius * b,
        );
    }
}

pub fn arc(centre: impl Into<Point>, radius: f64, from: f64, to: f64) -> BezPath {
    let mut path = BezPath::new();
    arc_on(&mut path, centre.into(), radius, from, to);
    path
}

pub fn circle(centre: impl Into<Point>, radius: f64) -> BezPath {
    closed(arc(centre, radius, 0.0, 360.0))
}

pub fn ellipse(centre: impl Into<Point>, across: f64, down: f64) -> BezPath {
    Affine::translate(centre.into().to_vec2()) * Affine::scale_non_uniform(across, down) * circle(Point::ZERO, 1.0)
}

pub fn rectangle(area: Rect) -> BezPath {
    polygon([(area.x0, area.y0), (area.x1, area.y0), (area.x1, area.y1), (area.x0, area.y1)])
}

pub fn rounded(area: Rect, radius: f64) -> BezPath {
    let inner = area.inset(-radius);
    let mut path = BezPath::new();
    let corners = [(inner.x1, inner.y1), (inner.x0, inner.y1), (inner.x0, inner.y0), (inner.x1, inner.y0)];
    for (corner, from) in corners.into_iter().zip([0.0, 90.0, 180.0, 270.0]) {
        arc_on(&mut path, corner.into(), radius, from, from + 90.0);
    }
    closed(path)
}

/// A line of many short pieces, addressed by the distance along it.
#[derive(Debug, Clone)]
pub struct Spine {
    pub points: Vec<Point>,
    pub distances: Vec<f64>,
}

impl Spine {
    /// A B-spline from the first control point to the last, in `pieces` for each span.
    pub fn new(controls: &[Point], pieces: usize) -> Self {
        let last = controls.len() - 1;
        let (before, after) = (controls[1].lerp(controls[0], 2.0), controls[last - 1].lerp(controls[last], 2.0));
        let mut points = Vec::with_capacity(last * pieces + 1);
        for span in 0..last {
            let a = span.checked_sub(1).map_or(before, |index| controls[index]).to_vec2();
            let (b, c, d) = (
                controls[span].to_vec2(),
                controls[span + 1].to_vec2(),
                controls.get(span + 2).unwrap_or(&after).to_vec2(),
            );
            let terms = [(a + 4.0 * b + c) / 6.0, (c - a) / 2.0, (a + c) / 2.0 - b, (d - a) / 6.0 + (b - c) / 2.0];
            let along = (0..pieces).map(|piece| piece as f64 / pieces as f64);
            points.extend(along.map(|t| (terms[0] + t * (terms[1] + t * (terms[2] + t * terms[3]))).to_point()));
        }
        points.push(controls[last]);
        let step = |(so_far, before): &mut (f64, Point), &point: &Point| {
            *so_far += length(point - std::mem::replace(before, point));
            Some(*so_far)
        };
        let mut distances = Vec::with_capacity(points.len());
        distances.extend(points.iter().scan((0.0, points[0]), step));
        Self { points, distances }
    }

    pub fn length(&self) -> f64 {
        self.distances[self.distances.len() - 1]
    }

    /// Beyond either end, the line goes straight on.
    pub fn at(&self, distance: f64) -> Point {
        let next = self.distances.partition_point(|&other| other <= distance).clamp(1, self.points.len() - 1);
        let (from, to) = (self.distances[next - 1], self.distances[next]);
        self.points[next - 1].lerp(self.points[next], (distance - from) / (to - from).max(1e-12))
    }

    pub fn direction(&self, distance: f64) -> Vec2 {
        unit(self.at(distance + 0.04) - self.at(distance - 0.04))
    }

    /// A point to one side of the line.
    pub fn beside(&self, distance: f64, offset: f64) -> Point {
        self.at(distance) + offset * self.direction(distance).turn_90()
    }
}

/// The same outlines, all running one way round, so that filling them leaves no holes.
pub fn solid(path: &BezPath) -> BezPath {
    let outlines = path.elements().chunk_by(|_, next| !matches!(next, kurbo::PathEl::MoveTo(_)));
    let outlines = outlines.map(|outline| BezPath::from_vec(outline.into()));
    outlines
        .flat_map(|outline| if kurbo::Shape::area(&outline) < 0.0 { outline.reverse_subpaths() } else { outline })
        .collect()
}
