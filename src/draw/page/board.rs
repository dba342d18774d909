//! The board itself: path, jumps, labels, signs and numbers, each layer kept clear of the next.

use kurbo::{Point, Rect};

use crate::draw::art::{Disc, Gait, Stance, snake};
use crate::draw::jumps::dodge::{self, Obstacles};
use crate::draw::jumps::layers;
use crate::draw::jumps::route::{Passage, Route};
use crate::draw::labels::{Labels, Shortfall};
use crate::draw::squares::arrows::{self, Arrow, Return};
use crate::draw::squares::badges::Badge;
use crate::draw::squares::cues::{Clearances, Cue};
use crate::draw::squares::field::Field;
use crate::draw::squares::numbers::Number;
use crate::draw::squares::track::Track;
use crate::draw::squares::{stones, walls};
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::draw::tools::speech::Speech;
use crate::draw::worlds;
use crate::model::{Board, Kind, PathKind, Square};

/// With jumps of more squares' length than this in all, their pictures would bury the board and take minutes to draw.
const THICKET: f64 = 2_500.0;

/// A board with a route chosen for every jump.
pub struct Plan<'a> {
    board: &'a Board,
    track: &'a Track,
    numbers: Vec<Number>,
    labels: Labels,
    badges: Vec<Badge>,
    obstacles: Obstacles,
    routes: Vec<Route>,
    /// The plain arrows that stand in for the routes in a thicket.
    thicket: Vec<[Point; 2]>,
}

