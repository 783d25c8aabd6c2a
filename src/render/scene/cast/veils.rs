//! Columns of grates and glass, which hide nothing and so are painted with the sprites, far to near.

use std::ops::Range;

use super::slices::{SliceLight, TextureColumn, fixed_point};

#[derive(Clone, Copy)]
pub struct Veil {
    pub depth: f32,
    pub x: u16,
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

impl Veil {
    pub(super) fn new(
        depth: f32,
        x: u16,
        rows: Range<i32>,
        source: TextureColumn,
        light: SliceLight,
    ) -> Self {
        Self {
            depth,
            x,
            top: rows.start as u16,
            bottom: rows.end as u16,
            light,
            height_bits: source.mip.height_bits,
            offset: source.offset(),
            v: fixed_point(source.start),
            step: fixed_point(source.step),
        }
    }
}
