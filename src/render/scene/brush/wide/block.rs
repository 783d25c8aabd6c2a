//! Blocks of 64 bytes. A table of 128 fits in two registers, and one instruction looks a whole block up in it.

use bytemuck::cast_slice;
use fearless_simd::prelude::*;
use fearless_simd::{Avx512, u8x64, u32x16};

use crate::assets::Ink;
use crate::render::scene::brush::whole_parts;

pub const LANES: usize = 64;

pub type Block = u8x64<Avx512>;

/// A byte for each ink.
#[derive(Clone, Copy)]
pub struct Table([Block; 4]);

impl Table {
    #[inline(always)]
    pub fn new(simd: Avx512, bytes: &[u8]) -> Self {
        Self([
            Block::from_slice(simd, &bytes[..64]),
            Block::from_slice(simd, &bytes[64..128]),
            Block::from_slice(simd, &bytes[128..192]),
            Block::from_slice(simd, &bytes[192..]),
        ])
    }

    #[inline(always)]
    pub fn look_up(self, inks: Block) -> Block {
        let Self([first, second, third, fourth]) = self;
        let within_half = inks & 127;
        let low = first.concat_swizzle_dyn(second, within_half);
        let high = third.concat_swizzle_dyn(fourth, within_half);
        inks.simd_lt(128).select(low, high)
    }
}

#[inline(always)]
pub fn among_128(simd: Avx512, texels: &[Ink], places: Block) -> Block {
    let (low, high) = cast_slice(&texels[..LANES * 2]).split_at(LANES);
    Block::from_slice(simd, low).concat_swizzle_dyn(Block::from_slice(simd, high), places)
}

/// For a whole block.
#[inline(always)]
pub fn whole_parts(simd: Avx512, start: u32, step: u32) -> Block {
    whole_parts::whole_parts::<_, u32x16<_>>(simd, start, step)
}
