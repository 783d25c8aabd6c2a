//! Strokes, a block at a time.

use std::ops::Range;

use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::prelude::*;
use fearless_simd::{Avx512, mask8x64};

use super::block::{Block, LANES, Table, among_128, whole_parts};
use crate::assets::Ink;
use crate::render::scene::brush::plain;
use crate::render::scene::brush::stroke::{Shading, Stroke};

/// With a longer step, the texels of 64 pixels may not be among 128.
const LONGEST_STEP: u32 = 2 << 16;

#[inline(always)]
pub fn stroke<const HAS_HOLES: bool>(
    simd: Avx512,
    line: &mut [Ink],
    pixels: Range<usize>,
    mut stroke: Stroke,
    shading: &Shading,
) {
    let table = Table::new(simd, cast_slice(shading));
    for first in pixels.clone().step_by(LANES) {
        let Some(inks) = next_texels(simd, stroke) else {
            return plain::stroke::<HAS_HOLES>(&mut line[first..pixels.end], stroke, shading);
        };
        let mut shows = first_lanes(simd, pixels.end - first);
        if HAS_HOLES {
            shows &= inks.simd_ne(Ink::CLEAR.0);
        }
        lay(&mut line[first..], table.look_up(inks), shows);
        stroke = stroke.after(LANES);
    }
}

/// Those of the first 64 pixels, unless they are too far apart or too near the end of the texels.
#[inline(always)]
fn next_texels(simd: Avx512, Stroke { texels, start, step }: Stroke) -> Option<Block> {
    let window: &[Ink; LANES * 2] = texels.get((start >> 16) as usize..)?.first_chunk()?;
    if step > LONGEST_STEP {
        return None;
    }
    Some(among_128(simd, window, whole_parts(simd, start & 0xffff, step)))
}

#[inline(always)]
fn first_lanes(simd: Avx512, count: usize) -> mask8x64<Avx512> {
    mask8x64::from_bitmask(simd, u64::MAX >> LANES.saturating_sub(count))
}

#[inline(always)]
fn lay(line: &mut [Ink], inks: Block, shows: mask8x64<Avx512>) {
    let block = cast_slice_mut(&mut line[..LANES]);
    shows.select(inks, Block::from_slice(inks.simd, block)).store_slice(block);
}
