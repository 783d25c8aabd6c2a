//! Inks to finished pixels, a block at a time.

use bytemuck::cast_slice;
use fearless_simd::prelude::*;
use fearless_simd::{Avx512, u16x32, u32x16};

use super::block::{Block, LANES, Table};
use crate::assets::Ink;
use crate::render::scene::brush::plain;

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

#[inline(always)]
fn store_pairs(low: u16x32<Avx512>, high: u16x32<Avx512>, pixels: &mut [u32]) {
    let (first, last) = low.interleave(high);
    first.bitcast::<u32x16<_>>().store_slice(&mut pixels[..16]);
    last.bitcast::<u32x16<_>>().store_slice(&mut pixels[16..]);
}
