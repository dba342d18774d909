//! The board itself: path, jumps, labels, signs and numbers, each layer kept clear of the next.

use kurbo::{Point, Rect};

use crate::draw::art::{Disc, Gait, Stance, snake};
use crate::draw::jumps::dodge::{self, Obstacles};
use crate::draw::jumps::layers;
use crate::draw::jumps::route::{Passage, Route, overhang};
use crate::draw::labels::{Labels, Shortfall};
use crate::draw::squares::badges::Badge;
use crate::draw::squares::cues::{Clearances, Cue};
use crate::draw::squares::field::Field;
use crate::draw::squares::head_starts::NameTag;
use crate::draw::squares::matching::Match;
use crate::draw::squares::numbers::Number;
use crate::draw::squares::track::Track;
use crate::draw::squares::{returns, stones, walls};
use crate::draw::tools::assets::Assets;
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::draw::tools::speech::Speech;
use crate::draw::worlds;
use crate::model::{Board, Faults, Jump, Kind, PathKind, Square};
use crate::scene::geometry::length;

/// With jumps of more squares' length than this in all, their pictures would bury the board and take minutes to draw.
const THICKET: f64 = 2_500.0;
/// A jump that passes nearer than this to the middle of a stone seems to end on it.
const OVER_A_STONE: f64 = 0.36;

/// A board with a route chosen for every jump.
pub struct Plan<'a> {
    board: &'a Board,
    track: &'a Track,
    /// The least size of a cue, in squares.
    least_type: f64,
    numbers: Vec<Number>,
    shapes: Vec<Match>,
    names: Vec<NameTag>,
    labels: Labels,
    badges: Vec<Badge>,
    obstacles: Obstacles,
    routes: Vec<Route>,
    /// The plain arrows that stand in for the routes in a thicket.
    thicket: Vec<[Point; 2]>,
}

impl<'a> Plan<'a> {
    /// The side of a square and the least type size are in millimetres.
    pub fn new(
        board: &'a Board,
        track: &'a Track,
        side: f64,
        least_type: f64,
        speech: &Speech,
        assets: &Assets,
    ) -> Result<Self, Faults> {
        let labels = Labels::new(board, side, assets)?;
        let mut plan = Self {
            board,
            track,
            least_type: least_type / side,
            numbers: Number::all(board, track, speech, least_type / side..=labels.largest_number(board)),
            shapes: Match::all(board, track),
            names: NameTag::all(board, track, assets)?,
            labels,
            badges: Badge::all(board, track),
            obstacles: Obstacles {
                numbers: Field::of_clearance(track.area()),
                labels: Field::of_clearance(track.area()),
            },
            routes: Vec::new(),
            thicket: Vec::new(),
        };
        plan.note_obstacles();
        let is_matching = !plan.shapes.is_empty();
        let passage = |&jump| Passage::new(track, jump, worlds::way(board, jump.kind), is_matching);
        let passages: Vec<Passage> = board.jumps.iter().map(passage).collect();
        if passages.iter().map(Passage::distance).sum::<f64>() > THICKET {
            plan.thicket = passages.iter().map(Passage::straight).collect();
        } else {
            plan.routes = dodge::routes(track, &passages, &plan.obstacles);
        }
        Ok(plan)
    }

