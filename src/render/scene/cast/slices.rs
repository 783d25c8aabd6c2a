//! Upright surfaces as the painter takes them: short columns of texels, sorted into bands.

use std::ops::Range;

use crate::assets::Mip;
use crate::render::scene::beam::Pool;
use crate::render::scene::fast_floor::fast_floor;
use crate::render::scene::tiling::Bands;

const WIDEST_SLICE: u8 = 4;
/// A column has seldom more slices than this in one band.
const SLICES_LOOKED_BACK: usize = 4;
/// Three quarters of a texel for each row. Only a texture drawn larger than that has columns that repeat.
const ENLARGED_BELOW: u32 = 3 << 14;

#[derive(Clone, Copy, PartialEq)]
pub struct SliceLight {
    pub shade: u8,
    pub pool: Pool,
}

/// Rows of a band that take their texels from one column of a texture.
#[derive(Clone, Copy)]
pub struct Slice {
    pub x: u16,
    pub width: u8,
    pub top: u16,
    pub bottom: u16,
    pub light: SliceLight,
    pub height_bits: u8,
    /// Of the texture's column, among all texels.
    pub offset: u32,
    /// The texel at `top`, and the step for each row, in 16.16 fixed point.
    pub v: u32,
    pub step: u32,
}

impl Slice {
    /// Whether `next` is this again in the next column, with no texel as much as half a row out of line.
    fn stands_for(&self, next: &Self) -> bool {
        let drift_at_top = self.v.wrapping_sub(next.v);
        let drift_per_row = self.step.wrapping_sub(next.step);
        let is_in_line = |row: u16| {
            let drift = drift_at_top.wrapping_add(drift_per_row.wrapping_mul(row.into()));
            drift.cast_signed().unsigned_abs() < self.step / 2
        };
        (self.offset, self.top, self.bottom, self.light) == (next.offset, next.top, next.bottom, next.light)
            && self.x + u16::from(self.width) == next.x
            && self.width < WIDEST_SLICE
            && is_in_line(0)
            && is_in_line(self.bottom - self.top)
    }
}

/// A line down a texture.
#[derive(Clone, Copy)]
pub struct TextureColumn {
    pub mip: Mip,
    /// From 0 to 1, left to right.
    pub across: f32,
    /// In texels: where it starts, and how far it goes for each row.
    pub start: f32,
    pub step: f32,
}

impl TextureColumn {
    /// Among all texels.
    #[inline(always)]
    pub(super) fn offset(self) -> u32 {
        let width: u32 = 1 << self.mip.width_bits;
        let column = fast_floor(self.across.max(0.0) * width as f32) as u32;
        self.mip.offset + (column.min(width - 1) << self.mip.height_bits)
    }
}

#[derive(Default)]
pub struct Slices {
    /// Those of each band.
    pub bands: Vec<Vec<Slice>>,
    tiling: Bands,
}

impl Slices {
    pub(super) fn begin(&mut self, height: i32) {
        self.tiling = Bands::of_a_view(height);
        self.tiling.clear(&mut self.bands);
    }

    /// Covers `rows` of column `x`, with a slice in each band that they cross.
    #[inline(always)]
    pub(super) fn cover(&mut self, x: u16, rows: Range<i32>, source: TextureColumn, light: SliceLight) {
        let offset = source.offset();
        let step = fixed_point(source.step);
        let mut v = fixed_point(source.start);
        let mut y = rows.start as usize;
        let end = rows.end as usize;
        while y < end {
            let top = y & (self.tiling.height() - 1);
            let length = (end - y).min(self.tiling.height() - top);
            let slice = Slice {
                x,
                width: 1,
                top: top as u16,
                bottom: (top + length) as u16,
                light,
                height_bits: source.mip.height_bits,
                offset,
                v,
                step,
            };
            widen_or_push(&mut self.bands[self.tiling.holding(y)], slice);
            y += length;
            v = v.wrapping_add(step.wrapping_mul(length as u32));
        }
    }
}

#[inline(always)]
fn widen_or_push(band: &mut Vec<Slice>, slice: Slice) {
    let looked_back = if slice.step < ENLARGED_BELOW { SLICES_LOOKED_BACK } else { 0 };
    match band.iter_mut().rev().take(looked_back).find(|earlier| earlier.stands_for(&slice)) {
        Some(earlier) => earlier.width += 1,
        None => band.push(slice),
    }
}

/// As 16.16. It wraps, as the texture does.
#[inline(always)]
pub(super) fn fixed_point(texels: f32) -> u32 {
    (texels * 65536.0) as i64 as u32
}
