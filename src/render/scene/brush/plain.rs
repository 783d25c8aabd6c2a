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
    // Eight are looked up before any is stored, so that they can be stored together.
    let (eights, rest) = pixels.as_chunks_mut::<8>();
    for (eight, inks) in eights.iter_mut().zip(inks.as_chunks::<8>().0) {
        *eight = inks.map(|ink| colours[usize::from(ink.0)]);
    }
    for (pixel, ink) in rest.iter_mut().zip(&inks[eights.len() * 8..]) {
        *pixel = colours[usize::from(ink.0)];
    }
}
