//! One token: a strip of paper that folds into a tent, with the same picture and name on both sides.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Size};

use super::photo::upside_down;
use crate::draw::art::{Clipart, shapes};
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::scene::geometry::{polygon, polyline, rectangle};
use crate::scene::{Align, BLACK, Paragraph, Picture, Style, TextLine};

pub enum Portrait {
    Drawing(Clipart),
    Emoji(char),
    /// Square pictures, of one player or of a team.
    Photos(Vec<Arc<Picture>>),
    Sun,
}

/// Lengths are in millimetres.
pub struct Tent {
    pub portrait: Portrait,
    pub tint: Tint,
    pub name: Option<Name>,
    pub foot: f64,
    /// Above the foot it may be wider, to hold a large name.
    pub width: f64,
    pub picture_height: f64,
}

pub struct Name {
    pub words: Paragraph,
    pub type_size: f64,
}

/// Round a name.
pub const PADDING: f64 = 1.2;

impl Tent {
    /// Unfolded.
    pub fn size(&self) -> Size {
        Size::new(self.width, 2.0 * (self.height() + self.flap()))
    }

    fn name_height(&self) -> f64 {
        self.name
            .as_ref()
            .map_or(0.0, |name| name.words.height(self.width - 2.0 * PADDING, name.type_size) + 2.0 * PADDING)
    }

    /// From the ridge to where the side narrows to the foot.
    fn shoulder(&self) -> f64 {
        self.picture_height + self.name_height()
    }

    fn height(&self) -> f64 {
        self.shoulder() + (self.width - self.foot).min(16.0) / 2.0
    }

    fn flap(&self) -> f64 {
        (0.6 * self.foot).min(f64::max(16.0, 0.3 * self.foot))
    }

    /// With the middle of its ridge at the origin. Only a tent with no name or photo may be turned.
    pub fn draw(&self, pen: &mut Pen) {
        pen.group("token", |pen| {
            let (wide, narrow) = (self.width / 2.0, self.foot / 2.0);
            let outline = |reach: f64| {
                let edge = [(wide, self.shoulder()), (narrow, self.height()), (narrow, reach)];
                let right = edge.iter().rev().map(|&(x, y)| (x, -y)).chain(edge);
                polygon(right.clone().chain(right.map(|(x, y)| (-x, -y))))
            };
            pen.wash(&outline(self.height()), self.tint);
            [true, false].into_iter().for_each(|is_upright| self.side(pen, is_upright));
            let folds = [(narrow, -self.height()), (wide, 0.0), (narrow, self.height())];
            pen.dashed(&folds.into_iter().flat_map(|(x, y)| polyline([(-x, y), (x, y)])).collect(), 0.3, 1.5);
            pen.line(&outline(self.height() + self.flap()), 0.5);
        });
    }

    fn side(&self, pen: &mut Pen, is_upright: bool) {
        let turn = if is_upright { 1.0 } else { -1.0 };
        let size = self.picture_height.min(self.width);
        let middle = Point::new(0.0, turn * self.picture_height / 2.0);
        self.portrait.draw(&mut pen.at(middle, turn * size), is_upright);
        let Some(Name { words, type_size }) = &self.name else { return };
        let room = Rect::new(-self.width / 2.0, self.picture_height, self.width / 2.0, self.shoulder()).inset(-PADDING);
        for line in words.set(room, *type_size, Align::Centre) {
            // Text cannot be set upside down, but its outline can.
            if is_upright { pen.put(line) } else { pen.as_read(0.0).at(Point::ZERO, turn).fill(&line.outline(), BLACK) }
        }
    }
}

impl Portrait {
    /// In a unit square about the origin.
    fn draw(&self, pen: &mut Pen, is_upright: bool) {
        const SHARE: f64 = 0.84;
        let centred =
            |area: Rect| Affine::scale(SHARE / area.size().max_side()) * Affine::translate(-area.center().to_vec2());
        let turned = |photo: &Arc<Picture>| if is_upright { photo.clone() } else { Arc::new(upside_down(photo)) };
        match self {
            Self::Drawing(picture) => picture.draw_with(&mut pen.within(centred(picture.bounds)), turned),
            Self::Emoji(animal) => {
                let picture = TextLine::plain(&animal.to_string(), Style::Regular);
                pen.within(centred(picture.ink)).fill(&picture.outline(), BLACK);
            }
            Self::Sun => shapes::sun(&mut pen.at(Point::ZERO, 0.46)),
            Self::Photos(photos) => {
                let across = (photos.len() as f64).sqrt().ceil() as usize;
                let side = 0.94 / across as f64;
                let top = -side * photos.len().div_ceil(across) as f64 / 2.0;
                for (row, photos) in photos.chunks(across).enumerate() {
                    for (column, photo) in photos.iter().enumerate() {
                        let corner = (side * (column as f64 - photos.len() as f64 / 2.0), top + side * row as f64);
                        let area = Rect::from_origin_size(corner, (side, side));
                        pen.picture(area, turned(photo));
                        pen.line(&rectangle(area), 0.0);
                    }
                }
            }
        }
    }
}
