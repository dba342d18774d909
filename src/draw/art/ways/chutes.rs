//! Ways down with someone setting off at the top, and somewhere soft to land: a mudslide, a stream and a sledge run.

use kurbo::Vec2;

use super::parts::{CLEAR, EDGE, Standing, darts, size, strip};
use crate::draw::art::stance::Stance;
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::scene::geometry::{curve, sin, spaced};
use crate::scene::{BLACK, Colour};

struct Chute {
    rider: &'static str,
    landing: &'static str,
    tint: Tint,
    /// How far each bank wanders. Banks with the same sign wind, and others bulge.
    banks: [f64; 2],
    has_tracks: bool,
}

pub fn mudslide(pen: &mut Pen, stance: &Stance) {
    let [rider, landing] = [include_str!("mud-rider.svg"), include_str!("mud-end.svg")];
    Chute { rider, landing, tint: Tint::OwnDown(Colour::hex(0xd2a679)), banks: [0.016, -0.016], has_tracks: false }
        .draw(pen, stance);
}

pub fn stream(pen: &mut Pen, stance: &Stance) {
    let [rider, landing] = [include_str!("stream-rider.svg"), include_str!("stream-end.svg")];
    Chute { rider, landing, tint: Tint::OwnDown(Colour::hex(0xa5d8f5)), banks: [0.018, 0.018], has_tracks: false }
        .draw(pen, stance);
}

pub fn sledge(pen: &mut Pen, stance: &Stance) {
    let [rider, landing] = [include_str!("sledge-rider.svg"), include_str!("sledge-end.svg")];
    Chute { rider, landing, tint: Tint::Down, banks: [0.0; 2], has_tracks: true }.draw(pen, stance);
}

impl Chute {
    fn draw(&self, pen: &mut Pen, stance: &Stance) {
        let spine = stance.spine;
        let size = size(spine);
        let [top, foot] = [0.1 * size, spine.length() - 0.02];
        let seat = spine.at(top) + Vec2::new(0.0, 0.13 * size);
        let rider = Standing::new(self.rider, stance, seat);
        let landing = Standing::new(self.landing, stance, spine.at(foot));
        let half = 0.092 * size;
        let bank =
            |side: f64, wander: f64| move |at: f64| side * half + wander * sin(14.0 * at + stance.variety as f64);
        let bed = strip(spine, [top, foot], bank(1.0, self.banks[0]), bank(-1.0, self.banks[1]));

        pen.halo(&bed, CLEAR);
        rider.halo(pen);
        landing.halo(pen);
        // In the rules, it is too little for tracks.
        if self.has_tracks && half * pen.millimetres() > 1.2 {
            pen.outlined(&bed, 0.012);
            let track = |side: f64| curve(spaced(top, foot, 0.15).map(|at| spine.beside(at, side * half)));
            pen.tube(&track(1.0).into_iter().chain(track(-1.0)).collect(), 0.042, 0.017, self.tint);
        } else {
            pen.tinted(&bed, self.tint, EDGE);
        }
        pen.fill(&darts(spine, [top + 0.34 * size, foot - 0.18 * size], 0.24, 0.042 * size), BLACK);
        landing.draw(pen);
        rider.draw(pen);
    }
}
