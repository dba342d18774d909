//! Large print: how small a drawing's type is, and thicker lines.

use crate::scene::{BLACK, Item, Page};

/// What every black line gains, in millimetres. It is added, so that a tube's edges grow and its inside stays.
const THICKER: f64 = 0.35;

/// In millimetres.
pub fn smallest_type(items: &[Item]) -> f64 {
    let mut smallest = f64::MAX;
    for item in items {
        item.visit(&mut |item| {
            if let Item::Text(text) = item {
                smallest = smallest.min(text.size);
            }
        });
    }
    smallest
}

pub fn thicken(pages: &mut [Page]) {
    pages.iter_mut().flat_map(|page| &mut page.items).for_each(thicken_item);
}

fn thicken_item(item: &mut Item) {
    match item {
        Item::Shape(shape) => {
            shape.stroke.iter_mut().filter(|line| line.colour == BLACK).for_each(|line| line.width += THICKER)
        }
        Item::Group(_, items) | Item::Window { items, .. } => items.iter_mut().for_each(thicken_item),
        _ => {}
    }
}
