//! Turning columns of inks into rows.

use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use crate::assets::Ink;

/// The side of the square that is turned at once.
pub const TILE: usize = 16;

/// The columns start `column_stride` apart, and the rows `row_stride`.
#[inline(always)]
pub fn turn_tile<S: Simd>(
    simd: S,
    columns: &[Ink],
    column_stride: usize,
    rows: &mut [Ink],
    row_stride: usize,
) {
    let columns: &[u8] = cast_slice(columns);
    let rows: &mut [u8] = cast_slice_mut(rows);
    let mut lines = [u8x16::splat(simd, 0); TILE];
    for (index, line) in lines.iter_mut().enumerate() {
        *line = u8x16::from_slice(simd, &columns[index * column_stride..][..TILE]);
    }
    let turned = shuffled(shuffled(shuffled(shuffled(lines))));
    for (index, line) in turned.iter().enumerate() {
        line.store_slice(&mut rows[index * row_stride..][..TILE]);
    }
}

/// As a pack of cards is: the top half among the bottom half. Four such shuffles swap columns and rows.
#[inline(always)]
fn shuffled<S: Simd>(lines: [u8x16<S>; TILE]) -> [u8x16<S>; TILE] {
    let mut result = lines;
    for index in 0..TILE / 2 {
        (result[index * 2], result[index * 2 + 1]) = lines[index].interleave(lines[index + TILE / 2]);
    }
    result
}
