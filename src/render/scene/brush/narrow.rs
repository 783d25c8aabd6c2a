//! Enlarged strokes, 16 pixels at a time. Each texel is lit once, and a shuffle of bytes draws them out.

use std::ops::Range;

use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u32x4};

use super::plain;
use super::stroke::{Shading, Stroke};
use super::whole_parts::whole_parts;
use crate::assets::Ink;

#[cfg(target_arch = "x86_64")]
pub type Narrow = fearless_simd::Avx2;
#[cfg(target_arch = "aarch64")]
pub type Narrow = fearless_simd::Neon;

const LANES: usize = 16;
/// Three quarters of a texel. With a longer step, lighting them first saves too little.
const LONGEST_STEP: u32 = 3 << 14;
/// In pixels, so that the texels fit in a small buffer.
const LONGEST_PART: usize = 256;

pub fn of_this_processor() -> Option<Narrow> {
    #[cfg(target_arch = "x86_64")]
    return fearless_simd::Level::new().as_avx2();
    #[cfg(target_arch = "aarch64")]
    return fearless_simd::Level::new().as_neon();
}

#[inline(always)]
pub fn stroke<const HAS_HOLES: bool>(simd: Narrow, pixels: &mut [Ink], stroke: Stroke, shading: &Shading) {
    for (index, part) in pixels.chunks_mut(LONGEST_PART).enumerate() {
        let stroke = stroke.after(index * LONGEST_PART);
        let first = (stroke.start >> 16) as usize;
        let end = (stroke.after(part.len() - 1).start >> 16) as usize + 1;
        if stroke.step > LONGEST_STEP || part.len() < LANES || end + LANES > stroke.texels.len() {
            plain::stroke::<HAS_HOLES>(part, stroke, shading);
        } else {
            enlarge::<HAS_HOLES>(simd, part, stroke, first..end, shading);
        }
    }
}

/// `used` are the texels that the pixels show.
#[inline(always)]
fn enlarge<const HAS_HOLES: bool>(
    simd: Narrow,
    pixels: &mut [Ink],
    stroke: Stroke,
    used: Range<usize>,
    shading: &Shading,
) {
    let mut lit = [0; LONGEST_PART];
    for (lit, ink) in lit.iter_mut().zip(&stroke.texels[used.clone()]) {
        *lit = shading[usize::from(ink.0)].0;
    }
    let last_block = pixels.len() - LANES;
    // The last block overlaps the one before, and paints those pixels the same again.
    for x in (0..last_block).step_by(LANES).chain([last_block]) {
        let start = stroke.after(x).start;
        let texel = (start >> 16) as usize;
        let places = whole_parts::<_, u32x4<_>>(simd, start & 0xffff, stroke.step);
        let block: &mut [u8] = cast_slice_mut(&mut pixels[x..x + LANES]);
        let mut inks = u8x16::from_slice(simd, &lit[texel - used.start..][..LANES]).swizzle_dyn(places);
        if HAS_HOLES {
            let unlit =
                u8x16::from_slice(simd, cast_slice(&stroke.texels[texel..][..LANES])).swizzle_dyn(places);
            inks = unlit.simd_eq(Ink::CLEAR.0).select(u8x16::from_slice(simd, block), inks);
        }
        inks.store_slice(block);
    }
}