    fn note_obstacles(&mut self) {
        let board = self.board;
        let track = self.track;
        let Obstacles { numbers, labels } = &mut self.obstacles;
        self.numbers.iter().for_each(|number| number.block(numbers, 0.0));
        self.names.iter().for_each(|name| name.block(numbers));
        self.shapes.iter().for_each(|shape| shape.block(if shape.stands_firm { numbers } else { labels }));
        track.gap().into_iter().for_each(|gap| labels.block(gap, 0.0));
        self.labels.usual_areas(track).for_each(|area| labels.block(area, 0.03));
        self.badges.iter().for_each(|badge| labels.block_disc(badge.room));
        if track.is_trail() {
            let is_end = |square| board.jumps.iter().any(|jump| jump.from == square || jump.to == square);
            for (_, centre) in track.stones().filter(|&(square, _)| !is_end(square)) {
                labels.block_disc(Disc { centre, radius: stones::RADIUS + 0.06 });
            }
            stones::gaps(track).for_each(|gap| labels.block_disc(Disc { centre: gap * Point::ZERO, radius: 0.1 }));
            return;
        }
        // A head leaves no room for its cue but the top right corner.
        let heads = board.jumps_of(Kind::Snake).filter(|jump| !board.labels.contains_key(&jump.from));
        heads.for_each(|jump| labels.block(track.part(jump.from, Rect::new(0.56, 0.1, 0.94, 0.24)), 0.02));
    }

    /// Where each jump starts and ends.
    pub fn tips(&self) -> impl Iterator<Item = [Point; 2]> {
        self.routes.iter().map(Route::tips).chain(self.thicket.iter().copied())
    }

    /// The jumps that lie over a stone which is not their own. On a grid, every jump crosses squares.
    pub fn tangled(&self) -> Vec<Jump> {
        if self.track.is_trail() && !self.thicket.is_empty() {
            return self.board.jumps.clone();
        }
        let is_tangled = |route: &&Route| {
            let Jump { from, to, .. } = route.passage.jump;
            let mut others = self.track.stones().filter(|&(square, _)| square != from && square != to);
            others.any(|(_, centre)| route.spine.points.iter().any(|&point| length(point - centre) < OVER_A_STONE))
        };
        self.routes.iter().filter(is_tangled).map(|route| route.passage.jump).collect()
    }

    /// The pen's unit is a square's side. `start` draws what is written where the tokens wait.
    pub fn draw(mut self, pen: &mut Pen, has_ground: bool, shortfall: &mut Shortfall, start: impl FnOnce(&mut Pen)) {
        let board = self.board;
        let track = self.track;
        let mut jumps = Field::of_clearance(track.area());
        if !self.thicket.is_empty() {
            // An arrow may pass anywhere.
            jumps.block(track.area(), 0.0);
        }
        self.routes.iter().flat_map(|route| route.discs()).for_each(|disc| jumps.block_disc(disc));
        self.numbers.iter_mut().for_each(|number| number.settle(&jumps));
        self.shapes.iter_mut().for_each(|shape| shape.settle(&jumps, &self.obstacles.numbers));
        // What nothing may be laid over, and then all that is taken so far.
        let mut vital = self.fixtures();
        let mut room = vital.and(&jumps);
        let tongues: Vec<bool> = self.routes.iter().map(|route| tongue_out(route, track.area(), &mut room)).collect();

        // What a number may need clear paper against.
        let mut others = jumps.clone();
        self.shapes.iter().for_each(|shape| shape.block(&mut others));
        for badge in &mut self.badges {
            badge.settle(track, &self.obstacles.numbers, &mut room);
            vital.block_disc(badge.room);
            others.block_disc(Disc { radius: badge.room.radius - 0.02, ..badge.room });
        }
        let labels = self.labels.place(track, &mut vital, &mut room, shortfall);
        let usual = if track.is_trail() { 0.25 } else { 0.185 } * libm::pow(19.0 / pen.millimetres(), 0.2).min(1.0);
        let cue = |&jump| {
            let clear = Clearances { numbers: &self.obstacles.numbers, vital: &vital, room: &mut room };
            Cue::place(board, track, jump, self.least_type..=usual, clear, pen.speech())
        };
        // A child who matches shapes reads no numbers.
        let cues: Vec<Cue> = board.jumps.iter().filter(|_| self.shapes.is_empty()).filter_map(cue).collect();
        cues.iter().filter(|cue| cue.on_plate).for_each(|cue| others.block(cue.area(), 0.02));

        let tints: Vec<Tint> = (0..=board.last()).map(|square| self.tint_of(square)).collect();
        pen.group("path", |pen| {
            let tint_of = |square: Square| tints[square];
            if track.is_trail() {
                stones::draw(pen, track, &tint_of);
            } else {
                returns::draw(pen, track);
                if has_ground || track.path.kind == PathKind::Rows {
                    walls::clear(pen, track);
                }
                walls::draw(pen, track, &tint_of);
            }
            start(pen);
        });
        pen.group("jumps", |pen| self.draw_jumps(pen, &tongues));
        pen.group("arrows", |pen| stones::draw_darts(pen, track, &jumps));
        pen.group("shapes", |pen| self.shapes.iter().for_each(|shape| shape.draw(pen, &jumps)));
        pen.group("signs", |pen| self.badges.iter().for_each(|badge| badge.draw(pen, board, track)));
        pen.group("labels", |pen| labels.draw(pen));
        pen.group("cues", |pen| cues.into_iter().for_each(|cue| cue.draw(pen, has_ground && track.is_trail())));
        pen.group("head-starts", |pen| self.names.into_iter().for_each(|name| name.draw(pen)));
        pen.group("numbers", |pen| {
            self.numbers.into_iter().zip(&tints[1..]).for_each(|(number, &tint)| number.draw(pen, &others, tint))
        });
    }