impl<'a> Plan<'a> {
    pub fn new(board: &'a Board, track: &'a Track, speech: &Speech, labels: Labels) -> Self {
        let mut plan = Self {
            board,
            track,
            numbers: (1..=board.last()).map(|square| Number::new(board, track, square, speech)).collect(),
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
        let passage = |&jump| Passage::new(track, jump, worlds::figure(board.theme, jump.kind));
        let passages: Vec<Passage> = board.jumps.iter().map(passage).collect();
        if passages.iter().map(Passage::distance).sum::<f64>() > THICKET {
            plan.thicket = passages.iter().map(Passage::straight).collect();
        } else {
            plan.routes = dodge::routes(track, &passages, &plan.obstacles);
        }
        plan
    }

    fn note_obstacles(&mut self) {
        let board = self.board;
        let track = self.track;
        let Obstacles { numbers, labels } = &mut self.obstacles;
        self.numbers.iter().for_each(|number| number.block(numbers, 0.0));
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
        turns(track).for_each(|square| labels.block_disc(arrows::turn_room(track, square)));
        Return::all(track).iter().flat_map(Return::doors).for_each(|door| labels.block_disc(door));
        // A head leaves no room for its cue but the top right corner.
        let heads = board.jumps_of(Kind::Snake).filter(|jump| !board.labels.contains_key(&jump.from));
        heads.for_each(|jump| labels.block(track.part(jump.from, Rect::new(0.56, 0.1, 0.94, 0.24)), 0.02));
    }

    /// Where each jump starts and ends.
    pub fn tips(&self) -> impl Iterator<Item = [Point; 2]> {
        self.routes.iter().map(Route::tips).chain(self.thicket.iter().copied())
    }

    /// The pen's unit is a square's side. `start` draws what is written where the tokens wait.
    pub fn draw(mut self, pen: &mut Pen, shortfall: &mut Shortfall, start: impl FnOnce(&mut Pen)) {
        let board = self.board;
        let track = self.track;
        let side = pen.millimetres();
        let mut jumps = Field::of_clearance(track.area());
        if !self.thicket.is_empty() {
            // An arrow may pass anywhere.
            jumps.block(track.area(), 0.0);
        }
        self.routes.iter().flat_map(|route| route.discs()).for_each(|disc| jumps.block_disc(disc));
        // What nothing may be laid over, and then all that is taken so far.
        let mut vital = self.fixtures();
        let mut room = vital.and(&jumps);
        let tongues: Vec<bool> = self.routes.iter().map(|route| tongue_out(route, &mut room)).collect();

        for badge in &mut self.badges {
            badge.settle(track, &self.obstacles.numbers, &mut room);
            vital.block_disc(badge.room);
        }
        let labels = self.labels.place(track, &mut vital, &mut room, shortfall);
        let mut arrows: Vec<Arrow> =
            turns(track).map(|square| arrows::turn(track, square, &vital, &mut room)).collect();
        arrows.iter().flat_map(Arrow::discs).for_each(|disc| vital.block_disc(disc));
        let cue_size = if track.is_trail() { 0.25 } else { 0.185 } * libm::pow(19.0 / side, 0.2).min(1.0);
        let cue = |&jump| {
            let clear = Clearances { numbers: &self.obstacles.numbers, vital: &vital, room: &mut room };
            Cue::place(board, track, jump, cue_size, clear, pen.speech())
        };
        let cues: Vec<Cue> = board.jumps.iter().filter_map(cue).collect();
        let squares = (1..board.last()).filter(|_| !track.is_trail());
        arrows.extend(squares.filter_map(|square| arrows::along_row(track, square, board.is_wordy(), &mut room)));

        pen.group("path", |pen| {
            let draw = if track.is_trail() { stones::draw } else { walls::draw };
            draw(pen, track, &|square| tint_of(board, square));
            Return::all(track).iter().for_each(|way| way.draw(pen));
            start(pen);
        });
        pen.group("jumps", |pen| self.draw_jumps(pen, &tongues));
        pen.group("arrows", |pen| {
            arrows.iter().for_each(|arrow| arrow.draw(pen));
            stones::draw_darts(pen, track, &jumps);
        });
        pen.group("signs", |pen| self.badges.iter().for_each(|badge| badge.draw(pen, board, track)));
        pen.group("labels", |pen| labels.draw(pen));
        pen.group("cues", |pen| cues.into_iter().for_each(|cue| cue.draw(pen)));
        pen.group("numbers", |pen| self.numbers.into_iter().for_each(|number| number.draw(pen, &jumps)));
    }

    /// The clearance from the numbers, the edges of the squares and the ends of the jumps.
    fn fixtures(&self) -> Field {
        let mut field = Field::of_clearance(self.track.area());
        self.numbers.iter().for_each(|number| number.block(&mut field, 0.02));
        if self.track.is_trail() {
            stones::block(self.track, &mut field)
        } else {
            walls::block(self.track, &mut field)
        }
        Return::all(self.track).iter().flat_map(Return::doors).for_each(|door| field.block_disc(door));
        self.routes.iter().flat_map(Route::ends).for_each(|disc| field.block_disc(disc));
        self.thicket.iter().flatten().for_each(|&centre| field.block_disc(Disc { centre, radius: 0.08 }));
        field
    }

    fn draw_jumps(&self, pen: &mut Pen, tongues: &[bool]) {
        self.thicket.iter().for_each(|arrow| pen.arrow(arrow, 0.02, 0.08));
        // For the ways up and the ways down, so that no two of a kind look alike.
        let mut varieties = [worlds::seed(self.board) as usize; 2];
        for index in layers::bottom_up(&self.routes) {
            let Route { passage, spine, top, .. } = &self.routes[index];
            let variety = &mut varieties[usize::from(passage.jump.kind == Kind::Snake)];
            (passage.figure.draw)(pen, &Stance { spine, top: *top, variety: *variety, is_tongue_out: tongues[index] });
            *variety += 1;
        }
    }
}

/// The squares at which a zigzag turns.
fn turns(track: &Track) -> impl Iterator<Item = Square> {
    (1..track.last()).filter(|&square| track.path.kind == PathKind::Zigzag && track.turns_at(square))
}

fn tint_of(board: &Board, square: Square) -> Tint {
    if square == 0 || square == board.last() {
        Tint::Goal
    } else if board.actions.contains_key(&square) {
        Tint::Sign
    } else if board.path != PathKind::Trail && square.is_multiple_of(2) {
        Tint::Road
    } else {
        Tint::Plain
    }
}

/// A snake keeps its tongue in, rather than lick a number or a neighbour.
fn tongue_out(route: &Route, room: &mut Field) -> bool {
    let tongue = Disc { centre: route.top * snake::TONGUE.centre, ..snake::TONGUE };
    let is_out = route.passage.figure.gait == Gait::Wriggling && room.at(tongue.centre) > tongue.radius + 0.015;
    if is_out {
        room.block_disc(tongue);
    }
    is_out
}
