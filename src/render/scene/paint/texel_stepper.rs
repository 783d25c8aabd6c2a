//! A walk in a straight line across a texture that repeats.

use glam::Vec2;

use crate::assets::{Ink, Mip};

pub struct TexelStepper<'a> {
    texels: &'a [Ink; 1 << 16],
    /// Both coordinates, in fixed point: the column in the upper half, and the row in the lower.
    place: u64,
    step: u64,
    /// The whole texels of each, and the multiplier that brings them side by side into the top 16 bits.
    mask: u64,
    fold: u64,
}

impl<'a> TexelStepper<'a> {
    /// `start` and `step` are in cells.
    #[inline(always)]
    pub fn new(mip: Mip, texels: &'a [Ink; 1 << 16], start: Vec2, step: Vec2) -> Self {
        let column_bits = u32::from(mip.width_bits);
        let row_bits = u32::from(mip.height_bits);
        let column_scale = (1_u64 << (16 + column_bits + row_bits)) as f32;
        let row_scale = (1_u64 << (32 + column_bits - row_bits)) as f32;
        let fixed_point = |cells: Vec2| {
            let column = (cells.x * column_scale) as i64 as u64;
            let row = (cells.y * row_scale) as i64 as u32;
            column << 32 | u64::from(row)
        };
        let column_mask = ((1 << column_bits) - 1) << (48 + row_bits);
        let row_mask = ((1 << row_bits) - 1) << (32 - row_bits);
        Self {
            texels,
            place: fixed_point(start),
            step: fixed_point(step),
            mask: column_mask | row_mask,
            fold: 1 + (1 << (16 + row_bits)),
        }
    }

    #[inline(always)]
    pub fn paint(&mut self, pixels: &mut [u32], colours: &[u32; 256]) {
        for pixel in pixels {
            let texel = (self.place & self.mask).wrapping_mul(self.fold) >> 48;
            *pixel = colours[usize::from(self.texels[texel as usize].0)];
            self.place = self.place.wrapping_add(self.step);
        }
    }
}
