//! The walls of a strip, painted. They are kept column by column, so that each is painted in a straight line.

use std::ops::Range;

use fearless_simd::dispatch;

use crate::assets::Ink;
use crate::render::scene::brush::{Brush, OVERRUN, TILE, turn_tile};
use crate::render::scene::tiling::stride_for;

/// Where there is no wall, it holds whatever it held before.
#[derive(Default)]
pub struct WallInks {
    columns: Range<usize>,
    stride: usize,
    inks: Vec<Ink>,
    /// For each tile's width of columns, from the first row that has been painted to the last.
    painted: Vec<Range<usize>>,
}

impl WallInks {
    pub(super) fn begin(&mut self, columns: Range<usize>, height: usize) {
        self.stride = stride_for(height);
        self.inks.resize(columns.len().next_multiple_of(TILE) * self.stride + OVERRUN, Ink::CLEAR);
        self.painted.clear();
        self.painted.resize(columns.len().div_ceil(TILE), height..0);
        self.columns = columns;
    }

    /// From the top of column `x` on, in order to paint `rows`.
    #[inline(always)]
    pub(super) fn column(&mut self, x: usize, rows: &Range<usize>) -> &mut [Ink] {
        let index = x - self.columns.start;
        let painted = &mut self.painted[index / TILE];
        *painted = painted.start.min(rows.start)..painted.end.max(rows.end);
        &mut self.inks[index * self.stride..]
    }

    /// Copies `rows` into a band of the whole view, whose rows start `stride` apart. It works in whole tiles.
    pub fn copy_rows(&self, brush: Brush, rows: Range<usize>, band: &mut [Ink], stride: usize) {
        dispatch!(brush.level(), simd => {
            for (x, painted) in (0..).step_by(TILE).zip(&self.painted) {
                let first = rows.start.max(painted.start / TILE * TILE);
                for y in (first..rows.end.min(painted.end)).step_by(TILE) {
                    let from = &self.inks[x * self.stride + y..];
                    let to = &mut band[(y - rows.start) * stride + self.columns.start + x..];
                    turn_tile(simd, from, self.stride, to, stride);
                }
            }
        });
    }
}
