//! A line of pixels that lies across a texture at any angle, as one of a floor does.

use glam::{UVec2, Vec2};

use super::stroke::{Shading, fixed_point};
use crate::assets::{Ink, Mip};

#[derive(Clone, Copy)]
pub struct Sweep<'a> {
    /// Column by column. The texture repeats both ways.
    pub(super) texels: &'a [Ink; 1 << 16],
    pub(super) mip: Mip,
    /// The column and row of the first pixel, and the step for each, in 16.16 fixed point.
    pub(super) start: UVec2,
    pub(super) step: UVec2,
}

impl<'a> Sweep<'a> {
    /// `start` and `step` are in cells.
    #[inline(always)]
    pub fn new(mip: Mip, texels: &'a [Ink; 1 << 16], start: Vec2, step: Vec2) -> Self {
        let texels_per_cell = (1 << mip.width_bits) as f32;
        let in_texels = |cells: Vec2| fixed_spot(cells * texels_per_cell);
        Self { texels, mip, start: in_texels(start), step: in_texels(step) }
    }

    /// The column and row of a pixel.
    #[inline(always)]
    pub(super) fn place(&self, pixel: usize) -> UVec2 {
        self.start.wrapping_add(self.step.wrapping_mul(UVec2::splat(pixel as u32)))
    }
}

/// In 16.16 fixed point.
#[inline(always)]
pub fn fixed_spot(spot: Vec2) -> UVec2 {
    UVec2::new(fixed_point(spot.x), fixed_point(spot.y))
}

/// The texels of one sweep, ready to be lit.
pub trait Swept {
    /// The `RUN` inks from the pixel `first` on. They may go past the end of the sweep.
    fn lit<const RUN: usize>(&self, first: usize, shading: &Shading) -> [Ink; RUN];
}

/// Whatever lights a sweep, and lays it in a line of pixels.
pub trait SweepLayer {
    fn lay(self, swept: &impl Swept);
}

impl Swept for Sweep<'_> {
    #[inline(always)]
    fn lit<const RUN: usize>(&self, first: usize, shading: &Shading) -> [Ink; RUN] {
        let Mip { width_bits, height_bits, .. } = self.mip;
        // The column is in the upper half and the row in the lower, where it has room not to carry within a run.
        let paired = |at: UVec2| u64::from(at.x) << 32 | u64::from(at.y & ((1 << (16 + height_bits)) - 1));
        let whole_parts = ((1 << width_bits) - 1) << 48 | ((1 << height_bits) - 1) << 16;
        // One multiplication brings those side by side, in the top 16 bits.
        let fold = (1 << height_bits) + (1 << 32);
        let step = paired(self.step);
        let mut place = paired(self.place(first));
        let mut inks = [Ink::CLEAR; RUN];
        for ink in &mut inks {
            let index = (place & whole_parts).wrapping_mul(fold) >> 48;
            *ink = shading[usize::from(self.texels[index as usize].0)];
            place = place.wrapping_add(step);
        }
        inks
    }
}
