//! What a label gives up when its room is short: first size, then bare paper, then whole words, and last its square.

use kurbo::{Point, Rect};

use super::content::{Content, Placed, Setting};
use super::type_sizes::{SMALL_TYPE, SMALLEST_TYPE};
use crate::scene::Breaks;

/// Best first: whether it lies on a plate, and the least share of its picture's height and its type size.
const WAYS: [(bool, f64, f64); 7] = [
    (false, 0.7, 0.75),
    (false, 0.55, 0.75),
    (true, PICTURE_ON_A_PLATE, 0.75),
    (false, 0.45, 0.6),
    (true, 0.45, 0.0),
    (false, 0.2, 0.0),
    (true, 0.2, 0.0),
];
/// A larger share would hide so much of a jump that it seemed to end there.
const PICTURE_ON_A_PLATE: f64 = 0.65;
/// Larger type would only cut a word into more pieces.
const BROKEN_TYPE: f64 = 1.12 * SMALL_TYPE;
/// Only so many of the boxes that would do are tried out.
const SHORTLIST: usize = 8;

/// The boxes that a label may have, largest first.
pub struct Room {
    pub bare: Vec<Rect>,
    /// These may lie over the middle of a jump, but never over its end.
    pub over_jumps: Vec<Rect>,
    /// Where a label's middle looks best.
    pub middle: Point,
    /// The millimetres in the boxes' unit.
    pub unit: f64,
}

/// A way to print a label that fits.
pub struct Fit {
    content: Content,
    on_plate: bool,
    /// The most that the type may be, and the least that the picture will be.
    setting: Setting,
}

impl Room {
    fn boxes(&self, on_plate: bool) -> &[Rect] {
        if on_plate { &self.over_jumps } else { &self.bare }
    }

    /// `None` if it must go on a card. A question does so sooner than be cut up or printed small.
    pub fn fit(&self, content: &Content, is_question: bool, wanted: Setting) -> Option<Fit> {
        let narrow = Setting { type_size: wanted.type_size.min(BROKEN_TYPE / self.unit), ..wanted };
        let whole = |least| self.best_way(content, wanted, least);
        let broken = |breaks, least| self.best_way(&content.breaking(breaks), narrow, least);
        let readable = whole(SMALL_TYPE).or_else(|| broken(Breaks::AtSoftHyphens, SMALL_TYPE));
        if is_question {
            return readable;
        }
        readable
            .or_else(|| broken(Breaks::Anywhere, SMALL_TYPE))
            .or_else(|| whole(SMALLEST_TYPE))
            .or_else(|| broken(Breaks::AtSoftHyphens, SMALLEST_TYPE))
    }

    /// `least` is a type size in millimetres.
    fn best_way(&self, content: &Content, wanted: Setting, least: f64) -> Option<Fit> {
        WAYS.into_iter().find_map(|(on_plate, picture_share, type_share)| {
            let most = Setting { picture_height: picture_share * wanted.picture_height, ..wanted };
            let sizes = self.boxes(on_plate).iter().map(|area| content.type_size_in(area.size(), most));
            let type_size = sizes.fold(0.0, f64::max);
            let is_enough = type_size >= f64::max(type_share * wanted.type_size, least / self.unit) - 1e-9;
            is_enough.then(|| Fit { content: content.clone(), on_plate, setting: Setting { type_size, ..most } })
        })
    }

    /// At the size that it fits, or at `most` if that is less.
    pub fn place(&self, fit: &Fit, most: Setting) -> Option<Placed> {
        let type_size = fit.setting.type_size.min(most.type_size);
        let needed = Setting { type_size, ..fit.setting };
        let best = |on_plate: bool| {
            let will_do = |area: &&Rect| fit.content.type_size_in(area.size(), needed) >= 0.999 * type_size;
            let set = |area: &Rect| {
                let type_size = fit.content.type_size_in(area.size(), needed);
                let picture_height = most.picture_height * if on_plate { PICTURE_ON_A_PLATE } else { 1.0 };
                let mut placed = fit.content.set(*area, Setting { type_size, picture_height }, self.middle);
                placed.on_plate = on_plate;
                placed
            };
            let merit = |placed: &Placed| {
                placed.picture_height()
                    - 0.3 * placed.area.center().distance(self.middle)
                    - 0.05 * placed.line_count() as f64
            };
            let tried = self.boxes(on_plate).iter().filter(will_do).take(SHORTLIST).map(set);
            tried.max_by(|a, b| merit(a).total_cmp(&merit(b)))
        };
        // In smaller type it may need no plate after all.
        best(false).or_else(|| best(fit.on_plate))
    }
}

impl Fit {
    /// `None` if it has no words.
    pub fn type_size(&self) -> Option<f64> {
        self.content.words.as_ref().map(|_| self.setting.type_size)
    }
}
