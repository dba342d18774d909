//! Something to colour in, where the foot of the page would be bare.

use kurbo::Rect;

use super::sticker::{CAT, SNAKE, fitted};
use crate::draw::art::Clipart;
use crate::draw::tools::pen::Pen;
use crate::draw::worlds::{self, Cast};
use crate::model::{Board, Down};

/// The least height that is worth filling, and the most that is used, in millimetres.
const HEIGHT: [f64; 2] = [28.0, 52.0];

pub fn draw(pen: &mut Pen, area: Rect, board: &Board, cast: &Cast) {
    if area.height() < HEIGHT[0] {
        return;
    }
    let height = area.height().min(HEIGHT[1]).min(area.width() / 3.8);
    let ground = area.center().y + height / 2.0;
    let seed = worlds::seed(board);
    let mut stand = |file, across: f64, [width, tall]: [f64; 2]| {
        let picture = Clipart::new(file, seed);
        let x = area.center().x + across * height;
        let tall = tall.min(width * picture.bounds.height() / picture.bounds.width());
        let room = Rect::new(x - width * height / 2.0, ground - tall * height, x + width * height / 2.0, ground);
        picture.draw(&mut pen.as_read(x).within(fitted(picture.bounds, room)));
    };
    let middle = match &cast.hero {
        _ if board.world().down == Down::Snake => &SNAKE,
        Some(hero) if board.world().has_pictures() => hero,
        _ => &CAT,
    };
    stand(middle, 0.0, [1.2, 1.0]);
    let small = cast.small.iter().cycle().skip(seed as usize % cast.small.len().max(1));
    small.zip([-1.58, -0.97, 0.97, 1.58]).for_each(|(file, across)| stand(file, across, [0.5, 0.5]));
}
