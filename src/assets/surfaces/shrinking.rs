//! Making the smaller sizes of a texture.

use glam::Vec3;

use crate::assets::bitmap::Bitmap;
use crate::assets::palette::Palette;
use crate::assets::ramp::Ink;

/// In sixteenths. Any square of it has an even spread.
const DITHER: [[usize; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

/// A texel is clear only if all four that it stands for are.
pub fn halve(bitmap: &Bitmap, palette: &Palette) -> Bitmap {
    Bitmap::from_fn(bitmap.width.div_ceil(2), bitmap.height.div_ceil(2), |x, y| {
        let ink_at = |(dx, dy)| bitmap.at((x * 2 + dx) % bitmap.width, (y * 2 + dy) % bitmap.height);
        blend([(0, 0), (1, 0), (0, 1), (1, 1)].map(ink_at), palette)
    })
}

fn blend(four: [Ink; 4], palette: &Palette) -> Ink {
    // A lamp must still shine from far off, so two that glow are enough.
    if let Some(glowing) = four.into_iter().filter(|ink| ink.glows()).nth(1) {
        return glowing;
    }
    let drawn = || four.into_iter().filter(|&ink| ink != Ink::CLEAR);
    let sum: Vec3 = drawn().map(|ink| palette.colours[usize::from(ink.0)]).sum();
    match drawn().count() {
        0 => Ink::CLEAR,
        count => palette.nearest(sum / count as f32),
    }
}

/// `small` with the same share of holes as `whole` has, so that a mesh neither closes up nor vanishes far off.
pub fn with_the_holes_of(whole: &Bitmap, small: &Bitmap) -> Bitmap {
    let side = whole.width / small.width;
    Bitmap::from_fn(small.width, small.height, |x, y| {
        let ink_at =
            |index: usize| whole.at(x * side + index % side, (y * side + index / side) % whole.height);
        let drawn = (0..side * side).filter(|&index| ink_at(index) != Ink::CLEAR).count();
        let is_drawn = drawn * 32 > (DITHER[y % 4][x % 4] * 2 + 1) * side * side;
        if is_drawn { small.at(x, y) } else { Ink::CLEAR }
    })
}
