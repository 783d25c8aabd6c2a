//! The walls of a strip, painted. They are kept column by column, so that each is painted in a straight line.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use crate::assets::Ink;
use crate::render::scene::brush::{OVERRUN, TILE, turn_tile};
use crate::render::scene::tiling::BAND_HEIGHT;

/// Where there is no wall, it holds whatever it held before.
#[derive(Default)]
pub struct WallInks {
    columns: Range<usize>,
    stride: usize,
    inks: Vec<Ink>,
}

impl WallInks {
    pub(super) fn begin(&mut self, columns: Range<usize>, height: usize) {
        // With an even number of bands, the columns would compete for the same few places in the cache.
        self.stride = (height.div_ceil(BAND_HEIGHT) | 1) * BAND_HEIGHT;
        self.inks.resize(columns.len().next_multiple_of(TILE) * self.stride + OVERRUN, Ink::CLEAR);
        self.columns = columns;
    }

    /// From the top of column `x` on.
    #[inline(always)]
    pub(super) fn column(&mut self, x: usize) -> &mut [Ink] {
        &mut self.inks[(x - self.columns.start) * self.stride..]
    }

    /// Copies `rows` into a band of the whole view, whose rows start `stride` apart. It works in whole tiles.
    pub fn copy_rows(&self, rows: Range<usize>, band: &mut [Ink], stride: usize) {
        dispatch!(Level::new(), simd => {
            for x in (0..self.columns.len()).step_by(TILE) {
                for y in (0..rows.len()).step_by(TILE) {
                    let from = &self.inks[x * self.stride + rows.start + y..];
                    turn_tile(simd, from, self.stride, &mut band[y * stride + self.columns.start + x..], stride);
                }
            }
        });
    }
}
