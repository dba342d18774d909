//! A player's picture, cut to fill a token.

use crate::model::Crop;
use crate::scene::Picture;

/// The square whose middle is as near as can be to the crop's.
pub fn cropped(picture: &Picture, Crop { x, y, zoom }: Crop) -> Picture {
    let Picture { width, height, .. } = *picture;
    let side = ((f64::from(width.min(height)) / zoom.max(1.0)).round() as u32).max(1);
    let start = |share: f64, length: u32| {
        ((share * f64::from(length) - f64::from(side) / 2.0).round() as u32).min(length.saturating_sub(side)) as usize
    };
    let (left, top, depth) = (start(x, width), start(y, height), bytes_in_a_pixel(picture));
    let rows = picture.pixels.chunks(depth * width.max(1) as usize).skip(top).take(side as usize);
    let pixels = rows.flat_map(|row| row.iter().skip(depth * left).take(depth * side as usize));
    Picture::grey(side, side, pixels.copied().collect())
}

pub fn upside_down(picture: &Picture) -> Picture {
    let pixels = picture.pixels.rchunks(bytes_in_a_pixel(picture)).flatten();
    Picture::grey(picture.width, picture.height, pixels.copied().collect())
}

fn bytes_in_a_pixel(picture: &Picture) -> usize {
    if picture.is_grey() { 1 } else { 3 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crop_is_moved_and_zoomed_but_never_leaves_the_picture() {
        let wide = Picture::grey(4, 2, (0..8).collect());
        let crop = |x, y, zoom| cropped(&wide, Crop { x, y, zoom }).pixels;
        assert_eq!(
            [crop(0.5, 0.5, 1.0), crop(0.0, 0.0, 1.0), crop(1.0, 1.0, 1.0)],
            [[1, 2, 5, 6], [0, 1, 4, 5], [2, 3, 6, 7]]
        );
        assert_eq!([crop(0.6, 0.8, 2.0), crop(0.0, 0.0, 99.0)], [[6], [0]]);
        assert_eq!(upside_down(&wide).pixels, [7, 6, 5, 4, 3, 2, 1, 0]);
    }
}