    /// The clearance from the numbers, the shapes, the edges of the squares and what must be seen of the jumps.
    fn fixtures(&self) -> Field {
        let mut field = Field::of_clearance(self.track.area());
        self.numbers.iter().for_each(|number| number.block(&mut field, 0.02));
        self.shapes.iter().for_each(|shape| shape.block(&mut field));
        self.names.iter().for_each(|name| name.block(&mut field));
        if self.track.is_trail() {
            stones::block(self.track, &mut field)
        } else {
            walls::block(self.track, &mut field)
        }
        self.routes.iter().flat_map(Route::telling_parts).for_each(|disc| field.block_disc(disc));
        self.thicket.iter().flatten().for_each(|&centre| field.block_disc(Disc { centre, radius: 0.08 }));
        field
    }

    fn draw_jumps(&self, pen: &mut Pen, tongues: &[bool]) {
        self.thicket.iter().for_each(|arrow| pen.arrow(arrow, 0.02, 0.08));
        // For the ways up and the ways down, so that no two of a kind look alike.
        let mut varieties = [worlds::seed(self.board) as usize; 2];
        let shades = layers::shades(&self.routes);
        for index in layers::bottom_up(&self.routes) {
            let Route { passage, spine, top, .. } = &self.routes[index];
            let variety = &mut varieties[usize::from(passage.jump.kind == Kind::Snake)];
            let stance = Stance { spine, top: *top, variety: *variety, is_tongue_out: tongues[index] };
            (passage.figure.draw)(&mut pen.shaded(shades[index]), &stance);
            *variety += 1;
        }
    }

    fn tint_of(&self, square: Square) -> Tint {
        let board = self.board;
        if square == 0 || square == board.last() || self.names.iter().any(|name| name.square == square) {
            Tint::Goal
        } else if board.actions.contains_key(&square) {
            Tint::Sign
        } else if board.path != PathKind::Trail && square.is_multiple_of(2) {
            Tint::Road
        } else {
            Tint::Plain
        }
    }
}

/// A snake keeps its tongue in, rather than lick a number, a neighbour or the margin.
fn tongue_out(route: &Route, board: Rect, room: &mut Field) -> bool {
    let tongue = Disc { centre: route.top * snake::TONGUE.centre, ..snake::TONGUE };
    let is_out = route.passage.figure.gait == Gait::Wriggling
        && overhang(tongue, board) == 0.0
        && room.at(tongue.centre) > tongue.radius + 0.015;
    if is_out {
        room.block_disc(tongue);
    }
    is_out
}
