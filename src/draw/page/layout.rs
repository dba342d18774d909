//! Where everything on a board's page goes, in millimetres.

use kurbo::{Point, Rect};

use crate::draw::squares::track::Track;

pub struct PageLayout {
    pub track: Track,
    /// The board's top left corner, and the side of a square.
    pub origin: Point,
    pub side: f64,
    pub scale: f64,
    pub content: Rect,
    /// The world's picture, which holds the header, the board and the start.
    pub place: Rect,
    pub header: Rect,
    pub cards: Rect,
    pub small_print: Rect,
    pub print_size: f64,
}

impl PageLayout {
    pub fn on_page(&self, area: Rect) -> Rect {
        area.scale_from_origin(self.side) + self.origin.to_vec2()
    }

    /// Where the tokens wait, or where the words go that say to begin on square 1.
    pub fn start(&self) -> Rect {
        let beside_first = || match self.track.is_trail() {
            true => self.track.path.square(0),
            false => Rect {
                y0: self.track.area().y1,
                y1: (self.place.y1 - self.origin.y) / self.side,
                ..self.track.square(1)
            },
        };
        self.on_page(self.track.start.map_or_else(beside_first, |start| start.pad))
    }
}
