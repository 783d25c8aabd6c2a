//! Sweeps, a block at a time.

use std::ops::Range;

use bytemuck::cast_slice;
use fearless_simd::prelude::*;
use fearless_simd::{Avx512, u8x16};

use super::block::{Block, LANES, Table, among_128, whole_parts};
use crate::assets::{Ink, Mip};
use crate::render::scene::brush::stroke::Shading;
use crate::render::scene::brush::sweep::{Sweep, SweepLayer, Swept};
use crate::render::scene::tiling::STRIP_WIDTH;

/// A page is the 128 texels that can be looked up in at once.
const PAGE_BITS: u8 = 7;

/// Whether each column of its texture is within one page, and a column's number fits in a byte.
#[inline(always)]
pub fn suits(sweep: &Sweep) -> bool {
    sweep.mip.height_bits <= PAGE_BITS && sweep.mip.width_bits <= 8
}

#[inline(always)]
pub fn sweep(simd: Avx512, sweep: Sweep, length: usize, layer: impl SweepLayer) {
    let mut swept = WideSwept { simd, inks: [0; _] };
    for (index, block) in swept.inks.as_chunks_mut().0[..length.div_ceil(LANES)].iter_mut().enumerate() {
        let first = index * LANES;
        swept_texels(simd, &sweep, first..length.min(first + LANES)).store_array(block);
    }
    layer.lay(&swept);
}

struct WideSwept {
    simd: Avx512,
    inks: [u8; STRIP_WIDTH + LANES],
}

impl Swept for WideSwept {
    #[inline(always)]
    fn lit<const RUN: usize>(&self, first: usize, shading: &Shading) -> [Ink; RUN] {
        let inks = Block::block_splat(u8x16::from_slice(self.simd, &self.inks[first..first + 16]));
        let lit = Table::new(self.simd, cast_slice(shading)).look_up(inks).to_array();
        *cast_slice(&lit).first_chunk().expect("a run is shorter than a block")
    }
}

/// Those of up to 64 pixels. They are looked up in each page of the texture that they pass through.
#[inline(always)]
fn swept_texels(simd: Avx512, sweep: &Sweep, pixels: Range<usize>) -> Block {
    let Mip { width_bits, height_bits, .. } = sweep.mip;
    let start = sweep.place(pixels.start);
    let columns = whole_parts(simd, start.x, sweep.step.x) & (u8::MAX >> (8 - width_bits));
    let rows = whole_parts(simd, start.y, sweep.step.y) & ((1 << height_bits) - 1);
    let within_a_page = (columns << u32::from(height_bits) | rows) & 127;
    let columns_bits = u32::from(PAGE_BITS - height_bits);
    let pages = columns >> columns_bits;

    let page_count = ((1_u32 << width_bits) >> columns_bits).max(1);
    let travel = i64::from(sweep.step.x.cast_signed()) * (pixels.len() as i64 - 1);
    let page_at = |travel: i64| (i64::from(start.x) + travel) >> (16 + columns_bits);
    let lowest = page_at(travel.min(0));
    let passed = (page_at(travel.max(0)) - lowest + 1).min(page_count.into());
    let mut inks = Block::splat(simd, 0);
    for page in lowest..lowest + passed {
        let page = (page as u32 & (page_count - 1)) as u8;
        let texels = &sweep.texels[usize::from(page) << PAGE_BITS..];
        inks = pages.simd_eq(page).select(among_128(simd, texels, within_a_page), inks);
    }
    inks
}
