//! Laying inks one at a time.

use super::stroke::{Shading, Stroke};
use crate::assets::Ink;

#[inline]
pub fn stroke<const HAS_HOLES: bool>(pixels: &mut [Ink], stroke: Stroke, shading: &Shading) {
    let mut place = stroke.start;
    for pixel in pixels {
        let ink = stroke.texels[(place >> 16) as usize];
        let is_a_hole = HAS_HOLES && ink == Ink::CLEAR;
        *pixel = std::hint::select_unpredictable(is_a_hole, *pixel, shading[usize::from(ink.0)]);
        place = place.wrapping_add(stroke.step);
    }
}

#[inline]
pub fn finish(inks: &[Ink], pixels: &mut [u32], colours: &[u32; 256]) {
    for (pixel, ink) in pixels.iter_mut().zip(inks) {
        *pixel = colours[usize::from(ink.0)];
    }
}
