//! The rest of the game on paper: the rules, a spinner, a die and tokens.

mod colours;
mod die;
mod photo;
mod rules;
mod spinner;
mod stationery;
mod tent;
mod tokens;

use kurbo::{Point, Rect, Vec2};
pub use rules::said;
pub use stationery::{Form, Stationery};
pub use tokens::foot_for;

use crate::draw::rules::dice;
pub use crate::draw::rules::tasks::tasks;
use crate::model::{Board, Diagnostic};
use crate::scene::Page;
use crate::scene::geometry::frame;

/// Room for scissors, in millimetres.
const GAP: f64 = 5.0;

/// What a table is given to play with.
#[derive(Debug, Clone, Copy, Default)]
pub struct Pieces {
    pub spinner: bool,
    pub die: bool,
    /// The width of their feet, in millimetres.
    pub tokens: Option<f64>,
    /// The width of what the sun stands on, if that is known.
    pub sun_step: Option<f64>,
}

impl Pieces {
    pub fn all(foot: f64) -> Self {
        Self { spinner: true, die: true, tokens: Some(foot), sun_step: None }
    }

    /// Those that no drawer has: a spinner of shapes, a sun to move, and tokens with the players' faces.
    pub fn needed(board: &Board, foot: f64, are_tokens_asked_for: bool) -> Self {
        let has_own_tokens = are_tokens_asked_for
            || dice::has_rival(&board.rules)
            || board.group.seats.iter().any(|seat| seat.picture.is_some());
        Self { spinner: dice::needs_spinner(&board.rules), tokens: has_own_tokens.then_some(foot), ..Self::default() }
    }
}

impl Stationery<'_> {
    pub fn pieces(&self, wanted: Pieces) -> Result<Vec<Page>, Diagnostic> {
        let is_thrown = !crate::spec::is_adders(self.board);
        let has_spinner = wanted.spinner && is_thrown;
        let tents = wanted.tokens.map(|foot| self.tents(foot, wanted.sun_step)).transpose()?.unwrap_or_default();
        let die = (wanted.die && is_thrown).then(|| self.die()).flatten();
        Ok(match self.team_sheet(&tents).filter(|_| has_spinner) {
            Some(page) => [page].into_iter().chain(die).collect(),
            None => has_spinner.then(|| self.spinner()).into_iter().chain(die).chain(self.tokens(&tents)).collect(),
        })
    }

    /// A team's spinner, with its token beside it and the sun below, if one sheet holds them all.
    fn team_sheet(&self, tents: &[tent::Tent]) -> Option<Page> {
        const SMALLEST_SPINNER: f64 = 110.0;
        let (token, sun) = tents.split_first().filter(|_| self.board.rules.together)?;
        let directions = format!("{}\n{}", self.how_to_spin(), self.how_to_fold(tents));
        let form = self.form("kit-spinner.heading", &directions).with_ruler();
        let body = self.body(&form);
        let below = sun.first().map_or(0.0, |sun| sun.size().width + GAP);
        let wheel = Rect { x1: body.x1 - token.size().width - GAP, y1: body.y1 - below, ..body };
        (wheel.size().min_side() >= SMALLEST_SPINNER && token.size().height <= body.height()).then(|| {
            self.page(&form, |pen| {
                self.wheel(pen, wheel);
                token.draw(&mut pen.at((body.x1 - token.size().width / 2.0, body.center().y), 1.0));
                for sun in sun {
                    let middle = Point::new(wheel.center().x, body.y1 - sun.size().width / 2.0);
                    sun.draw(&mut pen.within(frame(middle, Vec2::new(0.0, 1.0))));
                }
            })
        })
    }
}
