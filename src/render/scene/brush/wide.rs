//! Laying inks 64 at a time. A table of 128 fits in two registers, and one instruction looks all 64 up in it.

use std::ops::Range;

use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::prelude::*;
use fearless_simd::{Avx512, mask8x64, u8x16, u8x64, u16x32, u32x16};

use super::{Shading, Stroke, Sweep, SweepLayer, Swept, plain};
use crate::assets::{Ink, Mip};
use crate::render::scene::tiling::STRIP_WIDTH;

const LANES: usize = 64;
/// A page is the 128 texels that can be looked up in at once.
const PAGE_BITS: u8 = 7;
/// With a longer step, the texels of 64 pixels may not be among 128.
const LONGEST_STEP: u32 = 2 << 16;

type Block = u8x64<Avx512>;

pub fn stroke<const HAS_HOLES: bool>(
    simd: Avx512,
    line: &mut [Ink],
    pixels: Range<usize>,
    stroke: Stroke,
    shading: &Shading,
) {
    simd.vectorize(
        #[inline(always)]
        move || {
            let table = Table::new(simd, cast_slice(shading));
            let mut stroke = stroke;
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
        },
    );
}

/// Whether each column of its texture is within one page, and a column's number fits in a byte.
#[inline(always)]
pub fn suits(sweep: &Sweep) -> bool {
    sweep.mip.height_bits <= PAGE_BITS && sweep.mip.width_bits <= 8
}

pub fn sweep(simd: Avx512, sweep: Sweep, length: usize, layer: impl SweepLayer) {
    simd.vectorize(
        #[inline(always)]
        move || {
            let mut swept = WideSwept { simd, inks: [0; _] };
            for (index, block) in
                swept.inks.as_chunks_mut().0[..length.div_ceil(LANES)].iter_mut().enumerate()
            {
                let first = index * LANES;
                swept_texels(simd, &sweep, first..length.min(first + LANES)).store_array(block);
            }
            layer.lay(&swept);
        },
    );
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

#[inline(always)]
fn among_128(simd: Avx512, texels: &[Ink], places: Block) -> Block {
    let (low, high) = cast_slice(&texels[..LANES * 2]).split_at(LANES);
    Block::from_slice(simd, low).concat_swizzle_dyn(Block::from_slice(simd, high), places)
}

pub fn finish<'a>(
    simd: Avx512,
    rows: impl Iterator<Item = (&'a [Ink], &'a mut [u32])>,
    colours: &[u32; 256],
) {
    simd.vectorize(
        #[inline(always)]
        move || {
            let blue = Table::new(simd, &colours.map(|colour| colour as u8));
            let green = Table::new(simd, &colours.map(|colour| (colour >> 8) as u8));
            let red = Table::new(simd, &colours.map(|colour| (colour >> 16) as u8));
            for (inks, pixels) in rows {
                let (blocks, rest) = pixels.as_chunks_mut::<LANES>();
                for (block, inks) in blocks.iter_mut().zip(inks.as_chunks::<LANES>().0) {
                    let inks = Block::from_slice(simd, cast_slice(inks));
                    let (low_first, low_last) = blue.look_up(inks).interleave(green.look_up(inks));
                    let (high_first, high_last) = red.look_up(inks).interleave(0);
                    let (first, last) = block.split_at_mut(LANES / 2);
                    store_pairs(low_first.bitcast(), high_first.bitcast(), first);
                    store_pairs(low_last.bitcast(), high_last.bitcast(), last);
                }
                plain::finish(&inks[blocks.len() * LANES..], rest, colours);
            }
        },
    );
}

/// A byte for each ink.
#[derive(Clone, Copy)]
struct Table([Block; 4]);

impl Table {
    #[inline(always)]
    fn new(simd: Avx512, bytes: &[u8]) -> Self {
        Self([
            Block::from_slice(simd, &bytes[..64]),
            Block::from_slice(simd, &bytes[64..128]),
            Block::from_slice(simd, &bytes[128..192]),
            Block::from_slice(simd, &bytes[192..]),
        ])
    }

    #[inline(always)]
    fn look_up(self, inks: Block) -> Block {
        let Self([first, second, third, fourth]) = self;
        let within_half = inks & 127;
        let low = first.concat_swizzle_dyn(second, within_half);
        let high = third.concat_swizzle_dyn(fourth, within_half);
        inks.simd_lt(128).select(low, high)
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

/// The lowest byte of the whole part of 64 numbers in 16.16 fixed point, each `step` more than the last.
#[inline(always)]
fn whole_parts(simd: Avx512, start: u32, step: u32) -> Block {
    // A lane of 32 bits stands for four pixels, and takes one byte from each.
    let first = u32x16::from_fn(simd, |lane| lane as u32 * 4) * step + start;
    let second = first + step;
    let third = second + step;
    let fourth = third + step;
    (first >> 16 & 0xff | second >> 8 & 0xff00 | third & 0xff_0000 | fourth << 8 & 0xff00_0000).bitcast()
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

#[inline(always)]
fn store_pairs(low: u16x32<Avx512>, high: u16x32<Avx512>, pixels: &mut [u32]) {
    let (first, last) = low.interleave(high);
    first.bitcast::<u32x16<_>>().store_slice(&mut pixels[..16]);
    last.bitcast::<u32x16<_>>().store_slice(&mut pixels[16..]);
}
